"""The planning page's party, storage and files."""

import json

import pytest

from tests.support.plans import PLAN_KEY, SHEETS, plan_json, scene
from tests.ui.driver import Driver
from tests.ui.pages import query

ROOF = scene("Roof", {"rule": "fall", "height": 6})
MINE = plan_json([{"name": "Ada"}, {"name": "Bo", "analys": 3, "sinnen": 3}], [ROOF | {"medic": "Bo"}])


def importing(page, *names):
    for name in names:
        page.upload("import", f"{name}.json", (SHEETS / f"{name}.json").read_bytes())
    return page


def stored(page):
    return json.loads(page.stored[PLAN_KEY])


def names(page):
    return [tile["data-value"] for tile in page.page.select(".rr-tiles [data-action=edit_character]")]


@pytest.fixture
def mine():
    return Driver("plan", stored={PLAN_KEY: MINE})


def test_a_first_visit_shows_marked_examples_and_stores_nothing():
    page = Driver("plan").click("show_scene", 2).set("advice", True).set("compare", True)
    assert "This is an example party" in page.text()
    assert len(page.page.select(".rr-wide .rr-badge")) == len(page.page.select(".rr-wide tbody")) == 3
    assert page.stored == {}


def test_editing_a_scene_stores_it_and_the_example_party_stays_an_example():
    page = Driver("plan").set("step.0.distance", 33)
    assert not Driver("fall", stored=page.stored).page.select("[name=character]")
    again = Driver("plan", stored=page.stored)
    assert again.value("step.0.distance") == "33"
    assert again.text(".rr-wide") == page.text(".rr-wide")


def test_imports_replace_the_example_party_and_carry_damage_and_faltmassig():
    page = importing(Driver("plan"), "kranen", "salvan")
    assert names(page) == ["Kranen", "Salvan"]
    assert "example party" not in page.text()
    page.click("edit_character", "Kranen").set("character.skydd", 2).set("character.permanent_dose", 1)
    kranen = stored(page)["party"][0]
    assert [kranen[key] for key in ("kp", "faltmassig", "skydd", "permanent_dose")] == [2, True, 2, 1]
    assert Driver("fall", stored=page.stored).set("character", "Kranen").value("kp") == "2"


def test_a_sheet_that_is_not_filled_in_asks_for_what_is_missing():
    page = importing(Driver("plan"), "skissen")
    assert [field["name"] for field in page.page.select(".rr-asking input")] == ["name", "fysik", "vilja"]
    page.submit("finish_character", name="Skissen", fysik=2, vilja="")
    assert "vilja" in page.problem
    assert PLAN_KEY not in page.stored
    page.submit("finish_character", name="Skissen", fysik=2, vilja=5)
    assert stored(page)["party"] == [{"name": "Skissen", "fysik": 2, "smidighet": 4, "vilja": 5, "analys": 3}]
    assert not page.page.select(".rr-asking")


def test_a_repeated_name_keeps_both_characters(mine):
    mine.click("type_in").submit("finish_character", name="Ada", fysik=5, smidighet=1, vilja=1)
    assert [(c["name"], c["fysik"]) for c in stored(mine)["party"]] == [("Ada", 3), ("Bo", 3), ("Ada (2)", 5)]
    assert "the new one is Ada (2)" in mine.text(".rr-news")
    assert "two of the party are named 'Bo'" in mine.set("character.name", "Bo").problem
    assert names(mine) == ["Ada", "Bo", "Ada (2)"]


def test_a_full_party_refuses_one_more():
    text = plan_json([{"name": f"No {number}"} for number in range(12)], [])
    page = importing(Driver("plan", stored={PLAN_KEY: text}), "kranen")
    assert page.problem == "kranen.json: The party holds at most 12 characters."
    assert page.click("type_in").problem == "The party holds at most 12 characters."
    assert not page.page.select("[data-action=finish_character]")
    assert page.stored[PLAN_KEY] == text


def test_scenes_follow_their_medic_through_renaming_removal_and_undo(mine):
    mine.click("edit_character", "Bo").set("character.name", "Bodil")
    assert mine.value("scene.medic") == "Bodil"
    mine.click("remove_character")
    assert (names(mine), mine.value("scene.medic")) == (["Ada"], "")
    mine.click("undo", "party")
    assert (names(mine), stored(mine)["scenes"][0]["medic"]) == (["Ada", "Bodil"], "Bodil")


def test_a_refused_value_changes_nothing(mine):
    mine.click("edit_character", "Bo")
    assert "24" in mine.set("character.kp", 25).problem
    assert "Analys and Sinnen" in mine.set("character.analys", "").problem
    assert "Analys and Sinnen" in mine.set("scene.medic", "Ada").problem
    assert mine.stored[PLAN_KEY] == MINE


def test_another_tabs_change_shows_and_cannot_be_undone_from_here(mine):
    mine.click("edit_character", "Ada").set("character.kp", 3)
    mine.send(action="stored", stored={PLAN_KEY: plan_json([{"name": "Cy"}], [ROOF])})
    assert names(mine) == ["Cy"]
    assert not mine.page.select("[data-action=undo]:not([disabled])")
    assert "no longer in the plan" in mine.send(action="set", name="character.kp", value="1").problem


def test_a_saved_plan_loads_elsewhere_and_loading_can_be_undone(mine):
    saved = importing(Driver("plan"), "kranen").click("save")
    mine.upload("load", "plan.json", saved.downloads[0]["text"].encode())
    assert mine.text(".rr-wide") == saved.text(".rr-wide")
    assert names(mine.click("undo", "files")) == ["Ada", "Bo"]
    assert stored(mine)["scenes"][0]["name"] == "Roof"


@pytest.mark.parametrize(
    ("action", "content", "cause"),
    [
        ("load", MINE[:-9].encode(), "not whole, valid JSON"),
        ("load", (SHEETS / "kranen.json").read_bytes(), "not a plan file"),
        ("load", MINE.replace('"version": 1', '"version": 3').encode(), "version"),
        ("load", MINE.replace('"height": 6', '"height": -1').encode(), "scene 1: step 1: height"),
        ("import", MINE.encode(), "not a character sheet"),
        ("import", b"", "empty"),
        ("import", b"# Radar\n\n**Fysik** 2", "the game's web sheet"),
        ("import", b'{"attr": {}, "fields": {"namn": 7}}', "name must be text"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_changes_nothing(mine, action, content, cause):
    before = mine.text()
    mine.upload(action, "bad.json", content)
    assert mine.problem.startswith("bad.json: ")
    assert cause in mine.problem
    assert (mine.text(), mine.stored[PLAN_KEY]) == (before, MINE)


@pytest.mark.parametrize(("action", "megabytes"), [("load", 2), ("import", 15)])
def test_an_oversized_file_is_refused_with_the_limit_that_the_page_states(mine, action, megabytes):
    mine.send(action=action, value="big.json", size=megabytes * 10**6 + 1)
    assert mine.problem == f"big.json: the file is larger than {megabytes} MB"
    assert f" {megabytes} MB" in mine.text()


def test_names_stay_text_on_the_page_and_in_csv():
    party = [{"name": "<u>x</u>"}, {"name": "=1+1"}, {"name": "Everyone lives"}]
    text = plan_json(party, [ROOF | {"name": "<u>y</u>"}, ROOF | {"name": "@sum"}])
    page = Driver("plan", "?compare=true", stored={PLAN_KEY: text}).click("edit_character", "<u>x</u>")
    assert not page.page.select("u")
    for place in (".rr-wide", ".rr-sheet", ".rr-legend", ".rr-aftermath", ".rr-compared"):
        assert "<u>x</u>" in page.text(place)
    assert len(page.page.select(".rr-legend li")) == 4
    grid, chart = (file["text"] for file in page.click("grid_csv").click("csv", "survival").downloads)
    assert "'@sum,'=1+1," in grid
    assert ",<u>x</u> (%),'=1+1 (%)," in chart


def test_the_manuals_plan_file_loads(mine):
    manual = (SHEETS.parents[2] / "docs" / "planning.md").read_text("utf-8")
    mine.upload("load", "plan.json", manual.split("```json")[1].split("```")[0].encode())
    assert (mine.problem, names(mine), mine.value("scene.kit")) == ("", ["Järven", "Ugglan"], "first_aid")


def reloaded(page):
    return Driver("plan", query(page.link), stored=page.stored)


@pytest.mark.parametrize("medic", ["Skatan", ""])
def test_the_example_partys_medic_survives_a_reload(medic):
    again = reloaded(Driver("plan").set("scene.medic", medic))
    assert (again.value("scene.medic"), "This is an example party" in again.text()) == (medic, True)


def test_scenes_stored_without_a_party_meet_the_example_party():
    page = Driver("plan", stored={PLAN_KEY: plan_json([], [ROOF])})
    assert (len(names(page)), page.value("scene.name"), page.value("scene.medic")) == (4, "Roof", "Ugglan")


@pytest.mark.parametrize(
    ("typed", "kp"), [("+2", 7), ("-2", 3), (" − 5", 0), ("2", 2), ("-6", 5), ("+20", 5)]
)
def test_a_signed_entry_adjusts_a_members_kp(typed, kp):
    page = Driver("plan", "edit=Ada", stored={PLAN_KEY: plan_json([{"name": "Ada", "kp": 5}], [])})
    assert page.set("character.kp", typed).value("character.kp") == str(kp)
    assert bool(page.problem) == (kp == 5)


@pytest.mark.parametrize("key", ["fysik", "vilja"])
def test_lowering_talighet_below_the_kp_blames_the_kp(mine, key):
    mine.click("edit_character", "Ada").set("character.kp", 24)
    mine.send(action="set", name=f"character.{key}", value="1", label=key.title())
    assert mine.problem.startswith("With that value, 24 KP would be over 4 × Tålighet")


def test_the_open_member_and_waiting_sheets_survive_a_new_kernel(mine):
    assert reloaded(mine.click("edit_character", "Bo")).set("character.kp", 3).problem == ""
    page = reloaded(importing(reloaded(mine), "skissen").click("type_in"))
    page.submit("finish_character", name="Skissen", fysik=2, vilja=5)
    page = reloaded(page).submit("finish_character", name="Cy", fysik=1, smidighet=1, vilja=1)
    assert names(page) == ["Ada", "Bo", "Skissen", "Cy"]
    assert not reloaded(page).page.select(".rr-asking")


@pytest.mark.parametrize(("size", "pressure"), [(1, None), (2, "anyone")])
def test_a_friend_presses_in_new_scenes(size, pressure):
    text = plan_json([{"name": f"No {number}"} for number in range(size)], [])
    page = Driver("plan", "rule=fall&height=3", stored={PLAN_KEY: text})
    page.click("add_linked").click("new_scene").click("add_ready_made", "roof")
    assert [scene.get("pressure") for scene in stored(page)["scenes"]] == [pressure] * 3


def test_a_friend_presses_in_the_example_plan():
    saved = json.loads(Driver("plan").click("save").downloads[0]["text"])
    assert [scene["pressure"] for scene in saved["scenes"]] == ["anyone"] * 3
