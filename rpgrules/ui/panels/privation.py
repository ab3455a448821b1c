from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.core import DIFFICULTIES
from rpgrules.riket.privation import Privation
from rpgrules.text import hazard_pages as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import label_of
from rpgrules.text.reverse import AFFECTED
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import CONDITION_RISKS, HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.reverse import Risk
from rpgrules.ui.tables import table


class PrivationPanel(HazardPanel[Privation]):
    name = "privation"
    example = Privation(intervals=4, kp_per_interval=1)
    controls = ("intervals", "kp_per_interval", "harsh", "faltmassig")
    spans: ClassVar = {"intervals": Span(1, 30)}
    risks: ClassVar = {"affected": Risk("failures", 1, AFFECTED)} | CONDITION_RISKS

    def table(self) -> Content:
        lang = self.lang
        rows = (
            [name(lang), name_of("difficulty", DIFFICULTIES[self.rule.replace(harsh=harsh).needed])(lang)]
            for harsh, name in words.HARSHNESS.items()
        )
        return table([words.CONDITIONS(lang), label_of("difficulty")(lang)], rows, current=self.rule.harsh)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.number_chart("failures", odds, note=words.EACH_FAILURE(self.lang))
        yield self.named_chart("condition", odds)
        yield self.curve_chart(words.BY_INTERVALS)


PANEL = PrivationPanel
