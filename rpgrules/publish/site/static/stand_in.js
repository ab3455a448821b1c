// A first view knows nothing of this browser's stores. If it stands in for one, it is hidden before it is painted,
// which on a static site is long before the panels' script has loaded.
{
  const parsing = new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll('.rr-panel[data-state="starting"][data-identity]')) {
      try {
        if (JSON.parse(dataset.identity).shown.some((key) => localStorage.getItem(key))) dataset.loading = "";
      } catch {}
    }
  });
  parsing.observe(document, { childList: true, subtree: true });
  addEventListener("rpgrules:panels", () => parsing.disconnect());
}
