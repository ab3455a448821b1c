from collections import Counter

import pytest
from icepool import Die

import rpgrules
from rpgrules import (
    Aftermath,
    Chain,
    Check,
    Damage,
    Drowning,
    Explosion,
    Fall,
    Fire,
    InputError,
    Poison,
    Radiation,
    Trial,
)
from rpgrules.core.runs import follow
from tests.oracles import expected_odds
from tests.oracles.compare import differences
from tests.oracles.core import CORPSE, Body, Character, bleeding, blow, shares

BLAST_WINDOW_RIVER = [Explosion(value=4, distance=0), Fall(height=9, surface="water"), Drowning(rounds=8)]


def blast_window_river(**keys):
    who = Character(**keys)

    def strike(bodies, hits_for):
        def strike_one(body):
            return (
                body if body == CORPSE else hits_for(body).map(lambda hit: who.struck(body, hit), star=False)
            )

        return bodies.map(strike_one, star=False)

    def fall(body):
        return (3 - 2 * who.agility(body)).clip(0, None).map(lambda value: blow(value, 0, ("kross",)))

    bodies = strike(strike(Die([Body(who.kp)]), lambda _: blow(4, who.skydd, ("explosion",))), fall)
    for _ in range(8 - who.talighet):
        bodies = strike(bodies, lambda _: blow(1, 0, ("ovriga",)))
    return {"condition": shares(bodies, who.condition), "bleeding": shares(bodies, bleeding)}


@pytest.mark.parametrize("keys", [{}, {"fysik": 1, "vilja": 2}, {"skydd": 2, "kp": 9, "same_blow": "worst"}])
def test_state_is_carried_exactly(keys):
    odds = Chain(steps=BLAST_WINDOW_RIVER, **keys).odds().to_dict()
    assert differences(odds, blast_window_river(**keys)) == {}


def test_rolls_follow_the_odds():
    chain, rolls = Chain(steps=BLAST_WINDOW_RIVER), 1500
    seen = Counter(chain.roll(seed)["condition"] for seed in range(rolls))
    for condition, chance in blast_window_river()["condition"].items():
        assert abs(seen[condition] / rolls - chance) < 4 * (chance * (1 - chance) / rolls) ** 0.5 + 1 / rolls


@pytest.mark.parametrize(
    "step",
    [
        {"rule": "fall", "height": 13, "sharp": True},
        {"rule": "fire", "size": "hearth", "rounds": 2, "rounds_after": 5},
        {"rule": "radiation", "intensity": "strong", "hours": 3},
        {"rule": "privation", "intervals": 6, "kp_per_interval": 3},
    ],
)
def test_a_chain_of_one_is_that_hazard(step):
    odds = Chain(steps=[rpgrules.scenario(step)], vilja=2).odds().to_dict()
    assert differences(odds, {"condition": expected_odds(step | {"vilja": 2})["condition"]}) == {}


def test_permanent_dose_from_polonium_raises_the_next_injury():
    chain = Chain(steps=[Poison(poison="polonium"), Radiation(intensity="moderate", hours=1)], fysik=9)
    roll = chain.roll(faces=[[12, 1, 1, 1, 1, 1], [10], [1, 1, 1]])
    assert (roll["permanent_dose"], roll["kp"]) == (1, 7 + 3)


def test_one_knocked_out_by_a_row_does_not_tumble():
    chain = Chain(steps=[Damage(value=1, table="ovriga"), Fall(height=2)])
    assert chain.roll(faces=[[12], [9], [5], [1]])["kp"] == 3


def test_the_highest_fall_is_certain_death_after_anything():
    assert Chain(steps=[Fire(size="room"), Fall(height=1000, sharp=True)]).odds()["condition"][
        "dead"
    ] == pytest.approx(1)


def test_too_many_outcomes_are_refused():
    steps = [
        Radiation(intensity="strong", hours=4),
        Poison(poison="polonium"),
        Explosion(value=9, distance=0),
        *[Fall(height=40, sharp=True)] * 4,
        Radiation(intensity="strong", hours=4),
    ]
    with pytest.raises(InputError, match="20 million"):
        Aftermath(steps=steps, talighet=40, fysik=12, smidighet=12).odds()


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([], "at least one"),
        ([Fall(height=1)] * 9, "at most 8"),
        ([Check(dice=3)], "check"),
        ([Fall(height=1, fysik=5)], "fysik"),
        ([Fall(height=1, same_blow="worst")], "same_blow"),
    ],
)
def test_bad_steps_are_refused(steps, cause):
    with pytest.raises(InputError, match=cause):
        Chain(steps=steps)


RADIATION = Radiation(intensity="strong", hours=1)
FALLS_INTO_IT = Trial(difficulty="very_hard", otherwise=[RADIATION])


@pytest.mark.parametrize("last", [Fall(height=6), RADIATION, FALLS_INTO_IT], ids=lambda step: step.name)
def test_an_aftermath_drops_the_dose_only_once_no_step_reads_it(last, monkeypatch):
    scene = Aftermath(steps=[RADIATION, Damage(value=1), last], fysik=6, vilja=6, hospital=5)
    found, rows = scene.odds().to_dict(), len(follow(scene.worlds(), scene.hazards()))
    monkeypatch.setattr(Aftermath, "dose_outlasts_steps", True)
    assert differences(found, scene.odds().to_dict()) == {}
    assert rows < len(follow(scene.worlds(), scene.hazards()))


def test_a_rolled_aftermath_keeps_the_dose():
    steps = [Radiation(intensity="strong", hours=2), Fall(height=2)]
    for seed in range(40):
        chain, aftermath = (kind(steps=steps, fysik=8).roll(seed)["sheet"] for kind in (Chain, Aftermath))
        assert aftermath["permanent_dose_gained"] == chain["permanent_dose_gained"]
        if chain["permanent_dose_gained"]:
            return
    pytest.fail("no seed gave a permanent dose")
