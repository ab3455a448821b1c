"""Carries stock widgets' messages between Python and the page, as a kernel would."""

from collections.abc import Callable, Sequence
from typing import Any

import comm
from comm.base_comm import BaseComm

Post = Callable[[dict[str, Any], Sequence[bytes]], None]


def open_comms_to(post: Post) -> None:
    class Comm(BaseComm):
        def publish_msg(
            self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **keys: Any
        ) -> None:
            post({"kind": msg_type, "id": self.comm_id, "data": data, "metadata": metadata}, buffers or ())

    comm.create_comm = Comm


def deliver(comm_id: str, data: object, buffers: Sequence[bytes]) -> None:
    if opened := comm.get_comm_manager().comms.get(comm_id):
        opened.handle_msg({"content": {"data": data}, "buffers": [memoryview(one) for one in buffers]})
