// Keeps the page's panels supplied with a kernel, and gives it back when the visitor leaves.
(() => {
  // Time is counted in ticks, since a page that was frozen has heard nothing through no fault of the line.
  const TICK_MS = 250;
  // The server speaks every second, however busy the kernel is.
  const WARN_TICKS = 8;
  const GIVE_UP_TICKS = 32;
  // Long enough for an ordinary departure, on which Voilà also drops the line, to be over.
  const LEAVING_TICKS = 12;
  const RETRY_TICKS = 7;
  const HEALTH_MS = 4000;
  const PAGE_MS = 60_000;

  const { base, ...first } = document.currentScript.dataset;
  const { panels, KernelSocket } = window.rpgrules;
  let seat = first;
  /** Null when there is none. Its silence is counted once it `isWatched`. */
  let line = { hangUp() {} };
  const firstLine = line;
  let [silence, pause] = [0, 0];
  let [isTrying, isServerDown, isJustLost] = [false, false, false];
  let banner = null;

  const releaseAddress = () => `${base}voila/api/shutdown/${seat.kernel}`;
  const token = () => new URLSearchParams({ _xsrf: seat.xsrf });
  const isWaiting = () => panels().some((panel) => panel.isWaiting);

  function lose(lost) {
    if (!lost || line !== lost) return;
    line = null;
    isJustLost = true;
    lost.hangUp();
    for (const panel of panels()) panel.detach();
  }

  function watch(watched, hangUp) {
    Object.assign(watched, { hangUp, isWatched: true });
    if (line !== watched) hangUp();
    return { heard: () => line === watched && (silence = 0), lost: () => lose(watched) };
  }

  function tick() {
    const waits = isWaiting();
    silence = waits && (!line || line.isWatched) ? silence + 1 : 0;
    if (line && silence - (line.silenceBefore ?? 0) > GIVE_UP_TICKS) lose(line);
    warn(isServerDown || silence > WARN_TICKS);
    if (--pause < 0 && !line && !isTrying && !document.hidden && (waits || isServerDown || isJustLost)) tryAgain();
  }

  function warn(isWanted) {
    if (isWanted === Boolean(banner)) return;
    banner?.remove();
    banner = isWanted ? window.rpgrules.notice("disconnected") : null;
  }

  async function tryAgain() {
    [isTrying, isJustLost] = [true, false];
    try {
      await ask(`${base}health`, HEALTH_MS);
      // A server that was up all along took the kernel from an idle page, which needs none until it is used.
      if (isServerDown || isWaiting()) await takeKernel();
      isServerDown = false;
    } catch {
      isServerDown = true;
      pause = RETRY_TICKS;
    }
    isTrying = false;
  }

  async function ask(address, patience, options) {
    const answer = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(patience), ...options });
    if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
    return answer.text();
  }

  // Asking for the page again runs its cells in a new kernel. The panels then tell that kernel where they were.
  async function takeKernel() {
    // The server may not know that the old line is dead, and its seat may be the last one.
    await ask(releaseAddress(), HEALTH_MS, { method: "POST", body: token() }).catch(() => {});
    const page = new DOMParser().parseFromString(await ask(location.pathname, PAGE_MS), "text/html");
    seat = { ...page.getElementById("rr-visit").dataset };
    const widgetOf = ({ root }) => {
      const slot = root.closest(".rr-slot").id.replace("cell-", "");
      return page.querySelector(`[data-slot="${slot}"]`).dataset.widget;
    };
    const widgets = new Map(panels().flatMap((panel) => (panel.inPage ? [[panel, widgetOf(panel)]] : [])));
    await new Promise((resolve, reject) => {
      const fresh = (line = { silenceBefore: silence });
      const socket = new KernelSocket(`${base}api/kernels/${seat.kernel}/channels`, {
        ...watch(fresh, () => {
          socket.socket.close();
          reject(new Error("The line was lost"));
        }),
        opened() {
          silence = fresh.silenceBefore = 0;
          widgets.forEach((widget, panel) => socket.attach(panel, widget));
          resolve();
        },
      });
    });
  }

  window.rpgrules.watchFirstLine = (hangUp) => watch(firstLine, hangUp);
  // Voilà's front end is many scripts, and without any one of them it never connects.
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && lose(firstLine), true);
  addEventListener("beforeunload", () => (pause = LEAVING_TICKS));
  // Voilà does this on `beforeunload`, which phones skip, and only once its own script has loaded.
  addEventListener("pagehide", () => {
    navigator.sendBeacon(releaseAddress(), token());
    lose(line);
  });
  addEventListener("pageshow", () => (pause = 0));
  setInterval(tick, TICK_MS);
})();
