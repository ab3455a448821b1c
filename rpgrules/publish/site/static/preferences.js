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
  const wishes = [new URLSearchParams(location.search).get("lang"), rpgrules.recall("lang"), root.lang];
  root.lang = wishes.find((lang) => lang === "sv" || lang === "en");
  root.dataset.theme = rpgrules.recall("theme") ?? "";
}
