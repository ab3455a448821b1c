// Brings a page that can already be read to life, and shows how far Python has come.
import { keepSite, keepStores } from "./keeping.js";
import { Line } from "./python.js";
import { turnPages } from "./turning.js";

// A page whose Python is already running is live before this, and shows no progress bar.
const QUIET_MS = 600;
const next = (event) => new Promise((resolve) => addEventListener(event, resolve));

export async function visit(settings) {
  const { notebook, words } = settings;
  const line = new Line(settings.python, notebook);
  const partings = [() => line.close()];
  const leave = () => partings.splice(0).forEach((part) => part());
  const stock = notebook?.shell && import("./stock.js").then(({ Stock }) => Stock.load(settings.python.folder, line));
  // On a slow line the charts' library comes long after the frame's script.
  if (!rpgrules.notice) await next("rpgrules:notices");

  const { element, both } = rpgrules;
  const bar = element("progress", { max: 1 });
  const step = element("span", {});
  const progress = element("label", { className: "rr-progress" }, step, bar);
  const fail = () => notebook && rpgrules.notice(notebook.shell ? words.needs_extras : words.failed, { reload: true });
  const showProgress = () => line.hasFailed || document.getElementById("rr-notices").append(progress);
  const soon = notebook && setTimeout(showProgress, line.python.isStarted ? QUIET_MS : 0);
  line.onchange = () => {
    if (line.hasFailed) return fail();
    if (line.python.isStarted && !notebook) return keepSite(false);
    const isFetching = line.share < 1 && !line.python.working;
    if (isFetching) bar.value = line.share;
    else bar.removeAttribute("value");
    // The notices are read aloud whenever they change.
    if (step.isFetching !== isFetching) step.replaceChildren(...both(isFetching ? words.fetching : words.starting));
    step.isFetching = isFetching;
  };
  line.onchange();

  if (document.readyState === "loading") await next("DOMContentLoaded");
  turnPages(settings, leave);
  keepStores();
  if (!notebook) return;

  const manager = await Promise.resolve(stock).catch(fail);
  if (notebook.shell && !manager?.hear) return clearTimeout(soon);
  const listeners = new Map();
  const modelOf = ({ id, identity }) => ({
    get: () => identity,
    send: (data, _, buffers) => line.send({ id, data }, { buffers }),
    on: (_, listener) => listeners.set(id, listener),
    off: () => listeners.delete(id),
  });
  line.listen((message) => {
    if (!message.widgets) return manager ? manager.hear(message) : listeners.get(message.id)?.(message.data);
    clearTimeout(soon);
    progress.remove();
    for (const [slot, widgets] of Object.entries(message.widgets)) {
      const places = document.querySelectorAll(`#cell-${slot} > .rr-widget`);
      widgets.slice(0, places.length).forEach((widget, position) => {
        if (manager) manager.show(widget.id, places[position]);
        else partings.push(rpgrules.connect(modelOf(widget), places[position]));
      });
      // It went well at export, or the page would say so already.
      const cell = document.getElementById(`cell-${slot}`);
      if (places.length > widgets.length && message.failed_slots.includes(Number(slot))) cell.innerHTML = settings.failure;
    }
    keepSite(notebook.shell);
  });
}
