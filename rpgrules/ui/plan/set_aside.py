"""A plan that an older release could not read. A tab that still runs it may have written over it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

from rpgrules.display.elements import button
from rpgrules.display.html import Content, tag
from rpgrules.errors import InputError
from rpgrules.planning.plan import Plan
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.state import PlanState
from rpgrules.ui.stored.plan import PLAN_KEY
from rpgrules.ui.stored.plan_history import History, plan_from
from rpgrules.ui.stored.storage import aside_key

_KEY = aside_key(PLAN_KEY)


class SetAsideSection(PlanState):
    stores: ClassVar[tuple[str, ...]] = (_KEY,)
    _set_aside: Plan | None = None

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._set_aside = None
        with suppress(InputError):
            self._set_aside = plan_from(stored.get(_KEY) or "", self.book)

    def keep(self, history: History) -> None:
        super().keep(history)
        # From here on it is one of the plan's earlier states, and lasts as long as they do.
        if self._set_aside and self._set_aside != history.plan and history.holds(self._set_aside):
            self._set_aside = None
            self.store(_KEY, "")

    def on_bring_back(self, event: Event) -> None:
        if self._set_aside:
            self.change(self._set_aside, grid=words.BROUGHT_BACK)
            self.focus("[data-part=grid] [data-action=undo]")

    def on_drop_set_aside(self, event: Event) -> None:
        if self._set_aside:
            self.go_to(self.history.then(self._set_aside).then(self.plan), grid=words.DISCARDED)
            self.focus("[data-part=grid] [data-action=undo]")

    def set_aside_offer(self) -> Content:
        if not (plan := self._set_aside) or self.history.holds(plan):
            return None
        names = ", ".join([*(member.name for member in plan.party), *(scene.name for scene in plan.scenes)])
        return tag(
            "p.rr-news",
            tag("span", words.SET_ASIDE(self.lang, names=names)),
            button(words.BRING_BACK(self.lang), "bring_back"),
            button(words.DISCARD(self.lang), "drop_set_aside"),
        )
