// Turns to another page of the site without ending Python, which a browser's own navigation would.
//
// The new page is written with document.open(). That drops every node and listener of the old one and runs the new
// one's scripts as on any load, so no other script knows the difference. Only the window and its workers stay.
const styles = new Map();
let site;
let leave;
let turns = 0;
let oldestTimer = 0;
/** What tells this page's entries in the history from those of other pages. */
let entry = history.state?.entry ?? Math.random();
let scrolled = 0;
let arrive = null;

const stamp = () => history.replaceState({ ...history.state, entry }, "");

export function turnPages(settings, onLeaving) {
  [site, leave] = [settings, onLeaving];
  stamp();
  addEventListener("popstate", traverse);
  // After the panels' listener, which holds a link back until an edit is stored.
  addEventListener("click", follow);
  addEventListener("scroll", () => (scrolled = scrollY), { passive: true });
  addEventListener("pagehide", rememberScroll);
  arrive?.();
  arrive = null;
}

function follow(click) {
  const link = click.target.closest?.("a[href]:not([download], [target])");
  if (!link?.pathname || click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  const [page] = link.href.split("#");
  const isOurs = site.pages.some((name) => new URL(name, location.href).href === page.split("?")[0]);
  const isWithinPage = link.href.includes("#") && page === location.href.split("#")[0];
  if (!isOurs || isWithinPage) return;
  click.preventDefault();
  const address = link.href;
  turn(address, () => location.assign(address), () => {
    rememberScroll();
    entry = Math.random();
    history[address === location.href ? "replaceState" : "pushState"]({ entry }, "", address);
    arrive = showFragment;
  });
}

function traverse({ state }) {
  // A link within the page has made a new entry.
  if (!state?.entry) return stamp();
  if (state.entry === entry) return;
  rememberScroll();
  part();
  // The page that is still in view belongs to no entry now, whichever comes next.
  entry = null;
  const address = location.href;
  turn(address, () => location.reload(), () => {
    ({ entry } = state);
    history.replaceState(state, "", address);
    arrive = restoreScroll;
  });
}

async function turn(address, plainly, enter) {
  const number = ++turns;
  const html = await pageAt(address).catch(() => null);
  if (number !== turns) return;
  if (!html) return plainly();
  part();
  enter();
  document.open();
  scrollTo({ top: (scrolled = 0), behavior: "instant" });
  addEventListener("popstate", traverse);
  document.write(html);
  document.close();
}

/** A page of another export needs that export's Python, and is left to the browser. */
async function pageAt(address) {
  const html = await textAt(address.split(/[?#]/)[0]);
  if (!html.includes(site.version)) return null;
  // With its style inside it, the page is never painted bare.
  const [link, href] = html.match(/<link rel="stylesheet" href="(.*?)">/);
  if (!styles.has(href)) styles.set(href, await textAt(href));
  const styled = html.replace(link, () => `<style>${styles.get(href)}</style>`);
  return window.vegaEmbed ? styled.replace(/<script[^>]* src="assets\/vega-.*?<\/script>/, "") : styled;
}

async function textAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.text();
}

/** Timers outlast document.open(), and one of the old page's could write to the new address. */
function part() {
  leave();
  dispatchEvent(new Event("rpgrules:leaving"));
  const newest = setTimeout(() => {});
  while (oldestTimer < newest) clearTimeout(++oldestTimer);
}

function showFragment() {
  // Going to where the page already is scrolls, and sets :target, as the browser would have.
  if (location.hash) location.replace(location.href);
}

function rememberScroll() {
  try {
    sessionStorage.setItem(`rpgrules:scroll:${entry}`, scrolled);
  } catch {}
}

/** Python's first answers may change the page's height, so it is done again until the visitor takes over. */
function restoreScroll() {
  let top = 0;
  try {
    top = Number(sessionStorage.getItem(`rpgrules:scroll:${entry}`));
  } catch {}
  const takenOver = new AbortController();
  const restore = () => {
    scrollTo({ top, behavior: "instant" });
    if (!document.querySelector('.rr-panel[data-state="starting"]')) takenOver.abort();
  };
  addEventListener("rpgrules:drawn", restore, { signal: takenOver.signal });
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => takenOver.abort(), { once: true });
  restore();
}
