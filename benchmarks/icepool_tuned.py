"""The benchmark's five cases in icepool, for the default character, tuned as far as we could.

Each function takes the points of a sweep and returns the odds at each, as `to_dict()` gives them.
Beyond `icepool_careful`: a pool is one packed integer, weights are added up in plain Python where icepool
is slower, and states drop whatever this one question does not need.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from icepool import Die, d

Odds = dict[str, Any]

TALIGHET = 6
AGILITY_DICE = 6
STABLE, DYING, ACUTE, DEAD = range(4)
TWELVE = 1000


class Row(NamedTuple):
    grade: int = STABLE
    bleeding: int = 0
    special: int = 0


class Blow(NamedTuple):
    kp: int
    row: Row


class State(NamedTuple):
    """`mark` is the flames, a knock-out or the permanent dose. `extra` is having caught fire, or the dose."""

    kp: int = 0
    ladder: int = STABLE
    bleeding: int = 0
    mark: int = 0
    extra: int = 0


PLAIN, LIGHT, HEAVY, SPECIAL = Row(), Row(bleeding=1), Row(bleeding=2), Row(special=1)
GRAVE = {11: Row(DYING), 12: Row(ACUTE), 13: Row(ACUTE), 14: Row(ACUTE), 15: Row(DEAD)}
TABLES = {
    "kross": GRAVE,
    "eld": GRAVE | {4: SPECIAL, 7: LIGHT},
    "ovriga": GRAVE | {9: SPECIAL},
    "explosion": GRAVE
    | {3: LIGHT, 4: SPECIAL, 6: HEAVY, 8: HEAVY, 9: HEAVY, 10: HEAVY}
    | {11: Row(DYING, 2), 12: Row(ACUTE, 2), 13: Row(ACUTE, 2)},
    "stralning": GRAVE
    | {7: LIGHT, 10: SPECIAL, 11: Row(DYING, 0, 1), 12: Row(DYING, 0, 2)}
    | {13: Row(ACUTE, 0, 3), 14: Row(ACUTE, 0, 4)},
}
CORPSE = State(ladder=DEAD)


@cache
def success_die() -> Die:
    return Die({0: 3, 1: 1})


@cache
def damage_die() -> Die:
    """KP + TWELVE × twelves. icepool keeps the sums of one die, so every pool reuses the smaller ones."""
    return Die({1: 9, 2: 2, 2 + TWELVE: 1})


@cache
def rows(table: str, twelves: int) -> dict[Row, int]:
    if not twelves:
        return {PLAIN: 12}
    return Counter(TABLES[table].get(min(face + twelves - 1, 15), PLAIN) for face in range(1, 13))


def with_rows(pool: Die, table: str) -> Die:
    # Adding up the weights here is faster than a nested map.
    weights: Counter[Blow] = Counter()
    for packed, ways in pool.items():
        twelves, kp = divmod(packed, TWELVE)
        for row, faces in rows(table, twelves).items():
            weights[Blow(kp, row)] += ways * faces
    return Die(weights)


@cache
def blow(value: int, table: str) -> Die:
    return with_rows(value @ damage_die(), table)


def struck(state: State, kp: int, row: Row, mark: int = 0, extra: int = 0) -> State:
    total, ladder = state.kp + kp, state.ladder
    if state.kp <= 3 * TALIGHET < total:
        ladder = ladder + 1 if ladder else ACUTE
    if row.grade:
        ladder = ladder + 1 if ladder else row.grade
    if ladder >= DEAD or row.grade == DEAD or total > 4 * TALIGHET:
        return CORPSE
    return State(total, ladder, max(state.bleeding, row.bleeding), mark, extra)


def condition(state: State) -> str:
    if state.ladder:
        return ("dying", "acute", "dead")[state.ladder - 1]
    return "unconscious" if state.kp > 2 * TALIGHET else "wounded" if state.kp > TALIGHET else "fit"


def shares(die: Die, label: Callable[[Any], Hashable] = int) -> dict[str, float]:
    weights: Counter[Hashable] = Counter()
    for outcome, ways in die.items():
        weights[label(outcome)] += ways
    total = die.denominator()
    return {str(name): ways / total for name, ways in weights.items()}


def harm(states: Die) -> Odds:
    return {
        "condition": shares(states, condition),
        "bleeding": shares(states, lambda state: ("none", "light", "heavy")[state.bleeding]),
    }


def run(states: Die, step: Callable[[Die], Die], points: Sequence[int]) -> Iterator[Die]:
    """The states after each of the rising numbers of steps in `points`."""
    done = 0
    for point in points:
        for _ in range(point - done):
            states = step(states)
        done = point
        yield states


def fall(heights: Sequence[int]) -> list[Odds]:
    """On a hard surface, with a tumble."""
    tumble, kp_die, twelve_die = AGILITY_DICE @ success_die(), success_die() + 1, Die({0: 11, 1: 1})

    def band(packed: int) -> int:
        twelves, kp = divmod(packed, TWELVE)
        return 4 * TALIGHET + 1 if kp > 4 * TALIGHET else twelves * TWELVE - (-kp // TALIGHET) * TALIGHET

    def odds(height: int) -> Odds:
        lengths = (height - tumble).clip(0, None)
        if lengths.min_outcome() > 4 * TALIGHET:
            states = Die([CORPSE])
            damage, critical = lengths @ kp_die, 1 - float((lengths @ twelve_die).probability(0))
        else:
            pool = lengths @ damage_die()
            blows = with_rows(pool.map(band, star=False), "kross")
            states = blows.map(lambda hit: struck(State(), *hit), star=False)
            damage, critical = pool % TWELVE, float(pool.probability(">=", TWELVE))
        return {**harm(states), "damage": shares(damage), "critical": critical}

    return [odds(height) for height in heights]


def explosion(distances: Sequence[int]) -> list[Odds]:
    """C4 in a confined space."""

    @cache
    def odds(value: int) -> Odds:
        def thrown(hit: Blow) -> Blow | Die:
            return Die([Blow(hit.kp + extra, PLAIN) for extra in d(12)]) if hit.row.special else hit

        blows = blow(value, "explosion").map(thrown, star=False)
        return {
            **harm(blows.map(lambda hit: struck(State(), *hit), star=False)),
            "value": value,
            "damage": shares(blows, lambda hit: hit.kp),
            "critical": float((value @ damage_die()).probability(">=", TWELVE)),
        }

    return [odds(2 * max(8 - sum(distance > 2**n for n in range(1, 9)), 0)) for distance in distances]


def fire(rounds: Sequence[int], rounds_after: Sequence[int]) -> list[Odds]:
    """In a hearth, with the damage before each attempt to put out the flames."""
    agility = AGILITY_DICE @ success_die()
    attempts = (agility.clip(0, 3), (agility - 1).clip(0, 3))
    burnt = CORPSE._replace(extra=1)

    @cache
    def in_fire(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            alight = int(state.mark > 0 or hit.kp >= 3 or hit.row.special)
            new = struck(state, *hit, 3 * alight, alight)
            return burnt if new is CORPSE and alight else new

        return state if state.ladder == DEAD else blow(max(2, state.mark), "eld").map(after, star=False)

    @cache
    def burn(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            new = struck(state, *hit, state.mark, 1)
            return burnt if new is CORPSE else new

        return blow(state.mark, "eld").map(after, star=False) if state.mark else state

    @cache
    def roll_around(state: State) -> State | Die:
        def after(successes: int) -> State:
            if successes < state.mark:
                return state._replace(mark=state.mark - successes)
            # Once the flames are out, only the band of the KP matters.
            return state._replace(mark=0, kp=0 if state.ladder else -(-state.kp // TALIGHET) * TALIGHET)

        if not state.mark or state.kp > 2 * TALIGHET:
            return state
        return attempts[state.kp > TALIGHET].map(after, star=False)

    def round_after(states: Die) -> Die:
        if not any(state.mark for state in states):
            return states
        return states.map(burn, star=False).map(roll_around, star=False)

    return [
        {
            **harm(states),
            "caught_fire": shares(states, lambda state: state.extra).get("1", 0),
            "still_burning": shares(states, lambda state: state.mark > 0).get("True", 0),
        }
        for leaving in run(Die([State()]), lambda states: states.map(in_fire, star=False), rounds)
        for states in run(leaving, round_after, rounds_after)
    ]


def drowning(rounds: Sequence[int]) -> list[Odds]:
    @cache
    def choke(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            still_matters = not state.ladder and not hit.row.grade and state.kp + hit.kp <= 2 * TALIGHET
            return struck(state, *hit, (state.mark | hit.row.special) * still_matters)

        return state if state.ladder == DEAD else blow(1, "ovriga").map(after, star=False)

    def label(state: State) -> str:
        return "unconscious" if state.mark else condition(state)

    airless = [max(point - TALIGHET, 0) for point in rounds]
    return [
        {"breath": TALIGHET, "condition": shares(states, label)}
        for states in run(Die([State()]), lambda states: step_living(states, choke), airless)
    ]


def radiation(hours: Sequence[int]) -> list[Odds]:
    """Moderate, in a gas mask: one point of dose an hour."""

    @cache
    def injure(state: State) -> State | Die:
        def after(hit: Blow) -> State:
            permanent = state.mark + hit.row.special
            return struck(state, *hit, permanent, permanent)

        return blow(state.extra, "stralning").map(after, star=False) if state.extra > state.mark else state

    @cache
    def hour(state: State) -> State | Die:
        if state.ladder == DEAD:
            return state
        state = state._replace(extra=state.extra + 1)
        return injure(state) if state.extra >= 5 else state

    def odds(states: Die) -> Odds:
        states = states.map(injure, star=False)
        doses = shares(states, lambda state: "dead" if state.ladder == DEAD else state.mark)
        doses.pop("dead", None)
        return {**harm(states), "permanent_dose": doses}

    return [odds(states) for states in run(Die([State()]), lambda states: step_living(states, hour), hours)]


def step_living(states: Die, transition: Callable[[State], State | Die]) -> Die:
    return states if states.outcomes() == (CORPSE,) else states.map(transition, star=False)
