"""Damage dice and critical hits."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from rpgrules.core.language import Term, name_of
from rpgrules.engine.columns import Column
from rpgrules.engine.dice import HitsAndTops, TableDie
from rpgrules.engine.worlds import Sum, Worlds
from rpgrules.riket.pieces import harm, steps
from rpgrules.riket.pieces.critical import (
    DETAILS,
    EVERY_ROW,
    FIELD_CARE,
    FOLLOWED,
    LAST_ROW,
    CriticalTable,
    Effects,
)
from rpgrules.riket.pieces.rolls import LOWEST_SUCCESS, SIDES, T12
from rpgrules.riket.pieces.stress import add_stress

if TYPE_CHECKING:
    from rpgrules.riket.pieces.hazard import Hazard

_ROW_COLUMNS = ("row", "second_row")
_DAMAGE_DICE = HitsAndTops(SIDES, LOWEST_SUCCESS, enough_tops=LAST_ROW)


class Hit(NamedTuple):
    """How a damage value strikes: the critical tables by name, and the Skydd that counts."""

    tables: tuple[tuple[Term, CriticalTable], ...]
    skydd: int = 0
    care: int | None = None
    """Replaces the care that the rows name."""
    every_row: bool = False
    """Whether the odds must tell apart rows that do the same."""
    bonus: int = 0
    """On the critical rolls."""

    def strike(self, w: Worlds, rule: "Hazard") -> None:
        """Turns `damage` from the damage value into KP, and leaves the columns `critical` and `row`."""
        into = rule.enough_damage and Sum("kp", "damage", harm.limits_that_act(w, rule), rule.enough_damage)
        w.apart(_Dice(self, tuple(filter(vars(w).__contains__, FOLLOWED))), "damage", into or None)
        grades = []
        for column, (_, table) in zip(_ROW_COLUMNS, self.tables, strict=False):
            row = getattr(w, column)
            _suffer(w, table.effects, row)
            if table.effects.most["ignites"] and rule.ignores_flames:
                w.note(steps.left_burning, when=table.effects.ignites[row])
            grades.append(table.effects.grade[row])
            if self.care is None and "ladder_care" in w:
                harm.need_care(w, table.effects.care[row] * (grades[-1] > 0))
                w.needs_antidote = w.needs_antidote | (table.effects.antidote[row] * (grades[-1] > 0))
        harm.lose_kp(w, rule, w.damage, grades)
        w.cite(rescue=None)
        if self.care is not None and "ladder_care" in w:
            harm.need_care(w, self.care * (w.ladder > 0))


@dataclass(frozen=True)
class _Dice:
    """Every die of a hit. It turns `damage` from the damage value into KP, whoever is hit."""

    hit: Hit
    followed: tuple[str, ...]

    def __call__(self, w: Worlds) -> None:
        _roll_damage(w, self.hit.skydd, self.hit.bonus)
        w.in_parts(self._roll_criticals)

    def _roll_criticals(self, w: Worlds) -> None:
        w.cite(rescue=None if self.hit.care is None else FIELD_CARE[self.hit.care])
        for column, (name, table) in zip(_ROW_COLUMNS, self.hit.tables, strict=False):
            die = EVERY_ROW if self.hit.every_row else table.effects.die(self.followed)
            die = replace(die, shift=self.hit.bonus) if self.hit.bonus else die
            _roll_critical(w, name, table, die, column)
        w.critical = np.minimum(w.twelves, 1) if self.hit.tables else 0
        w.forget("twelves")


def _roll_damage(w: Worlds, skydd: int, bonus: int) -> None:
    # This many twelves reach the last row whatever the table's die shows.
    dice = replace(_DAMAGE_DICE, enough_tops=LAST_ROW - bonus) if bonus < 0 else _DAMAGE_DICE
    successes, twelves = w.throw(steps.damage, dice, w.damage)
    value = w.damage
    w.damage = np.maximum(value + successes - skydd, 0) if skydd else value + successes
    w.note(steps.damage, value=value, successes=successes, twelves=twelves, skydd=skydd, damage=w.damage)
    # Twelves are a critical hit only if some damage got past Skydd.
    w.twelves = twelves * (w.damage > 0) if skydd else twelves
    w.forget()


def _roll_critical(w: Worlds, name: Term, table: CriticalTable, die: TableDie, column: str) -> None:
    w.cite(concerns={steps.critical: name_of(name)})
    row = w.roll(steps.critical, die, w.twelves)
    setattr(w, column, row)
    w.aside(lambda w: _describe(w, name, table, int(row[0])))
    if table.effects.most["extra_kp"] and (throws_extra := table.effects.extra_kp[row]).any():
        extra = w.roll(steps.extra_damage, T12, throws_extra)
        w.damage = w.damage + extra
        w.note(steps.extra_damage, damage=extra)


def _describe(w: Worlds, name: Term, table: CriticalTable, row: int) -> None:
    """The row, and the dice that colour it."""
    wound = table.rows[row]
    # The step's own words name the table from here on.
    w.cite(concerns={})
    w.note(
        steps.critical,
        when=row > 0,
        table=name,
        bonus=w.twelves - 1,
        row=row,
        stress=wound.stress,
        wound=wound,
    )
    if wound.parts:
        face = int(w.roll(steps.part, T12)[0])
        w.note(steps.part, part=steps.part_named(wound.parts[(face - 1) * len(wound.parts) // SIDES]))
    for key in DETAILS:
        # The healing rule throws its own dice for the time that a wound takes.
        if (unit := getattr(wound, key)) and not ("lasting_loss" in w and unit == wound.heals_in(row)):
            label = getattr(steps, key)
            w.note(label, amount=w.roll(label, T12), unit=unit)


def _suffer(w: Worlds, effects: Effects, row: Column) -> None:
    if effects.most["bleeding"]:
        _bleed(w, effects, row)
    if effects.most["knocks_out"]:
        w.knocked_out = w.knocked_out | effects.knocks_out[row]
    if effects.most["permanent_dose"]:
        w.permanent_dose = w.permanent_dose + effects.permanent_dose[row]
    if "stress" in w:
        add_stress(w, effects.stress[row])
    if "hindered" in w:
        hinder(w, effects, row)
    if "lasting_loss" in w:
        w.lasting_loss = w.lasting_loss | effects.loses[row]
        w.tally(effects.healing[row])


def hinder(w: Worlds, effects: Effects, row: Column | int) -> None:
    """The penalties of a row. The worst of each kind counts."""
    w.hindered, w.aching = w.hindered | effects.harder[row], w.aching | effects.aches[row]
    for attribute, floors in effects.floors.items():
        if (name := harm.floor_of(attribute)) in w:
            setattr(w, name, np.maximum(getattr(w, name), floors[row]))


def _bleed(w: Worlds, effects: Effects, row: Column) -> None:
    """The worst wound counts: the one that bleeds most, is hardest to treat, or is also a cause of dying."""
    bleeding = effects.bleeding[row]
    if "bleeding_care" in w:
        care, fatal = effects.care[row], effects.grade[row] > 0
        harder = 2 * care + fatal > 2 * w.bleeding_care + w.one_wound
        worse = (bleeding > w.bleeding) | ((bleeding == w.bleeding) & (bleeding > 0) & harder)
        w.bleeding_care = np.where(worse, care, w.bleeding_care)
        w.one_wound = np.where(worse, fatal, w.one_wound)
    w.bleeding = np.maximum(w.bleeding, bleeding)
