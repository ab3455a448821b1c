"""Reading the JSON files that users bring."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.scenarios import tidy_keys
from rpgrules.text import Text
from rpgrules.text import file_problems as words

MEGABYTE = 1_000_000
FilePath = str | PathLike[str]


def read_bytes(path: FilePath, megabytes: int) -> bytes:
    """At most one byte more than the limit, which is enough to refuse the file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise InputError(words.UNREADABLE.fill(reason=error.strerror)) from None


def parse_json(content: bytes | str, megabytes: int) -> Any:
    if len(content) > megabytes * MEGABYTE:
        raise InputError(words.TOO_LARGE.fill(megabytes=megabytes))
    if not content.strip():
        raise InputError(words.EMPTY)
    try:
        return json.loads(content)
    except UnicodeDecodeError:
        raise InputError(words.NOT_TEXT) from None
    except json.JSONDecodeError as error:
        raise InputError(words.NOT_JSON.fill(line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise InputError(words.TOO_INTRICATE) from None


@contextmanager
def within(place: Text | str) -> Iterator[None]:
    """Says where in a file an error was found."""
    try:
        yield
    except InputError as error:
        error.message = words.WITHIN.fill(place=place, problem=error.message)
        error.args = (error.message.en,)
        raise


def as_mapping(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong_kind(key, words.A_MAPPING, value)
    return tidy_keys(value.items())


def as_list(key: str, value: object, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise wrong_kind(key, words.A_LIST, value)
    if len(value) > most:
        raise InputError(words.TOO_MANY.fill(key=key, most=most, count=len(value)), key)
    return list(value)


def as_line(key: str, value: object, most: int) -> str:
    """Users' text on one line, without characters that a terminal or an encoder would trip on."""
    if not isinstance(value, str):
        raise wrong_kind(key, words.SOME_TEXT, value)
    line = re.sub(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", value).strip()
    if len(line) > most:
        raise InputError(words.TOO_LONG.fill(key=key, most=most), key)
    return line


def wrong_kind(key: str, kind: Text, value: object) -> InputError:
    return InputError(words.MUST_BE.fill(key=key, kind=kind, value=quoted(value)), key)
