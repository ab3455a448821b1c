"""The panel of any rule: its table, controls, verdict, charts, roll and rulings."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar, cast

from rpgrules.engine.distribution import View
from rpgrules.errors import InputError
from rpgrules.parameters import Choice, Parameter, Range
from rpgrules.planning.limits import MAIN_KEY
from rpgrules.results import Odds
from rpgrules.rule import Rule
from rpgrules.scenarios import scenario
from rpgrules.text import Text
from rpgrules.display import words as figures
from rpgrules.riket.pieces import words as verdict
from rpgrules.ui import words
from rpgrules.text.labels import OUTPUTS, RULING_HELP
from rpgrules.text.numbers import decimal
from rpgrules.text.working import working
from rpgrules.display import curves, plots
from rpgrules.ui.controls import Span, button, choices, control, fold
from rpgrules.ui.editing import changed, paired_key
from rpgrules.ui.figure import Figure, Mark
from rpgrules.ui.headlines import headlines
from rpgrules.ui.html import Content, Html, fragment, tag
from rpgrules.ui.panel_base import Event, Panel, Parts
from rpgrules.ui.roller import LINK_KEYS, Roller, copy_link_button

R = TypeVar("R", bound=Rule)
VIEW = Parameter("view", Choice(tuple(figures.VIEWS)), "exactly")


class RulePanel(Panel, Generic[R]):
    example: ClassVar[Rule]
    """What the page opens with. A link starts from the contract's defaults and this one's required values."""
    controls: ClassVar[tuple[str, ...]]
    spans: ClassVar[Mapping[str, Span]] = {}
    rulings: ClassVar[tuple[str, ...]] = ()
    main_output: ClassVar[str] = "condition"
    options: ClassVar[tuple[Parameter, ...]] = (VIEW,)
    """Link parameters that belong to the page and not to the rule."""

    rule: R
    roller: Roller

    def __init__(self) -> None:
        super().__init__()
        self.open_link({})

    @abstractmethod
    def table(self) -> Content:
        """The rule's table, with the row in use marked."""

    @abstractmethod
    def charts(self, odds: Odds) -> Iterator[Figure]: ...

    def open_link(self, link: Mapping[str, str]) -> None:
        self.chosen = {option.key: option.default for option in self.options}
        settings = {key: value for key, value in link.items() if key not in (*LINK_KEYS, *self.chosen)}
        self.use(cast(R, self._linked_rule(settings) if settings else self.example))
        for option in self.options:
            with self._reporting_bad_link():
                self.chosen[option.key] = option.read(link.get(option.key, option.default))
        with self._reporting_bad_link():
            self.roller = self.roller.from_link(link)
        if self.roller.link():
            self.reveal(".rr-roll", unless_scrolled=True)

    def link(self) -> dict[str, str]:
        options = {o.key: self.chosen[o.key] for o in self.options if self.chosen[o.key] != o.default}
        rolled = self.roller.link() if self.roller.rule == self.rule else {}
        # With no settings at all, a link would open the example.
        settings = self.rule._settings() or self.rule.to_dict()
        settings = settings if self.rule != self.example or rolled else {}
        return as_link(settings | options) | rolled

    def use(self, rule: R, *, keep_spans: bool = False) -> None:
        self.rule, self.roller = rule, Roller(rule)
        if not keep_spans:
            self.sliders = {key: self._span(key) for key in self.spans}

    def on_set(self, event: Event) -> None:
        if option := next((option for option in self.options if option.key == event.name), None):
            self.chosen[option.key] = option.read(event.value)
        elif (rule := self.rule_after(event)) != self.rule:
            roller = self.roller if self.roller.rule == self.rule else Roller(rule)
            self.use(rule, keep_spans=event.dragged)
            self.roller = roller.for_rule(rule)

    def rule_after(self, event: Event) -> R:
        return changed(self.rule, event.name, event.value)

    def use_roller(self, roller: Roller) -> None:
        self.roller = roller

    def on_roll(self, event: Event) -> None:
        self.use_roller(Roller(self.rule).rolled())

    def on_skip_to_roll(self, event: Event) -> None:
        self.on_roll(event)
        self.reveal(".rr-roll")

    def on_own_dice(self, event: Event) -> None:
        self.use_roller(Roller(self.rule).by_hand())
        self.focus("input[name=faces]")

    def on_throw(self, event: Event) -> None:
        self.use_roller(self.roller.with_throw(event.fields.get("faces", "")))
        # The field is new for each throw, and gone after the last.
        self.focus("input[name=faces], .rr-outcome:not(:empty)")

    def on_random_throw(self, event: Event) -> None:
        self.use_roller(self.roller.with_random_throw())

    def on_undo_throw(self, event: Event) -> None:
        self.use_roller(self.roller.without_last_throw())

    def parts(self) -> Parts:
        lang, odds = self.lang, curves.odds_of(self.rule)
        yield "table", fragment(self.table())
        yield (
            "controls",
            tag("div.rr-card.rr-controls", map(self.control, self.controls), self.more_controls()),
        )
        yield "verdict", self.headlines(odds)
        yield "working", self.verdict(odds)
        views = {view: name(lang) for view, name in figures.VIEWS.items()}
        yield "view", choices("view", figures.VIEW(lang), views, self.chosen["view"])
        for figure in self.charts(odds):
            yield f"figure-{figure.key}", self.draw(figure)
        yield "roll", tag("section.rr-card.rr-roll", tag("h2", words.ROLL_IT(lang)), self.roll())
        yield from self.more_parts(odds)
        if self.rulings:
            yield "rulings", fold(words.RULINGS(lang), map(self.ruling, self.rulings))

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        value = getattr(self.rule, key)
        if value is None and key == "value":
            return None
        parameter, span = self.rule.parameters[key], self.sliders.get(key)
        return control(parameter, value, self.lang, rule=self.rule.name, span=span, compact=compact)

    def ruling(self, key: str) -> Html:
        return tag("div.rr-ruling", self.control(key), tag("p.rr-note", RULING_HELP[key](self.lang)))

    def more_controls(self) -> Content:
        return None

    def more_parts(self, odds: Odds) -> Parts:
        yield from ()

    def remarks(self, odds: Odds) -> Content:
        """What follows the working in the verdict."""
        return None

    def roll(self) -> Content:
        return self.roller.html(self.lang)

    def headlines(self, odds: Odds) -> Html:
        return headlines(verdict.headlines(odds), self.lang)

    def verdict(self, odds: Odds) -> Html:
        """What stands under the headlines."""
        lang = self.lang
        return tag(
            "div.rr-answer",
            tag("p.rr-working", working(self.rule)(lang)),
            self.remarks(odds),
            tag(
                "div.rr-buttons.rr-share",
                button(words.SKIP_TO_ROLL(lang), "skip_to_roll"),
                copy_link_button(words.COPY_LINK(lang), lang),
            ),
        )

    def named_chart(self, output: str, odds: Odds, title: Text | None = None) -> Figure:
        plot = plots.bars(output, odds[output], cast(View, self.chosen["view"]), self.lang)
        return Figure(output, self._viewed(title or OUTPUTS[output]), plot)

    def number_chart(
        self, output: str, odds: Odds, marks: tuple[Mark, ...] = (), note: str = "", faint_below: int = 0
    ) -> Figure:
        """Marks are left out where they would stretch the axis."""
        view = cast(View, self.chosen["view"])
        plot = plots.columns(OUTPUTS[output](self.lang), odds[output], view, self.lang, faint_below)
        numbers = [row["start"] for row in plot.rows] or [0]
        near = [mark for mark in marks if min(numbers) - 1 <= mark.x <= max(numbers) + 2]
        return Figure(output, self._viewed(OUTPUTS[output]), plot, near, note if near or not marks else "")

    def curve_chart(self, title: Text) -> Figure:
        key = MAIN_KEY[self.rule.name]
        plot = curves.across(self.rule, self.main_output, self.sliders[key], self.lang)
        return Figure("curve", title(self.lang), plot, [self.current_mark(key)])

    def current_mark(self, key: str) -> Mark:
        value = getattr(self.rule, key)
        return Mark(value, decimal(value, self.lang))

    def _viewed(self, title: Text) -> str:
        view = self.chosen["view"]
        return title(self.lang) + ("" if view == "exactly" else f", {figures.VIEWS[view](self.lang).lower()}")

    def _span(self, key: str) -> Span:
        allowed = cast(Range, self.rule.parameters[key].kind)
        value = getattr(self.rule, key)
        return self.spans[key] if value is None else self.spans[key].covering(value, allowed)

    @contextmanager
    def _reporting_bad_link(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(words.BAD_LINK.fill(problem=error.message))

    def _linked_rule(self, settings: dict[str, Any]) -> Rule:
        """Leaves out each setting that is wrong, and says why."""
        example = self.example
        while True:
            pair = paired_key(example)
            either = () if not pair or settings.keys() & {pair, "value"} else (pair,)
            needed = {
                key: getattr(example, key)
                for key, p in example.parameters.items()
                if p.required or key in either
            }
            if settings.get("rule", example.name) != example.name:
                self.problems.append(words.OTHER_RULE.fill(rule=example.name))
            try:
                return scenario(needed | settings | {"rule": example.name})
            except InputError as error:
                self.problems.append(words.BAD_LINK.fill(problem=error.message))
                settings = {key: value for key, value in settings.items() if key not in (error.key, "rule")}
                if not settings or len(self.problems) > len(example.parameters):
                    return example


def as_link(settings: Mapping[str, object]) -> dict[str, str]:
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in settings.items()
    }
