"""A scene's chances in the shape that the grid, the sheet and the comparison share."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from rpgrules.core.language import Language, Text
from rpgrules.core.numbers import decimal, one_in, percent
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.html import Html, fragment, tag
from rpgrules.errors import InputError
from rpgrules.planning.advice import Toll
from rpgrules.planning.afterwards import LATER
from rpgrules.planning.cautions import cautions
from rpgrules.planning.party_odds import PartyChance, deaths, scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.character.character import Character

T = TypeVar("T")
Chances = dict[str, float]
"""By the keys of `display.words.GRID`. One of `LATER` is missing until it is worked out."""


class Outlook(NamedTuple):
    each: dict[str, Chances]
    anyone: Chances
    toll: Toll
    cautions: Mapping[str, Text]
    left_out: Mapping[str, Text] = {}
    """Why one of `LATER` cannot be worked out."""

    def with_later(self, key: str, found: PartyChance | Text | None) -> "Outlook":
        if isinstance(found, Text):
            return self._replace(left_out={**self.left_out, key: found})
        if not found:
            return self
        each = {name: own | {key: found.each[name]} for name, own in self.each.items()}
        return self._replace(each=each, anyone=self.anyone | {key: found.anyone})

    def shown(self, chances: Chances, key: str, lang: Language) -> Html:
        return (
            chance(chances[key], lang)
            if key in chances
            else tag("span", "–" if key in self.left_out else "…")
        )


def outlook_of(plan: Plan, scene: Scene) -> Outlook | Text:
    """Or why it cannot be worked out."""
    return unless_refused(_plain, plan, scene)


def _plain(plan: Plan, scene: Scene) -> Outlook:
    risk, dead = scene_risk(plan, scene), deaths(plan, scene)
    each = {name: own._asdict() | {"dead_in_the_end": dead.each[name]} for name, own in risk.each.items()}
    anyone = risk.anyone._asdict() | {"dead_in_the_end": dead.anyone}
    return Outlook(each, anyone, Toll.of(dead), cautions(plan, scene))


def whole_outlook(plan: Plan, scene: Scene) -> Outlook | Text:
    """With all of `LATER`, however long they take."""
    outlook = outlook_of(plan, scene)
    for key, figure in LATER.items():
        if isinstance(outlook, Outlook):
            outlook = outlook.with_later(key, unless_refused(figure, plan, scene))
    return outlook


def unless_refused(figure: Callable[..., T], plan: Plan, scene: Scene, *whom: Character) -> T | Text:
    return cast(T | Text, _unless_refused(figure, plan.book, plan.replace(scenes=()), scene, *whom))


@lru_cache(maxsize=256)
def _unless_refused(figure: Callable[..., object], book: Rulebook, *asked: object) -> object:
    """Its pieces are cached too, but to join them for every scene would slow each later change.

    Plans with different rulebooks can be equal, so the cache needs the book.
    """
    try:
        return figure(*asked)
    except InputError as error:
        return error.message


def chance(value: float, lang: Language) -> Html:
    rare = one_in(value, lang)
    return fragment(tag("span", percent(value, lang)), rare and fragment(" ", tag("small", rare)))


def expected(deaths: float, lang: Language) -> str:
    return decimal(round(deaths, 3), lang)
