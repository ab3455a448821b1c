"""Stress and Sammanbrott. Stress gathers in `new_stress` until the action or the blow is over."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from rpgrules.core.language import Text
from rpgrules.engine.columns import Column
from rpgrules.engine.dice import TableDie
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import harm, play_words
from rpgrules.riket.pieces.rolls import MOST_FOKUS, SIDES

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

ROWS = tuple(play_words.BREAKDOWN_ROWS)
SHARPENED, _, SKAKAD, UPPJAGAD, UTBROTT, PANIC, RAGE, _, WORSE_TRAUMA = range(len(ROWS))
# The marks, with the rows from FIRST_ROW up.
KOMPLIKATION, BREAKDOWN, FIRST_ROW = range(3)
BLEEDS = {harm.LIGHT: FIRST_ROW + len(ROWS), harm.HEAVY: FIRST_ROW + len(ROWS) + 1}
# Bits of the column `frozen`.
SHAKEN, PANICKED = 1, 2
_ROW_OF_ROLL = np.array([0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 7, 7, 8])
_OF_A_BREAKDOWN = ("stress", "fokus", "agitated", "frozen")
_DIE = TableDie(SIDES, (0, 1, 1, 3, 3, 5, 6, 7, 8, 9, 10, 10, 10, 13))


def add_stress(w: Worlds, stress: Column | int) -> None:
    if "new_stress" in w:
        w.new_stress = w.new_stress + stress


def take_stress(w: Worlds, stress: Column, cause: Callable[[Worlds], Text]) -> None:
    """With a step of its own in the trace. Only a roll asks for the cause."""
    add_stress(w, stress)
    w.note(play_words.stressed, when=stress, stress=stress, cause=cause)


def face_stress(w: Worlds, rule: "RiketRule") -> None:
    """Passing a multiple of Stabilitet is a Sammanbrott. Several at once are one roll."""
    if "new_stress" not in w or not w.new_stress.any():
        return
    before = _limits_passed(w.stress, rule)
    w.stress, w.new_stress = w.stress + w.new_stress, 0
    w.cracks = (_limits_passed(w.stress, rule) > before) & survives(w)
    w.merge()
    w.mark(BREAKDOWN, w.cracks)
    conscious = harm.awake(w, rule) if "kp" in w else rule.starts_awake
    w.when(
        vars(w).pop("cracks") * conscious, lambda w: w.only(lambda w: _break_down(w, rule), *_OF_A_BREAKDOWN)
    )


def survives(w: Worlds) -> Column:
    return harm.alive(w) if "ladder" in w else np.ones(len(w), bool)


def limits_left_out(gained: int, rule: "RiketRule") -> list[int]:
    """Those that ignored Stress passed. The sheet gets it all the same."""
    passed = range(_limits_passed(0, rule), _limits_passed(gained, rule))
    return [] if rule.counts_stress else [(before + 1) * rule.stabilitet for before in passed]


def passes_a_limit(gained: Column | int, rule: "RiketRule") -> Column:
    return _limits_passed(gained, rule) > _limits_passed(0, rule)


def _limits_passed(gained: Column | int, rule: "RiketRule") -> Column:
    passed: Column = np.maximum(rule.stress + gained - 1, 0) // rule.stabilitet
    return passed


def _rows_that_act(w: Worlds) -> list[int]:
    """Only a fire has rounds of one's own to lose, and the rest is the table's to play."""
    changed_by = {"fokus": [SHARPENED], "agitated": [UPPJAGAD], "frozen": [SKAKAD, PANIC, RAGE]}
    return [row for column, rows in changed_by.items() if column in w for row in rows]


def _break_down(w: Worlds, rule: "RiketRule") -> None:
    row = _ROW_OF_ROLL[w.roll(play_words.breakdown, _DIE, _limits_passed(w.stress, rule))]
    is_played = rule.strain == "played"
    w.mark(FIRST_ROW + row, row >= 0)
    w.note(
        play_words.breakdown,
        total=lambda w: rule.stress + w.stress,
        limit=lambda w: _limits_passed(w.stress, rule) * rule.stabilitet,
        bonus=lambda w: _limits_passed(w.stress, rule) - 1,
        row=Named(row, ROWS),
        played=lambda w: is_played & np.isin(row, _rows_that_act(w)),
    )
    if is_played and "fokus" in w:
        w.fokus = np.minimum(w.fokus + (row == SHARPENED), MOST_FOKUS)
    if "agitated" in w:
        w.agitated = w.agitated | (row == UPPJAGAD)
    if "frozen" in w:
        w.frozen = w.frozen | (row == SKAKAD) * SHAKEN | ((row == PANIC) | (row == RAGE)) * PANICKED
    w.merge()
