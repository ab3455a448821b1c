"""The party and its scenes, kept in the visitor's browser as the text of a plan file."""

from collections.abc import Mapping

from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.ui.panel_base import Panel
from rpgrules.ui.storage import restored

PLAN_KEY = "rpgrules.plan"


def restored_plan(panel: Panel, stored: Mapping[str, str | None]) -> Plan | None:
    return restored(panel, stored, PLAN_KEY, parse_plan)


def store_plan(panel: Panel, plan: Plan) -> None:
    panel.store(PLAN_KEY, plan_text(plan))
