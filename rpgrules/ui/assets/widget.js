// A handbook page has loaded the panel script itself. JupyterLab has not, and gets it from the kernel.
function loadFromKernel(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", async ({ scripts, style }) => {
      if (!scripts) return;
      document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
      for (const script of scripts) {
        await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      }
      resolve();
    });
    model.send({ wants: "assets" });
  });
}

function loadedByPage() {
  return new Promise((resolve) => addEventListener("rpgrules:panels", resolve, { once: true }));
}

export default {
  async render({ model, el }) {
    if (!window.rpgrules?.connect) {
      await (window.rpgrules ? loadedByPage() : (window.rpgrulesLoading ??= loadFromKernel(model)));
    }
    return window.rpgrules.connect(model, el);
  },
};
