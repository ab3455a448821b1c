"""Integer columns, and finding the rows that are equal in all of them."""

from collections.abc import Collection
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

# Columns are intp, which is 32 bits in the browser: numpy refuses wider indices there.
Column = NDArray[Any]
Columns = dict[str, Column]
Weights = NDArray[np.float64]

_DENSE_KEYS = 1 << 20
_KEYS_PER_ROW = 16


def group_rows(columns: Collection[Column]) -> tuple[Column, Column]:
    """Each row's group, and each group's first row. Groups are numbered in order of appearance."""
    key, keys = _row_keys(columns)
    rows = np.arange(len(key))
    if keys > max(_DENSE_KEYS, _KEYS_PER_ROW * len(key)):
        order = key.argsort()
        starts = np.diff(key[order], prepend=-1).nonzero()[0]
        leader = np.empty_like(rows)
        leader[order] = np.minimum.reduceat(order, starts).repeat(np.diff(starts, append=len(key)))
    else:
        # Written backwards, so that a key's first row is the last to claim its slot.
        slots = np.empty(keys, np.intp)
        slots[key[::-1]] = rows[::-1]
        leader = slots[key]
    first = (leader == rows).nonzero()[0]
    rows[first] = np.arange(len(first))
    return rows[leader], first


def _row_keys(columns: Collection[Column]) -> tuple[Column, int]:
    """One number for each row, and how many such numbers there can be."""
    key = np.zeros(len(next(iter(columns))), np.int64)
    keys = 1
    for column in columns:
        # Read as unsigned, a negative number is the largest, so one pass finds both.
        size = int(column[column.view(np.uintp).argmax()]) + 1
        if size < 1:
            raise ValueError("a column of the table of worlds holds a negative number")
        if size > 1:
            key *= size
            key += column
            keys *= size
    if keys >= 1 << 63:
        raise OverflowError("the table of worlds has too many different columns")
    return key, keys


def take_rows(columns: Columns, rows: Column) -> Columns:
    return {name: column[rows] for name, column in columns.items()}


def sum_weights(groups: Column, weights: Weights, size: int = 0) -> Weights:
    """The total weight of each group, for at least `size` groups."""
    return cast(Weights, np.bincount(groups, weights, size))
