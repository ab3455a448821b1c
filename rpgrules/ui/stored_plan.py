"""The party and its scenes, kept in the visitor's browser as the text of a plan file."""

from collections.abc import Mapping

from rpgrules.errors import InputError
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.text import panel as words
from rpgrules.ui.panel_base import Panel

PLAN_KEY = "rpgrules.plan"
UNREADABLE_KEY = "rpgrules.plan.unreadable"


def restored_plan(panel: Panel, stored: Mapping[str, str | None]) -> Plan | None:
    """What cannot be read is set aside under another key, so that the next save does not destroy it."""
    if not (text := stored.get(PLAN_KEY)):
        return None
    try:
        return parse_plan(text)
    except InputError as error:
        panel.store(UNREADABLE_KEY, text)
        panel.problems.append(words.STORED_UNREADABLE.fill(problem=error.message, key=UNREADABLE_KEY))
        return None


def store_plan(panel: Panel, plan: Plan) -> None:
    panel.store(PLAN_KEY, plan_text(plan))
