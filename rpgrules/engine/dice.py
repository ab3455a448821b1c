"""Ways to read a throw. Each gives both the reading of real faces and the chance of every reading."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import comb

import numpy as np

from rpgrules.engine.columns import Weights

_QUICKER_IN_PYTHON = 20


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
        chances = np.zeros((len(sizes), sizes[-1] * self.sides + 1))
        for row, size in zip(chances, sizes, strict=True):
            ways = reduce(np.convolve, [np.ones(self.sides)] * size) if size else np.ones(1)
            row[size : size * self.sides + 1] = ways / self.sides**size
        return chances


@dataclass(frozen=True)
class Hits(Dice):
    """How many dice show `lowest` (at least 2) or more. The odds lump together `enough` or more."""

    lowest: int
    enough: int | None = None

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return (sum(face >= self.lowest for face in faces),)

    def chances(self, sizes: Sequence[int]) -> Weights:
        hitting = self.sides - self.lowest + 1
        return _binomials(sizes, hitting, self.lowest - 1, self.enough or sizes[-1])


@dataclass(frozen=True)
class HitsAndTops(Dice):
    """The hits, and how many show the top face. The odds do not tell apart `enough_tops` or more."""

    lowest: int
    enough_tops: int

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return sum(face >= self.lowest for face in faces), sum(face == self.sides for face in faces)

    def chances(self, sizes: Sequence[int]) -> Weights:
        other_hits, most = self.sides - self.lowest, sizes[-1]
        hits = _binomials(sizes, other_hits + 1, self.lowest - 1, most)
        return hits[:, :, None] * _binomials(range(most + 1), 1, other_hits, self.enough_tops)


@dataclass(frozen=True)
class HitsTopsAndOnes(Dice):
    """The hits, the top faces among them, and the ones. The odds lump together `enough` or more of each."""

    lowest: int
    enough: tuple[int | None, int | None, int | None]

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return sum(face >= self.lowest for face in faces), faces.count(self.sides), faces.count(1)

    def chances(self, sizes: Sequence[int]) -> Weights:
        most = [sizes[-1] if enough is None else min(enough, sizes[-1]) for enough in self.enough]
        hit, top, one = (np.eye(n + 1, k=1) + np.diag(np.arange(n + 1) == n) for n in most)
        now = np.zeros([n + 1 for n in most])
        now[0, 0, 0] = 1
        found = [now] * (sizes[0] == 0)
        for size in range(1, sizes[-1] + 1):
            hits = np.tensordot(hit, (self.sides - self.lowest) * now + top.T @ now, (0, 0))
            now = (hits + (self.lowest - 2) * now + now @ one) / self.sides
            found += [now] * (size in sizes)
        return np.array(found)


@dataclass(frozen=True)
class TableDie(Dice):
    """One die on a table whose last row is open-ended. `size` is 1 + the bonus.

    `alike[row]` is the row that stands for it in the odds, so that rows with equal effects cost one world.
    """

    alike: tuple[int, ...]
    shift: int = 0
    """Added to the roll, which still reaches row 1 at least."""

    def count(self, size: int) -> int:
        return min(size, 1)

    def read(self, faces: Sequence[int], size: int) -> tuple[int, ...]:
        return (min(max(faces[0] + size - 1 + self.shift, 1), len(self.alike) - 1) if size else 0,)

    def chances(self, sizes: Sequence[int]) -> Weights:
        last = len(self.alike) - 1
        # The rows that a die can reach, the open-ended one repeated as far as the highest bonus goes.
        above = self.alike[1:] + self.alike[last:] * (sizes[-1] + self.sides + abs(self.shift))
        reachable = bytes(above[:1] * (1 - self.shift) + above[max(self.shift - 1, 0) :])
        rows = b"".join(
            [reachable[size : size + self.sides] if size else bytes(self.sides) for size in sizes]
        )
        width = last + 1
        places = np.arange(0, len(sizes) * width, width).repeat(self.sides) + np.frombuffer(rows, np.uint8)
        return np.bincount(places, None, len(sizes) * width).reshape(-1, width) / self.sides


def _binomials(sizes: Sequence[int], hitting: int, missing: int, enough: int) -> Weights:
    """A row for each of the rising numbers of dice: the chance of 0, 1 … `enough` or more hits.

    Each term is made from the one before it, so nothing overflows. The first stays a normal float up to
    the 1,000 dice of the highest fall.
    """
    most = sizes[-1]
    if len(sizes) * most <= _QUICKER_IN_PYTHON:
        return np.array([_few_binomials(size, hitting, missing, min(most, enough)) for size in sizes])
    dice, hits = np.array(sizes, float), np.arange(min(most, enough) + 1.0)
    terms = (dice + 1)[:, None] - hits
    terms *= hitting
    terms[:, 1:] /= hits[1:] * missing
    terms[:, 0] = (missing / (hitting + missing)) ** dice
    chances = np.multiply.accumulate(terms, axis=1)
    if most > enough:
        more = dice.searchsorted(enough, side="right")
        chances[more:, -1] = 1 - chances[more:, :-1].sum(axis=1)
    return chances


def _few_binomials(dice: int, hitting: int, missing: int, enough: int) -> list[float]:
    ways = [comb(dice, hits) * hitting**hits * missing ** max(dice - hits, 0) for hits in range(enough)]
    total = (hitting + missing) ** dice
    return [own / total for own in (*ways, total - sum(ways))]
