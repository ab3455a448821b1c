// `#term-WORDS` in the address shows where the page says those words, or their translation.
const { element, nearest, wordsIn } = rpgrules;
const PREFIX = "#term-";
const NOT_READ = "svg, script, style, noscript, select, textarea, button, nav, .rr-sheet, .rr-dock, .rr-running-head";

rpgrules.termFragment = (term) => PREFIX + encodeURIComponent(term);

/** What to look for, the best first. A term's other name stands in where the page lacks the one given. */
function phrases(lang) {
  const term = new URLSearchParams(`term=${location.hash.slice(PREFIX.length)}`).get("term");
  const here = rpgrules.index.filter(({ page }) => page === document.body.dataset.notebook);
  const named = here.findLast(({ sv, en }) => sv === term || en === term);
  if (named) return [named[lang], named.sv, ...(named.also ?? [])];
  return [term, here.findLast(({ also }) => also?.includes(term))?.[lang] ?? ""];
}

// A term is explained where it heads something, and otherwise rather in the prose than in a panel.
function obscurity(parent) {
  if (parent.closest("h2, h3, h4, dt, tbody th, td:first-child, td > b, .rr-prose strong")) return 0;
  if (parent.closest("h1, blockquote")) return 1.2;
  return parent.closest(".rr-prose, table") ? 0.5 : 1.4;
}

function bestPlace() {
  const { lang } = document.documentElement;
  const wanted = phrases(lang).map(wordsIn);
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  let best = { cost: Infinity };
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (parent.closest(`${NOT_READ}, [data-only]:not([data-only=${lang}])`)) continue;
    const written = wordsIn(text.data);
    wanted.forEach((typed, place) => {
      const { words, distance } = nearest(typed, written, { isProse: true });
      const isWhole = written.length === typed.length;
      const cost = distance + obscurity(parent) + (isWhole ? 0 : 0.1) + Math.min(place, 2) * 2.5;
      if (cost < best.cost) best = { cost, text, words };
    });
  }
  return best;
}

function highlight({ text, words }) {
  const bounds = words.flatMap((word) => {
    const { index, 1: before } = text.data.match(new RegExp(`(^|[^\\p{L}\\p{N}])${word}(?![\\p{L}\\p{N}])`, "u"));
    return [index + before.length, index + before.length + word.length];
  });
  const range = new Range();
  range.setStart(text, Math.min(...bounds));
  range.setEnd(text, Math.max(...bounds));
  const found = element("span", { className: "rr-found", tabIndex: -1 });
  range.surroundContents(found);
  return found;
}

rpgrules.land = () => {
  if (!location.hash.startsWith(PREFIX)) return;
  for (const old of document.querySelectorAll(".rr-found")) {
    const { parentNode } = old;
    old.replaceWith(...old.childNodes);
    parentNode.normalize();
  }
  const place = bestPlace();
  if (!place.text) return;
  const found = highlight(place);
  for (let fold = found.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  found.focus({ preventScroll: true });
  found.scrollIntoView({ block: "center" });
};

// Panels arrive late and move the text, so the page keeps to the term until the visitor does something.
for (const type of ["hashchange", "load", "rpgrules:drawn"]) addEventListener(type, rpgrules.land);
for (const type of ["pointerdown", "keydown", "wheel", "input"]) {
  const letGo = () => {
    if (location.hash.startsWith(PREFIX)) history.replaceState(history.state, "", location.href.split("#")[0]);
  };
  addEventListener(type, letGo, { capture: true, passive: true });
}
rpgrules.land();
