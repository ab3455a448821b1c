"""The states that hazards leave a character in. The aftermath depends on nothing else that happened."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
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


def death_chances(aftermath: Aftermath, beginnings: Sequence[ByState]) -> list[float]:
    """The weight that ends dead, from each beginning. Where a minute takes a state is worked out once."""
    shared = AllWorlds()

    @cache
    def dead(beginning: tuple[tuple[State, float], ...]) -> float:
        w = follow(_fill(shared.copy(), dict(beginning)), [aftermath._play_on])
        return float(w.weights @ ~harm.alive(w))

    return [dead(tuple(beginning.items())) for beginning in beginnings]


def shape_at(aftermath: Aftermath, states: Collection[State], minute: int) -> dict[State, int]:
    """Fit, Sårad or down, after bleeding until this minute. One who has been down stays down."""
    w = _fill(AllWorlds(), dict.fromkeys(states, 1.0))
    w.began_as = np.arange(len(states))
    shapes = harm.condition(w, aftermath).column
    if (weakens := (shapes < harm.UNCONSCIOUS) & (w.bleeding > 0)).any():
        w = follow(w.copy(weakens), [aftermath.replace(hospital=minute + 1)._play_on])
        np.maximum.at(shapes, w.began_as, harm.condition(w, aftermath).column)
    return dict(zip(states, np.minimum(shapes, harm.UNCONSCIOUS).tolist(), strict=True))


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
