"""Reading the files that users bring."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from rpgrules.core import problems as words
from rpgrules.errors import InputError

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
