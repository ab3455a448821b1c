"""How a published notebook's Python differs from JupyterLab's, on a server and in a browser alike."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, redirect_stdout
from html import escape
from typing import Any, cast

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
FAILURE = (
    '<p class="rr-failure" role="alert"><span data-only="sv">Den här delen kunde inte räknas ut.</span>'
    '<span data-only="en">This part could not be worked out.</span></p>'
)


def widget_ids(outputs: Iterable[Mapping[str, Any]]) -> list[str]:
    shown = (output.get("data", {}) for output in outputs)
    return [data[WIDGET_VIEW]["model_id"] for data in shown if WIDGET_VIEW in data]


def draw_charts_offline() -> None:
    """Altair would fetch Vega from other hosts. A page has its own, and an element that draws with it."""
    import altair as alt
    from altair.jupyter import jupyter_chart

    alt.renderers.register("rpgrules", _chart_element)
    alt.renderers.enable("rpgrules")
    # What it imports are globals of the page's bundle.
    jupyter_chart.JupyterChart._esm = re.sub(r"(?m)^import .*", "", jupyter_chart.load_js_src())


def _chart_element(spec: dict[str, Any], **options: Any) -> dict[str, str]:
    return {"text/html": f'<rr-vega data-spec="{escape(json.dumps(spec))}"></rr-vega>'}


def capture_outputs_in_python() -> None:
    """An `Output` widget would have the browser collect its content, tracebacks too, and send it back."""
    import ipywidgets

    ipywidgets.Output.__enter__ = _start_capture
    ipywidgets.Output.__exit__ = _end_capture


class _Capture:
    """Stands in for the shell's publisher and for standard output."""

    is_publishing = False

    def __init__(self, widget: Any) -> None:
        self.widget = widget

    def publish(self, data: Any, metadata: Any = None, *args: Any, **options: Any) -> None:
        self.widget.outputs += ({"output_type": "display_data", "data": data, "metadata": metadata or {}},)

    def write(self, text: str) -> int:
        self.widget.append_stdout(text)
        return len(text)

    def flush(self) -> None:
        pass

    def clear_output(self, wait: bool = False) -> None:
        self.widget.outputs = ()


_captures: list[ExitStack] = []


def _start_capture(widget: Any) -> None:
    shell, capture, undo = _shell(), _Capture(widget), ExitStack()
    tell_author = shell.showtraceback

    def tell_both(*args: Any, **options: Any) -> None:
        capture.publish({"text/html": FAILURE})
        tell_author(*args, **options)

    for name, stand_in in (("display_pub", capture), ("showtraceback", tell_both)):
        undo.callback(setattr, shell, name, getattr(shell, name))
        setattr(shell, name, stand_in)
    undo.enter_context(redirect_stdout(cast(Any, capture)))
    # The old content stays in view until all the new is there.
    undo.enter_context(widget.hold_sync())
    _captures.append(undo)


def _end_capture(widget: Any, *failure: Any) -> bool:
    with _captures.pop():
        if any(failure):
            _shell().showtraceback(failure, tb_offset=0)
    return True


def _shell() -> Any:
    from IPython.core.interactiveshell import InteractiveShell

    return InteractiveShell.instance()
