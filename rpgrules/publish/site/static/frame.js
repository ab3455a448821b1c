// Language, theme, links between pages, and the slots that panels go into.
const root = document.documentElement;
const contentsEntry = (page) => document.querySelector(`#rr-contents [data-page="${page}"]`);

rpgrules.pageAddress = (page) => contentsEntry(page)?.href;
rpgrules.pageTitle = (page) => contentsEntry(page).querySelector(".rr-nav-title").cloneNode(true);

function withLanguage(address) {
  const url = new URL(address);
  url.searchParams.set("lang", root.lang);
  return url;
}

function showLanguage() {
  const search = document.getElementById("rr-search");
  search.placeholder = search.dataset[root.lang];
  document.title = document.querySelector("title").dataset[root.lang];
  for (const button of document.querySelectorAll("[data-set-lang]")) {
    button.setAttribute("aria-pressed", button.dataset.setLang === root.lang);
  }
  for (const link of document.querySelectorAll("a[data-page]")) link.href = withLanguage(link.href);
}

for (const button of document.querySelectorAll("[data-set-lang]")) {
  button.addEventListener("click", () => {
    rpgrules.chooseLanguage(button.dataset.setLang);
    showLanguage();
  });
}
showLanguage();
// Back can bring a page back as it was, without loading it.
for (const type of ["pageshow", "popstate"]) {
  addEventListener(type, () => {
    rpgrules.settleLanguage();
    showLanguage();
  });
}

// On a narrow screen the contents are a drawer.
const menu = document.querySelector(".rr-menu");
const contents = document.getElementById("rr-contents");
const isOpen = () => menu.getAttribute("aria-expanded") === "true";

function showContents(open) {
  menu.setAttribute("aria-expanded", open);
  contents.classList.toggle("rr-open", open);
}

// Beside the page, the last entries can be below the window's edge.
requestAnimationFrame(() => {
  const entry = contents.querySelector("[aria-current]")?.getBoundingClientRect();
  if (entry?.bottom > innerHeight) contents.scrollTop += entry.bottom + entry.height - innerHeight;
});

menu.addEventListener("click", () => {
  showContents(!isOpen());
  contents.querySelector("button").focus();
});
for (const closer of document.querySelectorAll("#rr-contents > button, .rr-backdrop")) {
  closer.addEventListener("click", () => {
    showContents(false);
    menu.focus();
  });
}
addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && contents.querySelector("button").click());
addEventListener("focusin", ({ target }) => target === menu || contents.contains(target) || showContents(false));
addEventListener("pagehide", () => showContents(false));

// Panels link to notebooks and redraw at any time, so their links are resolved as they are reached.
function resolveNotebookLink({ target }) {
  const link = target.closest?.(".rr-slot a[href]");
  const [, page, rest] = link?.getAttribute("href").match(/^(\w+)\.ipynb(.*)/) ?? [];
  if (!page || !contentsEntry(page)) return;
  link.href = withLanguage(rpgrules.pageAddress(page).split("?")[0] + rest);
  link.dataset.page = page;
}
for (const type of ["pointerover", "focusin", "click"]) addEventListener(type, resolveNotebookLink, true);

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const themeButton = document.querySelector(".rr-theme");
const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);
const showTheme = () => themeButton.setAttribute("aria-pressed", isDark());

themeButton.addEventListener("click", () => {
  const dark = !isDark();
  // Choosing what the system already says goes back to following it.
  root.dataset.theme = dark === systemDark.matches ? "" : dark ? "dark" : "light";
  rpgrules.remember("theme", root.dataset.theme);
  showTheme();
});
systemDark.addEventListener("change", showTheme);
// An exported site turns pages in one window, and this listener would keep each of them in memory.
addEventListener("rpgrules:leaving", () => systemDark.removeEventListener("change", showTheme));
showTheme();

addEventListener("click", ({ target }) => {
  if (target.closest?.("[data-reload]")) location.reload();
});

// Nobody can unfold a rule on paper.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".rr-prose details:not([open])");
  const show = (open) => folded.forEach((fold) => (fold.open = open));
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
});

rpgrules.fillSlot = (index) => {
  const output = document.getElementById(`output-${index}`);
  document.getElementById(`cell-${index}`).replaceChildren(output.content);
  output.remove();
};
