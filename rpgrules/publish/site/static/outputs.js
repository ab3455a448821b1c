// An Altair chart that a cell shows. Being an element, it also draws itself inside an Output widget.
// An exported site runs this again for each page, in one window.
if (!customElements.get("rr-vega")) customElements.define("rr-vega", class extends HTMLElement {
  async connectedCallback() {
    while (!window.vegaEmbed) {
      await new Promise((resolve) => document.addEventListener("load", resolve, { capture: true, once: true }));
    }
    const canvas = document.createElement("div");
    this.replaceChildren(canvas);
    this.drawn = vegaEmbed(canvas, JSON.parse(this.dataset.spec), { renderer: "svg", actions: false });
  }

  disconnectedCallback() {
    this.drawn?.then(({ finalize }) => finalize());
  }
});
