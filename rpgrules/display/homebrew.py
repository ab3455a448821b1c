"""The marks on what rests on homebrew."""

from rpgrules.core.language import Language, Text, joined
from rpgrules.core.tables import HOMEBREW, RowsInUse, rests_on_homebrew
from rpgrules.core.telling import SOURCES
from rpgrules.display.html import Html, tag
from rpgrules.display.tables import source_mark

_NOT_THE_TEXTS = Text("Står inte så i spelets text: {names}.", "Not as in the game's text: {names}.")


def homebrew_line(in_use: RowsInUse, lang: Language) -> str:
    names = homebrew_names(in_use)(lang)
    return names and f"{SOURCES['homebrew'](lang)}: {names}."


def homebrew_note(in_use: RowsInUse, lang: Language) -> Html | None:
    if not (names := homebrew_names(in_use)(lang)):
        return None
    return tag("p.rr-contrast", source_mark("homebrew", lang), " ", _NOT_THE_TEXTS(lang, names=names))


def marked_title(title: str, in_use: RowsInUse, lang: Language) -> str:
    """A scene that was named after a homebrew hazard has the mark already."""
    needs_mark = rests_on_homebrew(in_use) and HOMEBREW(lang, name="") not in title
    return HOMEBREW(lang, name=title) if needs_mark else title


def homebrew_names(in_use: RowsInUse) -> Text:
    rows = (table[key] for table, key in in_use)
    return joined(dict.fromkeys(row.name for row in rows if row.homebrew), ", ")
