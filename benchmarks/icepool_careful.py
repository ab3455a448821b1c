"""The five cases as a careful icepool user writes them, with the library's own idioms.

A pool is a sum of vectors, equal rows are merged, a blow's die is built once, the dead are one state, and
time is `map(..., repeat=)`. `icepool_tuned` goes further, with tricks that work around the library.
"""

from collections.abc import Callable, Sequence
from functools import cache

from icepool import Die, Vector, d

from benchmarks import icepool_tuned
from benchmarks.icepool_tuned import (
    AGILITY_DICE,
    CORPSE,
    DEAD,
    PLAIN,
    TABLES,
    TALIGHET,
    Blow,
    Odds,
    State,
    condition,
    harm,
    shares,
    struck,
)


@cache
def successes(dice: int) -> Die:
    return dice @ (d(12) >= 10)


@cache
def damage_die() -> Die:
    return d(12).map(lambda face: Vector((1 + (face >= 10), int(face == 12))))


@cache
def row(table: str, twelves: int) -> Die:
    return (d(12) + twelves - 1).map(lambda total: TABLES[table].get(min(total, 15), PLAIN))


def pool(value: int) -> Die:
    """KP and twelves."""
    return value @ damage_die() if value else Die([Vector((0, 0))])


def blows(pools: Die, table: str) -> Die:
    def with_row(kp: int, twelves: int) -> Blow | Die:
        return row(table, twelves).map(lambda hit: Blow(kp, hit), star=False) if twelves else Blow(kp, PLAIN)

    return pools.map(with_row, star=True)


@cache
def blow(value: int, table: str) -> Die:
    return blows(pool(value), table)


def one_hit(pools: Die, hits: Die) -> Odds:
    return {
        **harm(hits.map(lambda hit: struck(State(), *hit), star=False)),
        "damage": shares(hits, lambda hit: hit.kp),
        "critical": 1 - float(pools.marginals[1].probability(0)),
    }


def run(states: Die, step: Callable[[State], State | Die], points: Sequence[int]) -> list[Die]:
    """The states after each of the rising numbers of steps."""
    remembered, reached = cache(step), []
    for done, point in zip([0, *points], points, strict=False):
        states = states.map(remembered, star=False, repeat=point - done)
        reached.append(states)
    return reached


def fall(heights: Sequence[int]) -> list[Odds]:
    def odds(height: int) -> Odds:
        pools = (height - successes(AGILITY_DICE)).clip(0, None).map(pool)
        return one_hit(pools, blows(pools, "kross"))

    # Where KP alone kill, nobody careful would follow the twelves.
    lethal = 4 * TALIGHET + AGILITY_DICE
    return [odds(height) if height <= lethal else icepool_tuned.fall([height])[0] for height in heights]


def explosion(distances: Sequence[int]) -> list[Odds]:
    def thrown(hit: Blow) -> Blow | Die:
        return d(12).map(lambda extra: Blow(hit.kp + extra, PLAIN)) if hit.row.special else hit

    @cache
    def odds(value: int) -> Odds:
        return {"value": value, **one_hit(pool(value), blow(value, "explosion").map(thrown, star=False))}

    return [odds(2 * max(8 - sum(distance > 2**n for n in range(1, 9)), 0)) for distance in distances]


def fire(rounds: Sequence[int], rounds_after: Sequence[int]) -> list[Odds]:
    def in_fire(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            alight = int(state.mark > 0 or hit.kp >= 3 or hit.row.special)
            return struck(state, *hit, 3 * alight)._replace(extra=alight)

        return state if state.ladder == DEAD else blow(max(2, state.mark), "eld").map(after, star=False)

    @cache
    def roll_around(state: State) -> State | Die:
        def after(rolled: int) -> State:
            return state._replace(mark=max(state.mark - max(rolled - (state.kp > TALIGHET), 0), 0))

        can_roll = state.mark and state.kp <= 2 * TALIGHET
        return successes(AGILITY_DICE).clip(0, 4).map(after) if can_roll else state

    def burning(state: State) -> State | Die:
        def after(hit: Blow) -> State | Die:
            return roll_around(struck(state, *hit, state.mark)._replace(extra=1))

        return blow(state.mark, "eld").map(after, star=False) if state.mark else state

    burning = cache(burning)
    return [
        {
            **harm(states),
            "caught_fire": shares(states, lambda state: state.extra).get("1", 0),
            "still_burning": shares(states, lambda state: state.mark > 0).get("True", 0),
        }
        for leaving in run(Die([State()]), in_fire, rounds)
        for states in run(leaving, burning, rounds_after)
    ]


def drowning(rounds: Sequence[int]) -> list[Odds]:
    def choke(state: State) -> State | Die:
        if state == CORPSE:
            return state
        return blow(1, "ovriga").map(
            lambda hit: struck(state, *hit, state.mark | hit.row.special), star=False
        )

    def label(state: State) -> str:
        return "unconscious" if state.mark and not state.ladder else condition(state)

    airless = [max(point - TALIGHET, 0) for point in rounds]
    return [
        {"breath": TALIGHET, "condition": shares(states, label)}
        for states in run(Die([State()]), choke, airless)
    ]


def radiation(hours: Sequence[int]) -> list[Odds]:
    @cache
    def injure(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            permanent = state.mark + hit.row.special
            return struck(state, *hit, permanent, permanent)

        return blow(state.extra, "stralning").map(after, star=False) if state.extra > state.mark else state

    def hour(state: State) -> State | Die:
        if state == CORPSE:
            return state
        state = state._replace(extra=state.extra + 1)
        return injure(state) if state.extra >= 5 else state

    def odds(states: Die) -> Odds:
        states = states.map(injure, star=False)
        doses = shares(states, lambda state: "dead" if state == CORPSE else state.mark)
        doses.pop("dead", None)
        return {**harm(states), "permanent_dose": doses}

    return [odds(states) for states in run(Die([State()]), hour, hours)]
