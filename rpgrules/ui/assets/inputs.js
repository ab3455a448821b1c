// Turns what the visitor does into events for Python.
const TYPING_PAUSE_MS = 700;

function labelOf(input) {
  return input.closest("label")?.querySelector("span")?.textContent;
}

class Inputs {
  constructor(root, send) {
    Object.assign(this, { root, send });
    this.unsent = new WeakSet();
    for (const type of ["input", "change", "click", "submit"]) {
      root.addEventListener(type, (event) => this[type](event.target, event));
    }
    root.addEventListener("toggle", ({ target }) => this.toggle(target), true);
  }

  input(input) {
    if (input.form) return;
    if (input.type === "range") {
      const { for: name } = input.dataset;
      const decimal = this.root.lang === "sv" ? "," : ".";
      input.parentNode.querySelector(".rr-number").value = input.value.replace(".", decimal);
      this.send({ action: "set", name, value: input.value, dragged: true });
    } else if (input.type === "text") {
      // A phone's number pad has no Enter key, so a pause counts as one.
      this.unsent.add(input);
      clearTimeout(this.pause);
      if (input.matches(".rr-number") && /\d\s*$/.test(input.value)) {
        this.pause = setTimeout(() => this.set(input), TYPING_PAUSE_MS);
      }
    }
  }

  change(input) {
    if (input.form || input.type === "range") return;
    if (input.type === "file") return this.upload(input);
    clearTimeout(this.pause);
    this.unsent.delete(input);
    this.set(input);
  }

  set(input) {
    const value = String(input.type === "checkbox" ? input.checked : input.value);
    this.send({ action: "set", name: input.name, value, label: labelOf(input) });
  }

  async upload(input) {
    const files = [...input.files];
    input.value = "";
    for (const [position, file] of files.entries()) {
      const content = file.size <= Number(input.dataset.most) ? await file.arrayBuffer() : null;
      this.send({ action: input.dataset.action, value: file.name, size: file.size, follows: position > 0 }, content);
    }
  }

  click(target) {
    const button = target.closest("button");
    if (!button) return;
    const { action, name, value, append, copyLink } = button.dataset;
    if (action) this.send({ action, name, value });
    const field = button.form?.querySelector("input");
    if (append) field.value = `${field.value} ${append}`.trim();
    if ("erase" in button.dataset) field.value = field.value.replace(/\D*\d+\D*$/, "");
    if (copyLink) copyAddress(button, copyLink);
  }

  submit(form, event) {
    event.preventDefault();
    const { action, label } = form.dataset;
    this.send({ action, label, fields: Object.fromEntries(new FormData(form)) });
  }

  toggle(fold) {
    if (fold.dataset.name) this.send({ action: "set", name: fold.dataset.name, value: String(fold.open) });
  }

  // Once Python has heard everything, the controls show its values: a refused one goes back.
  showState() {
    for (const input of this.root.querySelectorAll("input:not(form *, [type=file])")) {
      if (input.type === "checkbox" || input.type === "radio") input.checked = input.defaultChecked;
      else if (!this.unsent.has(input) || input !== document.activeElement) input.value = input.defaultValue;
    }
    for (const option of this.root.querySelectorAll("option:not(form *)")) option.selected = option.defaultSelected;
  }
}
