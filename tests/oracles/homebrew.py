"""Homebrew hazards, as docs/homebrew.md describes them."""

from functools import cache
from typing import NamedTuple

from icepool import Die

from tests.oracles.core import CORPSE, NEED, SUCCESS, Blow, Body, Character, bleeding, blow, chance, shares
from tests.oracles.tables import Row


def table(marks):
    """One mark for each row: d dying, a acute, x dead, L and H bleeding, k knocked out, t 1T12 more KP."""
    return tuple(
        Row(max(".dax".find(mark), 0), max(".LH".find(mark), 0), mark == "k", False, mark == "t", 0)
        for mark in marks
    )


class Victim(NamedTuple):
    body: Body
    free: bool = False


def hazard(
    value,
    rows=None,
    armour=False,
    rounds=1,
    effect=None,
    pool=("fysik", "vilja"),
    difficulty="normal",
    per_success=1,
    when_unconscious=False,
    **keys,
):
    """With no `rows`, the value is plain KP."""
    who = Character(**keys)
    skydd = who.skydd if armour else 0

    def successes(body, wanted):
        """None where there is no roll."""
        down = body.knocked_out or body.kp > 2 * who.talighet
        if effect != wanted or body == CORPSE or (down and not when_unconscious):
            return None
        return sum(getattr(who, attribute) for attribute in pool) @ SUCCESS

    def succeeds(body, wanted):
        dice = successes(body, wanted)
        return Die([False]) if dice is None else dice >= min(NEED[difficulty] + (body.kp > who.talighet), 3)

    def hurt(body, strength):
        hits = blow(strength, skydd, (rows,)) if rows else Die([Blow(max(strength - skydd, 0))])
        return hits.map(lambda hit: who.struck(body, hit))

    @cache
    def suffer(victim):
        body = victim.body
        if victim.free or body == CORPSE:
            return victim
        strength = succeeds(body, "resists").map(lambda resists: 0 if resists else value)
        if (dice := successes(body, "lessens")) is not None:
            counted = (dice - int(body.kp > who.talighet)).clip(0, None)
            strength = (value - counted * per_success).clip(0, None)
        bodies = strength.map(lambda left: hurt(body, left))
        return bodies.map(
            lambda body: succeeds(body, "ends").map(lambda free: Victim(body, free)), star=False
        )

    victims = Die([Victim(Body(who.kp))])
    for _ in range(rounds):
        victims = victims.map(suffer, star=False).simplify()
    bodies = victims.marginals.body
    odds = {"condition": shares(bodies, who.condition), "bleeding": shares(bodies, bleeding)}
    held = chance(victims, lambda victim: victim.body != CORPSE and not victim.free)
    return odds | ({"still_held": held} if effect == "ends" else {})
