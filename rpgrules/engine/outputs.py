"""What a rule reports. Each kind reads as odds from all worlds, and as one outcome from a single world."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Weights


def without_overshoot(chance: float) -> float:
    """Float rounding can carry a certainty just past 1. A real excess is left for the tests to see."""
    return 1.0 if 1 < chance < 1 + 1e-12 else chance


class Named(NamedTuple):
    """A column of positions in `names`."""

    column: Column
    names: Sequence[str]

    def odds(self, weights: Weights) -> dict[str, float]:
        chances = np.bincount(self.column, weights, minlength=len(self.names)).tolist()
        return dict(zip(self.names, map(without_overshoot, chances), strict=True))

    def outcome(self) -> str:
        return self.names[int(self.column[0])]


class Count(NamedTuple):
    """A column of numbers, which may exist in only some worlds."""

    column: Column
    where: Column | None = None

    def odds(self, weights: Weights) -> dict[int, float]:
        chances = np.bincount(self.column, weights if self.where is None else weights * self.where)
        return {n: p if p <= 1 else without_overshoot(p) for n, p in enumerate(chances.tolist()) if p}

    def outcome(self) -> int | None:
        return int(self.column[0]) if self.where is None or self.where[0] else None


class Event(NamedTuple):
    """Something that happens or does not. A fraction is its chance in that world."""

    happened: Column

    def odds(self, weights: Weights) -> float:
        return without_overshoot(float(weights @ np.minimum(self.happened, 1)))

    def outcome(self) -> bool:
        return bool(self.happened[0])


class Fixed(NamedTuple):
    """A number that no die changes."""

    number: int

    def odds(self, weights: Weights) -> int:
        return self.number

    def outcome(self) -> int:
        return self.number


Outputs = dict[str, Named | Count | Event | Fixed]
