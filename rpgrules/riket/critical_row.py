"""The shape of a critical-hit table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import TableDie
from rpgrules.riket.core import HARD, NORMAL, SIDES

LAST_ROW = 15
OUT_OF_REACH = 8


@dataclass(frozen=True)
class Care:
    """The treatment that ends a row's effect."""

    skill: Literal["medicine", "surgery"] | None = None
    needed: int = 0
    hospital: bool = False
    antidote: bool = False

    @property
    def rank(self) -> int:
        """How hard it is in the field: twice the successes needed, plus one for Kirurgi."""
        if self.hospital:
            return OUT_OF_REACH
        return 2 * max(self.needed, HARD) + 1 if self.skill == "surgery" else 2 * max(self.needed, NORMAL)


@dataclass(frozen=True)
class Row:
    grade: int = 0
    bleeding: int = 0
    stress: int = 0
    care: Care | None = None
    parts: tuple[str, ...] = ()
    """Body parts that share a T12 equally, lowest faces first."""
    detail: tuple[str, str] | None = None
    """What another T12 measures, and its unit."""
    knocks_out: bool = False
    ignites: bool = False
    extra_kp: bool = False
    permanent_dose: int = 0


class CriticalTable:
    """Rows 1 to 15, and their effects as arrays that a column of rows can index. Row 0 is no hit."""

    def __init__(self, name: str, *rows: Row) -> None:
        self.name = name
        self.rows = (Row(), *rows)
        self.grade = np.array([row.grade for row in self.rows])
        self.ignites = np.array([row.ignites for row in self.rows])
        self.extra_kp = _if_any([row.extra_kp for row in self.rows])
        self.knocks_out = _if_any([row.knocks_out for row in self.rows])
        self.bleeding = _if_any([row.bleeding for row in self.rows])
        self.permanent_dose = _if_any([row.permanent_dose for row in self.rows])
        self.care = np.array([row.care.rank if row.care else 0 for row in self.rows])
        self.antidote = _if_any([bool(row.care and row.care.antidote) for row in self.rows])
        self.die, self.die_with_care = self._die(with_care=False), self._die(with_care=True)

    def _die(self, with_care: bool) -> TableDie:
        """A die whose odds only tell apart the rows that change the character differently."""
        first_with: dict[Row, int] = {}
        alike = []
        for number, row in enumerate(self.rows):
            care = row.care if with_care and (row.grade or row.bleeding) else None
            alike.append(
                first_with.setdefault(replace(row, stress=0, care=care, parts=(), detail=None), number)
            )
        return TableDie(SIDES, tuple(alike))


def _if_any(effects: Sequence[int]) -> Column | None:
    return np.array(effects, np.intp) if any(effects) else None


EVERY_ROW = TableDie(SIDES, tuple(range(LAST_ROW + 1)))
