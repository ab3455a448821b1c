// One place in the page that shows some of a panel's parts.
class View {
  /** Whether a widget has taken it over from the page's first view. */
  isClaimed = false;

  constructor(root, layout, panel) {
    Object.assign(this, { root, layout });
    this.taps = new Taps(root);
    this.inputs = new Inputs(root, panel, this.taps);
  }

  /** `parts` holds all the HTML by name, and `changed` those names that are new. With no `columns`, nothing moves. */
  show(parts, changed, columns) {
    const existing = new Map([...this.root.querySelectorAll(".rr-parts > *")].map((part) => [part.dataset.part, part]));
    const fill = (name) => morph(existing.get(name), parts.get(name), (fresh) => this.inputs.ownRadios(fresh));
    for (const name of changed) if (existing.has(name)) fill(name);
    if (!columns) return;
    for (const [name, element] of existing) if (!columns.flat().includes(name)) element.remove();
    const lists = this.root.querySelector(".rr-columns");
    columns.forEach((names, column) => {
      const list = lists.children[column] ?? lists.appendChild(newElement("rr-parts"));
      names.forEach((name, position) => {
        const isNew = !existing.has(name);
        if (isNew) existing.set(name, newElement());
        const element = existing.get(name);
        if (list.children[position] !== element) list.insertBefore(element, list.children[position]);
        if (!isNew) return;
        element.dataset.part = name;
        fill(name);
      });
    });
  }

  /** Returns a function that finds the focus a new place, if its control has gone and nothing else has taken it. */
  holdFocus(lastControl) {
    const held = document.activeElement;
    // Not the next control: one more Enter would press it, and a field would bring up a phone's keyboard.
    const heirs = held?.matches(".rr-problem :focus-visible") ? [lastControl] : [];
    for (let box = held?.parentNode; this.root.contains(box); box = box.parentNode) heirs.push(box);
    return () => {
      if (!heirs.length || (held.isConnected && !held.disabled)) return;
      if (![held, document.body].includes(document.activeElement)) return;
      // An outline around a row of buttons would look like a button's own.
      const heir = heirs.find((element) => element?.offsetHeight && !element.matches(".rr-buttons"));
      if (heir?.tabIndex < 0) lendTabIndex(heir);
      heir?.focus({ preventScroll: heir !== lastControl });
    };
  }

  /** The folds that Python drew open, whatever the visitor has done with them since. */
  get openedFolds() {
    return [...this.root.querySelectorAll("details[data-opened]")];
  }
}

function lendTabIndex(element) {
  if (element.hasAttribute("tabindex")) return;
  element.tabIndex = -1;
  element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
}

function newElement(className, text = "") {
  return Object.assign(document.createElement("div"), className && { className }, { textContent: text });
}
