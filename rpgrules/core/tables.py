"""A rule's table, as data. The book's rows and a game master's own are read alike."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, cast

from rpgrules.core import problems as words
from rpgrules.core.errors import InputError, quoted, within, wrong_kind
from rpgrules.core.kinds import Choice, ListOf, Words, as_line, as_mapping, spellings
from rpgrules.core.language import LANGUAGES, Term, Text
from rpgrules.core.parameters import Parameterised, variant

CUSTOM = "custom"
"""What a control sends for a choice that is left empty, so that the number of its `either` is used."""
LONGEST_KEY = 40
LONGEST_ROW_NAME = 80
HOMEBREW = Text("{name} (hemmabygge)", "{name} (homebrew)")


def as_homebrew(term: Term) -> Term:
    """Marked wherever its name is shown, and still accepted by the bare name."""
    name = HOMEBREW.fill(name=term.name)
    return Term(term, name.sv, name.en, term.name.sv, term.name.en, *term.also)


@dataclass(frozen=True, kw_only=True)
class Row(Parameterised):
    name: Annotated[Text, Words(LONGEST_ROW_NAME)]
    also: Annotated[tuple[Text, ...], ListOf(Words(LONGEST_ROW_NAME), 0, 8)] = ()
    """More words to accept for it."""
    about: Annotated[Text, Words()] | None = None
    homebrew: ClassVar[bool] = False

    @classmethod
    def revised(cls, entry: dict[str, Any], old: Any) -> Self:
        """A row from its entry. Keys that are left out stay as in `old`, the row that it replaces."""
        return cls.from_dict((old.to_dict() if old else {}) | entry)

    def term(self, key: str) -> Term:
        term = Term(
            key, self.name.sv, self.name.en, *(word(lang) for word in self.also for lang in LANGUAGES)
        )
        return as_homebrew(term) if self.homebrew else term


R = TypeVar("R", bound=Row)


class Table(Choice, Generic[R]):
    """Rows by key. As a parameter's kind, it is the choice of one of them."""

    def __init__(self, key: str, row_type: type[R], rows: Mapping[str, R] = MappingProxyType({})) -> None:
        super().__init__(row.term(name) for name, row in rows.items())
        self.key, self.row_type, self._rows = key, row_type, dict(rows)
        self.entries = dict(zip(rows, self.items(), strict=True))
        """Each key's term and row."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.key, self._rows) == (other.key, other._rows)

    def __hash__(self) -> int:
        return hash((self.key, self.options))

    def __getitem__(self, key: str | None) -> R:
        return self._rows[str(key)]

    def items(self) -> Iterator[tuple[Term, R]]:
        return zip(cast(tuple[Term, ...], self.options), self._rows.values(), strict=True)

    def of(self, owner: Parameterised | type[Parameterised]) -> "Table[R]":
        """This table as the owner's rulebook has it."""
        for table in owner.tables:
            if isinstance(table, Table) and table.key == self.key:
                return table
        return self

    def from_book(self, package: str, file: str = "table.toml") -> "Table[R]":
        document = tomllib.loads(files(package).joinpath(file).read_text(encoding="utf-8"))
        return self.with_rows(document[self.key], homebrew=False)

    def with_rows(
        self, entries: object, *, homebrew: bool, tables: tuple["Table[Any]", ...] = ()
    ) -> "Table[R]":
        """With rows added, or replaced by key. `tables` are those that the rows may refer to."""
        rows = dict(self._rows)
        row_type = variant(self.row_type, homebrew=True, tables=tables) if homebrew else self.row_type
        for key, entry in as_mapping(self.key, entries).items():
            with within(f"{self.key}.{as_line('key', key[:LONGEST_KEY], LONGEST_KEY)}"):
                if key not in rows and (meant := self.read("key", key)):
                    raise InputError(words.SAME_ROW.fill(word=quoted(key), kind=self.key, key=meant), "key")
                row = row_type.revised(as_mapping(key, entry), rows.get(key))
                check_free(row.term(key), (row.term(other) for other, row in rows.items() if other != key))
                rows[key] = row
        return Table(self.key, self.row_type, rows)


RowsInUse = Iterable[tuple[Table[Any], str]]
"""Each as its table and its key."""


def rests_on_homebrew(in_use: RowsInUse) -> bool:
    return any(table[key].homebrew for table, key in in_use)


def check_free(term: str, taken: Iterable[str]) -> None:
    """Whatever is typed must mean one thing."""
    if not re.fullmatch(rf"\w{{1,{LONGEST_KEY}}}", term):
        raise wrong_kind("key", words.A_KEY.fill(most=LONGEST_KEY), str(term))
    own = spellings(term)
    for other in (CUSTOM, *taken):
        if same := own & spellings(other):
            raise InputError(words.SAME_WORD.fill(word=quoted(min(same)), key=other), "name")
