"""Reading what a visitor's browser has kept."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import TypeVar

from rpgrules.core.errors import wrong_kind
from rpgrules.core.kinds import as_list
from rpgrules.core.problems import SOME_TEXT
from rpgrules.errors import InputError
from rpgrules.ui import words
from rpgrules.ui.panel_base import Panel

T = TypeVar("T")


def restored(panel: Panel, stored: Mapping[str, str | None], key: str, parse: Callable[[str], T]) -> T | None:
    """What cannot be read is set aside under another key, so that the next save does not destroy it."""
    if not (text := stored.get(key)):
        return None
    try:
        return parse(text)
    except InputError as error:
        panel.store(aside := aside_key(key), text)
        panel.problems.append(words.STORED_UNREADABLE.fill(problem=error.message, key=aside))
        return None


def aside_key(key: str) -> str:
    return f"{key}.unreadable"


def rows_of_text(key: str, given: object, width: int, most: int) -> list[list[str]]:
    rows = as_list(key, given, most)
    for row in rows:
        if not isinstance(row, list) or [type(part) for part in row] != [str] * width:
            raise wrong_kind(key, SOME_TEXT, row)
    return rows


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
