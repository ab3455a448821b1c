"""One party across the hazards' pages, the plan and two tabs."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.plans import PLAN_KEY, SHEETS, plan_json, scene


def with_party(server, visit, member, address, **options):
    page = visit(server.url("glossary"), **options)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PLAN_KEY, plan_json([member], [])])
    return go(page, address)


def go(page, address):
    page.goto(address)
    wait_until_live(page)
    return page


def party(page):
    wait_until_live(page)
    return json.loads(page.evaluate("key => localStorage.getItem(key)", PLAN_KEY))["party"]


def test_an_applied_roll_counts_once_and_is_undone_from_elsewhere(server, visit):
    address = server.url("privation", intervals=1, character="Eva", faces="1.1.1.1.1.1")
    page = with_party(server, visit, {"name": "Eva"}, address, width=390, has_touch=True)
    page.locator("[data-action=apply]").tap()
    expect(page.locator(".rr-applied")).to_contain_text("infört på Eva")
    page.reload()
    expect(page.locator(".rr-applied")).to_contain_text("Infört tidigare: Umbäranden, på Eva")
    expect(page.locator("[data-action=apply]")).to_have_count(0)
    expect(go(page, address).locator(".rr-applied")).to_contain_text("infört på Eva")
    expect(page.locator("[data-action=apply]")).to_have_count(0)
    assert party(page)[0]["stress"] == 1

    tab = go(page.context.new_page(), server.url("plan"))
    tab.locator("[data-action=new_scene]").tap()
    expect(tab.locator("[name='scene.name']")).to_be_visible()
    go(tab, server.url("fall")).locator("[data-action=undo_apply]").tap()
    expect(page.locator("[data-action=apply]")).to_be_visible()
    assert "stress" not in party(page)[0]
    expect(go(tab, server.url("plan")).locator("[name='scene.name']")).to_be_visible()


def test_an_import_is_undone_whole_after_a_reload(server, visit):
    page = with_party(server, visit, {"name": "Eva"}, server.url("plan"))
    page.locator("[data-action=import]").set_input_files([SHEETS / "kranen.json", SHEETS / "salvan.json"])
    members = page.locator(".rr-tiles [data-action=edit_character]")
    expect(members).to_have_count(3)
    wait_until_live(page)
    page.reload()
    wait_until_live(page)
    page.get_by_role("button", name="Ångra senaste ändringen").click()
    expect(members).to_have_count(1)


def test_links_in_the_prose_and_the_menu_take_the_character_along(server, visit):
    address = server.url("drowning", character="Eva")
    page = with_party(server, visit, {"name": "Eva", "fysik": 1, "state": "dying"}, address)

    def follow(link, target):
        page.locator(f"{link}[data-page={target}]:visible").first.click()
        page.wait_for_url(f"**/{target}.ipynb*")
        wait_until_live(page)

    follow("#rr-content a[href*=medic_dice]", "rescue")
    expect(page.locator("[name=character]")).to_have_value("Eva")
    expect(page.locator("[name=grade][value=dying]")).to_be_checked()

    page.locator("[name=grade][value=acute]").check(force=True)
    expect(page.locator("[name=character]")).to_have_value("")
    follow("#rr-contents a", "fall")
    expect(page.locator("input[name=height]")).to_have_value("10")
    expect(page.locator("[name=fysik]")).to_have_value("1")
    expect(page.locator("[name=character]")).to_have_value("")


def go_through(page, *targets):
    for target in targets:
        page.locator(f"#rr-contents a[data-page={target}]").click()
        page.wait_for_url(f"**/{target}.ipynb*")
        wait_until_live(page)
    return dict(parse_qsl(urlsplit(page.url).query))


def test_values_outlast_a_page_that_lacks_them_or_has_them_as_its_example(server, visit):
    own = {
        "fysik": "4",
        "permanent_dose": "1",
        "stress": "2",
        "state": "dying",
        "spend": "best",
        "momentum": "3",
    }
    page = visit(server.url("radiation", hours=1, **own))
    assert go_through(page, "cancer", "rescue")["grade"] == "dying"
    assert go_through(page, "sedative", "stress", "fokus", "radiation").items() >= own.items()

    go_through(page, "stress")
    page.locator("details:has([data-name=usual_character]) > summary").click()
    page.locator("button[data-name=usual_character]").click()
    page.wait_for_url(lambda url: "fysik" not in url)
    assert go_through(page, "radiation").keys() & own.keys() == {"spend", "momentum"}


@pytest.mark.parametrize("target", ["fokus", "stress"])
def test_a_panels_link_to_a_rule_of_play_takes_the_character_along(server, visit, target):
    page = visit(server.url("fall", height=4, fysik=5))
    page.locator(f".rr-play a[href^={target}]").click()
    page.wait_for_url(f"**/{target}.ipynb*fysik=5*")


def test_the_page_on_the_basics_receives_the_character_that_it_can_change(server, visit):
    page = visit(server.url("fall", height=4, fysik=5))
    go_through(page, "basics")
    page.locator("details:has([name=skydd]) > summary").click()
    expect(page.locator("[name=fysik]")).to_have_value("5")
    page.locator("[name=skydd]").fill("1")
    page.wait_for_url("**skydd=1*")
    wait_until_live(page)
    assert go_through(page, "fall").items() >= {"fysik": "5", "skydd": "1"}.items()


def test_a_worked_examples_character_does_not_replace_the_visitors(server, visit):
    page = visit(server.url("fall", height=4, fysik=5))
    go_through(page, "basics")
    page.locator("#rr-content a[href*='damage.faces']:visible").click()
    page.wait_for_url("**damage.skydd=1*")
    wait_until_live(page)
    assert go_through(page, "fall").keys() & {"fysik", "skydd"} == {"fysik"}


def test_an_examples_value_is_the_visitors_once_they_have_picked_it(server, visit):
    page = visit(server.url("fokus"))
    assert "momentum" not in go_through(page, "fall")
    go_through(page, "fokus")
    for momentum in (4, 3):
        page.locator(f"[name=momentum][value='{momentum}']").check(force=True)
        wait_until_live(page)
    assert go_through(page, "fall")["momentum"] == "3"


def test_the_wound_that_healing_opens_with_stays_there(server, visit):
    page = visit(server.url("fall", height=4, fysik=5))
    assert go_through(page, "healing").keys() >= {"wounds", "kp", "fysik"}
    assert go_through(page, "fall").keys() & {"wounds", "kp", "fysik"} == {"fysik"}


def test_the_character_and_the_die_outlast_other_pages_but_no_character_the_plan(server, visit):
    page = visit(server.url("fall", height=4, fysik=2))
    go_through(page, "glossary", "basics", "index", "fire")
    expect(page.locator("[name=fysik]")).to_have_value("2")
    go_through(page, "complication")
    page.locator("[name=die][value='2T10']").check(force=True)
    page.wait_for_url("**die=2T10*")
    go_through(page, "drowning")
    expect(page.locator("[name=fysik]")).to_have_value("2")
    go_through(page, "opposed")
    expect(page.locator("[name=die][value='2T10']")).to_be_checked()
    go_through(page, "plan", "glossary", "fall")
    expect(page.locator("[name=fysik]")).to_have_value("3")

    go(page, server.url("fall", height=4, spend="best"))
    page.locator("[name=momentum][value=off]").check(force=True)
    page.wait_for_url(lambda url: "spend" not in url)
    go_through(page, "index", "fire")
    expect(page.locator("[name=momentum][value=off]")).to_be_checked()


def test_a_signed_entry_adds_once_however_slowly_it_is_typed(server, visit):
    page = with_party(server, visit, {"name": "Eva", "kp": 5}, server.url("plan", edit="Eva"))
    field = page.locator("[name='character.kp']")
    field.select_text()
    field.press_sequentially("+2", delay=900)
    page.wait_for_timeout(900)
    field.blur()
    expect(field).to_have_value("7")
    assert party(page)[0]["kp"] == 7


def with_plan(server, visit, party, *scenes, **link):
    page = visit(server.url("glossary"), width=390, has_touch=True)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PLAN_KEY, plan_json(party, scenes)])
    return go(page, server.url("plan", **link))


def test_a_reload_comes_back_to_the_open_question_of_a_scene(server, visit):
    fall = {"rule": "fall", "height": 13, "surface": "hard"}
    page = with_plan(server, visit, [{"name": "Eva"}], scene("A", fall), scene("B", fall, fall), play=1)
    page.locator("[data-action=own_dice]").tap()
    page.locator("[name=faces]").fill("1 1 1 1 1 1")
    page.keyboard.press("Enter")
    question = page.locator(".rr-choice > b")
    expect(question).to_contain_text("Eva. ")
    wait_until_live(page)
    page.reload()
    wait_until_live(page)
    expect(question).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-action=decide]").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("height", "scale"), [(0, {"99", "100"}), (1, {"99", "100"}), (200, {"0", "1"})])
def test_a_flat_or_nearly_flat_line_has_a_scale(server, visit, height, scale):
    page = with_plan(
        server, visit, [{"name": "Eva"}], scene("A", {"rule": "fall", "height": height, "surface": "hard"})
    )
    labels = page.locator("[data-part=survival] .role-axis-label").last.locator("text")
    assert set(labels.all_text_contents()) - {""} == scale


def test_a_page_with_no_character_to_set_has_a_card_only_for_a_party(server, visit):
    for name in ("cancer", "sedative"):
        expect(visit(server.url(name)).locator("[data-part=character] .rr-card")).to_be_hidden()
    page = with_party(server, visit, {"name": "Eva"}, server.url("cancer"))
    expect(page.locator("[data-part=character] .rr-card")).to_be_visible()
