"""The plan being edited: the examples that stand in for it, its storage, undo and the link."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.parameters import Choice, Flag, Parameter, Range
from rpgrules.planning.chain import MOST_STEPS
from rpgrules.planning.character import LONGEST_NAME
from rpgrules.planning.plan import MOST_SCENES, Plan, Scene
from rpgrules.planning.ready_made import EXAMPLE_PARTY, example_plan, likely_medic
from rpgrules.text import Text, file_problems, plan_party, verdict
from rpgrules.text import panel as words
from rpgrules.ui.controls import button
from rpgrules.ui.html import Html, tag
from rpgrules.ui.panel_base import Event, Panel
from rpgrules.ui.reverse import RISK
from rpgrules.ui.stored_plan import PLAN_KEY, restored_plan, store_plan

IN_THE_END = "dead_in_the_end"
_UNDO_STEPS = 100
OPTIONS = {
    option.key: option
    for option in (
        Parameter("scene", Range(1, MOST_SCENES), 1),
        Parameter("other", Range(1, MOST_SCENES), 1),
        Parameter("step", Range(1, MOST_STEPS), 1),
        *(Parameter(fold, Flag(), False) for fold in ("advice", "ask", "compare", "rulings")),
        RISK,
        Parameter("risk_of", Choice((*verdict.OR_WORSE, IN_THE_END)), IN_THE_END),
    )
}
"""What the visitor is looking at, as opposed to what the plan holds."""


class PlanState(Panel):
    stores = (PLAN_KEY,)

    def __init__(self) -> None:
        super().__init__()
        self.own: Plan | None = None
        self.history: deque[Plan] = deque(maxlen=_UNDO_STEPS)
        self.news: dict[str, Text] = {}
        """What the last change did, by the place on the page that tells it."""
        self.chosen: dict[str, Any] = {}
        self.open_link({})

    @property
    def plan(self) -> Plan:
        return self.own or example_plan(self.lang)

    @property
    def shows_example_party(self) -> bool:
        return self.plan.party == EXAMPLE_PARTY

    @property
    def position(self) -> int:
        return min(int(self.chosen["scene"]), len(self.plan.scenes)) - 1

    @property
    def scene(self) -> Scene:
        if not self.plan.scenes:
            raise InputError(plan_party.GONE)
        return self.plan.scenes[self.position]

    def open_link(self, link: Mapping[str, str]) -> None:
        self.chosen = {key: option.default for key, option in OPTIONS.items()}
        for key, value in link.items():
            try:
                self.choose(key, value)
            except InputError as error:
                self.problems.append(words.BAD_LINK.fill(problem=error.message))

    def link(self) -> dict[str, str]:
        return {
            key: str(value).lower() for key, value in self.chosen.items() if value != OPTIONS[key].default
        }

    def choose(self, key: str, value: object) -> None:
        check_key(key, OPTIONS)
        self.chosen[key] = OPTIONS[key].read(value)

    def restore(self, stored: Mapping[str, str | None]) -> None:
        shown = self.scene.name if self.own and self.own.scenes else None
        plan = restored_plan(self, stored)
        self.own = plan and _peopled(plan)
        # Another tab may have moved the scene that is open here.
        if shown in (names := [scene.name for scene in self.plan.scenes]):
            self.chosen["scene"] = names.index(shown) + 1
        # Undoing now would throw away what another tab has done.
        self.history.clear()
        self.news = {}

    def change(self, plan: Plan, **news: Text) -> None:
        if plan != self.plan or news:
            self.history.append(self.plan)
            self._keep(plan)
            self.news = news

    def on_undo(self, event: Event) -> None:
        if self.history:
            self._keep(self.history.pop())
            self.news = {}
            self.focus(f"[data-part={event.value or 'files'}] h2")

    def told(self, place: str) -> Html:
        news = self.news.get(place)
        undo = button(words.UNDO(self.lang), "undo", place)
        return tag(
            "div", tag("p.rr-news", tag("span", news(self.lang)), undo) if news else None, role="status"
        )

    def _keep(self, plan: Plan) -> None:
        """The example party is never stored, since the hazards' pages would offer it as the visitor's own."""
        self.own = _peopled(plan)
        store_plan(self, without_party(self.own) if self.shows_example_party else self.own)


def without_party(plan: Plan) -> Plan:
    return plan.replace(party=(), scenes=[scene.replace(medic="") for scene in plan.scenes])


def with_medic(plan: Plan, name: str) -> Plan:
    return plan.replace(scenes=[scene.replace(medic=scene.medic or name) for scene in plan.scenes])


def free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
    return name if name not in taken else next(other for other in numbered if other not in taken)


def check_key(key: str, keys: Collection[str]) -> None:
    if key not in keys:
        raise InputError(file_problems.UNKNOWN_KEY.fill(key=quoted(key), keys=", ".join(keys)), key)


def position_in(items: Sequence[object], sent: str) -> int:
    """A position that the page sent, which another tab may have made stale."""
    if sent not in map(str, range(len(items))):
        raise InputError(plan_party.GONE)
    return int(sent)


def heading(title: str) -> Html:
    """Takes the focus when the control that had it goes away."""
    return tag("h2", title, tabindex=-1)


def _peopled(plan: Plan) -> Plan:
    return plan if plan.party else with_medic(plan.replace(party=EXAMPLE_PARTY), likely_medic(EXAMPLE_PARTY))
