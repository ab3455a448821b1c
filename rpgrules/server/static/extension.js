// A front-end extension for Voilà, in the shape that its module loader expects of a bundle.
(() => {
  // Long enough for an ordinary departure, on which Voilà also drops the connection, to be over.
  const LEAVING_MS = 3000;
  let shared;

  const announceGone = () => dispatchEvent(new Event("rpgrules:gone"));

  function watchKernel(app) {
    app.started.then(() => {
      const kernel = app.widgetManager?.kernel;
      if (!kernel) return announceGone();
      kernel.disposed.connect(() => setTimeout(announceGone, LEAVING_MS));
      // The server frees a kernel when its socket closes, so trying again is pointless.
      kernel.connectionStatusChanged.connect((_, status) => {
        if (status === "connected" || kernel.isDisposed) return;
        announceGone();
        queueMicrotask(() => kernel.dispose());
      });
    });
  }

  async function plugins() {
    const [rendermime] = Object.values(shared["@jupyterlab/rendermime"]);
    const { ILatexTypesetter } = (await rendermime.get())();
    return [
      { id: "rpgrules:watch-kernel", autoStart: true, activate: watchKernel },
      // The last typesetter to register wins. Voilà's would fetch MathJax for a book with no LaTeX.
      { id: "rpgrules:no-latex", provides: ILatexTypesetter, activate: () => ({ typeset() {} }) },
    ];
  }

  window._JUPYTERLAB.rpgrules = {
    init: (scope) => (shared = scope),
    get: () => plugins().then((list) => () => list),
  };
})();
