"""One who is dying or bleeding as a scene begins needs the care that the wounds on the sheet name."""

import json

import pytest

from rpgrules import Character
from rpgrules.errors import InputError
from rpgrules.planning.party_odds import deaths
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.healing.rule import Healing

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
        (minute_zero(wound("kross", 11, tended=True)), BY_MEDICINE),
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
