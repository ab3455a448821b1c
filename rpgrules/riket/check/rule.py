from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.columns import Column
from rpgrules.riket.check import words
from rpgrules.riket.pieces import (
    Count,
    Event,
    Main,
    Outputs,
    Procedure,
    Range,
    Text,
    Worlds,
    successes_needed,
)
from rpgrules.riket.pieces.body import Difficulty, HelperDice, RiketRule
from rpgrules.riket.pieces.fokus import attribute_roll
from rpgrules.riket.pieces.play_words import RISK_OF_FAILURE
from rpgrules.riket.pieces.words import DIFFICULTIES, EXPERTISE


@dataclass(frozen=True, kw_only=True)
class Check(RiketRule):
    """A pool of T12 against a difficulty. Sårad and Påverkad go in `harder`."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    risk = RISK_OF_FAILURE

    dice: Annotated[int, Range(1, 40), words.DICE, Main()]
    difficulty: Difficulty = "normal"
    expertise: Annotated[bool, EXPERTISE] = False
    harder: Annotated[int, Range(0, 3), words.HARDER] = 0
    helper_dice: HelperDice = 0

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) - self.expertise + self.harder))

    def phases(self) -> Sequence[Procedure]:
        return (self._attempt,)

    def _attempt(self, w: Worlds) -> None:
        w.successes = attribute_roll(
            w,
            self,
            words.check,
            self.dice,
            self.needed,
            needed=self.needed,
            exact=True,
            helper_dice=self.helper_dice,
        )
        w.success = w.successes >= self.needed
        effect = (w.successes - self.needed) * w.success
        w.note(words.check, successes=w.successes, needed=self.needed, success=w.success > 0, effect=effect)

    def loss(self, w: Worlds) -> Column:
        return 1 - w.success

    def why_no_fokus(self) -> Text | None:
        return None if self.needed else words.CANNOT_FAIL

    def outputs(self, w: Worlds) -> Outputs:
        return {words.SUCCESSES: Count(w.successes), words.SUCCESS: Event(w.success)}
