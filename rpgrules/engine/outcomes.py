"""Branching: each world becomes one world for each outcome of its throw."""

from typing import Any

import numpy as np

from rpgrules.engine.columns import Column, Weights, group_rows, sum_matrix
from rpgrules.engine.dice import Dice
from rpgrules.engine.room import cached_within_room, check_room

# With fewer sizes than this to a start, mixing them saves less than it costs.
_WORTH_MIXING = 4


class Outcomes:
    """The possible readings of each size, end to end. `positions` says which of `sizes` each belongs to."""

    def __init__(
        self, sizes: tuple[int, ...], positions: Column, chances: Weights, readings: dict[Any, Column]
    ) -> None:
        self.sizes, self.chances, self.readings = sizes, chances, readings
        if len(sizes) > 1:
            self.counts = np.bincount(np.array(sizes)[positions])
            self._ends = np.add.accumulate(self.counts)

    def bytes(self) -> int:
        return self.chances.nbytes * (1 + len(self.readings))

    def spread(self, size: Column | int, worlds: int, most: int) -> tuple[Column | int, Column]:
        """How many new worlds each becomes, and the outcome of each new one. There may be `most` of them."""
        if len(self.sizes) == 1:
            check_room(worlds * (count := len(self.chances)), most)
            return count, np.arange(count)[None].repeat(worlds, 0).ravel()
        counts = self.counts[size]
        ends = np.add.accumulate(counts)
        check_room(total := ends.item(-1), most)
        picks = (self._ends[size] - ends).repeat(counts)
        picks += np.arange(total)
        return counts, picks

    def mixed(
        self, size: Column, weights: Weights, starts: Column, moves: Column, most: int
    ) -> tuple[Weights, Column] | None:
        """The weight and the place of each move from each start, or None if that would save little.

        Worlds that differ only in size need not be followed one by one: their mixture is a matrix product.
        """
        if len(self.sizes) == 1:
            return None
        origins, first = group_rows([starts])
        if _WORTH_MIXING * len(first) > len(size):
            return None
        sizes, examples = group_rows([size])
        counts, picks = self.spread(size[examples], len(examples), len(self.chances))
        kinds, distinct = group_rows([moves := moves[picks]])
        cells = max(len(first), len(examples)) * max(len(distinct), len(examples))
        if cells > self.counts[size].sum():
            return None
        check_room(cells, most)
        by_start = sum_matrix(origins, sizes, weights)
        by_size = sum_matrix(np.arange(len(examples)).repeat(counts), kinds, self.chances[picks])
        return (by_start @ by_size).ravel(), (starts[first, None] + moves[distinct]).ravel()


@cached_within_room(Outcomes.bytes)
def dice_outcomes(dice: Dice, sizes: tuple[int, ...]) -> Outcomes:
    chances = dice.chances(sizes)
    positions = possible = (chances.ravel() > 0).nonzero()[0]
    readings = []
    # As `np.unravel_index`, in a third of the time.
    for values in chances.shape[:0:-1]:
        above = positions // values
        readings.append(positions - above * values)
        positions = above
    return Outcomes(sizes, positions, chances.take(possible), dict(enumerate(readings[::-1])))
