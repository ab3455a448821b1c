"""Large questions are answered, or refused, within 500 MB. How the engine gets there changes no odds."""

import json
import subprocess
import sys

import pytest

from rpgrules import Aftermath, Chain, Drowning, Explosion, Fall, Fire, Healing, InputError, Radiation
from rpgrules.engine import exact, looping, outcomes, planner, room, transitions
from tests.oracles.compare import differences

RADIATION = {"rule": "radiation", "intensity": "strong", "hours": 4}
FALL = {"rule": "fall", "height": 20, "sharp": True}
GRENADE = {"rule": "explosion", "charge": "grenade", "distance": 1, "shrapnel": True}
FIRE = {"rule": "fire", "size": "room", "rounds": 3}
PLAYED = {"spend": "best", "momentum": 3, "strain": "played"}
# On Linux, ru_maxrss would start from the peak of the process that asks.
ASK = """
import json, re, sys, rpgrules
def answer(scenario):
    try:
        return rpgrules.scenario(scenario).odds().to_dict()
    except rpgrules.InputError as error:
        return str(error)
answers = [answer(scenario) for scenario in json.load(sys.stdin)]
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(json.dumps([answers, int(peak) * 1024 / 1e6]))
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def in_one_process(scenarios):
    asked = json.dumps(scenarios)
    return json.loads(subprocess.check_output([sys.executable, "-c", ASK], input=asked, text=True))


@on_linux
def test_three_heavy_steps_are_answered_at_attributes_8():
    scenes = [
        [RADIATION, FALL],
        [RADIATION, FALL, FALL | {"surface": "hard"}],
        [RADIATION, RADIATION, FALL],
        [GRENADE, RADIATION, FALL],
        [FALL, RADIATION, FIRE],
    ]
    strong = {"fysik": 8, "smidighet": 8, "vilja": 8}
    answers, megabytes = in_one_process(
        [{"rule": rule, "steps": steps, **strong} for steps in scenes for rule in ("chain", "aftermath")]
    )
    for chain, aftermath in zip(answers[::2], answers[1::2], strict=True):
        assert (sum(chain["condition"].values()), sum(aftermath["fate"].values())) == pytest.approx((1, 1))
        assert 0 < chain["condition"]["dead"] < aftermath["fate"]["dead"] < 1
    assert megabytes < 500


@on_linux
def test_best_play_past_its_limit_is_refused_within_the_memory():
    answers, megabytes = in_one_process(
        [
            {"rule": "fire", "size": "torch", "rounds": 120, "skydd": 1, "stress_budget": 12, **PLAYED},
            {"rule": "aftermath", "steps": [RADIATION, FALL, FIRE], "fysik": 12, "vilja": 12, **PLAYED},
        ]
    )
    assert all("Remove a step" in answer for answer in answers)
    assert megabytes < 500


STEPS = [Radiation(intensity="strong", hours=2), Fall(height=6, sharp=True), Fire(size="hearth", rounds=4)]
RULES = [
    Chain(steps=STEPS, fysik=4, skydd=1),
    Aftermath(steps=[Explosion(value=4, distance=0), STEPS[1]], skydd=4, medicine_dice=5),
    Chain(steps=[Fall(height=4), Fire(size="room", rounds_after=1)], fysik=2, **PLAYED),
    Healing(steps=[Explosion(value=4, distance=0), STEPS[1]], care="hospital", medicine_dice=5, hospital=5),
]
WAYS = {
    "in_small_parts": [
        (exact.AllWorlds, "_CELLS_OF_A_PART", 20_000),
        (planner.Planner, "_CELLS_OF_A_PART", 200_000),
    ],
    "always_merging": [(exact, "_WORTH_MERGING", 0)],
    "one_flow_at_a_time": [(planner, "_CELLS_OF_FLOWS", 1)],
    "remembering_little": [(transitions, "MOST_REMEMBERED", 30_000)],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("rule", RULES, ids=["chain", "aftermath", "best_play", "healing"])
def test_the_odds_are_those_of_one_row_for_each_outcome(rule, way, monkeypatch):
    with monkeypatch.context() as simply:
        simply.setattr(exact.AllWorlds, "_branch_and_merge", lambda *_: False)
        simply.setattr(exact.AllWorlds, "in_parts", lambda w, procedure: procedure(w))
        simply.setattr(exact, "MOST_CELLS", 2 * room.MOST_CELLS)
        expected = rule.odds().to_dict()
    for setting in WAYS[way]:
        monkeypatch.setattr(*setting)
    assert differences(rule.odds().to_dict(), expected) == {}


def test_a_fall_after_other_harm_mixes_its_tumbles_and_gets_the_same_odds(monkeypatch):
    chain = Chain(steps=[STEPS[0], Fall(height=30, sharp=True)], fysik=8, smidighet=8, vilja=8)
    mixed, mixtures = outcomes.Outcomes.mixed, []
    monkeypatch.setattr(
        outcomes.Outcomes, "mixed", lambda *given: mixtures.append(mixed(*given)) or mixtures[-1]
    )
    odds = chain.odds().to_dict()
    assert any(mixtures)
    monkeypatch.setattr(exact.AllWorlds, "_branch_and_merge", lambda *_: False)
    assert differences(odds, chain.odds().to_dict()) == {}


HEARTH = Fire(size="hearth", fysik=2, vilja=2, skydd=2, strain="played")
LOOPS = {
    "marks": lambda: [HEARTH.replace(rounds=3).odds()],
    "many_ticks": lambda: [HEARTH.replace(rounds_after=45).odds()],
    "choices": lambda: [Fire(size="hearth", skydd=1, spend="best", momentum=2).odds()],
    "tallies": lambda: [Healing(steps=[Fire(size="hearth", rounds=4)], skydd=2, hospital=9).odds()],
    "sweep": lambda: HEARTH.sweep("rounds_after", range(13)),
}


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_that_grows_gives_the_odds_of_ticks_recorded_one_by_one(name, monkeypatch):
    with monkeypatch.context() as simply:
        simply.setattr(looping.Looping, "pays", lambda *_: False)
        expected = LOOPS[name]()
    move_on, grown = looping.Looping.move_on, []
    monkeypatch.setattr(looping.Looping, "move_on", lambda loop: grown.append(move_on(loop)))
    monkeypatch.setattr(looping, "_WORTH_GROWING", 0)
    for found, wanted in zip(LOOPS[name](), expected, strict=True):
        assert differences(found.to_dict(), wanted.to_dict()) == {}
    assert grown


def test_the_default_character_is_answered_in_a_hearth_with_fokus_and_stress(monkeypatch):
    fire = Fire(size="hearth", rounds=1, **PLAYED)
    found = fire.odds().to_dict()
    monkeypatch.setattr(planner, "MOST_BYTES", 10 * planner.MOST_BYTES)
    monkeypatch.setattr(looping.Looping, "pays", lambda *_: False)
    assert differences(found, fire.odds().to_dict()) == {}


def test_a_sweep_that_is_too_large_is_refused_before_its_first_value(monkeypatch):
    fire, settled = Fire(value=3, skydd=3, strain="counted", rounds_after=0), []
    monkeypatch.setattr(planner, "MOST_LINKS", 100_000)
    assert fire.odds()["caught_fire"] > 0
    monkeypatch.setattr(planner.Planner, "settle", settled.append)
    with pytest.raises(InputError, match="too many states"):
        fire.sweep("rounds", range(1, 121))
    assert not settled


def test_a_cache_lets_go_of_what_it_has_no_room_for():
    made = []
    cached = room.cached_within_room(lambda _: 5_000_000)(made.append)
    for number in (1, 1, 2, 3, 1):
        cached(number)
    assert made == [1, 2, 3, 1]


@pytest.mark.parametrize("attribute", [3, 12])
def test_the_highest_sharp_fall_is_answered(attribute):
    fall = Fall(height=1000, surface="hard", sharp=True, fysik=attribute, smidighet=attribute)
    odds = fall.odds()
    # Each length that is left is 1 KP, and one more on 10 to 12. A die of the tumble takes one off as often.
    assert odds["damage"].mean() == pytest.approx((1000 - 2 * attribute / 4) * 1.25)
    assert odds["condition"]["dead"] == pytest.approx(1)


BLAST = Explosion(charge="dynamite", distance=7.5, shrapnel=True)
SCENES = {
    "river": [BLAST, Fall(height=12, surface="water"), Drowning(rounds=12)],
    "hearth": [Fall(height=9), BLAST, Fire(size="hearth", rounds=3)],
    "long_under_water": [Drowning(rounds=30)],
}


@pytest.mark.parametrize("care", ["rest", "hospital"])
@pytest.mark.parametrize("name", SCENES)
def test_healing_after_ordinary_steps_is_answered(name, care):
    scene = {"steps": SCENES[name], "fysik": 5, "vilja": 5, "pressure": "anyone", "medicine_dice": 6}
    healing, fate = Healing(**scene, care=care).odds(), Aftermath(**scene).odds()["fate"]
    assert dict(healing["fate"]) == pytest.approx(dict(fate))
    assert sum(healing["days"].values()) == pytest.approx(1 - fate["dead"])
