// Gives the kernel back when the visitor leaves, and says so when the kernel has gone first.
(() => {
  const { xsrf, release, goneSv, goneEn } = document.currentScript.dataset;

  // Voilà does this on `beforeunload`, which phones skip, and only once its own script has loaded.
  addEventListener("pagehide", () => navigator.sendBeacon(release, new URLSearchParams({ _xsrf: xsrf })));

  // A page that Back brings out of the browser's cache has given its kernel away.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // The address holds the settings, so reaching for a dead control may as well revive it.
  const reloadOn = (type, selector) =>
    addEventListener(type, (event) => {
      if (!event.target.closest(selector)) return;
      event.stopImmediatePropagation();
      location.reload();
    }, { capture: true });

  addEventListener("rpgrules:gone", () => {
    window.rpgrules.notice({ sv: goneSv, en: goneEn }, { reload: true });
    for (const type of ["input", "change"]) reloadOn(type, ".rr-panel");
    reloadOn("click", ".rr-panel [data-action]");
  }, { once: true });
})();
