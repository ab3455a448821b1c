from rpgrules.core.cached_odds import odds_of
from rpgrules.core.kinds import Choice
from rpgrules.core.language import Text, name_of
from rpgrules.core.numbers import percent
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds, Roll
from rpgrules.display.figure import Figure
from rpgrules.display.html import Content, fragment, tag
from rpgrules.display.tables import source_mark, table
from rpgrules.omen.complication.words import LEVELS, level_reached
from rpgrules.omen.opposed.rule import Opposed
from rpgrules.omen.opposed.words import DEFENDER_LEVEL
from rpgrules.omen.points.words import NPCS_GIVE_NONE
from rpgrules.ui.controls import choices
from rpgrules.ui.omen import words
from rpgrules.ui.omen.earlier_rolls import KeepsRolls
from rpgrules.ui.panel_base import Event

_SIDES = {"defender": "defender_", "attacker": ""}
_WHOSE = Parameter("whose", Choice(_SIDES), "defender")


class OpposedPanel(KeepsRolls[Opposed]):
    options = (*KeepsRolls.options, _WHOSE)
    sides = tuple(_SIDES.values())

    @property
    def side(self) -> str:
        chosen = _SIDES[self.chosen["whose"]]
        return chosen if chosen in self._taken else super().side

    def on_set(self, event: Event) -> None:
        super().on_set(event)
        if event.name == _WHOSE.key:
            self.follow_view(_WHOSE.key)

    def table(self) -> Content:
        lang, chances = self.lang, odds_of(self.rule)["defender_level"]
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
        defence = level_reached(roll.named["defender_level"], roll["defender_complication"])
        return words.BOTH_SIDES.fill(attacker=self.rule.ending(roll), defender=defence)

    def afterwards(self, roll: Roll) -> Content:
        lang = self.lang
        taken = {name: words.SIDES[name](lang) for name, side in _SIDES.items() if side in self._taken}
        warnings = [
            tag(
                "p.rr-warning",
                tag("b", words.SIDES[name](lang), " Komplikation: "),
                words.NO_POINT_NOW(lang),
                " ",
                self._to_the_bank(),
            )
            for name, side in _SIDES.items()
            if side in self._banked_in_vain
        ]
        if not taken:
            return warnings
        shown = next(name for name in taken if _SIDES[name] == self.side)
        note = tag("p.rr-note", NPCS_GIVE_NONE(lang)) if self.awaits_mishap else None
        return warnings, choices(_WHOSE.key, words.WHOSE(lang), taken, shown), super().afterwards(roll), note
