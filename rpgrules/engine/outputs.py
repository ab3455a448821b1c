"""What a rule reports. Each kind reads as odds from all worlds, and as one outcome from a single world."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple, cast

import numpy as np

from rpgrules.engine.columns import Column, Weights


def without_overshoot(chance: float) -> float:
    """Float rounding can carry a certainty just past 1. A real excess is left for the tests to see."""
    return 1.0 if 1 < chance < 1 + 1e-12 else chance


class Points(NamedTuple):
    """Which point of a sweep each world belongs to. Odds are a list, with an entry for each."""

    column: Column | None = None
    number: int = 1

    @classmethod
    def of(cls, column: Column, values: Sequence[int]) -> "Points":
        """From a column that has one of these values in each world."""
        positions = np.empty(max(values) + 1, np.intp)
        positions[values] = np.arange(len(values))
        return cls(positions[column], len(values))

    def sums(self, values: Column, weights: Weights, size: int = 0) -> list[list[float]]:
        """For each point, the weight of each value."""
        if self.column is None:
            return [_trimmed(np.bincount(values, weights, size)).tolist()]
        size = size or int(values.max()) + 1
        sums = _trimmed(np.bincount(self.column * size + values, weights, self.number * size))
        return cast(list[list[float]], sums.reshape(-1, size).tolist())


class Named(NamedTuple):
    """A column of positions in `names`."""

    column: Column
    names: Sequence[str]

    def odds(self, weights: Weights, points: Points) -> list[dict[str, float]]:
        found = points.sums(self.column, weights, len(self.names))
        return [dict(zip(self.names, chances, strict=True)) for chances in found]

    def outcome(self) -> str:
        return self.names[int(self.column[0])]


class Count(NamedTuple):
    """A column of numbers, which may exist in only some worlds."""

    column: Column
    where: Column | None = None
    """A fraction is its chance in that world. Both may have several rows, for several numbers to a world."""

    def odds(self, weights: Weights, points: Points) -> list[dict[int, float]]:
        found = points.sums(
            self.column.ravel(), weights if self.where is None else (weights * self.where).ravel()
        )
        return [dict(compress(enumerate(chances), chances)) for chances in found]

    def outcome(self) -> int | None:
        return int(self.column[0]) if self.where is None or self.where[0] else None


class Event(NamedTuple):
    """Something that happens or does not. A fraction is its chance in that world."""

    happened: Column

    def odds(self, weights: Weights, points: Points) -> list[float]:
        shares = np.minimum(self.happened, 1)
        if points.column is None:
            # A dot product would wake BLAS's threads, which then spin for longer than the odds took.
            return [without_overshoot(float(np.add.reduce(weights * shares)))]
        return cast(
            list[float], _trimmed(np.bincount(points.column, weights * shares, points.number)).tolist()
        )

    def outcome(self) -> bool:
        return bool(self.happened[0])


class Worst(NamedTuple):
    """The last of `names` that has happened. `reached` has an event for each name but the first."""

    reached: Sequence[Column]
    names: Sequence[str]

    def odds(self, weights: Weights, points: Points) -> list[dict[str, float]]:
        tails = [Event(event).odds(weights, points) for event in (np.ones(len(weights)), *self.reached)]
        shares = np.maximum(-np.diff(tails, axis=0, append=0), 0)
        return [dict(zip(self.names, chances, strict=True)) for chances in shares.T.tolist()]

    def outcome(self) -> str:
        return self.names[sum(bool(event[0]) for event in self.reached)]


class Fixed(NamedTuple):
    """A number that no die changes."""

    number: Column | int

    def odds(self, weights: Weights, points: Points) -> list[int]:
        if not isinstance(self.number, np.ndarray):
            return [self.number] * points.number
        numbers = np.zeros(points.number, np.intp)
        numbers[points.column] = self.number
        return numbers.tolist()

    def outcome(self) -> int:
        return int(self.number)


def _trimmed(chances: Column) -> Column:
    if chances.item(chances.argmax()) > 1:
        for position in (chances > 1).nonzero()[0]:
            chances[position] = without_overshoot(chances[position])
    return chances


Outputs = dict[str, Named | Count | Event | Worst | Fixed]
