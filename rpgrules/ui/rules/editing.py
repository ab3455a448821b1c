"""What changing one control does to a rule or a character."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from rpgrules.errors import InputError
from rpgrules.parameters import Parameterised, Range
from rpgrules.riket.explosion import SHRAPNEL_WEAPONS
from rpgrules.rule import Rule
from rpgrules.ui import words
from rpgrules.ui.controls import CUSTOM

R = TypeVar("R", bound=Rule)
P = TypeVar("P", bound=Parameterised)
_TALLIES = ("kp", "stress", "permanent_dose")
_SIGNED = re.compile(r"\s*[-+−–]")


def paired_key(rule: Rule) -> str | None:
    """The choice that a custom `value` can stand in for: a charge, a poison or a size of fire."""
    return next((key for key, p in rule.parameters.items() if p.default is None and key != "value"), None)


def changed(rule: R, key: str, value: str) -> R:
    rule._check_key(key)
    pair = paired_key(rule)
    changes: dict[str, Any] = {key: value}
    if key == pair:
        changes |= {pair: None, "value": getattr(rule, "base_value")} if value == CUSTOM else {"value": None}  # noqa: B009
    elif pair and key == "value":
        changes[pair] = None
    if key == "charge" and value != CUSTOM:
        changes["shrapnel"] = value in SHRAPNEL_WEAPONS
    return edited(rule, key, changes)


def edited(owner: P, key: str, changes: Mapping[str, Any]) -> P:
    """With the changes that typing in the field `key` makes. A tally takes +2 and -2 as adjustments."""
    if key in _TALLIES and _SIGNED.match(typed := str(changes[key])):
        most = cast(Range, owner.parameters[key].kind).high
        if (step := Range(-most, most).read(key, typed.replace(" ", ""))) is not None:
            changes = {**changes, key: getattr(owner, key) + step}
    try:
        return owner.replace(**changes)
    except InputError as error:
        if error.key == "kp" != key:
            raise InputError(words.LOWER_KP_FIRST.fill(kp=vars(owner)["kp"])) from None
        raise
