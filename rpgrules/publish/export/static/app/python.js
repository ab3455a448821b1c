// The page's side of Python. A module outlives the turning of pages, and so does the worker.
const PATIENCE_MS = 1000;
let python = null;
let visits = 0;

const absolute = (path) => new URL(path, location.href).href;

class Python {
  bytes = 0;
  /** The visit whose request is being worked on. */
  working = null;
  /** The line of the page that is open. */
  line = null;

  constructor({ folder, archives }) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.onerror = () => this.hear({ failed: true });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage({ start: { folder: absolute(folder), archives: archives.map(absolute) } });
  }

  hear(message) {
    this.bytes += message.bytes ?? 0;
    this.isStarted ||= message.started;
    if (message.working || message.answered) this.working = message.working;
    if (message.failed) this.stop();
    if (!message.visit || message.visit === this.line?.visit) this.line?.hear(message);
  }

  stop() {
    this.worker.terminate();
    if (python === this) python = null;
  }
}

/** One page's line to Python. It calls `onchange` as Python is fetched, starts or fails. */
export class Line {
  visit = ++visits;
  /** What to do once Python has answered, by the request's number. */
  waiting = new Map();
  sent = 0;

  constructor(runtime, notebook) {
    this.join(runtime, notebook);
    // Nothing can interrupt Python, so long work for a page that was left ends with its worker.
    setTimeout(() => {
      if (!this.python.working || this.python.working === this.visit) return;
      this.python.stop();
      this.join(runtime, notebook);
    }, PATIENCE_MS);
  }

  join(runtime, notebook) {
    this.python = python ??= new Python(runtime);
    this.python.line = this;
    this.bytesBefore = this.python.isStarted ? this.python.bytes : 0;
    this.bytesWanted = (this.python.isStarted ? 0 : runtime.bytes) + (notebook?.bytes ?? 0);
    if (!notebook) return;
    const { code, shell, archives } = notebook;
    this.send({ code, shell, query: location.search.slice(1) }, { archives: archives.map(absolute) });
  }

  /** Returns the request's number. */
  send(request, { buffers = [], archives = [], then } = {}) {
    const text = JSON.stringify({ ...request, lang: document.documentElement.lang });
    this.waiting.set(++this.sent, then);
    this.python.worker.postMessage({ visit: this.visit, number: this.sent, text, buffers, archives });
    return this.sent;
  }

  /** Python answers in order, so this is the request that its messages now belong to. */
  answering = 1;

  hear({ text, buffers, answered, failed }) {
    if (answered) {
      this.answering = answered + 1;
      this.waiting.get(answered)?.();
      this.waiting.delete(answered);
    }
    this.hasFailed ||= failed;
    if (text) this.onmessage({ ...JSON.parse(text), buffers, answering: this.answering });
    else if (!answered) this.onchange?.();
  }

  /** Messages that came before the page was ready for them. */
  early = [];
  onmessage = (message) => this.early.push(message);

  listen(onmessage) {
    this.onmessage = onmessage;
    this.early.splice(0).forEach(onmessage);
  }

  /** How much of what the page needs has been fetched. */
  get share() {
    return this.bytesWanted ? (this.python.bytes - this.bytesBefore) / this.bytesWanted : 1;
  }

  close() {
    this.python.line = null;
  }
}
