"""The handbook's notebooks, read as text."""

import re
from functools import cache
from pathlib import Path

import nbformat

from rpgrules.ui.contents import SECTIONS

FOLDER = Path(__file__).parents[2] / "notebooks"
RULE_PAGES = [*SECTIONS["riket"].pages, *SECTIONS["omen"].pages]


@cache
def read(page):
    return nbformat.read(FOLDER / f"{page}.ipynb", as_version=4)


def cells(page, kind):
    return [cell for cell in read(page).cells if cell.cell_type == kind]


def prose(page, lang):
    return [cell.source for cell in cells(page, "markdown") if lang in cell.metadata.tags]


def page_links(source):
    return [target for target in re.findall(r"\]\(([^)]+)\)", source) if not target.startswith("https://")]


def panel_of(page):
    """The name of the panel that shows a page's own rule."""
    return {"fokus": "trial", "stress": "chockslag"}.get(page, page)
