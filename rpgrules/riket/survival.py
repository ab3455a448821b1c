"""Survival rolls and treatment: the ways down the dying ladder."""

from typing import Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Hits
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.core import HARD, LOWEST_SUCCESS, NORMAL, SIDES, VERY_HARD, Body, successes_needed
from rpgrules.riket.critical_row import Care
from rpgrules.riket.harm import ACUTE, BLEEDING, DEAD, DYING, LADDER, STABLE

Treated = Literal["bleeding", "ladder", "both"]

MINUTES_PER_HOUR = 60
HLR = Care("medicine", HARD)
SHOCK_CARE = Care("medicine", NORMAL)
KIT_DICE = {"none": 0, "first_aid": 1, "doctors_bag": 2}
MEDICAL_EXPERTISES = ("Läkare", "Fältmedicinare", "Apotekare")

# Five successes are two steps down, and three meet any difficulty: more changes nothing.
ENOUGH_TO_SURVIVE = 5
_SURVIVAL = Hits(SIDES, LOWEST_SUCCESS, enough=ENOUGH_TO_SURVIVE)
_TREATMENT = Hits(SIDES, LOWEST_SUCCESS, enough=VERY_HARD)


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
    successes = w.roll("survival", _SURVIVAL, body.toughness)
    steps = steps_down(successes)
    w.ladder = np.maximum(w.ladder - steps, STABLE)
    if w.tracing:
        w.note("survival", successes=successes, steps=steps, state=Named(w.ladder, LADDER).outcome())


def treat(w: Worlds, dice: Column | int, difficulty: Column | int, of: Treated = "ladder") -> None:
    """One attempt. If it meets the difficulty the bleeding stops, and the ladder falls a step per success."""
    w.needed = successes_needed(difficulty)
    successes = w.roll("treatment", _TREATMENT, dice)
    helped = successes >= w.needed
    if of != "ladder":
        w.bleeding = w.bleeding * ~helped
    if of != "bleeding":
        w.ladder = np.maximum(w.ladder - successes * helped, STABLE)
    if w.tracing:
        state = (Named(w.bleeding, BLEEDING) if of == "bleeding" else Named(w.ladder, LADDER)).outcome()
        w.note("treatment", successes=successes, needed=w.needed, success=helped, of=of, state=state)
    w.forget("needed")
