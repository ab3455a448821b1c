"""One who is dying or bleeding as a scene begins needs the care that the wounds on the sheet name."""

import json

import pytest

from rpgrules import Character
from rpgrules.errors import InputError
from rpgrules.planning.party_odds import deaths
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.drowning.rule import Drowning
from rpgrules.riket.healing.rule import Healing
from rpgrules.riket.rescue.rule import Rescue
from rpgrules.riket.sedative.rule import Sedative

# Six dice, each a success one time in four.
NONE, ONE, TWO = 729 / 4096, 1458 / 4096, 1215 / 4096
RALLIES = 1 - NONE - ONE - TWO


def wound(table, row, **more):
    return {"name": "Old", "table": table, "row": row, **more}


def minute_zero(*wounds, **keys):
    """One survival roll, then one treatment: 1 die for Medicin or 2 for Kirurgi."""
    medic = {"medicine_dice": 1, "surgery_dice": 2, "expertise": True, "help_after": 0, "hospital": 1}
    return Aftermath(steps=[Damage(value=0)], wounds=wounds, **{"state": "dying"} | medic | keys)


BY_MEDICINE = RALLIES + (ONE + TWO) / 4


@pytest.mark.parametrize(
    ("rule", "out_of_danger"),
    [
        (minute_zero(), BY_MEDICINE),
        # Kirurgi, Svår: both dice, which is also two steps.
        (minute_zero(wound("kross", 11)), RALLIES + (1 - RALLIES) / 16),
        (minute_zero(wound("kross", 11, settled=True)), BY_MEDICINE),
        (minute_zero(wound("kross", 5)), BY_MEDICINE),
        # Mycket Svår is beyond two dice.
        (minute_zero(wound("kross", 11), wound("kross", 12)), RALLIES),
        (minute_zero(wound("gift", 10)), RALLIES),
        (minute_zero(wound("gift", 10), antidote=True), BY_MEDICINE),
        # One wound is one treatment. With no known cause the bleeding takes the minute.
        (minute_zero(wound("stick", 11), bleeding="heavy"), 1 / 16),
        (minute_zero(bleeding="heavy"), RALLIES / 16),
        # Stick 14 bleeds and needs a hospital. Stick 13 does not bleed, so the cause is another.
        (minute_zero(wound("stick", 14), bleeding="heavy", state="stable"), 0),
        (minute_zero(wound("stick", 13), bleeding="heavy", state="stable"), 1 / 16),
        (minute_zero(wound("kross", 14), state="stable"), 1),
    ],
)
def test_the_wounds_decide_the_care(rule, out_of_danger):
    assert next(iter(rule.odds()["fate"].values())) == pytest.approx(out_of_danger)


def test_a_scene_with_no_steps_is_for_those_in_danger():
    """The acute roll at minute 0, and no success is death."""
    party = [Character(name="Hurt", state="acute"), Character(name="Well")]
    plan = Plan(party=party, scenes=[Scene(name="After", steps=[], hospital=1)])
    assert deaths(plan, plan.scenes[0]).each == {"Hurt": pytest.approx(NONE)}
    assert parse_plan(text := plan_text(plan)) == plan
    assert json.loads(text)["version"] == 2


def test_a_scene_that_does_not_mention_steps_is_refused():
    with pytest.raises(InputError, match="steps"):
        parse_plan(json.dumps({"format": "rpgrules-plan", "version": 2, "scenes": [{"name": "After"}]}))


def test_one_who_dies_before_healing_keeps_the_wounds():
    bleeding = Character(name="Bo", bleeding="heavy", wounds=[wound("stick", 11)])
    dead = bleeding.after(Healing(**bleeding.settings(Healing)).roll(seed=1))
    assert (dead.state, dead.wounds) == ("dead", bleeding.wounds)


def medics_chance(character):
    """Out of danger by the one treatment, for one who is dying and does not rally."""
    rule = minute_zero(*character.wounds, medicine_dice=2, surgery_dice=3, antidote=True)
    return (rule.odds()["fate"]["stable"] - RALLIES) / (1 - RALLIES)


# Medicin, Svår with two dice, and Kirurgi, Svår with three.
HLR, SURGERY = 1 / 16, 10 / 64


def rescued(character):
    """Five successes on the survival roll are two steps down."""
    return character.after(
        Rescue(grade=character.state, **character.settings(Rescue)).roll(faces="10 10 10 10 10 1")
    )


def skull_trauma(character):
    hit = Damage(**character.settings(Damage), value=1, table="kross")
    return character.after(hit.roll(faces="12 / 11"))


NEEDED_A_HOSPITAL = Character(name="Bo", state="acute", wounds=[wound("kross", 14, days=200)])


@pytest.mark.parametrize(
    "recover",
    [rescued, lambda bo: bo.after_time(minutes=5, care="hospital"), lambda bo: bo.replace(state="stable")],
)
def test_a_wound_from_an_earlier_danger_does_not_decide_the_care(recover):
    assert medics_chance(NEEDED_A_HOSPITAL) == pytest.approx(0)
    assert medics_chance(skull_trauma(recover(NEEDED_A_HOSPITAL))) == pytest.approx(SURGERY)


def test_a_wound_from_the_same_danger_still_does():
    assert medics_chance(skull_trauma(NEEDED_A_HOSPITAL.replace(state="dying"))) == pytest.approx(0)


@pytest.mark.parametrize(
    "roll",
    [
        Sedative(drug="chloroform").roll(faces="12"),
        # Övriga 12 names Kirurgi, Mycket Svår.
        Drowning(rounds=7).roll(faces="12 / 12"),
        Chain(steps=[Drowning(rounds=7), Damage(value=0)]).roll(faces="12 / 12"),
    ],
)
def test_one_who_has_stopped_breathing_needs_hlr_until_the_danger_is_over(roll):
    bo = Character(name="Bo").after(roll)
    plan = parse_plan(plan_text(Plan(party=[bo])))
    assert medics_chance(plan.party[0]) == pytest.approx(HLR)
    again = bo.replace(state="dying", kp=0).after(roll.rule.replace(state="dying").roll(faces=roll.faces))
    assert [wound.name.sv for wound in again.wounds].count("Andningsstopp") == 1
    assert "Andningsstopp" not in [wound.name.sv for wound in rescued(bo).wounds]


def test_a_wound_after_the_water_keeps_its_own_care():
    chain = Chain(steps=[Drowning(rounds=3), Damage(value=1, table="kross")])
    assert medics_chance(Character(name="Bo").after(chain.roll(faces="12 / 11"))) == pytest.approx(SURGERY)


@pytest.mark.parametrize(
    ("rule", "faces"),
    [
        (Chain(steps=[Drowning(rounds=7), Damage(value=18)]), [[2], [2] * 18]),
        (Aftermath(steps=[Drowning(rounds=1)], bleeding="light", kp=18, hospital=2), [[10, 2, 2, 2, 2, 2]]),
        (Aftermath(steps=[Drowning(rounds=7)], bleeding="light", kp=17, hospital=2), [[2], [10, *[2] * 5]]),
    ],
)
def test_shock_that_comes_after_the_water_takes_no_hlr(rule, faces):
    sheet = rule.roll(faces=faces)["sheet"]
    assert (sheet["state"], sheet["kp"], sheet.get("wounds")) == ("acute", 19, None)


def test_shock_under_water_takes_hlr():
    bo = Character(name="Bo", kp=18).after(Drowning(rounds=7, kp=18).roll(faces="2"))
    assert (bo.state, [wound.name.sv for wound in bo.wounds]) == ("acute", ["Andningsstopp"])


def test_a_cured_wound_is_settled_while_another_still_bleeds():
    """Kross 12 is Akut döende, and Stick 3 bleeds lightly."""
    bo = Character(name="Bo", state="acute", bleeding="light", wounds=[wound("kross", 12), wound("stick", 3)])
    cured = bo.after(Rescue(**bo.settings(Rescue)).roll(faces=[[10] * 6]))
    assert (cured.state, cured.bleeding) == ("stable", "light")
    assert [wound.settled for wound in cured.wounds] == [True, False]
