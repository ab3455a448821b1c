// A panel's first view comes in both languages. Until Python takes over, the page picks one itself.
const views = [];
const followLanguage = (view) => {
  const wanted = view[document.documentElement.lang];
  if (view.shown.lang === wanted.lang) return;
  const fresh = wanted.cloneNode(true);
  view.shown.replaceWith(fresh);
  view.shown = fresh;
};
rpgrules.pickView = () => {
  const template = document.currentScript.previousElementSibling;
  const shown = [...template.parentNode.querySelectorAll(":scope > .rr-panel")].at(-1);
  const en = document.importNode(template.content.firstElementChild, true);
  // Its figures are the defaults', and not the link's.
  if ([...new URLSearchParams(location.search).keys()].some((key) => key !== "lang")) shown.dataset.stale = en.dataset.stale = "";
  views.push({ shown, sv: shown.cloneNode(true), en });
  template.remove();
  followLanguage(views.at(-1));
};
new MutationObserver(() => {
  // A panel with moves waiting for Python must stay, or they would be lost.
  if (!rpgrules.panels?.().some((panel) => panel.greeted || panel.has("waiting"))) views.forEach(followLanguage);
}).observe(document.documentElement, { attributeFilter: ["lang"] });
