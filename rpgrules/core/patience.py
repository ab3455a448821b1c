"""Lets long work stop between its pieces, so that a page can answer and then take it up again."""

from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass
from functools import lru_cache, wraps
from math import inf
from time import monotonic
from typing import Any, TypeVar, cast

from rpgrules.core.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


class OutOfTime(Exception):
    """Asking again goes on from the pieces that are done."""


@dataclass
class _Allowance:
    until: float
    has_advanced: bool = False

    @property
    def is_spent(self) -> bool:
        return self.has_advanced and monotonic() > self.until


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)
_clearers: list[Callable[[], None]] = []


@contextmanager
def _within(allowance: _Allowance) -> Iterator[None]:
    token = _allowance.set(allowance)
    try:
        yield
    finally:
        _allowance.reset(token)


def for_at_most(seconds: float) -> AbstractContextManager[None]:
    """After that long, a piece of work that has not been done raises `OutOfTime`. One always gets done."""
    return _within(_Allowance(monotonic() + seconds))


def with_no_new_work() -> AbstractContextManager[None]:
    """Any piece of work that has not been done raises `OutOfTime`."""
    return _within(_Allowance(-inf, has_advanced=True))


def remembered(kept: int) -> Callable[[F], F]:
    """Caches what is worked out from a rule, until `forget_results`."""

    def cached(work: F) -> F:
        cache = lru_cache(maxsize=kept)(work)
        _clearers.append(cache.cache_clear)
        return cast(F, cache)

    return cached


def forget_results() -> None:
    for clear in _clearers:
        clear()


def piece_of_work(kept: int) -> Callable[[F], F]:
    """Caches a function's results and refusals.

    `kept` must cover all that one answer needs, or the work would never end.
    """

    def cached(work: F) -> F:
        @remembered(kept)
        @wraps(work)
        def in_time(*arguments: Any) -> Any:
            allowance = _allowance.get()
            if allowance and allowance.is_spent:
                raise OutOfTime
            try:
                done = work(*arguments)
            except InputError as refusal:
                # A copy has no traceback, which would hold on to all the tables.
                done = copy(refusal)
            if allowance:
                allowance.has_advanced = True
            return done

        @wraps(work)
        def answer(*arguments: Any) -> Any:
            if isinstance(done := in_time(*arguments), InputError):
                raise copy(done)
            return done

        return cast(F, answer)

    return cached


def resumable(work: Callable[..., Generator[None, None, T]]) -> Callable[..., T]:
    """For work too large to cache in pieces. It may stop where it yields, and the last to stop can go on."""
    stopped: dict[tuple[Any, ...], Generator[None, None, T]] = {}

    def go_on(*arguments: Any) -> T:
        steps, allowance = stopped.pop(arguments, None) or work(*arguments), _allowance.get()
        stopped.clear()
        while not (allowance and allowance.is_spent):
            try:
                next(steps)
            except StopIteration as done:
                return cast(T, done.value)
            if allowance:
                allowance.has_advanced = True
        stopped[arguments] = steps
        raise OutOfTime

    return go_on
