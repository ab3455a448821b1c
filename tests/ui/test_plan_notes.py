"""What the plan says where its figures alone would mislead."""

import pytest

from rpgrules import InputError
from rpgrules.cli import main
from rpgrules.core.language import Text
from rpgrules.planning import advice
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver

FALL = {"rule": "fall", "height": 12}
GRENADE = {"rule": "explosion", "value": 6, "distance": 3, "shrapnel": True}


def planning(party, *scenes, link=""):
    return Driver("plan", link, stored={PLAN_KEY: plan_json(party, list(scenes))})


@pytest.mark.parametrize(
    ("bleeding", "step", "pressure", "is_told"),
    [
        ("heavy", GRENADE, "anyone", True),
        ("light", GRENADE, "anyone", False),
        ("heavy", GRENADE, "nobody", False),
        ("heavy", {"rule": "chockslag", "factor": 2}, "anyone", False),
    ],
)
def test_heavy_bleeding_is_said_to_hide_new_light_bleeding(bleeding, step, pressure, is_told):
    page = planning([{"name": "Ada", "bleeding": bleeding}], scene("A", step, pressure=pressure))
    assert ("Bleeding heavily already: Ada." in page.text()) == is_told
    assert "Bleeding heavily already" not in page.click("aftermath").text()


def test_a_new_aftermath_names_the_scene_whose_help_it_took():
    page = planning([{"name": "Ada", "state": "dying"}], scene("A", FALL), scene("B", FALL), link="scene=2")
    assert "are those of “B”" in page.click("aftermath").text("[data-part=play]")


def test_undoing_a_new_scene_opens_the_one_that_was_left():
    page = planning(
        [{"name": "Ada", "state": "dying"}], *(scene(name, FALL) for name in "ABC"), link="scene=2"
    )
    assert page.click("aftermath").click("undo", "play").value("scene.name") == "B"


@pytest.mark.parametrize(
    ("name", "told"), [("Bo", "Bo is removed. That also changes: B."), ("Ada", "Ada is removed.")]
)
def test_removing_a_member_names_the_scenes_that_change(name, told):
    scenes = scene("A", FALL), scene("B", FALL, medic="Bo")
    page = planning([{"name": "Ada"}, {"name": "Bo", "analys": 3, "sinnen": 3}], *scenes, link=f"edit={name}")
    page.click("remove_character")
    assert page.text("[data-part=party] .rr-news span") == told


def test_a_scene_with_nobody_at_risk_takes_one_line(tmp_path, capsys):
    page = planning([{"name": "Ada"}], scene("Over"))
    assert len(page.page.select("[data-part=grid] tbody tr")) == 1 and "Nobody is at risk." in page.text(
        ".rr-grid"
    )
    (path := tmp_path / "plan.json").write_text(page.stored[PLAN_KEY], "utf-8")
    assert main(["plan", str(path)]) == 0
    assert capsys.readouterr().out.startswith("Over  Nobody is at risk.\n")


def test_a_measure_that_is_too_much_leaves_the_others(monkeypatch):
    def unless_stress_pays(plan, tried, spend="never", deaths=advice.deaths):
        if tried.stress_budget:
            raise InputError(Text("för mycket", "lower the Stress"))
        return deaths(plan, tried, spend)

    monkeypatch.setattr(advice, "deaths", unless_stress_pays)
    page = planning([{"name": "Ada"}], scene("A", FALL), link="advice=true")
    told = page.text(".rr-fokus-advice")
    assert "Too much to work out here: " in told and "Stress" in told.split("Too much")[1]
    assert page.page.select(".rr-fokus-advice table") and "lower the Stress" not in page.text()


def test_a_scene_says_that_a_new_wound_waits_for_care():
    """Cyanide's 8 dice give a twelve, and then Gift 8."""
    page = planning(
        [{"name": "Ada", "fysik": 6}], scene("A", {"rule": "poison", "poison": "cyanide"}), link="play=true"
    )
    page.click("own_dice").submit("throw", faces="12 1 2 3 4 5 6 7").submit("throw", faces="8")
    while not page.page.select("[data-action=apply_scene]"):
        page.click("random_throw")
    assert "takes its toll until it is treated" in page.click("apply_scene").text("[data-part=play]")


def test_a_wound_that_waits_for_care_is_told_of_when_the_danger_is_over():
    rib = {"name": "Revben", "table": "kross", "row": 6}
    doctor = {"name": "Bo", "analys": 3, "sinnen": 3}
    party = [{"name": "Ada", "bleeding": "light", "wounds": [rib]}, doctor]
    page = planning(party, scene("A", medic="Bo"), link="play=true").click("own_dice")
    page.submit("throw", faces="10 10 10 10 10 10")
    told = page.click("apply_scene").text("[data-part=play]")
    assert "no longer bleeding" in told and "until it is treated. Care: Medicin" in told


def test_a_scene_that_leaves_a_dose_points_to_cancer():
    page = planning(
        [{"name": "Ada"}],
        scene("A", {"rule": "radiation", "intensity": "strong", "hours": 1}),
        link="play=true",
    )
    page.click("own_dice").submit("throw", faces="12 1 1 1").submit("throw", faces="10")
    while not page.page.select("[data-action=apply_scene]"):
        page.click("random_throw")
    assert "a roll each year for Ada" in page.click("apply_scene").text("[data-part=play]")
