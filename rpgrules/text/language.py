"""A phrase in both languages."""

from dataclasses import dataclass
from typing import Literal

from rpgrules.text.numbers import decimal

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
