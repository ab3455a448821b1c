"""Where one tick takes each state: worked out once, so that further ticks only move weight."""

from collections.abc import Callable, Mapping

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, take_rows

_ORIGIN = "origin"


class Transitions:
    """States are numbered as they turn up. `mass` is a weight for each number."""

    def __init__(
        self,
        follow: Callable[[Columns], tuple[Columns, Weights]],
        moves: Callable[[Columns], Column],
        expect: Mapping[str, int],
    ) -> None:
        self._follow, self._moves, self._expect = follow, moves, expect
        self._states: Columns = {}
        self._moving: Weights = np.zeros(0)
        self._resting: Weights = np.zeros(0)
        self._unexplored: Column = np.zeros(0, bool)
        self._sources: Column = np.zeros(0, np.intp)
        self._targets: Column = np.zeros(0, np.intp)
        self._chances: Weights = np.zeros(0)

    def enter(self, columns: Columns, weights: Weights) -> Weights:
        return np.bincount(self._number(columns), weights, minlength=len(self._resting))

    def leave(self, mass: Weights) -> tuple[Columns, Weights]:
        reached = mass.nonzero()[0]
        return take_rows(self._states, reached), mass[reached]

    def at_rest(self, mass: Weights) -> bool:
        return not mass @ self._moving

    def advance(self, mass: Weights) -> Weights:
        if mass @ self._unexplored:
            self._explore(np.logical_and(mass, self._unexplored).nonzero()[0])
            mass = np.concatenate((mass, np.zeros(len(self._resting) - len(mass))))
        moved = np.bincount(self._targets, mass[self._sources] * self._chances, minlength=len(mass))
        return moved + mass * self._resting

    def _explore(self, reached: Column) -> None:
        """Follows the reached states and their expected neighbours: one wide pass beats many narrow ones."""
        wanted = self._number(self._neighbours(take_rows(self._states, reached)))
        chosen = np.zeros(len(self._resting), bool)
        chosen[wanted] = chosen[reached] = True
        origins = (chosen & self._unexplored).nonzero()[0]
        self._unexplored[origins] = False
        columns, chances = self._follow({_ORIGIN: origins} | take_rows(self._states, origins))
        self._sources = np.concatenate((self._sources, columns.pop(_ORIGIN)))
        self._targets = np.concatenate((self._targets, self._number(columns)))
        self._chances = np.concatenate((self._chances, chances))

    def _neighbours(self, states: Columns) -> Columns:
        """The states with every combination of the expected values in place of their own."""
        steady = {name: column for name, column in states.items() if name not in self._expect}
        kinds = group_rows(steady.values())[1] if steady else np.zeros(1, np.intp)
        kind, *values = np.indices((len(kinds), *self._expect.values())).reshape(len(self._expect) + 1, -1)
        return take_rows(steady, kinds[kind]) | dict(zip(self._expect, values, strict=True))

    def _number(self, columns: Columns) -> Column:
        known = len(self._resting)
        if known:
            columns = {name: np.concatenate((old, columns[name])) for name, old in self._states.items()}
        numbers, first = group_rows(columns.values())
        if len(first) > known:
            self._states = take_rows(columns, first)
            moving = self._moves(self._states)
            self._moving, self._resting = moving.astype(float), (~moving).astype(float)
            self._unexplored = np.concatenate((self._unexplored, moving[known:]))
        return numbers[known:]
