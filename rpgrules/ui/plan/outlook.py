"""A scene's chances in the shape that the grid, the sheet and the comparison share."""

from functools import lru_cache
from typing import NamedTuple

from rpgrules.core.language import Language, Text
from rpgrules.core.numbers import decimal, one_in, percent
from rpgrules.display.html import Html, fragment, tag
from rpgrules.errors import InputError
from rpgrules.planning.advice import Toll
from rpgrules.planning.party_odds import deaths, scene_risk
from rpgrules.planning.plan import Plan, Scene

Chances = dict[str, float]
"""By the keys of `display.words.GRID`."""


class Outlook(NamedTuple):
    each: dict[str, Chances]
    anyone: Chances
    toll: Toll


def outlook_of(plan: Plan, scene: Scene) -> Outlook | Text:
    """Or why it cannot be worked out."""
    return _outlook(plan.replace(scenes=()), scene)


@lru_cache(maxsize=128)
def _outlook(plan: Plan, scene: Scene) -> Outlook | Text:
    """A refusal is cached too, since finding it again would slow every later change."""
    try:
        risk, dead = scene_risk(plan, scene), deaths(plan, scene)
    except InputError as error:
        return error.message
    each = {name: own._asdict() | {"dead_in_the_end": dead.each[name]} for name, own in risk.each.items()}
    return Outlook(each, risk.anyone._asdict() | {"dead_in_the_end": dead.anyone}, Toll.of(dead))


def chance(value: float, lang: Language) -> Html:
    rare = one_in(value, lang)
    return fragment(tag("span", percent(value, lang)), rare and fragment(" ", tag("small", rare)))


def expected(deaths: float, lang: Language) -> str:
    return decimal(round(deaths, 3), lang)
