from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.riket.check import words
from rpgrules.riket.pieces import (
    Count,
    Event,
    Main,
    Outputs,
    Procedure,
    Range,
    Worlds,
    roll_successes,
    successes_needed,
)
from rpgrules.riket.pieces.body import Difficulty, RiketRule
from rpgrules.riket.pieces.words import DIFFICULTIES, EXPERTISE


@dataclass(frozen=True, kw_only=True)
class Check(RiketRule):
    """A pool of T12 against a difficulty. Sårad and Påverkad go in `harder`."""

    name = words.NAME
    explain = words.explain
    ending = words.ending

    dice: Annotated[int, Range(1, 40), words.DICE, Main()]
    difficulty: Difficulty = "normal"
    expertise: Annotated[bool, EXPERTISE] = False
    harder: Annotated[int, Range(0, 3), words.HARDER] = 0

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) - self.expertise + self.harder))

    def phases(self) -> Sequence[Procedure]:
        return (self._attempt,)

    def _attempt(self, w: Worlds) -> None:
        w.successes = roll_successes(w, words.check, self.dice)
        w.success = w.successes >= self.needed
        effect = (w.successes - self.needed) * w.success
        w.note(words.check, successes=w.successes, needed=self.needed, success=w.success > 0, effect=effect)

    def outputs(self, w: Worlds) -> Outputs:
        return {words.SUCCESSES: Count(w.successes), words.SUCCESS: Event(w.success)}
