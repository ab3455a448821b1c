// What Python asks of the browser beyond drawing.
const EFFECTS = {
  download({ filename, type, text }) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    // VS Code's notebooks ignore a link that is not in the page.
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href, download: filename }));
    link.click();
    link.remove();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  focus({ selector, isAway }, panel) {
    const target = panel.find(selector);
    for (let fold = target?.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
    // The browser would centre it, and push out what has just been told above it.
    const follows = target?.matches(".rr-ask button");
    target?.focus({ preventScroll: isAway || follows });
    if (follows && !isAway) target.scrollIntoView({ block: "nearest" });
  },

  reveal({ selector, unlessScrolled, isAway }, panel) {
    if (isAway || (unlessScrolled && (scrollY > 0 || panel.has("used")))) return;
    const section = panel.find(selector);
    (section?.querySelector(".rr-choice") ?? section?.querySelector("button"))?.focus({ preventScroll: true });
    section?.scrollIntoView();
  },

  print() {
    const { classList } = document.documentElement;
    classList.add("rr-printing");
    addEventListener("afterprint", () => classList.remove("rr-printing"), { once: true });
    print();
  },
};

// A panel owns the parameters with its prefix. Safari refuses frequent updates, so those of a drag are spaced.
const ADDRESS_EVERY_MS = 350;
const links = new Map();
let addressTimer = null;

function showInAddress(prefix, link, dragged) {
  links.set(prefix, link);
  if (!dragged || !addressTimer) writeAddress();
  addressTimer ??= setTimeout(() => {
    addressTimer = null;
    writeAddress();
  }, ADDRESS_EVERY_MS);
}

function writeAddress() {
  const address = new URL(location.href);
  const isOthers = ([key]) => key === "lang" || !links.has(key.slice(0, key.lastIndexOf(".") + 1));
  const own = [...links.values()].flatMap(Object.entries);
  address.search = new URLSearchParams([...own, ...[...address.searchParams].filter(isOthers)]);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

async function allAnswered() {
  while (document.querySelector(".rr-panel[data-waiting]")) {
    await new Promise((resolve) => addEventListener("rpgrules:drawn", resolve, { once: true }));
  }
}

async function copyAddress(button, done) {
  // The address follows Python's answers, and a value may have been typed just now.
  await allAnswered();
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    // Plain http on a network has no clipboard.
    return void prompt(button.textContent, location.href);
  }
  button.dataset.done = done;
  setTimeout(() => delete button.dataset.done, 2000);
}
