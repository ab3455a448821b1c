"""The hazards that carry a state from round to round."""

from functools import cache
from typing import NamedTuple

from icepool import Die

from tests.oracles.core import CORPSE, SUCCESS, Blow, Body, Character, bleeding, blow, chance, shares

FIRES = {"torch": 1, "hearth": 2, "clothes": 3, "room": 4, "inferno": 5}
DOSE_PER_HOUR = {"weak": 0, "moderate": 2, "strong": 4, "extreme": 8, "nuclear": 6}
FLASH = 12


def _repeat(states, step, times):
    step = cache(step)
    for _ in range(times):
        states = states.map(step, star=False).simplify()
    return states


def _body_outputs(who, states):
    bodies = states.marginals.body
    return {"condition": shares(bodies, who.condition), "bleeding": shares(bodies, bleeding)}


class Burning(NamedTuple):
    body: Body
    flames: int = 0
    caught: bool = False


def fire(size=None, value=None, rounds=1, rounds_after=12, extinguish=True, **keys):
    who = Character(**keys)

    def burn(state, strength, can_ignite):
        def after(hit):
            ignited = can_ignite and (hit.kp >= 3 or any(found.ignites for found in hit.rows))
            body = who.struck(state.body, hit)
            flames = 3 if ignited else state.flames
            return Burning(body, 0 if body == CORPSE else flames, state.caught or ignited)

        return state if state.body == CORPSE else blow(strength, who.skydd, ("eld",)).map(after)

    def stand_in_fire(state):
        return burn(state, max(value or FIRES[size], state.flames), can_ignite=True)

    @cache
    def burn_on(state):
        return burn(state, state.flames, can_ignite=False)

    @cache
    def roll_around(state):
        if not extinguish:
            return state
        return who.agility(state.body).map(lambda n: state._replace(flames=max(state.flames - n, 0)))

    order = (roll_around, burn_on) if who.burn_order == "action_first" else (burn_on, roll_around)
    states = _repeat(Die([Burning(Body(who.kp))]), stand_in_fire, rounds)
    for step in order * rounds_after:
        states = states.map(step, star=False).simplify()
    return {
        **_body_outputs(who, states),
        "caught_fire": chance(states, lambda state: state.caught),
        "still_burning": chance(states, lambda state: state.flames),
    }


def drowning(rounds, exertion=False, **keys):
    who = Character(**keys)
    breath = who.halve(who.talighet) if exertion else who.talighet

    def choke(body):
        return body if body == CORPSE else blow(1, 0, ("ovriga",)).map(lambda hit: who.struck(body, hit))

    bodies = _repeat(Die([Body(who.kp)]), choke, max(rounds - breath, 0))
    return {"breath": breath, "condition": shares(bodies, who.condition)}


class Irradiated(NamedTuple):
    body: Body
    permanent: int = 0
    dose: int = 0
    hours_since_reset: int = 0


def radiation(intensity, hours, gas_mask=False, suit=0, permanent_dose=0, **keys):
    who = Character(**keys)
    rate = max(DOSE_PER_HOUR[intensity] - max(int(gas_mask), suit), 0)
    flash = FLASH if intensity == "nuclear" else 0

    def injure(state):
        def after(hit):
            body = who.struck(state.body, hit)
            permanent = state.permanent + sum(found.dose for found in hit.rows)
            return Irradiated(CORPSE) if body == CORPSE else Irradiated(body, permanent, permanent)

        if state.dose <= state.permanent:
            return state
        # KP is at least the value, so a pool this large kills whatever it shows.
        if state.dose > 4 * who.talighet:
            return Irradiated(CORPSE)
        return blow(state.dose, 0, ("stralning",)).map(after)

    def absorb(state, dose, duration):
        if state.body == CORPSE:
            return state
        elapsed = min(state.hours_since_reset + duration, 24)
        state = state._replace(dose=state.dose + dose, hours_since_reset=elapsed)
        triggered = who.radiation_timing == "hourly" and (state.dose >= 5 or elapsed == 24)
        return injure(state) if triggered else state

    states = Die([absorb(Irradiated(Body(who.kp), permanent_dose, permanent_dose), flash, 0)])
    states = _repeat(states, lambda state: absorb(state, rate, 1), hours).map(injure)
    doses = shares(states, lambda state: "dead" if state.body == CORPSE else state.permanent)
    doses.pop("dead", None)
    return {**_body_outputs(who, states), "permanent_dose": doses}


class Deprived(NamedTuple):
    body: Body
    failures: int = 0


def privation(intervals, harsh=False, kp_per_interval=0, faltmassig=False, **keys):
    who = Character(**keys)

    def endure(state):
        if state.body == CORPSE or faltmassig:
            return state
        impaired = who.impaired or state.failures > 0
        need = min(1 + harsh + impaired + (state.body.kp > who.talighet), 3)
        body = who.struck(state.body, Blow(kp_per_interval))
        return (who.talighet @ SUCCESS).map(lambda n: Deprived(body, state.failures + (n < need)))

    states = _repeat(Die([Deprived(Body(who.kp))]), endure, intervals)
    return {
        "condition": shares(states.marginals.body, who.condition),
        "failures": shares(states.marginals.failures),
    }
