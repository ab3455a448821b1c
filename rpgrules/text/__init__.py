"""Swedish and English wording."""

from rpgrules.text.language import LANGUAGES, Language, Text

__all__ = ["LANGUAGES", "Language", "Text"]
