"""The damage rule with every row of the critical tables."""

from collections.abc import Sequence

from rpgrules.core.language import name_of
from rpgrules.core.numbers import one_in, percent
from rpgrules.display.elements import fold
from rpgrules.display.html import Html, fragment, tag
from rpgrules.display.tables import table
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces.critical import CRITICAL, row_number
from rpgrules.riket.pieces.steps import wound_effects
from rpgrules.ui import words
from rpgrules.ui.panel_base import Parts
from rpgrules.ui.rules.hazard_panel import HazardPanel


class CriticalPanel(HazardPanel[Damage]):
    rule_name = "damage"

    def parts(self) -> Parts:
        yield from (part for part in super().parts() if part[0] != "table")

    def part_charts(self) -> Parts:
        yield from self.part_rows()
        yield from super().part_charts()

    def chart_keys(self) -> Sequence[str]:
        return "condition", "row"

    def more_parts(self) -> Parts:
        return self.part_tables()

    def part_rows(self) -> Parts:
        rule = self.rule
        heading = words.TABLE_AT(
            self.lang, table=rule.parameters["table"].name_of(rule.table), value=rule.value
        )
        yield "rows", fragment(tag("h2", heading), self.eventually("rows", lambda: self._rows(rule.table)))

    def part_tables(self) -> Parts:
        names = [name for name in CRITICAL.of(self.rule).options if name != self.rule.table]
        others = self.eventually(
            "tables", lambda: (fold(name_of(n)(self.lang), self._rows(n)) for n in names)
        )
        yield "tables", tag("section", tag("h2", words.OTHER_TABLES(self.lang)), others)

    def _rows(self, name: str) -> Html:
        """A row's chance is the same on every table."""
        lang, rows = self.lang, []
        for row, hit in enumerate(CRITICAL.of(self.rule)[name].rows[1:], 1):
            wound = tag("b", hit.name(lang)), tag("br"), wound_effects(hit, with_dice=True)(lang)
            if chance := self.odds["row"].get(row):
                reach = tag("span", percent(chance, lang), tag("br"), tag("small", one_in(chance, lang)))
            else:
                reach = tag("span.rr-unreachable", words.UNREACHABLE(lang))
            rows.append([row_number(row), wound, reach])
        return tag(
            "div.rr-critical-rows", table([words.ROW(lang), words.WOUND(lang), words.CHANCE(lang)], rows)
        )
