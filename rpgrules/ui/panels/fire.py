from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from rpgrules.results import Odds
from rpgrules.riket.fire import SIZES, Fire
from rpgrules.text import Language
from rpgrules.text import hazard_pages as words
from rpgrules.text.choices import name_of
from rpgrules.text.numbers import percent
from rpgrules.ui import curves, plots
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure, Mark, Plot
from rpgrules.ui.hazard_panel import INJURIES, HazardPanel
from rpgrules.ui.html import Content, tag
from rpgrules.ui.tables import choice_table, source_mark


class FirePanel(HazardPanel[Fire]):
    name = "fire"
    example = Fire(size="room")
    controls = ("rounds", "size", "value", "burn_order", "rounds_after", "extinguish")
    spans: ClassVar = {"rounds": Span(1, 8), "rounds_after": Span(0, 24), "value": Span(1, 10)}
    character_keys = ("fysik", "smidighet", "vilja", "skydd", *INJURIES)
    rulings = ("same_blow",)

    def table(self) -> Content:
        rows = {name: [value] for name, value in SIZES.items()}
        return choice_table("size", [words.DAMAGE_VALUE], rows, self.rule.size, self.lang)

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        order = "damage_first" if self.rule.burn_order == "action_first" else "action_first"
        other = curves.odds_of(self.rule.replace(burn_order=order))
        this, that = (percent(each["condition"]["dead"], lang) for each in (odds, other))
        contrast = words.OTHER_ORDER(lang, order=name_of("burn_order", order), other=that, this=this)
        mark = tag("p.rr-contrast", source_mark("ruling", lang), " ", contrast)
        return mark if this != that else None, super().remarks(odds)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        lang, rule = self.lang, self.rule
        yield self.named_chart("condition", odds)
        leaving = [Mark(rule.rounds + 0.5, words.LEAVES_FIRE(lang))] if rule.rounds_after else []
        note = words.LEAVING_MARKED(lang) if leaving else ""
        yield Figure("timeline", words.ROUND_BY_ROUND(lang), _timeline(rule, lang), leaving, note)
        yield self.curve_chart(words.BY_STAY)


@lru_cache(maxsize=4)
def _timeline(rule: Fire, lang: Language) -> Plot:
    inside = rule.replace(rounds_after=0).sweep("rounds", range(1, rule.rounds + 1))
    outside = rule.sweep("rounds_after", range(1, rule.rounds_after + 1))
    bands = [plots.Band(n, n - 0.5, n + 0.5, odds["condition"]) for n, odds in enumerate(inside + outside, 1)]
    return plots.stack("condition", words.ROUND(lang), bands, lang)


PANEL = FirePanel
