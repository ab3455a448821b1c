"""The states that hazards leave a character in. The aftermath depends on nothing else that happened."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.worlds import Procedure
from rpgrules.planning.aftermath import Aftermath
from rpgrules.results import Odds
from rpgrules.riket import harm
from rpgrules.rule import follow

State = tuple[int, ...]
"""A value for each column in `harm.LASTING`."""
ByState = dict[State, float]


@lru_cache(maxsize=128)
def states_after(aftermath: Aftermath) -> ByState:
    """The chance of each state when the hazards end."""
    return dict(_HazardsOnly(**vars(aftermath)).odds()["states"])


def states_by_value(aftermath: Aftermath, step: int, key: str, values: Sequence[Any]) -> list[ByState]:
    """The same for each value of one step's parameter."""
    return [odds["states"] for odds in _HazardsOnly(**vars(aftermath))._sweep_step(step, key, values)]


def death_chance(aftermath: Aftermath, beginning: ByState, shared: AllWorlds) -> float:
    """The weight that ends dead. Runs with the same `shared` work out only once what a minute does."""
    w = follow(_fill(shared.copy(), beginning), [aftermath._play_on])
    return float(w.weights @ ~harm.alive(w))


def conditions_by_minute(aftermath: Aftermath, states: Collection[State]) -> dict[State, tuple[int, ...]]:
    """Untreated, from minute 0 until the hospital. The last one holds, and one who is down stays down."""
    w = _fill(AllWorlds(), dict.fromkeys(states, 1.0))
    courses = [harm.condition(w, aftermath).column]
    for minute in range(1, aftermath.hospital):
        lost = np.array(aftermath._bleeding_costs(minute))[w.bleeding] * (courses[-1] < harm.UNCONSCIOUS)
        if not lost.any():
            break
        w.kp = w.kp + lost
        courses.append(harm.condition(w, aftermath).column)
    return dict(zip(states, map(tuple, np.array(courses).T.tolist()), strict=True))


def _fill(w: AllWorlds, chances: ByState) -> AllWorlds:
    columns = dict(zip(harm.LASTING, np.array([*chances], np.intp).T, strict=True))
    w._replace(columns, np.array([*chances.values()]))
    return w


@dataclass(frozen=True, kw_only=True)
class _HazardsOnly(Aftermath):
    def _phases(self) -> Sequence[Procedure]:
        return super()._phases()[:-1]

    def _odds_after(self, w: AllWorlds, phases: Iterable[Procedure]) -> Odds:
        follow(w, phases).merge()
        states = zip(*(getattr(w, column).tolist() for column in harm.LASTING), strict=True)
        return Odds({"states": {s: p for s, p in zip(states, w.weights.tolist(), strict=True) if p}})
