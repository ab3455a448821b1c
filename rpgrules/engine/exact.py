"""The interpreter that follows every outcome."""

from collections.abc import Callable, Container, Hashable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, take_rows
from rpgrules.engine.dice import Dice
from rpgrules.engine.transitions import Transitions
from rpgrules.engine.worlds import Procedure, Test, Worlds

# Below this many rows, finding the equal ones costs more than carrying them along.
_WORTH_MERGING = 1500
# Below this many ticks, working out every expected state costs more than following the actual ones.
_WORTH_REMEMBERING = 4
# Below this many rows, a procedure is as quick to run in place as to run apart and join.
_WORTH_SETTING_APART = 26
_CACHED_POOL = 64
MOST_WORLDS = 3_000_000


class TooManyWorldsError(Exception):
    """Following every outcome would take more than `MOST_WORLDS` rows."""


class Watch(NamedTuple):
    """Asks for a copy of the table at some ticks of one clock."""

    clock: str
    ticks: Container[int]
    receive: Callable[[int, "AllWorlds"], None]


class AllWorlds(Worlds):
    __slots__ = ("_merged_rows", "_remembered", "_watch", "_weights")

    def __init__(self) -> None:
        self._weights: Weights = np.ones(1)
        self._elapsed = {}
        self._watch: Watch | None = None
        self._merged_rows = 1
        self._remembered: dict[Hashable, Transitions] = {}

    def __len__(self) -> int:
        return len(self._weights)

    @property
    def weights(self) -> Weights:
        return self._weights

    def watch(self, watch: Watch | None) -> None:
        self._watch = watch

    def copy(self, where: Column | None = None) -> "AllWorlds":
        """A table that goes its own way, with all the worlds or some. It shares what has been worked out."""
        twin = AllWorlds()
        if where is None:
            twin._replace(dict(self.__dict__), self._weights)
        else:
            twin._replace(take_rows(self.__dict__, where), self._weights[where])
        twin._elapsed, twin._remembered = dict(self._elapsed), self._remembered
        return twin

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        if isinstance(size, np.ndarray):
            sizes = size.astype(np.intp, copy=False)
        else:
            sizes = np.full(len(self), size, np.intp)
        distinct = _distinct(sizes)
        outcomes = (_small_outcomes if distinct[-1] <= _CACHED_POOL else _outcomes)(dice, distinct)
        return tuple(self._branch(outcomes, sizes).values())

    def apart(self, procedure: Procedure, given: str) -> None:
        if len(self) < _WORTH_SETTING_APART:
            procedure(self)
        else:
            sizes = self.__dict__[given]
            written = self._branch(_procedure_outcomes(procedure, given, _distinct(sizes)), sizes)
            self.__dict__.update(written)

    def _branch(self, outcomes: "_Outcomes", sizes: Column) -> dict[Any, Column]:
        """Replaces each world by one for each outcome of its size, and gives their readings."""
        counts = outcomes.counts[sizes]
        ends = counts.cumsum()
        if ends[-1] > MOST_WORLDS:
            raise TooManyWorldsError
        parents = np.arange(len(counts)).repeat(counts)
        picks = (outcomes.ends[sizes] - ends)[parents]
        picks += np.arange(len(parents))
        self._replace(take_rows(self.__dict__, parents), self._weights[parents] * outcomes.chances[picks])
        return take_rows(outcomes.readings, picks)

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
            done = tick == start + times or transitions.at_rest(mass)
            if done or self._is_watched(clock, tick):
                self._replace(*transitions.leave(mass))
                self._merged_rows = len(self)
                self._tick_done(clock, tick)
            if done:
                break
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

    def _replace(self, columns: Columns, weights: Weights) -> None:
        object.__setattr__(self, "__dict__", columns)
        object.__setattr__(self, "_weights", weights)


class _Outcomes(NamedTuple):
    """The possible readings of each size, end to end. `counts` and `ends` are indexed by size."""

    counts: Column
    ends: Column
    chances: Weights
    readings: dict[Any, Column]


def _distinct(sizes: Column) -> tuple[int, ...]:
    return tuple(np.bincount(sizes).nonzero()[0].tolist())


@lru_cache(maxsize=64)
def _procedure_outcomes(procedure: Procedure, given: str, sizes: tuple[int, ...]) -> _Outcomes:
    w = AllWorlds()
    w._replace({"size": np.array(sizes, np.intp), given: np.array(sizes, np.intp)}, np.ones(len(sizes)))
    procedure(w)
    w.merge()
    order = w.size.argsort(kind="stable")
    counts = np.bincount(vars(w).pop("size"))
    return _Outcomes(counts, counts.cumsum(), w.weights[order], take_rows(vars(w), order))


def _outcomes(dice: Dice, sizes: tuple[int, ...]) -> _Outcomes:
    chances = dice.chances(sizes)
    possible = chances.nonzero()
    counts = np.bincount(np.array(sizes)[possible[0]])
    return _Outcomes(counts, counts.cumsum(), chances[possible], dict(enumerate(possible[1:])))


_small_outcomes = lru_cache(maxsize=256)(_outcomes)
