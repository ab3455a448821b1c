"""Branching: each world becomes one world for each outcome of its throw."""

from typing import Any, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, take_rows
from rpgrules.engine.dice import Dice

MOST_WORLDS = 3_000_000


class TooManyWorldsError(Exception):
    """Following every outcome would take more than `MOST_WORLDS` rows."""


class Outcomes(NamedTuple):
    """The possible readings of each size, end to end. `positions` says which of `sizes` each belongs to."""

    sizes: tuple[int, ...]
    positions: Column
    chances: Weights
    readings: dict[Any, Column]

    def branch(
        self, columns: Columns, weights: Weights, size: Column | int
    ) -> tuple[Columns, Weights, dict[Any, Column]]:
        """The new table, and each new world's readings."""
        if len(self.sizes) == 1:
            return self._branch_alike(columns, weights)
        counts_by_size = np.bincount(np.array(self.sizes)[self.positions])
        size = np.asarray(size, np.intp)
        counts = counts_by_size[size]
        ends = counts.cumsum()
        check_room(ends[-1])
        parents = np.arange(len(counts)).repeat(counts)
        picks = (counts_by_size.cumsum()[size] - ends)[parents]
        picks += np.arange(len(parents))
        return (
            take_rows(columns, parents),
            weights[parents] * self.chances[picks],
            take_rows(self.readings, picks),
        )

    def _branch_alike(self, columns: Columns, weights: Weights) -> tuple[Columns, Weights, dict[Any, Column]]:
        worlds, count = len(weights), len(self.chances)
        check_room(worlds * count)
        readings = self.readings
        if worlds > 1:
            readings = {name: reading[None].repeat(worlds, 0).ravel() for name, reading in readings.items()}
        repeated = {name: column.repeat(count) for name, column in columns.items()}
        return repeated, (weights[:, None] * self.chances).ravel(), readings


def dice_outcomes(dice: Dice, sizes: tuple[int, ...]) -> Outcomes:
    chances = dice.chances(sizes)
    positions, *readings = possible = (chances > 0).nonzero()
    return Outcomes(sizes, positions, chances[possible], dict(enumerate(readings)))


def check_room(worlds: int) -> None:
    if worlds > MOST_WORLDS:
        raise TooManyWorldsError
