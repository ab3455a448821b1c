// What floats at the edges of the screen: a message, and the verdict while a control is in use and it is out of sight.
// The screen is the visual viewport, which leaves out what a phone's keyboard covers.
function isSeen(element, wholly) {
  const { top, bottom } = element.getBoundingClientRect();
  const [from, to] = [visualViewport.offsetTop, visualViewport.offsetTop + visualViewport.height];
  return wholly ? top >= from && bottom <= to : bottom > from && top < to;
}

class Dock {
  element = newElement("rr-dock");

  constructor(panel) {
    this.panel = panel;
    this.element.setAttribute("aria-hidden", "true");
    addEventListener("scroll", () => this.show(), { passive: true });
    const show = () => this.show();
    for (const type of ["scroll", "resize"]) {
      visualViewport.addEventListener(type, show);
      addEventListener("rpgrules:leaving", () => visualViewport.removeEventListener(type, show));
    }
  }

  get isInUse() {
    return this.control?.isConnected && isSeen(this.control);
  }

  follow(control) {
    this.control = control?.closest(".rr-controls, .rr-ruling") && control;
    this.show();
  }

  /** Returns a function that scrolls the control back under the finger, if text above it has grown or shrunk. */
  holdControl() {
    const top = () => this.control.getBoundingClientRect().top;
    const before = this.isInUse ? top() : null;
    return () => before === null || !this.control?.isConnected || scrollBy({ top: top() - before, behavior: "instant" });
  }

  /** Scrolls the field that is being typed in out from under a message, which is often about it. */
  uncoverField() {
    const [message, field] = [this.panel.find(".rr-problem > div"), document.activeElement];
    if (!message || field?.type !== "text" || !isSeen(field)) return;
    const covered = message.getBoundingClientRect().bottom - (field.labels[0] ?? field).getBoundingClientRect().top;
    if (covered > 0) scrollBy({ top: -covered - 8, behavior: "instant" });
  }

  show() {
    this.panel.find(".rr-problem:not(:empty)")?.style.setProperty("--rr-edge", `${visualViewport.offsetTop}px`);
    const verdict = this.isInUse && this.panel.find(".rr-verdict");
    if (!verdict || isSeen(verdict, true)) return this.element.remove();
    const boxes = [...verdict.children].map(({ children: [label, figure] }) => {
      const box = newElement();
      box.append(newElement("", label.textContent), newElement("", figure.textContent));
      return box;
    });
    const { offsetTop, height } = visualViewport;
    const atTop = this.control.getBoundingClientRect().top > offsetTop + height * 0.6;
    this.element.dataset.edge = atTop ? "top" : "bottom";
    this.element.style.setProperty("--rr-edge", `${offsetTop + (atTop ? 0 : height)}px`);
    this.element.replaceChildren(...boxes);
    this.control.closest(".rr-panel").append(this.element);
  }
}
