"""Where one tick takes each state: worked out once, so that further ticks only move weight."""

from collections.abc import Callable, Mapping
from math import prod

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, ones, sum_weights, take_rows
from rpgrules.engine.room import check_room

MOST_REMEMBERED = 3_000_000
"""Links between states."""
_MOST_STATES = 150_000
_MOST_GUESSED = 2500
_USES_WORTH_SORTING, _LINKS_WORTH_SORTING = 20, 2000
ORIGIN = "origin"
"""The column for the state that a row began the tick in."""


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
        self._moving: Column = np.zeros(0, bool)
        self._unexplored: Column = np.zeros(0, np.intp)
        # Each way from a state to a state, with its chance. A state at rest leads to itself.
        self._sources = self._targets = self._unexplored
        self._chances: Weights = np.zeros(0)
        # Once they have served many ticks they are sorted by target, with each one's first in `_runs`.
        self._uses = 0
        self._runs: Column | None = None

    @property
    def links(self) -> int:
        return len(self._chances)

    def enter(self, columns: Columns, weights: Weights) -> Weights:
        numbers = self._number(columns) if self._states else self._explore(columns)
        return sum_weights(numbers, weights, len(self._moving))

    def leave(self, mass: Weights) -> tuple[Columns, Weights]:
        reached = (mass > 0).nonzero()[0]
        return take_rows(self._states, reached), mass[reached]

    def at_rest(self, mass: Weights) -> bool:
        return not mass.dot(self._moving)

    def advance(self, mass: Weights) -> Weights:
        if len(self._unexplored) and len(reached := mass[self._unexplored].nonzero()[0]):
            self._explore(take_rows(self._states, self._unexplored[reached]))
            mass = np.concatenate((mass, np.zeros(len(self._moving) - len(mass))))
        moving = mass.take(self._sources)
        moving *= self._chances
        self._uses += 1
        if self._uses <= _USES_WORTH_SORTING or len(moving) < _LINKS_WORTH_SORTING:
            return sum_weights(self._targets, moving, len(mass))
        if self._runs is None:
            order = self._targets.astype(np.min_scalar_type(len(mass))).argsort(kind="stable")
            self._sources, self._targets = self._sources[order], self._targets[order]
            self._chances, moving = self._chances[order], moving[order]
            self._runs = np.diff(self._targets, prepend=-1).nonzero()[0]
        moved = np.zeros(len(mass))
        moved[self._targets[self._runs]] = np.add.reduceat(moving, self._runs)
        return moved

    def _explore(self, states: Columns) -> Column:
        """Follows the states and their expected neighbours, since one wide pass beats many narrow ones."""
        moving = self._moves(states).nonzero()[0]
        neighbours = self._neighbours(take_rows(states, moving)) if len(moving) else states
        wanted = self._number({name: np.concatenate((own, neighbours[name])) for name, own in states.items()})
        chosen = np.bincount(wanted, minlength=len(self._moving))[self._unexplored] > 0
        origins, self._unexplored = self._unexplored[chosen], self._unexplored[~chosen]
        if len(origins):
            columns, chances = self._follow({ORIGIN: origins} | take_rows(self._states, origins))
            self._connect(columns.pop(ORIGIN), self._number(columns), chances)
        return wanted[: len(next(iter(states.values())))]

    def _neighbours(self, states: Columns) -> Columns:
        """The states with every combination of the expected values in place of their own."""
        expect = self._expect
        # Most combinations never turn up, so a wide table is given the neighbours along one column only.
        for varied in (expect, sorted(expect, key=expect.__getitem__)[-1:]):
            steady = {name: column for name, column in states.items() if name not in varied}
            many = steady and len(next(iter(steady.values()))) > 1
            kinds = group_rows(steady.values())[1] if many else np.zeros(1, np.intp)
            shape = (len(kinds), *map(expect.__getitem__, varied))
            if prod(shape) <= _MOST_GUESSED:
                break
        check_room(prod(shape), _MOST_STATES)
        kind, *values = np.unravel_index(np.arange(prod(shape)), shape)
        return take_rows(steady, kinds[kind]) | dict(zip(varied, values, strict=True))

    def _number(self, columns: Columns) -> Column:
        known = len(self._moving)
        if known:
            columns = {name: np.concatenate((old, columns[name])) for name, old in self._states.items()}
        numbers, first = group_rows(columns.values())
        if len(first) > known:
            self._states = take_rows(columns, first)
            self._moving = self._moves(self._states)
            new, moves = np.arange(known, len(first)), self._moving[known:]
            self._unexplored = np.concatenate((self._unexplored, new[moves]))
            if len(resting := new[~moves]):
                self._connect(resting, resting, ones(len(resting)))
        return numbers[known:]

    def _connect(self, sources: Column, targets: Column, chances: Weights) -> None:
        check_room(self.links + len(chances), MOST_REMEMBERED)
        self._uses, self._runs = 0, None
        self._sources = np.concatenate((self._sources, sources))
        self._targets = np.concatenate((self._targets, targets))
        self._chances = np.concatenate((self._chances, chances))
