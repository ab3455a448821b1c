"""What changing one control does to a rule."""

from typing import Any, TypeVar

from rpgrules.errors import InputError
from rpgrules.riket.explosion import SHRAPNEL_WEAPONS
from rpgrules.rule import Rule
from rpgrules.text import panel as words
from rpgrules.ui.controls import CUSTOM

R = TypeVar("R", bound=Rule)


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
    try:
        return rule.replace(**changes)
    except InputError as error:
        if error.key == "kp" != key:
            raise InputError(words.LOWER_KP_FIRST.fill(kp=vars(rule)["kp"])) from None
        raise
