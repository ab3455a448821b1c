"""The odds of a number that each tallied thing may raise."""

from collections.abc import Callable

import numpy as np

from rpgrules.engine.columns import Column, sum_weights
from rpgrules.engine.exact import procedure_outcomes
from rpgrules.engine.outputs import Count
from rpgrules.engine.planner import Planner
from rpgrules.engine.worlds import Procedure, Worlds


def highest(
    w: Worlds, column: Column, where: Column, throw: Callable[[int], Procedure], name: str, share: float = 1
) -> Count:
    """The highest of the column and of one throw for each tally. A roll has raised its column already.

    `throw(kind)` is as for `Worlds.apart`, and turns the column `name` from 1 into its result.
    Each possible result costs a pass over the whole graph, so those past the quantile `share` are put last.
    """
    if not isinstance(w, Planner) or not (kinds := w.tallies()):
        return Count(column, where)
    throws = [procedure_outcomes(throw(kind), name, (1,)) for kind in kinds]
    levels = np.unique(np.concatenate([[0], *(own.readings[name] for own in throws)]))
    # The highest is at most a level when every throw is, so those chances multiply.
    at_most = np.ones((len(levels), kinds[-1] + 1))
    for kind, own in zip(kinds, throws, strict=True):
        total = sum_weights(levels.searchsorted(own.readings[name]), own.chances, len(levels)).cumsum()
        at_most[:, kind] = total / total[-1]
    within, counted = np.empty((len(levels), len(w))), w.weights * where
    for position, chances in enumerate(w.weighed(at_most)):
        within[position:] = chances
        if share < 1 and (counted * chances)[column <= levels[position]].sum() > share * counted.sum():
            within[-1] = 1
            break
    exactly = np.maximum(np.diff(within, axis=0, prepend=0), 0)
    return Count(np.maximum(levels[:, None], column), exactly * where)
