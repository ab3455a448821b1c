// A front-end extension for Voici, in the shape that its module loader expects of a bundle.
(() => {
  let shared;
  const sharedModule = async (name) => (await Object.values(shared[name])[0].get())();

  // The last plugin to provide a service wins.
  async function plugins() {
    const { IServiceWorkerManager } = await sharedModule("@jupyterlite/apputils");
    const { ILatexTypesetter } = await sharedModule("@jupyterlab/rendermime");
    const noWorker = { enabled: false, ready: Promise.resolve(), registerStdinHandler() {} };
    return [
      // Voici would wait for ever for a service worker, as it also does on any site without HTTPS.
      { id: "rpgrules:no-service-worker", provides: IServiceWorkerManager, activate: () => noWorker },
      { id: "rpgrules:no-mathjax", provides: ILatexTypesetter, activate: () => ({ typeset() {} }) },
    ];
  }

  (window._JUPYTERLAB ??= {}).rpgrules = {
    init(scope) {
      shared = scope;
      // The kernel is built for JupyterLite 0.8 and Voici for 0.7. It needs one token from this module,
      // and must get Voici's: its own copy asks for parts of JupyterLab that Voici leaves out.
      const versions = scope["@jupyterlite/apputils"];
      versions["0.8.999"] = Object.values(versions)[0];
    },
    get: () => plugins().then((list) => () => list),
  };
})();
