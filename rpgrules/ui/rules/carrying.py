"""What follows the visitor among the pages of one game: the character and the rulings, or the die."""

import json
from collections.abc import Mapping
from urllib.parse import urlencode

from rpgrules import RULEBOOK
from rpgrules.core.rule import Rule
from rpgrules.display.html import Html, tag
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP, Hazard
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds
from rpgrules.ui.rules.links import as_link, settings_of

DIE = "die"
_FOLLOWING = {*NOT_FOR_A_STEP, DIE}
_EXAMPLES = {
    str(chapter.page): chapter.example
    for chapter in RULEBOOK.chapters
    if chapter.page and chapter.has_character
}
_OPENINGS = {example.name: example.to_dict() for example in _EXAMPLES.values()}
_OF_WHO_ROLLS = ("fokus", "abilities", "stress", "stabilitet")
_ROLLED_BY_ANOTHER = {chapter.name for chapter in RULEBOOK.chapters if chapter.rolled_by}


def link_to(text: str, page: str, rule: Rule, member: str = "") -> Html:
    """Another page as it opens, but with what follows from this rule."""
    parts = _parts_of_link(_EXAMPLES[page], rule, member).values()
    query = urlencode({key: value for part in parts for key, value in part.items()})
    return tag("a", text, href=f"{page}.ipynb?{query}".removesuffix("?"))


def for_other_links(rule: Rule, member: str = "") -> Html:
    """What `carry.js` adds to the links in the menu and the prose, which no panel draws."""
    own = rule if member else _without_example(rule)
    return _holding({page: _parts_of_link(_EXAMPLES[page], own, member) for page in _pages_of(rule.game)})


def no_character_for_other_links() -> Html:
    """For the plan, where an edit can outdate the member and the rulings that an earlier page had."""
    return _holding(dict.fromkeys(_pages_of(RiketRule.game)))


def someone_elses(rule: Rule) -> tuple[str, ...]:
    """The keys that on this rule's page belong to whoever rolls, and not to the character."""
    return _OF_WHO_ROLLS * (rule.name in _ROLLED_BY_ANOTHER)


def _pages_of(game: object) -> list[str]:
    return [page for page, example in _EXAMPLES.items() if example.game == game]


def _holding(pages: Mapping[str, object]) -> Html:
    return tag("span", hidden=True, data_carry=json.dumps(pages))


def _without_example(rule: Rule) -> Rule:
    """What a page opens with, such as a wound to heal, is not the visitor's until they change some of it."""
    values, opening = rule.to_dict(), _OPENINGS.get(rule.name, {})
    given = opening.keys() & _FOLLOWING
    if not given or any(values.get(key) != opening[key] for key in given):
        return rule
    return rule.replace(**{key: rule.parameters[key].default for key in given})


def _parts_of_link(example: Rule, rule: Rule, member: str) -> dict[str, dict[str, str]]:
    if not (carried := _carried(example, rule, member)):
        return {}
    opening = as_link(settings_of(example))
    if opening.keys() & carried.keys() & _FOLLOWING:
        # The visitor's own KP must not come with the example's wound, nor their best play with its Momentum.
        opening = {key: value for key, value in opening.items() if key not in _FOLLOWING}
    return {"opening": opening, "carried": carried}


def _carried(example: Rule, rule: Rule, member: str) -> dict[str, str]:
    keys = (example.parameters.keys() & _FOLLOWING) - {*someone_elses(example), *someone_elses(rule)}
    settings = {key: value for key, value in rule.to_dict().items() if key in keys}
    if isinstance(example, Rescue) and isinstance(rule, Hazard) and rule.state != "stable":
        settings |= {"grade": rule.state, **care_by_wounds(rule)}
    return as_link(settings | ({"character": member} if member else {}))
