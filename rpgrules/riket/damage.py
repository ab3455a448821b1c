"""Damage dice and critical hits."""

from dataclasses import dataclass

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import HitsAndTops, TableDie
from rpgrules.engine.outputs import Count, Event, Outputs
from rpgrules.engine.worlds import Worlds
from rpgrules.riket import harm
from rpgrules.riket.core import LOWEST_SUCCESS, SIDES, T12, RiketRule
from rpgrules.riket.critical_row import EVERY_ROW, LAST_ROW, Care, CriticalTable, Row

# Fifteen twelves reach the last row whatever the table's die shows.
DAMAGE_DICE = HitsAndTops(SIDES, LOWEST_SUCCESS, enough_tops=LAST_ROW)
_ROW_COLUMNS = ("row", "second_row")


def take_hit(
    w: Worlds,
    rule: RiketRule,
    value: Column | int,
    *tables: CriticalTable,
    skydd: int = 0,
    care: Care | None = None,
    every_row: bool = False,
) -> None:
    """A damage value strikes. A critical hit rolls on each table. `care` replaces the rows' own."""
    w.damage = value
    w.apart(_Dice(tables, skydd, "ladder_care" in w, every_row), given="damage")
    hits = list(zip(_ROW_COLUMNS, tables, strict=False))
    for column, table in hits:
        _apply_row(w, table, getattr(w, column), care)
    harm.lose_kp(w, rule, w.damage, [table.grade[getattr(w, column)] for column, table in hits])
    if care and "ladder_care" in w:
        w.ladder_care = np.maximum(w.ladder_care, care.rank * (w.ladder > 0))


def end_hit(w: Worlds) -> None:
    """Forgets what `take_hit` left for its caller to read: `damage`, `critical` and `row`."""
    harm.lay_to_rest(w)
    w.forget("damage", "critical", *_ROW_COLUMNS)


def hit_outputs(w: Worlds, rule: RiketRule) -> Outputs:
    return {
        "condition": harm.condition(w, rule),
        "damage": Count(w.damage),
        "critical": Event(w.critical),
        "bleeding": harm.bleeding(w),
    }


@dataclass(frozen=True)
class _Dice:
    """Every die of a hit. It turns `damage` from the damage value into KP, whoever is hit."""

    tables: tuple[CriticalTable, ...]
    skydd: int
    with_care: bool
    every_row: bool

    def __call__(self, w: Worlds) -> None:
        _roll_damage(w, self.skydd)
        for column, table in zip(_ROW_COLUMNS, self.tables, strict=False):
            die = EVERY_ROW if self.every_row else table.die_with_care if self.with_care else table.die
            _roll_critical(w, table, die, column)
        w.critical = np.minimum(w.twelves, 1)
        w.forget("twelves")


def _roll_damage(w: Worlds, skydd: int) -> None:
    successes, twelves = w.throw("damage", DAMAGE_DICE, w.damage)
    value = w.damage
    w.damage = np.maximum(value + successes - skydd, 0) if skydd else value + successes
    w.note("damage", value=value, successes=successes, twelves=twelves, skydd=skydd, damage=w.damage)
    # Twelves are a critical hit only if some damage got past Skydd.
    w.twelves = twelves * (w.damage > 0) if skydd else twelves
    w.forget()


def _roll_critical(w: Worlds, table: CriticalTable, die: TableDie, column: str) -> None:
    row = w.roll("critical", die, w.twelves)
    setattr(w, column, row)
    if w.tracing and row[0]:
        effects = table.rows[row[0]]
        w.note("critical", table=table.name, bonus=w.twelves - 1, row=row, stress=effects.stress)
        _roll_details(w, effects)
    if table.extra_kp is not None and (throws_extra := table.extra_kp[row]).any():
        extra = w.roll("extra_damage", T12, throws_extra)
        w.damage = w.damage + extra
        w.note("extra_damage", damage=extra)


def _roll_details(w: Worlds, row: Row) -> None:
    """Dice that colour a wound and change no odds."""
    if row.parts:
        face = int(w.roll("part", T12)[0])
        w.note("part", part=row.parts[(face - 1) * len(row.parts) // SIDES])
    if row.detail:
        label, unit = row.detail
        w.note(label, amount=w.roll(label, T12), unit=unit)


def _apply_row(w: Worlds, table: CriticalTable, row: Column, care: Care | None) -> None:
    if "ladder_care" in w and not care:
        w.ladder_care = np.maximum(w.ladder_care, table.care[row] * (table.grade[row] > 0))
        if table.antidote is not None:
            w.needs_antidote = w.needs_antidote | (table.antidote[row] * (table.grade[row] > 0))
    if table.bleeding is not None:
        _bleed(w, table.bleeding[row], table, row)
    if table.knocks_out is not None:
        w.knocked_out = w.knocked_out | table.knocks_out[row]
    if table.permanent_dose is not None:
        w.permanent_dose = w.permanent_dose + table.permanent_dose[row]


def _bleed(w: Worlds, bleeding: Column, table: CriticalTable, row: Column) -> None:
    """The worst wound counts: the one that bleeds most, is hardest to treat, or is also a cause of dying."""
    if "bleeding_care" in w:
        care, fatal = table.care[row], table.grade[row] > 0
        harder = 2 * care + fatal > 2 * w.bleeding_care + w.one_wound
        worse = (bleeding > w.bleeding) | ((bleeding == w.bleeding) & (bleeding > 0) & harder)
        w.bleeding_care = np.where(worse, care, w.bleeding_care)
        w.one_wound = np.where(worse, fatal, w.one_wound)
    w.bleeding = np.maximum(w.bleeding, bleeding)
