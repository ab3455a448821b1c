"""The focus is where the next key is wanted."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.stored import holding, scene_names, stored_plan


@pytest.fixture
def page(server, visit):
    return visit(server.url("plan", lang="en", play="true"), storage_state=holding(server.root))


def press(page, selector=":focus"):
    page.locator(selector).first.press("Enter")
    wait_until_live(page)


def test_a_removed_step_is_undone_on_the_spot(page):
    before = stored_plan(page)["scenes"][0]["steps"]
    press(page, "[data-action=remove_step]")
    expect(page.locator("[data-part=editor] .rr-news")).to_contain_text("Removed: Fall.")
    page.keyboard.press("Shift+Tab")
    press(page)
    assert len(stored_plan(page)["scenes"][0]["steps"]) == len(before)
    expect(page.locator("[name=hazard]")).to_be_focused()


def test_undo_can_be_repeated_until_nothing_is_left(page):
    before = stored_plan(page)["scenes"][0]["steps"]
    for _ in range(2):
        press(page, "[data-action=remove_step]")
    press(page, "[data-part=files] [data-action=undo]")
    press(page)
    assert len(stored_plan(page)["scenes"][0]["steps"]) == len(before)
    expect(page.locator("[data-part=files] h2")).to_be_focused()


def test_undoing_an_applied_roll_leads_back_to_its_button(page):
    press(page, "[data-action=roll]")
    while page.locator("[data-action=decide]").count():
        press(page, "[data-action=decide]")
    press(page, "[data-action=apply_scene]")
    press(page)
    expect(page.locator("[data-action=apply_scene]")).to_be_focused()


def test_a_forms_error_leads_to_its_field_and_done_to_the_character(page):
    press(page, "[data-action=type_in]")
    for key in ("B", "o", "Tab", "3", "Tab", "Tab", "3"):
        page.keyboard.press(key)
    press(page)
    expect(page.locator(".rr-problem")).to_contain_text("Smidighet (agility) is missing")
    page.keyboard.press("Escape")
    expect(page.locator(".rr-problem")).to_be_empty()
    page.keyboard.type("2")
    press(page)
    assert stored_plan(page)["party"][-1] == {"name": "Bo", "fysik": 3, "smidighet": 2, "vilja": 3}
    page.fill("[name='character.name']", "Bosse")
    page.click(".rr-primary[data-action=edit_character]")
    expect(page.locator(".rr-tiles [data-value=Bosse]")).to_be_focused()


def test_a_removed_consequence_is_undone_at_its_trial(page):
    for hazard in ("trial", "fall"):
        page.select_option("[name=hazard]", hazard)
        press(page, "[data-action=add_step] button")
    press(page, "[data-action=remove_consequence]")
    press(page, ".rr-otherwise [data-action=undo]")
    expect(page.locator("[data-action=remove_consequence]")).to_have_count(1)
    expect(page.locator("[name^='otherwise.']")).to_be_focused()


def test_a_double_enter_does_not_press_the_button_that_gets_the_focus(page):
    page.locator("[data-action=remove_scene]").focus()
    scenes, session, now = scene_names(page), page.context.new_cdp_session(page), page.evaluate("Date.now()")
    # Each key carries its own time and timers stand still, so a busy machine cannot stretch the gap.
    page.clock.install()
    page.clock.pause_at(now / 1000 + 60)
    for offset in (0, 120):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": (now + offset) / 1000}
        session.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": "\r"})
        session.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})
        expect(page.locator("[data-part=grid] [data-action=undo]")).to_be_focused()
    page.clock.resume()
    wait_until_live(page)
    assert scene_names(page) == scenes[1:]


@pytest.fixture
def wounded(server, visit):
    wounds = json.dumps([{"name": "Rib", "table": "kross", "row": 6}])
    return visit(server.url("fall", lang="en", wounds=wounds))


def test_a_button_that_goes_away_leaves_the_focus_where_it_stood(wounded):
    press(wounded, ".rr-traits [data-name=strain]")
    expect(wounded.locator(".rr-traits")).to_be_focused()
    wounded.keyboard.press("Tab")
    expect(wounded.get_by_role("button", name="Leave them out")).to_be_focused()
    expect(wounded.locator(".rr-traits[tabindex]")).to_have_count(0)


def test_the_focus_that_a_button_left_outlasts_a_redraw(wounded):
    press(wounded, "[data-name=without_traits]")
    expect(wounded.locator("[data-part=character] :focus")).to_be_visible()
    wounded.locator("[data-set-lang=sv]").dispatch_event("click")
    expect(wounded.locator("[data-part=character]")).to_contain_text("Rollperson")
    wait_until_live(wounded)
    expect(wounded.locator("[data-part=character] :focus")).to_be_visible()


def test_a_button_that_is_drawn_in_a_new_place_keeps_the_focus(server, visit):
    page = visit(server.url("fall", lang="en", height=3))
    press(page, "[data-action=own_dice]")
    while page.locator("[name=faces]").count():
        page.keyboard.type("1 " * int(re.search(r"(\d+)[TD]\d", page.inner_text(".rr-ask label"))[1]))
        press(page)
    press(page, "[data-action=undo_throw]")
    expect(page.locator("[data-action=undo_throw]")).to_be_focused()


def test_throw_for_me_stays_in_sight_until_the_outcome_takes_over(server, visit):
    page = visit(server.url("fire", lang="en", size="torch", rounds=6, fysik=12, vilja=12))
    page.set_viewport_size({"width": 390, "height": 600})
    press(page, "[data-action=own_dice]")
    page.locator("[data-action=random_throw]").focus()
    while page.locator("[data-action=random_throw]").count():
        expect(page.locator("[data-action=random_throw]:focus")).to_be_in_viewport()
        press(page)
        expect(page.locator(".rr-roll .rr-step").last).to_be_in_viewport()
    expect(page.locator(".rr-outcome:focus")).to_be_in_viewport()


def test_closing_a_message_leads_back_to_the_field_at_fault(server, visit):
    page = visit(server.url("fall", lang="en"))
    press(page, "[data-action=own_dice]")
    page.keyboard.type("99")
    press(page)
    press(page, ".rr-problem button")
    expect(page.locator("[name=faces]:focus")).to_be_in_viewport()


def test_a_button_that_is_disabled_by_its_own_press_hands_on_the_focus(server, visit):
    page = visit(server.url("points", lang="en"))
    press(page, "[data-action=bank]")
    press(page, "[data-action=undo]")
    expect(page.locator("[data-action=undo]")).to_be_disabled()
    expect(page.locator(":focus [data-action=undo]")).to_be_attached()


def test_a_link_to_an_open_choice_leads_to_it_and_not_to_a_new_roll(server, visit):
    missed = {"height": 10, "fysik": 5, "smidighet": 3, "faces": "10.10.10.10.1.1.1.1"}
    page = visit(server.url("fall", lang="en", spend="best", momentum=3, **missed))
    page.set_viewport_size({"width": 390, "height": 600})
    expect(page.locator(".rr-choice")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("[data-action=decide]:focus")).to_be_in_viewport()
