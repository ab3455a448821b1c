from collections.abc import Iterator
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.critical_tables import GIFT
from rpgrules.riket.poison import POISONS, Poison
from rpgrules.text import hazard_pages as words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import UNITS, joined
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.tables import choice_table


class PoisonPanel(HazardPanel[Poison]):
    name = "poison"
    example = Poison(poison="ricin")
    controls = ("doses", "poison", "value")
    spans: ClassVar = {"doses": Span(1, 16), "value": Span(1, 20)}
    rulings = ("same_blow",)

    def table(self) -> Content:
        rows = {}
        for name, toxin in POISONS.items():
            other_table = words.OTHER_TABLE.fill(table=name_of("table", toxin.table.name))
            notes = [
                *(words.ROUTES[route] for route in toxin.routes),
                other_table if toxin.table is not GIFT else None,
            ]
            rows[name] = (toxin.value, UNITS[str(toxin.onset)][1], joined(notes, ", "))
        return choice_table(
            "poison", [words.DAMAGE_VALUE, words.ONSET, words.ROUTE], rows, self.rule.poison, self.lang
        )

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.damage_chart(odds)
        yield self.curve_chart(words.BY_DOSES)


PANEL = PoisonPanel
