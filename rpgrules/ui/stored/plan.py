"""The plan and its undo history, kept in the visitor's browser for every page that changes them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rpgrules.display.elements import button
from rpgrules.display.html import Html
from rpgrules.errors import InputError
from rpgrules.planning.backup_file import PLAN_KEY
from rpgrules.planning.plan_file import plan_text
from rpgrules.ui import words
from rpgrules.ui.panel_base import Event
from rpgrules.ui.stored.homebrew import KeepsHomebrew
from rpgrules.ui.stored.plan_history import History, plan_from
from rpgrules.ui.stored.storage import restored

UNDO_KEY = "rpgrules.undo"


class KeepsPlan(KeepsHomebrew):
    stores: ClassVar[tuple[str, ...]] = (*KeepsHomebrew.stores, PLAN_KEY, UNDO_KEY)
    history = History()
    _undo_text: str | None = None

    def restore(self, stored: Mapping[str, str | None]) -> None:
        bare = History(restored(self, stored, PLAN_KEY, partial(plan_from, book=self.book)), book=self.book)
        parse = partial(bare.with_stored, stored_plan=stored.get(PLAN_KEY) or "")
        seen, self._undo_text = self._undo_text, stored.get(UNDO_KEY)
        if seen and seen == self._undo_text and bare.plan and bare.plan != self.history.plan:
            # Another tab writes the plan and then its history, and this one can look in between.
            self.history = replace(self.history.then(bare.plan), book=self.book)
        else:
            self.history = restored(self, stored, UNDO_KEY, parse) or bare

    def restore_anew(self, stored: Mapping[str, str | None]) -> None:
        """As after a reload, since more than the plan has changed, and Undo would take back only that."""
        if undo := stored.get(UNDO_KEY):
            # It is kept for a swap back, but must differ, or other tabs would wait for the rest of an edit.
            self.store(UNDO_KEY, f"{undo} ")
        self._undo_text = None
        self.restore_rules(stored)
        self.restore(stored)

    def keep(self, history: History) -> None:
        text = plan_text(history.plan) if history.plan else ""
        if history.plan and history.plan.book is not self.book:
            # Homebrew that no step needs any more must not go on hiding the visitor's own.
            history = history.amended(plan_from(text, self.book))
        self.history = history
        self.store(PLAN_KEY, text)
        self._undo_text = history.text(text)
        self.store(UNDO_KEY, self._undo_text)

    def undo_button(self, label: str, action: str, value: object = None) -> Html:
        return button(label, action, value, data_name=self.history.stamp, disabled=not self.history.changes)

    def check_undo(self, event: Event) -> None:
        if event.name != self.history.stamp or not self.history.changes:
            raise InputError(words.CHANGED_SINCE)
