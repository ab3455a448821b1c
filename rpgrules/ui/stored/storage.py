"""Reading what a visitor's browser has kept."""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from rpgrules.errors import InputError, quoted
from rpgrules.files import as_mapping, parse_json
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
        aside = f"{key}.unreadable"
        panel.store(aside, text)
        panel.problems.append(words.STORED_UNREADABLE.fill(problem=error.message, key=aside))
        return None


def document_text(kind: str, version: int, **content: object) -> str:
    return json.dumps({"format": kind, "version": version, **content}, separators=(",", ":"))


def parse_document(text: str, kind: str, version: int) -> dict[str, Any]:
    document = as_mapping(kind, parse_json(text, megabytes=2))
    if (found := (document.get("format"), document.get("version"))) != (kind, version):
        raise InputError(words.OTHER_FORMAT.fill(found=quoted(found), kind=kind, version=version))
    return document


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
