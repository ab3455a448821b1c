"""Casts and trials in the editor, advice on Fokus, and rolling a scene."""

import json
from urllib.parse import urlencode

import pytest

from rpgrules.core.language import Text
from rpgrules.errors import InputError
from rpgrules.planning import afterwards
from tests.support.plans import PLAN_KEY, scene
from tests.ui.driver import Driver
from tests.ui.test_plan_scenes import CHLOROFORM, DOCTOR, FALL, grid, measure, planning, steps

ADA = {"name": "Ada"}
MISS = "2 2 2 2 2 2"


def party(page):
    return {member["name"]: member for member in json.loads(page.stored[PLAN_KEY])["party"]}


def throw(page, *throws):
    for faces in throws:
        assert not page.submit("throw", faces=faces).problem
    return page


def test_a_cast_stays_with_its_step():
    page = planning(scene("A", FALL, CHLOROFORM)).set("cast.0.each.1", "4,5").set("cast.0.only.0", False)
    assert "Fall (12 m, hard; only Bo; Bo 4.5 m)" in page.text(".rr-wide")
    assert "Bo: height" in page.set("cast.0.each.1", "high").problem
    assert steps(page.click("move_step", 1)) == [CHLOROFORM, FALL | {"only": ["Bo"], "each": {"Bo": 4.5}}]
    page.click("remove_step", 0).set("cast.0.only.0", True).set("cast.0.each.1", " ")
    assert steps(page) == [FALL]


def test_what_follows_a_failure_is_edited():
    page = planning(scene("A", {"rule": "trial"})).submit("add_consequence", **{"otherwise.0": "fall"})
    page.set("step.0.0.height", 7).set("cast.0.each.0", 3).set("cast.0.helpers.1", True)
    page.submit("add_consequence", **{"otherwise.0": "chockslag"}).set("step.0.1.attribute", "sinnen")
    fall, fright = steps(page)[0]["otherwise"]
    assert (fall["height"], fright["attribute"], steps(page)[0]["each"]) == (7, "sinnen", {"Ada": 3})
    assert steps(page.click("remove_consequence", 0)) == [
        {"rule": "trial", "otherwise": [fright], "helpers": ["Bo"]}
    ]
    assert page.submit("add_consequence", **{"otherwise.0": "trial"}).problem


@pytest.mark.parametrize("name", ["step.0", "step.0.0.height", "step.0.a.b.c", "cast.0", "cast.0.only.9"])
def test_a_control_that_is_gone_changes_nothing(name):
    page = planning(scene("A", FALL))
    assert page.send(action="set", name=name, value="1").problem and steps(page) == [FALL]


def test_the_momentum_moves_only_the_figure_with_fokus():
    """One survival roll of six dice with no success, and then none on all the dice that can be bought."""
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[ADA], query="?advice=1").set(
        "scene.momentum", 3
    )
    plain, best, more = (2 / 12 * 0.75**dice for dice in (6, 9, 10))
    assert grid(page)["A", "Ada"][3:5] == pytest.approx([plain, best])
    assert f"3% → {best:.1%}" in measure(page, "Fokus, well spent at Momentum 3")
    assert f"{best:.1%} → {more:.2%}" in measure(page, "Momentum 4")


def test_advice_weighs_the_abilities():
    quiet = scene("A", FALL | {"height": 0}, medic="Doc", medic_safe=True)
    members = [ADA | {"bleeding": "light"}, DOCTOR | {"abilities": ["faltkirurg"]}]
    page = planning(quiet, party=members, query="?advice=1")
    assert "Fältkirurg" in page.text(".rr-fokus-advice .rr-changes:last-of-type")
    assert "In use already" in page.text(".rr-fokus-advice .rr-changes:last-of-type")
    assert "No effect here: Paying 1 Stress for dice, Järnvilja." in page.text(".rr-fokus-advice")


def test_the_chosen_scene_says_when_each_is_fit_again():
    """Ten KP are four over Tålighet, and the hospital heals two a day."""
    cold = {"rule": "privation", "intervals": 2, "kp_per_interval": 5}
    page = planning(scene("A", cold), party=[ADA, {"name": "Bo", "kp": 24}])
    assert page.text(".rr-recovery tbody") == "Ada 4 4 0% Bo – – –"
    assert page.set("scene.care", "hospital").text(".rr-recovery tbody") == "Ada 2 2 0% Bo – – –"


def test_a_refused_figure_leaves_the_others(monkeypatch):
    def refuse(plan, scene):
        raise InputError(Text("för mycket", "too much"))

    monkeypatch.setitem(afterwards.LATER, "dead_with_fokus", refuse)
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[ADA])
    assert page.text(".rr-wide [data-risk=dead_with_fokus] td") == "– –"
    assert "“Dead despite Fokus” cannot be worked out. too much" in page.text("[data-part=scene]")
    assert "3%" in page.text(".rr-wide [data-risk=dead_in_the_end]")


@pytest.fixture
def sleep():
    scenes = scene("A", CHLOROFORM, medic="Doc", hospital=2), scene("B", FALL)
    return planning(*scenes, party=[ADA, DOCTOR], query="?play=1").click("own_dice")


def test_the_medic_rolls_first_and_treats_if_still_up(sleep):
    assert sleep.text(".rr-roll h3") == "Doc (1 of 2)"
    # Ada overdoses, misses her survival roll and buys a success. Then she holds on, and gets HLR.
    throw(sleep, "1", "12", MISS).click("decide", 1)
    throw(sleep, "10", "10 2 2 2 2 2")
    assert "Treatment roll" in sleep.text(".rr-ask")
    throw(sleep, "10 10 2 2 2 2")
    ada = ADA | {"fysik": 3, "smidighet": 3, "vilja": 3}
    assert party(sleep.click("apply_scene"))["Ada"] == ada | {
        "fokus": 0,
        "impaired": True,
        "impaired_for": 60,
    }
    undone = party(sleep.send(action="apply_scene").click("undo", "play"))
    assert undone == {"Ada": ada, "Doc": ada | DOCTOR}


def test_a_medic_who_falls_asleep_treats_nobody(sleep):
    throw(sleep, "6", "3 4", "12", MISS).click("decide", 1)
    throw(sleep, "10", "10 2 2 2 2 2")
    after = party(sleep.click("apply_scene"))
    assert (after["Ada"]["state"], after["Doc"]["asleep"]) == ("acute", 7)


def test_a_roll_survives_a_reload_and_a_look_at_another_scene(sleep):
    shown = throw(sleep, "1", "12", MISS).text("[data-part=play]")
    again = Driver("plan", "?" + urlencode(sleep.link), stored=sleep.stored)
    assert again.text("[data-part=play]") == shown and "How many dice do you buy?" in shown
    assert "was for another scene" in again.set("scene", 2).text("[data-part=play]")
    assert again.set("scene", 1).text("[data-part=play]") == shown
    assert again.click("previous_turn").text(".rr-roll h3") == "Doc (1 of 2)"


def test_random_dice_go_on_until_everyone_is_done():
    page = planning(scene("A", FALL, {"rule": "chockslag", "event": "death"}), query="?play=1").click("roll")
    while best := page.page.select_one("[data-action=decide][data-best]"):
        page.click("decide", best["data-value"])
    assert [name.text for name in page.page.select(".rr-turns summary b")] == ["Ada", "Bo"]
    assert "The scene A is applied" in page.click("apply_scene").text("[data-part=play]")


def test_a_damaged_link_can_be_given_up(sleep):
    page = Driver("plan", "?" + urlencode(sleep.link | {"faces1": "13"}), stored=sleep.stored)
    assert "13" in page.text("[data-part=play] .rr-warning")
    assert page.click("start_over").text(".rr-roll h3") == "Doc (1 of 2)"
