"""The keys that rules take, for `--help`."""

import inspect
from collections.abc import Collection, Iterable

from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.riket.pieces.body import Body, Person, Play, RiketRule
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.rulings import Rulings

_GROUPS: dict[str, Collection[str]] = {
    "character, for the rules of I Rikets Tjänst": Body.parameters,
    "more of the character": [key for key in Person.parameters if key not in Body.parameters],
    "injuries, for the rules that hurt": [
        key for key in Hazard.parameters if key not in RiketRule.parameters
    ],
    "Fokus and Stress": Play.parameters,
    "rulings, for the rules of I Rikets Tjänst": Rulings.parameters,
}
"""The keys that rules share."""


def keys_help(rules: Collection[type[Rule]]) -> str:
    sections = [
        _section(
            _title(rule),
            (p for key, p in rule.parameters.items() if key not in Hazard.parameters),
            rule.either,
        )
        for rule in rules
    ]
    sections += [
        _section(title, (Hazard.parameters[key] for key in keys))
        for title, keys in _GROUPS.items()
        if any(rule.parameters.keys() >= set(keys) for rule in rules)
    ]
    return "rules and their keys:\n" + "\n\n".join(sections)


def _title(rule: type[Rule]) -> str:
    return f"{rule.name}: {inspect.cleandoc(rule.__doc__ or '').splitlines()[0]}"


def _section(title: str, parameters: Iterable[Parameter], either: Collection[str] = ()) -> str:
    return "\n".join([f"  {title}", *(_line(parameter, either) for parameter in parameters)])


def _line(parameter: Parameter, either: Collection[str]) -> str:
    default = parameter.default
    if parameter.required:
        note = "required"
    elif default is None or default == ():
        note = "this or its pair" if parameter.key in either else "optional"
    else:
        note = f"default {str(default).lower() if isinstance(default, bool) else default}"
    return f"    {parameter.key:<18}{parameter.kind.allowed.en} ({note})"
