"""The basic roll: attribute + attribute T12 against a difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.outputs import Count, Event, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.core import DIFFICULTIES, SUCCESSES, Difficulty, RiketRule, successes_needed


@dataclass(frozen=True, kw_only=True)
class Check(RiketRule):
    """A pool of T12 against a difficulty. Sårad and Påverkad go in `harder`."""

    name = "check"
    dice: Annotated[int, Range(1, 40)]
    difficulty: Difficulty = "normal"
    expertise: bool = False
    harder: Annotated[int, Range(0, 3)] = 0

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) - self.expertise + self.harder))

    def _phases(self) -> Sequence[Procedure]:
        return (self._attempt,)

    def _attempt(self, w: Worlds) -> None:
        w.successes = w.roll("check", SUCCESSES, self.dice)
        w.success = w.successes >= self.needed
        effect = (w.successes - self.needed) * w.success
        w.note("check", successes=w.successes, needed=self.needed, success=w.success > 0, effect=effect)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"successes": Count(w.successes), "success": Event(w.success)}
