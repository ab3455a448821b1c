"""Phrases in both languages, and keys that carry their own names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from rpgrules.core.numbers import decimal, percent

Language = Literal["sv", "en"]
LANGUAGES: tuple[Language, ...] = ("sv", "en")


@dataclass(frozen=True)
class Text:
    sv: str
    en: str

    def __call__(self, lang: Language, /, **values: object) -> str:
        """The phrase in one language, with its {fields} filled in."""
        phrase = self.sv if lang == "sv" else self.en
        if not values:
            return phrase
        return phrase.format_map({name: _spell(value, lang) for name, value in values.items()})

    def fill(self, **values: object) -> "Text":
        return Text(self("sv", **values), self("en", **values))


def _spell(value: object, lang: Language) -> object:
    if isinstance(value, Text):
        return value(lang)
    return decimal(value, lang) if isinstance(value, float) else value


def say(sv: str, en: str, **values: object) -> Text:
    return Text(sv, en).fill(**values)


def verbatim(text: object) -> Text:
    """What reads the same in both languages."""
    return Text(str(text), str(text))


def joined(parts: Iterable[Text | None], separator: str = " ") -> Text:
    present = [part for part in parts if part]
    return Text(separator.join(part.sv for part in present), separator.join(part.en for part in present))


SETTING = Text("{label}: {value}", "{label}: {value}")
_AND = Text("och", "and")


def listed(items: Sequence[Text], last_word: Text = _AND) -> Text:
    """Such as "a, b and c"."""
    return joined([joined(items[:-1], ", "), last_word, items[-1]] if items[1:] else items)


def sentence(words: Text) -> Text:
    return Text(f"{words.sv}.", f"{words.en}.")


def capitalised(words: Text) -> Text:
    return Text(*(phrase[0].upper() + phrase[1:] for phrase in (words.sv, words.en)))


class Term(str):
    """A key such as "hard" that knows its name, so that nothing has to look it up.

    `also` are more spellings to accept. `tone` is the colour that it is drawn in, if not its own.
    """

    name: Text
    also: tuple[str, ...]
    tone: str

    def __new__(cls, key: str, sv: str = "", en: str = "", *also: str, tone: str = "") -> Self:
        term = super().__new__(cls, key)
        term.name, term.also, term.tone = Text(sv or key, en or sv or key), also, tone or key
        return term


class Output(Term):
    """The key of an output whose outcomes are numbers with names, from 0 up."""

    outcomes: tuple[Term, ...]

    def __new__(cls, key: str, sv: str = "", en: str = "", *outcomes: Term) -> Self:
        output = super().__new__(cls, key, sv, en)
        output.outcomes = outcomes
        return output


def name_of(key: Any) -> Text:
    """A term's name. Any other key goes by itself."""
    return key.name if isinstance(key, Term) else verbatim(key)


def as_percent(chance: float) -> Text:
    return Text(percent(chance, "sv"), percent(chance, "en"))
