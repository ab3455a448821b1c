// The search box. What it can find is in `rpgrules.index`, in both languages.
const MOST_MATCHES = 8;
const FURTHEST_FROM_BEST = 3.5;
// What is added to a match's distance for where it is found.
const [BY_PART, BY_ALIAS, BY_WOUND, BY_MEANING, BY_PROSE, BY_OTHER_LANGUAGE] = [0.4, 0.5, 0.9, 3.2, 3.3, 3];
const { element, both, nearest, wordsIn } = rpgrules;
const input = document.getElementById("rr-search");
const list = document.getElementById("rr-matches");
const noMatch = document.getElementById("rr-no-match");

/** Each way in which the typed words may mean an entry, with its cost and the term to land on. */
function* readings(entry, typed, lang) {
  if (entry.prose) {
    for (const [language, text] of Object.entries(entry.prose)) {
      const written = text.split(" ");
      const { words, distance } = nearest(typed, written, { isProse: true });
      const rarity = written.indexOf(words[0]) / written.length / 10;
      yield { cost: distance + rarity + BY_PROSE + (language === lang ? 0 : BY_OTHER_LANGUAGE), term: words.join(" ") };
    }
    return;
  }
  const { sv, en, also = [], meaning } = entry;
  const cost = (name) => {
    const words = wordsIn(name);
    return nearest(typed, words).distance + words.length / 5 + (words.length > typed.length) * BY_PART;
  };
  yield { cost: Math.min(cost(sv), cost(en)) + (entry.isWound ? BY_WOUND : 0), term: entry.isPage ? "" : entry[lang] };
  for (const alias of also) yield { cost: cost(alias) + BY_ALIAS, term: alias };
  const about = wordsIn([sv, en, ...also, meaning?.sv, meaning?.en].join(" "));
  yield { cost: nearest(typed, about, { isProse: true }).distance + BY_MEANING, term: entry[lang] };
}

function find(typed, lang) {
  const matches = rpgrules.index
    .flatMap((entry) => [...readings(entry, typed, lang)].map((reading) => ({ entry, ...reading })))
    .filter(({ entry, cost }) => cost < Infinity && rpgrules.pageAddress(entry.page))
    .sort((one, other) => one.cost - other.cost);
  // A page's prose is offered only if nothing better leads to that page.
  const repeats = ({ entry }, earlier) => earlier.entry === entry || (entry.prose && earlier.entry.page === entry.page);
  const shown = [];
  for (const match of matches.filter(({ cost }) => cost - matches[0].cost < FURTHEST_FROM_BEST)) {
    if (shown.length < MOST_MATCHES && !shown.some((earlier) => repeats(match, earlier))) shown.push(match);
  }
  return shown;
}

function option({ entry, term }, place) {
  const { lang } = document.documentElement;
  const isHere = entry.page === document.body.dataset.notebook;
  const address = new URL(isHere ? location.href : `${rpgrules.pageAddress(entry.page).split("?")[0]}?lang=${lang}`);
  const changes = Object.entries(entry.settings ?? {}).filter(([key, value]) => address.searchParams.get(key) !== value);
  // One hazard's settings mean nothing to another.
  if (changes.some(([key]) => key === "rule")) address.search = `lang=${lang}`;
  for (const [key, value] of changes) address.searchParams.set(key, value);
  address.hash = term && rpgrules.termFragment(term);
  const [name, translation] = [entry[lang] ?? term, entry[lang === "sv" ? "en" : "sv"] ?? ""];
  // An English name can be the Swedish one, with its meaning in brackets.
  const gloss = name.startsWith(`${translation} (`) ? "" : translation.replace(`${name} (`, "(");
  const link = element(
    "a",
    { id: `rr-match-${place}`, tabIndex: -1, href: address.href },
    element("b", {}, name),
    element("i", {}, gloss && gloss !== name ? ` ${gloss}` : ""),
  );
  link.setAttribute("role", "option");
  if (!entry.isPage) link.append(rpgrules.pageTitle(entry.page));
  if (entry.meaning) link.append(element("small", {}, entry.meaning[lang]));
  // The name of another page lets a panel send the character along.
  if (!isHere) link.dataset.page = entry.page;
  else if (!changes.length) link.onclick = stayHere;
  return link;
}

// With no new entry in the history, since Back would then change the address and leave the controls as they are.
function stayHere(click) {
  click.preventDefault();
  history.replaceState(history.state, "", location.href.split("#")[0] + click.currentTarget.hash);
  input.blur();
  rpgrules.land();
}

function select(chosen) {
  for (const link of list.children) link.setAttribute("aria-selected", link === chosen);
  if (!chosen) return input.removeAttribute("aria-activedescendant");
  input.setAttribute("aria-activedescendant", chosen.id);
  chosen.scrollIntoView({ block: "nearest" });
}

function show(text) {
  const { lang } = document.documentElement;
  const typed = wordsIn(text);
  const matches = typed.length ? find(typed, lang) : [];
  list.replaceChildren(...matches.map(option));
  list.setAttribute("aria-label", rpgrules.words.matches[lang]);
  list.hidden = !matches.length;
  input.setAttribute("aria-expanded", !list.hidden);
  noMatch.replaceChildren(...(typed.length && list.hidden ? both("no_match") : []));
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
