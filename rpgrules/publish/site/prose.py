"""A notebook's cells as the HTML of a page."""

import re
from collections.abc import Callable, Container, Mapping
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

import mistune
from mistune.util import striptags

from rpgrules.core.language import LANGUAGES, Language

_NOTEBOOK_LINK = re.compile(r"(?:\./)?(?P<page>[^/?#]+)\.ipynb(?P<rest>[?#].*)?")


class _ProseRenderer(mistune.HTMLRenderer):
    def __init__(self, pages: Container[str], page_url: Callable[[str], str]) -> None:
        # The notebooks are the publisher's own, and mark their sources with inline HTML.
        super().__init__(escape=False)
        self._pages, self._page_url = pages, page_url
        self._anchors: set[str] = set()

    def link(self, text: str, url: str, title: str | None = None) -> str:
        target = _NOTEBOOK_LINK.fullmatch(url)
        if not target or (page := unquote(target["page"])) not in self._pages:
            return super().link(text, url, title)
        address = self._page_url(page) + unescape(target["rest"] or "")
        return f'<a href="{escape(address)}" data-page="{page}">{text}</a>'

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
    notebook: Mapping[str, Any],
    pages: Container[str],
    page_url: Callable[[str], str],
    first_views: Mapping[int, str],
) -> str:
    """Prose in both languages, and a slot for each code cell, numbered by its place among all cells."""
    markdown = mistune.create_markdown(renderer=_ProseRenderer(pages, page_url), plugins=["table"])
    parts = []
    for index, cell in enumerate(notebook["cells"]):
        if cell["cell_type"] == "code":
            parts.append(slot(index, first_views.get(index, "")))
        elif cell["cell_type"] == "markdown":
            prose = _scrolling_tables(str(markdown(_with_images(cell))))
            parts.append(f'<div class="rr-prose"{_language_attributes(cell)}>\n{prose}</div>')
    return "\n".join(parts)


def _with_images(cell: Mapping[str, Any]) -> str:
    """An image that is pasted into a cell is kept in the notebook, and goes into the page."""
    source = "".join(cell["source"])
    for name, formats in cell.get("attachments", {}).items():
        for kind, data in formats.items():
            address = f"data:{kind};base64,{''.join(''.join(data).split())}"
            source = source.replace(f"attachment:{name}", address)
    return source


def linked_images(notebook: Mapping[str, Any]) -> list[str]:
    """The addresses of those that are not in the notebook itself."""
    prose = cells_html(notebook, (), str, {})
    found = re.findall(r"""(?i)<img\b[^>]*?\ssrc=["']?(?!["']|data:)([^"'>\s]+)""", prose)
    return list(dict.fromkeys(unquote(unescape(address)) for address in found))


def linked_pages(notebook: Mapping[str, Any]) -> list[str]:
    addresses = re.findall(r'<a href="([^"]*)"', cells_html(notebook, (), str, {}))
    targets = filter(None, map(_NOTEBOOK_LINK.fullmatch, addresses))
    return list(dict.fromkeys(unquote(target["page"]) for target in targets))


def slot(index: int, html: str = "") -> str:
    return f'<div class="rr-slot" id="cell-{index}">{html}</div>'


def first_text(notebook: Mapping[str, Any], lang: Language, element: str) -> str:
    """The words of the first heading or paragraph that a reader of the language sees."""
    found = re.search(rf"(?s)<({element})\b[^>]*>(.*?)</\1>", _prose_html(notebook, lang))
    without_badge = re.sub(r"^<mark\b.*?</mark>", "", found[2]) if found else ""
    return " ".join(unescape(striptags(without_badge)).split())


def plain_text(notebook: Mapping[str, Any], lang: Language) -> str:
    return unescape(striptags(_prose_html(notebook, lang)))


def _prose_html(notebook: Mapping[str, Any], lang: Language) -> str:
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    return "".join(
        str(mistune.html("".join(cell["source"]))) for cell in cells if _language(cell) in (lang, None)
    )


def _language(cell: Mapping[str, Any]) -> Language | None:
    return next((lang for lang in LANGUAGES if lang in cell["metadata"].get("tags", ())), None)


def _language_attributes(cell: Mapping[str, Any]) -> str:
    return f' lang="{lang}" data-only="{lang}"' if (lang := _language(cell)) else ""


def _scrolling_tables(html: str) -> str:
    """A wide table scrolls in its own box, which the keyboard can reach, and never widens the page."""
    opened = html.replace("<table", '<div class="rr-prose-table" tabindex="0"><table')
    return opened.replace("</table>", "</table></div>")
