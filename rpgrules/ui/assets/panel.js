// A panel in the page. All its state is in the address and the stores, so any kernel can carry on from an answer.
const STALE_AFTER_MS = 1000;
const NOT_CARRIED_OUT = {
  sv: "Det du senast gjorde kunde inte utföras. Se över sidan och gör om det.",
  en: "What you last did could not be carried out. Look the page over, and do it again.",
};
const panels = new WeakMap();
let panelsMade = 0;

const movesOn = (effect) => effect.do === "focus" || effect.do === "reveal";

class Panel {
  id = ++panelsMade;
  outbox = new Outbox();
  /** The way to Python: `{ widget, send(message, buffers) }`, where views of one widget have the same `widget`. */
  line = null;

  /** `identity` is `Conversation.identity`. Only a panel that is `inPage` follows the page's address and language. */
  constructor(root, identity, inPage) {
    Object.assign(this, { root, identity, inPage });
    this.stores = new Stores(identity.stores);
    this.charts = new Charts(root);
    this.taps = new Taps(root);
    this.inputs = new Inputs(root, this);
    this.work = this.charts.draw().then(() => this.announce());
    panels.set(root, this);
    this.checkStores();
  }

  /** Returns the function that takes Python's messages. */
  attach(line) {
    this.detach();
    this.line = line;
    this.outbox.greet();
    this.flush();
    return (message) => {
      this.work = this.work.then(() => this.line === line && this.receive(message)).catch(reportError);
    };
  }

  detach() {
    this.line = null;
    if (this.outbox.takeBack()) return;
    window.rpgrules.notice?.(NOT_CARRIED_OUT);
    // The controls still show the event that was given up.
    this.outbox.greet();
  }

  get isWaiting() {
    return !this.outbox.isEmpty || this.root.dataset.state === "starting";
  }

  // The page hides stored data that is not the browser's, and nothing done to that data reaches Python.
  checkStores() {
    const changed = this.stores.look();
    if (changed.some((key) => this.identity.shown.includes(key))) {
      this.root.dataset.loading = "";
      if (this.outbox.dropVisitors()) window.rpgrules.notice?.(NOT_CARRIED_OUT);
    }
    if (changed.length && this.greeted) this.post({ event: { action: "stored" }, own: true });
  }

  followLanguage(lang) {
    if (this.greeted) this.post({ event: { action: "language", lang }, own: true });
  }

  send(entry) {
    this.checkStores();
    if ("loading" in this.root.dataset) return;
    if (entry.event.action === "set") this.root.dataset.used = "";
    this.post(entry);
  }

  post(entry) {
    const { dataset } = this.root;
    this.outbox.add(entry);
    dataset.waiting = "";
    if (dataset.state === "live") dataset.state = "busy";
    if (!this.staleTimer) this.restartStaleTimer();
    this.flush();
  }

  flush() {
    const entry = this.line && this.outbox.next();
    if (!entry) return;
    const { event, content } = entry;
    const message = { events: [{ ...event, ...this.situationFor(event.action) }], sender: this.id };
    this.line.send(message, content ? [content] : []);
  }

  // Read at the last moment, since the answers before it may have changed it.
  situationFor(action) {
    if (action !== "hello" && action !== "stored") return {};
    this.checkStores();
    const stored = { ...this.stores.seen };
    if (action === "stored") return { stored };
    this.greeted = true;
    if (!this.inPage) return { stored };
    writeAddress();
    return { stored, query: location.search, lang: document.documentElement.lang };
  }

  async receive(message) {
    const { parts, blobs, order, problem, lang, progress, done, sender } = message;
    const { root } = this;
    let effects = [];
    try {
      if (done && sender === this.id) effects = this.accept(message);
      this.charts.add(blobs);
      this.showParts(parts ?? {}, order);
      this.taps.moved(effects.some(movesOn));
      root.style.setProperty("--rr-progress", progress ?? 0);
      root.toggleAttribute("data-working", !done);
      if (done) {
        root.lang = lang;
        morph(root.querySelector(".rr-problem"), problem);
        // Python can work on the next event while these charts are drawn.
        this.flush();
        if (this.outbox.isEmpty) this.inputs.showState();
      }
      await this.charts.draw();
      if (order) this.charts.dropUnused();
    } finally {
      if (done && this.outbox.isEmpty) this.rest();
      for (const effect of effects) EFFECTS[effect.do](effect, root);
      if (effects.some(movesOn)) this.taps.moved(true);
      this.announce();
    }
  }

  // In one step, so that a lost line leaves an event either wholly done or not at all. Returns the effects left to do.
  accept({ link, effects }) {
    const { event: { action, dragged }, outdated } = this.outbox.answered(effects.some(movesOn));
    if (link && this.inPage) showInAddress(this.identity.prefix, link, dragged);
    const writes = effects.filter((effect) => effect.do === "store");
    if (outdated && writes.length) window.rpgrules.notice?.(NOT_CARRIED_OUT);
    else this.store(writes);
    // The figures of a long drag are only ever one step behind.
    if (dragged) this.restartStaleTimer();
    // A new kernel must not scroll a page that is already in use.
    const isReturn = action === "hello" && this.root.dataset.state !== "starting";
    if (!this.outbox.isEmpty) this.root.dataset.state = "busy";
    return isReturn ? [] : effects.filter((effect) => effect.do !== "store");
  }

  store(writes) {
    writes.forEach(writeStore);
    for (const panel of new Set([this, ...panelsInPage()])) {
      if (panel.line?.widget === this.line.widget) writes.forEach((write) => panel.stores.saw(write));
      else if (writes.length) panel.checkStores();
    }
  }

  restartStaleTimer() {
    clearTimeout(this.staleTimer);
    this.staleTimer = setTimeout(() => (this.root.dataset.stale = ""), STALE_AFTER_MS);
  }

  rest() {
    clearTimeout(this.staleTimer);
    this.staleTimer = null;
    for (const flag of ["waiting", "stale", "loading"]) delete this.root.dataset[flag];
    this.root.dataset.state = "live";
    this.taps.answered();
  }

  showParts(parts, order) {
    const list = this.root.querySelector(".rr-parts");
    const existing = new Map([...list.children].map((element) => [element.dataset.part, element]));
    for (const [name, html] of Object.entries(parts)) {
      if (!existing.has(name)) {
        existing.set(name, list.appendChild(document.createElement("div")));
        existing.get(name).dataset.part = name;
      }
      morph(existing.get(name), html, (fresh) => this.inputs.ownRadios(fresh));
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
