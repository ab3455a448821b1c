// What Python asks of the browser beyond drawing.
const NOT_SAVED = {
  sv: "Webbläsaren tillåter inte att något sparas, så ändringarna försvinner när sidan stängs.",
  en: "This browser allows nothing to be saved, so changes are lost when the page closes.",
};

const EFFECTS = {
  store({ key, text }) {
    try {
      localStorage.setItem(key, text);
    } catch {
      window.rpgrules.notice?.(NOT_SAVED);
    }
  },

  download({ filename, type, text }) {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  focus({ selector }, root) {
    root.querySelector(selector)?.focus();
  },

  reveal({ selector, unlessScrolled }, root) {
    if (unlessScrolled && (scrollY > 0 || "used" in root.dataset)) return;
    const section = root.querySelector(selector);
    section?.querySelector("button")?.focus({ preventScroll: true });
    section?.scrollIntoView();
  },

  print() {
    const { classList } = document.documentElement;
    classList.add("rr-printing");
    addEventListener("afterprint", () => classList.remove("rr-printing"), { once: true });
    print();
  },
};

function storedValues(keys) {
  try {
    return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

// A panel owns the parameters with its prefix. Safari refuses frequent updates, so they are spaced.
const ADDRESS_EVERY_MS = 350;
const links = new Map();
let addressTimer = null;

function showInAddress(prefix, link) {
  links.set(prefix, link);
  if (addressTimer) return;
  writeAddress();
  addressTimer = setTimeout(() => {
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

async function copyAddress(button, done) {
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
