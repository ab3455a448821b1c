"""What a page's cells show before Python has loaded. A file host sends everyone both languages."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rpgrules.publish.cells import Output
from rpgrules.publish.export.rehearsal import Rehearsal
from rpgrules.publish.hosting import WIDGET_VIEW
from rpgrules.publish.site.outputs import slot_html


def has_widgets(rehearsal: Rehearsal) -> bool:
    return any(_is_widget(output) for outputs in rehearsal.outputs["sv"].values() for output in outputs)


def first_views(rehearsal: Rehearsal) -> dict[int, str]:
    swedish, english = rehearsal.outputs["sv"], rehearsal.outputs["en"]
    return {slot: "".join(_in_both(swedish[slot], english[slot])) or slot_html([]) for slot in swedish}


def _in_both(swedish: Sequence[Output], english: Sequence[Output]) -> Iterator[str]:
    ours, theirs = list(_pieces(swedish)), list(_pieces(english))
    are_alike = [is_widget for is_widget, _ in ours] == [is_widget for is_widget, _ in theirs]
    for (is_widget, sv), (_, en) in zip(ours, theirs if are_alike else ours, strict=True):
        if is_widget and 'class="rr-panel"' in sv:
            yield f"{sv}<template>{en}</template><script>rpgrules.pickView()</script>"
        elif is_widget or sv == en:
            yield sv
        else:
            yield f'<div data-only="sv">{sv}</div><div data-only="en">{en}</div>'


def _pieces(outputs: Sequence[Output]) -> Iterator[tuple[bool, str]]:
    """Each widget by itself, and what lies between them."""
    for is_widget, run in groupby(outputs, _is_widget):
        if is_widget:
            yield from ((True, slot_html([one | {"data": one["data"] | _PLACE}])) for one in run)
        else:
            yield False, slot_html(run)


_PLACE = {WIDGET_VIEW: {"model_id": ""}}
"""The browser's Python makes widgets of its own, and they take these places in order."""


def _is_widget(output: Output) -> bool:
    return "is_part" in output or WIDGET_VIEW in output.get("data", {})
