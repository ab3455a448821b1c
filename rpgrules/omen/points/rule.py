"""How the game master's bank grows over many game meetings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.core.kinds import Range
from rpgrules.core.parameters import Main
from rpgrules.core.rule import Rule
from rpgrules.engine.columns import Weights
from rpgrules.engine.dice import Dice, Hits, Total
from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Sum, Worlds
from rpgrules.omen.complication.rule import DICE, Die, Value, has_complication
from rpgrules.omen.complication.words import GAME
from rpgrules.omen.points import words
from rpgrules.omen.points.bank import MOST_POINTS, at_meeting_start

MOST_MEETINGS = 50
MOST_ROLLS = 60
_PERCENTILE = 100


@dataclass(frozen=True)
class _Complications(Dice):
    """How many of `size` success rolls land on a Komplikation. Each roll is `dice` faces in a row."""

    dice: int
    value: int

    def count(self, size: int) -> int:
        return size * self.dice

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        rolled = np.array(faces, np.intp).reshape(size, self.dice).sum(axis=1)
        return (int(has_complication(rolled + self.value).sum()),)

    def chances(self, sizes: Sequence[int]) -> Weights:
        # One roll is as good as a die with a side for each way that its dice can fall.
        sides = self.sides**self.dice
        [sums] = Total(self.sides).chances([self.dice])
        hits = round(sides * sums[has_complication(np.arange(len(sums)) + self.value)].sum())
        return Hits(sides, sides + 1 - hits).chances(sizes)


@dataclass(frozen=True, kw_only=True)
class Inflation(Rule):
    """The GM's points after some meetings. `rolls` and `spent` are per meeting; `banked` is in per cent."""

    name = words.NAME
    game = GAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    clocks = (words.MEETING,)
    value: Annotated[Value, words.VALUE]
    meetings: Annotated[int, Range(0, MOST_MEETINGS), words.MEETINGS, Main()] = 10
    rolls: Annotated[int, Range(0, MOST_ROLLS), words.ROLLS] = 20
    banked: Annotated[int, Range(0, _PERCENTILE, "%"), words.BANKED] = 50
    spent: Annotated[int, Range(0, 60), words.SPENT] = 3
    points: Annotated[int, Range(0, MOST_POINTS), words.POINTS] = 0
    die: Die = "1T10"

    def phases(self) -> Sequence[Procedure]:
        return (self._campaign,)

    def _campaign(self, w: Worlds) -> None:
        w.points = self.points
        for _ in w.ticks(words.MEETING, self.meetings):
            before, w.points = w.points, at_meeting_start(w.points)
            w.note(words.meeting, before=before, after=w.points)
            w.rolls = self.rolls
            w.apart(self._play, "rolls", Sum("points", "saved"))
            spent = np.minimum(w.points + w.saved, self.spent)
            w.points = w.points + w.saved - spent
            w.note(words.spending, spent=spent, points=w.points)
            w.keep("points")
            w.merge()

    def _play(self, w: Worlds) -> None:
        """The players take every Komplikation, and a percentile die stands in for the GM's judgement."""
        count, die = DICE[self.die]
        w.taken = w.roll(words.player_rolls, _Complications(die.sides, count, self.value), w.rolls)
        w.note(words.player_rolls, rolls=self.rolls, taken=w.taken)
        if 0 < self.banked < _PERCENTILE:
            w.saved = w.roll(words.saving, Hits(_PERCENTILE, _PERCENTILE + 1 - self.banked), w.taken)
            w.note(words.saving, saved=w.saved, above=_PERCENTILE - self.banked)
        else:
            w.saved = w.taken if self.banked else 0
            w.note(words.saving, saved=w.saved)
        w.forget("taken")

    def outputs(self, w: Worlds) -> Outputs:
        return {words.POINTS_IN_THE_END: Count(w.points)}
