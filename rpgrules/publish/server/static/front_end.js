// Voilà's front end, which draws stock widgets. It is a megabyte, and our own panels manage without it.
window.rpgrules.startFrontEnd = ({ kernel, views }, config, line) => {
  const { element } = window.rpgrules;
  const json = (type, content) => element("script", { type }, JSON.stringify(content));
  for (const [slot, html] of Object.entries(views)) {
    document.getElementById(`cell-${slot}`).replaceChildren(document.createRange().createContextualFragment(html));
  }
  for (const place of document.querySelectorAll(".rr-widget")) {
    const view = { model_id: place.dataset.widget, version_major: 2, version_minor: 0 };
    const data = { "application/vnd.jupyter.widget-view+json": view };
    place.append(json("application/vnd.voila.cell-output+json", { data, metadata: {}, trusted: true }));
  }
  window.rpgrules.frontEndLine = line;
  // It is many scripts, and without any one of them it never connects.
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && line.lost(), true);
  // It starts on the page's `load`, which has been and gone.
  const listen = addEventListener.bind(window);
  window.addEventListener = (type, listener, options) =>
    type === "load" ? void setTimeout(listener) : listen(type, listener, options);
  document.body.append(
    Object.assign(json("application/json", { ...config, kernelId: kernel }), { id: "jupyter-config-data" }),
    element("script", { src: `${config.fullStaticUrl}/voila.js` }),
  );
};
