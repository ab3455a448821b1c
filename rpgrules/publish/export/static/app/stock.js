// Draws stock ipywidgets with Jupyter's own HTML manager, and stands where its kernel would.
export class Stock {
  comms = new Map();

  /** The script is run for each page, since it adds its styles to the document. */
  static async load(folder, line) {
    const uri = `${folder}extras/widgets.js`;
    const response = await fetch(uri);
    if (!response.ok) throw new Error(`${uri}: ${response.status}`);
    const modules = { module: { uri } };
    // It is a row of AMD modules in the order that they need each other. The last has no name.
    const define = (...parts) => {
      const [make, needs, name = "anywidget"] = parts.reverse();
      modules[name] = make(...needs.map((need) => modules[need]));
    };
    new Function("define", await response.text())(define);
    const { HTMLManager } = modules["@jupyter-widgets/html-manager"];
    return new Stock(new HTMLManager({ loader: async (name) => modules[name] }), line);
  }

  constructor(manager, line) {
    Object.assign(this, { manager, line });
  }

  hear({ kind, id, data, metadata, buffers, answering }) {
    const message = {
      content: { comm_id: id, data },
      metadata,
      buffers: buffers.map(({ buffer, byteOffset, byteLength }) => new DataView(buffer, byteOffset, byteLength)),
      parent_header: { msg_id: String(answering) },
    };
    if (kind === "comm_open") this.manager.handle_comm_open(this.open(id), message);
    else this.comms.get(id)?.(kind, message);
  }

  open(id) {
    // A model is made asynchronously, and Python may have changed it before then.
    let modelListens;
    const listening = new Promise((resolve) => (modelListens = resolve));
    const listeners = {};
    this.comms.set(id, (kind, message) => listening.then(() => listeners[kind](message)));
    return {
      comm_id: id,
      on_close: (listener) => (listeners.comm_close = listener),
      on_msg: (listener) => modelListens((listeners.comm_msg = listener)),
      close() {},
      // A dragged slider holds its next value back until it hears that Python is idle.
      send: (data, callbacks, _, buffers) => {
        const then = () => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } });
        return String(this.line.send({ id, data }, { buffers, then }));
      },
    };
  }

  async show(id, place) {
    await this.manager.display_view(this.manager.create_view(await this.manager.get_model(id)), place);
  }
}
