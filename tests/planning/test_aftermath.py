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


def test_a_row_that_needs_an_antidote_is_not_treated_in_the_field():
    rule = Aftermath(steps=[Poison(value=1)], help_after=0, hospital=30, medicine_dice=12, expertise=True)
    assert rule.roll(faces=[[12], [10], [10, 1, 1, 1, 1, 1]])["fate"] == "hospital"


def test_rolls_follow_the_odds():
    medic = {"medicine_dice": 6, "surgery_dice": 6}
    rule = Aftermath(steps=[Explosion(value=9, distance=0)], hospital=65, expertise=True, **medic)
    rolls = 1000
    seen = Counter(rule.roll(seed)["fate"] for seed in range(rolls))
    for fate, chance in aftermath.fate(9, 1, 65, **medic)["fate"].items():
        assert abs(seen[fate] / rolls - chance) < 4 * (chance * (1 - chance) / rolls) ** 0.5 + 1 / rolls
