// Asks the browser to keep the site and what the visitor stores. Over plain http it offers neither.
let hasAsked = false;

/** After Python has been fetched, so that nothing is downloaded twice. */
export async function keepSite(withExtras) {
  if (!navigator.serviceWorker) return;
  try {
    await navigator.serviceWorker.register("service-worker.js");
    if (withExtras) (await navigator.serviceWorker.ready).active.postMessage("keep the extras");
  } catch (error) {
    // A private window may refuse, and the site works as long as there is a network.
    console.warn(error);
  }
}

/** Only once there is something to lose, since Firefox asks the visitor. */
export function keepStores() {
  addEventListener("rpgrules:drawn", () => {
    if (hasAsked || !rpgrules.panels().some(({ stores }) => Object.values(stores.seen).some(Boolean))) return;
    hasAsked = true;
    navigator.storage?.persist?.();
  });
}
