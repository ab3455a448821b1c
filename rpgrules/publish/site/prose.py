"""A notebook's cells as the HTML of a page."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape
from typing import Any

import mistune
from mistune.util import striptags

from rpgrules.core.language import LANGUAGES
from rpgrules.ui.contents import PAGES

_NOTEBOOK_LINK = re.compile(r"(?P<page>\w+)\.ipynb(?P<rest>[?#].*)?")


class _ProseRenderer(mistune.HTMLRenderer):
    def __init__(self, page_url: Callable[[str], str]) -> None:
        # The notebooks are the package's own, and mark their sources with inline HTML.
        super().__init__(escape=False)
        self._page_url = page_url
        self._anchors: set[str] = set()

    def link(self, text: str, url: str, title: str | None = None) -> str:
        target = _NOTEBOOK_LINK.fullmatch(url)
        if not target or target["page"] not in PAGES:
            return super().link(text, url, title)
        address = self._page_url(target["page"]) + unescape(target["rest"] or "")
        return f'<a href="{escape(address)}" data-page="{target["page"]}">{text}</a>'

    def list_item(self, text: str) -> str:
        sourced = ' class="rr-sourced"' if text.startswith("<mark") else ""
        return f"<li{sourced}>{text}</li>\n"

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        # Jupyter's own anchors, so that a link to a heading works in both places.
        anchor = unescape(striptags(text)).replace(" ", "-")
        while anchor in self._anchors:
            anchor += "-"
        self._anchors.add(anchor)
        return f'<h{level} id="{escape(anchor)}">{text}</h{level}>\n'


def cells_html(
    notebook: Mapping[str, Any], page_url: Callable[[str], str], first_views: Mapping[int, str]
) -> str:
    """Prose in both languages, and a slot for each code cell, numbered by its place among all cells."""
    markdown = mistune.create_markdown(renderer=_ProseRenderer(page_url), plugins=["table"])
    parts = []
    for index, cell in enumerate(notebook["cells"]):
        if cell["cell_type"] == "code":
            parts.append(f'<div class="rr-slot" id="cell-{index}">{first_views.get(index, "")}</div>')
        elif cell["cell_type"] == "markdown":
            prose = _scrolling_tables(str(markdown("".join(cell["source"]))))
            parts.append(f'<div class="rr-prose"{_language_attributes(cell)}>\n{prose}</div>')
    return "\n".join(parts)


def _language_attributes(cell: Mapping[str, Any]) -> str:
    tags = cell["metadata"].get("tags", ())
    return next((f' lang="{lang}" data-only="{lang}"' for lang in LANGUAGES if lang in tags), "")


def _scrolling_tables(html: str) -> str:
    """A wide table scrolls in its own box, which the keyboard can reach, and never widens the page."""
    opened = html.replace("<table", '<div class="rr-prose-table" tabindex="0"><table')
    return opened.replace("</table>", "</table></div>")
