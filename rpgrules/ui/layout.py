"""Which pieces of a panel one widget shows, and where."""

from dataclasses import dataclass
from typing import NamedTuple


class Piece(NamedTuple):
    """The parts that a panel's method `part_<name>` gives for some keys."""

    name: str
    keys: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.keys))})"


@dataclass(frozen=True)
class Layout:
    columns: tuple[tuple[Piece, ...], ...]

    def __str__(self) -> str:
        return " | ".join(" & ".join(map(str, column)) for column in self.columns)

    def beside(self, other: "Layout") -> "Layout":
        return Layout(self.columns + other.columns)

    def above(self, other: "Layout") -> "Layout":
        """Where there are columns already, the two that meet become one."""
        return Layout((*self.columns[:-1], self.columns[-1] + other.columns[0], *other.columns[1:]))


def alone(name: str, *keys: str) -> Layout:
    return Layout(((Piece(name, keys),),))


WHOLE = alone("all")
