"""When abilities are paid for, and with what."""

import pytest

from rpgrules import (
    Chain,
    ChoiceNeeded,
    Damage,
    Drowning,
    Fire,
    Modifier,
    Privation,
    Sedative,
    Trial,
    scenario,
)
from rpgrules.core.telling import tell
from tests.oracles.abilities import AbleSolver
from tests.oracles.best_play import LOSS

NO_FOKUS = {"spend": "best", "fokus": 0}
TWO_DICE = {"fysik": 1, "smidighet": 1, "vilja": 1}
MISS, HIT = "2 2", "10 10"


def asked(roll, label):
    return [step.facts["choice"] for step in roll.trace if step.label == label]


def test_stress_pays_for_an_ability_when_fokus_is_out():
    """The seventh KP makes one Sårad. Skydd 1 stops it, unless the damage die adds another."""
    hit = Damage(value=1, kp=6, abilities="laderhud", **NO_FOKUS)
    assert [odds["condition"]["fit"] for odds in hit.sweep("stress_budget", [0, 1])] == pytest.approx(
        [0, 3 / 4]
    )
    with pytest.raises(ChoiceNeeded) as stop:
        hit.replace(stress_budget=1).roll(faces="2", ask=True)
    assert [(o.fokus_cost, o.stress_cost, o.best) for o in stop.value.options] == [
        (0, 0, False),
        (0, 1, True),
    ]
    roll = hit.replace(stress_budget=1).roll(faces="2")
    assert (roll["sheet"]["kp"], roll["sheet"]["stress"], roll["sheet"]["fokus"]) == (6, 1, 0)
    assert tell(roll.trace[0]).en == "1 Stress adds 1 Skydd."


def test_fokus_pays_first_and_the_budget_runs_out():
    hits = Chain(steps=[Damage(value=1)] * 3, kp=6, abilities="laderhud", spend="best", stress_budget=1)
    roll = hits.roll(faces="2 / 2 / 2", choices="1.1")
    costs = [(s.facts["fokus_cost"], s.facts["stress_cost"]) for s in roll.trace if s.label == "laderhud"]
    assert (costs, roll["sheet"]["kp"]) == ([(1, 0), (0, 1)], 7)


def test_stress_that_pays_for_an_ability_is_counted():
    hit = Damage(value=1, kp=6, stress=3, abilities="laderhud", stress_budget=1, strain="counted", **NO_FOKUS)
    assert hit.odds()["stress"][1] == pytest.approx(3 / 4)
    assert hit.odds()["breakdown"] == pytest.approx(1 - hit.odds()["condition"]["dead"])


def test_the_dosers_stress_pays_for_precisionsdos():
    dose = Sedative(drug="chloroform", dosing="layman", doser_dice=1, abilities="precisionsdos", **NO_FOKUS)
    roll = dose.replace(stress_budget=1).roll(faces="2 10 10 / 3", choices="1")
    assert roll["sheet"]["stress"] == 1


def test_jarnvilja_has_one_chance():
    """The Fokus of a later twelve comes too late."""
    climb = Trial(rounds=2, kp=3, abilities="jarnvilja", **TWO_DICE, **NO_FOKUS)
    assert asked(climb.roll(faces=f"12 10 / {HIT}"), "jarnvilja_sarad") == []
    declined = climb.replace(fokus=1).roll(faces=f"{HIT} / {HIT}", choices="0")
    assert asked(declined, "jarnvilja_sarad") == [0]
    paid = climb.replace(fokus=1).roll(faces="10 2 / 10 2", choices="1")
    assert (asked(paid, "jarnvilja_sarad"), paid["failures"]) == ([1], 0)


def test_jarnvilja_ends_with_the_scene():
    """Each interval is a scene, and in the second one success is too few."""
    cold = Privation(intervals=2, kp=3, abilities="jarnvilja", spend="best", **TWO_DICE)
    roll = cold.roll(faces="10 2 / 10 2", choices="1.0")
    assert (asked(roll, "jarnvilja_sarad"), roll["failures"]) == ([1], 1)
    assert "jarnvilja_ends" in [step.label for step in roll.trace]


@pytest.mark.parametrize("ability", ["jarnvilja", "sista_anstrangning"])
def test_one_who_goes_down_stays_down(ability):
    climb = Trial(rounds=3, kp=5, abilities=ability, spend="best", momentum=5, **TWO_DICE)
    assert climb.roll(faces=[], choices="0")["failures"] == 3


def test_sista_anstrangning_lasts_three_rounds():
    climb = Trial(rounds=4, kp=5, difficulty="easy", abilities="sista_anstrangning", spend="best", momentum=5)
    tireless = {"modifiers": [Modifier(name="Seg", ignores_wounded=True)], **TWO_DICE}
    assert climb.replace(**tireless).odds()["failures"][1] == pytest.approx(1)
    assert climb.replace(**tireless, fokus=1, stress_budget=1).odds()["failures"][2] == pytest.approx(1)


@pytest.mark.parametrize(("rounds", "failures"), [(2, 0), (3, 1)])
@pytest.mark.parametrize("idle", [lambda n: Fire(value=1, rounds=1 + n), lambda n: Drowning(rounds=13 + n)])
def test_sista_anstrangning_counts_rounds_without_an_action(idle, rounds, failures):
    """The first KP fells the character."""
    who = {"fysik": 6, "vilja": 6, "kp": 24, "abilities": "sista_anstrangning", "momentum": 5}
    scene = Chain(steps=[idle(rounds), Trial(failure_stress=1)], spend="best", **who)
    faces = ["2"] * (1 + rounds) + ["10 10 2 2 2 2 2 2 2"] * (not failures)
    roll = scene.roll(faces=" / ".join(faces), choices="1.1.1")
    assert (roll["sheet"]["fokus"], roll["sheet"]["stress"]) == (2, 1 + rounds + failures)


def test_an_easy_trial_gives_no_fokus():
    easy = Trial(expertise=True, **TWO_DICE, **NO_FOKUS)
    assert easy.roll(faces="12 12")["sheet"]["fokus"] == 0
    assert easy.replace(kp=3).roll(faces="12 12")["sheet"]["fokus"] == 2
    after_a_stroll = [Trial(difficulty="easy", rounds=5), Trial(otherwise=[Damage(value=9)])]
    odds = Chain(steps=after_a_stroll, **TWO_DICE, **NO_FOKUS).odds()
    assert odds["condition"]["fit"] == pytest.approx(1 - (3 / 4) ** 2)


@pytest.mark.parametrize(
    "abilities",
    [("jarnvilja",), ("sista_anstrangning",), ("jarnvilja", "sista_anstrangning", "laderhud")],
    ids="+".join,
)
def test_a_fire_agrees_with_plain_recursion(abilities):
    who = {"fysik": 1, "smidighet": 2, "vilja": 3, "kp": 7, "stress_budget": 2, "abilities": abilities}
    odds = Fire(value=2, rounds=2, rounds_after=2, spend="best", **who).odds()["condition"]
    found = sum(LOSS[name] * chance for name, chance in odds.items()), odds["dead"]
    assert found == pytest.approx(AbleSolver(**who).fire(2, 2, 2)[:2], abs=1e-10)
    assert odds["dead"] < AbleSolver(**who | {"abilities": ()}).fire(2, 2, 2)[1] - 0.001


@pytest.mark.parametrize(
    ("between", "failed"),
    [
        ("damage value=0", 0),
        ("drowning rounds=2", 0),
        ("drowning rounds=3", 1),
        ("radiation intensity=weak hours=1", 1),
        ("privation intervals=1", 1),
    ],
)
def test_sista_anstrangning_does_not_wait_for_a_later_step(between, failed):
    who = {
        "kp": 13,
        "abilities": "sista_anstrangning",
        "modifiers": [{"name": "Seg", "ignores_wounded": True}],
    }
    steps = f"{between}; trial difficulty=easy otherwise=damage:value=25"
    odds = scenario({"rule": "chain", "steps": steps, "spend": "best", "momentum": 5, **who}).odds()
    assert odds["condition"]["dead"] == pytest.approx(failed)
