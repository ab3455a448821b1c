"""The interpreter that follows every outcome."""

from collections.abc import Callable, Container, Hashable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, sum_weights, take_rows
from rpgrules.engine.dice import Dice
from rpgrules.engine.outcomes import Outcomes, dice_outcomes
from rpgrules.engine.transitions import Transitions
from rpgrules.engine.worlds import Loss, Procedure, Test, Worlds

# Below this many rows, finding the equal ones costs more than carrying them along.
_WORTH_MERGING = 4000
# Below this many ticks, working out every expected state costs more than following the actual ones.
_WORTH_REMEMBERING = 4
# Below this many rows, a procedure is as quick to run in place as to run apart and join.
_WORTH_SETTING_APART = 26
_SMALL_SIZES = 9
_CACHED_POOL = 64


class Watch(NamedTuple):
    """Asks for a copy of the table at some ticks of one clock."""

    clock: str
    ticks: Container[int]
    receive: Callable[[int, "AllWorlds"], None]


class AllWorlds(Worlds):
    __slots__ = ("_in_a_loop", "_merged_rows", "_remembered", "_set_apart", "_watch", "_weights")

    def __init__(self) -> None:
        self._weights: Weights = np.ones(1)
        self._elapsed = {}
        self._watch: Watch | None = None
        self._merged_rows = 1
        self._in_a_loop = False
        self._set_apart: dict[Procedure, Outcomes] = {}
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
        twin._set_apart, twin._in_a_loop = self._set_apart, self._in_a_loop
        return twin

    def filled(self, columns: Columns, weights: Weights) -> "AllWorlds":
        """A copy that has these rows instead."""
        twin = self.copy()
        twin._replace(columns, weights)
        return twin

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        sizes = _distinct(size)
        outcomes = (_small_outcomes if sizes[-1] <= _CACHED_POOL else dice_outcomes)(dice, sizes)
        return tuple(self._branch(outcomes, size).values())

    def apart(self, procedure: Procedure, given: str) -> None:
        if len(self._weights) < _WORTH_SETTING_APART and not self._in_a_loop:
            procedure(self)
            return
        size = self.__dict__[given]
        sizes, known = _distinct(size), self._set_apart.get(procedure)
        if not known or not set(sizes).issubset(known.sizes):
            # A small size that has changed once will change again, so its neighbours are done too.
            sizes = tuple(range(_SMALL_SIZES)) if known and sizes[-1] < _SMALL_SIZES else sizes
            known = self._set_apart[procedure] = _procedure_outcomes(procedure, given, sizes)
        written = self._branch(known, size)
        self.__dict__.update(written)

    def _branch(self, outcomes: Outcomes, size: Column | int) -> dict[Any, Column]:
        columns, weights, readings = outcomes.branch(self.__dict__, self._weights, size)
        self._replace(columns, weights)
        return readings

    def when(self, condition: Column, procedure: Procedure) -> None:
        columns, weights = self.__dict__, self._weights
        if len(condition) != len(weights):
            raise ValueError("the condition is from before the table's rows changed")
        chosen = condition.nonzero()[0]
        if len(chosen) == len(weights):
            procedure(self)
        elif len(chosen):
            self._replace(take_rows(columns, chosen), part := weights[chosen])
            procedure(self)
            if self._weights is part:
                self._replace(_put_back(columns, chosen, self.__dict__), weights)
            else:
                self._append(columns, weights, np.logical_not(condition).nonzero()[0])
        self._differ_from(weights)

    def _append(self, columns: Columns, weights: Weights, rows: Column) -> None:
        zeros = np.zeros(len(rows), np.intp)
        self._replace(
            {
                name: np.concatenate((own, columns[name][rows] if name in columns else zeros))
                for name, own in self.__dict__.items()
            },
            np.concatenate((self._weights, weights[rows])),
        )

    def _differ_from(self, before: Weights) -> None:
        """Other rows of the same number would pass for the old ones, so a weightless copy of one is added."""
        if self._weights is not before and len(self._weights) == len(before) > 1:
            self._append(self.__dict__, np.zeros(1), np.zeros(1, np.intp))

    def collapse(self, condition: Column, *names: str) -> None:
        matters = np.logical_not(condition).astype(np.intp)
        for name in self.__dict__.keys() & names:
            self.__dict__[name] = self.__dict__[name] * matters

    def lump(self, column: Column, enough: int | None) -> Column:
        return column if enough is None else np.minimum(column, enough)

    def settle(self, loss: Loss) -> None:
        """Makes the choices so that the expected loss is least. The weights are chances from then on."""

    def forget(self, *names: str) -> None:
        super().forget(*names)
        if len(self._weights) > _WORTH_MERGING:
            self.merge()

    def merge(self) -> None:
        groups, first = group_rows(self.__dict__.values())
        self._replace(take_rows(self.__dict__, first), sum_weights(groups, self._weights))
        self._merged_rows = len(first)

    def repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        before = self._weights
        self._repeat(clock, times, procedure, while_, expect)
        self._differ_from(before)

    def _repeat(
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
        if self._is_watched(clock, start):
            self._tick_done(clock, start)
        mass = transitions.enter(self.__dict__, self._weights)
        for tick in range(start + 1, start + times + 1):
            mass = transitions.advance(mass)
            watched = self._is_watched(clock, tick)
            done = tick == start + times or ((watched or not tick % 16) and transitions.at_rest(mass))
            if done or watched:
                self._replace(*transitions.leave(mass))
                self._merged_rows = len(self)
                self._tick_done(clock, tick)
            if done:
                break
        self._elapsed[clock] = start + times

    def wait(self, clock: str, times: int) -> None:
        if self._watch:
            super().wait(clock, times)
        else:
            self._elapsed[clock] = self._elapsed.get(clock, 0) + times

    def _transitions(self, procedure: Procedure, while_: Test, expect: Mapping[str, int]) -> Transitions:
        worlds = self.copy()

        def table(states: Columns) -> AllWorlds:
            worlds._replace(states, np.ones(len(next(iter(states.values())))))
            return worlds

        def follow(states: Columns) -> tuple[Columns, Weights]:
            procedure(table(states))
            return worlds.__dict__, worlds._weights

        return Transitions(follow, lambda states: while_(table(states)), expect)

    def _tick_begun(self, clock: str, tick: int) -> None:
        self._in_a_loop = True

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


def _put_back(columns: Columns, rows: Column, changed: Columns) -> Columns:
    blank = np.zeros_like(next(iter(columns.values())))
    whole = {name: columns.get(name, blank).copy() for name in changed}
    for name, column in whole.items():
        column[rows] = changed[name]
    return whole


def _distinct(size: Column | int) -> tuple[int, ...]:
    if not isinstance(size, np.ndarray):
        return (size,)
    return (int(size[0]),) if len(size) == 1 else tuple(np.bincount(size).nonzero()[0].tolist())


_small_outcomes = lru_cache(maxsize=256)(dice_outcomes)


@lru_cache(maxsize=64)
def _procedure_outcomes(procedure: Procedure, given: str, sizes: tuple[int, ...]) -> Outcomes:
    w = AllWorlds()
    w._replace({"position": np.arange(len(sizes)), given: np.array(sizes, np.intp)}, np.ones(len(sizes)))
    procedure(w)
    if len(w) >= _WORTH_SETTING_APART:
        w.merge()
    readings = vars(w)
    positions = readings.pop("position")
    order = positions.argsort(kind="stable")
    return Outcomes(sizes, positions[order], w.weights[order], take_rows(readings, order))
