from rpgrules.core.language import Text, name_of
from rpgrules.core.numbers import percent
from rpgrules.core.results import Odds, Roll
from rpgrules.display import curves
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, fragment, tag
from rpgrules.display.tables import source_mark, table
from rpgrules.omen.complication.words import LEVELS, level_reached
from rpgrules.omen.opposed.rule import Opposed
from rpgrules.omen.opposed.words import DEFENDER_LEVEL
from rpgrules.ui.omen import words
from rpgrules.ui.omen.choosing_panel import ChoosingPanel


class OpposedPanel(ChoosingPanel[Opposed]):
    def table(self) -> Content:
        lang, chances = self.lang, curves.odds_of(self.rule)["defender_level"]
        rows = (
            (
                name_of(level)(lang),
                str(-self.rule.penalty_for(levels)).replace("-", "−"),
                percent(chances[level], lang),
            )
            for levels, level in enumerate(LEVELS)
        )
        penalty = fragment(words.PENALTY(lang), " ", source_mark("house", lang))
        kept = next((step.facts["levels"] for step in self.play.steps if step.label == "penalty"), None)
        return table([DEFENDER_LEVEL.name(lang), penalty, words.CHANCE(lang)], rows, current=kept)

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        return fragment(
            tag(
                "p.rr-also", words.FOR_THE_ATTACKER(lang, chance=percent(odds["defender_complication"], lang))
            ),
            tag("p.rr-note", words.OPPOSED_HELP(lang)),
        )

    def policies(self) -> Figure:
        return self.policy_chart(
            "defender_policy", "defender_value", words.DEFENDER_CHOICE, "defender_complication"
        )

    def question(self, policy: str) -> Text:
        return words.ATTACKER_CHOOSES if policy == "policy" else words.DEFENDER_CHOOSES

    def ending(self, roll: Roll) -> Text:
        defence = level_reached(roll["defender_level"], roll["defender_complication"])
        return words.BOTH_SIDES.fill(attacker=self.rule.ending(roll), defender=defence)

    def afterwards(self, roll: Roll) -> Content:
        if not roll["complication"] and not roll["defender_complication"]:
            return None
        link = tag("a", words.TO_THE_BANK(self.lang), href="points.ipynb")
        return tag("p.rr-note", words.NOW_THE_MISHAP(self.lang), " ", link)
