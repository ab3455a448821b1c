// Turns what the visitor does into events for Python.
const TYPING_PAUSE_MS = 700;
// A signed entry may add to the old value, so it must be whole before it is sent.
const UNSIGNED_NUMBER = /^(?!\s*[-+−–]).*\d\s*$/;
let radioOwners = 0;

function labelOf(input) {
  return input.closest("label")?.querySelector("span")?.textContent;
}

class Inputs {
  /** The field that is being typed in, which Python's answers leave alone. */
  typing = null;
  /** The fields whose text Python has been sent, and the folds that it has been told of. */
  sent = new WeakSet();

  constructor(root, panel, taps) {
    Object.assign(this, { root, panel, taps });
    for (const type of ["input", "change", "focusout", "mousedown", "click", "submit"]) {
      root.addEventListener(type, (event) => this[type](event.target, event));
    }
    root.addEventListener("toggle", ({ target }) => this.toggle(target), true);
    this.radioOwner = `rr-radios-${++radioOwners}`;
    root.append(Object.assign(document.createElement("form"), { id: this.radioOwner, hidden: true }));
    this.ownRadios(root);
  }

  // Radio buttons with one name are one group in all the page, unless they belong to different forms.
  ownRadios(scope) {
    for (const radio of scope.querySelectorAll("[type=radio]:not(form *)")) {
      radio.setAttribute("form", this.radioOwner);
      if (radio.isConnected) radio.checked = radio.defaultChecked;
    }
  }

  input(input) {
    if (input.closest("form")) return;
    if (this.typing !== input) this.finishTyping();
    if (input.type === "range") {
      const { for: name } = input.dataset;
      const decimal = this.root.lang === "sv" ? "," : ".";
      input.parentNode.querySelector(".rr-number").value = input.value.replace(".", decimal);
      this.panel.send({ event: { action: "set", name, value: input.value, dragged: true } }, input);
    } else if (input.type === "text") {
      this.typing = input;
      this.sent.delete(input);
      // A phone's number pad has no Enter key, so a pause counts as one.
      clearTimeout(this.pause);
      if (input.matches(".rr-number") && UNSIGNED_NUMBER.test(input.value)) {
        this.pause = setTimeout(() => this.sendText(input), TYPING_PAUSE_MS);
      }
    }
  }

  change(input) {
    if (input.closest("form") || input.type === "range") return;
    if (input.type === "text") {
      this.typing ??= input;
      return this.focusout(input);
    }
    this.finishTyping();
    if (input.type === "file") this.upload(input);
    else this.set(input);
  }

  focusout(input) {
    if (input === this.typing && !this.isPressing) this.finishTyping();
  }

  // An answer could move the button before it is let go, so what was typed waits for the click.
  mousedown(target) {
    if (!this.typing || !target.closest("button, a")) return;
    this.isPressing = true;
    const letGo = () => {
      this.isPressing = false;
      this.finishTyping();
    };
    addEventListener("mouseup", () => setTimeout(letGo), { once: true });
  }

  finishTyping() {
    const input = this.typing;
    if (!input) return;
    this.typing = null;
    clearTimeout(this.pause);
    this.sendText(input);
    if (this.panel.outbox.isEmpty) this.showState();
  }

  sendText(input) {
    if (!this.sent.has(input)) this.set(input);
    this.sent.add(input);
  }

  set(input) {
    const value = String(input.type === "checkbox" ? input.checked : input.value);
    this.panel.send({ event: { action: "set", name: input.name, value, label: labelOf(input) } }, input);
  }

  async upload(input) {
    const files = [...input.files];
    input.value = "";
    for (const [position, file] of files.entries()) {
      const content = file.size <= Number(input.dataset.most) ? await file.arrayBuffer() : null;
      const event = { action: input.dataset.action, value: file.name, size: file.size, follows: position > 0 };
      this.panel.send({ event, content }, this.root);
    }
  }

  click(target, click) {
    const button = target.closest("button");
    if (!button) return;
    // On some phones a button takes no focus, so the field never reports a change.
    finishAllTyping();
    const { action, name, value, append, copyLink } = button.dataset;
    if (action || (button.form && button.type === "submit")) {
      this.taps.pressed(button, click);
      button.dataset.unanswered = "";
    }
    if (action) this.panel.send({ event: { action, name, value }, pressed: true }, button);
    const field = button.form?.querySelector("input");
    if (append) field.value = `${field.value} ${append}`.trim();
    if ("erase" in button.dataset) field.value = field.value.replace(/\D*\d+\D*$/, "");
    if (copyLink) copyAddress(button, copyLink);
  }

  submit(form, event) {
    event.preventDefault();
    const { action, label } = form.dataset;
    const fields = Object.fromEntries(new FormData(form));
    const named = [...form.querySelectorAll("[name]")].map((input) => [input.name, labelOf(input)]);
    const labels = named.length > 1 ? Object.fromEntries(named) : {};
    if (action) this.panel.send({ event: { action, label, labels, fields }, pressed: true }, form);
    const field = form.querySelector("input[data-turn]");
    this.thrown = field && { field, text: field.value };
  }

  // On a slow line the next throw can be begun in the last one's field, and its end alone would be another number.
  carryOver() {
    const { field, text } = this.thrown ?? {};
    this.thrown = null;
    const next = this.root.querySelector("input[data-turn]");
    if (field?.isConnected === false && next && field.value.startsWith(text)) {
      next.value = field.value.slice(text.length).trimStart() + next.value;
    }
  }

  toggle(fold) {
    const { name, opened } = fold.dataset;
    const isPythonsDoing = fold.open && opened !== undefined && !this.sent.has(fold);
    if (!name || isPythonsDoing) return;
    this.sent.add(fold);
    this.panel.send({ event: { action: "set", name, value: String(fold.open) } }, this.root);
  }

  // Once Python has heard everything, the controls show its values: a refused one goes back.
  showState() {
    this.carryOver();
    for (const button of this.root.querySelectorAll("[data-unanswered]")) delete button.dataset.unanswered;
    for (const input of this.root.querySelectorAll("input:not(form *, [type=file])")) {
      if (input.type === "checkbox" || input.type === "radio") input.checked = input.defaultChecked;
      else if (input !== this.typing) input.value = input.defaultValue;
    }
    for (const option of this.root.querySelectorAll("option:not(form *)")) option.selected = option.defaultSelected;
  }
}
