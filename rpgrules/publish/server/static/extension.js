// A front-end extension for Voilà, in the shape that its module loader expects of a bundle.
(() => {
  let shared;

  function watchKernel(app) {
    app.started.then(() => {
      const kernel = app.widgetManager?.kernel;
      const { watch, heard, lost, asked } = window.rpgrules.frontEndLine;
      // The server frees a kernel when its socket closes, so Voilà's own attempts to reconnect are pointless.
      watch(() => queueMicrotask(() => kernel?.dispose()));
      if (!kernel || kernel.isDisposed) return lost();
      kernel.anyMessage.connect((_, { direction }) => {
        asked(direction === "send");
        if (direction === "recv") heard();
      });
      kernel.disposed.connect(lost);
      kernel.connectionStatusChanged.connect((_, status) => status === "connected" || lost());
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
