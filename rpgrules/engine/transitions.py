"""Where one tick takes each state: worked out once, so that further ticks only move weight."""

from collections.abc import Callable, Mapping, Sequence
from math import prod

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, ones, sum_weights, take_rows
from rpgrules.engine.room import check_room

MOST_REMEMBERED = 3_000_000
"""Links between states."""
_MOST_STATES = 150_000
_MOST_GUESSED = 2500
_USES_WORTH_SORTING, _LINKS_WORTH_SORTING = 20, 2000
_NO_ROWS: Column = np.zeros(0, np.intp)
ORIGIN = "origin"
"""The column for the state that a row began the step in."""


class _Links:
    """Each way from a state to a state, with its chance. A state at rest leads to itself."""

    def __init__(self) -> None:
        self.parts: list[tuple[Column, Column, Weights]] = []
        # Once they have served many ticks they are sorted by target, with each one's first in `_runs`.
        self._uses = 0
        self._runs: Column | None = None

    def move(self, mass: Weights) -> Weights:
        if len(self.parts) > 1:
            sources, targets, chances = map(np.concatenate, zip(*self.parts, strict=True))
            self.parts, self._uses, self._runs = [(sources, targets, chances)], 0, None
        sources, targets, chances = self.parts[0]
        moving = mass.take(sources)
        moving *= chances
        self._uses += 1
        if self._uses <= _USES_WORTH_SORTING or len(moving) < _LINKS_WORTH_SORTING:
            return sum_weights(targets, moving, len(mass))
        if self._runs is None:
            order = targets.astype(np.min_scalar_type(len(mass))).argsort(kind="stable")
            targets, moving = targets[order], moving[order]
            self.parts = [(sources[order], targets, chances[order])]
            self._runs = np.diff(targets, prepend=-1).nonzero()[0]
        moved = np.zeros(len(mass))
        moved[targets[self._runs]] = np.add.reduceat(moving, self._runs)
        return moved


class Transitions:
    """States are numbered as they turn up. `mass` is a weight for each number.

    Each step of a tick has links of its own, so that their numbers add up and do not multiply.
    """

    def __init__(
        self,
        steps: Sequence[Callable[[Columns], tuple[Columns, Weights]]],
        moves: Callable[[Columns], Column],
        expect: Mapping[str, int],
    ) -> None:
        self._steps, self._moves, self._expect = {step: _Links() for step in steps}, moves, expect
        self._states: Columns = {}
        self._moving = self._unexplored = _NO_ROWS
        self.links = 0

    def enter(self, columns: Columns, weights: Weights) -> Weights:
        [numbers] = self._number(columns) if self._states else self._begin(columns)
        return sum_weights(numbers, weights, len(self._moving))

    def leave(self, mass: Weights) -> tuple[Columns, Weights]:
        reached = (mass > 0).nonzero()[0]
        return take_rows(self._states, reached), mass[reached]

    def leave_each(self, masses: Mapping[int, Weights], name: str) -> tuple[Columns, Weights]:
        """All in one table, where the column `name` says which mass a row is from."""
        grid = np.zeros((len(masses), states := len(self._moving)))
        for position, mass in enumerate(masses.values()):
            grid[position, : len(mass)] = mass
        reached = (grid.ravel() > 0).nonzero()[0]
        positions = reached // states
        columns = take_rows(self._states, reached - positions * states)
        return columns | {name: np.array([*masses], np.intp)[positions]}, grid.take(reached)

    def at_rest(self, mass: Weights) -> bool:
        return not mass.dot(self._moving)

    def advance(self, mass: Weights) -> Weights:
        for links in self._steps.values():
            if len(self._unexplored) and len(reached := mass[self._unexplored].nonzero()[0]):
                self._explore_around(self._unexplored[reached])
                mass = np.concatenate((mass, np.zeros(len(self._moving) - len(mass))))
            mass = links.move(mass)
        return mass

    def _begin(self, columns: Columns) -> list[Column]:
        """The first guess is followed before it is numbered, since its states are all new."""
        if len(moving := self._moves(columns).nonzero()[0]):
            guess = self._neighbours(take_rows(columns, moving))
            if len(moving := self._moves(guess).nonzero()[0]):
                self._states, self._moving = take_rows(guess, moving), ones(len(moving))
                return self._explore({ORIGIN: np.arange(len(moving))} | self._states, columns)
        return self._number(columns)

    def _explore_around(self, reached: Column) -> None:
        """Follows the states and their expected neighbours, since one wide pass beats many narrow ones."""
        [neighbours] = self._number(self._neighbours(take_rows(self._states, reached)))
        wanted = np.zeros(len(self._moving), bool)
        wanted[reached] = wanted[neighbours] = True
        chosen = wanted[self._unexplored]
        origins, self._unexplored = self._unexplored[chosen], self._unexplored[~chosen]
        self._explore({ORIGIN: origins} | take_rows(self._states, origins))

    def _explore(self, origins: Columns, *also: Columns) -> list[Column]:
        """Links these states to where they lead. Gives the numbers of the rows of `also`."""
        ends = [step(dict(origins)) for step in self._steps]
        numbers = self._number(*[columns for columns, _ in ends], *also)
        for links, (columns, chances), targets in zip(self._steps.values(), ends, numbers, strict=False):
            self._connect(links, columns[ORIGIN], targets, chances)
        return numbers[len(ends) :]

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

    def _number(self, *tables: Columns) -> list[Column]:
        """The number of each row of each table."""
        known, parts = len(self._moving), (self._states, *tables) if self._states else tables
        columns = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        numbers, first = group_rows(columns.values())
        if len(first) > known:
            self._states = take_rows(columns, first)
            self._moving = self._moves(self._states)
            new, moves = np.arange(known, len(first)), self._moving[known:]
            self._unexplored = np.concatenate((self._unexplored, new[moves]))
            resting = new[~moves]
            for links in self._steps.values():
                self._connect(links, resting, resting, ones(len(resting)))
        found, name = [], next(iter(columns))
        for table in tables:
            found.append(numbers[known : (known := known + len(table[name]))])
        return found

    def _connect(self, links: _Links, sources: Column, targets: Column, chances: Weights) -> None:
        self.links += len(chances)
        check_room(self.links, MOST_REMEMBERED)
        links.parts.append((sources, targets, chances))
