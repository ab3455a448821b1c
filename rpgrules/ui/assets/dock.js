// Repeats the verdict at the edge of the screen while a control is in use and the verdict itself is out of sight.
class Dock {
  element = newElement("rr-dock");

  constructor(panel) {
    this.panel = panel;
    this.element.setAttribute("aria-hidden", "true");
    addEventListener("scroll", () => this.show(), { passive: true });
  }

  /** It takes the edge that is furthest from the control. */
  follow(control) {
    this.control = control?.closest(".rr-controls") && control;
    this.element.dataset.edge = control?.getBoundingClientRect().top > innerHeight * 0.6 ? "top" : "bottom";
  }

  show() {
    const verdict = this.panel.find(".rr-verdict");
    const isSeen = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    };
    if (!verdict || !this.control?.isConnected || !isSeen(this.control) || isSeen(verdict)) return this.element.remove();
    const boxes = [...verdict.children].map(({ children: [label, figure] }) => {
      const box = newElement();
      box.append(newElement("", label.textContent), newElement("", figure.textContent));
      return box;
    });
    this.element.replaceChildren(...boxes);
    this.control.closest(".rr-panel").append(this.element);
  }
}
