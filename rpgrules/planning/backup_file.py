"""The envelope of the backup file, and the plan in it."""

from rpgrules.core.errors import InputError, within, wrong_kind
from rpgrules.core.files import parse_json
from rpgrules.core.problems import A_MAPPING
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.stored_format import StoredFormat
from rpgrules.homebrew.kept import HOMEBREW_KEY, parse_kept
from rpgrules.planning import words

BACKUP = StoredFormat("rpgrules-backup", 1, megabytes=2)
PLAN_KEY = "rpgrules.plan"
"""In the browser, and so in a backup."""


def is_backup(content: bytes | str) -> bool:
    try:
        document = parse_json(content, BACKUP.megabytes)
    except InputError:
        return False
    return isinstance(document, dict) and document.get("format") == BACKUP.name


def stored_texts(backup: bytes | str) -> dict[str, str]:
    given = BACKUP.parse(backup).get("stores")
    if not isinstance(given, dict):
        raise wrong_kind("stores", A_MAPPING, given)
    return {key: str(text or "") for key, text in given.items()}


def stored_plan(backup: bytes | str, book: Rulebook) -> tuple[str, Rulebook]:
    """With the homebrew that was in use. A plan takes that up only at its next edit."""
    texts = stored_texts(backup)
    if not texts.get(PLAN_KEY):
        raise InputError(words.BACKUP_WITHOUT_PLAN)
    with within("homebrew"):
        kept = texts.get(HOMEBREW_KEY)
        return texts[PLAN_KEY], parse_kept(kept)[0].added_to(book) if kept else book
