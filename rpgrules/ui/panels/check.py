from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.check import Check
from rpgrules.riket.core import DIFFICULTIES
from rpgrules.text import hazard_pages as words
from rpgrules.text import verdict
from rpgrules.text.choices import name_of
from rpgrules.text.labels import label_of
from rpgrules.text.numbers import percent
from rpgrules.ui import curves, plots
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure, Mark
from rpgrules.ui.html import Content, tag
from rpgrules.ui.rule_panel import RulePanel
from rpgrules.ui.tables import table


class CheckPanel(RulePanel[Check]):
    name = "check"
    example = Check(dice=6)
    controls = ("dice", "difficulty", "expertise", "harder")
    spans: ClassVar = {"dice": Span(1, 12)}

    def table(self) -> Content:
        lang, successes = self.lang, curves.odds_of(self.rule)["successes"]
        header = [
            label_of("difficulty")(lang),
            words.SUCCESSES_NEEDED(lang),
            words.CHANCE_WITH(lang, dice=self.rule.dice),
        ]
        rows = (
            (name_of("difficulty", difficulty)(lang), needed, percent(successes.at_least(needed), lang))
            for needed, difficulty in enumerate(DIFFICULTIES)
        )
        return table(header, rows, current=self.rule.needed)

    def remarks(self, odds: Odds) -> Content:
        return tag("p.rr-note", verdict.NO_FOKUS(self.lang))

    def charts(self, odds: Odds) -> Iterator[Figure]:
        lang, needed = self.lang, self.rule.needed
        yield self.number_chart(
            "successes", odds, (Mark(needed - 0.5, words.ENOUGH(lang)),), faint_below=needed
        )
        pools = range(1, self.sliders["dice"].high + 1)
        by_pool = [curves.odds_of(Check(dice=dice))["successes"] for dice in pools]
        series = {
            name_of("difficulty", DIFFICULTIES[need])(lang): [
                successes.at_least(need) for successes in by_pool
            ]
            for need in range(1, len(DIFFICULTIES))
        }
        plot = plots.lines(words.DICE(lang), pools, series, lang)
        yield Figure("curve", words.BY_DICE(lang), plot, [self.current_mark("dice")])


PANEL = CheckPanel
