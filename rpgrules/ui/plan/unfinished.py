"""Characters who wait for the visitor to fill in a form, and the text that the browser keeps of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rpgrules.files import as_list, as_mapping
from rpgrules.planning.character import Character
from rpgrules.planning.plan import MOST_CHARACTERS
from rpgrules.planning.sheet import NEEDED_BY_HAZARDS
from rpgrules.ui.plan.state import check_key
from rpgrules.ui.storage import document_text, parse_document

UNFINISHED_KEY = "rpgrules.unfinished"
_FORMAT, _VERSION = "rpgrules-unfinished", 1


class Unfinished(NamedTuple):
    """One who is typed in has no file."""

    file: str
    known: dict[str, Any]

    @property
    def missing(self) -> list[str]:
        return [key for key in NEEDED_BY_HAZARDS if key not in self.known]

    def checked(self) -> "Unfinished":
        """Any other fault is told now, and not after the visitor has filled in the form."""
        for key in self.known:
            check_key(key, ("name", "expertise", *Character.parameters))
        toughest: dict[str, Any] = {"name": "?", **dict.fromkeys(self.missing, 12)}
        Character(**toughest | self.known)
        return self


def unfinished_text(waiting: Sequence[Unfinished]) -> str:
    return document_text(_FORMAT, _VERSION, waiting=[one._asdict() for one in waiting]) if waiting else ""


def parse_unfinished(text: str) -> list[Unfinished]:
    listed = as_list("waiting", parse_document(text, _FORMAT, _VERSION).get("waiting"), MOST_CHARACTERS + 1)
    entries = (as_mapping("waiting", entry) for entry in listed)
    return [
        Unfinished(str(e.get("file", "")), as_mapping("known", e.get("known"))).checked() for e in entries
    ]
