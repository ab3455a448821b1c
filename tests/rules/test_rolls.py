"""Rolls: they follow the odds, they repeat, and their faces are the ones that decided them."""

import json
import math
from collections import Counter
from functools import cache

import pytest

import rpgrules
from tests.oracles import expected_odds
from tests.rules.contract import OMEN, label, odds, scenario_of

ROLLS = 1000
FALSE_ALARM = 1e-6
FIXED_NUMBERS = ("value", "breath")

# Frail characters and large pools, so that shock, rows and bleeding all happen often.
SCENARIOS = {
    "check": scenario_of("check", difficulty="hard"),
    "damage": scenario_of("damage", value=9, table="explosion", skydd=2, vilja=1),
    "fall": scenario_of("fall", height=9, surface="hard", sharp=True, fysik=1),
    "fall in water": scenario_of("fall", height=21, surface="water", kp=7),
    "explosion": scenario_of("explosion", distance=1, confined=True, same_blow="worst"),
    "sedative": scenario_of("sedative", doses=4, dosing="layman"),
    "poison": scenario_of("poison", poison="polonium", doses=8, vilja=1),
    "fire": scenario_of("fire", rounds=2, rounds_after=3),
    "fire, damage first": scenario_of(
        "fire", size="room", skydd=2, rounds_after=3, burn_order="damage_first"
    ),
    "drowning": scenario_of("drowning", rounds=7, vilja=1, fysik=1, exertion=True),
    "rescue": scenario_of("rescue", wait=2, medic_dice=4, expertise=True),
    "rescue over hours": scenario_of("rescue", grade="dying", wait=61),
    "radiation": scenario_of("radiation", intensity="strong", hours=3, permanent_dose=1),
    "radiation, after": scenario_of(
        "radiation", intensity="nuclear", hours=1, suit=4, radiation_timing="after"
    ),
    "cancer": scenario_of("cancer", permanent_dose=4),
    "privation": scenario_of("privation", intervals=5, kp_per_interval=2),
    "complication": scenario_of("complication", die="2T8"),
    "complication, npc": scenario_of("complication", policy="npc"),
    "opposed": scenario_of("opposed", value=10),
}
each_scenario = pytest.mark.parametrize("name", SCENARIOS)


@cache
def rolls(name):
    rule = rpgrules.scenario(SCENARIOS[name])
    return [rule.roll(seed=seed).to_dict() for seed in range(ROLLS)]


def is_plausible(count, total, chance):
    """Chernoff's bound: a fair count fails less often than FALSE_ALARM, however small `chance` is."""
    surprise = 0.0
    for seen, expected in ((count, chance * total), (total - count, (1 - chance) * total)):
        if seen:
            surprise += seen * math.log(seen / expected) if expected > 0 else math.inf
    return surprise <= math.log(2 / FALSE_ALARM)


def thrown(roll):
    return [step["faces"] for step in roll["steps"] if step["faces"]]


def successes(faces):
    return sum(face >= 10 for face in faces)


def test_the_bound_tells_a_bias_from_luck():
    assert is_plausible(270, 1000, 0.25)
    assert not is_plausible(333, 1000, 0.25)
    assert not is_plausible(1, 1000, 0.0)
    assert not is_plausible(999, 1000, 1.0)


@each_scenario
def test_rolls_follow_the_odds(name):
    exact = odds(SCENARIOS[name])
    for output in expected_odds(SCENARIOS[name]):
        outcomes = [roll[output] for roll in rolls(name)]
        if output in FIXED_NUMBERS:
            assert set(outcomes) == {exact[output]}
        elif isinstance(exact[output], dict):
            counts = Counter(str(outcome) for outcome in outcomes if outcome is not None)
            for outcome in {*counts, *exact[output]}:
                assert is_plausible(counts[outcome], ROLLS, exact[output].get(outcome, 0)), (output, outcome)
        else:
            assert all(type(outcome) is bool for outcome in outcomes)
            assert is_plausible(sum(outcomes), ROLLS, exact[output]), output


@each_scenario
def test_the_same_seed_gives_the_same_roll(name):
    again = [rpgrules.scenario(SCENARIOS[name]).roll(seed=seed).to_dict() for seed in (7, 0, 7)]
    assert again == [rolls(name)[seed] for seed in (7, 0, 7)]


def test_rolls_without_a_seed_differ():
    rule = rpgrules.scenario({"rule": "check", "dice": 40})
    assert thrown(rule.roll().to_dict()) != thrown(rule.roll().to_dict())


@each_scenario
def test_rolls_and_odds_are_plain_json(name):
    results = [odds(SCENARIOS[name]), *rolls(name)[:100]]
    assert json.loads(json.dumps(results, allow_nan=False)) == results


@each_scenario
def test_every_face_is_on_its_die(name):
    scenario = SCENARIOS[name]
    sides = int(scenario.get("die", "1T10").split("T")[1]) if scenario["rule"] in OMEN else 12
    faces = [face for roll in rolls(name) for step in thrown(roll) for face in step]
    assert {type(face) for face in faces} == {int}
    assert set(faces) == set(range(1, sides + 1)), label(scenario)


@pytest.mark.parametrize("name", ["check", "damage"])
def test_each_die_of_a_pool_is_fair(name):
    for die in zip(*(thrown(roll)[0] for roll in rolls(name)), strict=True):
        assert all(is_plausible(die.count(face), ROLLS, 1 / 12) for face in range(1, 13))


def test_a_check_follows_from_its_faces():
    for roll in rolls("check"):
        [faces] = thrown(roll)
        assert len(faces) == 5
        assert (roll["successes"], roll["success"]) == (successes(faces), successes(faces) >= 2)


def test_a_blow_follows_from_its_faces():
    for roll in rolls("damage"):
        pool, *later = thrown(roll)
        row = min(later[0][0] + pool.count(12) - 1, 15) if 12 in pool else 0
        extra_kp = roll["damage"] - (9 + successes(pool) - 2)
        assert (len(pool), roll["critical"], int(roll["row"])) == (9, 12 in pool, row)
        assert [extra_kp] in later[1:] if row == 4 else extra_kp == 0


def test_a_fall_follows_from_its_faces():
    for roll in rolls("fall in water"):
        tumble, *later = thrown(roll)
        lengths = max(7 - 2 * max(successes(tumble) - 1, 0), 0)
        pool = later[0] if later else []
        assert (len(tumble), len(pool), roll["damage"]) == (6, lengths, lengths + successes(pool))


def test_a_sedative_follows_from_its_faces():
    for roll in rolls("sedative"):
        dosing, [face], *_ = thrown(roll)
        expected = "acute" if face >= 8 + successes(dosing) else "asleep" if face >= 5 else "affected"
        assert roll["effect"] == expected


def test_a_complication_follows_from_its_faces():
    for roll in rolls("complication"):
        first, second = thrown(roll)[0]
        assert roll["complication"] == (first + second + 5 in (6, 7, 10, 11, 14, 15))


def test_only_survivors_have_a_permanent_dose_or_bleed():
    assert {(roll["condition"] == "dead", roll["permanent_dose"] is None) for roll in rolls("radiation")} == {
        (True, True),
        (False, False),
    }
    assert {roll["bleeding"] for roll in rolls("fall") if roll["condition"] == "dead"} == {"none"}
