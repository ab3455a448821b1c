// Starts Voici behind a page that can already be read, and shows how far Python has come.
(() => {
  const { config, kernel, words } = JSON.parse(document.getElementById("rr-export").textContent);
  const { element, both } = rpgrules;
  const absolute = (path) => new URL(path, location.href).href;

  if (location.protocol === "file:") return rpgrules.notice(words.needs_server);

  const bar = element("progress", { max: kernel.bytes, value: 0 });
  const step = element("span", {}, ...both(words.fetching));
  const progress = element("label", { className: "rr-progress" }, step, bar);
  document.getElementById("rr-notices").append(progress);
  const fail = () => rpgrules.notice(words.failed, { reload: true });

  const channel = new BroadcastChannel(`rpgrules:${Math.random()}`);
  channel.onmessage = ({ data }) => {
    if (data.failed) return fail();
    bar.value += data.bytes;
    if (bar.value < bar.max) return;
    bar.removeAttribute("value");
    step.replaceChildren(...both(words.starting));
  };
  // Until Python runs, a script that does not arrive is one of Voici's many, and nothing will start.
  const failOnScript = ({ target }) => target instanceof HTMLScriptElement && fail();
  addEventListener("error", failOnScript, true);

  // Voici calls these two, which its own page template defines.
  window.update_loading_text = (cell) => (rpgrules.cellsStarted = cell > 0);
  window.display_cells = () => {
    channel.close();
    removeEventListener("error", failOnScript, true);
    progress.remove();
    // A cell that went well ends in its widget, and one that failed in a traceback.
    if (document.querySelector("[cell-index] .jp-OutputArea-child:last-child > .jp-RenderedText")) fail();
  };

  // JupyterLite's service worker would control the whole site, and only mounts files, which we have none of.
  Object.defineProperty(navigator, "serviceWorker", { value: undefined });

  config.litePluginSettings = {
    [kernel.plugin]: {
      pyodideUrl: absolute(kernel.loader),
      disablePyPIFallback: true,
      loadPyodideOptions: {
        // The kernel takes these to be there, and does not go looking for them.
        packages: ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"],
        site: { channel: channel.name, pyodide: absolute(kernel.pyodide), archives: kernel.archives.map(absolute) },
      },
    },
  };
  config.baseUrl = absolute(config.baseUrl);
  document.body.append(
    element("script", { id: "jupyter-config-data", type: "application/json" }, JSON.stringify(config)),
    element("script", { src: `${config.fullStaticUrl}/voici.js` }),
  );
})();
