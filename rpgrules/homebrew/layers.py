"""Homebrew on homebrew: a visitor's file on the site's, and a plan's own on both.

Two entries of one kind are versions of one thing if they share a key or a name.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import as_mapping, folded
from rpgrules.core.tables import Row

Entries = dict[str, dict[str, Any]]
"""By kind, then by key."""


def layered(lower: Entries, upper: Entries) -> Entries:
    """Where both have a version, the upper one takes the place of the lower."""
    moved = {kind: other_keys(rows, upper.get(kind, {})) for kind, rows in lower.items()}
    merged = {
        kind: {
            key: rekeyed(entry, {"critical": moved.get("critical", {})})
            for key, entry in rows.items()
            if key not in moved[kind]
        }
        for kind, rows in lower.items()
    }
    return merged | {kind: merged.get(kind, {}) | rows for kind, rows in upper.items()}


def other_keys(rows: Mapping[str, Any], others: Mapping[str, Any]) -> dict[str, str]:
    """For each row that the others have under another key, that key. A name counts for more than a key."""
    theirs = {word: key for key, entry in others.items() for word in _words_for(key, entry)}
    found = {
        key: theirs[word] for key, entry in rows.items() for word in _words_for(key, entry) if word in theirs
    }
    return {key: other for key, other in found.items() if other != key}


def rekeyed(values: Mapping[str, Any], moved: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    """`moved` has old and new keys, by the name of the value that holds one."""
    return {
        name: moved.get(folded(name), {}).get(folded(value), value) if isinstance(value, str) else value
        for name, value in values.items()
    }


def _words_for(key: str, entry: object) -> tuple[str, ...]:
    # A wrong entry is refused later, where its place is known.
    with suppress(InputError):
        name = Row.parameters["name"].read(as_mapping(key, entry).get("name"))
        return key, folded(name.en), folded(name.sv)
    return (key,)
