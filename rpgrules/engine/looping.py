"""Builds a planner's loop as its states turn up."""

from collections.abc import Sequence

import numpy as np

from rpgrules.engine.columns import Column, Columns, group_rows, stack_rows, take_rows
from rpgrules.engine.graph import Extent, Flow, Fork, Layer, Loop
from rpgrules.engine.worlds import VIA, Procedure, Test

# Going over a recorded link again takes about this share of the time that recording it took.
_REPEATED_LINK = 1 / 20
# A loop that grows has layers for each tick's new states. That pays only if it spares many old ones.
_WORTH_GROWING = 5000
_NO_NODES = np.zeros(0, np.intp)


class Looping:
    """Each state that it has met has a row and a node."""

    def __init__(self, procedure: Procedure, while_: Test) -> None:
        self.procedure, self.while_ = procedure, while_
        self._possible = self._unfollowed = _NO_NODES
        self._loop = Loop((), _NO_NODES, _NO_NODES, (), 0)
        self._links = 0.0

    def start_from(self, states: Columns, nodes: slice) -> None:
        """Distinct states that all go on."""
        self.start = nodes.start
        self._states, self._nodes = states, np.arange(nodes.start, nodes.stop)
        self._goes_on = np.ones(len(self._nodes), bool)

    @property
    def has_begun(self) -> bool:
        return bool(self._loop.extents)

    @property
    def has_grown(self) -> bool:
        return len(self._loop.extents) > 1 or len(self._unfollowed) > 0

    def is_stale(self, ticks_left: int, is_short_of_room: bool) -> bool:
        """Whether to record anew: most of its states are past, or one whole tick would serve many more."""
        if not self.has_grown:
            return False
        is_whole = not len(self._unfollowed) and ticks_left * _REPEATED_LINK > 1
        # Carrying past states along takes time, but recording the others anew takes room.
        shrinkage = 8 if is_short_of_room else 2
        return bool(is_whole or shrinkage * self._goes_on[self._possible].sum() < self._goes_on.sum())

    def possible(self) -> Columns:
        """The states that there can be after the latest tick."""
        return take_rows(self._states | {VIA: self._nodes}, self._possible)

    def unfollowed(self) -> Columns | None:
        """Those of them that have no layers yet."""
        return (
            take_rows(self._states | {VIA: self._nodes}, self._unfollowed) if len(self._unfollowed) else None
        )

    def rows_of(self, ends: Columns) -> Column:
        """The row of each of these distinct states. New ones are numbered on from the last."""
        return group_rows(stack_rows([self._states, ends]).values())[0][len(self._nodes) :]

    def pays(self, rows: Column, goes_on: Column) -> bool:
        """Whether enough of the states that go on have been followed already."""
        known, wanted = np.count_nonzero(rows[goes_on] < len(self._nodes)), np.count_nonzero(goes_on)
        # States that are getting fewer soon run out, and a loop would only carry the past ones along.
        is_spreading = wanted > len(self._nodes)
        return bool(known == wanted > 0 or (is_spreading and known > max(_WORTH_GROWING, wanted / 4)))

    def add(
        self,
        layers: Sequence[Layer],
        links: float,
        ends: Columns,
        nodes: slice,
        rows: Column,
        goes_on: Column,
    ) -> int:
        """Takes in layers that lead to `ends`. Gives how many nodes the new states take, after those."""
        new, loop = (rows >= len(self._nodes)).nonzero()[0], self._loop
        own = nodes.stop + np.arange(len(new))
        self._unfollowed, resting = rows[new[goes_on[new]]], own[~goes_on[new]]
        self._states = stack_rows([self._states, take_rows(ends, new)])
        self._nodes = np.concatenate((self._nodes, own))
        self._goes_on = np.concatenate((self._goes_on, goes_on[new]))
        self._possible = self._possible if loop.times else rows
        # A state at rest leads to itself.
        sources = np.concatenate((loop.ends, np.arange(nodes.start, nodes.stop), resting))
        again = np.concatenate((loop.again, self._nodes[rows] - self.start, resting - self.start))
        body = (*loop.body, *layers)
        extent = Extent(len(body), len(sources), slice(self.start, nodes.stop + len(new)))
        self._loop = Loop(body, sources, again, (*loop.extents, extent), loop.times)
        self._links += links
        return len(new)

    def move_on(self) -> None:
        """Works out which states are possible after one more tick, whatever the choices."""
        extents = self._loop.extents[-1:]
        mass = np.zeros(extents[0].nodes.stop)
        mass[self._nodes[self._possible]] = 1
        self._loop._replace(extents=extents, times=1).forward(Flow(mass, None, 0))
        self._possible = mass[self._nodes].nonzero()[0]

    def tick(self) -> tuple[Loop, float, int]:
        """The loop with one more tick, and the links and the bytes which that counts as."""
        self._loop = self._loop._replace(times=self._loop.times + 1)
        choices = sum(len(layer.counts) for layer in self._loop.body if isinstance(layer, Fork))
        return self._loop, self._links * _REPEATED_LINK, choices
