// What panels keep in the browser.
const NOT_SAVED = {
  sv: "Webbläsaren tillåter inte att något sparas, så ändringarna försvinner när sidan stängs.",
  en: "This browser allows nothing to be saved, so changes are lost when the page closes.",
};
// What the browser refused to save lasts as long as the page, so that a new kernel gets it too.
const unsaved = new Map();

const storageOf = (key) => (key.startsWith("rpgrules.tab.") ? sessionStorage : localStorage);

function writeStore({ key, text }) {
  try {
    storageOf(key).setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    window.rpgrules.notice?.(NOT_SAVED);
  }
}

function readStore(key) {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(key);
  } catch {
    return null;
  }
}

// One panel's stores, as it last saw them. A first view has seen nothing.
class Stores {
  constructor(keys) {
    this.seen = Object.fromEntries(keys.map((key) => [key, null]));
  }

  saw({ key, text }) {
    if (key in this.seen) this.seen[key] = text;
  }

  /** Returns the keys that someone else has written since the last look. */
  look() {
    const changed = Object.keys(this.seen).filter((key) => readStore(key) !== this.seen[key]);
    for (const key of changed) this.seen[key] = readStore(key);
    return changed;
  }
}
