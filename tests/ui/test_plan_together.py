"""Several files, tabs and pages at once."""

import json

import pytest

from rpgrules import Character, Fall
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from rpgrules.ui.stored.plan_history import History
from tests.oracles import expected_odds
from tests.support.plans import PLAN_KEY, plan_json
from tests.ui.driver import Driver
from tests.ui.pages import query


def stored(*scenes, **character):
    scenes = [Scene(name=name, steps=[Fall(height=4)]) for name in scenes]
    return {"rpgrules.plan": plan_text(Plan(party=[Character(name="Eva", **character)], scenes=scenes))}


def test_every_file_of_an_import_is_accounted_for():
    page, attributes = Driver("plan"), {"attr": {"fysik": 3, "smidighet": 3, "vilja": 3}}
    sheet = json.dumps(attributes).encode()
    for position, (name, content) in enumerate([("a", b"{"), ("Bo", sheet), ("c", b"[]"), ("Di", sheet)]):
        page.send(content, action="import", value=f"{name}.json", follows=position > 0)
    assert "a.json" in page.problem and "c.json" in page.problem
    assert all(name in page.text("[data-part=party] .rr-news, .rr-card .rr-news") for name in ("Bo", "Di"))


def test_the_open_scene_stays_when_another_tab_removes_one_before_it():
    page = Driver("plan", "scene=2", stored=stored("A", "B", "C"))
    assert page.send(action="stored", stored=stored("B", "C")).value("scene.name") == "B"


def test_a_linked_hazard_is_answered_at_once_and_survives_a_reload():
    page = Driver("plan", "rule=explosion&charge=c4&distance=3", stored=stored())
    condition = expected_odds({"rule": "explosion", "charge": "c4", "distance": 3})["condition"]
    down = 1 - condition.get("fit", 0) - condition["wounded"]
    assert f"At least one down: {down:.0%}" in page.text(".rr-linked")
    assert page.link == {"rule": "explosion", "charge": "c4", "distance": "3"}


def test_certain_death_leaves_no_sliver_of_survival():
    page = Driver("plan", stored=stored("A", fysik=2, kp=9, bleeding="heavy"))
    assert page.text(".rr-aftermath tbody tr:first-child td:last-child") == "0%"


def reloaded(page):
    return Driver("plan", query(page.link), stored=page.stored)


def members(page):
    return [member["name"] for member in json.loads(page.stored["rpgrules.plan"])["party"]]


def import_together(page, *sheets):
    for position, (name, fysik) in enumerate(sheets):
        sheet = json.dumps({"attr": {"fysik": fysik, "smidighet": 3, "vilja": 3}}).encode()
        page.send(sheet, action="import", value=f"{name}.json", follows=position > 0)
    return page


def test_files_imported_together_are_one_change():
    page = import_together(Driver("plan", stored=stored("A")), ("Al", 3))
    import_together(page, ("Bad", 99), ("Bo", 3), ("Cy", 0), ("Di", 3))
    assert members(page.submit("finish_character", name="Cy", fysik=2)) == ["Eva", "Al", "Bo", "Di", "Cy"]
    assert members(page.click("undo", "party")) == ["Eva", "Al"]


def test_undo_survives_reloads_back_to_the_first_visit():
    page = Driver("plan").set("scene.name", "One").set("scene.name", "Two")
    page = reloaded(page).click("undo")
    assert page.value("scene.name") == "One"
    assert reloaded(reloaded(page).click("undo")).parts == Driver("plan").parts


def test_an_undo_pressed_before_another_tabs_change_undoes_nothing():
    here = Driver("plan", stored=stored("A", "B")).click("remove_scene")
    stale = here.page.select_one("[data-action=undo]")["data-name"]
    reloaded(here).set("scene.name", "Theirs")
    here.send(action="stored", stored=here.stored).send(action="undo", name=stale, value="grid")
    assert ("nothing was undone" in here.problem, here.value("scene.name")) == (True, "Theirs")


def test_history_that_led_to_another_plan_is_not_used():
    page = Driver("plan", stored=stored("A")).set("scene.name", "B")
    page.stored |= stored("Theirs")
    assert not reloaded(page).page.select("[data-action=undo]:not([disabled])")


def test_the_history_is_bounded_in_number_and_in_size():
    small = large = History()
    scenes = [Scene(name="x" * 80, steps=[Fall(height=4)] * 8)] * 30
    for number in range(105):
        party = [Character(name=f"No {number}")]
        small, large = small.then(Plan(party=party)), large.then(Plan(party=party, scenes=scenes))
    assert len(small.changes) == 100
    assert 100_000 < len(large.text("")) < 200_000
    assert small.undone().plan.party[0].name == large.undone().plan.party[0].name == "No 103"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("undo", "{"),
        ("undo", '{"format": "rpgrules-undo", "version": 2, "changes": []}'),
        ("undo", '{"format": "rpgrules-undo", "version": 1, "changes": [[1, 2, 3]]}'),
        ("unfinished", '{"format": "rpgrules-unfinished", "version": 1, "waiting": [{"known": {"x": 1}}]}'),
    ],
)
def test_what_else_is_stored_never_costs_the_plan(key, text):
    page = Driver("plan", stored=stored("A") | {f"rpgrules.{key}": text})
    assert "cannot be read" in page.problem
    assert (page.value("scene.name"), page.stored[f"rpgrules.{key}.unreadable"]) == ("A", text)


def pair(page):
    assert reloaded(page).text(".rr-compared thead") == page.text(".rr-compared thead")
    return page.text(".rr-compared thead").removeprefix("Scene ")


def test_compare_remembers_its_pair():
    page = Driver("plan", "scene=2", stored=stored("A", "B", "C", "D")).set("compare", True).set("other", 4)
    assert pair(page.set("scene", 4)) == "D B"
    assert pair(page.click("show_scene", 2)) == "B D"
    assert pair(page.click("show_scene", 1)) == "A D"
    assert pair(page.click("remove_scene")) == "B D"
    assert pair(page.click("undo")) == "A D"
    assert pair(page.set("scene.name", "Bee")) == "Bee D"
    Driver("plan", stored=page.stored).click("duplicate_scene")
    assert pair(page.send(action="stored", stored=page.stored)) == "Bee D"
    assert pair(page.click("add_ready_made", "roof")).endswith(" D")


def test_an_applied_roll_stays_on_show_while_another_tab_is_half_way_through_a_write():
    stored = {PLAN_KEY: plan_json([{"name": "Eva"}], [])}
    page = Driver("privation", "?intervals=1&character=Eva&faces=1.1.1.1.1.1", stored=stored).click("apply")
    other = Driver("plan", stored=dict(stored)).click("new_scene")
    for written in (stored | {PLAN_KEY: other.stored[PLAN_KEY]}, other.stored):
        assert "is applied to Eva" in page.send(action="stored", stored=written).text(".rr-applied")
