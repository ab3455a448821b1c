"""The damage rule with every row of the critical tables."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chances
from rpgrules.core.language import name_of
from rpgrules.core.numbers import one_in, percent
from rpgrules.core.results import Odds
from rpgrules.display.elements import fold
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.tables import table
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces.critical import CRITICAL, row_number
from rpgrules.riket.pieces.steps import wound_effects
from rpgrules.ui import words
from rpgrules.ui.panel_base import Parts
from rpgrules.ui.rules.hazard_panel import HazardPanel


class CriticalPanel(HazardPanel[Damage]):
    rule_name = "damage"

    def table(self) -> Content:
        return None

    def charts(self, odds: Odds) -> Iterator[Figure]:
        return map(self.drawn.figure, [Chances("condition"), Chances("row", faint_below=1)])

    def verdict(self, odds: Odds) -> Html:
        lang, rule = self.lang, self.rule
        heading = words.TABLE_AT(lang, table=name_of(CRITICAL.of(rule).term(rule.table)), value=rule.value)
        return tag("div", super().verdict(odds), tag("h2", heading), self._rows(rule.table, odds))

    def more_parts(self, odds: Odds) -> Parts:
        others = (
            fold(name_of(name)(self.lang), self._rows(name, odds))
            for name in CRITICAL.of(self.rule).options
            if name != self.rule.table
        )
        yield "tables", tag("section", tag("h2", words.OTHER_TABLES(self.lang)), others)

    def _rows(self, name: str, odds: Odds) -> Html:
        """A row's chance is the same on every table."""
        lang, rows = self.lang, []
        for row, hit in enumerate(CRITICAL.of(self.rule)[name].rows[1:], 1):
            wound = tag("b", hit.name(lang)), tag("br"), wound_effects(hit, with_dice=True)(lang)
            if chance := odds["row"].get(row):
                reach = tag("span", percent(chance, lang), tag("br"), tag("small", one_in(chance, lang)))
            else:
                reach = tag("span.rr-unreachable", words.UNREACHABLE(lang))
            rows.append([row_number(row), wound, reach])
        return tag(
            "div.rr-critical-rows", table([words.ROW(lang), words.WOUND(lang), words.CHANCE(lang)], rows)
        )
