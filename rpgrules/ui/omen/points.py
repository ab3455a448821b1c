from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from rpgrules.core.distribution import Distribution
from rpgrules.core.numbers import decimal
from rpgrules.core.results import Odds
from rpgrules.display import plots
from rpgrules.display.figure import Figure
from rpgrules.display.headlines import headline_boxes
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.omen.points.bank import COST, DAMAGE, POINTS
from rpgrules.omen.points.rule import MOST_MEETINGS, MOST_ROLLS, Inflation
from rpgrules.ui.omen import points_words as words
from rpgrules.ui.omen.bank_view import bank_card
from rpgrules.ui.omen.stored_bank import KeepsBank
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules.given_up import DICE_KEY
from rpgrules.ui.rules.roller import Roller
from rpgrules.ui.rules.rule_panel import RulePanel

_LOW, _HIGH = 0.1, 0.9
_ROUNDING = 1e-9
_TITLES = (words.LOW, words.MEAN, words.HIGH)


class Spread(NamedTuple):
    low: int
    mean: float
    high: int


class PointsPanel(RulePanel[Inflation], KeepsBank):
    stores = (*KeepsBank.stores, DICE_KEY)
    rule_name = "inflation"

    def on_meeting(self, event: Event) -> None:
        self.keep_bank(self.bank.start_meeting())

    def on_bank(self, event: Event) -> None:
        self.keep_bank(self.bank.save_complication())

    def on_reroll(self, event: Event) -> None:
        self.keep_bank(self.bank.reroll())

    def on_ability(self, event: Event) -> None:
        self.keep_bank(self.bank.racial_ability(COST.read(event.fields.get("cost"))))

    def on_morkvitner(self, event: Event) -> None:
        self.keep_bank(self.bank.morkvitner())

    def on_backlash(self, event: Event) -> None:
        self.keep_bank(self.bank.morkvitner(DAMAGE.read(event.fields.get("damage"))))

    def on_correct(self, event: Event) -> None:
        self.keep_bank(self.bank.set_points(POINTS.read(event.fields.get("balance"))))

    def on_undo(self, event: Event) -> None:
        self.undo_last_entry()

    def on_set(self, event: Event) -> None:
        """A campaign from a seed stays for as long as the changed settings throw the same dice."""
        before = self.roller
        super().on_set(event)
        if before.throws is None and before.seed is not None:
            old, new = (rule.roll(before.seed).faces for rule in (before.rule, self.rule))
            if old[: len(new)] == new[: len(old)]:
                self.roller = Roller(self.rule, before.seed)

    def part_bank(self) -> Parts:
        yield "bank", bank_card(self.bank, self.lang)

    def parts(self) -> Parts:
        yield from self.part_bank()
        yield from self.part_heading()
        parts = dict(super().parts())
        view = parts.pop("view")
        for name, html in parts.items():
            if name == "figure-points":
                yield "view", view
            yield name, html

    def part_heading(self) -> Parts:
        lang = self.lang
        yield "heading", fragment(tag("h2", words.INFLATION(lang)), tag("p", words.INFLATION_INTRO(lang)))

    def headlines(self, odds: Odds) -> Html:
        lang = self.lang
        return headline_boxes(
            (title(lang), decimal(round(points, 1), lang), words.POINTS_AT_END(lang))
            for title, points in zip(_TITLES, _spread(odds["points"]), strict=True)
        )

    def remarks(self, odds: Odds) -> Content:
        return tag("p.rr-note", words.INFLATION_LIMITS(self.lang, meetings=MOST_MEETINGS, rolls=MOST_ROLLS))

    def roll(self) -> Content:
        return fragment(tag("p", words.ONE_CAMPAIGN(self.lang)), super().roll())

    def chart_keys(self) -> Sequence[str]:
        return "curve", "points"

    def curve(self) -> Figure:
        lang, last = self.lang, self.sliders["meetings"].high
        course = _course(self.rule.replace(meetings=last))
        series = {
            title(lang): cast(tuple[float, ...], points)
            for title, points in zip(_TITLES, zip(*course, strict=True), strict=True)
        }
        plot = plots.lines(
            self.rule.parameters["meetings"].label(lang), range(last + 1), series, lang, chances=False
        )
        marks = [self.drawn.mark()]
        return Figure("inflation", words.OVER_MEETINGS(lang), plot, marks, words.PERCENTILES(lang))


@lru_cache(maxsize=8)
def _course(rule: Inflation) -> list[Spread]:
    return [_spread(odds["points"]) for odds in rule.sweep("meetings", range(rule.meetings + 1))]


def _spread(points: Distribution[int]) -> Spread:
    at_most = points.view("at_most")
    low, high = (next(n for n in at_most if at_most[n] >= share - _ROUNDING) for share in (_LOW, _HIGH))
    return Spread(low, round(sum(number * chance for number, chance in points.items()), 9), high)
