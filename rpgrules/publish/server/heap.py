"""Has glibc give a kernel's free memory back between messages, but not in the middle of one."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_THRIFTY, _ROOMY = (2**16, 2**18), (2**25, 2**26)
"""The bytes from which a block is the system's and not the heap's, and those that the heap may keep free."""
ENVIRONMENT = {
    # Each of a kernel's ten threads would get a heap of its own.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(_THRIFTY[0]),
    "MALLOC_TRIM_THRESHOLD_": str(_THRIFTY[1]),
}
_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD = -3, -1
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@contextmanager
def reusing_memory() -> Iterator[None]:
    """To ask the system anew for every column makes large questions several times slower."""
    _set_thresholds(*_ROOMY)
    try:
        yield
    finally:
        _set_thresholds(*_THRIFTY)
        if _GLIBC:
            _GLIBC.malloc_trim(0)


def _set_thresholds(own_mapping: int, kept_free: int) -> None:
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, own_mapping)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, kept_free)
