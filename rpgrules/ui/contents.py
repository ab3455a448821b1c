"""The handbook's pages in reading order. A page's name is its notebook's."""

from dataclasses import dataclass
from typing import cast

from rpgrules import RULEBOOK
from rpgrules.core.language import Language, Term, Text, joined, say


@dataclass(frozen=True)
class Section:
    title: Text
    pages: dict[str, Text]
    note: Text | None = None


_OWN = [(chapter.page, chapter) for chapter in RULEBOOK.chapters if chapter.page]
_TOOLS = {
    Term("plan", "Planera en scen", "Plan a scene"): Text(
        "Se vad en rad faror gör med just din grupp.", "See what a string of hazards does to your own party."
    ),
    Term("practice", "Öva", "Practice"): Text(
        "Räkna själv och få svaret förklarat.", "Work it out yourself and have the answer explained."
    ),
    Term("homebrew", "Hemmabygge", "Homebrew"): Text(
        "Lägg till egna gifter, tabeller och faror.", "Add your own poisons, tables and hazards."
    ),
    Term("glossary", "Ordlista", "Glossary"): Text(
        "Båda spelens termer på svenska och engelska.", "The terms of both games in Swedish and English."
    ),
}
_BLURBS: dict[str, Text | None] = {str(page): chapter.blurb for page, chapter in _OWN}
_BLURBS |= {str(page): blurb for page, blurb in _TOOLS.items()}
_ANOTHER_GAME = Text(
    "Det här är ett annat spel. "
    "Det har varken tärningar, rollpersoner eller regler gemensamt med *I Rikets Tjänst*.",
    "This is another game. It shares no dice, characters or rules with *I Rikets Tjänst*.",
)


def _pages_of(game: Term, is_first: bool) -> Section:
    pages = {str(page): page.name for page, chapter in _OWN if chapter.example.game == game}
    return Section(game.name, pages, None if is_first else _ANOTHER_GAME)


_GAMES = dict.fromkeys(cast(Term, chapter.example.game) for chapter in RULEBOOK.chapters)
SECTIONS = {str(game): _pages_of(game, not n) for n, game in enumerate(_GAMES)} | {
    "tools": Section(Text("Verktyg", "Tools"), {str(page): page.name for page in _TOOLS})
}

PAGES = {"index": Text("Start", "Home")} | {
    name: title for section in SECTIONS.values() for name, title in section.pages.items()
}


@dataclass(frozen=True)
class Contents:
    """The start page's list. A site writes it in place of a cell tagged `contents`, and so runs no code."""

    lang: Language

    def _repr_markdown_(self) -> str:
        return self.markdown

    @property
    def markdown(self) -> str:
        blocks: list[Text | None] = []
        for section in SECTIONS.values():
            lines = (
                joined(
                    [say("- [{t}]({page}.ipynb)", "- [{t}]({page}.ipynb)", t=title, page=page), _BLURBS[page]]
                )
                for page, title in section.pages.items()
            )
            blocks += [say("## {t}", "## {t}", t=section.title), section.note, joined(lines, "\n")]
        return joined(blocks, "\n\n")(self.lang)
