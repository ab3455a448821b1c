"""A setting in words."""

from collections.abc import Iterable

from rpgrules.core.kinds import Flag, Range
from rpgrules.core.language import Language, Text
from rpgrules.core.parameters import Parameterised
from rpgrules.display.html import Content, tag
from rpgrules.display.words import YES_OR_NO
from rpgrules.ui.words import SETTING


def setting(owner: Parameterised, key: str, lang: Language) -> str:
    value, kind = getattr(owner, key), owner.parameters[key].kind
    if isinstance(kind, Flag):
        value = YES_OR_NO[value]
    elif not isinstance(kind, Range):
        value = owner.parameters[key].name_of(value)(lang).lower()
    return SETTING(lang, label=owner.parameters[key].label, value=value)


def rulings_heading(title: Text, owner: Parameterised, keys: Iterable[str], lang: Language) -> Content:
    """Names those that are changed, since they move the odds also while their fold is closed."""
    changed = " · ".join(setting(owner, key, lang) for key in keys if key in owner.to_dict())
    return title(lang), (" ", tag("span", changed)) if changed else None
