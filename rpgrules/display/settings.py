"""A rule's or a character's values in words."""

from collections.abc import Container, Iterable

from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import SETTING, Language, Text, name_of
from rpgrules.core.numbers import NO_BREAK, decimal
from rpgrules.core.parameters import Parameter, Parameterised, variant
from rpgrules.display import words
from rpgrules.display.html import Content, tag
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.traits import Injury


def title_of(thing: Parameterised, lang: Language) -> str:
    name = getattr(thing, "name_term", getattr(thing, "name", type(thing).__name__))
    return (name if isinstance(name, Text) else name_of(name))(lang)


def label_of(parameter: Parameter, lang: Language) -> str:
    """A parameter without a label goes by its key."""
    label = parameter.label(lang)
    return label.capitalize() if label == parameter.key else label


def value_of(parameter: Parameter, value: object, lang: Language) -> str:
    if isinstance(parameter.kind, Choice) and isinstance(value, str):
        return parameter.name_of(value)(lang)
    unit = parameter.kind.unit if isinstance(parameter.kind, Range) else ""
    return written(value, lang) + (NO_BREAK + unit if unit in ("m", "min") else "")


def written(value: object, lang: Language) -> str:
    match value:
        case None:
            return "–"
        case bool():
            return words.YES_OR_NO[value](lang)
        case float():
            return decimal(value, lang)
        case Text():
            return value(lang)
        case Parameterised():
            title, details = title_of(value, lang), summary(value, lang)
            return f"{title} ({details})" if details else title
        case tuple():
            return "; ".join(written(item, lang) for item in value)
    return name_of(value)(lang)


def settings(thing: Parameterised, keys: Iterable[str], lang: Language) -> list[tuple[str, str]]:
    parameters = (thing.parameters[key] for key in keys)
    return [(label_of(p, lang), value_of(p, _named(thing, p), lang)) for p in parameters]


def _named(thing: Parameterised, parameter: Parameter) -> object:
    """The value, with terms for its keys. A wound is given the critical tables of its owner's rulebook."""
    value, each = getattr(thing, parameter.key), getattr(parameter.kind, "each", None)
    if isinstance(each, Choice):
        return tuple(map(each.term, value))
    if each is Injury:
        return tuple(variant(Injury, tables=thing.tables).from_dict(wound.to_dict()) for wound in value)
    if isinstance(thing, Injury) and parameter.key == "table" and value in CRITICAL.of(thing).options:
        return CRITICAL.of(thing).term(value)
    return value


def changed(thing: Parameterised) -> list[str]:
    return [key for key in thing.to_dict() if key in thing.parameters and key != "name"]


def summary(thing: Parameterised, lang: Language, without: Container[str] = ()) -> str:
    """What differs from the defaults, in one line."""
    keys = (key for key in changed(thing) if key not in without)
    return " · ".join(SETTING(lang, label=label, value=value) for label, value in settings(thing, keys, lang))


def setting(thing: Parameterised, key: str, lang: Language) -> str:
    """One value, as it reads inside a sentence."""
    parameter, value = thing.parameters[key], getattr(thing, key)
    is_choice = isinstance(parameter.kind, Choice)
    told = value_of(parameter, value, lang).lower() if is_choice else written(value, lang)
    return SETTING(lang, label=parameter.label, value=told)


def rulings_heading(title: Text, thing: Parameterised, keys: Iterable[str], lang: Language) -> Content:
    """Names those that are changed, since they move the odds also while their fold is closed."""
    differing = changed(thing)
    told = " · ".join(setting(thing, key, lang) for key in keys if key in differing)
    return title(lang), (" ", tag("span", told)) if told else None
