from collections.abc import Iterator
from typing import ClassVar

from rpgrules.omen.opposed import Opposed
from rpgrules.omen.success import LEVELS
from rpgrules.results import Odds, Roll
from rpgrules.text import Text
from rpgrules.ui.omen import words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import OUTPUTS
from rpgrules.text.numbers import percent
from rpgrules.riket.pieces.words import outcome
from rpgrules.display import curves
from rpgrules.ui.figure import Figure
from rpgrules.ui.html import Content, fragment, tag
from rpgrules.ui.omen.choosing_panel import VALUES, ChoosingPanel
from rpgrules.ui.tables import source_mark, table


class OpposedPanel(ChoosingPanel[Opposed]):
    name = "opposed"
    example = Opposed(value=7, defender_value=4)
    controls = ("defender_value", "defender_policy", "value", "policy", "penalty", "die")
    spans: ClassVar = {"value": VALUES, "defender_value": VALUES}

    def table(self) -> Content:
        lang, chances = self.lang, curves.odds_of(self.rule)["defender_level"]
        rows = (
            (
                name_of("level", level)(lang),
                str(-self.rule._penalty_for(levels)).replace("-", "−"),
                percent(chances[level], lang),
            )
            for levels, level in enumerate(LEVELS)
        )
        penalty = fragment(words.PENALTY(lang), " ", source_mark("house", lang))
        kept = next((step.facts["levels"] for step in self.play.steps if step.label == "penalty"), None)
        return table([OUTPUTS["defender_level"](lang), penalty, words.CHANCE(lang)], rows, current=kept)

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        return fragment(
            tag(
                "p.rr-also", words.FOR_THE_ATTACKER(lang, chance=percent(odds["defender_complication"], lang))
            ),
            tag("p.rr-note", words.OPPOSED_HELP(lang)),
        )

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("level", odds)
        yield self.policy_chart(
            "defender_policy", "defender_value", words.DEFENDER_CHOICE, "defender_complication"
        )
        yield self.curve_chart(words.ATTACKER_BY_VALUE)

    def question(self, policy: str) -> Text:
        return words.ATTACKER_CHOOSES if policy == "policy" else words.DEFENDER_CHOOSES

    def ending(self, roll: Roll) -> Text:
        defence = Roll({key: roll[f"defender_{key}"] for key in ("level", "complication")}, (), None)
        return words.BOTH_SIDES.fill(attacker=outcome(roll), defender=outcome(defence))

    def afterwards(self, roll: Roll) -> Content:
        if not roll["complication"] and not roll["defender_complication"]:
            return None
        link = tag("a", words.TO_THE_BANK(self.lang), href="points.ipynb")
        return tag("p.rr-note", words.NOW_THE_MISHAP(self.lang), " ", link)
