// Links to another hazard's page take the character along. A panel says what each page is to get.
const uncarried = new WeakMap();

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
  const pages = JSON.parse(document.querySelector(".rr-slot [data-carry]")?.dataset.carry ?? "{}");
  const { opening, carried } = pages[link.dataset.page] ?? {};
  const scenario = Object.keys(own).length ? { ...carried, ...own } : { ...opening, ...carried };
  address.search = new URLSearchParams({ ...scenario, ...(lang && { lang }) });
  link.href = address;
}

for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, carryCharacter, true);
