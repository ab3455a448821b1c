"""The exact interpreter for choices, marks and tallies.

It records how states follow each other, and solves that.
A row's weight is its chance given `via`, the node that it last passed. Every merge makes new nodes.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from math import prod
from typing import cast

import numpy as np

from rpgrules.engine.columns import Column, Columns, Weights, group_rows, sum_matrix, take_rows
from rpgrules.engine.dice import Dice
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.graph import Flow, Fork, Layer, Links, Policy, Product, Tally, Ways, largest_grid
from rpgrules.engine.looping import Looping
from rpgrules.engine.outcomes import Outcomes
from rpgrules.engine.room import MOST_CELLS, NoRoomError, TooManyWorldsError, cached_within_room, check_room
from rpgrules.engine.worlds import MARKS, VIA, Costs, Loss, Procedure, Sum, Test, Worlds

MOST_LINKS = 30_000_000
_ROUNDING_OF_A_FLOW = 1e-14
MOST_BYTES = 140_000_000
_SHORT_OF_ROOM = 0.7
_BYTES_OF_A_NODE = 9
_BYTES_OF_AN_END = 16
_WORTH_A_MATRIX = 200
_LARGEST_GRID = 4000
# Flows go together to save calls, as far as there is room.
_CELLS_OF_FLOWS = 3_000_000
_OTHERS = "others"


class Planner(AllWorlds):
    """Given the `past` of a roll, it follows that world up to its next choice, and then all worlds."""

    __slots__ = (
        "_bytes",
        "_certain",
        "_end",
        "_layers",
        "_links",
        "_losses",
        "_marks",
        "_mass",
        "_nodes",
        "_past",
        "_past_marks",
        "_policy",
        "_provisional",
        "_reached",
        "_repeating",
        "_taken",
        "_tallied",
    )
    _CELLS_OF_A_PART = MOST_CELLS
    _CELLS_OF_A_WAY = 7
    _taken: list[Layer]
    _reached: Column

    def __init__(self, past: Iterable[tuple[int, ...]] | None = None) -> None:
        super().__init__()
        self._layers: list[Layer] = []
        self._nodes = 1
        self._links, self._bytes = 0.0, 0
        self._certain: tuple[Weights, slice] | None = None
        # While these are the weights, nothing but the rows refers to the last layer's nodes.
        self._provisional: Weights | None = None
        self._marks = self._past_marks = 0
        self._tallied: frozenset[int] = frozenset()
        self._past = None if past is None else list(past)[::-1]
        self._repeating = False
        self.via = np.zeros(1, np.intp)

    def copy(self, where: Column | None = None) -> "Planner":
        twin, plain = Planner(), super().copy(where)
        twin._begin(vars(plain), plain.weights, plain._elapsed, self._shared, self._followed)
        twin._layers, twin._marks, twin._tallied = list(self._layers), self._marks, self._tallied
        twin._nodes, twin._links, twin._bytes = self._nodes, self._links, self._bytes
        twin._past_marks = self._past_marks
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
        check_room(int(counts.sum()) * (len(vars(self)) + 2), self._room)
        parents = np.arange(len(counts)).repeat(counts)
        fork = Fork(nodes := self._new_nodes(len(parents)), states, _small(firsts), counts.astype(np.uint8))
        self._add(fork, len(parents), 6 * len(counts))
        self._become(take_rows(self._state(), parents), nodes)
        option: Column = np.arange(len(parents)) - firsts[parents]
        return option

    def mark(self, mark: int | Column, where: Column) -> None:
        if self._past is None:
            super().mark(mark, where)
        else:
            self._past_marks |= int(np.bitwise_or.reduce((where > 0) * 1 << mark))

    def tally(self, kind: Column) -> None:
        if len(rows := kind.nonzero()[0]):
            sources, kinds, via = self.via[rows], kind[rows], self.via.copy()
            groups, first = group_rows([sources, kinds])
            tally = Tally(self._new_nodes(len(first)), _small(sources[first]), kinds[first].astype(np.uint8))
            self._add(tally, len(first), 5 * len(first))
            via[rows] = tally.nodes.start + groups
            self.via, self._certain, self._provisional = via, None, None
            self._tallied = self._tallied.union(np.bincount(tally.kinds).nonzero()[0].tolist())

    def tallies(self) -> list[int]:
        return sorted(self._tallied)

    def apart(self, procedure: Procedure, given: str, into: Sum | None = None) -> None:
        if self._past is None:
            super().apart(procedure, given, into)
        else:
            procedure(self)

    def _gather(self, outcomes: Outcomes, size: Column, starts: Column, moves: Column, places: int) -> Column:
        counts, chances, targets = self._each_way(outcomes, size, starts, moves)
        numbers, taken = np.empty(places, np.int32), np.zeros(places, bool)
        taken[targets] = True
        reached = taken.nonzero()[0]
        numbers[reached] = np.arange(len(reached))
        kept = {name: vars(self)[name].repeat(counts) for name in vars(self).keys() & {VIA, MARKS}}
        self._replace(kept, chances)
        self._become({}, self._link(numbers[targets], len(reached)))
        self._provisional = self.weights
        return reached

    def in_parts(self, procedure: Procedure) -> None:
        if self._past is None:
            super().in_parts(procedure)
        else:
            procedure(self)

    def _undoing(self) -> Callable[[], None]:
        layers, counts = len(self._layers), (self._nodes, self._links, self._bytes, self._repeating)
        self._provisional = None

        def undo() -> None:
            del self._layers[layers:]
            self._nodes, self._links, self._bytes, self._repeating = counts

        return undo

    def among(self, procedure: Procedure, values: Mapping[str, int]) -> None:
        pays = len(self) >= _WORTH_A_MATRIX and prod(values.values()) <= _LARGEST_GRID
        if not (pays and (made := _matrix(procedure, tuple(values.items())))):
            procedure(self)
            return
        whole, results = made
        rest = self._state()
        places = np.ravel_multi_index([rest.pop(name) for name in values], tuple(values.values()))
        used = np.bincount(places, minlength=len(whole)) > 0
        matrix = whole[used]
        groups, first = self._groups(rest)
        check_room(len(first) * sum(matrix.shape), self._room)
        targets = groups * len(matrix) + (used.cumsum() - 1)[places]
        reached = np.zeros((len(first), len(matrix)), np.float32)
        reached.ravel()[targets] = 1
        cells = (reached @ (matrix > 0).astype(np.float32) > 0).ravel().nonzero()[0]
        check_room(len(cells) * (len(rest) + len(results) + 2), self._room)
        ways, nodes = self._ways(targets), self._new_nodes(len(cells))
        product = Product(nodes, ways, len(first), whole, used.nonzero()[0], _small(cells))
        self._add(product, len(targets) + len(cells), ways.bytes() + product.cells.nbytes)
        group = cells // matrix.shape[1]
        found = take_rows(rest, first[group]) | take_rows(results, cells - group * matrix.shape[1])
        self._become(found, nodes)

    def only(self, procedure: Procedure, *names: str) -> None:
        others = {name: column for name, column in self._state().items() if name not in names}
        groups, first = self._groups(others)
        kept = {name: column for name, column in vars(self).items() if name not in others}
        self._replace(kept | {_OTHERS: groups}, self.weights)
        procedure(self)
        check_room(len(self) * (len(vars(self)) + len(others)), self._room)
        rows = first[vars(self).pop(_OTHERS)]
        vars(self).update(take_rows(others, rows))

    def collapse(self, condition: Column, *names: str) -> None:
        if self._past is None:
            super().collapse(condition, *names)

    def merge(self) -> None:
        state = self._state()
        groups, first = self._groups(state)
        if self._past is None:
            self._become(take_rows(state, first), self._link(groups, len(first)))

    def least_loss(self, loss: Loss) -> float:
        self.merge()
        self._end, self._policy = self._last_nodes(), Policy()
        # It holds each node's loss first, and then its chance.
        self._mass = losses = np.zeros(self._nodes)
        losses[self._end] = loss(self)
        for layer in reversed(self._layers):
            layer.backward(losses, self._policy)
        return float(losses[0])

    def settle(self, loss: Loss) -> None:
        self.least_loss(loss)
        fork = next((layer for layer in self._layers if isinstance(layer, Fork)), None)
        self._losses = self._mass[fork.nodes][: fork.counts[0]].tolist() if fork else []
        self._follow_policy()

    def first_choice(self) -> tuple[list[float], int]:
        """Once settled: the expected loss of each option of the choice after the past, and the best one."""
        return self._losses, int(self._policy[-1][0])

    def take(self, option: int) -> None:
        """Once settled: the weights after this option of the first choice, with best play from there."""
        self._policy[-1] = np.array([option])
        self._follow_policy()

    def marked(self, mark: int) -> Column:
        return np.ones(len(self)) if self._past_marks & 1 << mark else self._marked_ahead(mark)

    def marked_again(self, mark: int) -> Column | None:
        return self._marked_ahead(mark) if self._past_marks & 1 << mark else None

    def _marked_ahead(self, mark: int) -> Column:
        if not self._marks & 1 << mark:
            return np.zeros(len(self))
        if self._marks.bit_count() > 2:
            self._prune()
        chances = self.weights - self._flow(avoid=1 << mark)
        # Two sums of the same ways can differ in their last digits, and that is no chance.
        chances[chances < self.weights * _ROUNDING_OF_A_FLOW] = 0
        return np.divide(chances, self.weights, out=chances, where=self.weights > 0)

    def weighed(self, factors: Weights) -> Iterator[Weights]:
        """Once settled: for each row of factors, each world's mean product of the factors of its tallies."""
        self._prune()
        cells = self._nodes + int(self._links) + largest_grid(self._taken)
        batch = max(_CELLS_OF_FLOWS // cells, 1)
        for start in range(0, len(factors), batch):
            mass = np.zeros((len(some := factors[start : start + batch]), self._nodes))
            means = self._forward(Flow(mass, reversed(self._policy), 0, factors=some))
            yield from np.divide(means, self.weights, out=means, where=self.weights > 0)

    def _prune(self) -> None:
        """Before many flows, it pays to drop the ways that best play never takes."""
        if self._taken is self._layers:
            self._taken = [layer.pruned(self._reached) for layer in self._layers]

    def _follow_policy(self) -> None:
        self._taken, self._reached = self._layers, np.zeros(self._nodes, bool)
        self._replace(vars(self), self._flow(avoid=0))

    def _flow(self, avoid: int) -> Weights:
        """The chance of each last node, by ways that have none of these marks."""
        self._mass[1:] = 0
        return self._forward(
            Flow(self._mass, reversed(self._policy), avoid, None if avoid else self._reached)
        )

    def _forward(self, flow: Flow) -> Weights:
        flow.mass[..., 0] = 1
        for layer in self._taken:
            layer.forward(flow)
        if flow.reached is not None:
            flow.reached[flow.mass > 0] = True
        return flow.mass[..., self._end].copy()

    def _repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        looping, last = Looping(procedure, while_), self._elapsed.get(clock, 0) + times
        self._repeating = True
        for now in self.ticks(clock, times, while_):
            if looping.has_begun and not looping.is_stale(last - now, self._room_used > _SHORT_OF_ROOM):
                self._layers.pop()
                if looping.has_grown:
                    self._grow(looping)
            else:
                looping = Looping(procedure, while_)
                self.when(while_(self), partial(self._fresh_tick, looping, now == last))
            if looping.has_begun:
                self._add(*looping.tick())
        self._repeating = False
        self.merge()

    def _fresh_tick(self, looping: Looping, is_last: bool, w: Worlds) -> None:
        if self._past is not None:
            looping.procedure(self)
            return
        self.merge()
        looping.start_from(self._state(), self._last_nodes())
        self._record(looping, is_last)
        if looping.has_begun:
            self._stand_at(looping.possible())

    def _record(self, looping: Looping, is_last: bool = False) -> None:
        """Follows the table through a tick, and makes that a part of the loop if there is to be one."""
        first, links = len(self._layers), self._links
        looping.procedure(self)
        self.merge()
        ends, moving = self._state(), looping.while_(self) > 0
        rows = looping.rows_of(ends)
        if looping.has_begun or (not is_last and looping.pays(rows, moving)):
            layers, nodes = self._layers[first:], self._last_nodes()
            del self._layers[first:]
            self._new_nodes(looping.add(layers, self._links - links, ends, nodes, rows, moving))
            self._bytes += _BYTES_OF_AN_END * len(rows)

    def _grow(self, looping: Looping) -> None:
        columns, weights, at_rest_before = vars(self), self.weights, (self.via < looping.start).nonzero()[0]
        if states := looping.unfollowed():
            self._stand_at(states)
            self._record(looping)
        looping.move_on()
        self._stand_at(looping.possible())
        check_room((len(self) + len(at_rest_before)) * len(columns))
        self._append(columns, weights, at_rest_before)

    def _stand_at(self, states: Columns) -> None:
        blank = {MARKS: np.zeros_like(states[VIA])} if MARKS in self else {}
        self._replace(blank | states, np.ones(len(states[VIA])))

    def _tick_done(self, clock: str, tick: int) -> None:
        if self._repeating:
            # The worlds at rest are left as they are until the last tick.
            self._merged_rows = len(self)
        super()._tick_done(clock, tick)

    def _state(self) -> Columns:
        return {name: column for name, column in vars(self).items() if name not in (VIA, MARKS)}

    def _groups(self, state: Columns) -> tuple[Column, Column]:
        return group_rows(state.values() or [np.zeros(len(self), np.intp)])

    def _link(self, targets: Column, count: int) -> slice:
        ways = self._ways(targets)
        if self._provisional is self.weights:
            # The ways that led to these rows can lead straight on, and their nodes are not needed.
            nodes, before = cast(Links, self._layers.pop())
            ways, self._nodes, self._bytes = before.then(ways), nodes.start, self._bytes - before.bytes()
        links = Links(self._new_nodes(count), ways)
        self._add(links, len(targets), ways.bytes())
        return links.nodes

    def _ways(self, targets: Column) -> Ways:
        marks = vars(self).get(MARKS)
        happened = 0 if marks is None else int(np.bitwise_or.reduce(marks))
        self._marks |= happened
        marks = marks.astype(np.uint16) if marks is not None and happened else None
        if self._certain and self._certain[0] is self.weights:
            return Ways(self._certain[1], _small(targets), None, marks, happened)
        return Ways(_small(self.via), _small(targets), self.weights, marks, happened)

    def _add(self, layer: Layer, links: float, size: int) -> None:
        self._layers.append(layer)
        self._links, self._bytes = self._links + links, self._bytes + size
        if self._links > MOST_LINKS or self._room_used > 1:
            raise TooManyWorldsError

    @property
    def _room_used(self) -> float:
        return (self._bytes + self._nodes * _BYTES_OF_A_NODE) / MOST_BYTES

    def _new_nodes(self, count: int) -> slice:
        self._nodes += count
        return slice(self._nodes - count, self._nodes)

    def _last_nodes(self) -> slice:
        return slice(self._nodes - len(self), self._nodes)

    def _become(self, columns: Columns, nodes: slice) -> None:
        self._merged_rows = nodes.stop - nodes.start
        self._stand_at(columns | {VIA: np.arange(nodes.start, nodes.stop)})
        # Until the rows change, each is its own node.
        self._certain = self.weights, nodes


class Stage:
    """What a procedure does to each of some states. It is recorded once, and serves any loss at its end."""

    def __init__(self, states: Columns, run: Callable[[Planner], object]) -> None:
        w, self._starts = Planner(), len(next(iter(states.values())))
        w._nodes = self._starts
        w._become(dict(states), slice(0, self._starts))
        run(w)
        w.merge()
        self.ends = w._state()
        self.bytes = w._bytes + w.bytes()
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


def _small(numbers: Column) -> Column:
    return numbers.astype(np.int32, copy=False)


@cached_within_room(lambda found: found[0].nbytes if found else 0)
def _matrix(
    procedure: Callable[[Worlds], None], values: tuple[tuple[str, int], ...]
) -> tuple[Weights, Columns] | None:
    """The chance of each result from each combination of values, and the results, if there is room."""
    names, shape = zip(*values, strict=True)
    places = np.arange(prod(shape))
    columns = dict(zip(names, (column.copy() for column in np.unravel_index(places, shape)), strict=True))
    w = AllWorlds().filled(columns | {"place": places}, np.ones(len(places)))
    try:
        procedure(w)
    except NoRoomError:
        return None
    results = vars(w)
    starts = results.pop("place")
    groups, first = group_rows(results.values())
    return sum_matrix(starts, groups, w.weights), take_rows(results, first)
