"""How hurt a character is: KP, the dying ladder and bleeding, as columns of the table of worlds."""

from collections.abc import Sequence

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Dice
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.core import SUCCESSES, Body, RiketRule

LADDER = ("stable", "dying", "acute", "dead")
STABLE, DYING, ACUTE, DEAD = range(4)
CONDITIONS = ("fit", "wounded", "unconscious", "dying", "acute", "dead")
FIT, WOUNDED, UNCONSCIOUS = range(3)
BLEEDING = ("none", "light", "heavy")
LIGHT, HEAVY = 1, 2

CARE = ("ladder_care", "bleeding_care", "one_wound", "needs_antidote")
LASTING = ("kp", "ladder", "knocked_out", "bleeding", "permanent_dose", *CARE)
"""The columns that outlast a hazard. Care is followed only for an aftermath."""
_ONLY_THE_LIVING = tuple(name for name in LASTING if name != "ladder")

# [step now, grade named]: the stable take the grade, the others go up one step, and "dead" kills anyone.
_AFTER_GRADE = np.array(
    [
        [STABLE, DYING, ACUTE, DEAD],
        [DYING, ACUTE, ACUTE, DEAD],
        [ACUTE, DEAD, DEAD, DEAD],
        [DEAD, DEAD, DEAD, DEAD],
    ]
)


def alive(w: Worlds) -> Column:
    return w.ladder < DEAD


def wounded(w: Worlds, body: Body) -> Column:
    return w.kp > body.toughness


def awake(w: Worlds, body: Body) -> Column:
    return np.asarray((w.kp <= 2 * body.toughness) & (w.knocked_out == 0))


def condition(w: Worlds, body: Body) -> Named:
    """The worst that holds."""
    conscious = np.where(awake(w, body), wounded(w, body), UNCONSCIOUS)
    return Named(np.where(w.ladder, w.ladder + UNCONSCIOUS, conscious), CONDITIONS)


def bleeding(w: Worlds) -> Named:
    return Named(w.bleeding * alive(w), BLEEDING)


def expected_states(body: Body) -> dict[str, int]:
    return {"kp": body.most_kp + 1, "ladder": DEAD}


def climb(w: Worlds, grade: Column | int) -> None:
    w.ladder = _AFTER_GRADE.take(w.ladder * len(LADDER) + grade)


def lose_kp(
    w: Worlds, rule: RiketRule, damage: Column | int, grades: Sequence[Column] = (), stressful: bool = True
) -> None:
    """One blow: its KP, the shock that they may cause, and the grades of its critical rows."""
    before = w.kp
    w.kp = before + damage
    limit = 3 * rule.toughness
    shock = (before <= limit) & (w.kp > limit)
    named = [shock * ACUTE, *grades]
    pushed_up = False
    for grade in named if rule.same_blow == "stack" else [np.maximum.reduce(named)]:
        pushed_up = pushed_up or (w.tracing and bool(w.ladder > STABLE) and bool(STABLE < grade < DEAD))
        climb(w, grade)
    w.ladder[w.kp > rule.most_kp] = DEAD
    if w.tracing and w.kp > before:
        w.note(
            "harm",
            damage=w.kp - before,
            kp=w.kp,
            toughness=rule.toughness,
            shock=shock,
            pushed_up=pushed_up,
            condition=condition(w, rule).outcome(),
            stress=stressful + 1 * ((before <= rule.toughness) & wounded(w, rule)),
        )


def lay_to_rest(w: Worlds) -> None:
    """The dead are all alike, which keeps the table small."""
    w.collapse(w.ladder == DEAD, *_ONLY_THE_LIVING)


def agility_successes(w: Worlds, body: Body, label: str, dice: Dice = SUCCESSES) -> tuple[Column, Column]:
    """Fysik + Smidighet: the successes rolled, and those that count, since Sårad costs one."""
    rolled = w.roll(label, dice, body.fysik + body.smidighet)
    return rolled, np.maximum(rolled - wounded(w, body), 0)
