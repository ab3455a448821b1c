"""The ways in which `serve` and `export` are told to stop, and still tidy up."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


def stop_signals() -> list[signal.Signals]:
    """Windows has no SIGHUP, and under nohup it stays ignored."""
    return [
        stop
        for stop in signal.Signals
        if stop.name in ("SIGINT", "SIGTERM")
        or (stop.name == "SIGHUP" and signal.getsignal(stop) != signal.SIG_IGN)
    ]


@contextmanager
def stopped_as_by_ctrl_c() -> Iterator[None]:
    with ExitStack() as handlers:
        for stop in stop_signals():
            handlers.callback(signal.signal, stop, signal.signal(stop, signal.default_int_handler))
        yield


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """For processes that start within it. Ctrl+C is for the command, which then stops them in order."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
