// Finds or makes the panel that shows each widget, and tells the panels what happens around them.
const LINK_WAITS_MS = 3000;

function panelsInPage() {
  return [...document.querySelectorAll(".rr-panel")].map((root) => panels.get(root)).filter(Boolean);
}

function standAlone(identity, parent) {
  parent.innerHTML = `<div class="rr-panel rr-standalone" data-state="starting">
    <div class="rr-buttons"><button class="rr-button" lang="sv">Svenska</button>
    <button class="rr-button" lang="en">English</button></div>
    <div class="rr-problem" role="alert"></div><div class="rr-body"><div class="rr-parts"></div></div></div>`;
  const root = parent.firstChild;
  root.dataset.panel = identity.name;
  const panel = new Panel(root, identity, false);
  for (const button of root.querySelectorAll("button")) button.onclick = () => panel.followLanguage(button.lang);
  return panel;
}

function adoptFirstViews() {
  for (const root of document.querySelectorAll(".rr-slot .rr-panel")) {
    if (!panels.has(root)) new Panel(root, JSON.parse(root.dataset.identity), true);
  }
  checkAllStores();
}

function checkAllStores() {
  for (const panel of panelsInPage()) panel.checkStores();
}

// An edit is stored by its answer, so a link that is followed just after one waits for that.
async function holdLink(click) {
  const link = click.target.closest?.("a[href]:not([download], [target])");
  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
  if (!link || !click.isTrusted || click.defaultPrevented || opensElsewhere) return;
  for (const { inputs } of panelsInPage()) inputs.finishTyping();
  if (!panelsInPage().some((panel) => panel.inPage && panel.greeted && "waiting" in panel.root.dataset)) return;
  click.preventDefault();
  const { href } = link;
  await Promise.race([allAnswered(), new Promise((resolve) => setTimeout(resolve, LINK_WAITS_MS))]);
  if (link.isConnected) link.click();
  else location.assign(href);
}

function connect(model, element) {
  const identity = model.get("identity");
  const isFirstView = ({ inPage, line, identity: { name, prefix } }) =>
    inPage && !line && name === identity.name && prefix === identity.prefix;
  const panel = panelsInPage().find(isFirstView) ?? standAlone(identity, element);
  const line = { widget: identity, send: (message, buffers) => model.send(message, undefined, buffers) };
  const receive = panel.attach(line);
  const listen = (message) => message.scripts || receive(message);
  model.on("msg:custom", listen);
  return () => {
    model.off("msg:custom", listen);
    if (panel.line === line) panel.detach();
  };
}

Object.assign((window.rpgrules ??= {}), { connect, panels: panelsInPage });
adoptFirstViews();
for (const slot of document.querySelectorAll(".rr-slot")) {
  new MutationObserver(adoptFirstViews).observe(slot, { childList: true });
}
new MutationObserver(() => {
  for (const panel of panelsInPage()) if (panel.inPage) panel.followLanguage(document.documentElement.lang);
}).observe(document.documentElement, { attributeFilter: ["lang"] });
addEventListener("click", holdLink);
// A page hears of no writes while it is frozen, or in the back/forward cache.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, checkAllStores);
dispatchEvent(new Event("rpgrules:panels"));
