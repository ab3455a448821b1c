// The search box: page titles, glossary terms and critical rows, in either language.
const MOST_MATCHES = 8;
const { element, both } = rpgrules;
const input = document.getElementById("rr-search");
const list = document.getElementById("rr-matches");
const noMatch = document.getElementById("rr-no-match");

const fold = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}+]+/gu, " ").trim();

const entries = rpgrules.index.map((entry) => ({
  ...entry,
  names: [entry.sv, entry.en].map(fold),
  aliases: entry.also.map(fold),
  about: entry.meaning ? fold(`${entry.meaning.sv} ${entry.meaning.en}`) : "",
}));

/** 0 for the best kind of match, and -1 for none. */
function rank({ names, aliases, about }, query) {
  const everything = ` ${[...names, ...aliases, about].join(" ")}`;
  return [
    names.includes(query),
    aliases.includes(query),
    names.some((name) => name.startsWith(query)),
    [...names, ...aliases].some((name) => ` ${name}`.includes(` ${query}`)),
    // Swedish compounds put the word that is looked for last: "fallskada".
    [...names, ...aliases].some((name) => name.includes(query)),
    query.split(" ").every((word) => everything.includes(` ${word}`)),
  ].indexOf(true);
}

function find(query) {
  return entries
    .map((entry) => ({ entry, rank: rank(entry, query) }))
    .filter((match) => match.rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MOST_MATCHES)
    .map((match) => match.entry);
}

function option(entry, place) {
  const lang = document.documentElement.lang;
  const translation = entry[lang === "sv" ? "en" : "sv"];
  const address = new URL(rpgrules.pageAddress(entry.page));
  if (entry.table) address.searchParams.set("table", entry.table);
  const link = element(
    "a",
    { id: `rr-match-${place}`, role: "option", tabIndex: -1, href: address.href },
    element("b", {}, entry[lang]),
    element("i", {}, translation === entry[lang] ? "" : ` ${translation}`),
  );
  if (entry.meaning || entry.table) link.append(rpgrules.pageTitle(entry.page));
  if (entry.meaning) link.append(element("small", {}, entry.meaning[lang]));
  return link;
}

function select(chosen) {
  for (const link of list.children) link.ariaSelected = link === chosen;
  if (!chosen) return input.removeAttribute("aria-activedescendant");
  input.setAttribute("aria-activedescendant", chosen.id);
  chosen.scrollIntoView({ block: "nearest" });
}

function show(text) {
  const query = fold(text);
  const matches = query ? find(query) : [];
  list.replaceChildren(...matches.map(option));
  list.ariaLabel = rpgrules.words.matches[document.documentElement.lang];
  list.hidden = !matches.length;
  input.ariaExpanded = !list.hidden;
  noMatch.replaceChildren(...(query && list.hidden ? both("no_match") : []));
  select(list.firstChild);
}

input.addEventListener("input", () => show(input.value));
input.addEventListener("focus", () => show(input.value));
input.addEventListener("blur", () => show(""));
// Focus stays in the box, or the list would close before the click lands.
list.addEventListener("mousedown", (event) => event.preventDefault());

input.addEventListener("keydown", (event) => {
  const chosen = list.querySelector('[aria-selected="true"]');
  if (!chosen || event.isComposing) return;
  if (event.key === "ArrowDown") select(chosen.nextSibling ?? list.firstChild);
  else if (event.key === "ArrowUp") select(chosen.previousSibling ?? list.lastChild);
  else if (event.key === "Enter") chosen.click();
  else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
  if (event.target.closest?.("input, textarea, select")) return;
  event.preventDefault();
  input.focus();
});
