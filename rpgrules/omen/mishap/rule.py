from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.core.kinds import Choice, Range
from rpgrules.core.rule import Rule
from rpgrules.engine.dice import Total
from rpgrules.engine.outputs import Count, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.omen.complication.rule import T6
from rpgrules.omen.complication.words import GAME
from rpgrules.omen.mishap import words
from rpgrules.omen.mishap.words import CONSEQUENCES

INFORMED, MISINFORMED, WEAR, INJURY = range(len(CONSEQUENCES))
MOST_ITEMS = 20


@dataclass(frozen=True, kw_only=True)
class Mishap(Rule):
    """A typical Komplikation. `items` is how many things mobility_wear picks among."""

    MISINFORMED_UP_TO = 2

    name = words.NAME
    game = GAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    kind: Annotated[str, Choice(words.KINDS), words.KIND]
    items: Annotated[int, Range(1, MOST_ITEMS), words.ITEMS] = 6

    def phases(self) -> Sequence[Procedure]:
        procedures = {
            "combat": self._wear_weapon,
            "knowledge": self._mislead,
            "mobility_damage": self._injure,
            "mobility_wear": self._wear_item,
        }
        return (procedures[self.kind],)

    def _wear_weapon(self, w: Worlds) -> None:
        w.consequence = WEAR
        w.note(words.weapon_wear)

    def _mislead(self, w: Worlds) -> None:
        misinformed = w.roll(words.hidden, T6) <= self.MISINFORMED_UP_TO
        w.consequence = INFORMED + misinformed
        w.note(words.hidden, misinformed=misinformed, last=self.MISINFORMED_UP_TO)

    def _injure(self, w: Worlds) -> None:
        w.injury = w.roll(words.injury, T6)
        w.consequence = INJURY
        w.note(words.injury, injury=w.injury)

    def _wear_item(self, w: Worlds) -> None:
        w.item = w.roll(words.item_wear, Total(self.items)) if self.items > 1 else 1
        w.consequence = WEAR
        w.note(words.item_wear, item=w.item, items=self.items)

    def outputs(self, w: Worlds) -> Outputs:
        outputs: Outputs = {words.CONSEQUENCE: Named(w.consequence, CONSEQUENCES)}
        return outputs | {name: Count(getattr(w, name)) for name in (words.INJURY, words.ITEM) if name in w}
