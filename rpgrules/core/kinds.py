"""The kinds of value that a parameter can have. Each reads its own type, or text as people write it."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Any

from rpgrules.core import problems as words
from rpgrules.core.errors import InputError, quoted, wrong_kind
from rpgrules.core.language import LANGUAGES, Term, Text

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.ASCII)
_SPACED_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_TRUE = ("true", "yes", "on", "1", "ja", "sant")
_FALSE = ("false", "no", "off", "0", "nej", "falskt")
# Sums such as 4.1 - 2.1 miss in the last binary places, which must not cost a whole fall length.
_DECIMALS = 9
LONGEST_WORDS = 400


def folded(text: str) -> str:
    """One spelling for the ways that people type a name."""
    if text.isascii() and text.isidentifier() and "__" not in text:
        return text.lower()
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


class Kind(ABC):
    @property
    @abstractmethod
    def allowed(self) -> Text: ...

    @abstractmethod
    def read(self, key: str, value: object) -> Any:
        """None for a value that is not allowed."""


@dataclass(frozen=True)
class Range(Kind):
    low: int
    high: int
    unit: str = ""
    whole: bool = True
    high_in_words: str = ""
    """For a limit that depends on other parameters, of which `high` is the largest."""

    @property
    def allowed(self) -> Text:
        high = self.high_in_words or f"{self.high} {self.unit}".strip()
        return (words.WHOLE_NUMBER if self.whole else words.NUMBER).fill(low=self.low, high=high)

    def read(self, key: str, value: object) -> float | None:
        if type(value) is int:
            return value if self.low <= value <= self.high else None
        number: Any = self._typed(key, value) if isinstance(value, str) else value
        if isinstance(number, bool) or not isinstance(number, (int, float, Real)):
            return None
        number = round(number, _DECIMALS) if isinstance(number, float) else number
        if not self.low <= number <= self.high:
            return None
        amount = float(number)
        if amount.is_integer():
            return int(amount)
        return None if self.whole else amount

    def _typed(self, key: str, typed: str) -> float | None:
        # Normalising would make 22 of 2².
        if any(letter.isnumeric() and not letter.isdecimal() for letter in typed):
            return None
        text = unicodedata.normalize("NFKC", typed).strip().casefold().removesuffix(self.unit).strip()
        text = _SPACED_THOUSANDS.sub("", text).replace("−", "-").replace("–", "-")
        if not _NUMBER.fullmatch(text):
            return None
        number = float(text.replace(",", "."))
        if _COMMA_THOUSANDS.fullmatch(text) and (large := int(text.replace(",", ""))) <= self.high:
            raise InputError(
                words.AMBIGUOUS_COMMA.fill(key=key, value=quoted(typed), small=f"{number:g}", large=large),
                key,
            )
        return number


class Choice(Kind):
    """One of some keys. A `Term` among them is also accepted by its names."""

    def __init__(self, options: Iterable[str]) -> None:
        self.options = tuple(options)

    @property
    def allowed(self) -> Text:
        return words.ONE_OF.fill(options=", ".join(self.options))

    def read(self, key: str, value: object) -> str | None:
        if not isinstance(value, str):
            return None
        return str(value) if value in self.options else self._spellings.get(folded(value))

    def term(self, option: str) -> str:
        """The option as it was declared, with its name."""
        return self.options[self.options.index(option)]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {word: str(option) for option in reversed(self.options) for word in spellings(option)}


def spellings(option: str) -> set[str]:
    names = (option.name.sv, option.name.en, *option.also) if isinstance(option, Term) else ()
    return {folded(word) for word in (option, *names)}


class Flag(Kind):
    @property
    def allowed(self) -> Text:
        return words.TRUE_OR_FALSE

    def read(self, key: str, value: object) -> bool | None:
        typed = quoted(value) if isinstance(value, int) else str(value)
        spelled = typed.strip().casefold()
        return True if spelled in _TRUE else False if spelled in _FALSE else None


@dataclass(frozen=True)
class Line(Kind):
    """A user's own text, on one line. A name cannot be empty."""

    longest: int
    is_name: bool = False

    @property
    def allowed(self) -> Text:
        return words.SOME_TEXT

    def read(self, key: str, value: object) -> str:
        if not (line := as_line(key, value, self.longest)) and self.is_name:
            raise InputError(words.NO_NAME, key)
        return line


@dataclass(frozen=True)
class Words(Kind):
    """Text, or one for each language. A language that is left out borrows the other's."""

    longest: int = LONGEST_WORDS

    @property
    def allowed(self) -> Text:
        return words.WORDS

    def read(self, key: str, value: object) -> Text | None:
        if isinstance(value, Text):
            return value
        value = quoted(value) if type(value) is int else value
        given = tidy_keys(value.items()) if isinstance(value, Mapping) else {"sv": value}
        if given.keys() - LANGUAGES or not all(isinstance(text, str) for text in given.values()):
            return None
        sv, en = (as_line(key, given.get(lang, ""), self.longest) for lang in LANGUAGES)
        return Text(sv or en, en or sv) if sv or en else None


@dataclass(frozen=True)
class ListOf(Kind):
    """A lone value is a list of one."""

    each: Kind
    least: int
    most: int

    @property
    def allowed(self) -> Text:
        wording = words.LIST_OF_EXACTLY if self.least == self.most else words.LIST_OF
        return wording.fill(least=self.least, most=self.most, each=self.each.allowed)

    def read(self, key: str, value: object) -> tuple[Any, ...] | None:
        items = value if isinstance(value, list | tuple) else [value]
        if not self.least <= len(items) <= self.most:
            return None
        read = tuple(self.each.read(key, item) for item in items)
        return None if None in read else read


@dataclass(frozen=True)
class Scenarios(Kind):
    """A list of rules. A rulebook reads each of them before this does."""

    tables: tuple[Any, ...] = ()
    """Those of the rule that the list is part of, if it has homebrew."""


def tidy_keys(pairs: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for typed, value in pairs:
        key = folded(str(typed))
        if key in values:
            raise InputError(words.REPEATED_KEY.fill(key=quoted(key)), key)
        values[key] = value
    return values


def as_mapping(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong_kind(key, words.A_MAPPING, value)
    return tidy_keys(value.items())


def as_list(key: str, value: object, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise wrong_kind(key, words.A_LIST, value)
    if len(value) > most:
        raise InputError(words.TOO_MANY.fill(key=key, most=most, count=len(value)), key)
    return list(value)


def as_line(key: str, value: object, most: int) -> str:
    """Users' text on one line, without characters that a terminal or an encoder would trip on."""
    if not isinstance(value, str):
        raise wrong_kind(key, words.SOME_TEXT, value)
    line = re.sub(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+", " ", value).strip()
    if len(line) > most:
        raise InputError(words.TOO_LONG.fill(key=key, most=most), key)
    return line


def check_keys(given: Iterable[str], keys: Collection[str]) -> None:
    for key in given:
        check_key(key, keys)


def check_key(key: str, keys: Collection[str]) -> None:
    if not isinstance(key, str) or key not in keys:
        raise InputError(words.NO_SUCH_KEY.fill(key=quoted(key), keys=", ".join(keys)), key)
