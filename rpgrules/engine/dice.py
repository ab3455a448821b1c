"""Ways to read a throw. Each gives both the reading of real faces and the chance of every reading."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rpgrules.engine.columns import Weights


@dataclass(frozen=True)
class Dice(ABC):
    """`size` is the number of dice, unless a kind says otherwise. Size 0 throws nothing and reads 0."""

    sides: int

    def count(self, size: int) -> int:
        return size

    @abstractmethod
    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]: ...

    @abstractmethod
    def chances(self, sizes: Sequence[int]) -> Weights:
        """For rising sizes: an array indexed by size's position, then by each number of the reading."""


@dataclass(frozen=True)
class Total(Dice):
    """The sum of the faces."""

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return (sum(faces),)

    def chances(self, sizes: Sequence[int]) -> Weights:
        return _sums(np.array([0] + [1 / self.sides] * self.sides), sizes)


@dataclass(frozen=True)
class Hits(Dice):
    """How many dice show `lowest` or more. The odds do not tell apart counts of `enough` or more."""

    lowest: int
    enough: int | None = None

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return (sum(face >= self.lowest for face in faces),)

    def chances(self, sizes: Sequence[int]) -> Weights:
        misses = self.lowest - 1
        chances = _sums(np.array([misses / self.sides, (self.sides - misses) / self.sides]), sizes)
        if self.enough is not None and sizes[-1] > self.enough:
            chances[:, self.enough] = chances[:, self.enough :].sum(axis=1)
            return chances[:, : self.enough + 1]
        return chances


@dataclass(frozen=True)
class HitsAndTops(Dice):
    """The hits, and how many show the top face. The odds do not tell apart `enough_tops` or more."""

    lowest: int
    enough_tops: int

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return sum(face >= self.lowest for face in faces), sum(face == self.sides for face in faces)

    def chances(self, sizes: Sequence[int]) -> Weights:
        hits = Hits(self.sides, self.lowest).chances(sizes)
        return hits[:, :, None] * self._tops_among_hits(sizes[-1])

    def _tops_among_hits(self, most_hits: int) -> Weights:
        """Binomial rows, each term from the one before it."""
        other_hits = self.sides - self.lowest
        most_tops = min(most_hits, self.enough_tops)
        hits, tops = np.arange(most_hits + 1.0), np.arange(most_tops)
        terms = np.empty((most_hits + 1, most_tops + 1))
        terms[:, 0] = (other_hits / (other_hits + 1)) ** hits
        terms[:, 1:] = np.maximum(hits[:, None] - tops, 0) / ((tops + 1) * other_hits)
        chances = terms.cumprod(axis=1)
        chances[most_tops + 1 :, -1] = 1 - chances[most_tops + 1 :, :-1].sum(axis=1)
        return chances


@dataclass(frozen=True)
class TableDie(Dice):
    """One die on a table whose last row is open-ended. `size` is 1 + the bonus.

    `alike[row]` is the row that stands for it in the odds, so that rows with equal effects cost one world.
    """

    alike: tuple[int, ...]

    def count(self, size: int) -> int:
        return min(size, 1)

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return (min(faces[0] + size - 1, len(self.alike) - 1) if size else 0,)

    def chances(self, sizes: Sequence[int]) -> Weights:
        width = len(self.alike)
        size = np.array(sizes)[:, None]
        rows = np.minimum(size + np.arange(self.sides), width - 1) * (size > 0)
        cells = np.array(self.alike)[rows] + width * np.arange(len(sizes))[:, None]
        faces = np.bincount(cells.ravel(), minlength=width * len(sizes))
        return faces.reshape(-1, width) / self.sides


def _sums(die: Weights, sizes: Sequence[int]) -> Weights:
    """The distribution of a sum of dice, one row for each of the rising sizes."""
    rows = np.zeros((len(sizes), sizes[-1] * (len(die) - 1) + 1))
    total, thrown = np.ones(1), 0
    for row, size in zip(rows, sizes, strict=True):
        more, doubled = size - thrown, die
        while more:
            if more & 1:
                total = np.convolve(total, doubled)
            more >>= 1
            if more:
                doubled = np.convolve(doubled, doubled)
        row[: len(total)] = total
        thrown = size
    return rows
