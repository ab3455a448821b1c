"""What follows the visitor among the pages of one game: the character and the rulings, or the die."""

import json
from collections.abc import Iterable, Mapping
from typing import TypeVar
from urllib.parse import urlencode

from rpgrules import RULEBOOK
from rpgrules.core.errors import InputError
from rpgrules.core.rule import Rule
from rpgrules.display.html import Html, tag
from rpgrules.riket.character.character import Character, someone_elses, starting_values
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import CARRIED, NOT_FOR_A_STEP, Hazard
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds
from rpgrules.ui.rules.links import as_link, settings_of

R = TypeVar("R", bound=RiketRule)
DIE = "die"
_FOLLOWING = {*NOT_FOR_A_STEP, DIE}
_EXAMPLES = {
    str(chapter.page): chapter.example
    for chapter in RULEBOOK.chapters
    if chapter.page and chapter.has_character
}
_EXAMPLES["basics"] = _EXAMPLES["critical"]
_PREFIXES = {"basics": "damage."}
"""For a page whose character is in its second panel."""
_OF_A_RESCUE = Rescue.parameters.keys() - _FOLLOWING
_OPENINGS = {example.name: settings_of(example) for example in _EXAMPLES.values()}


def link_to(text: str, page: str, rule: Rule, member: Character | None = None, **more: object) -> Html:
    """Another page as it opens, but with what follows from this rule, and with `more` settings on top."""
    carried = _carried(_EXAMPLES[page], _values(rule, member), rule, member) | as_link(more)
    query = urlencode(carried and _opening(_EXAMPLES[page], carried) | carried)
    return tag("a", text, href=f"{page}.ipynb?{query}".removesuffix("?"))


def for_other_links(
    rule: Rule, member: Character | None = None, *, was_reset: bool = False, has_roll: bool = False
) -> Html:
    """What `carry.js` adds to the links in the menu and the prose, which no panel draws."""
    # A member who has rolled is in this scene, with its Momentum.
    own = _values(rule if member and has_roll else _without_example(rule), member)
    # The rest may be just what this page opened with.
    cleared = CARRIED if was_reset else ()
    rest = {key: value for key, value in _values(rule, member).items() if key not in (*own, *cleared)}
    pages = {}
    for page in _pages_of(rule.game):
        target = _EXAMPLES[page]
        carried = _carried(target, own, rule, member)
        pages[page] = {
            "opening": _opening(target, carried),
            "carried": carried,
            "example": _taken_by(target, rest),
            "prefix": _PREFIXES.get(page, ""),
        }
    return _holding(pages, _passing(rule, is_whole_character=was_reset or bool(member)))


def no_character_for_other_links() -> Html:
    """For the plan, where an edit can outdate the member and the rulings that an earlier page had."""
    return _holding(dict.fromkeys(_pages_of(RiketRule.game)))


def with_care_for(member: Character, rule: R, shown: R) -> R:
    """A rescue takes the care that a picked member's wounds ask for, in place of the last patient's."""
    if not isinstance(rule, Rescue):
        return rule
    lasts = [key for key, value in care_by_wounds(shown).items() if getattr(shown, key) == value]
    usual = {key: getattr(_EXAMPLES["rescue"], key) for key in lasts}
    return rule.replace(**usual | (care_by_wounds(rule) if member.state != "stable" else {}))


def _pages_of(game: object) -> list[str]:
    return [page for page, example in _EXAMPLES.items() if example.game == game]


def _holding(pages: Mapping[str, object], passing: Iterable[str] = ()) -> Html:
    return tag("span", hidden=True, data_carry=json.dumps(pages), data_passing=" ".join(sorted(passing)))


def _passing(rule: Rule, *, is_whole_character: bool) -> set[str]:
    """The keys that this page has no say on, so that they stay as an earlier page left them."""
    keys = _FOLLOWING - rule.parameters.keys() | {*someone_elses(rule)}
    keys -= {*CARRIED} if is_whole_character else set()
    return keys | _OF_A_RESCUE if "state" in keys else keys


def _without_example(rule: Rule) -> Rule:
    """What a page opens with, such as a wound to heal, is not the visitor's until they change some of it."""
    values, opening = rule.to_dict(), _OPENINGS.get(rule.name, {})
    given = opening.keys() & _FOLLOWING
    if not given or any(values.get(key) != opening[key] for key in given):
        return rule
    return rule.replace(**{key: rule.parameters[key].default for key in given})


def _opening(example: Rule, carried: Mapping[str, str]) -> dict[str, str]:
    opening = as_link(_OPENINGS[example.name])
    given = opening.keys() & _FOLLOWING
    # The visitor's own KP must not come with the example's wound, nor their best play with its Momentum.
    if given & carried.keys() or ("kp" in given and not _can_bear(example, carried)):
        return {key: value for key, value in opening.items() if key not in given}
    return opening


def _can_bear(example: Rule, carried: Mapping[str, str]) -> bool:
    """The example's KP can be more than a frail character has."""
    try:
        example.replace(**{key: carried[key] for key in ("fysik", "vilja", "talighet") if key in carried})
    except InputError:
        return False
    return True


def _values(rule: Rule, member: Character | None) -> dict[str, str]:
    """What can follow. A member's sheet fills in what this page lacks."""
    others = someone_elses(rule)
    sheet = member.to_dict() if member else {}
    if "fokus" not in others:
        # It may have given way to a picked Momentum.
        sheet.pop("fokus", None)
    values = sheet | {key: value for key, value in rule.to_dict().items() if key not in others}
    return as_link({key: value for key, value in values.items() if key in _FOLLOWING})


def _taken_by(example: Rule, values: Mapping[str, str]) -> dict[str, str]:
    others = someone_elses(example)
    return {key: value for key, value in values.items() if key in example.parameters and key not in others}


def _carried(
    example: Rule, values: Mapping[str, str], rule: Rule, member: Character | None
) -> dict[str, str]:
    rescue = _for_a_rescue(rule, member) if isinstance(example, Rescue) else {}
    return _taken_by(example, values) | rescue | ({"character": member.name} if member else {})


def _for_a_rescue(patient: Rule, member: Character | None) -> dict[str, str]:
    if member and not isinstance(patient, Hazard):
        patient = (hit := _EXAMPLES["critical"]).replace(**starting_values(member, type(hit)))
    if isinstance(patient, Hazard) and patient.state != "stable":
        return as_link({"grade": patient.state, **care_by_wounds(patient)})
    return {}
