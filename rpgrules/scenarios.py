"""The flat mapping that links, plan files, the command line and scripts share."""

from collections.abc import Iterable, Mapping
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.omen.opposed import Opposed
from rpgrules.omen.success import Complication
from rpgrules.parameters import Choice, Parameter, folded
from rpgrules.riket.cancer import Cancer
from rpgrules.riket.check import Check
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import Explosion
from rpgrules.riket.fall import Fall
from rpgrules.riket.fire import Fire
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import Radiation
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.sedative import Sedative
from rpgrules.rule import Rule
from rpgrules.text import problems as words

_ALL: tuple[type[Rule], ...] = (
    *(Check, Damage, Fall, Fire, Explosion, Poison, Sedative, Privation, Drowning, Rescue, Radiation, Cancer),
    *(Complication, Opposed),
)
RULES = {rule.name: rule for rule in _ALL}
RULE = Parameter("rule", Choice(tuple(RULES)))


def scenario(settings: Mapping[str, Any]) -> Rule:
    """The rule that a scenario describes. Raises `InputError`, a `ValueError`, for anything wrong in it."""
    if not isinstance(settings, Mapping):
        raise InputError(words.NOT_A_MAPPING.fill(value=quoted(settings)))
    values = tidy_keys(settings.items())
    _require(RULE, values)
    rule = RULES[RULE.read(values.pop("rule"))]
    for key in values:
        rule._check_key(key)
    read = {key: rule.parameters[key].read(value) for key, value in values.items()}
    for parameter in rule.parameters.values():
        _require(parameter, values)
    return rule(**read)


def tidy_keys(pairs: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for typed, value in pairs:
        key = folded(str(typed))
        if key in values:
            raise InputError(words.REPEATED_KEY.fill(key=quoted(key)), key)
        values[key] = value
    return values


def _require(parameter: Parameter, values: Mapping[str, Any]) -> None:
    if parameter.required and parameter.key not in values:
        raise InputError(words.MISSING.fill(key=parameter.key, allowed=parameter.kind.allowed), parameter.key)
