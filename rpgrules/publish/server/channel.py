"""What a browser may do with its kernel: look it up, talk to its widgets, and give it back."""

import asyncio
import json
from typing import Any, NamedTuple

from jupyter_server.base.handlers import APIHandler
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from rpgrules.publish.server.pool import Kernel
from rpgrules.publish.server.running import report
from rpgrules.publish.server.visitors import VisitorHandler

PROTOCOL = "v1.kernel.websocket.jupyter.org"
# An upload of 16 MiB, with room for its envelope.
MAX_MESSAGE_BYTES = 17 * 2**20
MAX_JSON_BYTES = 2**20
MAX_PARTS = 64
MAX_UNANSWERED = 100
POLICY_VIOLATION = 1008
HEARTBEAT_MS = 1000

# All else that a kernel says, its status apart, is output: printed text, source code and tracebacks.
_ANSWERS = {"comm_open", "comm_msg", "comm_close", "kernel_info_reply", "comm_info_reply"}


class _Request(NamedTuple):
    id: object
    size: int


def _allowed_request(frame: bytes) -> _Request | None:
    if not _has_sound_offsets(frame):
        return None
    try:
        channel, parts = deserialize_msg_from_ws_v1(frame)
        if channel != "shell" or sum(map(len, parts[:4])) > MAX_JSON_BYTES:
            return None
        header, _, _, content = map(json.loads, parts[:4])
    except (ValueError, IndexError, RecursionError):
        return None
    return _Request(header.get("msg_id"), len(frame)) if _is_allowed(header, content) else None


def _is_allowed(header: object, content: object) -> bool:
    """Voilà lets any comm message through, also those that create widgets. `in_kernel` guards the traits."""
    match header, content:
        case {"msg_type": "kernel_info_request" | "comm_info_request" | "comm_close"}, _:
            return True
        case {"msg_type": "comm_open"}, {"target_name": "jupyter.widget.control"}:
            return True
        case {"msg_type": "comm_msg"}, {"data": {"method": str(method)}}:
            return method in ("custom", "update", "request_state", "request_states")
    return False


def _has_sound_offsets(frame: bytes) -> bool:
    """Jupyter's parser trusts a frame's table of parts, which could be endless or overlap."""
    count = int.from_bytes(frame[:8], "little")
    if count > MAX_PARTS:
        return False
    offsets = [int.from_bytes(frame[8 * part : 8 * part + 8], "little") for part in range(1, count + 1)]
    return offsets == sorted(offsets)


class ChannelHandler(VisitorHandler, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A kernel has one websocket in its life, and is freed when that closes."""

    kernel: Kernel
    status: bytes | None = None

    def set_default_headers(self) -> None:
        """A websocket has no use for a page's headers."""

    async def get(self, kernel_id: str) -> None:
        kernel = self.own_kernel(kernel_id)
        if kernel.hang_up or not self.check_origin():
            raise HTTPError(403)
        if "Upgrade" not in self.request.headers:
            self.advise("Pages cannot go live: the proxy does not pass on the websocket's Upgrade header")
        self.kernel = kernel
        self.unanswered: list[_Request] = []
        kernel.hang_up = self.close
        kernel.touch()
        heartbeat = PeriodicCallback(self._repeat_status, HEARTBEAT_MS)
        heartbeat.start()
        try:
            await VoilaKernelWebsocketHandler.get(self, kernel_id=kernel_id)
        finally:
            heartbeat.stop()
            self.pool.release(kernel)

    async def open(self, kernel_id: str) -> None:
        # An answer is several small messages, and Nagle's algorithm would hold the last for 40 ms.
        self.set_nodelay(True)
        await super().open(kernel_id)
        # From here on only the browser talks to the kernel, and the server's unread copies would pile up.
        if (client := await self.kernel.started) and client.channels_running:
            client.stop_channels()

    def on_message(self, frame: str | bytes) -> None:
        if self.selected_subprotocol != PROTOCOL or not isinstance(frame, bytes):
            self._expel("Unknown protocol")
        elif (
            len(self.unanswered) >= MAX_UNANSWERED
            or sum(request.size for request in self.unanswered) > MAX_MESSAGE_BYTES
        ):
            self._expel("Too many unanswered messages")
        elif request := _allowed_request(frame):
            self.unanswered.append(request)
            self.kernel.touch()
            self.kernel.is_working = True
            super().on_message(frame)

    def write_message(self, message: Any, binary: bool = False) -> None:
        if not isinstance(message, bytes):
            return
        _, parts = deserialize_msg_from_ws_v1(message)
        kind = json.loads(parts[0])["msg_type"]
        if kind == "status":
            # Jupyter probes a kernel on connecting, and may be answered after the visitor's work has begun.
            parent = json.loads(parts[1]).get("msg_id")
            request = next((request for request in self.unanswered if request.id == parent), None)
            if request or not self.unanswered:
                self.status = message
            self._send(message, ends=request if json.loads(parts[3])["execution_state"] == "idle" else None)
        elif kind in _ANSWERS:
            self._send(message)
        elif kind in ("error", "stream") and self.kernel.notebook:
            report(f"{self.kernel.notebook.file}, a widget's callback", json.loads(parts[3]))

    def on_close(self) -> None:
        super().on_close()
        self.pool.release(self.kernel)

    def _repeat_status(self) -> None:
        """Lets a page tell long work from a dead line. Its script cannot see the websocket's own pings."""
        if self.status:
            self._send(self.status)

    def _send(self, message: bytes, ends: _Request | None = None) -> None:
        if self.ws_connection and not self.ws_connection.is_closing():
            # Voilà's own override returns no future.
            sent = self.ws_connection.write_message(message, binary=True)
            sent.add_done_callback(lambda sent: self._on_sent(sent, ends))

    def _on_sent(self, sent: "asyncio.Future[None]", ends: _Request | None) -> None:
        # Counting an answer only once it has left also bounds a client that asks and never reads.
        if not sent.cancelled() and not sent.exception() and ends and ends in self.unanswered:
            self.unanswered.remove(ends)
            self.kernel.is_working = bool(self.unanswered)
            self.kernel.touch()

    def _expel(self, reason: str) -> None:
        self.close(POLICY_VIOLATION, reason)
        self.pool.release(self.kernel)


class KernelModelHandler(VisitorHandler, APIHandler):
    def get(self, kernel_id: str) -> None:
        self.finish(json.dumps(self.kernel_manager.kernel_model(self.own_kernel(kernel_id).id)))


class ReleaseHandler(VisitorHandler, APIHandler):
    def post(self, kernel_id: str) -> None:
        self.release(kernel_id)
        self.set_status(204)
        self.finish()
