from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.fall import SURFACES, Fall
from rpgrules.text import hazard_pages as words
from rpgrules.text.labels import amount
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import INJURIES, HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.tables import choice_table


class FallPanel(HazardPanel[Fall]):
    name = "fall"
    example = Fall(height=10)
    controls = ("height", "surface", "tumble", "sharp")
    spans: ClassVar = {"height": Span(0, 40, 0.5)}
    character_keys = ("fysik", "smidighet", "vilja", "skydd", *INJURIES)
    rulings = ("fall_armour", "same_blow")

    def table(self) -> Content:
        rows = {
            name: [
                words.SURFACE_EXAMPLES[name],
                amount(surface.metres_per_length, "metres"),
                amount(surface.lengths_per_success, "lengths"),
            ]
            for name, surface in SURFACES.items()
        }
        return choice_table(
            "surface",
            [words.EXAMPLES, words.FALL_LENGTH, words.PER_SUCCESS],
            rows,
            self.rule.surface,
            self.lang,
        )

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.damage_chart(odds)
        yield self.curve_chart(words.BY_HEIGHT)


PANEL = FallPanel
