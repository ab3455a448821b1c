"""What loading a backup has replaced in a browser, kept so that it can be swapped back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from rpgrules.core.errors import InputError
from rpgrules.core.stored_format import StoredFormat
from rpgrules.planning.plan import Plan
from rpgrules.ui.plan.backup import BACKED_UP, SAVED_KEY, backup_text, parse_saved
from rpgrules.ui.plan.summaries import names_in
from rpgrules.ui.stored.storage import digest, rows_of_text

REPLACED_KEY = "rpgrules.replaced"
MOST_COPIES = 5
# They share the browser's few megabytes with what is in use.
_MOST_CHARACTERS = 1_000_000
_FORMAT = StoredFormat("rpgrules-replaced", 1, megabytes=6)


class Copy(NamedTuple):
    date: str
    names: str
    """Of its party and scenes, to know it by."""
    backup: str
    saved: str
    """Its note of when the plan was last saved to a file."""

    @property
    def key(self) -> str:
        return digest(self.backup)

    @property
    def is_in_a_file(self) -> bool:
        with suppress(InputError):
            return parse_saved(self.saved).file == self.key
        return False


def copies_after(
    copies: Sequence[Copy], stored: Mapping[str, str | None], plan: Plan, incoming: Mapping[str, str]
) -> list[Copy]:
    """Newest first, once `incoming` has replaced what is `stored`. None is empty, in use or there twice."""
    now = Copy(date.today().isoformat(), names_in(plan), backup_text(stored), stored.get(SAVED_KEY) or "")
    kept = [now] if any(map(stored.get, BACKED_UP)) else []
    kept += [copy for copy in copies if copy.backup != now.backup]
    in_use = backup_text(incoming)
    kept = [copy for copy in kept if copy.backup != in_use]
    while len(kept) > MOST_COPIES or (len(kept) > 1 and len(copies_text(kept)) > _MOST_CHARACTERS):
        kept.remove(max(reversed(kept), key=lambda copy: copy.is_in_a_file))
    return kept


def copies_text(copies: Sequence[Copy]) -> str:
    return _FORMAT.text(copies=copies)


def parse_copies(text: str) -> list[Copy]:
    rows = rows_of_text("copies", _FORMAT.parse(text).get("copies"), len(Copy._fields), MOST_COPIES)
    return [Copy(*row) for row in rows]
