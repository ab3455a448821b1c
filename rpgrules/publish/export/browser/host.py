"""Answers the page that is open. One Python serves all the pages of a visit, one after another."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

from rpgrules.core.shown import set_language
from rpgrules.display.specs import SPECS
from rpgrules.publish.cells import Cells, Output
from rpgrules.ui.part import Part
from rpgrules.ui.published import publish

SPECS_FILE, HOMEBREW_FILE = "rpgrules/specs.json", "rpgrules/homebrew.toml"
"""Where an export puts the charts' specs and the publisher's file, from the working folder."""
Message = dict[str, Any]


class Host:
    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        self._post_text = post
        self._cells = Cells()
        self._parts: dict[str, Part] = {}
        SPECS.update(json.loads(Path(SPECS_FILE).read_bytes()))
        if Path(HOMEBREW_FILE).exists():
            publish(Path(HOMEBREW_FILE))

    def answer(self, text: str, contents: Sequence[Any]) -> None:
        request, buffers = json.loads(text), [content.to_bytes() for content in contents]
        set_language(request["lang"])
        if "code" in request:
            self._open(request)
        elif part := self._parts.get(request["id"]):
            part.conversation.answer(
                request["data"], buffers, lambda data: self._post({"id": request["id"], "data": data})
            )
        else:
            from rpgrules.publish.export.browser.comms import deliver

            deliver(request["id"], request["data"], buffers)
        while self._cells.failures:
            print(self._cells.failures.pop(0), file=sys.stderr)

    def _open(self, page: Message) -> None:
        self._cells.close()
        self._parts.clear()
        self._cells = self._shell_cells() if page["shell"] else Cells()
        shown = self._cells.run(dict(page["code"]), page["query"], page["lang"])
        failed = [slot for slot, outputs in shown.items() if {"output_type": "error"} in outputs]
        widgets = {slot: list(self._widgets(outputs)) for slot, outputs in shown.items()}
        self._post({"widgets": widgets, "failed_slots": failed})

    def _shell_cells(self) -> Cells:
        # The page has only now fetched the packages.
        invalidate_caches()
        from rpgrules.publish.export.browser.comms import open_comms_to
        from rpgrules.publish.export.browser.shell import ShellCells

        open_comms_to(self._post)
        return ShellCells()

    def _widgets(self, outputs: Sequence[Output]) -> Iterator[Message]:
        for output in outputs:
            if isinstance(part := output.get("value"), Part):
                self._parts[key := str(len(self._parts))] = part
                yield {"id": key, "identity": part.identity}
            yield from (
                {"id": view["model_id"]}
                for kind, view in output.get("data", {}).items()
                if "widget-view" in kind
            )

    def _post(self, message: Message, buffers: Sequence[bytes] = ()) -> None:
        self._post_text(json.dumps(message, default=_plain), [*map(bytes, buffers)])


def _plain(value: Any) -> object:
    """Widgets hold numpy's numbers and dates too."""
    return value.tolist() if hasattr(value, "tolist") else str(value)
