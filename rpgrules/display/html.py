"""Builds HTML in which everything is text unless it was built here."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

_VOID = frozenset({"input", "br", "hr", "col"})


class Html(str):
    """Markup that is safe to put in a page."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def fragment(*content: Content) -> Html:
    return Html("".join(map(_markup, content)))


def tag(element: str, /, *content: Content, **attributes: object) -> Html:
    """`tag("p.note.small", "text", data_key=1)`. Attributes that are None or False are left out."""
    name, opening = _opened(element)
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"{opening}>" if name in _VOID else f"{opening}>{''.join(map(_markup, content))}</{name}>")


@lru_cache(maxsize=512)
def _opened(element: str) -> tuple[str, str]:
    name, *classes = element.split(".")
    return name, f'<{name} class="{escape(" ".join(classes))}"' if classes else f"<{name}"


def _markup(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return escape(content, quote=False)
    if content is None:
        return ""
    return str(content) if isinstance(content, int) else "".join(map(_markup, content))
