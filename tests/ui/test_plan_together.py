"""Several files, tabs and pages at once."""

import json

from rpgrules import Character, Fall
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from tests.oracles import expected_odds
from tests.ui.driver import Driver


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
