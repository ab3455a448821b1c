"""The shape of a critical-hit table."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from rpgrules.engine.dice import TableDie
from rpgrules.riket.core import HARD, SIDES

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
        if self.hospital or self.antidote:
            return OUT_OF_REACH
        return 2 * max(self.needed, HARD) + 1 if self.skill == "surgery" else 2 * self.needed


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
        self.extra_kp = np.array([row.extra_kp for row in self.rows])
        self.knocks_out = np.array([row.knocks_out for row in self.rows])
        self.bleeding = np.array([row.bleeding for row in self.rows])
        self.permanent_dose = np.array([row.permanent_dose for row in self.rows])
        self.care = np.array([row.care.rank if row.care else 0 for row in self.rows])


EVERY_ROW = TableDie(SIDES, tuple(range(LAST_ROW + 1)))


@lru_cache
def effects_die(table: CriticalTable, with_care: bool) -> TableDie:
    """A die whose odds only tell apart the rows that change the character differently."""
    first_with: dict[object, int] = {}
    alike = []
    for number, row in enumerate(table.rows):
        care = table.care[number] if with_care and (row.grade or row.bleeding) else 0
        effects = (
            row.grade,
            row.bleeding,
            row.knocks_out,
            row.ignites,
            row.extra_kp,
            row.permanent_dose,
            care,
        )
        alike.append(first_with.setdefault(effects, number))
    return TableDie(SIDES, tuple(alike))
