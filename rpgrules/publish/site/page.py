"""Whole pages: header, navigation, prose and footer around the panels' slots."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from rpgrules.core.language import Language, Text
from rpgrules.publish.site import words
from rpgrules.publish.site.assets import static_text
from rpgrules.publish.site.prose import cells_html, first_text
from rpgrules.ui.contents import PAGES, SECTIONS, Section

_CLOSING = "</body></html>"
_DESCRIPTION_LETTERS = 200


@dataclass(frozen=True)
class Frame:
    """A page in two parts. A host puts its cell outputs and its scripts between them."""

    opening: str
    closing: str = _CLOSING


def frame_page(
    name: str,
    notebook: Mapping[str, Any],
    *,
    lang: Language,
    asset_url: Callable[[str], str],
    page_url: Callable[[str], str],
    first_views: Mapping[int, str] | None = None,
    added: Mapping[str, Text] | None = None,
) -> Frame:
    """The page of one notebook. `first_views` holds the HTML of code cells that have already run.

    `added` holds the titles of all the site's pages that the handbook lacks.
    """
    contents = _contents(added)
    order = list(contents["pages"])
    place = order.index(name)
    opening = _TEMPLATES.get_template("notebook.html").render(
        name=name,
        title=contents["pages"][name],
        description=shorten(first_text(notebook, lang, "p"), _DESCRIPTION_LETTERS, placeholder=" …"),
        section=next((section for section in contents["sections"].values() if name in section.pages), None),
        previous=order[place - 1] if place else None,
        next=order[place + 1] if place + 1 < len(order) else None,
        cells=Markup(cells_html(notebook, order, page_url, first_views or {})),
        has_panels=any(cell["cell_type"] == "code" for cell in notebook["cells"]),
        lang=lang,
        asset_url=asset_url,
        page_url=page_url,
        **contents,
    )
    return Frame(opening)


def _contents(added: Mapping[str, Text] | None) -> dict[str, Any]:
    sections = SECTIONS | ({"added": Section(words.ADDED, dict(added))} if added else {})
    numbers = {
        name: f"{chapter}.{place}"
        for chapter, section in enumerate(sections.values(), 1)
        for place, name in enumerate(section.pages, 1)
    }
    return {"pages": {**PAGES, **(added or {})}, "sections": sections, "numbers": numbers}


def fill_slot(index: int, html: str) -> str:
    """A snippet that moves HTML into the slot of `notebook.cells[index]`."""
    return f'<template id="output-{index}">{html}</template><script>rpgrules.fillSlot({index})</script>\n'


def message_page(
    title: Text,
    body: Text,
    *,
    lang: Language,
    asset_url: Callable[[str], str],
    page_url: Callable[[str], str],
    retry: bool = False,
    added: Mapping[str, Text] | None = None,
) -> str:
    """A whole page that says one thing. With `retry` it has a button that asks for the page again."""
    opening = _TEMPLATES.get_template("message.html").render(
        name=None,
        title=title,
        description=body(lang),
        body=body,
        retry=retry,
        lang=lang,
        asset_url=asset_url,
        page_url=page_url,
        **_contents(added),
    )
    return opening + _CLOSING


def _both(text: Text) -> Markup:
    if text.sv == text.en:
        return Markup.escape(text.sv)
    return Markup('<span data-only="sv">{}</span><span data-only="en">{}</span>').format(text.sv, text.en)


_TEMPLATES = Environment(
    loader=PackageLoader("rpgrules.publish.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["both"] = _both
_TEMPLATES.globals.update(words=words, static=static_text)
