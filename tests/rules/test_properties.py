"""What holds for every scenario, over the whole range of each key."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rpgrules
from tests.oracles.compare import TOLERANCE, differences
from tests.rules.contract import KEYS, NAMED_SOURCE, Choice, odds, scenario_of

quick = settings(derandomize=True, database=None, deadline=None, max_examples=20)

WORST_FIRST = {
    "condition": ("dead", "acute", "dying", "unconscious", "wounded", "fit"),
    "state": ("dead", "acute", "dying", "stable"),
    "effect": ("acute", "asleep", "affected"),
    "twelves": ("3", "2", "1", "0"),
    "level": ("failure", "partial", "success", "great", "plus", "plus_plus"),
}


def values(allowed):
    if isinstance(allowed, Choice):
        return st.sampled_from(allowed.names)
    number = st.integers if allowed.whole else st.floats
    # Most of a wide range is certain death, where any property holds.
    return number(allowed.low, min(allowed.high, 16)) | number(allowed.low, allowed.high)


@st.composite
def scenarios(draw, rule):
    scenario = {"rule": rule} | {key: draw(values(allowed)) for key, allowed in KEYS[rule].items()}
    if "kp" in scenario:
        scenario["kp"] = draw(st.just(0) | st.integers(0, 4 * (scenario["fysik"] + scenario["vilja"])))
    if rule in NAMED_SOURCE:
        del scenario[draw(st.sampled_from(["value", NAMED_SOURCE[rule]]))]
    return scenario


def assert_no_worse(milder, harsher):
    """For each outcome, `milder` is no more likely to give that or worse."""
    [output] = WORST_FIRST.keys() & milder.keys()
    gaps = (harsher[output].get(name, 0) - milder[output].get(name, 0) for name in WORST_FIRST[output])
    assert min(accumulate(gaps)) >= -TOLERANCE


@pytest.mark.parametrize("rule", KEYS)
@quick
@given(data=st.data())
def test_mass_is_one_and_a_roll_is_possible(rule, data):
    scenario = data.draw(scenarios(rule))
    exact = odds(scenario)
    roll = rpgrules.scenario(scenario).roll(seed=data.draw(st.integers(0, 2**32))).to_dict()
    for output, shares in exact.items():
        if isinstance(shares, dict):
            mass = 1 - exact["condition"].get("dead", 0) if output == "permanent_dose" else 1
            assert sum(shares.values()) == pytest.approx(mass, abs=TOLERANCE)
            assert all(share >= 0 for share in shares.values())
            assert roll[output] is None or shares[str(roll[output])] > 0


@pytest.mark.parametrize(
    ("rule", "key", "direction"),
    [
        ("fall", "height", "never helps"),
        ("fall", "sharp", "never helps"),
        ("fall", "tumble", "never hurts"),
        ("fall", "smidighet", "never hurts"),
        ("fall", "skydd", "never hurts"),
        ("poison", "doses", "never helps"),
        ("sedative", "doses", "never helps"),
        ("sedative", "doser_dice", "never hurts"),
        ("fire", "rounds_after", "never helps"),
        ("drowning", "rounds", "never helps"),
        ("drowning", "exertion", "never helps"),
        ("rescue", "medic_dice", "never hurts"),
        ("cancer", "years", "never helps"),
        ("privation", "intervals", "never helps"),
        ("complication", "value", "never hurts"),
        ("opposed", "penalty", "never helps"),
    ],
)
@quick
@given(data=st.data())
def test_more_of(rule, key, direction, data):
    scenario = data.draw(scenarios(rule))
    pair = data.draw(st.lists(values(KEYS[rule][key]), min_size=2, max_size=2, unique=True))
    milder, harsher = sorted(pair, reverse=direction == "never hurts")
    assert_no_worse(odds(scenario | {key: milder}), odds(scenario | {key: harsher}))


@quick
@given(scenarios("damage"))
def test_stacking_a_blow_is_never_milder_than_taking_the_worst(scenario):
    assert_no_worse(odds(scenario, same_blow="worst"), odds(scenario, same_blow="stack"))


@pytest.mark.parametrize("rule", ["poison", "drowning", "radiation"])
@quick
@given(data=st.data())
def test_skydd_does_not_count(rule, data):
    scenario = data.draw(scenarios(rule))
    assert differences(odds(scenario, skydd=20), odds(scenario, skydd=0)) == {}


@quick
@given(scenarios("fire"))
def test_only_the_living_who_caught_fire_still_burn(scenario):
    fire = odds(scenario)
    assert fire["still_burning"] <= min(fire["caught_fire"], 1 - fire["condition"].get("dead", 0)) + TOLERANCE


@quick
@given(scenarios("complication"), st.integers(-20, 40))
def test_an_opposed_roll_without_penalty_is_a_plain_roll(scenario, defender_value):
    opposed = odds(scenario, rule="opposed", defender_value=defender_value, penalty=0)
    assert differences(opposed, odds(scenario)) == {}


@pytest.mark.parametrize(
    ("scenario", "key", "points"),
    [
        (scenario_of("fall", sharp=True), "height", [0, 2.5, 9, 40, 200]),
        (scenario_of("explosion"), "distance", [0, 2, 3, 500]),
        (scenario_of("fire", rounds_after=3), "rounds", [1, 2, 5]),
        (scenario_of("fire", burn_order="damage_first"), "rounds_after", [0, 1, 4, 30]),
        (scenario_of("drowning"), "rounds", [20, 0, 7, 6, 7, 60]),
        (scenario_of("radiation", gas_mask=True), "hours", [0, 1, 4, 5, 6, 14, 60]),
        (
            scenario_of("radiation", intensity="nuclear", suit=4, radiation_timing="after"),
            "hours",
            [0, 1, 3, 9],
        ),
        (scenario_of("rescue", medic_dice=5), "wait", [0, 1, 59, 60, 61, 200]),
        (scenario_of("privation", kp_per_interval=2), "intervals", [1, 4, 13, 20]),
        (scenario_of("cancer"), "years", [0, 1, 40]),
    ],
    ids=lambda value: value["rule"] if isinstance(value, dict) else None,
)
def test_a_sweep_gives_the_odds_of_each_point(scenario, key, points):
    swept = rpgrules.scenario(scenario).sweep(key, points)
    for point, result in zip(points, swept, strict=True):
        assert differences(result.to_dict(), odds(scenario | {key: point})) == {}, point
