"""One game master, from the import to the printed sheet."""

import json
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.oracles import aftermath, expected_odds
from tests.support.browser import throw, wait_until_live
from tests.support.plans import PLAN_KEY, SHEETS, down_and_dead, plan_json, scene
from tests.support.stored import holding

MARKUP = "<u>x</u>"
LINES = "th => { const r = new Range(); r.selectNodeContents(th); return r.getClientRects().length; }"


def click(page, name):
    page.get_by_role("button", name=name).first.click()
    wait_until_live(page)


def enter(page, name, value):
    page.fill(f"[name='{name}']", value)
    page.keyboard.press("Tab")
    wait_until_live(page)


def import_the_party(page):
    sheets = [SHEETS / f"{name}.json" for name in ("kranen", "salvan", "skissen", "kranen")]
    page.set_input_files("[data-action=import]", sheets)
    expect(page.locator("[data-action=edit_character] b")).to_have_text(["Kranen", "Salvan", "Kranen (2)"])
    page.fill("form [name=fysik]", "3")
    page.fill("form [name=vilja]", "2")
    page.keyboard.press("Enter")
    wait_until_live(page)
    for name in (MARKUP, "=1+1"):
        click(page, "Type in a character")
        expect(page.locator("form [name=name]")).to_be_focused()
        expect(page.locator("form [name=fysik]")).to_have_value("")
        page.keyboard.type(name)
        for key in ("Tab", "3", "Tab", "3", "Tab", "3", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("[name='character.name']")).to_have_value(name)


def downloaded(page, button):
    with page.expect_download() as download:
        click(page, button)
    return Path(download.value.path())


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_from_import_to_printed_sheet(server, visit, width, scheme):
    page = visit(server.url("plan", lang="en"), width=width, scheme=scheme, folded=True)
    expect(page.get_by_text("This is an example party.")).to_be_visible()
    expect(page.locator(".rr-editor")).to_be_hidden()
    click(page, "Enter your own")
    expect(page.get_by_text("Import sheets")).to_be_visible()
    import_the_party(page)
    click(page, "Kranen Fysik 4")
    enter(page, "character.skydd", "2")

    page.get_by_text("Add a scene").click()
    for tile in page.locator("[data-action=add_ready_made]").all()[4:]:
        tile.click()
        wait_until_live(page)
    page.locator(".rr-scene-name", has_text="The leap from the roof").click()
    expect(page.locator("[data-part=scene] h2")).to_be_focused()
    page.get_by_text("Edit the scene").click()
    enter(page, "step.0.height", "11")
    click(page, "Let Salvan treat")
    fall = {"rule": "fall", "height": 11, "surface": "hard", "fysik": 4, "smidighet": 2, "kp": 2}
    down, _ = down_and_dead(expected_odds(fall)["condition"])
    kranens = page.locator("[data-chosen] [data-risk=down] td").nth(1)
    expect(kranens).to_have_text(f"{down:.0%}")
    expect(page.locator("[data-figure=survival] .mark-line path")).to_have_count(7)

    for fold in ("advice", "ask", "compare", "rulings"):
        page.locator(f"details[data-name={fold}] > summary").press("Enter")
        expect(page.locator(f"details[data-name={fold}] :is(table, .rr-limit)").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator(".rr-panel u").count() == 0
    violations = Axe().run(page).response["violations"]
    assert [found["id"] for found in violations if found["impact"] in ("serious", "critical")] == []

    page.get_by_text("Save and print").click()
    assert ",'=1+1," in downloaded(page, "The grid as CSV").read_text("utf-8-sig")
    saved = downloaded(page, "Save plan file")
    plan = json.loads(saved.read_text("utf-8"))
    assert (len(plan["party"]), len(plan["scenes"]), plan["party"][0]["skydd"]) == (6, 10, 2)
    click(page, "Remove the scene")
    page.set_input_files("[data-action=load]", saved)
    expect(page.locator(".rr-scene-name")).to_have_count(10)
    page.locator(".rr-scene-name", has_text="The leap from the roof").click()
    wait_until_live(page)
    page.reload()
    wait_until_live(page)
    expect(kranens).to_have_text(f"{down:.0%}")

    page.emulate_media(media="print")
    expect(page.locator(".rr-sheet table")).to_be_visible()
    expect(page.locator(".rr-wide")).to_be_hidden()
    page.emulate_media(media="screen")
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    page.get_by_text("Save and print").click()
    click(page, "Print the sheet")
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    expect(page.locator(".rr-sheet thead")).to_contain_text(MARKUP)
    expect(page.locator(".rr-sheet li", has_text="Salvan")).to_contain_text("Analys")
    expect(page.locator(".rr-sheet tbody").last).to_be_visible()
    expect(page.locator(".rr-editor")).to_be_hidden()
    printed = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "12mm"))
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1


@pytest.mark.parametrize("width", [1280, 390])
def test_pressure_and_the_antidote_are_set_and_kept(server, visit, width):
    page = visit(server.url("plan", lang="en"), width=width)
    antidote, pressure = page.locator("[name='scene.antidote']"), page.locator("[name='scene.pressure']")
    expect(pressure).to_have_value("anyone")
    expect(antidote).to_have_count(0)
    pressure.select_option("nobody")
    wait_until_live(page)
    enter(page, "step.0.distance", "4")
    # Ugglan is the medic, whom nobody treats.
    dies = aftermath.fate(6, 1, 60, fysik=2, vilja=4, pressure="nobody")["fate"]["dead"]
    expect(page.locator("[data-chosen] [data-risk=dead_in_the_end] td").nth(3)).to_have_text(f"{dies:.0%}")
    page.select_option("[name=hazard]", "poison")
    click(page, "Add step")
    antidote.check()
    wait_until_live(page)
    page.reload()
    wait_until_live(page)
    expect(antidote).to_be_checked()
    expect(page.locator(".rr-wide [data-chosen]")).to_contain_text("antidote, no pressure")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def pick(page, name, value):
    page.select_option(f"[name='{name}']", value)
    wait_until_live(page)


def build_the_church_wall(page):
    """Kranen and Bjässen climb. Salvan and Lyktan wait below, further from the grenade."""
    click(page, "Enter your own")
    sheets = [SHEETS / f"{name}.json" for name in ("kranen", "salvan", "bjassen", "lyktan")]
    page.set_input_files("[data-action=import]", sheets)
    page.locator("[name^='likely.']").check()
    expect(page.locator("[data-action=edit_character]", has_text="Bjässen")).to_contain_text("Skydd 2")
    page.get_by_text("Add a scene").click()
    page.get_by_text("Edit the scene").click()
    click(page, "New scene")
    enter(page, "scene.name", "The church wall")
    pick(page, "scene.momentum", "3")
    pick(page, "step.0.rule", "trial")
    page.select_option("[name=hazard]", "explosion")
    click(page, "Add step")
    pick(page, "step.1.charge", "grenade")
    enter(page, "step.1.distance", "12")
    for summary in page.get_by_text("Whom it hits").all():
        summary.click()
    for member in (1, 3):
        page.uncheck(f"[name='cast.0.only.{member}']")
    enter(page, "cast.1.each.0", "4")
    enter(page, "cast.1.each.2", "7")


@pytest.mark.parametrize("width", [1280, 320])
def test_the_church_wall_is_planned_read_and_played(server, visit, width):
    page = visit(server.url("plan", lang="en"), width=width, folded=True)
    build_the_church_wall(page)

    def figure(risk, member):
        return page.locator(f".rr-wide [data-chosen] [data-risk={risk}] td").nth(member + 1).locator("span")

    # At 12 m the damage value is 4. Nobody treats Salvan, and one more Stress is too much for Lyktan.
    body = {"fysik": 2, "vilja": 3}
    dies = aftermath.fate(4, 1, 60, pressure="anyone", **body)["fate"]["dead"]
    expect(figure("dead_in_the_end", 1)).to_have_text(f"{dies:.1%}")
    expect(figure("breakdown", 3)).to_contain_text("99.9")
    for member in range(4):
        expect(figure("dead_with_fokus", member)).to_contain_text("%")
        plain, best = (figure(key, member).inner_text() for key in ("dead_in_the_end", "dead_with_fokus"))
        assert float(best.strip("%")) < float(plain.strip("%"))
    # Most who live through damage value 4 have no wound, and at most 5 KP. Kranen takes 6 on top of his 2.
    halves = page.locator(".rr-recovery tbody td:first-of-type")
    expect(halves).to_have_text([re.compile("^[1-9]"), "0", "0", "0"])
    page.get_by_text("Which dice are behind this?").click()
    expect(page.locator(".rr-explained", has_text="Bjässen")).to_contain_text("7T12 (Fysik + Smidighet)")

    page.get_by_text("Roll this scene").click()
    page.locator("[data-action=own_dice]").click()
    throw(page, "2 2 2 2", "10 2 2 2 2 2")
    page.reload()
    wait_until_live(page)
    expect(page.locator(".rr-roll > h3")).to_have_text("Kranen (2 of 4)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    violations = Axe().run(page).response["violations"]
    assert [found["id"] for found in violations if found["impact"] in ("serious", "critical")] == []
    click(page, "Buy 1")
    throw(page, "11", "2 2 2 2 2 2", "2 2 2 2 2 2 2")
    click(page, "Buy none")
    throw(page, "10 10 10 10 2 2 2", "2 2 2 2 2", "2 2 2 2", "5")
    expect(page.locator(".rr-turns summary").last).to_contain_text("Sammanbrott: Skakad")

    def sheets():
        party = json.loads(page.evaluate("localStorage['rpgrules.plan']"))["party"]
        return [(member.get("kp", 0), member.get("stress", 0)) for member in party]

    page.locator("[data-action=apply_scene]").dblclick()
    expect(page.get_by_text("is applied to the party")).to_be_visible()
    assert sheets() == [(8, 3), (4, 1), (3, 1), (4, 4)]
    page.locator("[data-part=play] [data-action=undo]").click()
    expect(page.locator("[data-action=apply_scene]")).to_be_visible()
    assert sheets() == [(2, 1), (0, 0), (0, 0), (0, 3)]


@pytest.mark.parametrize("width", [390, 1280])
def test_playing_out_the_aftermath_leads_to_the_dice(visit, server, width):
    page = visit(server.url("plan", lang="en"), width=width, folded=True)
    plan = {"format": "rpgrules-plan", "version": 1, "party": [{"name": "Eva", "state": "dying"}]}
    page.evaluate("plan => localStorage.setItem('rpgrules.plan', plan)", json.dumps(plan))
    page.reload()
    wait_until_live(page)
    page.locator("[data-action=aftermath]").dblclick()
    expect(page.locator("[data-part=play] [data-action=roll]")).to_be_in_viewport()
    assert len(json.loads(page.evaluate("localStorage['rpgrules.plan']"))["scenes"]) == 1


def test_a_later_scene_of_the_grid_names_its_columns(server, visit):
    page = visit(server.url("plan", lang="en"), width=1280)
    heads = page.locator(".rr-wide thead th").all()[2:]
    names = page.locator(".rr-wide [data-scene='3'] .rr-who:not(:empty)").all()
    assert len(heads) == 5
    for head, name in zip(heads, names, strict=True):
        assert (name.inner_text(), name.bounding_box()["x"]) == (head.inner_text(), head.bounding_box()["x"])


def test_on_paper_a_long_name_stays_whole_and_an_endless_one_on_the_page(server, visit):
    def printed(*names):
        plan = plan_json([{"name": name} for name in names], [scene("Taket", {"rule": "fall", "height": 9})])
        stored = holding(server.root, {PLAN_KEY: plan})
        page = visit(server.url("plan"), width=703, storage_state=stored)  # A4 within margins of 12 mm
        page.emulate_media(media="print")
        return page.locator(".rr-sheet table")

    names = ("Gyllenhammar", "Silvertungan", "Nattvandraren", "Bo", "Kranen", "Järven")
    table = printed(*names)
    assert [table.locator("thead th", has_text=name).evaluate(LINES) for name in names] == [1] * 6
    box = printed(*(letter * 80 for letter in "ABCDEF")).bounding_box()
    assert box["x"] + box["width"] <= 703


def test_on_a_phone_the_survival_table_has_whole_words_in_its_head(server, visit):
    page = visit(server.url("plan", lang="en"), width=390)
    table = page.locator("[data-figure=survival] .rr-numbers")
    table.locator("summary").click()
    # "Minutes until help" is at most a line for each word.
    assert table.locator("thead th").first.evaluate(LINES) <= 3
