"""The exact interpreter for choices and marks. It records how states follow each other, and solves that.

A row's weight is its chance given `via`, the node that it last passed. Every merge makes new nodes.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import prod

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, sum_weights, take_rows
from rpgrules.engine.dice import Dice
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.graph import Fork, Layer, Links, Loop, Policy, Product
from rpgrules.engine.outcomes import TooManyWorldsError, check_room
from rpgrules.engine.worlds import MARKS, Costs, Loss, Procedure, Test, Worlds

MOST_LINKS = 30_000_000
# Going over a recorded link again takes about this share of the time that recording it took.
_REPEATED_LINK = 1 / 20
_WORTH_A_MATRIX = 200
_LARGEST_GRID = 4000
_VIA, _OTHERS = "via", "others"


class TooManyLinksError(TooManyWorldsError):
    """Looking ahead would take more than `MOST_LINKS`."""


class Planner(AllWorlds):
    """Given the `past` of a roll, it follows that world up to its next choice, and then all worlds."""

    __slots__ = (
        "_end",
        "_layers",
        "_links",
        "_losses",
        "_marks",
        "_mass",
        "_nodes",
        "_past",
        "_policy",
        "_repeating",
    )

    def __init__(self, past: Iterable[tuple[int, ...]] | None = None) -> None:
        super().__init__()
        self._layers: list[Layer] = []
        self._nodes = 1
        self._links = 0.0
        self._marks = 0
        self._past = None if past is None else list(past)[::-1]
        self._repeating = False
        self.via = np.zeros(1, np.intp)

    def copy(self, where: Column | None = None) -> "Planner":
        twin = Planner()
        plain = super().copy(where)
        twin._replace(vars(plain), plain.weights)
        twin._elapsed, twin._set_apart, twin._layers = plain._elapsed, self._set_apart, list(self._layers)
        twin._nodes, twin._links, twin._marks = self._nodes, self._links, self._marks
        return twin

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        if self._past:
            return tuple(np.array([number], np.intp) for number in self._past.pop())
        return super().throw(label, dice, size)

    def choose(self, label: str, most: Column, costs: Costs) -> Column:
        if not most.any():
            return most
        if self._past:
            return np.array(self._past.pop(), np.intp)
        self._past = None
        self.options = most + 1
        self.merge()
        states, counts = self._last_nodes(), vars(self).pop("options")
        firsts = counts.cumsum() - counts
        parents = np.arange(len(counts)).repeat(counts)
        self._add(Fork(nodes := self._new_nodes(len(parents)), states, firsts, counts), len(parents))
        self._become(take_rows(self._state(), parents), nodes)
        option: Column = np.arange(len(parents)) - firsts[parents]
        return option

    def apart(self, procedure: Procedure, given: str) -> None:
        if self._past is None:
            super().apart(procedure, given)
        else:
            procedure(self)

    def among(self, procedure: Procedure, values: Mapping[str, int]) -> None:
        if len(self) < _WORTH_A_MATRIX or prod(values.values()) > _LARGEST_GRID:
            procedure(self)
            return
        whole, results = _matrix(procedure, tuple(values.items()))
        rest = self._state()
        places = np.ravel_multi_index([rest.pop(name) for name in values], tuple(values.values()))
        used = np.bincount(places, minlength=len(whole)) > 0
        matrix = whole[used]
        groups, first = self._groups(rest)
        check_room(len(first) * max(matrix.shape) // 4)
        targets = groups * len(matrix) + (used.cumsum() - 1)[places]
        grid = self._link(targets, len(first) * len(matrix))
        reached = np.zeros((len(first), len(matrix)), np.float32)
        reached.ravel()[targets] = 1
        cells = (reached @ (matrix > 0).astype(np.float32)).ravel().nonzero()[0]
        self._add(Product(nodes := self._new_nodes(len(cells)), grid, matrix, cells), len(cells))
        group, result = np.divmod(cells, matrix.shape[1])
        self._become(take_rows(rest, first[group]) | take_rows(results, result), nodes)

    def only(self, procedure: Procedure, *names: str) -> None:
        others = {name: column for name, column in self._state().items() if name not in names}
        groups, first = self._groups(others)
        kept = {name: column for name, column in vars(self).items() if name not in others}
        self._replace(kept | {_OTHERS: groups}, self.weights)
        procedure(self)
        rows = first[vars(self).pop(_OTHERS)]
        vars(self).update(take_rows(others, rows))

    def collapse(self, condition: Column, *names: str) -> None:
        if self._past is None:
            super().collapse(condition, *names)

    def forget(self, *names: str) -> None:
        super().forget(*(name for name in names if name != _VIA))

    def merge(self) -> None:
        state = self._state()
        groups, first = self._groups(state)
        if self._past is None:
            self._become(take_rows(state, first), self._link(groups, len(first)))

    def settle(self, loss: Loss) -> None:
        self.merge()
        self._end, self._policy = self._last_nodes(), Policy()
        self._losses, self._mass = np.zeros((2, self._nodes))
        self._losses[self._end] = loss(self)
        for layer in reversed(self._layers):
            layer.backward(self._losses, self._policy)
        self._replace(vars(self), self._flow())

    def first_choice(self) -> tuple[list[float], int]:
        """Once settled: the expected loss of each option of the choice after the past, and the best one."""
        fork = next(layer for layer in self._layers if isinstance(layer, Fork))
        return self._losses[fork.nodes].tolist(), int(self._policy[-1][0])

    def take(self, option: int) -> None:
        """Once settled: the weights after this option of the first choice, with best play from there."""
        self._policy[-1] = np.array([option])
        self._replace(vars(self), self._flow())

    def marked(self, mark: int) -> Column:
        if not self._marks & 1 << mark:
            return np.zeros(len(self))
        chances = np.maximum(self.weights - self._flow(avoid=1 << mark), 0)
        return np.divide(chances, self.weights, out=chances, where=self.weights > 0)

    def _flow(self, avoid: int = 0) -> Weights:
        """The chance of each last node, by ways that have none of these marks."""
        mass, policy = self._mass, reversed(self._policy)
        mass[0], mass[1:] = 1, 0
        for layer in self._layers:
            layer.forward(mass, policy, avoid)
        return mass[self._end].copy()

    def _repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        loop: Loop | None = None
        cost = 0.0

        def tick(w: Worlds) -> None:
            nonlocal loop, cost
            if self._past is not None:
                procedure(self)
                return
            self.merge()
            before, begun, first, links = self._state(), self._last_nodes(), len(self._layers), self._links
            procedure(self)
            self.merge()
            moving, ends = while_(self).nonzero()[0], self._last_nodes()
            after = take_rows(self._state(), moving)
            groups, states = self._groups(
                {name: np.concatenate((column, after[name])) for name, column in before.items()}
            )
            if len(moving) and len(states) == begun.stop - begun.start:
                again = begun.start + groups[len(states) :]
                loop = Loop(slice(begun.start, ends.start), self._layers[first:], ends.start + moving, again)
                self._layers[first:], cost = [loop], (self._links - links) * _REPEATED_LINK

        self._repeating = True
        for _ in self.ticks(clock, times, while_):
            if loop:
                self._layers.pop()
                self._add(loop := loop._replace(times=loop.times + 1), cost)
            else:
                self.when(while_(self), tick)
        self._repeating = False
        self.merge()

    def _tick_done(self, clock: str, tick: int) -> None:
        if self._repeating:
            # The worlds at rest are left as they are until the last tick.
            self._merged_rows = len(self)
        super()._tick_done(clock, tick)

    def _state(self) -> Columns:
        return {name: column for name, column in vars(self).items() if name not in (_VIA, MARKS)}

    def _groups(self, state: Columns) -> tuple[Column, Column]:
        return group_rows(state.values() or [np.zeros(len(self), np.intp)])

    def _link(self, targets: Column, count: int) -> slice:
        marks = vars(self).get(MARKS)
        happened = 0 if marks is None else int(np.bitwise_or.reduce(marks))
        self._marks |= happened
        links = Links(self._new_nodes(count), self.via, targets, self.weights, marks if happened else None)
        self._add(links, len(targets))
        return links.nodes

    def _add(self, layer: Layer, links: float) -> None:
        self._layers.append(layer)
        self._links += links
        if self._links > MOST_LINKS:
            raise TooManyLinksError

    def _new_nodes(self, count: int) -> slice:
        check_room(count // 4)
        self._nodes += count
        return slice(self._nodes - count, self._nodes)

    def _last_nodes(self) -> slice:
        return slice(self._nodes - len(self), self._nodes)

    def _become(self, columns: Columns, nodes: slice) -> None:
        self._merged_rows = nodes.stop - nodes.start
        blank = {MARKS: np.zeros(self._merged_rows, np.intp)} if MARKS in self else {}
        self._replace(
            blank | columns | {_VIA: np.arange(nodes.start, nodes.stop)}, np.ones(self._merged_rows)
        )


class Stage:
    """What a procedure does to each of some states. It is recorded once, and serves any loss at its end."""

    def __init__(self, states: Columns, run: Callable[[Planner], object]) -> None:
        w, self._starts = Planner(), len(next(iter(states.values())))
        w._nodes = self._starts
        w._become(dict(states), slice(0, self._starts))
        run(w)
        w.merge()
        self.ends = w._state()
        self._layers, self._last = w._layers, w._last_nodes()
        self._known: dict[bytes, Weights] = {}

    def expected(self, losses: Weights) -> Weights:
        """From the loss of each of `ends`, the least expected loss of each state that it began with."""
        if (key := losses.tobytes()) not in self._known:
            found, policy = np.zeros(self._last.stop), Policy()
            found[self._last] = losses
            for layer in reversed(self._layers):
                layer.backward(found, policy)
            self._known[key] = found[: self._starts].copy()
        return self._known[key]


@lru_cache(maxsize=32)
def _matrix(
    procedure: Callable[[Worlds], None], values: tuple[tuple[str, int], ...]
) -> tuple[Weights, Columns]:
    """The chance of each result from each combination of values, and the results."""
    names, shape = zip(*values, strict=True)
    places = np.arange(prod(shape))
    columns = dict(zip(names, (column.copy() for column in np.unravel_index(places, shape)), strict=True))
    w = AllWorlds().filled(columns | {"place": places}, np.ones(len(places)))
    procedure(w)
    results = vars(w)
    starts = results.pop("place")
    groups, first = group_rows(results.values())
    matrix = sum_weights(starts * len(first) + groups, w.weights, len(places) * len(first))
    return matrix.reshape(len(places), -1), take_rows(results, first)
