"""Motståndsslag: the defender rolls and chooses first, and the level kept hinders the attacker."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rpgrules.engine.outputs import Event, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.omen.success import LEVELS, Complication, Policy, Value, roll_outcome, settle
from rpgrules.parameters import Range


@dataclass(frozen=True, kw_only=True)
class Opposed(Complication):
    """An opposed roll. `penalty`, for each level that the defender keeps, is a house rule."""

    name = "opposed"
    defender_value: Value
    defender_policy: Policy = "take"
    penalty: Annotated[int, Range(0, 5)] = 2

    def _phases(self) -> Sequence[Procedure]:
        return (self._defend, self._attack)

    def _penalty_for(self, levels: Any) -> Any:
        return self.penalty * levels

    def _defend(self, w: Worlds) -> None:
        settle(w, "defence", roll_outcome(w, "defence", self.die), self.defender_value, self.defender_policy)
        w.defender_level, w.defender_complication = w.level, w.complication
        w.note("penalty", levels=w.level, penalty=self._penalty_for(w.level))

    def _attack(self, w: Worlds) -> None:
        rolled = roll_outcome(w, "attack", self.die)
        settle(w, "attack", rolled, self.value, self.policy, self._penalty_for(w.defender_level))

    def _outputs(self, w: Worlds) -> Outputs:
        return super()._outputs(w) | {
            "defender_level": Named(w.defender_level, LEVELS),
            "defender_complication": Event(w.defender_complication),
        }
