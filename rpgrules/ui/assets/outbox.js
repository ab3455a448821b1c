// The events that Python has not answered. One is in flight at a time, and none is forgotten until it is answered.
const MOST_TRIES = 3;

class Outbox {
  queue = [];
  inFlight = null;

  get isEmpty() {
    return !this.inFlight && !this.queue.length;
  }

  /** An entry is an `event`, with any file's `content`. One that is `own` comes from the page and not the visitor. */
  add(entry) {
    const last = this.queue.at(-1)?.event;
    if (entry.event.dragged && last?.dragged && last.name === entry.event.name) this.queue.pop();
    this.queue.push(entry);
  }

  greet() {
    const others = this.queue.filter(({ event }) => event.action !== "hello" && event.action !== "stored");
    this.queue = [{ event: { action: "hello" }, own: true }, ...others];
  }

  next() {
    if (this.inFlight || !this.queue.length) return null;
    return (this.inFlight = this.queue.shift());
  }

  /** With `movedOn`, the same press made again in the meantime was meant for what is now gone. */
  answered(movedOn) {
    const answered = this.inFlight;
    const { event, pressed } = answered;
    const isRepeat = (entry) => entry && JSON.stringify(entry.event) === JSON.stringify(event);
    while (pressed && movedOn && isRepeat(this.queue[0])) this.queue.shift();
    this.inFlight = null;
    return answered;
  }

  /** An unanswered event has left no trace in the browser, so the next kernel can have it. Returns whether it will. */
  takeBack() {
    const entry = this.inFlight;
    this.inFlight = null;
    if (!entry) return true;
    // The event itself may be what ends each connection.
    entry.tries = (entry.tries ?? 0) + 1;
    if (entry.outdated || (entry.tries >= MOST_TRIES && !entry.own)) return false;
    this.queue.unshift(entry);
    return true;
  }

  /** Forgets what the visitor did to data that has since changed. Returns whether there was any. */
  dropVisitors() {
    if (this.inFlight && !this.inFlight.own) this.inFlight.outdated = true;
    const before = this.queue.length;
    this.queue = this.queue.filter(({ own }) => own);
    return this.queue.length < before;
  }
}
