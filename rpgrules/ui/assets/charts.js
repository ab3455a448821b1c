// Draws each chart once, and after that only swaps its rows.
const BAR_PX = 36;
const ONLY_ERRORS = 1;
const compiledSpecs = new Map();

function escapedLines(text) {
  return Object.assign(document.createElement("div"), { innerText: text }).innerHTML;
}

addEventListener("scroll", () => document.getElementById("vg-tooltip-element")?.classList.remove("visible"));

class Charts {
  constructor(roots) {
    this.elements = () => roots().flatMap((root) => [...root.querySelectorAll(".rr-chart")]);
    this.blobs = new Map();
    this.drawn = new Map();
    this.resizes = new ResizeObserver((entries) => entries.forEach(({ target }) => this.fit(target)));
  }

  add(blobs) {
    for (const [key, blob] of Object.entries(blobs ?? {})) this.blobs.set(key, blob);
  }

  async draw() {
    const elements = this.elements();
    for (const element of this.drawn.keys()) if (!element.isConnected) this.remove(element);
    for (const element of elements) await this.drawOne(element);
  }

  // Python forgets the same blobs at the same time, and sends them again if they come back.
  dropUnused() {
    const used = this.elements().flatMap(({ dataset }) => [dataset.spec, dataset.rows]);
    for (const key of this.blobs.keys()) if (!used.includes(key)) this.blobs.delete(key);
  }

  async drawOne(element) {
    const { spec, rows, marks } = element.dataset;
    if (this.drawn.has(element) && this.drawn.get(element).spec !== spec) this.remove(element);
    const chart = this.drawn.get(element) ?? (await this.create(element, spec));
    if (chart.rows === rows && chart.marks === marks) return;
    if (chart.rows !== rows) {
      const values = JSON.parse(this.blobs.get(rows));
      chart.view.data("rows", values);
      if (element.dataset.kind === "bars") chart.view.height(values.length * BAR_PX);
    }
    if (marks) chart.view.data("marks", JSON.parse(marks));
    Object.assign(chart, { rows, marks });
    await chart.view.resize().runAsync();
  }

  async create(element, spec) {
    const compiled = compiledSpecs.get(spec);
    const source = compiled ?? { ...JSON.parse(this.blobs.get(spec)), datasets: { rows: [], marks: [] } };
    const width = element.clientWidth || 300;
    const { view, finalize, vgSpec } = await window.vegaEmbed(element, { ...source, width }, {
      renderer: "svg",
      // Vega measures text on a canvas, which knows no CSS variables.
      config: { font: getComputedStyle(element).getPropertyValue("--rr-sans") },
      actions: false,
      defaultStyle: false,
      logLevel: ONLY_ERRORS,
      tooltip: { theme: "rr", disableDefaultStyle: true, formatTooltip: escapedLines },
    });
    // Vega shows tooltips on hover, which a finger cannot do.
    view.addEventListener("click", (event, item) => view.tooltip()(null, event, item, item?.tooltip));
    compiledSpecs.set(spec, vgSpec);
    element.querySelector("svg").setAttribute("aria-hidden", "true");
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", element.closest("figure").querySelector("figcaption").textContent);
    const chart = { view, finalize, spec, width };
    this.drawn.set(element, chart);
    this.resizes.observe(element);
    return chart;
  }

  fit(element) {
    const chart = this.drawn.get(element);
    if (!chart || !element.clientWidth || chart.width === element.clientWidth) return;
    chart.width = element.clientWidth;
    requestAnimationFrame(() => chart.view.width(chart.width).runAsync());
  }

  remove(element) {
    this.drawn.get(element).finalize();
    this.drawn.delete(element);
    this.resizes.unobserve(element);
  }
}
