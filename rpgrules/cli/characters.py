"""`--character`: what the pages would ask or show about a sheet is said on standard error."""

from collections.abc import Iterator
from typing import Any

from rpgrules.cli.layout import remark
from rpgrules.core.language import Language, Text
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.riket.character.character import Character, starting_values
from rpgrules.riket.character.sheet import read_sheet
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import CARRIED
from rpgrules.riket.rescue.page import care_notes
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds

_TAKEN_AS_YES = Text("{question} Räknas som ja.", "{question} Taken as yes.")
_ONLY_A_NOTE = Text(
    "Såret ”{wound}” pekar inte ut någon rad i tabellerna, och räknas inte.",
    "The wound “{wound}” names no single row of the tables, and is not counted.",
)
_NOT_PLAYED = Text(
    "{wound} försvårar slag först med strain=played.", "{wound} makes rolls harder only with strain=played."
)


def character_in(path: str, lang: Language, **given: Any) -> Character:
    sheet = read_sheet(path, **given)
    for likely in sheet.questions:
        remark(_TAKEN_AS_YES.fill(question=likely.question)(lang))
    for wound in sheet.certain.wounds:
        if not wound.table:
            remark(_ONLY_A_NOTE.fill(wound=wound.name)(lang))
    return sheet.answered()


def rule_for(path: str, book: Rulebook, settings: dict[str, Any], lang: Language) -> Rule:
    """The typed `settings` override what the character brings."""
    kind = type(book.chapter(settings["rule"]).example)
    character = character_in(path, lang, **{key: value for key, value in settings.items() if key in CARRIED})
    brought = starting_values(character, kind)
    if "momentum" in settings:
        # As on the pages, it begins a new scene.
        del brought["fokus"]
    rule = book.scenario(brought | settings)
    if isinstance(rule, Rescue) and character.state != "stable":
        rule = book.scenario(brought | care_by_wounds(rule) | settings)
    for note in _notes_on(rule):
        remark(note(lang))
    return rule


def _notes_on(rule: Rule) -> Iterator[Text]:
    if isinstance(rule, Rescue):
        yield from care_notes(rule)
    elif isinstance(rule, RiketRule) and rule.rolls_with and rule.strain != "played":
        wound = rule.worst_wound(lambda row: row.harder + row.floor(*rule.rolls_with))
        if wound:
            yield _NOT_PLAYED.fill(wound=wound.name)
