from collections.abc import Iterator

from rpgrules.results import Odds
from rpgrules.riket.critical_row import LAST_ROW
from rpgrules.riket.critical_tables import TABLES
from rpgrules.text import hazard_pages as words
from rpgrules.text.choices import name_of
from rpgrules.text.numbers import one_in, percent
from rpgrules.text.wounds import row_effects, row_name, row_number
from rpgrules.ui.controls import fold
from rpgrules.ui.figure import Figure
from rpgrules.ui.html import Content, Html, tag
from rpgrules.ui.panel_base import Parts
from rpgrules.ui.panels.damage import DamagePanel
from rpgrules.ui.tables import table


class CriticalPanel(DamagePanel):
    name = "critical"

    def table(self) -> Content:
        return None

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.number_chart("row", odds, faint_below=1)

    def verdict(self, odds: Odds) -> Html:
        lang, rule = self.lang, self.rule
        heading = words.TABLE_AT(lang, table=name_of("table", rule.table), value=rule.value)
        return tag("div", super().verdict(odds), tag("h2", heading), self._rows(rule.table, odds))

    def more_parts(self, odds: Odds) -> Parts:
        others = (
            fold(name_of("table", name)(self.lang), self._rows(name, odds))
            for name in TABLES
            if name != self.rule.table
        )
        yield "tables", tag("section", tag("h2", words.OTHER_TABLES(self.lang)), others)

    def _rows(self, name: str, odds: Odds) -> Html:
        """A row's chance is the same on every table."""
        lang, rows = self.lang, []
        for row in range(1, LAST_ROW + 1):
            wound = (
                tag("b", row_name(name, row)(lang)),
                tag("br"),
                row_effects(name, row, with_dice=True)(lang),
            )
            if chance := odds["row"].get(row):
                reach = tag("span", percent(chance, lang), tag("br"), tag("small", one_in(chance, lang)))
            else:
                reach = tag("span.rr-unreachable", words.UNREACHABLE(lang))
            rows.append([row_number(row), wound, reach])
        return tag(
            "div.rr-critical-rows", table([words.ROW(lang), words.WOUND(lang), words.CHANCE(lang)], rows)
        )
