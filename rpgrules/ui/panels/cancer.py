from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.cancer import WORST_PROGNOSIS, Cancer
from rpgrules.text import hazard_pages as words
from rpgrules.text import verdict
from rpgrules.text.narration import PROGNOSES
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.reverse import Risk
from rpgrules.ui.tables import table


class CancerPanel(HazardPanel[Cancer]):
    name = "cancer"
    example = Cancer(permanent_dose=1, years=10)
    controls = ("years", "permanent_dose")
    spans: ClassVar = {"years": Span(0, 50), "permanent_dose": Span(0, 10)}
    character_keys = ()
    main_output = "twelves"
    risks: ClassVar = {"cancer": Risk("twelves", 1, verdict.GETS_CANCER)}

    def table(self) -> Content:
        rows = (
            [f"{n}+" if n == WORST_PROGNOSIS else n, prognosis(self.lang)]
            for n, prognosis in enumerate(PROGNOSES)
        )
        return table([words.TWELVES(self.lang), words.PROGNOSIS(self.lang)], rows)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("twelves", odds, words.PROGNOSIS)
        yield self.curve_chart(words.BY_YEARS)


PANEL = CancerPanel
