"""The keys that rules take, for `--help`."""

import inspect
from collections.abc import Collection

from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.riket.pieces.body import Body, RiketRule
from rpgrules.riket.pieces.hazard import Hazard

_SHARED = {
    "character, for the rules of I Rikets Tjänst": (Body, ()),
    "injuries, for the rules that hurt": (Hazard, RiketRule.parameters),
    "rulings, for the rules of I Rikets Tjänst": (RiketRule, Body.parameters),
}
"""Each group of keys: the class that has them, and those that belong to another group."""


def keys_help(rules: Collection[type[Rule]]) -> str:
    sections = [_section(_title(rule), rule, Hazard.parameters) for rule in rules]
    sections += [
        _section(title, owner, but)
        for title, (owner, but) in _SHARED.items()
        if any(issubclass(rule, owner) for rule in rules)
    ]
    return "rules and their keys:\n" + "\n\n".join(sections)


def _title(rule: type[Rule]) -> str:
    return f"{rule.name}: {inspect.cleandoc(rule.__doc__ or '').splitlines()[0]}"


def _section(title: str, owner: type[Rule | Body], but: Collection[str]) -> str:
    return "\n".join([f"  {title}", *(_line(p) for key, p in owner.parameters.items() if key not in but)])


def _line(parameter: Parameter) -> str:
    default = str(parameter.default).lower() if isinstance(parameter.default, bool) else parameter.default
    note = (
        "required" if parameter.required else "this or its pair" if default is None else f"default {default}"
    )
    return f"    {parameter.key:<18}{parameter.kind.allowed.en} ({note})"
