"""The character and the rulings that follow the visitor from one hazard's page to another."""

import json

from rpgrules import RULEBOOK
from rpgrules.core.rule import Rule
from rpgrules.display.html import Html, tag
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds
from rpgrules.ui.rules.links import as_link, settings_of

_EXAMPLES = {
    str(chapter.page): chapter.example
    for chapter in RULEBOOK.chapters
    if chapter.page and isinstance(chapter.example, RiketRule) and chapter.has_character
}
_OPENINGS = {example.name: example.to_dict() for example in _EXAMPLES.values()}


def link_to(page: str, rule: RiketRule, member: str) -> dict[str, str]:
    """Another page as it opens, but with this rule's character."""
    example = _EXAMPLES[page]
    carried = _carried(example, rule, member)
    return as_link(settings_of(example)) | carried if carried else {}


def for_other_links(rule: RiketRule, member: str) -> Html | None:
    """What `carry.js` adds to the links in the menu and the prose, which no panel draws."""
    pages = {
        page: {"opening": as_link(settings_of(example)), "carried": carried}
        for page, example in _EXAMPLES.items()
        if (carried := _carried(example, rule, member))
    }
    return tag("span", hidden=True, data_carry=json.dumps(pages)) if pages else None


def _carried(example: Rule, rule: RiketRule, member: str) -> dict[str, str]:
    keys = example.parameters.keys() & NOT_FOR_A_STEP
    # What a page opens with, such as a wound to heal, is not the visitor's character.
    opening = {} if member else _OPENINGS.get(rule.name, {})
    settings = {
        key: value for key, value in rule.to_dict().items() if key in keys and value != opening.get(key)
    }
    if isinstance(example, Rescue) and getattr(rule, "state", "stable") != "stable":
        settings |= {"grade": vars(rule)["state"], **care_by_wounds(rule)}
    return as_link(settings | ({"character": member} if member else {}))
