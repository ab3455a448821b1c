"""The flat mapping that links, plan files, the command line and scripts share."""

from collections.abc import Iterable, Mapping
from typing import Any

from rpgrules.errors import InputError, quoted
from rpgrules.omen.inflation import Inflation
from rpgrules.omen.mishap import Mishap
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
    *(Complication, Opposed, Mishap, Inflation),
)
RULES = {rule.name: rule for rule in _ALL}
RULE = Parameter("rule", Choice(tuple(RULES)))


def scenario(settings: Mapping[str, Any]) -> Rule:
    """The rule that a scenario describes. Raises `InputError`, a `ValueError`, for anything wrong in it."""
    if not isinstance(settings, Mapping):
        raise InputError(words.NOT_A_MAPPING.fill(value=quoted(settings)))
    values = tidy_keys(settings.items())
    if "rule" not in values:
        raise _missing(RULE)
    rule = RULES[RULE.read(values.pop("rule"))]
    for key in values:
        rule._check_key(key)
    if missing := [key for key in rule._required if key not in values]:
        # What was given and is wrong is the more useful thing to hear first.
        for key, value in values.items():
            rule.parameters[key].read(value)
        raise _missing(rule.parameters[missing[0]])
    return rule(**values)


def tidy_keys(pairs: Iterable[tuple[object, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for typed, value in pairs:
        key = folded(str(typed))
        if key in values:
            raise InputError(words.REPEATED_KEY.fill(key=quoted(key)), key)
        values[key] = value
    return values


def _missing(parameter: Parameter) -> InputError:
    return InputError(words.MISSING.fill(key=parameter.key, allowed=parameter.kind.allowed), parameter.key)
