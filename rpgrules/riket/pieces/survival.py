"""Survival rolls and treatment: the ways down the dying ladder."""

from typing import Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import steps
from rpgrules.riket.pieces.body import Body
from rpgrules.riket.pieces.harm import ACUTE, DEAD, DYING, STABLE
from rpgrules.riket.pieces.rolls import NORMAL, VERY_HARD, roll_successes, successes_needed
from rpgrules.riket.pieces.words import BLEEDINGS, LADDER

Treated = Literal["bleeding", "ladder", "both"]
MINUTES_PER_HOUR = 60
# Five successes are two steps down: more changes nothing.
ENOUGH_TO_SURVIVE = 5


def on_ladder(w: Worlds) -> Column:
    return (w.ladder > STABLE) & (w.ladder < DEAD)


def survival_rolls(w: Worlds, body: Body, on_the_hour: bool) -> None:
    """The acute roll each minute, and the dying each hour."""
    due = (w.ladder == ACUTE) | ((w.ladder == DYING) & on_the_hour)
    w.when(due, lambda w: _survival_roll(w, body))


def steps_down(successes: Column) -> Column:
    """Each two full Effekt is a step down the ladder, and no success is a step up."""
    return np.where(successes >= NORMAL, (successes - NORMAL) // 2, -1)


def _survival_roll(w: Worlds, body: Body) -> None:
    successes = roll_successes(w, steps.survival, body.toughness, ENOUGH_TO_SURVIVE)
    down = steps_down(successes)
    w.ladder = np.maximum(w.ladder - down, STABLE)
    w.note(steps.survival, successes=successes, steps=down, state=Named(w.ladder, LADDER))


def treat(w: Worlds, dice: Column | int, difficulty: Column | int, of: Treated = "ladder") -> None:
    """One attempt. If it meets the difficulty the bleeding stops, and the ladder falls a step per success."""
    w.needed = successes_needed(difficulty)
    successes = roll_successes(w, steps.treatment, dice, VERY_HARD)
    helped = successes >= w.needed
    if of != "ladder":
        w.bleeding = w.bleeding * ~helped
    if of != "bleeding":
        w.ladder = np.maximum(w.ladder - successes * helped, STABLE)
    state = Named(w.bleeding, BLEEDINGS) if of == "bleeding" else Named(w.ladder, LADDER)
    w.note(steps.treatment, successes=successes, needed=w.needed, success=helped, of=of, state=state)
    w.forget("needed")
