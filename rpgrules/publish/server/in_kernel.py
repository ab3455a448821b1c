"""What the server has a kernel do around a notebook's own code."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import comm
import ipywidgets
from ipykernel.comm.comm import BaseComm
from ipykernel.kernelbase import Kernel
from ipywidgets.widgets.widget import _instances as widgets_by_id

from rpgrules import set_language
from rpgrules.core.language import Language
from rpgrules.publish.cells import Cells
from rpgrules.publish.hosting import widget_ids
from rpgrules.publish.server.heap import reusing_memory

_CHOICES = {"value", "index", "selected_index"}
"""The traits that hold a stock control's value or selection."""
_CONTROLS_THAT_CANNOT_BE_DISABLED = (
    *(ipywidgets.Tab, ipywidgets.Accordion),
    *(ipywidgets.TagsInput, ipywidgets.ColorsInput, ipywidgets.FloatsInput),
)
_PUBLISH = BaseComm.publish_msg
_in_slots: list[str] = []


def open_page(folder: str, lang: Language, query: str, is_authors: bool) -> None:
    """As in JupyterLab, a notebook finds the files and modules beside it."""
    os.chdir(folder)
    if folder not in sys.path:
        sys.path.append(folder)
    os.environ["QUERY_STRING"] = query
    set_language(lang)
    # No browser is listening yet. One that needs the widgets will ask for them all at once.
    BaseComm.publish_msg = lambda *message, **more: None  # type: ignore[method-assign]
    if not is_authors:
        # Our pages load no widget front end, and working out a widget's state makes another for its layout.
        ipywidgets.Widget.get_state = lambda *widget, **options: {}


def serve_readers() -> None:
    """No browser will talk to this kernel, so its widgets need not be kept."""
    comm.create_comm = comm.DummyComm
    widgets_by_id.clear()


def make_widgets(code: Mapping[int, str], lang: Language) -> None:
    """Prints the widgets of each of our cells. Showing them through IPython would cost a seat much more."""
    cells = Cells(as_widgets=True)
    shown = cells.run(code, "", lang)
    if cells.failures:
        raise RuntimeError("; ".join(cells.failures))
    ids = {
        slot: [one["value"].model_id for one in outputs if isinstance(one.get("value"), ipywidgets.Widget)]
        for slot, outputs in shown.items()
    }
    print(json.dumps(ids))


def show(models: Iterable[str]) -> None:
    """Names the widgets that the page's cells have shown, and lets widgets speak."""
    _in_slots.extend(models)
    BaseComm.publish_msg = _PUBLISH  # type: ignore[method-assign]
    # A comm learns of its kernel when it first speaks, and ipywidgets sends nothing on one that has not.
    BaseComm.kernel = Kernel.instance()


def guard_widgets() -> None:
    """A browser can ask any widget to set any trait. It gets to use only what the page offers."""
    obey = ipywidgets.Widget._handle_msg

    def receive(widget: Any, message: Any) -> None:
        data = message["content"]["data"]
        if data["method"] == "update":
            settable = _CHOICES if _is_control(widget) else set()
            data["state"] = {name: value for name, value in data["state"].items() if name in settable}
            if any(path[0] not in settable for path in data.get("buffer_paths", ())):
                return
        is_shown = widget in _shown(map(widgets_by_id.get, _in_slots))
        if (is_shown and not getattr(widget, "disabled", False)) or data["method"] == "request_state":
            with reusing_memory():
                obey(widget, message)

    ipywidgets.Widget._handle_msg = receive


def _is_control(widget: Any) -> bool:
    """Labels, HTML, images and progress bars have a value too, but cannot be disabled: they only show it."""
    is_stock = widget._model_module == "@jupyter-widgets/controls"
    takes_input = widget.has_trait("disabled") and not isinstance(widget, ipywidgets.Valid)
    return is_stock and (takes_input or isinstance(widget, _CONTROLS_THAT_CANNOT_BE_DISABLED))


def _shown(widgets: Iterable[Any]) -> Iterator[Any]:
    for widget in filter(None, widgets):
        if widget.layout.display == "none" or widget.layout.visibility == "hidden":
            continue
        yield widget
        children = getattr(widget, "children", ())
        if isinstance(widget, ipywidgets.Stack):
            children = [child for place, child in enumerate(children) if place == widget.selected_index]
        elif isinstance(widget, ipywidgets.Output):
            children = map(widgets_by_id.get, widget_ids(widget.outputs))
        yield from _shown(children)
