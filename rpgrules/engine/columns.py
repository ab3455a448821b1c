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
_KEYS_PER_ROW = 4
# From this many rows, `take` is quicker than an index.
_WORTH_TAKING = 500
_MOST_KEYS = 1 << 62
_FORWARDS, _BACKWARDS = slice(None), slice(None, None, -1)
# Odd, so that multiplying by it keeps keys apart, while it spreads them evenly over the top bits.
_SCRAMBLER = np.uint64(0x9E3779B97F4A7C15)


def group_rows(columns: Collection[Column]) -> tuple[Column, Column]:
    """Each row's group, and each group's first row. Groups are numbered in order of appearance."""
    return _group_keys(*_keys(columns))


def merge_rows(columns: Columns, weights: Weights) -> tuple[Columns, Weights]:
    """Equal rows as one, with their total weight. It needs no numbers for the groups, nor their order."""
    rows = np.arange(len(weights))
    leader = _leaders(*_keys(columns.values()), rows, _FORWARDS)
    kept = (leader == rows).nonzero()[0]
    return take_rows(columns, kept), sum_weights(leader, weights)[kept]


def _keys(columns: Collection[Column]) -> tuple[Column, int]:
    """A number for each row that only equal rows share, and how many such numbers there are."""
    key, keys = next(iter(columns)), 1
    for column in columns:
        # Read as unsigned, a negative number is the largest, so one pass finds both.
        size = column.item(column.view(np.uintp).argmax()) + 1
        if size < 1:
            raise ValueError("a column of the table of worlds holds a negative number")
        if size == 1:
            continue
        if keys == 1:
            key, keys = column.astype(np.int64), size
            continue
        if keys * size > _MOST_KEYS:
            groups, first = _group_keys(key, keys)
            key, keys = groups.astype(np.int64), len(first)
        key *= size
        key += column
        keys *= size
    return key, keys


def _group_keys(key: Column, keys: int) -> tuple[Column, Column]:
    rows = np.arange(len(key))
    leader = _leaders(key, keys, rows, _BACKWARDS)
    first = (leader == rows).nonzero()[0]
    rows[first] = np.arange(len(first))
    return rows[leader], first


def _leaders(key: Column, keys: int, rows: Column, order: slice) -> Column:
    """For each row, the one with the same key that comes last in this order."""
    if keys > _DENSE_KEYS and keys > _KEYS_PER_ROW * len(key):
        return _hashed_leaders(key.view(np.uint64), rows, order)
    key, slots = key.astype(np.intp, copy=False), np.empty(keys, np.intp)
    slots[key[order]] = rows[order]
    return slots[key]


def _hashed_leaders(key: Column, rows: Column, order: slice) -> Column:
    """The same for keys that share slots. Those whose slot another key took go round again."""
    key, bits = key * _SCRAMBLER, max(len(key).bit_length(), 14)
    leader = _leaders((key >> np.uint64(64 - bits)).view(np.int64), 1 << bits, rows, order)
    if len(ousted := (key[leader] != key).nonzero()[0]):
        leader[ousted] = ousted[_hashed_leaders(key[ousted], rows[: len(ousted)], order)]
    return leader


def ones(rows: int) -> Weights:
    """As `np.ones`, in a third of the time."""
    weights = np.empty(rows)
    weights.fill(1)
    return weights


def take_rows(columns: Columns, rows: Column) -> Columns:
    if len(rows) > _WORTH_TAKING and rows.dtype != bool:
        return {name: column.take(rows) for name, column in columns.items()}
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


def sum_matrix(rows: Column, columns: Column, weights: Weights) -> Weights:
    """The total weight of each pair of a row and a column."""
    height, width = rows.max() + 1, columns.max() + 1
    return sum_weights(rows * width + columns, weights, height * width).reshape(height, width)
