"""What a planner records: states in layers. Loss flows backwards through it, and chance forwards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Weights, sum_weights

EQUAL_LOSS = 1e-12
Policy = list[Column]
"""The option node that each state takes, for every choice from the last to the first."""


class Links(NamedTuple):
    """Chances that lead from earlier nodes to these. `marks` says what happened on the way."""

    nodes: slice
    sources: Column
    targets: Column
    chances: Weights
    marks: Column | None

    def backward(self, loss: Weights, policy: Policy) -> None:
        np.add.at(loss, self.sources, self.chances * loss[self.nodes][self.targets])

    def forward(self, mass: Weights, policy: Iterator[Column], avoid: int) -> None:
        flow = mass[self.sources] * self.chances
        if avoid and self.marks is not None:
            flow *= (self.marks & avoid) == 0
        mass[self.nodes] += sum_weights(self.targets, flow, self.nodes.stop - self.nodes.start)


class Product(NamedTuple):
    """One matrix for many states: `grid` has a row for each, and `cells` says which results are nodes."""

    nodes: slice
    grid: slice
    matrix: Weights
    cells: Column

    def backward(self, loss: Weights, policy: Policy) -> None:
        before, after = self.matrix.shape
        results = np.zeros((self.grid.stop - self.grid.start) // before * after)
        results[self.cells] = loss[self.nodes]
        loss[self.grid] += (results.reshape(-1, after) @ self.matrix.T).ravel()

    def forward(self, mass: Weights, policy: Iterator[Column], avoid: int) -> None:
        mass[self.nodes] += (mass[self.grid].reshape(-1, len(self.matrix)) @ self.matrix).ravel()[self.cells]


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
        policy.append(good[good.searchsorted(self.firsts)])
        loss[self.states] += options[policy[-1]]

    def forward(self, mass: Weights, policy: Iterator[Column], avoid: int) -> None:
        mass[self.nodes][next(policy)] += mass[self.states]


class Loop(NamedTuple):
    """A tick that leads to no new states, so its layers serve later ticks too, each with its own choices.

    The nodes in `ends` are the same states as those in `again`, which the tick began with.
    """

    inner: slice
    body: Sequence["Layer"]
    ends: Column
    again: Column
    times: int = 1

    def backward(self, loss: Weights, policy: Policy) -> None:
        for done in range(self.times):
            if done:
                loss[self.ends] = loss[self.again]
                loss[self.inner] = 0
            for layer in reversed(self.body):
                layer.backward(loss, policy)

    def forward(self, mass: Weights, policy: Iterator[Column], avoid: int) -> None:
        for done in range(self.times):
            if done:
                mass[self.inner] = 0
                mass[self.again] = mass[self.ends]
                mass[self.ends] = 0
            for layer in self.body:
                layer.forward(mass, policy, avoid)


Layer = Links | Product | Fork | Loop
