"""The terms of both games, each with the page that explains it."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from urllib.parse import quote

from rpgrules import RULEBOOK
from rpgrules.core.language import LANGUAGES, Text
from rpgrules.display.html import Content, Html, tag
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


class Glossary:
    """As a cell's value it is plain HTML in both languages, of which a page shows one."""

    def _repr_html_(self) -> str:
        return tag("div.rr-terms", [html for _, html in _sections(_in_both)])

    def __repr__(self) -> str:
        return "Glossary()"


class GlossaryPanel(Panel):
    def parts(self) -> Parts:
        return _sections(lambda text: text(self.lang))


def _in_both(text: Text) -> Content:
    sv, en = (tag("span", text(lang), lang=lang, data_only=lang) for lang in LANGUAGES)
    return text.sv if text.sv == text.en else (sv, " ", en)


def _sections(say: Callable[[Text], Content]) -> Parts:
    terms = sorted(TERMS, key=lambda term: term.sv.casefold().translate(_ALPHABETICAL))
    for name, section in (SECTIONS | {"both": _BOTH_GAMES}).items():
        if entries := [_entry(term, say) for term in terms if term.page in section.pages]:
            yield name, tag("section", tag("h2", say(section.title)), tag("dl.rr-glossary", entries))


def _entry(term: Entry, say: Callable[[Text], Content]) -> Html:
    link = tag("a", say(PAGES[term.page]), href=f"{term.page}.ipynb#term-{quote(term.sv)}")
    return tag(
        "div",
        tag("dt", tag("b", term.sv, lang="sv"), " ", tag("i", term.en, lang="en")),
        tag("dd", say(term.meaning), " ", link),
        id=f"term-{term.sv.casefold().replace(' ', '-')}",
    )
