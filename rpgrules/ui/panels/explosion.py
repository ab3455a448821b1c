from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.explosion import CHARGES, Explosion
from rpgrules.text import hazard_pages as words
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import INJURIES, HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.tables import choice_table


class ExplosionPanel(HazardPanel[Explosion]):
    name = "explosion"
    example = Explosion(charge="grenade", distance=4, shrapnel=True)
    controls = ("distance", "charge", "value", "shrapnel", "confined", "cover")
    spans: ClassVar = {"distance": Span(0, 50, 0.5), "value": Span(1, 20)}
    character_keys = ("fysik", "vilja", "skydd", *INJURIES)
    rulings = ("blast_edge", "halving", "same_blow")

    def table(self) -> Content:
        rows = {name: (words.CHARGE_EXAMPLES[name], value) for name, value in CHARGES.items()}
        return choice_table("charge", [words.SAME_AS, words.DAMAGE_VALUE], rows, self.rule.charge, self.lang)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.damage_chart(odds)
        yield self.curve_chart(words.BY_DISTANCE)


PANEL = ExplosionPanel
