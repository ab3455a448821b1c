// Gets the page a kernel when someone uses it, another when that one is lost, and gives it back when they leave.
(() => {
  // Time is counted in ticks, since a page that was frozen has heard nothing through no fault of the line.
  const TICK_MS = 250;
  // The server speaks every second, however busy the kernel is.
  const WARN_TICKS = 8;
  const GIVE_UP_TICKS = 32;
  // Long enough for an ordinary departure, on which Voilà also drops the line, to be over.
  const LEAVING_TICKS = 12;
  const RETRY_TICKS = 7;
  const REACH_MS = 500;
  const ANSWER_MS = 8000;
  const SEATING_MS = 180_000;
  const CONTROLS = ".rr-slot :is(input, select, textarea, button, label, summary)";
  const RESTARTED_KEY = "rpgrules:restarted";

  const { base, page, version, isAuthors, voila, words } = JSON.parse(document.currentScript.dataset.visit);
  const { panels, notice, KernelSocket, startFrontEnd } = window.rpgrules;
  const stockWidgets = () => [...document.querySelectorAll(".rr-widget:not([hidden])")];
  /** Stock widgets keep their state in the kernel. They need one to be seen at all, and cannot change to another. */
  const hasStock = stockWidgets().length > 0;
  let kernel = "";
  /** Null when there is none. Its silence is counted once it `isWatched`. */
  let line = null;
  let [silence, pause, reachedAt] = [0, 0, -Infinity];
  let [isTrying, isSeating, isJustLost, isReachedFor, wantsRestart] = [false, false, false, false, false];
  /** "disconnected", "busy", "failed" or "changed", if the last try went badly. */
  let trouble = null;
  let [banner, bannerWord] = [null, null];

  const token = () => [...document.cookie.matchAll(/(?:^|; )_xsrf=([^;]*)/g)].at(-1)?.[1];
  const isWaiting = () => (hasStock && !kernel) || wantsRestart || panels().some((panel) => panel.isWaiting);
  const isFinal = () => trouble === "failed" || trouble === "changed";
  const isSpent = () => hasStock && kernel && !line;

  function lose(lost) {
    if (!lost || line !== lost) return;
    line = null;
    isJustLost = true;
    lost.hangUp?.();
    for (const panel of panels()) panel.detach();
    for (const widget of stockWidgets()) widget.classList.add("rr-resting");
  }

  function newLine() {
    const fresh = (line = { silenceBefore: silence });
    return {
      watch(hangUp) {
        Object.assign(fresh, { hangUp, isWatched: true });
        if (line !== fresh) hangUp();
      },
      heard: () => line === fresh && (silence = fresh.silenceBefore = 0),
      lost: () => lose(fresh),
      asked: (isUnanswered) => (fresh.isAsked = isUnanswered),
    };
  }

  function tick() {
    const isOwed = line ? line.isWatched && (line.isAsked || isWaiting()) : isWaiting() && trouble !== "busy";
    silence = isOwed && !isSeating ? silence + 1 : 0;
    if (line && silence - line.silenceBefore > GIVE_UP_TICKS) lose(line);
    pause--;
    say(trouble ?? (silence > WARN_TICKS ? "disconnected" : isSpent() ? "resting" : null));
    consider();
  }

  function say(word) {
    if (word === bannerWord) return;
    banner?.remove();
    const phrase = words[hasStock && word === "disconnected" ? "may_start_over" : word] ?? word;
    [bannerWord, banner] = [word, word && notice(phrase, { reload: isFinal() })];
  }

  async function consider() {
    if (pause > 0 || line || isTrying || document.hidden || isFinal()) return;
    if (!(isWaiting() || isReachedFor || isJustLost || trouble)) return;
    const wantsSeat = !isSpent() && (isWaiting() || isReachedFor);
    [isTrying, isJustLost, isReachedFor] = [true, false, false];
    try {
      // A server that was up all along took the kernel from an idle page, which needs none until it is used.
      trouble = wantsSeat ? await takeSeat() : await checkServer();
    } catch {
      trouble = "disconnected";
    }
    [isTrying, isSeating] = [false, false];
    if (trouble) pause = RETRY_TICKS;
    else if (!line && isWaiting()) consider();
  }

  /** Gives up if no answer has begun in time. `then` says how long the rest may take. */
  async function ask(address, options, then = ANSWER_MS) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), ANSWER_MS);
    const answer = await fetch(address, { cache: "no-store", signal: patience.signal, ...options });
    clearTimeout(timer);
    setTimeout(() => patience.abort(), then);
    // Neither is a lost line: a changed notebook is 409, and a proxy that limits each address says 429.
    if (!answer.ok && ![409, 429].includes(answer.status)) throw new Error(`${address}: ${answer.status}`);
    return answer;
  }

  async function checkServer() {
    await ask(`${base}health`);
    if (isSpent() && isWaiting()) {
      pause = Infinity;
      history.replaceState({ ...history.state, [RESTARTED_KEY]: true }, "");
      location.reload();
    }
    return null;
  }

  async function takeSeat() {
    // A browser may have dropped its cookies and kept the tab.
    if (!token()) await ask(location.pathname, { method: "HEAD" });
    const isNeeded = isWaiting();
    const link = new URLSearchParams(location.search);
    link.set("lang", document.documentElement.lang);
    const body = new URLSearchParams({ _xsrf: token(), version, previous: kernel, if_spare: isNeeded ? "" : "yes" });
    const address = `${base}api/seats/${encodeURIComponent(page)}?${isAuthors ? link : ""}`;
    const answer = await ask(address, { method: "POST", body }, SEATING_MS);
    if (answer.status === 409) return "changed";
    if (answer.status !== 200) return isNeeded ? "busy" : null;
    [isSeating, trouble] = [true, null];
    const seat = await answer.json();
    isSeating = false;
    if (!seat.kernel) return "failed";
    if (kernel && isAuthors) notice(words.restarted);
    kernel = seat.kernel;
    return hasStock ? (startFrontEnd(seat, voila, newLine()) ?? null) : connectPanels(seat);
  }

  // The cells have run anew. The panels then tell that kernel where they were.
  async function connectPanels(seat) {
    const widgetOf = ({ root }) => {
      const slot = root.closest(".rr-slot");
      return seat.widgets[slot.id.replace("cell-", "")]?.[[...slot.querySelectorAll(".rr-panel")].indexOf(root)];
    };
    if (!panels().every(widgetOf)) return "failed";
    return new Promise((resolve, reject) => {
      const { watch, heard, lost } = newLine();
      const socket = new KernelSocket(`${base}api/kernels/${kernel}/channels`, {
        heard,
        lost,
        opened() {
          heard();
          for (const panel of panels()) socket.attach(panel, widgetOf(panel));
          resolve(null);
        },
      });
      watch(() => {
        socket.socket.close();
        reject(new Error("The line was lost"));
      });
    });
  }

  // A hand comes some tenths of a second before its press, which is time enough to take a seat.
  for (const type of ["pointerover", "pointerdown", "focusin"]) {
    addEventListener(type, ({ target, timeStamp }) => {
      if (line || isTrying || hasStock || !target.closest?.(CONTROLS) || timeStamp < reachedAt + REACH_MS) return;
      [isReachedFor, reachedAt] = [true, timeStamp];
      consider();
    }, true);
  }
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => (wantsRestart ||= Boolean(target.closest?.(".rr-resting"))), true);
  }
  addEventListener("rpgrules:waiting", consider);
  addEventListener("beforeunload", () => (pause = Math.max(pause, LEAVING_TICKS)));
  // Voilà does this on `beforeunload`, which phones skip, and only once its own script has loaded.
  addEventListener("pagehide", () => {
    if (kernel) navigator.sendBeacon(`${base}voila/api/shutdown/${kernel}`, new URLSearchParams({ _xsrf: token() }));
    lose(line);
  });
  addEventListener("pageshow", () => (pause = 0));
  if (history.state?.[RESTARTED_KEY]) {
    history.replaceState({ ...history.state, [RESTARTED_KEY]: false }, "");
    notice(words.restarted);
  }
  // The kernel's own run will replace these.
  if (hasStock) for (const view of document.querySelectorAll(".rr-panel")) view.inert = true;
  setInterval(tick, TICK_MS);
  // Slots that were filled just now have yet to become panels.
  setTimeout(consider);
})();
