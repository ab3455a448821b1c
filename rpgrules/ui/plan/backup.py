"""One file with all that a browser keeps, and the note of when the plan was last saved to a file."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from rpgrules.core.errors import within
from rpgrules.core.kinds import check_keys
from rpgrules.core.language import Text
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.stored_format import StoredFormat
from rpgrules.homebrew.kept import HOMEBREW_KEY, parse_kept
from rpgrules.omen.points.bank_file import parse_bank
from rpgrules.planning.backup_file import BACKUP, PLAN_KEY, is_backup, stored_texts
from rpgrules.ui.omen.stored_bank import BANK_KEY, ROLLS_KEY, parse_rolls
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.practice.history import History as PracticeHistory
from rpgrules.ui.practice.panel import HISTORY_KEY, SCORE_KEY
from rpgrules.ui.practice.score import Score
from rpgrules.ui.stored.plan_history import plan_from
from rpgrules.ui.stored.storage import digest

SAVED_KEY = "rpgrules.saved"
_SAVED = StoredFormat("rpgrules-saved", 1)
_READERS: dict[str, Callable[[str, Rulebook], object]] = {
    PLAN_KEY: plan_from,
    HOMEBREW_KEY: lambda text, book: parse_kept(text),
    BANK_KEY: lambda text, book: parse_bank(text),
    ROLLS_KEY: lambda text, book: parse_rolls(text),
    SCORE_KEY: lambda text, book: Score.read(text),
    HISTORY_KEY: lambda text, book: PracticeHistory.read(text),
}
BACKED_UP = tuple(_READERS)
_PARTS = {
    words.STORED_PLAN: (PLAN_KEY,),
    words.STORED_HOMEBREW: (HOMEBREW_KEY,),
    words.STORED_BANK: (BANK_KEY, ROLLS_KEY),
    words.STORED_SCORE: (SCORE_KEY, HISTORY_KEY),
}


class Saved(NamedTuple):
    date: str
    digest: str
    opened: bool
    """Whether the plan came from the file, and was not written to it."""
    file: str
    """The digest of the file, by which a browser knows that all it holds is in a backup."""


def backup_text(stored: Mapping[str, str | None]) -> str:
    """Each store's own text, so that its own reader and migrations apply."""
    return BACKUP.text(stores={key: stored.get(key) or "" for key in BACKED_UP})


def parse_backup(content: bytes | str, book: Rulebook) -> dict[str, str] | None:
    """None for any other file. Nothing is returned unless all of it can be read."""
    if not is_backup(content):
        return None
    stores = stores_in(content)
    for key in filter(stores.get, stores):
        with within(key):
            _READERS[key](stores[key], book)
    return stores


def differences(kept: Mapping[str, str], stored: Mapping[str, str | None]) -> list[Text]:
    """The names of what loading these stores would change."""
    changed = {key for key, text in kept.items() if text != (stored.get(key) or "")}
    return [name for name, keys in _PARTS.items() if changed.intersection(keys)]


def stores_in(backup: bytes | str) -> dict[str, str]:
    given = stored_texts(backup)
    check_keys(given, BACKED_UP)
    return {key: given.get(key, "") for key in BACKED_UP}


def saved_text(plan: str, file: str, opened: bool = False) -> str:
    return _SAVED.text(date=date.today().isoformat(), digest=digest(plan), opened=opened, file=digest(file))


def parse_saved(text: str) -> Saved:
    document = _SAVED.parse(text)
    day, plan, file = (str(document.get(key))[:16] for key in ("date", "digest", "file"))
    return Saved(day, plan, document.get("opened") is True, file)
