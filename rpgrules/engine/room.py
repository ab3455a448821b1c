"""The limits that keep a process under 500 MB. A cell is one number of one column."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

import numpy as np

MOST_CELLS = 5_000_000
MOST_OUTCOMES = 20_000_000

# Once so large a block has been freed, glibc reuses the memory of columns instead of asking the system anew.
np.empty(16_000_000, np.uint8)

F = TypeVar("F", bound=Callable[..., Any])


class TooManyWorldsError(Exception):
    """Following every outcome would pass a limit."""

    step: int | None = None
    """Where it was passed, for a procedure that has steps and says so."""


class NoRoomError(TooManyWorldsError):
    """The table would be `excess` times too large. A part of it may fit."""

    def __init__(self, excess: float) -> None:
        self.excess = excess


def check_room(cells: int, room: int = MOST_CELLS) -> None:
    if cells > room:
        raise NoRoomError(cells / room)


def cached_within_room(size: Callable[[Any], int], most: int = 12_000_000) -> Callable[[F], F]:
    """A cache that starts afresh when the `size` of its results, in bytes, would be more than `most`."""

    def cached(work: F) -> F:
        held = 0

        @cache
        @wraps(work)
        def counted(*arguments: Any) -> Any:
            nonlocal held
            # The key and the wrapping of a small result weigh more than its numbers.
            held += (added := size(done := work(*arguments)) + 10_000)
            if held > most:
                counted.cache_clear()
                held = added
            return done

        return cast(F, counted)

    return cached
