"""The homebrew file that a visitor has opened. It stays in their browser, and every page follows it."""

import json
from collections.abc import Mapping
from typing import ClassVar

from rpgrules.core.errors import InputError
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook
from rpgrules.homebrew.brewing import entries_for
from rpgrules.homebrew.kept import HOMEBREW_KEY, File, kept_text, parse_kept
from rpgrules.ui import words
from rpgrules.ui.panel_base import Panel
from rpgrules.ui.stored.storage import digest, restored

LINK_KEY = "homebrew"


class KeepsHomebrew(Panel):
    stores: ClassVar[tuple[str, ...]] = (HOMEBREW_KEY,)
    file = File()
    file_fits = True
    file_before: File | None = None
    """What an undo brings back."""

    def __init__(self, name: str, book: Rulebook) -> None:
        super().__init__(name, book)
        self.published = book

    def restore_rules(self, stored: Mapping[str, str | None]) -> bool:
        book = self.book
        self._use_file(*restored(self, stored, HOMEBREW_KEY, parse_kept) or (File(), None))
        return self.book is not book

    def keep_file(self, file: File, before: File | None) -> None:
        self._use_file(file, before)
        self.store(HOMEBREW_KEY, kept_text(file, before))

    def _use_file(self, file: File, before: File | None) -> None:
        self.file, self.file_before, self.file_fits = file, before, True
        try:
            self.book = file.added_to(self.published)
        except InputError as error:
            self.book, self.file_fits = self.published, False
            self.problems.append(words.FILE_DOES_NOT_FIT.fill(file=file.name, problem=error.message))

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
