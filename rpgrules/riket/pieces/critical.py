"""The critical-hit tables: what each row does, and the care that ends it."""

import dataclasses
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

import numpy as np

from rpgrules.core.errors import InputError, within
from rpgrules.core.kinds import Choice, ListOf, Range, as_line, as_mapping, check_keys
from rpgrules.core.language import verbatim
from rpgrules.core.parameters import variant
from rpgrules.core.tables import Row, Table
from rpgrules.core.units import UNIT_TERMS
from rpgrules.engine.columns import group_rows
from rpgrules.engine.dice import TableDie
from rpgrules.riket.pieces import words
from rpgrules.riket.pieces.rolls import HARD, NORMAL, SIDES, VERY_HARD
from rpgrules.riket.pieces.words import BLEEDINGS, DIFFICULTIES, EVERY_ATTRIBUTE, LADDER, PARTS, SKILLS

LAST_ROW = 15
_ROW_NUMBERS = re.compile(r"(\d{1,2})(?:[_–](\d{1,2}))?\+?", re.ASCII)
_TIMES = Choice(UNIT_TERMS[unit] for unit in ("rounds", "minutes", "hours", "days", "weeks", "months"))
_BRIEF = ("rounds", "minutes", "hours")
_GROUPS: dict[str, tuple[str, ...]] = {"all": EVERY_ATTRIBUTE, "physical": ("fysik", "smidighet", "strid")}
DAYS_IN = {"days": 1, "weeks": 7, "months": 30}
HEALING = (("a_day", NORMAL), *((unit, needed) for unit in DAYS_IN for needed in (NORMAL, HARD, VERY_HARD)))
"""The ways to heal: the unit of the time, and the difficulty of halving it."""
DETAILS = ("lasts", "heals", "thrown", "dies_within")
"""The keys of a row that a further T12 measures."""


class Care(NamedTuple):
    """A treatment roll in the field."""

    surgery: bool
    needed: int


FIELD_CARE = tuple(Care(surgery, needed) for needed in (NORMAL, HARD, VERY_HARD) for surgery in (False, True))
"""From the easiest up. A column of care holds a position here."""
SHOCK_CARE, HLR, FIELD_SURGERY = map(FIELD_CARE.index, [(False, NORMAL), (False, HARD), (True, HARD)])
OUT_OF_REACH = len(FIELD_CARE)


@dataclass(frozen=True, kw_only=True)
class Wound(Row):
    """One row. `about` tells those of its effects that no key below holds."""

    grade: Annotated[str, Choice(LADDER)] = "stable"
    bleeding: Annotated[str, Choice(BLEEDINGS)] = "none"
    stress: Annotated[int, Range(0, 9)] = 0
    knocks_out: bool = False
    ignites: bool = False
    extra_kp: bool = False
    permanent_dose: Annotated[int, Range(0, 4)] = 0
    care: Annotated[str, Choice(SKILLS)] | None = None
    difficulty: Annotated[str, Choice(DIFFICULTIES[NORMAL:])] = "normal"
    hospital: bool = False
    antidote: bool = False
    parts: Annotated[tuple[str, ...], ListOf(Choice(PARTS), 0, 4)] = ()
    """Body parts that share a T12 equally, lowest faces first."""
    lasts: Annotated[str, _TIMES] | None = None
    heals: Annotated[str, _TIMES] | None = None
    dies_within: Annotated[str, _TIMES] | None = None
    thrown: Annotated[str, Choice([UNIT_TERMS["metres"]])] | None = None
    hinders: Annotated[tuple[str, ...], ListOf(Choice((*EVERY_ATTRIBUTE, *_GROUPS)), 0, 8)] = ()
    """The rolls that are held to `at_least`."""
    at_least: Annotated[str, Choice(DIFFICULTIES[HARD:])] = "hard"
    harder: bool = False
    """Whether every action is a step harder."""
    aches: bool = False
    """Whether each roll with Fysik or Smidighet gives 1 Stress."""
    loses: Annotated[tuple[str, ...], ListOf(Choice(EVERY_ATTRIBUTE), 0, 12)] = ()
    """An attribute for each point that is lost for good."""
    lingers: Annotated[str, Choice(("a_day", "until_healed"))] | None = None
    """How long the effect stays, where no other key shows it."""
    until_treated: bool = False
    """Whether successful care ends its penalties. Other rows keep theirs until they heal."""

    def floor(self, *attributes: str) -> int:
        """How far above Normal it holds a roll with these attributes."""
        hindered = any(one in attributes for group in self.hinders for one in _GROUPS.get(group, (group,)))
        return hindered * (DIFFICULTIES.index(self.at_least) - NORMAL)

    def heals_in(self, row: int) -> str | None:
        """The unit of its 1T12 of healing, or "a_day". None if it leaves nothing to heal."""
        if self.grade == "dead" or self.lasts in _BRIEF:
            return None
        if own := self.heals or self.lasts or (self.lingers == "a_day" and "a_day"):
            return own if own not in _BRIEF else None
        lasting = (
            self.care,
            self.hospital,
            self.antidote,
            self.hinders,
            self.harder,
            self.loses,
            self.lingers,
        )
        if not any(lasting) and self.grade == "stable":
            return None
        return "days" if row <= 6 else "weeks" if row <= 10 else "months"

    @property
    def field_care(self) -> int:
        """Kirurgi is at least Svår in the field. A row that names no care takes Medicin, Normal."""
        surgery, needed = self.care == "surgery", DIFFICULTIES.index(self.difficulty)
        return OUT_OF_REACH if self.hospital else FIELD_CARE.index(Care(surgery, max(needed, HARD * surgery)))


_NO_HIT = Wound(name=verbatim(0))
_KILLED = Wound(name=LADDER[-1].name, grade="dead")


class Effects:
    """A table's effects as arrays that a column of rows can index. Row 0 is no hit."""

    def __init__(self, rows: Sequence[Wound]) -> None:
        self.grade = np.array([LADDER.index(row.grade) for row in rows])
        self.bleeding = np.array([BLEEDINGS.index(row.bleeding) for row in rows])
        self.care = np.array([row.field_care for row in rows])
        self.knocks_out, self.ignites, self.extra_kp, self.permanent_dose, self.antidote = (
            np.array([getattr(row, effect) for row in rows], np.intp)
            for effect in ("knocks_out", "ignites", "extra_kp", "permanent_dose", "antidote")
        )
        self.most = {effect: int(column.max()) for effect, column in vars(self).items()}
        plain = [self.grade, self.bleeding, self.knocks_out, self.ignites, self.extra_kp, self.permanent_dose]
        treated = (self.grade + self.bleeding > 0) * (1 + 2 * self.care + self.antidote)
        self.stress, self.harder, self.aches = (
            np.array([getattr(row, effect) for row in rows], np.intp)
            for effect in ("stress", "harder", "aches")
        )
        self.floors = {name: np.array([row.floor(name) for row in rows]) for name in EVERY_ATTRIBUTE}
        self.loses = np.array([bool(row.loses) for row in rows], np.intp)
        self.healing = np.array([1 + healing_of(row, number) for number, row in enumerate(rows)])
        """1 + a position in `HEALING`, or 0."""
        self._plain = plain
        self._followed = {
            "ladder_care": [treated],
            "stress": [self.stress],
            "hindered": [self.harder, self.aches, *self.floors.values()],
            "lasting_loss": [self.loses, self.healing],
        }
        self._dice: dict[tuple[str, ...], TableDie] = {}

    def die(self, followed: tuple[str, ...]) -> TableDie:
        """A die whose odds only tell apart the rows that differ in what the table of worlds follows."""
        if followed not in self._dice:
            groups, first = group_rows(
                [*self._plain, *(e for name in followed for e in self._followed[name])]
            )
            self._dice[followed] = TableDie(SIDES, tuple(first[groups].tolist()))
        return self._dice[followed]


FOLLOWED = ("ladder_care", "stress", "hindered", "lasting_loss")
"""Columns whose presence makes more of a row's effects matter."""


def healing_of(wound: Wound, row: int) -> int:
    """Its position in `HEALING`, or -1."""
    if not (unit := wound.heals_in(row)):
        return -1
    return 0 if unit == "a_day" else HEALING.index((unit, DIFFICULTIES.index(wound.difficulty)))


@dataclass(frozen=True, kw_only=True)
class CriticalTable(Row):
    rows: tuple[Wound, ...] = ()
    """By number, so the first is no hit."""

    def __hash__(self) -> int:
        return hash(self.name.en)

    @classmethod
    def revised(cls, entry: dict[str, Any], old: Any) -> Self:
        """Rows are given by number or range. A table that exists keeps its name and its other rows."""
        check_keys(entry, (*cls.parameters, "rows"))
        rows: list[Wound | None] = list(old.rows) if old else [_NO_HIT, *[None] * (LAST_ROW - 1), _KILLED]
        wound, given = variant(Wound, homebrew=True) if cls.homebrew else Wound, set[int]()
        for numbers, row in as_mapping("rows", entry.pop("rows", {})).items():
            with within(f"rows.{as_line('rows', numbers[:9], 9).replace('_', '-')}"):
                for number in _numbers(numbers):
                    if number in given:
                        raise InputError(words.ROW_TWICE.fill(row=number), "rows")
                    given.add(number)
                    rows[number] = wound.from_dict(row)
        if None in rows:
            raise InputError(words.ROW_MISSING.fill(row=rows.index(None), last=LAST_ROW - 1), "rows")
        return cls.from_dict(({"name": old.name} if old else {}) | entry).replace(rows=tuple(rows))

    def replace(self, **changes: Any) -> Self:
        return dataclasses.replace(self, **changes)

    @cached_property
    def effects(self) -> Effects:
        return Effects(self.rows)


def _numbers(typed: str) -> range:
    found = _ROW_NUMBERS.fullmatch(typed)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= LAST_ROW:
        raise InputError(words.ROW_NUMBERS.fill(last=LAST_ROW), "rows")
    return range(first, (LAST_ROW if typed.endswith("+") else last) + 1)


def row_number(row: int) -> str:
    return f"{row}+" if row == LAST_ROW else str(row)


EVERY_ROW = TableDie(SIDES, tuple(range(LAST_ROW + 1)))
CRITICAL = Table("critical", CriticalTable).from_book(__package__)
