"""A visitor without a browser: it speaks HTTP and the kernel protocol as Voilà's front end does."""

import json
import re
import uuid
from html import unescape
from urllib.parse import urlencode

import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from tests.support.server import direct_session

PROTOCOL = "v1.kernel.websocket.jupyter.org"


class Visitor:
    def __init__(self, site):
        self.site = site
        self.http = direct_session()
        self.socket = None
        self.heard = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.socket:
            self.socket.shutdown()
        self.http.close()

    def read(self, page, **parameters):
        self.page, self.query = page, f"?{urlencode(parameters)}"
        self.response = self.http.get(self.site.url(page, **parameters), timeout=120)
        return self

    def sit(self, **fields):
        """Asks for a seat at the page that was read. `kernel_id` is None if there is none."""
        answer = self.http.post(
            f"{self.site.root}api/seats/{self.page}{self.query}",
            data={"_xsrf": self.http.cookies["_xsrf"], **fields},
            timeout=120,
        )
        answer.raise_for_status()
        self.seat = answer.json() if answer.content else {}
        self.kernel_id = self.seat.get("kernel")
        self.widgets = [model for models in self.seat.get("widgets", {}).values() for model in models]
        return self

    def open(self, page, **parameters):
        return self.read(page, **parameters).sit()

    def connect(self, kernel_id=None, subprotocols=(PROTOCOL,), **options):
        address = f"{self.site.root}api/kernels/{kernel_id or self.kernel_id}/channels"
        self.socket = websocket.create_connection(
            f"ws{address.removeprefix('http')}?session_id={uuid.uuid4()}",
            subprotocols=list(subprotocols),
            cookie="; ".join(f"{name}={value}" for name, value in self.http.cookies.items()),
            http_no_proxy=["*"],
            timeout=120,
            **options,
        )
        return self

    def leave(self, kernel_id=None):
        address = f"{self.site.root}voila/api/shutdown/{kernel_id or self.kernel_id}"
        return self.http.post(address, data={"_xsrf": self.http.cookies["_xsrf"]}, timeout=60)

    def send(self, kind, content, *, channel="shell", metadata=None, buffers=()):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1([*parts, *buffers], channel))
        return header["msg_id"]

    def ask(self, kind, content, **options):
        """Send a message, and return the contents of what the kernel broadcasts in answer."""
        asked = self.send(kind, content, **options)
        answers = []
        while True:
            message = self.receive()
            if message["parent"].get("msg_id") == asked:
                if message["content"].get("execution_state") == "idle":
                    return answers
                if message["kind"] != "status":
                    answers.append(message["content"])

    def receive(self):
        frame = self.socket.recv()
        if not frame:
            raise ConnectionResetError("the server closed the websocket")
        _, parts = deserialize_msg_from_ws_v1(frame)
        header, parent, _, content = map(json.loads, parts[:4])
        self.heard.append({"kind": header["msg_type"], "parent": parent, "content": content})
        return self.heard[-1]

    def widget_states(self):
        comm = {"comm_id": uuid.uuid4().hex}
        opening = comm | {"target_name": "jupyter.widget.control", "data": {}}
        self.ask("comm_open", opening, metadata={"version": "1.0.0"})
        [answer] = self.ask("comm_msg", comm | {"data": {"method": "request_states"}})
        return {model: widget["state"] for model, widget in answer["data"]["states"].items()}

    def custom(self, content):
        """A custom message for the page's first panel."""
        return {"comm_id": self.widgets[0], "data": {"method": "custom", "content": content}}

    def act(self, action, buffers=(), **fields):
        """Send the first panel an event, and return its final answer."""
        answers = self.ask(
            "comm_msg", self.custom({"events": [{"action": action, **fields}]}), buffers=buffers
        )
        replies = [answer["data"]["content"] for answer in answers if "content" in answer.get("data", {})]
        assert replies, f"no answer to {action}"
        return replies[-1]

    def hello(self):
        """Greets the first panel, with all the parts that the page shows of it."""
        views = [
            json.loads(unescape(found)) for found in re.findall(r'data-identity="(.+?)"', self.response.text)
        ]
        layouts = [view["layout"] for view in views if view["id"] == views[0]["id"]]
        return self.act("hello", query=self.query, lang="sv", stored={}, layouts=layouts)
