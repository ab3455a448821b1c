"""The core roll: T12 by the handful, against a difficulty."""

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Hits, Total
from rpgrules.engine.worlds import Worlds

SECONDS_PER_ROUND = 5
SIDES = 12
LOWEST_SUCCESS = 10
MOST_FOKUS = 12
T12 = Total(SIDES)
EASY, NORMAL, HARD, VERY_HARD = range(4)


def successes_needed(steps: Column | int) -> Column:
    """All steps of difficulty are summed first, then held between Lätt and Mycket Svår."""
    needed: Column = np.minimum(np.maximum(steps, EASY), VERY_HARD)
    return needed


def held_up(steps: Column | int, floor: Column | int) -> Column:
    """A wound's "at least Svår" is no step. `floor` is how far above Normal it holds the roll, if at all."""
    return np.where(floor, np.maximum(steps, floor + NORMAL), steps)


def roll_successes(w: Worlds, label: str, dice: Column | int, enough: int | None = None) -> Column:
    """Dice that nobody spends Fokus on. The odds do not tell apart `enough` successes or more."""
    return w.roll(label, Hits(SIDES, LOWEST_SUCCESS, enough), dice)


def as_success(face: int) -> str:
    return "success" if face >= LOWEST_SUCCESS else ""


def as_twelve(face: int) -> str:
    return "twelve" if face == SIDES else ""
