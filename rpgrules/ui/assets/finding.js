// Finds or makes the panel that shows each widget, and tells the panels what happens around them.
const LINK_WAITS_MS = 3000;
/** By the id of the conversation that made the first view, and of each that has taken over since. */
const panelsById = new Map();
const adopted = new WeakSet();

function panelsInPage() {
  return [...new Set(panelsById.values())].filter(({ views }) => views.some(({ root }) => root.isConnected));
}

function finishAllTyping() {
  for (const panel of panelsInPage()) for (const { inputs } of panel.views) inputs.finishTyping();
}

// On a page of the handbook, the first panel with a prefix owns that part of the address.
function panelFor(identity, onSite) {
  if (!panelsById.has(identity.id)) {
    const isTaken = panelsInPage().some((other) => other.inPage && other.identity.prefix === identity.prefix);
    panelsById.set(identity.id, new Panel(identity, onSite && !isTaken));
  }
  return panelsById.get(identity.id);
}

function adoptFirstViews() {
  for (const panel of panelsById.values()) {
    panel.views = panel.views.filter(({ root }) => root.isConnected || !adopted.has(root));
  }
  for (const root of document.querySelectorAll(".rr-slot .rr-panel[data-identity]")) {
    const identity = JSON.parse(root.dataset.identity);
    const panel = panelFor(identity, true);
    if (panel.views.some((view) => view.root === root)) continue;
    adopted.add(root);
    panel.addView(root, identity.layout);
  }
  checkAllStores();
}

function newView(identity, parent) {
  const onSite = document.body.matches(".rr-site");
  const panel = panelFor(identity, onSite);
  parent.innerHTML = `<div class="rr-panel">
    <div class="rr-problem" role="alert"></div><div class="rr-body"><div class="rr-columns"></div></div></div>`;
  const root = parent.firstChild;
  root.dataset.panel = identity.name;
  const view = panel.addView(root, identity.layout);
  if (!onSite) standAlone(root, panel);
  panel.checkStores();
  return [panel, view];
}

function firstViewFor({ id, name, prefix, layout }) {
  const isFree = (panel) => !panel.views.some((view) => view.isClaimed);
  const isSame = ({ identity }) => identity.name === name && identity.prefix === prefix;
  const known = panelsById.get(id);
  for (const panel of known ? [known] : panelsInPage().filter((other) => isSame(other) && isFree(other))) {
    const view = panel.views.find((other) => adopted.has(other.root) && !other.isClaimed && other.layout === layout);
    panelsById.set(id, panel);
    return view && [panel, view];
  }
}

function checkAllStores() {
  for (const panel of panelsInPage()) panel.checkStores();
}

// An edit is stored by its answer, so a link that is followed just after one waits for that.
async function holdLink(click) {
  const link = click.target.closest?.("a[href]:not([download], [target])");
  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
  if (!link || !click.isTrusted || click.defaultPrevented || opensElsewhere) return;
  finishAllTyping();
  if (!panelsInPage().some((panel) => panel.inPage && panel.greeted && panel.has("waiting"))) return;
  click.preventDefault();
  const { href } = link;
  await Promise.race([allAnswered(), new Promise((resolve) => setTimeout(resolve, LINK_WAITS_MS))]);
  if (link.isConnected) link.click();
  else location.assign(href);
}

// Any of a panel's widgets can be its line. When that one goes, another takes over.
function connect(model, element) {
  const identity = model.get("identity");
  const [panel, view] = firstViewFor(identity) ?? newView(identity, element);
  let receive = null;
  const line = { widget: identity.id, send: (message, buffers) => model.send(message, undefined, buffers) };
  const listen = (message) => message.scripts || receive?.(message);
  Object.assign(view, { isClaimed: true, takeOver: () => (receive = panel.attach(line)) });
  model.on("msg:custom", listen);
  if (!panel.line) view.takeOver();
  return () => {
    model.off("msg:custom", listen);
    view.isClaimed = false;
    if (!adopted.has(view.root)) panel.views = panel.views.filter((other) => other !== view);
    if (panel.languages) offerLanguages(panel);
    if (panel.line !== line) return;
    panel.detach();
    if (!adopted.has(view.root)) panel.views.find((other) => other.isClaimed)?.takeOver();
  };
}

Object.assign((window.rpgrules ??= {}), { connect, panels: panelsInPage });
adoptFirstViews();
for (const slot of document.querySelectorAll(".rr-slot")) {
  new MutationObserver(adoptFirstViews).observe(slot, { childList: true });
}
new MutationObserver(() => {
  if (document.body.matches(".rr-site")) for (const panel of panelsInPage()) panel.followLanguage(document.documentElement.lang);
}).observe(document.documentElement, { attributeFilter: ["lang"] });
addEventListener("click", holdLink);
addEventListener("keydown", ({ key }) => key === "Escape" && document.querySelector(".rr-problem button")?.click(), true);
// A page hears of no writes while it is frozen, or in the back/forward cache.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, checkAllStores);
dispatchEvent(new Event("rpgrules:panels"));
