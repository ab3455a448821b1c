"""The panel of any rule: its table, controls, verdict, charts, roll and rulings."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

from rpgrules.core.cached_odds import odds_of
from rpgrules.core.chapter import Chapter, Span
from rpgrules.core.distribution import VIEW
from rpgrules.core.kinds import Choice, Flag, Range, Scenarios, check_key, check_keys
from rpgrules.core.parameters import Parameter
from rpgrules.core.patience import OutOfTime, with_no_new_work
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule, explanation, main_key
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.tables import Table
from rpgrules.core.telling import moment
from rpgrules.core.thrown import split_throws
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.figure import Figure
from rpgrules.display.headlines import headlines
from rpgrules.display.homebrew import homebrew_note
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.rule_figures import RuleFigures
from rpgrules.display.settings import rulings_heading
from rpgrules.display.tables import listing_table
from rpgrules.errors import ChoiceNeeded, InputError
from rpgrules.planning.refusals import reason_for
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP
from rpgrules.ui import words
from rpgrules.ui.controls import choices, control, note, note_on, pending, refusal
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules.carrying import DIE, for_other_links
from rpgrules.ui.rules.editing import control_within, edited, edited_within
from rpgrules.ui.rules.given_up import DICE_KEY, GivenUp
from rpgrules.ui.rules.links import as_link, link_in, settings_of
from rpgrules.ui.rules.roller import (
    LINK_KEYS,
    NEXT_INPUT,
    Roller,
    copy_link_button,
    dice_in_brief,
    resume_button,
    same_button,
)
from rpgrules.ui.stored.homebrew import LINK_KEY, KeepsHomebrew

R = TypeVar("R", bound=Rule)
_USUAL_SPAN = 20


class RulePanel(KeepsHomebrew, Generic[R]):
    stores = (*KeepsHomebrew.stores, DICE_KEY)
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
        self._charts_shown: Sequence[str] = ()
        self._given_up = GivenUp()
        self._stopped: dict[Roller, object] = {}
        """The roll that was last cut short, with the time that it had before."""
        self.open_link({})

    @property
    def chapter(self) -> Chapter[R]:
        return self.book.chapter(self.rule_name or self.name)

    @property
    def example(self) -> R:
        return self.chapter.example

    @property
    def controls(self) -> Sequence[str]:
        return self.chapter.controls or _own_controls(type(self.rule))

    @property
    def rulings(self) -> list[str]:
        return [key for key in getattr(self.rule, "rulings", ()) if key not in self.controls]

    @property
    def odds(self) -> Odds:
        return odds_of(self.rule)

    @property
    def drawn(self) -> RuleFigures:
        span = self.sliders[main_key(self.rule)]
        return RuleFigures(self.rule, self.chapter, span, self.chosen["view"], self.lang)

    def table(self) -> Content:
        """The rule's table, with the row in use marked."""
        listing = self.chapter.table(self.rule)
        return listing and listing_table(listing, self.lang)

    def chart_keys(self) -> Sequence[str]:
        return list(self.drawn.charts())

    def curve(self) -> Figure:
        return self.drawn.named("curve")

    def open_link(self, link: Mapping[str, str]) -> None:
        self._last_good: tuple[R, Roller] | None = None
        self._last_shown: dict[str, tuple[Html, dict[str, Figure]]] = {}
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

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._given_up = GivenUp(stored.get(DICE_KEY) or "")

    def subjects(self) -> Mapping[str, str]:
        return {"roll": self.roller.subject}

    def use(self, rule: R, *, keep_spans: bool = False) -> None:
        self.rule, self.roller, self.unmet_link = rule, Roller(rule), {}
        if not keep_spans:
            keys = {main_key(rule), *self.chapter.spans} & rule.parameters.keys()
            self.sliders = {key: self._span(key) for key in keys}

    def on_set(self, event: Event) -> None:
        if option := next((option for option in self.options if option.key == event.name), None):
            self.chosen[option.key] = option.read(event.value)
        elif (rule := self.rule_after(event)) != self.rule:
            self.change_to(rule, keep_spans=event.dragged)

    def change_to(self, rule: R, *, keep_spans: bool = False) -> None:
        """Settings that have no odds are refused. Real dice stay for as long as they still apply."""
        if not rule.needs_planner:
            odds_of(rule)
        roller = self.roller if self.roller.rule == self.rule else Roller(rule)
        self.give_up_dice()
        self.use(rule, keep_spans=keep_spans)
        self.roller = roller.for_rule(rule)

    def catch_up(self) -> None:
        """Slow odds are refused only after their settings are on show. The last good ones then come back."""
        if not self.rule.needs_planner:
            self._last_good = self.rule, self.roller
            return
        try:
            with self._pace():
                if self.when_ready(lambda: self.odds):
                    self._last_good = self.rule, self.roller
        except InputError as error:
            self.problems.append(words.NOT_USED.fill(problem=reason_for(error, self.rule)))
            rule, roller = self._last_good or (self.last_resort(), None)
            self.use(rule)
            self.roller = roller or self.roller

    def last_resort(self) -> R:
        """What stands in for a link whose odds are refused."""
        return self.example

    def eventually(self, name: str, make: Callable[[], Content]) -> Html:
        """Until slow odds are ready, what was there before stays in its place, faded."""
        before = set(self.figures)
        try:
            with self._pace():
                made = self.when_ready(lambda: fragment(make()))
        except InputError as error:
            # A wrong key is the author's to hear of.
            if error.key:
                raise
            made = refusal(reason_for(error, self.rule), self.lang)
        if made is None:
            shown, figures = self._last_shown.get(name, (Html(), {}))
            self.figures.update(figures)
            return fragment(pending(self.lang), shown)
        self._last_shown[name] = made, {key: f for key, f in self.figures.items() if key not in before}
        return made

    def _pace(self) -> AbstractContextManager[None]:
        """An edit is answered at once, and slow work starts when the browser asks for it."""
        return nullcontext() if self.is_at_leisure else with_no_new_work()

    def rule_after(self, event: Event) -> R:
        if "." in event.name:
            check_key(event.name, [*self.controls, *self.chapter.with_fokus])
            return edited_within(self.rule, self.chapter.inner, event.name, event.value)
        return edited(self.rule, event.name, event.value)

    def use_roller(self, roller: Roller) -> None:
        self.roller = roller

    def give_up_dice(self) -> None:
        """Real dice that are about to leave the table can be brought back, for the same settings."""
        if self._given_up.keep(self.roller):
            self.store(DICE_KEY, self._given_up.text())

    def on_resume_roll(self, event: Event) -> None:
        if (roller := Roller(self.rule).from_link(link_in(event.value))) != self.roller:
            self._given_up.forget(self.rule)
            self.store(DICE_KEY, self._given_up.text())
            self.give_up_dice()
            self.use_roller(roller)
            self.focus(NEXT_INPUT)

    def on_roll(self, event: Event) -> None:
        self.give_up_dice()
        self.use_roller(Roller(self.rule).rolled())
        if isinstance(self.roller.result, ChoiceNeeded):
            self.focus(NEXT_INPUT)

    def on_skip_to_roll(self, event: Event) -> None:
        self.on_roll(event)
        self.reveal(".rr-roll")

    def on_own_dice(self, event: Event) -> None:
        self.give_up_dice()
        self.use_roller(Roller(self.rule).by_hand())
        self.focus(NEXT_INPUT)

    def on_throw(self, event: Event) -> None:
        self.use_roller(self.roller.with_throw(event.fields.get("faces", "")))
        self.focus(NEXT_INPUT)

    def on_decide(self, event: Event) -> None:
        if (roller := self.roller.with_choice(event.value)) != self.roller:
            self.use_roller(roller)
            self.focus(NEXT_INPUT)

    def on_random_throw(self, event: Event) -> None:
        self.use_roller(self.roller.with_random_throw())
        self.focus(same_button(event.action))

    def on_stop_early(self, event: Event) -> None:
        was = self.rule
        self.on_set(event)
        if self.rule != was:
            self._stopped = {self.roller: was.value_of(main_key(was))}
        self.focus(NEXT_INPUT)

    def on_undo_stop(self, event: Event) -> None:
        self.on_set(event)
        self.focus(NEXT_INPUT)

    def on_undo_throw(self, event: Event) -> None:
        """A stop came after the last throw, so it goes too."""
        if self.roller in self._stopped:
            self.change_to(self.rule.at(main_key(self.rule), self._stopped[self.roller]))
        self.use_roller(self.roller.undone())
        self.focus(same_button(event.action))

    def parts(self) -> Parts:
        """The ready-made arrangement."""
        yield from self.part_table()
        yield "controls", self._card(self.controls, self.character_controls())
        yield from self.part_verdict()
        yield from self.part_explanation()
        yield from self.play_parts()
        yield from self.part_charts()
        yield from self.part_roller()
        yield from self.more_parts()
        yield from self.part_rulings()

    def part_table(self) -> Parts:
        yield "table", self.eventually("table", self.table)

    def part_homebrew(self) -> Parts:
        tables = (p.kind for p in self.rule.parameters.values() if isinstance(p.kind, Table))
        is_brewed = any(row.homebrew for table in tables for _, row in table.items())
        shown = fold(words.WITH_HOMEBREW(self.lang), self.table(), opened=True) if is_brewed else None
        yield "homebrew", fragment(shown)

    def part_controls(self, *keys: str) -> Parts:
        check_keys(keys, dict.fromkeys([*self.controls, *_with_controls(type(self.rule)), VIEW.key]))
        yield (
            f"controls-{'-'.join(keys)}",
            self._card(keys or self.controls, None if keys else self.character_controls()),
        )

    def part_character(self) -> Parts:
        yield "character", self._card((), self.character_controls())

    def part_verdict(self) -> Parts:
        yield (
            "verdict",
            fragment(
                self.eventually("verdict", lambda: self.headlines(self.odds)),
                homebrew_note(self.rule.rows_in_use(), self.lang),
            ),
        )

    def part_explanation(self) -> Parts:
        lang = self.lang
        share = (
            button(words.SKIP_TO_ROLL(lang), "skip_to_roll"),
            copy_link_button(words.COPY_LINK(lang), lang),
        )
        working = tag("p.rr-working", explanation(self.rule)(lang))
        remarks = self.eventually("remarks", lambda: self.remarks(self.odds))
        yield (
            "working",
            tag("div.rr-answer", working, tag("div", remarks), tag("div.rr-buttons.rr-share", share)),
        )

    def part_charts(self) -> Parts:
        yield "view", fragment(self.control(VIEW.key))
        with suppress(OutOfTime), self._pace():
            self._charts_shown = self.chart_keys()
        for key in self._charts_shown:
            yield from self.part_curve() if key == "curve" else self.part_chart(key)

    def part_chart(self, output: str = "", *, folded: bool = False) -> Parts:
        output = output or self.chapter.main_output
        return self._figure(output, lambda: self.drawn.named(output), folded)

    def part_curve(self, key: str = "", *, folded: bool = False) -> Parts:
        if key in ("", main_key(self.rule)):
            return self._figure("curve", self.curve, folded)
        check_key(key, [key for key, p in self.rule.parameters.items() if isinstance(p.kind, Range)])
        span = self.sliders.get(key) or self._span(key)
        return self._figure(f"curve-{key}", lambda: self.drawn.across(key, span), folded)

    def part_folded_chart(self, output: str = "") -> Parts:
        return self.part_chart(output, folded=True)

    def part_folded_curve(self, key: str = "") -> Parts:
        return self.part_curve(key, folded=True)

    def part_roller(self) -> Parts:
        yield "roll", tag("section.rr-card.rr-roll", tag("h2", words.ROLL_IT(self.lang)), self.roll())

    def part_rulings(self) -> Parts:
        if self.rulings:
            heading = rulings_heading(words.RULINGS, self.rule, self.rulings, self.lang)
            yield "rulings", fold(heading, map(self.control, self.rulings))

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        lang = self.lang
        if key == VIEW.key:
            return choices(
                key,
                figures.VIEW(lang),
                {view: name(lang) for view, name in figures.VIEWS.items()},
                self.chosen[key],
            )
        if "." in key:
            return control_within(self.rule, self.chapter.inner, key, lang, self.chapter.spans.get(key))
        if not self.rule.uses(key):
            return None
        parameter = self.rule.parameters[key]
        shown = control(parameter, getattr(self.rule, key), lang, span=self.sliders.get(key), compact=compact)
        if key == DIE:
            return fragment(shown, for_other_links(self.rule))
        return tag("div.rr-ruling", shown, note_on(parameter, lang)) if key in self.rulings else shown

    def character_controls(self) -> Content:
        return None

    def play_parts(self) -> Parts:
        yield from ()

    def more_parts(self) -> Parts:
        yield from ()

    def remarks(self, odds: Odds) -> Content:
        """What follows the working in the verdict."""
        return note(self.rule.caveats(), self.lang)

    def roll(self) -> Content:
        return self.roll_with(None)

    def roll_with(self, after_outcome: Content) -> Html:
        kept, resume = self._given_up.link_for(self.rule), None
        if kept and kept != self.roller.link():
            resume = resume_button(kept, self.lang, dice_in_brief(split_throws(kept.get("faces", ""))))
        return self.roller.html(
            self.lang, after_outcome, more_buttons=resume, beside_undo=self._stop_button()
        )

    def headlines(self, odds: Odds) -> Html:
        return headlines(self.rule.headlines(odds), self.lang)

    def _stop_button(self) -> Html | None:
        """At the table nobody knows how many rounds or hours there will be until they are over."""
        lang, key, time = self.lang, main_key(self.rule), self.roller.next_moment
        if self.roller in self._stopped and self.roller.rule == self.rule:
            return button(words.UNDO_STOP(lang), "undo_stop", self._stopped[self.roller], data_name=key)
        if not time or time[0] != key or time[1] <= self.sliders[key].low:
            return None
        label = words.STOP_BEFORE(lang, moment=moment(time)(lang).lower())
        return button(label, "stop_early", time[1] - 1, data_name=key)

    def _card(self, keys: Sequence[str], more: Content) -> Html:
        """A choice brings the number that can stand in for it."""
        if list(keys) == [VIEW.key]:
            return fragment(self.control(VIEW.key))
        either = self.rule.either
        shown = dict.fromkeys(own for key in keys for own in (either if key in either[:1] else [key]))
        controls = fragment(map(self.control, shown), more)
        return tag("div.rr-card.rr-controls", controls) if controls else controls

    def _figure(self, key: str, figure: Callable[[], Figure], folded: bool) -> Parts:
        def drawn() -> Html:
            if not (made := figure()).plot.records:
                return tag("p.rr-card", words.NO_OUTCOME(self.lang, title=made.title))
            return fold(made.title, self.draw(made)) if folded else self.draw(made)

        name = f"{'folded' if folded else 'figure'}-{key}"
        yield name, self.eventually(name, drawn)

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
        lists = [key for key, p in example.parameters.items() if isinstance(p.kind, Scenarios)]
        # An author's steps can be of classes that their names do not tell apart.
        written = as_link(settings_of(example))
        settings |= {key: getattr(example, key) for key in lists if settings.get(key, "") == written.get(key)}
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
                # A key that the link does not have is a step's.
                wrong = ["rule", *([error.key] if error.key in settings else lists)]
                settings = {key: value for key, value in settings.items() if key not in wrong}
                if not settings or len(self.problems) > len(example.parameters):
                    return example


@lru_cache(maxsize=32)
def _with_controls(rule: type[Rule]) -> tuple[str, ...]:
    return tuple(key for key, p in rule.parameters.items() if isinstance(p.kind, Range | Choice | Flag))


@lru_cache(maxsize=32)
def _own_controls(rule: type[Rule]) -> tuple[str, ...]:
    own = (key for key in _with_controls(rule) if key not in NOT_FOR_A_STEP)
    return tuple(dict.fromkeys([main_key(rule), *own]))
