"""The interpreter that follows every outcome."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple

import numpy as np

from rpgrules.engine.columns import (
    Column,
    Columns,
    Weights,
    group_rows,
    merge_rows,
    ones,
    stack_rows,
    sum_weights,
    take_rows,
)
from rpgrules.engine.dice import Dice
from rpgrules.engine.outcomes import Outcomes, dice_outcomes
from rpgrules.engine.room import (
    MOST_CELLS,
    MOST_OUTCOMES,
    NoRoomError,
    TooManyWorldsError,
    cached_within_room,
    check_room,
)
from rpgrules.engine.transitions import MOST_REMEMBERED, ORIGIN, Transitions
from rpgrules.engine.worlds import Loss, Procedure, Steps, Sum, Test, Worlds

# Below this many rows, finding the equal ones costs more than carrying them along.
_WORTH_MERGING = 5000
# Below this many ticks, working out every expected state costs more than following the actual ones.
_WORTH_REMEMBERING = 4
# Below this many rows, a procedure is as quick to run in place as to run apart and join.
_WORTH_SETTING_APART = 26
_SMALL_SIZES = 9
# The cells that a row takes beyond its columns: its weight, and what it is made with.
_SPARE_CELLS = 3
# `Worlds.__setattr__` is for columns, and slow for what is set on every step.
_set = object.__setattr__
TICK = "tick"


class Watch(NamedTuple):
    """Asks for a copy of the table at some ticks of one clock. One copy can serve several ticks."""

    clock: str
    ticks: set[int]
    receive: Callable[[Collection[int], "AllWorlds"], None]
    together: bool = False
    """Whether the rows of different ticks may come in one copy, with the column `TICK`."""


NO_WATCH = Watch("", set(), lambda ticks, copy: None)


class _WorkedOut:
    """What a table shares with its copies."""

    def __init__(self, keeps_marks: bool) -> None:
        self.keeps_marks = keeps_marks
        self.in_a_loop = False
        self.set_apart: dict[Procedure, Outcomes] = {}
        self.remembered: dict[Hashable, Transitions | None] = {}


class AllWorlds(Worlds):
    __slots__ = ("_followed", "_merged_rows", "_room", "_shared", "_watch")
    _CELLS_OF_A_PART: ClassVar[int] = 1_000_000
    _CELLS_OF_A_WAY: ClassVar[int] = _SPARE_CELLS
    _watch: Watch
    _shared: _WorkedOut
    _followed: int
    _merged_rows: int
    _room: int

    def __init__(self, *, keeps_marks: bool = True) -> None:
        self._begin({}, np.array([1.0]), {}, _WorkedOut(keeps_marks), 0)

    def _begin(
        self, columns: Columns, weights: Weights, elapsed: dict[str, int], shared: _WorkedOut, followed: int
    ) -> None:
        self._replace(columns, weights)
        _set(self, "_elapsed", elapsed)
        _set(self, "_shared", shared)
        _set(self, "_followed", followed)
        _set(self, "_watch", NO_WATCH)
        _set(self, "_merged_rows", 1)
        _set(self, "_room", MOST_CELLS)

    @property
    def weights(self) -> Weights:
        return self._weights

    def bytes(self) -> int:
        return self._weights.nbytes * (1 + len(self.__dict__))

    def watch(self, watch: Watch) -> None:
        self._watch = watch

    def copy(self, where: Column | None = None) -> "AllWorlds":
        """A table that goes its own way, with all the worlds or some. It shares what has been worked out."""
        if where is None:
            return self.filled(dict(self.__dict__), self._weights)
        return self.filled(take_rows(self.__dict__, where), self._weights[where])

    def filled(self, columns: Columns, weights: Weights) -> "AllWorlds":
        """A copy that has these rows instead."""
        twin = object.__new__(AllWorlds)
        twin._begin(columns, weights, dict(self._elapsed), self._shared, self._followed)
        return twin

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        return tuple(self._branch(dice_outcomes(dice, _distinct(size)), size).values())

    def apart(self, procedure: Procedure, given: str, into: Sum | None = None) -> None:
        if len(self._weights) < _WORTH_SETTING_APART and not self._shared.in_a_loop:
            procedure(self)
            return
        size = self.__dict__.pop(given)
        sizes, known = _distinct(size), self._shared.set_apart.get(procedure)
        if not known or not set(sizes).issubset(known.sizes):
            if known or self._shared.in_a_loop:
                # The size is likely to change, so its neighbours are done too.
                end = (sizes[-1] // _SMALL_SIZES + 1) * _SMALL_SIZES
                sizes = tuple(range(end)) if end <= _SMALL_SIZES**2 else (*sizes[:-1], *range(sizes[-1], end))
            known = self._shared.set_apart[procedure] = procedure_outcomes(procedure, given, sizes)
        many = len(size) * len(known.chances) > _WORTH_MERGING * len(known.sizes)
        # Rows that began in different states are never equal.
        if not (many and ORIGIN not in self and self._branch_and_merge(known, size, into)):
            written = self._branch(known, size)
            self.__dict__.update(written)

    def _branch(self, outcomes: Outcomes, size: Column | int) -> dict[Any, Column]:
        """Gives each new world's readings."""
        columns, weights = self.__dict__, self._weights
        if len(weights) == len(outcomes.sizes) == 1:
            counts: Column | int = len(outcomes.chances)
            chances, readings = outcomes.chances, outcomes.readings
        else:
            width = len(columns) + len(outcomes.readings) + _SPARE_CELLS
            counts, picks = outcomes.spread(size, len(weights), self._room // width)
            self._count(len(picks))
            chances, readings = outcomes.chances[picks], take_rows(outcomes.readings, picks)
        self._replace(
            {name: own.repeat(counts) for name, own in columns.items()}, weights.repeat(counts) * chances
        )
        return readings

    def _branch_and_merge(self, outcomes: Outcomes, size: Column, into: Sum | None) -> bool:
        """Makes no row for each outcome of each world, only for those that differ. False if most would.

        A result is a place in a grid: the kind of world, the kind of outcome, and what the sum is above
        their least.
        """
        rest, readings = self._state(), dict(outcomes.readings)
        total = rest.pop(into.total) if into else np.zeros_like(size)
        bands = np.searchsorted(into.limits if into else (), total)
        groups, first = group_rows([bands, *rest.values()])
        if 2 * len(first) > len(size):
            return False
        least = np.full(len(first), total.max())
        np.minimum.at(least, groups, total)
        above, added = total - least[groups], np.zeros(1, np.intp)
        if into:
            added = np.maximum(readings[into.amount] - into.enough, 0)
            readings[into.amount] = readings[into.amount] - added
        kinds, examples = group_rows(readings.values())
        width = int(above.max() + added.max()) + 1
        check_room(places := len(first) * len(examples) * width, self._room)
        starts, moves = groups * (len(examples) * width) + above, kinds * width + added
        reached = self._gather(outcomes, size, starts, moves, places)
        check_room(len(reached) * (len(rest) + len(readings) + _SPARE_CELLS), self._room)
        pair = reached // width
        group = pair // len(examples)
        found = take_rows(rest, first[group]) | take_rows(readings, examples[pair - group * len(examples)])
        if into:
            more = reached - pair * width
            lumped = more * (found[into.amount] == into.enough)
            found |= {into.total: least[group] + (more - lumped), into.amount: found[into.amount] + lumped}
        self.__dict__.update(found)
        return True

    def _gather(self, outcomes: Outcomes, size: Column, starts: Column, moves: Column, places: int) -> Column:
        """Becomes an empty row for each place that is reached, and gives those places.

        Each world has a place in `starts`, and each outcome `moves` it on from there.
        """
        if mixed := outcomes.mixed(size, self._weights, starts, moves, self._room // self._CELLS_OF_A_WAY):
            chances, targets = mixed
            self._count(len(targets) // _SPARE_CELLS)
        else:
            _, chances, targets = self._each_way(outcomes, size, starts, moves)
        mass = sum_weights(targets, chances, places)
        # Worlds too unlikely for a float are dropped, but a table never runs out of rows.
        reached = (mass > 0).nonzero()[0] if chances.any() else targets[:1]
        self._replace({}, mass[reached])
        return reached

    def _each_way(
        self, outcomes: Outcomes, size: Column, starts: Column, moves: Column
    ) -> tuple[Column | int, Weights, Column]:
        """How many ways lead on from each world, and the weight and the place of each way."""
        counts, picks = outcomes.spread(size, len(size), self._room // self._CELLS_OF_A_WAY)
        self._count(len(picks) // _SPARE_CELLS)
        chances, targets = self._weights.repeat(counts), starts.repeat(counts)
        chances *= outcomes.chances[picks]
        targets += moves[picks]
        return counts, chances, targets

    def _state(self) -> Columns:
        """The columns that tell worlds apart."""
        return dict(self.__dict__)

    def _count(self, outcomes: int) -> None:
        _set(self, "_followed", self._followed + outcomes)
        if self._followed > MOST_OUTCOMES:
            raise TooManyWorldsError

    def in_parts(self, procedure: Procedure) -> None:
        columns, weights, elapsed = self.__dict__, self._weights, self._elapsed
        if not (excess := self._try_part(procedure, dict(columns), weights, elapsed)):
            return
        done: list[tuple[Columns, Weights]] = []
        start, step = 0, len(weights)
        while start < len(weights):
            if excess:
                step = max(int(0.8 * min(step, len(weights) - start) / excess), 1)
            rows, followed = slice(start, start + step), self._followed
            part = {name: column[rows] for name, column in columns.items()}
            if excess := self._try_part(procedure, part, weights[rows], elapsed):
                continue
            start += step
            if (self._followed - followed) * (len(weights) - start) / step > 2 * MOST_OUTCOMES:
                raise TooManyWorldsError
            self._join(done, last=start >= len(weights))

    def _try_part(
        self, procedure: Procedure, columns: Columns, weights: Weights, elapsed: dict[str, int]
    ) -> float:
        """Gives how many times too large the part is, or 0 once it has been run."""
        undo, room = self._undoing(), self._room
        self._replace(columns, weights)
        _set(self, "_elapsed", dict(elapsed))
        _set(self, "_room", self._CELLS_OF_A_PART if len(weights) > 1 else MOST_CELLS)
        try:
            procedure(self)
        except NoRoomError as error:
            if len(weights) == 1:
                raise TooManyWorldsError from None
            undo()
            return error.excess
        finally:
            _set(self, "_room", room)
        return 0

    def _join(self, done: list[tuple[Columns, Weights]], last: bool) -> None:
        """Adds this part to those that are done, which are merged whenever they have grown by much."""
        if len(self) != self._merged_rows:
            self.merge()
        done.append((self.__dict__, self._weights))
        merged, *added = (len(weights) for _, weights in done)
        if last or sum(added) > min(merged, MOST_CELLS // 3 // len(self.__dict__)):
            self._replace(stack_rows([part for part, _ in done]), np.concatenate([own for _, own in done]))
            done.clear()
            # Parts seldom share an origin, and then they have no equal rows.
            if ORIGIN not in self:
                self.merge()
            done.append((self.__dict__, self._weights))
            if len(self) * len(self.__dict__) > MOST_CELLS:
                raise TooManyWorldsError

    def _undoing(self) -> Callable[[], None]:
        """What takes back all but the rows of a part that did not fit."""
        return lambda: None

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
                others = np.logical_not(condition).nonzero()[0]
                check_room((len(self._weights) + len(others)) * len(self.__dict__), MOST_CELLS)
                self._append(columns, weights, others)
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
        if len(self._weights) > _WORTH_MERGING and not condition.any():
            return
        columns, matters = self.__dict__, np.logical_not(condition).astype(np.intp)
        for name in names:
            if name in columns:
                columns[name] = columns[name] * matters

    def mark(self, mark: int | Column, where: Column) -> None:
        if self._shared.keeps_marks:
            super().mark(mark, where)

    def lump(self, column: Column, enough: int | None) -> Column:
        return column if enough is None else np.minimum(column, enough)

    def least_loss(self, loss: Loss) -> float:
        """The expected loss with the best choices. It is less work than to `settle`."""
        return float(self._weights @ loss(self))

    def settle(self, loss: Loss) -> None:
        """Makes the choices so that the expected loss is least. The weights are chances from then on."""

    def forget(self, *names: str) -> None:
        super().forget(*names)
        if len(self._weights) > _WORTH_MERGING:
            self.merge()

    def merge(self) -> None:
        self._replace(*merge_rows(self.__dict__, self._weights))
        _set(self, "_merged_rows", len(self._weights))

    def repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        before = self._weights
        self._repeat(clock, times, procedure, while_, expect)
        self._differ_from(before)

    def _repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        start, key = self._elapsed.get(clock, 0), (procedure, frozenset(self.__dict__))
        if key not in self._shared.remembered and times >= _WORTH_REMEMBERING:
            if sum(known.links for known in self._shared.remembered.values() if known) > MOST_REMEMBERED:
                self._shared.remembered.clear()
            self._shared.remembered[key] = self._transitions(procedure, while_, expect)
        if transitions := self._shared.remembered.get(key):
            try:
                self._move(transitions, clock, start, start + times)
            except TooManyWorldsError:
                # Too much to remember, so the ticks that are left are followed one by one.
                self._shared.remembered[key] = None
        if not self._shared.remembered.get(key):
            super().repeat(clock, start + times - self._elapsed.get(clock, 0), procedure, while_, expect)

    def _move(self, transitions: Transitions, clock: str, start: int, end: int) -> None:
        self._show(clock, [start])
        watch = self._watch if self._watch.clock == clock else NO_WATCH
        mass, tick = transitions.enter(self.__dict__, self._weights), start
        gathered: dict[int, Weights] = {}
        try:
            while tick < end:
                mass, tick = transitions.advance(mass), tick + 1
                alone = tick in watch.ticks and not watch.together
                if (alone or not tick % 8) and transitions.at_rest(mass):
                    tick = end
                elif alone:
                    watch.receive([tick], self.filled(*transitions.leave(mass)))
                elif tick in watch.ticks:
                    gathered[tick] = mass
        finally:
            self._replace(*transitions.leave(mass))
            self._merged_rows, self._elapsed[clock] = len(self), tick
            if gathered:
                watch.receive(gathered, self.filled(*transitions.leave_each(gathered, TICK)))

    def wait(self, clock: str, times: int) -> None:
        start = self._elapsed.get(clock, 0)
        self._elapsed[clock] = start + times
        self._show(clock, range(start, start + times + 1))

    def _transitions(self, procedure: Procedure, while_: Test, expect: Mapping[str, int]) -> Transitions:
        worlds = self.copy()

        def table(states: Columns) -> AllWorlds:
            worlds._replace(states, ones(len(next(iter(states.values())))))
            return worlds

        def follow(step: Procedure, states: Columns) -> tuple[Columns, Weights]:
            step(table(states))
            return worlds.__dict__, worlds._weights

        steps = procedure.procedures if isinstance(procedure, Steps) else (procedure,)
        return Transitions(
            [partial(follow, step) for step in steps], lambda states: while_(table(states)), expect
        )

    def _tick_begun(self, clock: str, tick: int) -> None:
        self._shared.in_a_loop = True

    def _tick_done(self, clock: str, tick: int) -> None:
        if len(self) > self._merged_rows:
            self.merge()
        self._show(clock, [tick])

    def _show(self, clock: str, ticks: Iterable[int]) -> None:
        if self._watch.clock == clock and (watched := self._watch.ticks.intersection(ticks)):
            self._watch.receive(watched, self.copy())

    def _replace(self, columns: Columns, weights: Weights) -> None:
        _set(self, "__dict__", columns)
        _set(self, "_weights", weights)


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


@cached_within_room(Outcomes.bytes)
def procedure_outcomes(procedure: Procedure, given: str, sizes: tuple[int, ...]) -> Outcomes:
    w = AllWorlds()
    w._replace({"position": np.arange(len(sizes)), given: np.array(sizes, np.intp)}, ones(len(sizes)))
    procedure(w)
    if len(w) >= max(_WORTH_SETTING_APART, w._merged_rows + 1):
        w.merge()
    readings = vars(w)
    positions = readings.pop("position")
    if len(sizes) == 1:
        return Outcomes(sizes, positions, w.weights, readings)
    order = positions.argsort(kind="stable")
    return Outcomes(sizes, positions[order], w.weights[order], take_rows(readings, order))
