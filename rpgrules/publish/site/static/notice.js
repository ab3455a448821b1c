// The page-level banner. Text is set as text, in both languages.
rpgrules.element = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

/** `phrase` is a key of the frame's words, or {sv, en}. */
rpgrules.both = (phrase) =>
  ["sv", "en"].map((lang) => {
    const span = rpgrules.element("span", { textContent: (rpgrules.words[phrase] ?? phrase)[lang] });
    span.dataset.only = lang;
    return span;
  });

const { element, both } = rpgrules;
const button = (word, onclick) =>
  element("button", { type: "button", className: "rr-frame-button", onclick }, ...both(word));

/** Shows one notice in place of any earlier one, and returns its element. */
rpgrules.notice = (phrase, { reload = false } = {}) => {
  const dismiss = () => {
    banner.remove();
    document.getElementById("rr-content").focus({ preventScroll: true });
  };
  const action = reload ? button("reload", () => location.reload()) : button("dismiss", dismiss);
  const banner = element("div", { className: "rr-banner" }, element("p", {}, ...both(phrase)), action);
  banner.classList.toggle("rr-banner-final", reload);
  document.getElementById("rr-notices").replaceChildren(banner);
  return banner;
};
dispatchEvent(new Event("rpgrules:notices"));
