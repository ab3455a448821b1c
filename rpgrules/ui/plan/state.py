"""The plan being edited: the examples that stand in for it, undo, and what the link says is open."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from itertools import count, zip_longest
from typing import Any, TypeVar

from rpgrules.core.kinds import Choice, Flag, Range, check_key
from rpgrules.core.language import Text
from rpgrules.core.parameters import Parameter
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.html import Html, tag
from rpgrules.errors import InputError
from rpgrules.planning.afterwards import LATER
from rpgrules.planning.plan import MOST_SCENES, Plan, Scene
from rpgrules.planning.ready_made import EXAMPLE_PARTY, example_plan, likely_medic
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.character.character import LONGEST_NAME
from rpgrules.riket.pieces import words as verdict
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.ui import words
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as plan_party
from rpgrules.ui.plan.outlook import Outlook, outlook_of, unless_refused
from rpgrules.ui.plan.summaries import names_that_differ
from rpgrules.ui.rules.reverse import RISK
from rpgrules.ui.stored.plan import KeepsPlan
from rpgrules.ui.stored.plan_history import History

T = TypeVar("T")
IN_THE_END, CRACKS = "dead_in_the_end", "breakdown"
OPTIONS = {
    option.key: option
    for option in (
        Parameter("scene", Range(1, MOST_SCENES), 1),
        Parameter("other", Range(1, MOST_SCENES), 1),
        Parameter("step", Range(1, MOST_STEPS), 1),
        *(
            Parameter(fold, Flag(), False)
            for fold in ("play", "explained", "advice", "ask", "compare", "rulings")
        ),
        RISK,
        Parameter("risk_of", Choice((*verdict.OR_WORSE, IN_THE_END, CRACKS)), IN_THE_END),
    )
}
"""What the visitor is looking at, as opposed to what the plan holds."""
_IN_A_SCENE = {
    "editor": "[role=status] + form select",
    "play": "[data-action=apply_scene]",
    "ask": ".rr-news",
}
"""The places that tell of the open scene. They have no heading, so this takes the focus after an undo."""
IN_A_MEMBER = ("modifiers", "wounds")
"""The lists in a member's editor. Each tells of its own changes."""
_IN_THE_PARTY = {key: f"[data-list={key}] h3" for key in IN_A_MEMBER} | {
    "time": "[data-action=pass_time] [type=submit]"
}
"""What takes the focus after an undo in a place that is not a whole part."""


class PlanState(KeepsPlan):
    def __init__(self, name: str, book: Rulebook) -> None:
        super().__init__(name, book)
        self.news: dict[str, Text] = {}
        """What the last change did, by the place on the page that tells it."""
        self.offers_undo = True
        self.left_for_new_scene: dict[str, int] = {}
        """The number of the scene that was open when the last one was added, by the history's stamp."""
        self.chosen: dict[str, Any] = {}
        self.open_link({})

    @property
    def plan(self) -> Plan:
        plan = self.history.plan
        return _peopled(plan, plan.book) if plan else example_plan(self.lang, self.book)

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

    def outlook(self, scene: Scene) -> Outlook | Text | None:
        """None until it is worked out."""
        return self.when_ready(partial(outlook_of, self.plan, scene))

    def filled_in(self, scene: Scene) -> Outlook | Text | None:
        """With those of the slower figures that are ready."""
        outlook = self.outlook(scene)
        for key, figure in LATER.items():
            if isinstance(outlook, Outlook):
                outlook = outlook.with_later(key, self.later(figure, scene))
        return outlook

    def later(self, figure: Callable[[Plan, Scene], T], scene: Scene) -> T | Text | None:
        return self.when_ready(partial(unless_refused, figure, self.plan, scene))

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

    def show_scene(self, number: object) -> None:
        """Opening the scene that this one is compared with turns the pair around."""
        was = self.position + 1
        other = _other_of(was, self.chosen["other"], len(self.plan.scenes))
        self.choose("scene", number)
        if self.position + 1 != was:
            self.drop_news(_IN_A_SCENE)
        if self.plan.scenes and self._has_pair:
            self.chosen["other"] = was if self.position + 1 == other else other

    def restore(self, stored: Mapping[str, str | None]) -> None:
        before, shown = self.history, self.plan.scenes
        super().restore(stored)
        if self.history != before:
            self.news = {}
        # A link's numbers are those of the stored plan, not of the example that stood in for it.
        if before.plan:
            self._follow(shown)

    def change(self, plan: Plan, **news: Text) -> None:
        if plan != self.plan or news:
            self.go_to(self.history.then(plan), **news)

    def edit_scene(self, **changes: Any) -> None:
        edited, scenes = self.scene.replace(**changes), list(self.plan.scenes)
        scenes[self.position] = edited
        self.change(self.plan.replace(scenes=scenes))

    def go_to(self, history: History, **news: Text) -> None:
        shown, steps = self.plan.scenes, self._open_steps
        self.keep(history)
        self._follow(shown)
        self._follow_step(steps)
        self.news, self.offers_undo = news, True

    def tell(self, place: str, news: Text) -> None:
        """Of something that Undo would not take back."""
        self.news, self.offers_undo = {place: news}, False

    def drop_news(self, places: Collection[str]) -> None:
        self.news = {place: news for place, news in self.news.items() if place not in places}

    def on_undo(self, event: Event) -> None:
        self.check_undo(event)
        was, place = self.plan, event.value or "files"
        left = self.left_for_new_scene.get(self.history.stamp)
        self.go_to(self.history.undone())
        if left and len(self.plan.scenes) < len(was.scenes):
            self.show_scene(left)
        # A scene that comes back is opened.
        if len(self.plan.scenes) == len(was.scenes) + 1:
            pairs = enumerate(zip_longest(self.plan.scenes, was.scenes), 1)
            self.show_scene(next(number for number, (now, before) in pairs if now != before))
        self.tell(place, _what_was_undone(was, self.plan))
        can_repeat = not event.value and self.history.changes
        target = "[data-action=undo]" if can_repeat else _IN_A_SCENE.get(place, "h2")
        self.focus(_IN_THE_PARTY.get(place, f"[data-part={place}] {target}"))

    def told(self, place: str) -> Html:
        news = self.news.get(place)
        undo = self.undo_button(words.UNDO(self.lang), "undo", place) if self.offers_undo else None
        return tag(
            "div",
            tag("p.rr-news", tag("span", news(self.lang)), undo, tabindex=-1) if news else None,
            role="status",
        )

    @property
    def _has_pair(self) -> bool:
        return bool(self.chosen["compare"] or self.chosen["other"] != OPTIONS["other"].default)

    @property
    def _open_steps(self) -> Sequence[Hazard]:
        return self.scene.steps if self.plan.scenes else ()

    def _follow_step(self, shown: Sequence[Hazard]) -> None:
        """The reverse question stays with its step when steps come, go or change places."""
        if not (self.chosen["ask"] and shown):
            return
        steps, was = self._open_steps, min(self.chosen["step"], len(shown)) - 1
        is_an_edit = len(steps) == len(shown) and Counter(steps) != Counter(shown)
        if not is_an_edit and shown[was] in steps:
            places = (place for place, step in enumerate(steps) if step == shown[was])
            self.chosen["step"] = min(places, key=lambda place: abs(place - was)) + 1

    def _follow(self, shown: Sequence[Scene]) -> None:
        """The open scene, and the one it is compared with, stay the same when others come and go."""
        scenes = self.plan.scenes
        renamed = sum(old.name != new.name for old, new in zip(shown, scenes, strict=False))
        if not shown or (len(shown) == len(scenes) and renamed <= 1):
            return
        numbers = {"scene": min(self.chosen["scene"], len(shown))}
        if len(shown) > 1 and self._has_pair:
            numbers["other"] = _other_of(numbers["scene"], self.chosen["other"], len(shown))
        self.chosen |= {key: _number_of(shown[was - 1], scenes, was) for key, was in numbers.items()}


def without_party(plan: Plan) -> Plan:
    return plan.replace(
        party=(), scenes=[scene.replace(medic="", inspired="", casts=()) for scene in plan.scenes]
    )


def with_medic(plan: Plan, name: str) -> Plan:
    return plan.replace(scenes=[scene.replace(medic=scene.medic or name) for scene in plan.scenes])


def free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
    return name if name not in taken else next(other for other in numbered if other not in taken)


def position_in(items: Sequence[object], sent: str) -> int:
    """A position that the page sent, which another tab may have made stale."""
    if sent not in map(str, range(len(items))):
        raise InputError(plan_party.GONE)
    return int(sent)


def heading(title: str) -> Html:
    """Takes the focus when the control that had it goes away."""
    return tag("h2", title, tabindex=-1)


def _what_was_undone(was: Plan, now: Plan) -> Text:
    before, after = (
        Counter([*(m.name for m in plan.party), *(s.name for s in plan.scenes)]) for plan in (was, now)
    )
    if after < before:
        return plan_party.UNDONE_AND_GONE.fill(what=", ".join(before - after))
    return plan_party.UNDONE.fill(what=names_that_differ(was, now) or plan_party.THE_PLAN)


def _other_of(scene: int, other: int, total: int) -> int:
    """The scene that the comparison shows: the chosen one if it can, else the first of the others."""
    return other if scene != other <= total else 2 if scene == 1 else 1


def _number_of(scene: Scene, scenes: Sequence[Scene], was: int) -> int:
    """Where a scene is now: itself, else its namesake, nearest its old place. If it is gone, that place."""
    numbers = sorted(range(1, len(scenes) + 1), key=lambda number: abs(number - was))
    same = [number for number in numbers if scenes[number - 1] == scene]
    namesakes = [number for number in numbers if scenes[number - 1].name == scene.name]
    return (same or namesakes or numbers or [1])[0]


@lru_cache(maxsize=2)
def _peopled(plan: Plan, book: Rulebook) -> Plan:
    """Plans with different rulebooks can be equal, so the cache needs both."""
    return plan if plan.party else with_medic(plan.replace(party=EXAMPLE_PARTY), likely_medic(EXAMPLE_PARTY))
