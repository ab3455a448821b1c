"""What follows the visitor among the pages of one game: the character and the rulings, or the die."""

import json
from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from rpgrules import RULEBOOK
from rpgrules.core.errors import InputError
from rpgrules.core.rule import Rule
from rpgrules.display.html import Html, tag
from rpgrules.riket.character.character import Character, starting_values
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import CARRIED, NOT_FOR_A_STEP, Hazard
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds
from rpgrules.ui.rules.links import as_link, settings_of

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
_OF_WHO_ROLLS = ("fokus", "abilities", "stress", "stabilitet")
_ROLLED_BY_ANOTHER = {chapter.name for chapter in RULEBOOK.chapters if chapter.rolled_by}


def link_to(text: str, page: str, rule: Rule, member: Character | None = None) -> Html:
    """Another page as it opens, but with what follows from this rule."""
    carried = _carried(_EXAMPLES[page], rule, member)
    query = urlencode(carried and _opening(_EXAMPLES[page], carried) | carried)
    return tag("a", text, href=f"{page}.ipynb?{query}".removesuffix("?"))


def for_other_links(
    rule: Rule, member: Character | None = None, *, was_reset: bool = False, has_roll: bool = False
) -> Html:
    """What `carry.js` adds to the links in the menu and the prose, which no panel draws."""
    # A member who has rolled is in this scene, with its Momentum.
    own, pages = rule if member and has_roll else _without_example(rule), {}
    for page in _pages_of(rule.game):
        target = _EXAMPLES[page]
        carried = _carried(target, own, member)
        shown = carried if own is rule else _carried(target, rule, member)
        # These may be just what this page opened with.
        example = {key: shown[key] for key in shown.keys() - carried - {*(CARRIED if was_reset else ())}}
        parts = {"opening": _opening(target, carried), "carried": carried, "example": example}
        pages[page] = parts | {"prefix": _PREFIXES.get(page, "")}
    passing = _passing(rule, was_reset)
    return _holding(pages, passing - {*CARRIED, *_OF_A_RESCUE} if member else passing)


def no_character_for_other_links() -> Html:
    """For the plan, where an edit can outdate the member and the rulings that an earlier page had."""
    return _holding(dict.fromkeys(_pages_of(RiketRule.game)))


def someone_elses(rule: Rule) -> tuple[str, ...]:
    """The keys that on this rule's page belong to whoever rolls, and not to the character."""
    return _OF_WHO_ROLLS * (rule.name in _ROLLED_BY_ANOTHER)


def _pages_of(game: object) -> list[str]:
    return [page for page, example in _EXAMPLES.items() if example.game == game]


def _holding(pages: Mapping[str, object], passing: Iterable[str] = ()) -> Html:
    return tag("span", hidden=True, data_carry=json.dumps(pages), data_passing=" ".join(sorted(passing)))


def _passing(rule: Rule, was_reset: bool) -> set[str]:
    """The keys that this page has no say on, so that they stay as an earlier page left them."""
    keys = _FOLLOWING - rule.parameters.keys() | {*someone_elses(rule)}
    keys -= {*CARRIED} if was_reset else set()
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


def _carried(example: Rule, rule: Rule, member: Character | None) -> dict[str, str]:
    values = {key: value for key, value in rule.to_dict().items() if key not in someone_elses(rule)}
    patient = rule
    if member:
        # The sheet fills in what this page lacks. Its Fokus may have given way to a picked Momentum.
        is_scenes = {"fokus"} - {*someone_elses(rule)}
        values = {key: value for key, value in member.to_dict().items() if key not in is_scenes} | values
        if isinstance(example, Rescue) and not isinstance(rule, Hazard):
            patient = (hit := _EXAMPLES["critical"]).replace(**starting_values(member, type(hit)))
    keys = (example.parameters.keys() & _FOLLOWING) - {*someone_elses(example)}
    settings = {key: value for key, value in values.items() if key in keys}
    if isinstance(example, Rescue) and isinstance(patient, Hazard) and patient.state != "stable":
        settings |= {"grade": patient.state, **care_by_wounds(patient)}
    return as_link(settings | ({"character": member.name} if member else {}))
