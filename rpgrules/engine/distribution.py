"""The chance of each outcome."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import fsum
from typing import Generic, Literal, TypeVar

View = Literal["exactly", "at_least", "at_most"]
Outcome = TypeVar("Outcome", int, str)


class Distribution(Mapping[Outcome, float], Generic[Outcome]):
    """Outcome → chance, from lowest to highest. Named outcomes are all there; numbers only if possible."""

    def __init__(self, chances: Mapping[Outcome, float], order: Sequence[Outcome] | None = None) -> None:
        self._chances: dict[Outcome, float] = dict(chances)
        self._order: Sequence[Outcome] | None = order

    def __getitem__(self, outcome: Outcome) -> float:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Distribution({self._chances})"

    def at_least(self, outcome: Outcome) -> float:
        rank = self._rank(outcome)
        return _total([chance for other, chance in self._chances.items() if self._rank(other) >= rank])

    def at_most(self, outcome: Outcome) -> float:
        rank = self._rank(outcome)
        return _total([chance for other, chance in self._chances.items() if self._rank(other) <= rank])

    def view(self, view: View) -> dict[Outcome, float]:
        """The chance of exactly, at least or at most each outcome."""
        if view == "exactly":
            return dict(self._chances)
        direction = -1 if view == "at_least" else 1
        sums = list(accumulate(list(self._chances.values())[::direction]))[::direction]
        return dict(zip(self._chances, map(without_overshoot, sums), strict=True))

    def _rank(self, outcome: Outcome) -> int:
        return self._order.index(outcome) if self._order else int(outcome)


def _total(chances: Sequence[float]) -> float:
    return without_overshoot(fsum(chances))


def without_overshoot(chance: float) -> float:
    """Float rounding can carry a certainty just past 1. A real excess is left for the tests to see."""
    return 1.0 if 1 < chance < 1 + 1e-12 else chance
