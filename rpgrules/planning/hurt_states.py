"""The states that hazards leave a character in. The aftermath depends on nothing else that happened."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from rpgrules.core.runs import follow
from rpgrules.engine.exact import AllWorlds
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.pieces import harm

_COLUMNS = [column.name for column in harm.LASTING]
State = tuple[int, ...]
"""A value for each column in `harm.LASTING`."""
ByState = dict[State, float]


@lru_cache(maxsize=128)
def states_after(aftermath: Aftermath) -> ByState:
    """The chance of each state when the hazards end."""
    return _states_in(follow(AllWorlds(), aftermath.hazards()))


def states_by_value(aftermath: Aftermath, step: int, key: str, values: Sequence[Any]) -> list[ByState]:
    """The same for each value of one step's parameter."""
    return aftermath.across(step, key, values, _states_in)


def death_chance(aftermath: Aftermath, beginning: ByState, shared: AllWorlds) -> float:
    """The weight that ends dead. Runs with the same `shared` work out only once what a minute does."""
    w = follow(_fill(shared, beginning), [aftermath.play_on])
    return float(w.weights @ ~harm.alive(w))


def conditions_by_minute(aftermath: Aftermath, states: Collection[State]) -> dict[State, tuple[int, ...]]:
    """Untreated, from minute 0 until the hospital. The last one holds, and one who is down stays down."""
    w = _fill(AllWorlds(), dict.fromkeys(states, 1.0))
    courses = [harm.condition(w, aftermath).column]
    for minute in range(1, aftermath.hospital):
        lost = np.array(aftermath.bleeding_costs(minute))[w.bleeding] * (courses[-1] < harm.UNCONSCIOUS)
        if not lost.any():
            break
        w.kp = w.kp + lost
        courses.append(harm.condition(w, aftermath).column)
    return dict(zip(states, map(tuple, np.array(courses).T.tolist()), strict=True))


def _fill(shared: AllWorlds, chances: ByState) -> AllWorlds:
    columns = dict(zip(_COLUMNS, np.array([*chances], np.intp).T, strict=True))
    return shared.filled(columns, np.array([*chances.values()]))


def _states_in(w: AllWorlds) -> ByState:
    w.merge()
    states = zip(*(getattr(w, column).tolist() for column in _COLUMNS), strict=True)
    return {state: chance for state, chance in zip(states, w.weights.tolist(), strict=True) if chance}
