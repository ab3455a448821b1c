from collections import Counter

import pytest

from rpgrules import Aftermath, Damage, Drowning, Explosion, Poison, Sedative
from tests.oracles import aftermath, expected_odds
from tests.oracles.compare import differences

UNHURT = [Damage(value=0)]


@pytest.mark.parametrize(
    ("value", "help_after", "hospital", "medic", "body"),
    [
        (6, 1, 30, {}, {}),
        (6, 1, 130, {"medicine_dice": 7, "surgery_dice": 5}, {}),
        (3, 0, 70, {"medicine_dice": 4, "surgery_dice": 9}, {"fysik": 6, "vilja": 6}),
        (2, 9, 125, {"medicine_dice": 3, "surgery_dice": 3}, {"fysik": 12, "vilja": 12}),
        (12, 2, 64, {"medicine_dice": 8, "surgery_dice": 8}, {"kp": 4, "same_blow": "worst"}),
        (8, 20, 10, {"medicine_dice": 8, "surgery_dice": 8}, {"skydd": 3}),
        (8, 1, 0, {}, {}),
    ],
)
@pytest.mark.parametrize(("expertise", "medic_wounded", "harder"), [(True, False, 0), (False, True, 2)])
def test_a_blast_agrees_with_the_oracle(
    value, help_after, hospital, medic, body, expertise, medic_wounded, harder
):
    rule = Aftermath(
        steps=[Explosion(value=value, distance=0)],
        help_after=help_after,
        hospital=hospital,
        expertise=expertise,
        medic_wounded=medic_wounded,
        **medic,
        **body,
    )
    expected = aftermath.fate(value, help_after, hospital, harder=harder, **medic, **body)
    assert differences(rule.odds().to_dict(), expected) == {}


@pytest.mark.parametrize("pressure", ["medic", "anyone", "nobody"])
@pytest.mark.parametrize(
    ("blows", "settings"),
    [
        ([(4, "stick")], {"help_after": 3}),
        ([(4, "stick")], {"medicine_dice": 0, "surgery_dice": 0}),
        ([(2, "stick"), (3, "explosion")], {"help_after": 0}),
        ([(3, "kross"), (2, "stick")], {"same_blow": "worst", "kp": 11}),
        ([(2, "stick"), (2, "stralning")], {"help_after": 2}),
        ([(3, "stick")], {"state": "dying", "bleeding": "heavy"}),
        ([(3, "eld")], {"bleeding": "light", "kp": 9}),
        ([(3, "gift"), (2, "stick")], {}),
        ([(3, "gift"), (2, "stick")], {"antidote": True}),
    ],
)
def test_care_agrees_with_the_oracle(blows, settings, pressure):
    keys = {"help_after": 1, "hospital": 66, "medicine_dice": 7, "surgery_dice": 5, "pressure": pressure}
    keys |= settings
    rule = Aftermath(steps=[Damage(value=v, table=table) for v, table in blows], expertise=True, **keys)
    assert differences(rule.odds().to_dict(), aftermath.fate(blows, **keys)) == {}


def test_pressure_keeps_alive_one_whom_a_minutes_bleeding_would_kill():
    rule = Aftermath(steps=UNHURT, fysik=1, kp=5, bleeding="heavy", surgery_dice=4, expertise=True)
    assert dict(rule.odds()["fate"]) == pytest.approx(
        {"stable": 0.2617, "hospital": 0.7383, "dead": 0}, abs=5e-5
    )
    assert rule.replace(pressure="nobody").odds()["fate"]["dead"] == 1


def test_a_grenade_at_four_metres_seldom_kills_with_a_doctor_at_hand():
    doctor = {"medicine_dice": 10, "surgery_dice": 8}
    grenade = Explosion(charge="grenade", shrapnel=True, distance=4)
    dead = Aftermath(steps=[grenade], expertise=True, **doctor).odds()["fate"]["dead"]
    assert dead == pytest.approx(aftermath.fate(6, 1, 60, **doctor)["fate"]["dead"])
    assert dead == pytest.approx(0.024, abs=0.001)


@pytest.mark.parametrize(
    ("thrown", "fate"), [([11, 10, 8, 7, 4, 2], "hospital"), ([11, 10, 8, 7, 4, 2, 12], "stable")]
)
def test_the_authors_example(thrown, fate):
    """Artärblödning is Kirurgi, Svår. Two successes fail without Expertis, but a bought 12 saves him."""
    holds_on = [10, 1, 1, 1, 1, 1]
    rule = Aftermath(steps=[Damage(value=1, table="stick")], surgery_dice=len(thrown), hospital=2)
    roll = rule.roll(faces=[[12], [12], holds_on, holds_on, thrown])
    assert (roll["fate"], roll.steps[-1].facts["needed"]) == (fate, 3)
    assert [step.facts["damage"] for step in roll.steps if step.label == "pressure"] == [1]


@pytest.mark.parametrize("grade", ["dying", "acute"])
@pytest.mark.parametrize("wait", [0, 3, 61])
def test_one_who_does_not_bleed_fares_as_in_a_rescue(grade, wait):
    rescue = {"rule": "rescue", "grade": grade, "wait": wait, "medic_dice": 7, "difficulty": "normal"}
    state = expected_odds(rescue)["state"]
    fate = Aftermath(steps=UNHURT, state=grade, help_after=wait, hospital=wait + 1, medicine_dice=7).odds()[
        "fate"
    ]
    assert (fate["stable"], fate["dead"]) == pytest.approx((state["stable"], state.get("dead", 0)))


def test_heavy_bleeding_kills_in_two_minutes():
    rule = Aftermath(steps=UNHURT, kp=1, bleeding="heavy")
    assert [odds["fate"]["dead"] for odds in rule.sweep("hospital", [2, 3])] == [0, 1]


def test_bleeding_is_stopped_by_two_successes_of_surgery():
    rule = Aftermath(steps=UNHURT, bleeding="heavy", surgery_dice=4, expertise=True)
    assert rule.odds()["fate"]["stable"] == pytest.approx(1 - 0.75**4 - 4 * 0.25 * 0.75**3)


@pytest.mark.parametrize(
    ("step", "faces"),
    [
        (Drowning(rounds=7), [[12], [12], [10, 1, 1, 1, 1, 1]]),
        (Sedative(drug="chloroform"), [[11], [10, 1, 1, 1, 1, 1]]),
    ],
)
def test_one_who_has_stopped_breathing_is_given_hlr(step, faces):
    rule = Aftermath(steps=[step], help_after=0, medicine_dice=3, surgery_dice=9, expertise=True)
    roll = rule.roll(faces=[*faces, [10, 10, 1]])
    assert (roll["fate"], roll.steps[-1].facts["needed"]) == ("stable", 2)


def test_a_row_that_needs_an_antidote_is_treated_only_with_it():
    rule = Aftermath(steps=[Poison(value=1)], help_after=0, hospital=30, medicine_dice=12, expertise=True)
    assert rule.roll(faces=[[12], [10], [10, 1, 1, 1, 1, 1]])["fate"] == "hospital"
    one_success = [10, *[1] * 11]
    cured = rule.replace(antidote=True).roll(faces=[[12], [10], [10, 1, 1, 1, 1, 1], one_success])
    assert cured["fate"] == "stable"


def test_rolls_follow_the_odds():
    medic = {"medicine_dice": 6, "surgery_dice": 6}
    rule = Aftermath(steps=[Explosion(value=9, distance=0)], hospital=65, expertise=True, **medic)
    rolls = 1000
    seen = Counter(rule.roll(seed)["fate"] for seed in range(rolls))
    for fate, chance in aftermath.fate(9, 1, 65, **medic)["fate"].items():
        assert abs(seen[fate] / rolls - chance) < 4 * (chance * (1 - chance) / rolls) ** 0.5 + 1 / rolls
