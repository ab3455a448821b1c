"""The homebrew file. It is data, and nothing in it is ever evaluated."""

import io
import json
import re
import tomllib
from contextlib import suppress
from typing import Any

from rpgrules.core import problems
from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import folded, tidy_keys
from rpgrules.homebrew import words
from rpgrules.riket.pieces import Range

FORMAT = "rpgrules-homebrew"
VERSION = 1
MOST_KILOBYTES = 100
# Dotted keys cost the parser the square of their length.
LONGEST_LINE = 1000
_HEADING = re.compile(r"\s*\[([^\]\[\"'=,#]+)\]\s*(#.*)?")
_LOOSE_VALUE = re.compile(r"\s*(\w[\w. -]*)=\s*([^\s\"'\[{#][^#]*)(#.*)?")
_CURLY = re.compile(r"(?<=[=\[,])(\s*)[“”„]([^“”„\"]*)[“”„]")


def decoded(content: bytes) -> str:
    if len(content) > MOST_KILOBYTES * 1000:
        raise InputError(words.TOO_LARGE.fill(most=MOST_KILOBYTES))
    try:
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeError:
        raise InputError(words.NOT_TEXT) from None


def parse_homebrew(text: str) -> dict[str, Any]:
    """The file's entries by kind, not yet checked."""
    if not text.strip():
        raise InputError(problems.EMPTY)
    if len(text) > MOST_KILOBYTES * 1000:
        raise InputError(words.TOO_LARGE.fill(most=MOST_KILOBYTES))
    # Another kind of file should hear what is wanted, not which of its lines is not TOML.
    # A backup is JSON with a homebrew file inside.
    is_ours = folded(FORMAT) in folded(text) and not text.lstrip().startswith("{")
    document = tidy_keys(_toml(text).items()) if is_ours else {}
    if folded(str(document.pop("format", ""))) != folded(FORMAT):
        raise InputError(words.NOT_HOMEBREW.fill(format=FORMAT, version=VERSION), "format")
    if Range(VERSION, VERSION).read("version", version := document.pop("version", None)) is None:
        raise InputError(words.UNKNOWN_VERSION.fill(version=quoted(version), known=VERSION), "version")
    return document


def _toml(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise InputError(words.LONG_LINE.fill(line=number, most=LONGEST_LINE))
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)
        return tomllib.loads("\n".join(map(_as_toml, text.split("\n"))))
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        problem = words.TWICE if str(error).startswith("Cannot") else words.NOT_TOML
        raise InputError(problem.fill(line=number, text=quoted(lines[number - 1].strip()))) from None
    except (RecursionError, ValueError):
        raise InputError(problems.TOO_INTRICATE) from None


def _as_toml(line: str) -> str:
    """A line as people type it: å in a heading, curly quotes, a decimal comma, True, or no quotes at all."""
    line = _CURLY.sub(r'\1"\2"', line.replace("\u00a0", " "))
    if heading := _HEADING.fullmatch(line):
        return f"[{_quoted_path(heading[1])}]"
    if loose := _LOOSE_VALUE.fullmatch(line):
        return f"{_quoted_path(loose[1])} = {_string(loose[2])}"
    return line


def _quoted_path(path: str) -> str:
    return ".".join(map(_string, path.split(".")))


def _string(text: str) -> str:
    return json.dumps(text.strip(), ensure_ascii=False)
