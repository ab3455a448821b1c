"""The base of the rules that hurt a character."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.riket import harm
from rpgrules.riket.core import RiketRule


@dataclass(frozen=True, kw_only=True)
class Hazard(RiketRule):
    @abstractmethod
    def _exposure(self) -> Sequence[Procedure]:
        """What the hazard does to a living character in any state, so that hazards can follow each other."""

    def _phases(self) -> Sequence[Procedure]:
        return (self._start, *self._exposure())

    def _start(self, w: Worlds) -> None:
        harm.start(w, self.kp)

    def _roll_extras(self, w: OneWorld) -> dict[str, Any]:
        """What to write on the character sheet."""
        return {
            "sheet": {
                "condition": harm.condition(w, self).outcome(),
                "kp": int(w.kp[0]),
                "bleeding": harm.bleeding(w).outcome(),
                "permanent_dose": int(w.permanent_dose[0]),
                "stress": sum(step.facts.get("stress", 0) for step in w.steps),
            }
        }
