"""How a value shows itself in a notebook. `display` is imported only then, so that scripts never load it."""

from rpgrules.core.errors import wrong_kind
from rpgrules.core.kinds import Choice
from rpgrules.core.language import LANGUAGES, Language

_language: Language = "en"


def set_language(lang: Language) -> None:
    """Chooses "sv" or "en" for the views and charts that are made from now on."""
    global _language
    _language = language(lang)


def language(lang: Language | None = None) -> Language:
    """The language that was asked for, or else the one that is set."""
    if lang is None:
        return _language
    if lang not in LANGUAGES:
        raise wrong_kind("lang", Choice(LANGUAGES).allowed, lang)
    return lang


class Shown:
    def html(self, lang: Language | None = None) -> str:
        """The view as HTML, with its style. As a cell's value it shows itself."""
        from rpgrules.display.views import view

        return view(self, language(lang))

    def _repr_html_(self) -> str:
        return self.html()
