"""The marks on what rests on homebrew."""

from collections.abc import Iterable

from rpgrules.core.language import Language, Text, joined
from rpgrules.core.rule import Rule
from rpgrules.core.tables import HOMEBREW
from rpgrules.core.telling import SOURCES
from rpgrules.display.html import Html, tag
from rpgrules.display.tables import source_mark

_NOT_THE_TEXTS = Text("Står inte så i spelets text: {names}.", "Not as in the game's text: {names}.")


def homebrew_line(rules: Iterable[Rule], lang: Language) -> str:
    names = _names(rules)(lang)
    return names and f"{SOURCES['homebrew'](lang)}: {names}."


def homebrew_note(rules: Iterable[Rule], lang: Language) -> Html | None:
    if not (names := _names(rules)(lang)):
        return None
    return tag("p.rr-contrast", source_mark("homebrew", lang), " ", _NOT_THE_TEXTS(lang, names=names))


def marked_title(title: str, rules: Iterable[Rule], lang: Language) -> str:
    """A scene that was named after a homebrew hazard has the mark already."""
    needs_mark = any(rule.homebrew for rule in rules) and HOMEBREW(lang, name="") not in title
    return HOMEBREW(lang, name=title) if needs_mark else title


def _names(rules: Iterable[Rule]) -> Text:
    rows = (table[key] for rule in rules for table, key in rule.rows_in_use())
    return joined(dict.fromkeys(row.name for row in rows if row.homebrew), ", ")
