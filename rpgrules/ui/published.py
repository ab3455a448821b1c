"""The rulebook that a publisher has chosen. Kernels are other processes, so it travels as a path."""

import os
from functools import cache
from pathlib import Path

from rpgrules import RULEBOOK, read_rulebook
from rpgrules.core.rulebook import Rulebook

_VARIABLE = "RPGRULES_HOMEBREW"
_read = cache(read_rulebook)


def publish(homebrew: Path) -> None:
    """For this process and those that it starts. Raises `InputError` if the file is wrong."""
    _read(path := str(homebrew.resolve()))
    os.environ[_VARIABLE] = path


def published_rulebook() -> Rulebook:
    return _read(path) if (path := os.environ.get(_VARIABLE)) else RULEBOOK


def added_rules(book: Rulebook) -> list[str]:
    """The names of its rules that the texts lack."""
    return [name for name in book.rules if name not in RULEBOOK.rules]
