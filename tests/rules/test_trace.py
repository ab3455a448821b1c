"""The figures that a roll reports on its way, which no odds depend on."""

import pytest

import rpgrules
from tests.oracles.tables import STRESS
from tests.rules.contract import scenario_of


def rolls(rule, count=60, **keys):
    scenario = rpgrules.scenario(scenario_of(rule, **keys))
    return [scenario.roll(seed=seed).to_dict() for seed in range(count)]


def labelled(roll, label):
    return [entry for entry in roll["steps"] + roll["notes"] if entry["label"] == label]


def successes(step):
    return sum(face >= 10 for face in step["faces"])


@pytest.mark.parametrize("table", STRESS)
def test_stress_comes_from_kp_from_becoming_wounded_and_from_the_row(table):
    blows = rolls("damage", 200, table=table, value=12, skydd=12, kp=3)
    survived = [roll for roll in blows if roll["condition"] != "dead"]
    assert STRESS[table].keys() <= {roll["row"] for roll in survived}
    for roll in survived:
        kp = 3 + roll["damage"]
        stress = (kp > 3) + (kp > 6) + STRESS[table].get(roll["row"], 0)
        assert (roll["sheet"]["kp"], roll["sheet"]["stress"]) == (kp, stress)
        assert [note["damage"] for note in labelled(roll, "harm")] == ([kp - 3] if kp > 3 else [])


def test_one_who_is_already_wounded_takes_no_stress_for_becoming_so():
    assert {roll["sheet"]["stress"] for roll in rolls("damage", value=1, kp=7) if not roll["critical"]} == {1}


def test_each_failed_privation_roll_gives_one_stress():
    assert all(roll["sheet"]["stress"] == roll["failures"] for roll in rolls("privation", harsh=True))


def test_each_twelve_after_the_first_is_a_bonus():
    blows = [roll for roll in rolls("damage", value=12) if roll["critical"]]
    bonuses = [labelled(roll, "critical")[0]["bonus"] for roll in blows]
    assert bonuses == [roll["steps"][0]["faces"].count(12) - 1 for roll in blows]
    assert max(bonuses) > 0


def test_effekt_is_the_successes_beyond_the_need():
    steps = [roll["steps"][0] for roll in rolls("check", dice=9, difficulty="hard") if roll["success"]]
    assert steps
    assert [step["effect"] for step in steps] == [successes(step) - 2 for step in steps]


def test_catching_fire_is_told_once_with_its_cause():
    causes = set()
    for roll in rolls("fire", 200, rounds=3, rounds_after=0, size="torch") + rolls("fire", rounds=3):
        notes = labelled(roll, "ignited")
        assert len(notes) == roll["caught_fire"]
        for note in notes:
            assert note["by_row"] == (labelled(roll, "damage")[note["tick"] - 1]["damage"] < 3)
            causes.add(note["by_row"])
    assert causes == {True, False}


@pytest.mark.parametrize("respirator", [False, True])
def test_a_sedative_tells_its_thresholds_and_the_sleep(respirator):
    for roll in rolls("sedative", doses=4, dosing="layman", respirator=respirator):
        [dosing], [drug] = labelled(roll, "dosing"), labelled(roll, "sedative")
        dying = 8 + successes(dosing)
        assert (dosing["dying"], drug["dying"], drug["asleep"]) == (dying, dying, 5)
        assert drug["respirator"] == (respirator and drug["faces"][0] >= dying)
        sleeps = [
            (len(step["faces"]), step["minutes"] - sum(step["faces"])) for step in labelled(roll, "sleep")
        ]
        assert sleeps == ([(2, 0)] if roll["effect"] == "asleep" else [])
        conditions = {"affected": "fit", "asleep": "unconscious", "acute": "acute"}
        assert roll["sheet"]["condition"] == conditions[roll["effect"]]


def test_the_sheet_gains_only_the_new_permanent_dose():
    survived = [roll for roll in rolls("radiation", hours=1, permanent_dose=3) if roll["condition"] != "dead"]
    gains = [roll["sheet"]["permanent_dose_gained"] for roll in survived]
    assert gains == [roll["permanent_dose"] - 3 for roll in survived]
    assert max(gains) > 0


def test_an_outcome_is_the_dice_plus_the_value():
    for roll in rolls("complication", die="2T10"):
        assert roll["steps"][0]["outcome"] == sum(roll["steps"][0]["faces"]) + 5
