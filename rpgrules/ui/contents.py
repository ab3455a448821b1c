"""The handbook's pages in reading order. A page's name is its notebook's."""

from dataclasses import dataclass
from typing import cast

from rpgrules import RULEBOOK
from rpgrules.core.language import Term, Text


@dataclass(frozen=True)
class Section:
    title: Text
    pages: dict[str, Text]


def _pages_of(game: Term) -> Section:
    pages = (chapter.page for chapter in RULEBOOK.chapters if chapter.example.game == game)
    return Section(game.name, {str(page): page.name for page in pages if page})


_GAMES = dict.fromkeys(cast(Term, chapter.example.game) for chapter in RULEBOOK.chapters)
SECTIONS = {str(game): _pages_of(game) for game in _GAMES} | {
    "tools": Section(
        Text("Verktyg", "Tools"),
        {
            "plan": Text("Planera en scen", "Plan a scene"),
            "practice": Text("Öva", "Practice"),
            "homebrew": Text("Hemmabygge", "Homebrew"),
            "glossary": Text("Ordlista", "Glossary"),
        },
    ),
}

PAGES = {"index": Text("Start", "Home")} | {
    name: title for section in SECTIONS.values() for name, title in section.pages.items()
}
