"""What changing one control does to a rule or a character."""

import re
from typing import Any, TypeVar, cast

from rpgrules.core.chapter import Span
from rpgrules.core.kinds import Choice, Flag, Range
from rpgrules.core.language import Language, name_of
from rpgrules.core.parameters import Parameter, Parameterised
from rpgrules.core.rule import Rule, main_key
from rpgrules.display.html import Html
from rpgrules.errors import InputError
from rpgrules.riket.pieces.traits import Several
from rpgrules.ui import words
from rpgrules.ui.controls import checkbox, control

R = TypeVar("R", bound=Rule)
P = TypeVar("P", bound=Parameterised)
_TALLIES = ("kp", "stress", "permanent_dose")
_SIGNED = re.compile(r"\s*[-+−–]")


def edited(owner: P, key: str, typed: Any) -> P:
    """A tally takes +2 and -2 as adjustments, and an optional value is cleared by an empty field."""
    owner.check_key(key)
    if owner.parameters[key].default is None and not str(typed).strip():
        if key in owner.either:
            raise owner.parameters[key].missing()
        typed = None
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


def control_within(
    rule: Rule, usual: Rule | None, name: str, lang: Language, span: Span | None
) -> Html | None:
    """For a name such as `abilities.jarnvilja` or `otherwise.height`."""
    key, _, inner = name.partition(".")
    if isinstance(kind := rule.parameters[key].kind, Several):
        return checkbox(name, name_of(cast(Choice, kind.each).term(inner))(lang), inner in getattr(rule, key))
    step = _first_step(rule, usual, key)
    is_main = inner == main_key(step)
    if inner not in step.parameters or not (is_main or getattr(rule, key)):
        return None
    value, allowed = getattr(step, inner), step.parameters[inner].kind
    span = span.covering(value, allowed) if span and isinstance(allowed, Range) else None
    return control(step.parameters[inner], value, lang, name=name, span=span, compact=not span)


def edited_within(rule: R, usual: Rule | None, name: str, typed: str) -> R:
    """A hazard whose main parameter is 0 is taken out of its list."""
    key, _, inner = name.partition(".")
    if isinstance(rule.parameters[key].kind, Several):
        others = [item for item in getattr(rule, key) if item != inner]
        return rule.replace(**{key: others + [inner] * Parameter(name, Flag()).read(typed)})
    step = edited(_first_step(rule, usual, key), inner, typed)
    return rule.replace(**{key: [step] * bool(getattr(step, main_key(step))) + [*getattr(rule, key)[1:]]})


def _first_step(rule: Rule, usual: Rule | None, key: str) -> Rule:
    """If there is none, the one that the page would add."""
    if steps := getattr(rule, key):
        return cast(Rule, steps[0])
    step = cast(Rule, usual)
    return step.at(main_key(step), 0)
