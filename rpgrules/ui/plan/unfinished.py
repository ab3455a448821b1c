"""Characters who wait for the visitor to fill in a form, and the text that the browser keeps of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rpgrules.core.kinds import as_list, as_mapping, check_keys
from rpgrules.core.stored_format import StoredFormat
from rpgrules.planning.plan import MOST_CHARACTERS
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.sheet import NEEDED_BY_HAZARDS

UNFINISHED_KEY = "rpgrules.unfinished"
_FORMAT = StoredFormat("rpgrules-unfinished", 1)


class Unfinished(NamedTuple):
    """One who is typed in has no file."""

    file: str
    known: dict[str, Any]

    @property
    def missing(self) -> list[str]:
        return [key for key in NEEDED_BY_HAZARDS if key not in self.known]

    def checked(self) -> "Unfinished":
        """Any other fault is told now, and not after the visitor has filled in the form."""
        check_keys(self.known, Character.parameters)
        toughest: dict[str, Any] = {"name": "?", **dict.fromkeys(self.missing, 12)}
        Character(**toughest | self.known)
        return self


def unfinished_text(waiting: Sequence[Unfinished]) -> str:
    return _FORMAT.text(waiting=[one._asdict() for one in waiting]) if waiting else ""


def parse_unfinished(text: str) -> list[Unfinished]:
    listed = as_list("waiting", _FORMAT.parse(text).get("waiting"), MOST_CHARACTERS + 1)
    entries = (as_mapping("waiting", entry) for entry in listed)
    return [
        Unfinished(str(e.get("file", "")), as_mapping("known", e.get("known"))).checked() for e in entries
    ]
