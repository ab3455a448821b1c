from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.hit import Damage
from rpgrules.text import hazard_pages as words
from rpgrules.text.choices import name_of
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import INJURIES, HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.tables import table


class DamagePanel(HazardPanel[Damage]):
    name = "damage"
    example = Damage(value=5)
    controls: ClassVar[tuple[str, ...]] = ("value", "table")
    spans: ClassVar = {"value": Span(0, 20)}
    character_keys = ("fysik", "vilja", "skydd", *INJURIES)
    rulings = ("same_blow",)

    def table(self) -> Content:
        lang, limits = self.lang, self.rule.kp_limits
        ranges = [f"{low + 1}–{high}" for low, high in zip([-1, *limits], limits, strict=False)]
        conditions = ("fit", "wounded", "unconscious", "acute", "dead")
        rows = zip(
            [*ranges, f"{limits[-1] + 1}+"], [name_of("condition", c)(lang) for c in conditions], strict=True
        )
        return table([words.TOTAL_KP(lang), words.CONDITION(lang)], rows)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.damage_chart(odds)
        yield self.curve_chart(words.BY_VALUE)


PANEL = DamagePanel
