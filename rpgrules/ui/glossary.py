"""The terms of both games, each with the page that explains it."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from urllib.parse import quote

from rpgrules import RULEBOOK
from rpgrules.core.language import Text
from rpgrules.display.html import tag
from rpgrules.ui.contents import PAGES, SECTIONS, Section
from rpgrules.ui.panel_base import Panel, Parts
from rpgrules.ui.words import BOTH_GAMES

# Swedish sorts å before ä, and Unicode does not.
_ALPHABETICAL = str.maketrans("åä", "äå")
_BOTH_GAMES = Section(BOTH_GAMES, {"index": PAGES["index"]})


@dataclass(frozen=True)
class Entry:
    sv: str
    en: str
    meaning: Text
    page: str
    also: Sequence[str] = ()
    """More words that a search should find the term by."""


def _entries(package: str, page: str) -> list[Entry]:
    listed = tomllib.loads((files(package) / "glossary.toml").read_text(encoding="utf-8"))["entry"]
    return [Entry(**entry | {"meaning": Text(**entry["meaning"]), "page": page}) for entry in listed]


_SOURCES = {chapter.glossary: str(chapter.page) for chapter in RULEBOOK.chapters if chapter.glossary}
TERMS = [entry for source in (_SOURCES | {"rpgrules.ui": "index"}).items() for entry in _entries(*source)]


class GlossaryPanel(Panel):
    def parts(self) -> Parts:
        lang = self.lang
        terms = sorted(TERMS, key=lambda term: term.sv.casefold().translate(_ALPHABETICAL))
        for name, section in (SECTIONS | {"both": _BOTH_GAMES}).items():
            entries = [
                tag(
                    "div",
                    tag("dt", tag("b", term.sv, lang="sv"), " ", tag("i", term.en, lang="en")),
                    tag(
                        "dd",
                        term.meaning(lang),
                        " ",
                        tag("a", PAGES[term.page](lang), href=f"{term.page}.ipynb#term-{quote(term.sv)}"),
                    ),
                )
                for term in terms
                if term.page in section.pages
            ]
            if entries:
                yield name, tag("section", tag("h2", section.title(lang)), tag("dl.rr-glossary", entries))
