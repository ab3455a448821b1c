"""The homebrew file as a browser keeps it, and so as a backup holds it."""

from typing import NamedTuple

from rpgrules.core.kinds import as_list
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.stored_format import StoredFormat
from rpgrules.homebrew.brewing import with_file
from rpgrules.homebrew.file import parse_homebrew

HOMEBREW_KEY = "rpgrules.homebrew"
_FORMAT = StoredFormat("rpgrules-kept-homebrew", 1, megabytes=2)


class File(NamedTuple):
    name: str = ""
    text: str = ""

    def added_to(self, book: Rulebook) -> Rulebook:
        return with_file(book, self.text) if self.text else book


def kept_text(file: File, before: File | None) -> str:
    return _FORMAT.text(file=file, before=before)


def parse_kept(text: str) -> tuple[File, File | None]:
    """A file that no longer fits the site's homebrew is still the visitor's, so it is not tried here."""
    document = _FORMAT.parse(text)
    file, before = _file(document.get("file")), document.get("before")
    if file.text:
        parse_homebrew(file.text)
    return file, None if before is None else _file(before)


def _file(entry: object) -> File:
    return File(*map(str, as_list("file", entry, len(File._fields))))
