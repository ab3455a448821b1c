// Links to another rule's page take the character along. A panel says what each page is to get.
const CARRIED = "rpgrules:carried";
const uncarried = new WeakMap();

/** A page with nothing to give has no say, unless it is one that takes a character and the visitor has used it. */
function givenHere() {
  const holder = document.querySelector(".rr-slot [data-carry]");
  const pages = JSON.parse(holder?.dataset.carry ?? "{}");
  const isBlank = Object.values(pages).every((link) => link && !link.carried);
  const isCleared = document.body.dataset.notebook in pages && holder.closest("[data-used]");
  return isBlank && !isCleared ? {} : pages;
}

/** The tab remembers it, so that it outlasts a look at the glossary or at a worked example. */
function gatherCarried() {
  try {
    const pages = { ...JSON.parse(sessionStorage.getItem(CARRIED)), ...givenHere() };
    sessionStorage.setItem(CARRIED, JSON.stringify(pages));
    return pages;
  } catch {
    return givenHere();
  }
}

function carryCharacter({ target }) {
  const link = target.closest?.("a[data-page]:not(.rr-panel a)");
  if (!link || link.pathname === location.pathname) return;
  const address = new URL(link.href);
  const lang = address.searchParams.get("lang");
  address.searchParams.delete("lang");
  if (!uncarried.has(link)) uncarried.set(link, Object.fromEntries(address.searchParams));
  const own = uncarried.get(link);
  // A worked example's dice only fit its own character.
  if ("faces" in own) return;
  const { opening, carried } = gatherCarried()[link.dataset.page] ?? {};
  const scenario = Object.keys(own).length ? { ...carried, ...own } : { ...opening, ...carried };
  address.search = new URLSearchParams({ ...scenario, ...(lang && { lang }) });
  link.href = address;
}

for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, carryCharacter, true);
addEventListener("rpgrules:drawn", gatherCarried);
