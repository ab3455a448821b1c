"""What changing one control does to a rule or a character."""

import re
from typing import Any, TypeVar, cast

from rpgrules.core.kinds import Range
from rpgrules.core.parameters import Parameterised
from rpgrules.core.rule import Rule
from rpgrules.errors import InputError
from rpgrules.ui import words

P = TypeVar("P", bound=Parameterised)
_TALLIES = ("kp", "stress", "permanent_dose")
_SIGNED = re.compile(r"\s*[-+−–]")


def edited(owner: P, key: str, typed: Any) -> P:
    """A tally takes +2 and -2 as adjustments."""
    owner.check_key(key)
    if key in _TALLIES and _SIGNED.match(typed):
        most = cast(Range, owner.parameters[key].kind).high
        if (step := Range(-most, most).read(key, typed.replace(" ", ""))) is not None:
            typed = getattr(owner, key) + step
    try:
        return owner.edited(key, typed) if isinstance(owner, Rule) else owner.replace(**{key: typed})
    except InputError as error:
        if error.key == "kp" != key:
            raise InputError(words.LOWER_KP_FIRST.fill(kp=vars(owner)["kp"])) from None
        raise
