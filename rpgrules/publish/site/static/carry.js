// Links to another rule's page take the character along. A panel says what each page is to get.
const CARRIED = "rpgrules:carried";
const uncarried = new WeakMap();

const isEmpty = (values) => !Object.keys(values ?? {}).length;

/** What this page lacks passes through it. Its example's values count if the visitor brought or picked them. */
function merged({ carried, example, ...rest }, before, passing, isUsed) {
  const earlier = before?.carried ?? {};
  const passed = Object.fromEntries(Object.entries(earlier).filter(([key]) => passing.includes(key)));
  const keys = Object.keys(example);
  const isTheirs = keys.every((key) => earlier[key] === example[key]) || (isUsed && keys.some((key) => key in earlier));
  const all = { ...passed, ...(isTheirs && example), ...carried };
  return isEmpty(all) ? null : { ...rest, carried: all };
}

const diceIn = ({ search }) => search.match(/faces=[^&]+/)?.[0];

function showsWorkedExample() {
  const links = [...document.querySelectorAll("a[data-page]:not(.rr-panel a)")];
  return diceIn(location) && links.some((link) => diceIn(link) === diceIn(location));
}

/** A page with nothing of the visitor's has no say, unless it is one that takes a character and they have used it. */
function withThisPage(before) {
  const holder = document.querySelector(".rr-slot [data-carry]");
  const pages = JSON.parse(holder?.dataset.carry ?? "{}");
  const isBlank = showsWorkedExample() || Object.values(pages).every((link) => link && isEmpty(link.carried));
  const isUsed = holder?.closest("[data-used]");
  if (isBlank && !(isUsed && document.body.dataset.notebook in pages)) return before;
  const passing = holder.dataset.passing?.split(" ") ?? [];
  const given = Object.entries(pages).map(([to, link]) => [to, link && merged(link, before[to], passing, isUsed)]);
  return { ...before, ...Object.fromEntries(given) };
}

/** The tab remembers it, so that it outlasts a look at the glossary or at a worked example. */
function gatherCarried() {
  try {
    const pages = withThisPage(JSON.parse(sessionStorage.getItem(CARRIED)) ?? {});
    sessionStorage.setItem(CARRIED, JSON.stringify(pages));
    return pages;
  } catch {
    return withThisPage({});
  }
}

function carryCharacter({ target }) {
  const link = target.closest?.("a[data-page]:is([data-like-menu], :not(.rr-panel a))");
  if (!link || link.pathname === location.pathname) return;
  const address = new URL(link.href);
  const lang = address.searchParams.get("lang");
  address.searchParams.delete("lang");
  if (!uncarried.has(link)) uncarried.set(link, Object.fromEntries(address.searchParams));
  const own = uncarried.get(link);
  // A worked example's dice only fit its own character.
  if (diceIn(link)) return;
  const { opening, carried, prefix = "" } = gatherCarried()[link.dataset.page] ?? {};
  const given = Object.entries({ ...(isEmpty(own) && opening), ...carried }).map(([key, value]) => [prefix + key, value]);
  address.search = new URLSearchParams({ ...Object.fromEntries(given), ...own, ...(lang && { lang }) });
  link.href = address;
}

for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, carryCharacter, true);
addEventListener("rpgrules:drawn", gatherCarried);
