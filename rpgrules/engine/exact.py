"""The interpreter that follows every outcome."""

from collections.abc import Callable, Container, Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, take_rows
from rpgrules.engine.dice import Dice
from rpgrules.engine.transitions import Transitions
from rpgrules.engine.worlds import Procedure, Test, Worlds

# Below this many rows, finding the equal ones costs more than carrying them along.
_WORTH_MERGING = 1500
# Below this many ticks, working out every expected state costs more than following the actual ones.
_WORTH_REMEMBERING = 4
_CACHED_POOL = 64


class Watch(NamedTuple):
    """Asks for a copy of the table at some ticks of one clock."""

    clock: str
    ticks: Container[int]
    receive: Callable[[int, "AllWorlds"], None]


class AllWorlds(Worlds):
    __slots__ = ("_merged_rows", "_remembered", "_watch", "_weights")

    def __init__(self, watch: Watch | None = None) -> None:
        self._weights: Weights = np.ones(1)
        self._elapsed = {}
        self._watch = watch
        self._merged_rows = 1
        self._remembered: dict[Hashable, Transitions] = {}

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def weights(self) -> Weights:
        return self._weights

    def copy(self) -> "AllWorlds":
        twin = self._with_rows(self.__dict__, self._weights)
        twin._elapsed = dict(self._elapsed)
        return twin

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        if isinstance(size, np.ndarray):
            sizes = size.astype(np.intp, copy=False)
        else:
            sizes = np.full(len(self), size, np.intp)
        distinct = tuple(np.bincount(sizes).nonzero()[0].tolist())
        outcomes = (_small_outcomes if distinct[-1] <= _CACHED_POOL else _outcomes)(dice, distinct)
        counts = outcomes.counts[sizes]
        parents = np.arange(len(counts)).repeat(counts)
        picks = (outcomes.ends[sizes] - counts.cumsum())[parents]
        picks += np.arange(len(parents))
        self._replace(take_rows(self.__dict__, parents), self._weights[parents] * outcomes.chances[picks])
        return tuple([reading[picks] for reading in outcomes.readings])

    def when(self, condition: Column, procedure: Procedure) -> None:
        chosen = condition.nonzero()[0]
        if len(chosen) == len(self):
            procedure(self)
        elif len(chosen):
            others = np.logical_not(condition).nonzero()[0]
            rest, rest_weights = take_rows(self.__dict__, others), self._weights[others]
            self._replace(take_rows(self.__dict__, chosen), self._weights[chosen])
            procedure(self)
            zeros = np.zeros(len(others), np.intp)
            self._replace(
                {name: np.concatenate((done, rest.get(name, zeros))) for name, done in vars(self).items()},
                np.concatenate((self._weights, rest_weights)),
            )

    def collapse(self, condition: Column, *names: str) -> None:
        matters = np.logical_not(condition).astype(np.intp)
        for name in self.__dict__.keys() & names:
            self.__dict__[name] = self.__dict__[name] * matters

    def forget(self, *names: str) -> None:
        super().forget(*names)
        if len(self) > _WORTH_MERGING:
            self.merge()

    def merge(self) -> None:
        groups, first = group_rows(self.__dict__.values())
        self._replace(take_rows(self.__dict__, first), np.bincount(groups, self._weights))
        self._merged_rows = len(first)

    def repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        key = (procedure, frozenset(self.__dict__))
        if key not in self._remembered:
            if times < _WORTH_REMEMBERING:
                super().repeat(clock, times, procedure, while_, expect)
                return
            self._remembered[key] = self._transitions(procedure, while_, expect)
        transitions = self._remembered[key]
        start = self._elapsed.get(clock, 0)
        self._tick_done(clock, start)
        mass = transitions.enter(self.__dict__, self._weights)
        for tick in range(start + 1, start + times + 1):
            mass = transitions.advance(mass)
            if tick == start + times or self._is_watched(clock, tick):
                self._replace(*transitions.leave(mass))
                self._merged_rows = len(self)
                self._tick_done(clock, tick)
        self._elapsed[clock] = start + times

    def _transitions(self, procedure: Procedure, while_: Test, expect: Mapping[str, int]) -> Transitions:
        def table(states: Columns) -> AllWorlds:
            worlds = AllWorlds()
            worlds._replace(states, np.ones(len(next(iter(states.values())))))
            return worlds

        def follow(states: Columns) -> tuple[Columns, Weights]:
            worlds = table(states)
            procedure(worlds)
            return worlds.__dict__, worlds._weights

        return Transitions(follow, lambda states: while_(table(states)), expect)

    def _tick_done(self, clock: str, tick: int) -> None:
        if len(self) > self._merged_rows:
            self.merge()
        if self._watch and self._is_watched(clock, tick):
            self._watch.receive(tick, self.copy())

    def _is_watched(self, clock: str, tick: int) -> bool:
        return self._watch is not None and self._watch.clock == clock and tick in self._watch.ticks

    def _with_rows(self, columns: Columns, weights: Weights) -> "AllWorlds":
        worlds = AllWorlds()
        worlds._replace(dict(columns), weights)
        worlds._remembered = self._remembered
        return worlds

    def _replace(self, columns: Columns, weights: Weights) -> None:
        object.__setattr__(self, "__dict__", columns)
        object.__setattr__(self, "_weights", weights)


class _Outcomes(NamedTuple):
    """The possible readings of each size, end to end. `counts` and `ends` are indexed by size."""

    counts: Column
    ends: Column
    chances: Weights
    readings: list[Column]


def _outcomes(dice: Dice, sizes: tuple[int, ...]) -> _Outcomes:
    chances = dice.chances(sizes)
    possible = chances.nonzero()
    counts = np.bincount(np.array(sizes)[possible[0]])
    return _Outcomes(counts, counts.cumsum(), chances[possible], list(possible[1:]))


_small_outcomes = lru_cache(maxsize=256)(_outcomes)
