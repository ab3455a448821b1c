"""What a planner records: states in layers. Loss flows backwards through it, and chance forwards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

import numpy as np

from rpgrules.engine.columns import Column, Weights, sum_weights

EQUAL_LOSS = 1e-12
Policy = list[Column]
"""The option that each state takes, for every choice from the last to the first."""


class Flow(NamedTuple):
    """Chance on its way forwards, by the ways that have none of the marks in `avoid`.

    With `factors`, several flows go at once. Each has a row there and in `mass`.
    """

    mass: Weights
    policy: Iterator[Column] | None
    """With none, every option is taken."""
    avoid: int
    reached: Column | None = None
    """Where to note the nodes that have had any chance."""
    factors: Weights | None = None
    """What a tally of each kind multiplies the chance by."""


class Ways(NamedTuple):
    """From nodes to numbered places. There are no `chances` if all are certain, nor `marks` if all are 0."""

    sources: Column | slice
    targets: Column
    chances: Weights | None
    marks: Column | None
    all_marks: int = 0

    def bytes(self) -> int:
        return sum(array.nbytes for array in self if isinstance(array, np.ndarray))

    def then(self, later: "Ways") -> "Ways":
        """On through `later`, which has one certain way from each of these places."""
        places, marks = self.targets.astype(np.intp), self.marks
        if later.marks is not None:
            marks = later.marks[places] | (0 if marks is None else marks)
        return Ways(
            self.sources, later.targets[places], self.chances, marks, self.all_marks | later.all_marks
        )

    def backward(self, loss: Weights, ahead: Weights) -> None:
        expected = ahead.take(self.targets)
        if self.chances is not None:
            expected *= self.chances
        if isinstance(self.sources, slice):
            loss[self.sources] += expected
        else:
            np.add.at(loss, self.sources.astype(np.intp), expected)

    def forward(self, flow: Flow, places: int) -> Weights:
        mass, sources = flow.mass, self.sources
        moving = mass[..., sources] if isinstance(sources, slice) else mass.take(sources, -1)
        if self.chances is not None:
            moving = moving * self.chances
        if flow.avoid & self.all_marks and self.marks is not None:
            moving = moving * (self.marks & flow.avoid == 0)
        if mass.ndim == 1 or len(mass) == 1:
            return sum_weights(self.targets, moving.ravel(), places)
        targets = np.arange(0, len(mass) * places, places)[:, None] + self.targets
        return sum_weights(targets.ravel(), moving.ravel(), len(mass) * places).reshape(-1, places)

    def pruned(self, reached: Column) -> "Ways":
        """Without those that best play never takes, if that is most of them."""
        kept = reached[self.sources].nonzero()[0]
        if 2 * len(kept) > len(self.targets):
            return self
        sources = kept + self.sources.start if isinstance(self.sources, slice) else self.sources[kept]
        chances, marks = (None if array is None else array[kept] for array in (self.chances, self.marks))
        return Ways(sources.astype(np.int32), self.targets[kept], chances, marks, self.all_marks)


class Links(NamedTuple):
    """Ways that lead from earlier nodes to these."""

    nodes: slice
    ways: Ways

    def backward(self, loss: Weights, policy: Policy) -> None:
        self.ways.backward(loss, loss[self.nodes])

    def forward(self, flow: Flow) -> None:
        flow.mass[..., self.nodes] += self.ways.forward(flow, self.nodes.stop - self.nodes.start)

    def pruned(self, reached: Column) -> "Links":
        return Links(self.nodes, self.ways.pruned(reached))


class Product(NamedTuple):
    """One matrix for many states. The ways lead into a grid, and `cells` of the product are nodes."""

    nodes: Column | slice
    ways: Ways
    rows: int
    matrix: Weights
    used: Column
    """The rows of the matrix that the grid has a column for."""
    cells: Column
    results: Column | slice = slice(None)
    """The columns of the matrix that the product has."""

    def backward(self, loss: Weights, policy: Policy) -> None:
        matrix = self.matrix[self.used][:, self.results]
        results = np.zeros((self.rows, matrix.shape[1]))
        results.put(self.cells, loss[self.nodes])
        self.ways.backward(loss, (results @ matrix.T).ravel())

    def forward(self, flow: Flow) -> None:
        grid = self.ways.forward(flow, self.rows * len(self.used))
        product = grid.reshape(-1, len(self.used)) @ self.matrix[self.used][:, self.results]
        # Nothing else leads to these nodes.
        flow.mass[..., self.nodes] = product.reshape(len(product) // self.rows, -1).take(self.cells, -1)

    def pruned(self, reached: Column) -> "Product":
        ways, kept = self.ways.pruned(reached), reached[self.nodes].nonzero()[0]
        if ways is self.ways or not len(kept):
            return self
        targets, used = _narrowed(ways.targets, len(self.used))
        cells, results = _narrowed(self.cells[kept], self.matrix.shape[1])
        nodes = kept + cast(slice, self.nodes).start
        return Product(
            nodes, ways._replace(targets=targets), self.rows, self.matrix, self.used[used], cells, results
        )


def _narrowed(places: Column, width: int) -> tuple[Column, Column]:
    """The same places in a grid without its empty columns, and the columns that are left."""
    row = places // width
    column = places - row * width
    taken = np.bincount(column, minlength=width) > 0
    return (row * taken.sum() + (taken.cumsum() - 1)[column]).astype(np.int32), taken.nonzero()[0]


class Fork(NamedTuple):
    """A choice. The options of each state are `counts` nodes in a row, from its place in `firsts`."""

    nodes: slice
    states: slice
    firsts: Column
    counts: Column

    def backward(self, loss: Weights, policy: Policy) -> None:
        options = loss[self.nodes]
        least = np.minimum.reduceat(options, self.firsts)
        good = (options <= (least + EQUAL_LOSS).repeat(self.counts)).nonzero()[0]
        best = good[good.searchsorted(self.firsts)]
        policy.append((best - self.firsts).astype(np.uint8))
        loss[self.states] += options[best]

    def forward(self, flow: Flow) -> None:
        # Nothing else leads to an option.
        options, states = flow.mass[..., self.nodes], flow.mass[..., self.states]
        if flow.policy is None:
            options[...] = states.repeat(self.counts, -1)
        else:
            options[..., self.firsts + next(flow.policy)] = states

    def pruned(self, reached: Column) -> "Fork":
        return self


class Tally(NamedTuple):
    """Each of these nodes is one of `sources` over again, for the worlds that counted one of `kinds`."""

    nodes: slice
    sources: Column
    kinds: Column

    def backward(self, loss: Weights, policy: Policy) -> None:
        np.add.at(loss, self.sources.astype(np.intp), loss[self.nodes].copy())

    def forward(self, flow: Flow) -> None:
        factors = 1 if flow.factors is None else flow.factors.take(self.kinds, -1)
        flow.mass[..., self.nodes] = flow.mass.take(self.sources, -1) * factors

    def pruned(self, reached: Column) -> "Tally":
        return self


class Extent(NamedTuple):
    """How much of a loop there was on one of its ticks."""

    layers: int
    ends: int
    nodes: slice


class Loop(NamedTuple):
    """Ticks that share their layers, each with its own choices. A state's layers are recorded once.

    Each state has one node, where its chance is between ticks. The nodes in `ends` are the same states as
    those at the places `again` among the loop's nodes. The last of `extents` holds for all later ticks.
    """

    body: Sequence["Layer"]
    ends: Column
    again: Column
    extents: Sequence[Extent]
    times: int

    def backward(self, loss: Weights, policy: Policy) -> None:
        for tick in reversed(range(self.times)):
            body, ways, nodes = self._at(tick)
            ahead = loss[nodes].copy()
            loss[nodes] = 0
            loss[ways.sources] = ahead.take(ways.targets)
            for layer in reversed(body):
                layer.backward(loss, policy)

    def forward(self, flow: Flow) -> None:
        for tick in range(self.times):
            body, ways, nodes = self._at(tick)
            for layer in body:
                layer.forward(flow)
            if flow.reached is not None:
                flow.reached[nodes] |= flow.mass[nodes] > 0
            flow.mass[..., nodes] = ways.forward(flow, nodes.stop - nodes.start)

    def pruned(self, reached: Column) -> "Loop":
        return self._replace(body=[layer.pruned(reached) for layer in self.body])

    def _at(self, tick: int) -> tuple[Sequence["Layer"], Ways, slice]:
        layers, ends, nodes = self.extents[min(tick, len(self.extents) - 1)]
        return self.body[:layers], Ways(self.ends[:ends], self.again[:ends], None, None), nodes


Layer = Links | Product | Fork | Tally | Loop


def largest_grid(layers: Sequence[Layer]) -> int:
    """The cells that a flow needs for the largest product."""
    grids = [layer.rows * sum(layer.matrix.shape) for layer in layers if isinstance(layer, Product)]
    return max([0, *grids, *(largest_grid(layer.body) for layer in layers if isinstance(layer, Loop))])
