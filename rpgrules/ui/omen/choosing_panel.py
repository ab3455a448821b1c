"""The panel of a success roll, where the choice between a Komplikation and a lower level is the visitor's."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from rpgrules.core.chapter import Span
from rpgrules.core.distribution import VIEW
from rpgrules.core.kinds import Choice
from rpgrules.core.language import Text, joined, name_of
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds, Roll
from rpgrules.core.telling import tell
from rpgrules.display import plots
from rpgrules.display.dice import story
from rpgrules.display.elements import button
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.errors import DiceNeeded, InputError
from rpgrules.omen.complication.rule import Complication
from rpgrules.omen.complication.words import LEVELS
from rpgrules.ui import words
from rpgrules.ui.controls import menu
from rpgrules.ui.omen import words as omen
from rpgrules.ui.omen.play import CHOICES, OPTIONS, Play
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules.links import settings_of
from rpgrules.ui.rules.roller import LINK_KEYS, Roller, same_button
from rpgrules.ui.rules.rule_panel import RulePanel

C = TypeVar("C", bound=Complication)
GOAL = Parameter("goal", Choice(LEVELS[1:]), "success")
NEXT_TO_DO = ".rr-ask input, .rr-roll:not(:has(.rr-ask)) .rr-next"
_PLAY_KEYS = (*LINK_KEYS, *(choice.key for choice in CHOICES.values()))


class ChoosingPanel(RulePanel[C]):
    options: tuple[Parameter, ...] = (VIEW, GOAL)
    play: Play
    _as_left: Play
    """The play as of the last throw or choice, so that dragging a slider to and fro loses nothing."""

    def ending(self, roll: Roll) -> Text:
        return self.rule.ending(roll)

    @abstractmethod
    def afterwards(self, roll: Roll) -> Content:
        """What follows a finished roll."""

    @abstractmethod
    def policies(self) -> Figure: ...

    def question(self, policy: str) -> Text:
        return omen.CHOOSE

    def use(self, rule: C, *, keep_spans: bool = False) -> None:
        super().use(rule, keep_spans=keep_spans)
        self.play = self._as_left.for_rule(rule)

    def go_on(self, play: Play) -> None:
        self.play = self._as_left = play

    def start(self, roller: Roller) -> None:
        self.go_on(Play(roller))

    def open_link(self, link: Mapping[str, str]) -> None:
        self.go_on(Play(Roller(self.example)))
        super().open_link({key: value for key, value in link.items() if key not in _PLAY_KEYS})
        try:
            self.go_on(self.play.from_link(link))
            if self.play.roller.link():
                self.reveal(".rr-roll", unless_scrolled=True)
        except InputError as error:
            self.problems.append(words.BAD_LINK.fill(problem=error.message))

    def link(self) -> dict[str, str]:
        played = self.play.link()
        settings = {key: str(value) for key, value in settings_of(self.rule).items()} if played else {}
        return settings | super().link() | played

    def on_roll(self, event: Event) -> None:
        self.start(Roller(self.rule).rolled())

    def on_own_dice(self, event: Event) -> None:
        self.start(Roller(self.rule).by_hand())
        self.focus("input[name=faces]")

    def subjects(self) -> Mapping[str, str]:
        return {"roll": self.play.roller.subject}

    def on_throw(self, event: Event) -> None:
        if isinstance(self.play.result, DiceNeeded):
            self._advance(self.play.with_roller(self.play.roller.with_throw(event.fields.get("faces", ""))))
            self.focus(NEXT_TO_DO)

    def on_random_throw(self, event: Event) -> None:
        if isinstance(self.play.result, DiceNeeded):
            self._advance(self.play.with_roller(self.play.roller.with_random_throw()))
            self.focus(same_button(event.action, NEXT_TO_DO))

    def on_undo_throw(self, event: Event) -> None:
        self.go_on(self.play.with_roller(self.play.roller.undone()))
        self.focus(same_button(event.action, NEXT_TO_DO))

    def on_choose(self, event: Event) -> None:
        # The second half of a double click must not choose for the next side.
        if event.name == self.play.waits_for:
            self._advance(self.play.choose(event.value))
            self.focus(NEXT_TO_DO)

    def on_choose_again(self, event: Event) -> None:
        if (play := self._unchosen) and event.name == play.waits_for:
            self.go_on(play)
            self.focus(NEXT_TO_DO)

    def parts(self) -> Parts:
        """The roll comes before the charts, since it is what these pages are used for at the table."""
        parts = dict(super().parts())
        roll = parts.pop("roll")
        for name, html in parts.items():
            if name == "view":
                yield "roll", roll
            yield name, html

    def part_charts(self) -> Parts:
        yield "view", fragment(self.control(VIEW.key))
        yield from self.part_chart()
        yield from self.part_policies()
        yield from self.part_curve()

    def part_policies(self) -> Parts:
        goals = {str(level): name_of(level)(self.lang) for level in LEVELS[1:]}
        yield "goal", menu("goal", omen.GOAL(self.lang), goals, self.chosen["goal"])
        yield "figure-policies", self.draw(self.policies())

    def roll(self) -> Content:
        lang, play, result = self.lang, self.play, self.play.result
        status = self.ending(result) if isinstance(result, Roll) else None
        if play.waits_for:
            status = self.question(play.waits_for)
        return fragment(
            play.roller.buttons(lang, self.more_buttons()),
            story(play.steps, lang),
            tag(
                "p.rr-outcome.rr-next",
                play.roller.said(status, lang) if status else None,
                role="status",
                tabindex=-1,
            ),
            tag("div.rr-paths", map(self._option, OPTIONS)) if play.waits_for else None,
            play.roller.ask(result, lang) if isinstance(result, DiceNeeded) else None,
            self.afterwards(result) if isinstance(result, Roll) else self.meanwhile(),
            self._ways_back(),
        )

    def meanwhile(self) -> Content:
        """Under a roll that is not finished."""
        return None

    def more_buttons(self) -> Content:
        """Beside those that start a roll."""
        return None

    def is_open_to_change(self) -> bool:
        """Whether nothing has yet come of the roll."""
        return True

    def policy_chart(self, policy: str, key: str, title: Text, complication: str) -> Figure:
        """The chance of the chosen goal under each of a side's policies, across that side's Värde."""
        lang, goal, span = self.lang, self.chosen["goal"], self.sliders[key]
        sweeps = {
            option: _sweep(self.rule.replace(**{policy: option, key: 0}), key, span)
            for option in (*OPTIONS, "npc")
        }
        series = {
            self.rule.parameters[policy].name_of(option)(lang): [
                odds["level"].at_least(goal) for odds in sweep
            ]
            for option, sweep in sweeps.items()
        }
        series[omen.PRICE(lang)] = [odds[complication] for odds in sweeps["take"]]
        axis = self.rule.parameters[key].label(lang)
        plot = plots.lines(axis, range(span.low, span.high + 1), series, lang)
        return Figure("policies", title(lang, level=GOAL.name_of(goal)), plot, [self.drawn.mark(key)])

    @property
    def _unchosen(self) -> Play | None:
        """The play at its last choice, if that can still be changed."""
        return self.play.unchosen() if self.is_open_to_change() else None

    def _ways_back(self) -> Content:
        lang, play, ways = self.lang, self.play, []
        if unchosen := self._unchosen:
            ways.append(button(omen.CHOOSE_AGAIN(lang), "choose_again", data_name=unchosen.waits_for))
        # The form that asks for a die has its own undo.
        if play.roller.throws and self.is_open_to_change() and not isinstance(play.result, DiceNeeded):
            ways.append(button(words.UNDO_THROW(lang), "undo_throw"))
        return tag("div.rr-buttons", ways) if ways else None

    def _advance(self, play: Play) -> None:
        self.go_on(play.with_dice_of(self._as_left))

    def _option(self, option: str) -> Html:
        lang = self.lang
        consequence = joined([tell(step) for step in self.play.preview(option)])
        label = fragment(
            tag("b", self.rule.parameters["policy"].name_of(option)(lang)),
            " ",
            tag("span", consequence(lang)),
        )
        return button(label, "choose", option, data_name=self.play.waits_for)


@lru_cache(maxsize=12)
def _sweep(rule: Complication, key: str, span: Span) -> list[Odds]:
    return rule.sweep(key, range(span.low, span.high + 1))
