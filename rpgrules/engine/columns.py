"""Integer columns, and finding the rows that are equal in all of them."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Columns are intp, which is 32 bits in the browser: numpy refuses wider indices there.
Column = NDArray[Any]
Columns = dict[str, Column]
Weights = NDArray[np.float64]

_DENSE_KEYS = 1 << 18
_KEYS_PER_ROW = 8


def group_rows(columns: Collection[Column]) -> tuple[Column, Column]:
    """Each row's group, and each group's first row. Groups are numbered in order of appearance."""
    key = np.zeros(len(next(iter(columns))), np.intp)
    keys, dense = 1, max(_DENSE_KEYS, _KEYS_PER_ROW * len(key))
    for column in columns:
        # Read as unsigned, a negative number is the largest, so one pass finds both.
        size = column.item(column.view(np.uintp).argmax()) + 1
        if size < 1:
            raise ValueError("a column of the table of worlds holds a negative number")
        if size == 1:
            continue
        if keys * size > dense:
            key, first = _group_keys(key, keys)
            keys = len(first)
        if keys * size > dense:
            found, key = np.unique(key.astype(np.int64) * size + column, return_inverse=True)
            keys = len(found)
        else:
            key, keys = key * size + column if keys > 1 else column, keys * size
    return _group_keys(key, keys)


def _group_keys(key: Column, keys: int) -> tuple[Column, Column]:
    rows, slots = np.arange(len(key)), np.empty(keys, np.intp)
    # Written backwards, so that a key's first row is the last to claim its slot.
    slots[key[::-1]] = rows[::-1]
    leader = slots[key]
    first = (leader == rows).nonzero()[0]
    rows[first] = np.arange(len(first))
    return rows[leader], first


def ones(rows: int) -> Weights:
    """As `np.ones`, in a third of the time."""
    weights = np.empty(rows)
    weights.fill(1)
    return weights


def take_rows(columns: Columns, rows: Column) -> Columns:
    return {name: column[rows] for name, column in columns.items()}


def stack_rows(tables: Sequence[Columns]) -> Columns:
    """One table after the other. A column is 0 in those that lack it."""
    names = {name: None for table in tables for name in table}
    return {
        name: np.concatenate(
            [table[name] if name in table else np.zeros_like(next(iter(table.values()))) for table in tables]
        )
        for name in names
    }


def sum_weights(groups: Column, weights: Weights, size: int = 0) -> Weights:
    """The total weight of each group, for at least `size` groups."""
    return np.bincount(groups, weights, size)  # type: ignore[return-value]
