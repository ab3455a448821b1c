// A panel in the page. All its state is in the address and the stores, so any kernel can carry on from an answer.
const STALE_AFTER_MS = 1000;
// Long work waits for a drag to pause, or it would hold up the next move.
const DRAG_PAUSE_MS = 200;
const NOT_CARRIED_OUT = {
  sv: "Det du senast gjorde kunde inte utföras. Se över sidan och gör om det.",
  en: "What you last did could not be carried out. Look the page over, and do it again.",
};
let panelsMade = 0;
let typedAt = 0;
addEventListener("input", () => (typedAt = performance.now()), true);

const movesOn = (effect) => effect.do === "focus" || effect.do === "reveal";

// By its name if it has one, since an answer may draw it anew.
function fieldInUse() {
  const field = document.activeElement?.closest("input, select, textarea");
  return field?.name || field;
}

function isInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight && !element.closest("details:not([open])");
}

class Panel {
  id = ++panelsMade;
  outbox = new Outbox();
  /** The way to Python: `{ widget, send(message, buffers) }`, where views of one widget have the same `widget`. */
  line = null;

  views = [];
  /** All the HTML that Python has sent, by part. */
  parts = new Map();
  /** What each view has as `data-` attributes. */
  flags = { state: "starting" };
  work = Promise.resolve();

  /** `identity` is `Conversation.identity`. Only a panel that is `inPage` follows the page's address and language. */
  constructor(identity, inPage) {
    Object.assign(this, { identity, inPage });
    this.stores = new Stores(identity.stores);
    this.charts = new Charts(() => this.views.map(({ root }) => root));
    this.dock = new Dock(this);
  }

  get root() {
    return this.views[0].root;
  }

  find(selector) {
    return this.views.map(({ root }) => root.querySelector(selector)).find(Boolean);
  }

  addView(root, layout) {
    const view = new View(root, layout, this);
    this.views.push(view);
    this.charts.add(JSON.parse(root.dataset.blobs ?? "{}"));
    delete root.dataset.blobs;
    this.mark({});
    if (this.greeted) this.post({ event: { action: "show" }, own: true });
    this.work = this.work.then(() => this.charts.draw()).then(() => this.announce());
    return view;
  }

  /** Null takes a flag away. */
  mark(flags) {
    Object.assign(this.flags, flags);
    for (const { root } of this.views) {
      for (const [name, value] of Object.entries(this.flags)) {
        if (value === null) delete root.dataset[name];
        else if (root.dataset[name] !== value) root.dataset[name] = value;
      }
    }
  }

  has(flag) {
    return typeof this.flags[flag] === "string";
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

  /** Whether it needs Python. A first view does if the stores or language would change it, or a gap is in sight. */
  get isWaiting() {
    if (!this.outbox.isEmpty) return true;
    const isGeneric = !Object.values(this.stores.seen).some(Boolean) && this.root.lang === document.documentElement.lang;
    return this.flags.state === "starting" && (this.identity.waits || !isGeneric || this.showsGap);
  }

  get showsGap() {
    return this.views.some(({ root }) => [...root.querySelectorAll(".rr-pending")].some(isInSight));
  }

  // The page hides stored data that is not the browser's, and nothing done to that data reaches Python.
  checkStores() {
    const changed = this.stores.look();
    if (changed.some((key) => this.identity.shown.includes(key))) {
      this.mark({ loading: "" });
      if (this.outbox.dropVisitors()) window.rpgrules.notice?.(NOT_CARRIED_OUT);
    }
    if (changed.length && this.greeted) this.post({ event: { action: "stored" }, own: true });
  }

  followLanguage(lang) {
    if (this.greeted) this.post({ event: { action: "language", lang }, own: true });
  }

  /** `from` is the element that the visitor used. */
  send(entry, from) {
    this.checkStores();
    if (this.has("loading")) return;
    this.usedLast = from.closest(".rr-panel") ?? this.usedLast;
    if (!from.closest(".rr-problem")) this.lastControl = from.matches("form") ? from.elements[0] : from;
    if (entry.event.action === "set") this.mark({ used: "" });
    if (this.inPage) this.dock.follow(entry.event.action === "set" ? from : null);
    Object.assign(entry, { scrolledTo: scrollY, field: fieldInUse(), sentAt: performance.now() });
    entry.event.about = from.closest("[data-about]")?.dataset.about;
    this.post(entry);
  }

  post(entry) {
    this.outbox.add(entry);
    this.mark({ waiting: "", state: this.flags.state === "live" ? "busy" : this.flags.state });
    if (!this.staleTimer) this.restartStaleTimer();
    if (this.line) this.flush();
    else dispatchEvent(new Event("rpgrules:waiting"));
  }

  flush() {
    const entry = this.line && this.outbox.next();
    if (!entry) return;
    const { event, content, keepsProblems } = entry;
    const message = { events: [{ ...event, keepsProblems, ...this.situationFor(event.action) }], sender: this.id };
    this.line.send(message, content ? [content] : []);
  }

  // Read at the last moment, since the answers before it may have changed it.
  situationFor(action) {
    const layouts = [...new Set(this.views.map(({ layout }) => layout))];
    if (action === "show") return { layouts };
    if (action !== "hello" && action !== "stored") return {};
    this.checkStores();
    const stored = { ...this.stores.seen };
    if (action === "stored") return { stored };
    this.greeted = true;
    const lang = document.body.matches(".rr-site") ? document.documentElement.lang : undefined;
    if (!this.inPage) return { stored, layouts, lang };
    writeAddress();
    return { stored, layouts, query: location.search, lang };
  }

  async receive(message) {
    const { parts = {}, blobs, order, problem, lang, link, progress, sender } = message;
    const isFirst = this.flags.state === "starting";
    const answersVisitor = sender === this.id && !this.outbox.inFlight?.own;
    const focusHolds = this.views.map((view) => view.holdFocus(this.lastControl));
    let effects = [];
    try {
      if (sender === this.id) effects = this.accept(message);
      else if (link && !sender && this.inPage) showInAddress(this.identity.prefix, link, true);
      this.charts.add(blobs);
      for (const [name, html] of Object.entries(parts)) this.parts.set(name, html);
      const messenger = this.usedLast?.isConnected ? this.usedLast : this.views[0]?.root;
      const putControlBack = this.dock.holdControl();
      for (const view of this.views) {
        const { root, openedFolds } = view;
        view.show(this.parts, Object.keys(parts), order?.[view.layout]);
        // A first view may have been made without the link or the stores, which can open more folds.
        if (isFirst) for (const fold of view.openedFolds) fold.open ||= !openedFolds.includes(fold);
        view.taps.moved(effects.some(movesOn));
        root.style.setProperty("--rr-progress", progress ?? 0);
        root.lang = lang;
        const alert = root.querySelector(".rr-problem");
        // A screen reader tells only of what changes, and the same fault can be made twice.
        if (answersVisitor) alert.replaceChildren();
        morph(alert, root === messenger ? problem : "");
      }
      this.mark({ working: progress === undefined ? null : "" });
      putControlBack();
      this.dock.show();
      // Python can work on the next event while these charts are drawn.
      this.flush();
      if (this.outbox.isEmpty) for (const { inputs } of this.views) inputs.showState();
      await this.charts.draw();
      if (order) this.charts.dropUnused();
    } finally {
      if (this.outbox.isEmpty) this.rest();
      for (const effect of effects) EFFECTS[effect.do](effect, this);
      for (const keepFocus of focusHolds) keepFocus();
      if (answersVisitor) this.dock.uncoverField();
      if (effects.some(movesOn)) for (const { taps } of this.views) taps.moved(true);
      this.announce();
    }
  }

  // In one step, so that a lost line leaves an event either wholly done or not at all. Returns the effects left to do.
  accept({ link, effects }) {
    const { event: { action, dragged }, outdated, scrolledTo, field, sentAt } = this.outbox.answered(effects.some(movesOn));
    if (link && this.inPage) showInAddress(this.identity.prefix, link, dragged);
    const writes = effects.filter((effect) => effect.do === "store");
    if (outdated && writes.length) window.rpgrules.notice?.(NOT_CARRIED_OUT);
    else this.store(writes);
    // One who has gone off to read while the answer was late is left there.
    const isAway = this.has("stale") && Math.abs(scrollY - scrolledTo) > innerHeight / 2;
    // So is one who has gone on to another field, or the next keys would land in the wrong one.
    const isTyping = (this.has("stale") || typedAt > sentAt) && fieldInUse() && fieldInUse() !== field;
    // The figures of a long drag are only ever one step behind.
    if (dragged) this.restartStaleTimer();
    this.wasDragged = dragged;
    // A new kernel must not scroll a page that is already in use.
    const isReturn = action === "hello" && this.flags.state !== "starting";
    if (!this.outbox.isEmpty) this.mark({ state: "busy" });
    if (isReturn) {
      // What it has to say, such as that the homebrew has changed, outlasts what was done while it was away.
      for (const entry of this.outbox.queue) entry.keepsProblems = entry.event.action !== "dismiss";
      return [];
    }
    const isLeft = (effect) => effect.do !== "store" && !(isTyping && movesOn(effect));
    return effects.filter(isLeft).map((effect) => ({ ...effect, isAway }));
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
    this.staleTimer = setTimeout(() => this.mark({ stale: "" }), STALE_AFTER_MS);
  }

  rest() {
    clearTimeout(this.staleTimer);
    this.staleTimer = null;
    this.mark({ waiting: null, stale: null, loading: null, state: this.has("working") ? "busy" : "live" });
    // Long work goes on a piece at a time, and only while the visitor has nothing new to say.
    if (this.has("working")) {
      clearTimeout(this.workTimer);
      if (this.wasDragged) this.workTimer = setTimeout(() => this.goOn(), DRAG_PAUSE_MS);
      else this.goOn();
    }
    for (const { taps } of this.views) taps.answered();
  }

  goOn() {
    if (!this.outbox.isEmpty || !this.has("working")) return;
    this.outbox.add({ event: { action: "go_on" }, own: true });
    this.flush();
  }

  announce() {
    // An author's page may have the buttons to the dice and to a link, and not what they lead to.
    this.mark({ noDice: this.find(".rr-roll") ? null : "", noLink: this.identity.inAddress ? null : "" });
    this.views[0]?.root.dispatchEvent(new Event("rpgrules:drawn", { bubbles: true }));
  }
}
