"""The character and the rulings that follow the visitor from one hazard's page to another."""

import json
from functools import cache

from rpgrules.planning.character import CARRIED
from rpgrules.riket.core import RiketRule, Rulings
from rpgrules.scenarios import RULES
from rpgrules.ui.html import Html, tag
from rpgrules.ui.panels import make_panel
from rpgrules.ui.rule_panel import RulePanel, as_link

_PAGES = (
    *(
        name
        for name, rule in RULES.items()
        if issubclass(rule, RiketRule) and name not in ("check", "damage")
    ),
    "critical",
)


def link_to(page: str, rule: RiketRule, member: str) -> dict[str, str]:
    """Another page as it opens, but with this rule's character."""
    carried = _carried(page, rule, member)
    return as_link(_example(page)._settings()) | carried if carried else {}


def for_other_links(here: str, rule: RiketRule, member: str) -> Html | None:
    """What `carry.js` adds to the links in the menu and the prose, which no panel draws."""
    pages = {
        page: {"opening": as_link(_example(page)._settings()), "carried": carried}
        for page in _PAGES
        if page != here and (carried := _carried(page, rule, member))
    }
    return tag("span", hidden=True, data_carry=json.dumps(pages)) if pages else None


def _carried(page: str, rule: RiketRule, member: str) -> dict[str, str]:
    keys = {*CARRIED, *Rulings.parameters} & _example(page).parameters.keys()
    settings = {key: value for key, value in rule._settings().items() if key in keys}
    if "grade" in _example(page).parameters and getattr(rule, "state", "stable") != "stable":
        settings["grade"] = vars(rule)["state"]
    return as_link(settings | ({"character": member} if member else {}))


@cache
def _example(page: str) -> RiketRule:
    panel = make_panel(page)
    assert isinstance(panel, RulePanel) and isinstance(panel.example, RiketRule)
    return panel.example
