// Tells the second tap of a double tap from a second press, and swallows it.
const DOUBLE_TAP_MS = 350;
// Nobody sees a control, and then aims at it, sooner than this.
const REACTION_MS = 450;
const FINGER_PX = 24;

function meaningOf(button) {
  const { action, name, value } = button?.dataset ?? {};
  return [action ?? (button?.type === "submit" ? button.form?.dataset.action : ""), name, value].join();
}

class Taps {
  constructor(root) {
    this.root = root;
    // What slides under a finger can be anything on the page.
    addEventListener("click", (click) => this.screen(click), true);
    root.addEventListener("input", () => this.forget());
    root.addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && key.preventDefault());
  }

  pressed(button, click) {
    this.forget();
    this.last = { click, meaning: meaningOf(button) };
    this.root.dataset.settling = "";
  }

  /** An answer has changed or scrolled the page. With `movedOn`, the same button may now mean something else. */
  moved(movedOn) {
    if (!this.last) return;
    this.last.scrolledTo = scrollY;
    this.last.movedOn ||= movedOn;
    if (movedOn) this.last.handedTo = document.activeElement;
  }

  answered() {
    if (this.last) this.timer ??= setTimeout(() => this.forget(), REACTION_MS);
  }

  forget() {
    clearTimeout(this.timer);
    this.last = this.timer = null;
    delete this.root.dataset.settling;
  }

  screen(click) {
    // A download is started by a click that nobody made.
    if (!this.last || click.target.download) return;
    if (!this.isEcho(click)) return this.forget();
    click.preventDefault();
    click.stopImmediatePropagation();
  }

  isEcho(click) {
    const { click: first, meaning, scrolledTo, movedOn, handedTo } = this.last;
    const isQuick = click.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
    const isSame = this.root.contains(click.target) && meaningOf(click.target.closest("button")) === meaning;
    // A key has no place on the screen. It hits what has the focus, which an answer may have handed to another button.
    if (!click.detail) return isQuick && (isSame || click.target === handedTo);
    const isNear = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < FINGER_PX;
    // Whoever has scrolled since is aiming anew.
    const isThere = isNear && Math.abs(scrollY - scrolledTo) < FINGER_PX;
    return isSame ? isQuick || (isThere && movedOn) : isThere;
  }
}
