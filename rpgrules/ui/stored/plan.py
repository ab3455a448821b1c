"""The plan and its undo history, kept in the visitor's browser for every page that changes them."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from rpgrules.errors import InputError
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.ui import words
from rpgrules.ui.controls import button
from rpgrules.ui.html import Html
from rpgrules.ui.panel_base import Event, Panel
from rpgrules.ui.plan_history import History
from rpgrules.ui.storage import restored

PLAN_KEY = "rpgrules.plan"
UNDO_KEY = "rpgrules.undo"


class KeepsPlan(Panel):
    stores: ClassVar[tuple[str, ...]] = (PLAN_KEY, UNDO_KEY)
    history = History()

    def restore(self, stored: Mapping[str, str | None]) -> None:
        plan = restored(self, stored, PLAN_KEY, parse_plan)
        parse = partial(History.parse, plan=plan, stored_plan=stored.get(PLAN_KEY) or "")
        self.history = restored(self, stored, UNDO_KEY, parse) or History(plan)

    def keep(self, history: History) -> None:
        self.history, text = history, plan_text(history.plan) if history.plan else ""
        self.store(PLAN_KEY, text)
        self.store(UNDO_KEY, history.text(text))

    def undo_button(self, label: str, action: str, value: object = None) -> Html:
        return button(label, action, value, data_name=self.history.stamp, disabled=not self.history.changes)

    def check_undo(self, event: Event) -> None:
        if event.name != self.history.stamp or not self.history.changes:
            raise InputError(words.CHANGED_SINCE)
