"""A plan that an older release could not read. A tab that still runs it may have written over it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

from rpgrules.core.kinds import as_list
from rpgrules.core.stored_format import StoredFormat
from rpgrules.display.elements import button
from rpgrules.display.html import Content, tag
from rpgrules.errors import InputError
from rpgrules.planning.backup_file import PLAN_KEY
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import plan_text
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.state import PlanState
from rpgrules.ui.plan.summaries import names_in
from rpgrules.ui.stored.plan import UNDO_KEY
from rpgrules.ui.stored.plan_history import MOST_CHANGES, History, plan_from
from rpgrules.ui.stored.storage import aside_key, digest, restored

_ASIDE_KEY = aside_key(PLAN_KEY)
# The older tab has one place for its copies, and writes over that too.
_OFFERED_KEY = "rpgrules.plan.overwritten"
_FORMAT = StoredFormat("rpgrules-overwritten", 1, megabytes=5)
_BROUGHT_BACK = "brought back"
"""Marks that change in the history, in the place of a roll."""


class SetAsideSection(PlanState):
    stores: ClassVar[tuple[str, ...]] = (_ASIDE_KEY, _OFFERED_KEY)
    _set_aside: Plan | None = None
    """The older tab's copy, until it is known to be lost or safe."""
    _offered: tuple[Plan, ...] = ()

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._offered = restored(self, stored, _OFFERED_KEY, self._parse_offered) or ()
        self._set_aside = None
        with suppress(InputError):
            self._set_aside = plan_from(stored.get(_ASIDE_KEY) or "", self.book)
        if self._set_aside and self._is_lost(self._set_aside, stored):
            self._keep_offering(self._set_aside, *self._offered)
            self._clear_aside()
            self.focus(".rr-set-aside > span")

    def keep(self, history: History) -> None:
        super().keep(history)
        # From here on it is one of the plan's earlier states, and lasts as long as they do.
        if self._set_aside and self._set_aside != history.plan and history.holds(self._set_aside):
            self._clear_aside()

    def on_bring_back(self, event: Event) -> None:
        self.go_to(self.history.then(self._decided(event), roll=_BROUGHT_BACK), grid=words.BROUGHT_BACK)

    def on_undo(self, event: Event) -> None:
        was = self.history
        super().on_undo(event)
        if was.plan and was.changes[-1].roll == _BROUGHT_BACK:
            self._keep_offering(was.plan, *self._offered)

    def on_drop_set_aside(self, event: Event) -> None:
        self.go_to(self.history.then(self._decided(event)).then(self.plan), grid=words.DISCARDED)

    def set_aside_offer(self) -> Content:
        if not self._offered:
            return None
        plan, lang = self._offered[0], self.lang
        return tag(
            "div.rr-news.rr-set-aside",
            tag("span", words.SET_ASIDE(lang, names=names_in(plan)), tabindex=-1),
            tag(
                "div.rr-buttons",
                button(words.BRING_BACK(lang), "bring_back", _stamp(plan)),
                button(words.DISCARD(lang), "drop_set_aside", _stamp(plan)),
            ),
        )

    def _is_lost(self, plan: Plan, stored: Mapping[str, str | None]) -> bool:
        """Whether a reload would leave it out of Undo's reach. This tab's own history can hold more."""
        text, lasting = stored.get(PLAN_KEY) or "", History(self.history.plan)
        with suppress(InputError):
            lasting = lasting.with_stored(stored.get(UNDO_KEY) or "", text)
        # An older tab writes version 1. A later one with no history is a new tab's, and that is to come.
        is_half_written = lasting.plan and not lasting.changes and json.loads(text)["version"] != 1
        return not is_half_written and not lasting.holds(plan)

    def _decided(self, event: Event) -> Plan:
        """Takes the plan that the button showed off the offer."""
        if not self._offered or event.value != _stamp(plan := self._offered[0]):
            raise InputError(words.GONE)
        self._keep_offering(*self._offered[1:])
        self.focus("[data-part=grid] [data-action=undo]")
        return plan

    def _keep_offering(self, *plans: Plan) -> None:
        self._offered = plans = tuple(dict.fromkeys(plans))
        self.store(_OFFERED_KEY, _FORMAT.text(plans=[*map(plan_text, plans)]) if plans else "")

    def _parse_offered(self, text: str) -> tuple[Plan, ...]:
        texts = as_list("plans", _FORMAT.parse(text).get("plans"), MOST_CHANGES)
        return tuple(plan_from(str(own), self.book) for own in texts)

    def _clear_aside(self) -> None:
        self._set_aside = None
        self.store(_ASIDE_KEY, "")


def _stamp(plan: Plan) -> str:
    return digest(plan_text(plan))
