// Widget messages over Jupyter's websocket protocol. It is all that our panels need of a front end.
window.rpgrules.KernelSocket = class {
  session = Math.random().toString(36).slice(2);
  count = 0;
  receivers = [];

  constructor(address, { opened, heard, lost }) {
    const url = new URL(`${address}?session_id=${this.session}`, location.href.replace(/^http/, "ws"));
    this.socket = Object.assign(new WebSocket(url, "v1.kernel.websocket.jupyter.org"), {
      binaryType: "arraybuffer",
      onopen: opened,
      onclose: lost,
      onmessage: ({ data }) => {
        heard();
        this.receive(data);
      },
    });
  }

  attach(panel, widget) {
    const send = (content, buffers) => this.send({ comm_id: widget, data: { method: "custom", content } }, buffers);
    this.receivers.push({ widget, receive: panel.attach({ widget, send }) });
  }

  // A frame is a count, that many offsets, and between those the channel, three headers, the content and any buffers.
  send(content, buffers) {
    const { session } = this;
    const header = { msg_id: `${session}-${++this.count}`, msg_type: "comm_msg", session, version: "5.3" };
    const texts = ["shell", ...[header, {}, {}, content].map((part) => JSON.stringify(part))];
    const parts = [...texts.map((text) => new TextEncoder().encode(text)), ...buffers.map((each) => new Uint8Array(each))];
    const offsets = [8 * (parts.length + 2)];
    for (const part of parts) offsets.push(offsets.at(-1) + part.byteLength);
    // A Blob would be simpler, but the browser reads one back through another process before sending it.
    const frame = new Uint8Array(offsets.at(-1));
    frame.set(new Uint8Array(BigUint64Array.from([offsets.length, ...offsets], BigInt).buffer));
    parts.forEach((part, place) => frame.set(part, offsets[place]));
    this.socket.send(frame);
  }

  receive(frame) {
    const [start, end] = [...new BigUint64Array(frame, 5 * 8, 2)].map(Number);
    const { comm_id, data } = JSON.parse(new TextDecoder().decode(frame.slice(start, end)));
    for (const { widget, receive } of this.receivers) {
      if (widget === comm_id && data.method === "custom") receive(data.content);
    }
  }
};
