"""Reading the files that users bring."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from rpgrules.core import problems as words
from rpgrules.core.errors import InputError
from rpgrules.core.language import Text

MEGABYTE = 1_000_000
# Byte order marks, the zeros of UTF-16, and white space.
_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
FilePath = str | PathLike[str]


def read_bytes(path: FilePath, megabytes: int) -> bytes:
    """At most one byte more than the limit, which is enough to refuse the file."""
    try:
        with Path(path).open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise InputError(words.UNREADABLE.fill(reason=error.strerror)) from None


def parse_json(content: bytes | str, megabytes: int, wanted: Text | None = None) -> Any:
    """`wanted` is said of a file that is not meant as JSON, since calling that broken would mislead."""
    if len(content) > megabytes * MEGABYTE:
        raise InputError(words.TOO_LARGE.fill(megabytes=megabytes))
    if not content.strip():
        raise InputError(words.EMPTY)
    try:
        return json.loads(content)
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        start = content if isinstance(content, bytes) else content.encode(errors="replace")
        if wanted and not start.lstrip(_BEFORE_JSON).startswith(b"{"):
            raise InputError(wanted) from None
        if isinstance(error, UnicodeDecodeError):
            raise InputError(words.NOT_TEXT) from None
        raise InputError(words.NOT_JSON.fill(line=error.lineno, column=error.colno)) from None
    except (RecursionError, ValueError):
        raise InputError(words.TOO_INTRICATE) from None
