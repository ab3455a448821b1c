"""The base of the rules that hurt a character."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.riket import harm
from rpgrules.riket.core import RiketRule


@dataclass(frozen=True, kw_only=True)
class Hazard(RiketRule):
    """`state` and `bleeding` are what the character has already. KP alone never imply either."""

    state: Literal["stable", "dying", "acute"] = "stable"
    bleeding: Literal["none", "light", "heavy"] = "none"

    @abstractmethod
    def _exposure(self) -> Sequence[Procedure]:
        """What the hazard does to a character in any state, so that hazards can follow each other."""

    def _phases(self) -> Sequence[Procedure]:
        return (self._start, *self._exposure())

    def _start(self, w: Worlds) -> None:
        w.kp = self.kp
        w.ladder = harm.LADDER.index(self.state)
        w.bleeding = harm.BLEEDING.index(self.bleeding)
        w.permanent_dose = getattr(self, "permanent_dose", 0)
        w.knocked_out = 0

    def _no_worse_than_lethal(self) -> Self:
        """The same odds of every condition, without the dice that only add to a certain death."""
        return self

    def _roll_extras(self, w: OneWorld) -> dict[str, Any]:
        """What to write on the character sheet."""
        return {
            "sheet": {
                "condition": harm.condition(w, self).outcome(),
                "state": harm.LADDER[w.ladder[0]],
                "kp": int(w.kp[0]),
                "bleeding": harm.bleeding(w).outcome(),
                "permanent_dose_gained": int(w.permanent_dose[0]) - getattr(self, "permanent_dose", 0),
                "stress": sum(step.facts.get("stress", 0) for step in w.steps),
            }
        }
