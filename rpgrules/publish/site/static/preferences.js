// Runs before the first paint, so that a remembered language or theme never flashes.
window.rpgrules = {
  // A browser may refuse storage. The choice then lasts as long as the page.
  recall(key) {
    try {
      return localStorage.getItem(`rpgrules:${key}`);
    } catch {
      return null;
    }
  },
  remember(key, value) {
    try {
      localStorage.setItem(`rpgrules:${key}`, value);
    } catch {}
  },
};
{
  const root = document.documentElement;
  const { recall, remember } = rpgrules;

  // An entry in the history notes the last choice that it has seen. A later choice wins over its address.
  const show = (lang) => {
    if (root.lang !== lang) root.lang = lang;
    const address = new URL(location.href);
    // A copied address opens in the language that its sender saw.
    if (lang !== "sv" || address.searchParams.has("lang")) address.searchParams.set("lang", lang);
    history.replaceState({ ...history.state, chosenAt: recall("lang-chosen-at") }, "", address);
  };

  rpgrules.settleLanguage = () => {
    const seen = history.state?.chosenAt;
    const isOutdated = seen !== undefined && seen !== recall("lang-chosen-at");
    const linked = isOutdated ? null : new URLSearchParams(location.search).get("lang");
    const browsers = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
    show([linked, recall("lang"), ...browsers, "en"].find((lang) => lang === "sv" || lang === "en"));
  };

  rpgrules.chooseLanguage = (lang) => {
    remember("lang", lang);
    remember("lang-chosen-at", Date.now());
    show(lang);
  };

  rpgrules.settleLanguage();
  root.dataset.theme = recall("theme") ?? "";
}
