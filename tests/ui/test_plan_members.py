"""Whole characters on the planning page: a sheet's questions, the editor, and time."""

import json

import pytest

from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver

SHEET = {
    "attr": {"fysik": 3, "smidighet": 2, "vilja": 3},
    "fields": {"namn": "Oxen", "resurser": "Tjock rock: Skydd 2\nKofot", "formaga1": "Järnvilja"},
    "portratt": "data:image/png;base64," + "A" * 500_000,
}


def member(page):
    return json.loads(page.stored[PLAN_KEY])["party"][0]


def imported(sheet):
    return Driver("plan").upload("import", "oxen.json", json.dumps(sheet).encode())


def editing(**values):
    plan = plan_json([{"name": "Eva", **values}], [scene("Hit", {"rule": "damage", "value": 2})])
    return Driver("plan", "edit=Eva", stored={PLAN_KEY: plan})


def test_what_is_likely_is_asked_and_what_is_unused_is_listed_also_after_a_reload():
    page = Driver("plan", stored=imported(SHEET).stored)
    assert member(page)["abilities"] == ["jarnvilja"] and "skydd" not in member(page)
    assert "Skydd is 2?" in page.text(".rr-sheet-notes") and "Gear: Kofot" in page.text(".rr-sheet-notes li")
    assert len(page.stored["rpgrules.unfinished"]) < 1000
    assert member(page.set("likely.0.Oxen", True))["skydd"] == 2
    assert page.page.select("[name='likely.0.Oxen'][checked]")
    assert "skydd" not in member(page.click("undo")) and not page.page.select("[name^=likely][checked]")
    assert not Driver("plan", stored=page.click("done_with_sheet").stored).page.select(".rr-sheet-notes")


def test_a_sheet_that_lacks_an_attribute_still_gets_its_questions():
    page = imported(SHEET | {"attr": {"fysik": 3, "smidighet": 2}, "kp_tjanst": 9})
    page = Driver("plan", stored=page.stored).submit("finish_character", name="Tjur", vilja=1)
    assert member(page)["kp"] == 4
    assert member(page.set("character.name", "Stut").set("likely.0.Stut", True))["skydd"] == 2


def test_abilities_gear_and_empty_fields():
    page = editing().set("character.abilities.laderhud", True).set("character.gear.body_armour", True)
    page.set("character.talighet", 9).set("character.fokus", 0)
    assert (
        member(page).items()
        >= {"abilities": ["laderhud"], "gear": ["body_armour"], "talighet": 9, "fokus": 0}.items()
    )
    assert "Läderhud · Body armour" in page.text(".rr-tiles")
    page.set("character.talighet", " ").set("character.abilities.laderhud", False)
    assert not member(page).keys() & {"talighet", "abilities"}


def test_a_modifier_changes_the_odds_and_can_be_removed():
    page = editing()
    before = page.text("[data-part=grid] [data-risk=down]")
    # Skydd 4 stops all of a damage value of 2, and with it any critical hit.
    page.submit(
        "add_modifier", **{"modifier.name": "<i>Stenhud</i>", "modifier.skydd": 4, "modifier.dice": ""}
    )
    assert "<i>Stenhud</i>: Skydd +4." in page.text("[data-list=modifiers]")
    assert page.text("[data-part=grid] [data-risk=down] td") == "0% 0%"
    assert page.click("remove_trait", 0).text("[data-part=grid] [data-risk=down]") == before


@pytest.mark.parametrize("key", ["wounds", "modifiers"])
def test_a_removed_wound_or_modifier_is_told_of_beside_its_undo(key):
    page = editing(**{key: [{"name": "<i>Ärr</i>"}]}).click("remove_trait", 0)
    assert key not in member(page)
    assert "Removed: <i>Ärr</i>." in page.text(f"[data-list={key}] [role=status]")
    assert member(page.click("undo", key))[key] == [{"name": "<i>Ärr</i>"}]
    assert page.text("[data-list] [role=status]")
    assert (
        not page.click("edit_character", "Eva")
        .click("edit_character", "Eva")
        .text("[data-list] [role=status]")
    )


def test_a_deadly_wound_that_is_added_by_hand_says_what_is_left_to_set():
    told = "[data-list=wounds] .rr-note"
    assert not editing().submit("add_wound", wound="kross.6").text(told)
    page = editing(state="dying", bleeding="light").submit("add_wound", wound="stick.12")
    assert "Akut döende" in page.text(told) and "Heavy" in page.text(told)
    page.set("character.state", "acute")
    assert "Akut döende" not in page.text(told) and "Heavy" in page.text(told)
    assert not page.set("character.bleeding", "heavy").text(told)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"modifier.dice": "1"}, "name"),
        ({"modifier.name": "X"}, "does"),
        ({"modifier.name": "X", "modifier.dice": "99"}, "dice"),
    ],
)
def test_a_bad_modifier_is_refused(fields, cause):
    page = editing().submit("add_modifier", **fields)
    assert cause in page.problem and "modifiers" not in member(page)


def test_time_heals_the_party_as_one_change():
    page = editing(kp=5, stress=7).submit("add_wound", wound="kross.6")
    assert "Knäckt revben" in json.dumps(member(page), ensure_ascii=False)
    hurt = member(page)
    # A day of rest is a long rest, which takes off Stabilitet in Stress.
    after = member(page.submit("pass_time", days=1, hours="", care="rest"))
    assert after["stress"] == 4 and after["kp"] < 5
    assert member(page.click("undo", "time")) == hurt
    assert not member(page.submit("pass_time", days=365, hours=0, care="rest")).keys() & {
        "kp",
        "wounds",
        "stress",
    }


def test_time_does_not_pass_over_one_who_is_bleeding():
    page = editing(kp=2, bleeding="heavy").submit("pass_time", days=3, hours=0, care="rest")
    assert "Eva: dying or bleeding." in page.problem and member(page)["kp"] == 2


def test_a_hospital_stay_goes_on_after_the_danger():
    page = editing(kp=8, bleeding="heavy").submit("pass_time", days=1, hours=0, care="hospital")
    assert "Time has passed: 1 day (Hospital)." in page.text()
    assert page.page.select_one("[data-action=pass_time] option[selected]")["value"] == "hospital"


def test_time_says_when_each_is_fit_and_what_it_healed():
    """Five KP over Tålighet take five days' rest. Six dice halve the leg's time more often than not."""
    leg = {"name": "Leg", "table": "kross", "row": 9, "days": 14}
    assert editing(kp=11).text(".rr-fit-again tbody") == "Eva 5 3"
    assert editing(kp=11, bleeding="light").text(".rr-fit-again tbody") == "Eva – 3"
    page = editing(kp=11, stress=4, wounds=[leg])
    assert page.text(".rr-fit-again tbody") == "Eva 14 7–14"
    told = page.submit("pass_time", days=6, hours=0, care="rest").text(
        "[data-action=pass_time] + [role=status]"
    )
    assert "Eva: KP 11 → 5 · Stress 4 → 0 · no longer Sårad · Leg, 8 days left" in told
    assert "Eva: KP 5 → 0 · healed: Leg" in page.submit("pass_time", days=8, hours=0, care="rest").text()


def test_armour_is_not_offered_twice_and_is_shown_in_all():
    coat = "Rock med insydda plåtar — Skydd 2; alla Smidighet-slag ett steg svårare."
    page = imported(SHEET | {"fields": {"namn": "Oxen", "resurser": coat}}).click("edit_character", "Oxen")
    assert page.page.select("[name$=plated_coat]")
    assert not page.set("likely.0.Oxen", True).page.select("[name$=plated_coat]")
    page.set("character.gear.body_armour", True)
    assert "Skydd 3" in page.text(".rr-tiles") and "Skydd is 3 in all: 2 in the field" in page.text()


def test_the_wounds_of_the_dead_do_not_heal():
    leg = {"name": "Leg", "table": "kross", "row": 9, "days": 14}
    assert "Leg, 14 days left" in editing(wounds=[leg]).text()
    told = editing(wounds=[leg], state="dead").text()
    assert "Leg" in told and "days left" not in told


@pytest.mark.parametrize(("kp", "condition"), [(7, "Sårad (wounded)"), (13, "Medvetslös (unconscious)")])
def test_sleep_does_not_hide_what_the_kp_amount_to(kp, condition):
    assert f"· {condition}" in editing(kp=kp, asleep=24).text("[data-action=edit_character] small")
    assert "Medvetslös" not in editing(asleep=24).page.select_one("[data-action=edit_character] small").text


def test_the_care_for_a_wound_is_told_as_it_is_in_the_field():
    page = editing(bleeding="heavy", wounds=[{"name": "Stab", "table": "stick", "row": 5}])
    assert "Normal, but Svår in the field" in page.text(".rr-medic")


def test_a_message_that_does_not_open_with_its_field_still_opens_with_a_capital():
    page = editing().send(action="add_modifier", fields={}, labels={"modifier.name": "Name"})
    assert page.problem == "The name must not be empty"


def test_time_that_has_passed_takes_the_focus_while_a_members_wounds_are_on_show():
    page = editing(kp=5, wounds=[{"name": "Leg", "days": 9}]).submit(
        "pass_time", days=3, hours=0, care="rest"
    )
    (selector,) = (effect["selector"] for effect in page.effects if effect["do"] == "focus")
    assert "Time has passed" in page.page.select_one(selector).text
