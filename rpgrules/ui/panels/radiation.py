from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.radiation import INTENSITIES, Radiation
from rpgrules.text import hazard_pages as words
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.tables import choice_table


class RadiationPanel(HazardPanel[Radiation]):
    name = "radiation"
    example = Radiation(intensity="moderate", hours=4)
    controls = ("hours", "intensity", "gas_mask", "suit", "permanent_dose")
    spans: ClassVar = {"hours": Span(0, 24), "permanent_dose": Span(0, 10)}
    rulings = ("radiation_timing", "same_blow")

    def table(self) -> Content:
        rows = {
            name: (
                words.FLASH_THEN.fill(flash=flash, hourly=hourly) if flash else hourly,
                words.INTENSITY_EXAMPLES[name],
            )
            for name, (hourly, flash) in INTENSITIES.items()
        }
        return choice_table(
            "intensity", [words.PER_HOUR, words.EXAMPLES], rows, self.rule.intensity, self.lang
        )

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        if odds["permanent_dose"]:
            yield self.number_chart("permanent_dose", odds, note=words.SURVIVORS_ONLY(self.lang))
        yield self.curve_chart(words.BY_HOURS)


PANEL = RadiationPanel
