"""What a code cell showed, as the HTML of its slot."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from html import escape, unescape
from itertools import groupby
from typing import Any

import mistune

from rpgrules.publish.hosting import FAILURE, WIDGET_VIEW

Output = Mapping[str, Any]
"""As in a notebook file, with each text as one string."""

_IMAGES = ("image/png", "image/jpeg", "image/gif")
_IDENTITY = re.compile(r'<div class="rr-panel"[^>]* data-identity="([^"]*)"')
_NOTHING = '<span class="rr-nothing"></span>'


def slot_html(outputs: Iterable[Output]) -> str:
    """Standard error is left out, since warnings quote source code. A failure shows as one plain line.

    A widget becomes `<div class="rr-widget" data-widget="MODEL_ID">`, for its host to draw it in. One of our
    panels has its first view before that element, which is then hidden.
    """
    parts = []
    shown = (output for output in outputs if output.get("name") != "stderr")
    for is_printed, run in groupby(shown, lambda output: output["output_type"] == "stream"):
        if is_printed:
            parts.append(_text("".join(output["text"] for output in run)))
        else:
            parts += [_shown(output["data"]) if "data" in output else FAILURE for output in run]
    return "".join(parts) or _NOTHING


def address_clashes(views: Mapping[int, str]) -> Iterator[str]:
    """For the author: the cells whose panel would take the settings of an earlier one from the address."""
    owners: dict[str, str] = {}
    for slot, html in views.items():
        for identity in map(json.loads, map(unescape, _IDENTITY.findall(html))):
            if owners.setdefault(identity["prefix"], identity["id"]) != identity["id"]:
                yield f'cell {slot + 1}, shares the address with an earlier panel: give it a link_prefix="b."'
                break


def _shown(data: Mapping[str, Any]) -> str:
    if WIDGET_VIEW in data:
        first_view, model = data.get("text/html", ""), escape(data[WIDGET_VIEW]["model_id"])
        return f'{first_view}<div class="rr-widget" data-widget="{model}"{first_view and " hidden"}></div>'
    if html := data.get("text/html") or data.get("image/svg+xml"):
        return f'<div class="rr-output">{html}</div>'
    if markdown := data.get("text/markdown"):
        return f'<div class="rr-output rr-prose">{mistune.html(markdown)}</div>'
    if kind := next((kind for kind in _IMAGES if kind in data), None):
        return f'<div class="rr-output"><img alt="" src="data:{kind};base64,{escape(data[kind])}"></div>'
    return _text(data.get("text/plain", ""))


def _text(text: str) -> str:
    return text and f'<pre class="rr-output">{escape(text)}</pre>'
