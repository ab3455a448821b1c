"""The homebrew file that a visitor has opened. It stays in their browser, and every page follows it."""

import json
from collections.abc import Mapping
from functools import partial
from typing import ClassVar, NamedTuple

from rpgrules.core.kinds import as_list
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.stored_format import StoredFormat
from rpgrules.homebrew.brewing import entries_for, with_file
from rpgrules.ui import words
from rpgrules.ui.panel_base import Panel
from rpgrules.ui.stored.storage import digest, restored

HOMEBREW_KEY = "rpgrules.homebrew"
LINK_KEY = "homebrew"
_FORMAT = StoredFormat("rpgrules-kept-homebrew", 1, megabytes=2)


class File(NamedTuple):
    name: str = ""
    text: str = ""


class KeepsHomebrew(Panel):
    stores: ClassVar[tuple[str, ...]] = (HOMEBREW_KEY,)
    file = File()
    file_before: File | None = None
    """What an undo brings back."""

    def __init__(self, name: str, book: Rulebook) -> None:
        super().__init__(name, book)
        self.published = book

    def restore_rules(self, stored: Mapping[str, str | None]) -> bool:
        book = self.book
        self.file, self.file_before = restored(
            self, stored, HOMEBREW_KEY, partial(parse_kept, published=self.published)
        ) or (File(), None)
        self.book = _book_with(self.file, self.published)
        return self.book is not book

    def keep_file(self, file: File, before: File | None) -> None:
        self.book, self.file, self.file_before = _book_with(file, self.published), file, before
        self.store(HOMEBREW_KEY, _FORMAT.text(file=file, before=before))

    def homebrew_link(self, rule: Rule) -> dict[str, str]:
        """Tells the homebrew that a rule rests on from any other, and gives away none of it."""
        entries = rule.homebrew and entries_for(self.book, rule.rows_in_use())
        return {LINK_KEY: digest(json.dumps(entries, sort_keys=True))[:8]} if entries else {}

    def lacks_homebrew(self, link: Mapping[str, str], rule: Rule | None) -> bool:
        """Says so, if the link was made with other homebrew than the rule that it gives here."""
        if LINK_KEY not in link or (rule and self.homebrew_link(rule).get(LINK_KEY) == link[LINK_KEY]):
            return False
        self.problems.insert(0, words.NEEDS_HOMEBREW)
        return True


def parse_kept(text: str, published: Rulebook) -> tuple[File, File | None]:
    document = _FORMAT.parse(text)
    file, before = _file(document.get("file")), document.get("before")
    _book_with(file, published)
    return file, None if before is None else _file(before)


def _book_with(file: File, published: Rulebook) -> Rulebook:
    return with_file(published, file.text) if file.text else published


def _file(entry: object) -> File:
    return File(*map(str, as_list("file", entry, len(File._fields))))
