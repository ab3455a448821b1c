"""The panel of any rule: its table, controls, verdict, charts, roll and rulings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar, cast

from rpgrules.core.chapter import Chapter, Span
from rpgrules.core.distribution import VIEW
from rpgrules.core.kinds import Range
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule, main_key
from rpgrules.core.rulebook import Rulebook
from rpgrules.display import curves
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.figure import Figure
from rpgrules.display.headlines import headlines
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.rule_figures import RuleFigures
from rpgrules.display.tables import listing_table, source_mark
from rpgrules.errors import InputError
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP
from rpgrules.ui import words
from rpgrules.ui.controls import choices, control, note, note_on
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules.editing import edited
from rpgrules.ui.rules.links import as_link, settings_of
from rpgrules.ui.rules.roller import LINK_KEYS, Roller, copy_link_button
from rpgrules.ui.stored.homebrew import LINK_KEY, KeepsHomebrew

R = TypeVar("R", bound=Rule)
_USUAL_SPAN = 20


class RulePanel(KeepsHomebrew, Generic[R]):
    options: tuple[Parameter, ...] = (VIEW,)
    """Link parameters that belong to the page and not to the rule."""
    rule_name = ""
    """If it is not the panel's."""
    rule: R
    roller: Roller
    unmet_link: Mapping[str, str]
    """One that needs missing homebrew. It stays in the address until a setting is changed."""

    def __init__(self, name: str, book: Rulebook) -> None:
        super().__init__(name, book)
        self.open_link({})

    @property
    def chapter(self) -> Chapter[R]:
        return self.book.chapter(self.rule_name or self.name)

    @property
    def example(self) -> R:
        return self.chapter.example

    @property
    def controls(self) -> Sequence[str]:
        own = (key for key in self.rule.parameters if key not in NOT_FOR_A_STEP)
        return self.chapter.controls or [*dict.fromkeys([main_key(self.rule), *own])]

    @property
    def rulings(self) -> list[str]:
        return [key for key in getattr(self.rule, "rulings", ()) if key not in self.controls]

    @property
    def drawn(self) -> RuleFigures:
        span = self.sliders[main_key(self.rule)]
        return RuleFigures(self.rule, self.chapter, span, self.chosen["view"], self.lang)

    def table(self) -> Content:
        """The rule's table, with the row in use marked."""
        listing = self.chapter.table(self.rule)
        return listing and listing_table(listing, self.lang)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        return self.drawn.all()

    def open_link(self, link: Mapping[str, str]) -> None:
        self.chosen = {option.key: option.default for option in self.options}
        settings = {
            key: value for key, value in link.items() if key not in (*LINK_KEYS, LINK_KEY, *self.chosen)
        }
        self.use(cast(R, self._linked_rule(settings) if settings else self.example))
        if self.lacks_homebrew(link, self.rule):
            del self.problems[1:]
            self.unmet_link = link
            return
        for option in self.options:
            with self._reporting_bad_link():
                self.chosen[option.key] = option.read(link.get(option.key, option.default))
        with self._reporting_bad_link():
            self.roller = self.roller.from_link(link)
        if self.roller.link():
            self.reveal(".rr-roll", unless_scrolled=True)

    def link(self) -> dict[str, str]:
        if self.unmet_link and not self.roller.link():
            return dict(self.unmet_link)
        options = {o.key: self.chosen[o.key] for o in self.options if self.chosen[o.key] != o.default}
        rolled = self.roller.link() if self.roller.rule == self.rule else {}
        # With no settings at all, a link would open the example.
        settings = settings_of(self.rule) or self.rule.to_dict()
        settings = settings if self.rule != self.example or rolled else {}
        return as_link(settings | options) | self.homebrew_link(self.rule) | rolled

    def use(self, rule: R, *, keep_spans: bool = False) -> None:
        self.rule, self.roller, self.unmet_link = rule, Roller(rule), {}
        if not keep_spans:
            keys = {main_key(rule), *self.chapter.spans} & rule.parameters.keys()
            self.sliders = {key: self._span(key) for key in keys}

    def on_set(self, event: Event) -> None:
        if option := next((option for option in self.options if option.key == event.name), None):
            self.chosen[option.key] = option.read(event.value)
        elif (rule := self.rule_after(event)) != self.rule:
            roller = self.roller if self.roller.rule == self.rule else Roller(rule)
            self.use(rule, keep_spans=event.dragged)
            self.roller = roller.for_rule(rule)

    def rule_after(self, event: Event) -> R:
        return edited(self.rule, event.name, event.value)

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
        if not self.rule.uses(key):
            return None
        parameter, span = self.rule.parameters[key], self.sliders.get(key)
        return control(parameter, getattr(self.rule, key), self.lang, span=span, compact=compact)

    def ruling(self, key: str) -> Html:
        return tag("div.rr-ruling", self.control(key), note_on(self.rule.parameters[key], self.lang))

    def more_controls(self) -> Content:
        return None

    def more_parts(self, odds: Odds) -> Parts:
        yield from ()

    def remarks(self, odds: Odds) -> Content:
        """What follows the working in the verdict."""
        return note(self.rule.caveats(), self.lang)

    def roll(self) -> Content:
        return self.roller.html(self.lang)

    def headlines(self, odds: Odds) -> Html:
        return headlines(self.rule.headlines(odds), self.lang)

    def verdict(self, odds: Odds) -> Html:
        """What stands under the headlines."""
        lang = self.lang
        return tag(
            "div.rr-answer",
            tag("p.rr-working", self.rule.explain()(lang)),
            tag("p.rr-contrast", source_mark("homebrew", lang), " ", words.RESTS_ON_HOMEBREW(lang))
            if self.rule.homebrew
            else None,
            self.remarks(odds),
            tag(
                "div.rr-buttons.rr-share",
                button(words.SKIP_TO_ROLL(lang), "skip_to_roll"),
                copy_link_button(words.COPY_LINK(lang), lang),
            ),
        )

    def _span(self, key: str) -> Span:
        allowed = cast(Range, self.rule.parameters[key].kind)
        span = self.chapter.spans.get(key, Span(allowed.low, min(allowed.high, allowed.low + _USUAL_SPAN)))
        return span.covering(self.rule.value_of(key), allowed)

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
            either = () if settings.keys() & example.either else example.either[:1]
            needed = {
                key: getattr(example, key)
                for key, p in example.parameters.items()
                if p.required or key in either
            }
            if settings.get("rule", example.name) != example.name:
                self.problems.append(words.OTHER_RULE.fill(rule=example.name))
            try:
                return self.book.scenario(needed | settings | {"rule": example.name})
            except InputError as error:
                self.problems.append(words.BAD_LINK.fill(problem=error.message))
                settings = {key: value for key, value in settings.items() if key not in (error.key, "rule")}
                if not settings or len(self.problems) > len(example.parameters):
                    return example
