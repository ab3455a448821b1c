"""The saved party on a hazard's page."""

import pytest

from rpgrules import Character
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import parse_plan, plan_text
from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, assert_draws, oracle, query

KEY = "rpgrules.plan"
BODY = {"fysik": 2, "smidighet": 4, "vilja": 2, "skydd": 1, "kp": 1}
SHORT_FALL = "height=3&surface=hard&tumble=false"


def party(name="Spy"):
    members = [Character(name=name, permanent_dose=2, **BODY), Character(name="Late", state="dead")]
    return {KEY: plan_text(Plan(party=members))}


def sheet(page):
    member = parse_plan(page.stored[KEY]).party[0]
    return member.kp, member.stress, member.state


def after_a_fall(faces="1 2 10", name="Spy"):
    page = Driver("fall", SHORT_FALL, stored=party(name)).set("character", name)
    return page.click("own_dice").submit("throw", faces=faces)


@pytest.mark.parametrize("name", [name for name in OPENINGS if name != "check"])
def test_picking_a_character_gives_their_odds(name):
    page = Driver(name, stored=party()).set("character", "Spy")
    dose = {"permanent_dose": 2} if name in ("radiation", "cancer") else {}
    assert_draws(page, oracle(name, OPENINGS[name] | BODY | dose))
    assert Driver(name, query(page.link), stored=party()).parts == page.parts


def test_the_dead_are_not_on_offer():
    assert Driver("fall", stored=party()).text("[name=character] option") == "Custom values Spy"


def test_changing_a_value_lets_go_of_the_character():
    page = Driver("fall", stored=party()).set("character", "Spy").set("fysik", 5).click("roll")
    assert page.value("character") == ""
    assert not page.page.select("[data-action=apply]")


def test_a_result_is_applied_once_and_can_be_undone():
    page = after_a_fall().click("apply")
    # 1 + 3 + 1 KP passes Tålighet 4.
    assert sheet(page) == (5, 2, "stable")
    assert page.value("kp") == "5"
    assert sheet(page.send(action="apply")) == (5, 2, "stable")
    assert page.click("undo_apply").stored == party()
    assert page.value("kp") == "1"
    assert sheet(page.click("apply")) == (5, 2, "stable")


def test_a_death_can_be_undone():
    page = Driver("fall", "height=100&tumble=false", stored=party()).set("character", "Spy")
    assert sheet(page.click("roll").click("apply"))[2] == "dead"
    assert page.click("undo_apply").stored == party()


def test_applying_keeps_what_another_tab_saved():
    page = after_a_fall()
    plan = parse_plan(page.stored[KEY])
    page.send(
        action="stored", stored={KEY: plan_text(plan.replace(party=[*plan.party, Character(name="New")]))}
    )
    assert [member.name for member in parse_plan(page.click("apply").stored[KEY]).party] == [
        "Spy",
        "Late",
        "New",
    ]


def test_undo_never_overwrites_a_later_edit_in_another_tab():
    page = after_a_fall().click("apply")
    plan = parse_plan(page.stored[KEY])
    page.stored[KEY] = edited = plan_text(plan.with_member("Spy", plan.party[0].replace(strid=5)))
    page.send(action="stored", stored=page.stored).send(action="undo_apply")
    assert page.stored[KEY] == edited
    assert not page.page.select("[data-action=undo_apply]")


def test_an_unreadable_party_is_reported_and_set_aside():
    page = Driver("fall", stored={KEY: "{broken"})
    assert "cannot be read" in page.problem
    assert "{broken" in [text for key, text in page.stored.items() if key != KEY]
    assert page.text(".rr-verdict")


@pytest.mark.parametrize("name", ["<b>x</b>", '"><img src=x>', "{name} &amp; co"])
def test_a_name_stays_text(name):
    page = after_a_fall(name=name)
    assert page.value("character") == name
    assert page.text("[data-action=apply]") == f"Apply the result to {name}"
    assert name in page.click("apply").text(".rr-applied")
    assert not page.page.select("img, option *, .rr-applied b")


def test_a_corrected_throw_replaces_the_result_that_was_applied():
    stored = {"rpgrules.plan": plan_text(Plan(party=[Character(name="Eva")]))}
    page = Driver("fall", "height=3&surface=hard&tumble=false&character=Eva", stored=stored)
    page.click("own_dice").submit("throw", faces="10 1 1").click("apply")
    page.click("undo_throw").submit("throw", faces="1 1 1").click("apply")
    assert parse_plan(stored["rpgrules.plan"]).member("Eva").kp == 3


def test_a_linked_character_who_cannot_be_used_is_named():
    assert "Eva is dead, has other values now, or is not" in Driver("fall", "height=3&character=Eva").problem
