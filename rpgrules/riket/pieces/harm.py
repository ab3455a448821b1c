"""How hurt a character is: KP, the dying ladder and bleeding, as columns of the table of worlds."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import steps
from rpgrules.riket.pieces.words import BLEEDINGS, CONDITIONS, EVERY_ATTRIBUTE, LADDER

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import Body, RiketRule

STABLE, DYING, ACUTE, DEAD = range(4)
FIT, WOUNDED, UNCONSCIOUS = range(3)
LIGHT, HEAVY = 1, 2


class State(NamedTuple):
    """A column that is carried from one tick to the next. The engine's hints for speed come from this."""

    name: str
    values: int | Callable[["Body"], int] | None = None
    """How many values it takes, from 0 up. None if there is no end to them."""
    of_the_dead: bool = False
    """Whether it still matters once the character is dead."""
    clock: str | None = None
    """The only clock on whose ticks it changes, if there is such a one."""


KP = State("kp", lambda body: body.most_kp + 1)
ON_LADDER = State("ladder", DEAD, of_the_dead=True)
CARE = ("ladder_care", "bleeding_care", "one_wound", "needs_antidote")
"""What treatment it will take. Only an aftermath follows these."""
LASTING = (KP, ON_LADDER, *map(State, ("knocked_out", "bleeding", "permanent_dose", *CARE)))
"""What outlasts a hazard. Those without `values` take as many as the critical tables can give."""


def floor_of(attribute: str) -> str:
    """The column for how far above Normal the wounds hold the rolls with an attribute."""
    return f"floor_{attribute}"


OF_ACTIONS = (
    *("impaired", "agitated", "hindered", "aching", "frozen", "ignores_wounds", "stays_up", "efforts"),
    *map(floor_of, EVERY_ATTRIBUTE),
)
"""The columns of play that matter only to what the character does."""
_ONLY_THE_LIVING = frozenset(
    (
        *(state.name for state in LASTING if not state.of_the_dead),
        *("fokus", "medic_fokus", "budget", "inspired", "stress", "new_stress", "lasting_loss"),
        *OF_ACTIONS,
    )
)
LOSSES = np.array([0, 0.0001, 0.001, 0.01, 0.1, 1])
"""What best play takes each condition to cost."""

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


def wounded(w: Worlds, body: "Body") -> Column:
    return w.kp > body.toughness


def awake(w: Worlds, body: "Body", after: Column | int = 0) -> Column:
    """Now, or `after` so many more KP."""
    return np.asarray((w.kp <= 2 * body.toughness - after) & (w.knocked_out == 0))


def condition(w: Worlds, body: "Body") -> Named:
    """The worst that holds."""
    conscious = np.where(awake(w, body), wounded(w, body), UNCONSCIOUS)
    return Named(np.where(w.ladder, w.ladder + UNCONSCIOUS, conscious), CONDITIONS)


def ladder_loss(w: Worlds) -> Column:
    return np.where(w.ladder, LOSSES[w.ladder + UNCONSCIOUS], 0)


def bleeding(w: Worlds) -> Named:
    return Named(w.bleeding * alive(w), BLEEDINGS)


def climb(w: Worlds, grade: Column | int) -> None:
    w.ladder = _AFTER_GRADE.take(w.ladder * len(LADDER) + grade)


def limits_that_act(w: Worlds, body: "RiketRule") -> tuple[int, ...]:
    """The KP that `lose_kp` does something for passing."""
    return (body.toughness, body.shock_limit) if "new_stress" in w else (body.shock_limit,)


def lose_kp(
    w: Worlds, rule: "RiketRule", damage: Column | int, grades: Sequence[Column] = (), stressful: bool = True
) -> None:
    """One blow: its KP, the KP-chock that they may cause, and the grades of its critical rows."""
    before, ladder_before = w.kp, w.ladder
    w.kp = before + damage
    limit = rule.shock_limit
    shock = (before <= limit) & (w.kp > limit)
    named = [shock * ACUTE, *grades]
    named = named if rule.same_blow == "stack" else [np.maximum.reduce(named)]
    for grade in named:
        climb(w, grade)
    w.ladder[w.kp > rule.most_kp] = DEAD

    def stress(w: Worlds) -> Column:
        return np.asarray((w.kp > before) * stressful + 1 * ((before <= rule.toughness) & wounded(w, rule)))

    if "new_stress" in w:
        w.new_stress = w.new_stress + stress(w)
    w.aside(
        lambda w: w.note(
            steps.harmed,
            when=w.kp > before,
            damage=w.kp - before,
            kp=w.kp,
            toughness=rule.toughness,
            shock=shock,
            pushed_up=any(
                STABLE < grade < DEAD and any([ladder_before, *named[:n]]) for n, grade in enumerate(named)
            ),
            condition=condition(w, rule),
            stress=stress,
        )
    )


def need_care(w: Worlds, care: Column) -> None:
    """The hardest care among the causes of dying counts."""
    if "ladder_care" in w:
        w.ladder_care = np.maximum(w.ladder_care, care)


def lay_to_rest(w: Worlds, *also: str) -> None:
    """The dead are all alike, which keeps the table small."""
    w.collapse(w.ladder == DEAD, *_ONLY_THE_LIVING.intersection(vars(w)), *also)
