from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rpgrules.core.kinds import Range
from rpgrules.core.parameters import Main
from rpgrules.engine.outputs import Event, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.omen.complication.rule import Complication, Policy, Value, roll_outcome, settle
from rpgrules.omen.complication.words import LEVELS
from rpgrules.omen.opposed import words


@dataclass(frozen=True, kw_only=True)
class Opposed(Complication):
    """An opposed roll. `penalty`, for each level that the defender keeps, is a house rule."""

    name = words.NAME
    explain = words.explain
    value: Annotated[Value, words.ATTACKER_VALUE, Main()]
    policy: Annotated[Policy, words.ATTACKER_POLICY] = "take"
    defender_value: Annotated[Value, words.DEFENDER_VALUE]
    defender_policy: Annotated[Policy, words.DEFENDER_POLICY] = "take"
    penalty: Annotated[int, Range(0, 5), words.PENALTY] = 2

    def phases(self) -> Sequence[Procedure]:
        return (self._defend, self._attack)

    def penalty_for(self, levels: Any) -> Any:
        return self.penalty * levels

    def _defend(self, w: Worlds) -> None:
        settle(
            w,
            words.defence,
            roll_outcome(w, words.defence, self.die),
            self.defender_value,
            self.defender_policy,
        )
        w.defender_level, w.defender_complication = w.level, w.complication
        w.note(words.penalty, levels=w.level, penalty=self.penalty_for(w.level))

    def _attack(self, w: Worlds) -> None:
        rolled = roll_outcome(w, words.attack, self.die)
        settle(w, words.attack, rolled, self.value, self.policy, self.penalty_for(w.defender_level))

    def outputs(self, w: Worlds) -> Outputs:
        return super().outputs(w) | {
            words.DEFENDER_LEVEL: Named(w.defender_level, LEVELS),
            words.DEFENDER_COMPLICATION: Event(w.defender_complication),
        }
