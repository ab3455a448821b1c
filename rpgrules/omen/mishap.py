"""The typical Komplikationer of combat, knowledge and mobility."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from rpgrules.engine.dice import Total
from rpgrules.engine.outputs import Count, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.omen.success import T6
from rpgrules.parameters import Range
from rpgrules.rule import Rule

CONSEQUENCES = ("informed", "misinformed", "wear", "injury")
INFORMED, MISINFORMED, WEAR, INJURY = range(len(CONSEQUENCES))
MISINFORMED_UP_TO = 2
MOST_ITEMS = 20


@dataclass(frozen=True, kw_only=True)
class Mishap(Rule):
    """A typical Komplikation. `items` is how many things mobility_wear picks among."""

    name = "mishap"
    kind: Literal["combat", "knowledge", "mobility_damage", "mobility_wear"]
    items: Annotated[int, Range(1, MOST_ITEMS)] = 6

    def _phases(self) -> Sequence[Procedure]:
        procedures = {
            "combat": self._wear_weapon,
            "knowledge": self._mislead,
            "mobility_damage": self._injure,
            "mobility_wear": self._wear_item,
        }
        return (procedures[self.kind],)

    def _wear_weapon(self, w: Worlds) -> None:
        w.consequence = WEAR
        w.note("weapon_wear")

    def _mislead(self, w: Worlds) -> None:
        misinformed = w.roll("hidden", T6) <= MISINFORMED_UP_TO
        w.consequence = INFORMED + misinformed
        w.note("hidden", misinformed=misinformed)

    def _injure(self, w: Worlds) -> None:
        w.injury = w.roll("injury", T6)
        w.consequence = INJURY
        w.note("injury", injury=w.injury)

    def _wear_item(self, w: Worlds) -> None:
        w.item = w.roll("item_wear", Total(self.items)) if self.items > 1 else 1
        w.consequence = WEAR
        w.note("item_wear", item=w.item, items=self.items)

    def _outputs(self, w: Worlds) -> Outputs:
        outputs: Outputs = {"consequence": Named(w.consequence, CONSEQUENCES)}
        return outputs | {name: Count(getattr(w, name)) for name in ("injury", "item") if name in w}
