// A panel in the page. One message is in flight at a time, and a dragged slider's stale values are dropped.
const panels = new WeakMap();

class Panel {
  constructor(root) {
    this.root = root;
    this.queue = [];
    this.charts = new Charts(root);
    this.inputs = new Inputs(root, (event, content) => this.send(event, content));
    this.work = this.charts.draw().then(() => this.announce());
    panels.set(root, this);
  }

  connect(model, inPage) {
    const { prefix, stores } = model.get("identity");
    Object.assign(this, { model, prefix, inPage });
    const listening = new AbortController();
    const receive = (message) => {
      if (!message.scripts) this.work = this.work.then(() => this.receive(message)).catch(reportError);
    };
    model.on("msg:custom", receive);
    const lang = () => (inPage ? document.documentElement.lang : null);
    const languages = new MutationObserver(() => this.send({ action: "language", lang: lang() }));
    if (inPage) languages.observe(document.documentElement, { attributeFilter: ["lang"] });
    const restore = ({ key }) => stores.includes(key) && this.send({ action: "stored", stored: storedValues(stores) });
    addEventListener("storage", restore, { signal: listening.signal });
    const query = inPage ? location.search : null;
    this.queue.unshift({ event: { action: "hello", query, lang: lang(), stored: storedValues(stores) } });
    this.flush();
    return () => {
      model.off("msg:custom", receive);
      languages.disconnect();
      listening.abort();
    };
  }

  send(event, content) {
    const last = this.queue.at(-1)?.event;
    if (event.dragged && last?.dragged && last.name === event.name) this.queue.pop();
    this.queue.push({ event, content });
    this.root.dataset.waiting = "";
    if (event.action === "set") this.root.dataset.used = "";
    this.flush();
  }

  flush() {
    if (!this.model || this.inFlight || !this.queue.length) return;
    const { event, content } = this.queue.shift();
    this.inFlight = event;
    if (event.action !== "hello") this.root.dataset.state = "busy";
    this.model.send({ events: [event] }, undefined, content ? [content] : []);
  }

  async receive({ parts, blobs, order, problem, effects, link, lang, progress, done }) {
    const { root } = this;
    try {
      this.charts.add(blobs);
      this.showParts(parts ?? {}, order);
      root.style.setProperty("--rr-progress", progress ?? 0);
      root.toggleAttribute("data-working", !done);
      if (done) {
        root.lang = lang;
        morph(root.querySelector(".rr-problem"), problem);
        if (link && this.inPage) showInAddress(this.prefix, link);
        // Python can work on the next event while these charts are drawn.
        this.inFlight = null;
        this.flush();
        if (!this.inFlight) this.inputs.showState();
      }
      await this.charts.draw();
      if (order) this.charts.dropUnused();
      for (const effect of effects ?? []) EFFECTS[effect.do](effect, root);
    } finally {
      if (done && !this.inFlight) {
        root.dataset.state = "live";
        delete root.dataset.waiting;
      }
      this.announce();
    }
  }

  showParts(parts, order) {
    const list = this.root.querySelector(".rr-parts");
    const existing = new Map([...list.children].map((element) => [element.dataset.part, element]));
    for (const [name, html] of Object.entries(parts)) {
      if (!existing.has(name)) {
        existing.set(name, list.appendChild(document.createElement("div")));
        existing.get(name).dataset.part = name;
      }
      morph(existing.get(name), html);
    }
    if (!order) return;
    for (const [name, element] of existing) if (!order.includes(name)) element.remove();
    order.forEach((name, position) => {
      if (list.children[position] !== existing.get(name)) list.insertBefore(existing.get(name), list.children[position]);
    });
  }

  announce() {
    this.root.dispatchEvent(new Event("rpgrules:drawn", { bubbles: true }));
  }
}

function panelOf(root) {
  return panels.get(root) ?? new Panel(root);
}

function standAlone(name, parent) {
  parent.innerHTML = `<div class="rr-panel rr-standalone" data-state="starting">
    <div class="rr-buttons"><button class="rr-button" lang="sv">Svenska</button>
    <button class="rr-button" lang="en">English</button></div>
    <div class="rr-problem" role="alert"></div><div class="rr-body"><div class="rr-parts"></div></div></div>`;
  const root = parent.firstChild;
  root.dataset.panel = name;
  for (const button of root.querySelectorAll("button")) {
    button.onclick = () => panelOf(root).send({ action: "language", lang: button.lang });
  }
  return root;
}

function adoptFirstViews() {
  document.querySelectorAll(".rr-slot .rr-panel").forEach(panelOf);
}

(window.rpgrules ??= {}).connect = (model, element) => {
  const { name } = model.get("identity");
  const firstView = document.querySelector(`.rr-slot .rr-panel[data-panel="${name}"]`);
  return panelOf(firstView ?? standAlone(name, element)).connect(model, Boolean(firstView));
};
adoptFirstViews();
for (const slot of document.querySelectorAll(".rr-slot")) {
  new MutationObserver(adoptFirstViews).observe(slot, { childList: true });
}
dispatchEvent(new Event("rpgrules:panels"));
