from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.sedative import DRUGS, Sedative
from rpgrules.text import hazard_pages as words
from rpgrules.text import verdict
from rpgrules.text.labels import duration
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content, Html
from rpgrules.ui.reverse import Risk
from rpgrules.ui.tables import choice_table


class SedativePanel(HazardPanel[Sedative]):
    name = "sedative"
    example = Sedative(drug="chloroform")
    controls = ("doses", "drug", "dosing", "doser_dice", "respirator")
    spans: ClassVar = {"doses": Span(1, 10), "doser_dice": Span(1, 12)}
    character_keys = ()
    rulings = ("expert_success",)
    main_output = "effect"
    risks: ClassVar = {"acute": Risk("effect", "acute", verdict.OVERDOSE)}

    def table(self) -> Content:
        rows = {
            name: (f"{drug.asleep}+", f"{drug.dying}+", duration(drug.onset_seconds))
            for name, drug in DRUGS.items()
        }
        return choice_table(
            "drug", [words.SLEEPS_ON, words.DYING_ON, words.ONSET], rows, self.rule.drug, self.lang
        )

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        return (
            None
            if key == "doser_dice" and not self.rule.doser_rolls
            else super().control(key, compact=compact)
        )

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("effect", odds)
        yield self.curve_chart(words.BY_DOSES)


PANEL = SedativePanel
