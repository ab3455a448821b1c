"""What a character's file brings to a rule, on the command line and in a program."""

import json

import pytest

from rpgrules import Aftermath, Character, Damage, Sedative
from rpgrules.cli import main
from tests.support.plans import plan_json, scene

SKULL = {"name": "Skull", "table": "kross", "row": 12}
WEB_SHEET = {"attr": {"fysik": 3, "smidighet": 3, "vilja": 3}, "fields": {"resurser": "Bil, Skydd 3"}}


@pytest.fixture
def run(capsys, tmp_path):
    def with_file(content, *arguments):
        (path := tmp_path / "eva.json").write_text(json.dumps(content))
        assert main([*arguments, "--character", str(path)]) == 0
        printed = capsys.readouterr()
        return " ".join(printed.out.split()), printed.err

    return with_file


def test_the_doser_pays_and_the_victim_does_not():
    """Three dice are bought, and one of them is a 1."""
    eva = Character(name="Eva", fokus=3)
    dose = Sedative(drug="morphine", dosing="layman", spend="best", **eva.settings(Sedative))
    roll = dose.roll(faces="3 7 5 8 8 1 / 1 11 4 / 3", choices="3")
    assert (roll["sheet"]["stress"], roll["sheet"]["fokus"]) == (1, 0)
    assert eva.after(roll) == eva.replace(impaired=True, impaired_for=60)


def test_a_roll_for_another_body_is_warned_of():
    with pytest.warns(UserWarning, match="began with fysik=3, but Eva has 5"):
        Character(name="Eva", fysik=5).after(Damage(value=1).roll(faces="1"))


def test_an_aftermath_needs_no_step(run):
    """Light bleeding passes 18 KP at minute 19, so she is alive in hospital at minute 10."""
    assert Aftermath(bleeding="light", hospital=10).odds()["fate"]["hospital"] == 1
    assert "Dead: 100%" in run({"name": "Eva", "bleeding": "heavy"}, "odds", "aftermath")[0]


def test_what_a_sheet_only_suggests_is_named(run, tmp_path):
    blast = ("odds", "explosion", "value=4", "distance=0")
    out, err = run(WEB_SHEET, *blast)
    assert "Skydd 3" in out and "“Bil, Skydd 3” Taken as yes." in err
    assert run(WEB_SHEET, *blast, "skydd=0")[1] == ""
    (plan := tmp_path / "plan.json").write_text(plan_json([], [scene("A")]))
    assert "Taken as yes." in run(WEB_SHEET, "plan", str(plan))[1]


@pytest.mark.parametrize(
    ("state", "typed", "needs"),
    [("acute", (), "needs 3"), ("acute", ("difficulty=normal",), "needs 1"), ("stable", (), "needs 2")],
)
def test_a_rescue_takes_the_care_of_the_wound_that_is_killing(run, state, typed, needs):
    """Kross 12 is Mycket Svår, and HLR is Svår."""
    eva = {"name": "Eva", "state": state, "wounds": [SKULL]}
    out, err = run(eva, "odds", "rescue", "medic_dice=6", "expertise=true", *typed)
    assert needs in out and "Kirurgi (surgery), Mycket Svår" in err


@pytest.mark.parametrize(
    ("row", "typed", "is_told"), [(8, (), True), (8, ("strain=played",), False), (3, (), False)]
)
def test_a_wound_that_would_hinder_the_roll_is_named(run, row, typed, is_told):
    """Eld 8 holds physical rolls to Mycket Svår, and Eld 3 is about one limb."""
    eva = {"name": "Eva", "wounds": [{"name": "Burn", "table": "eld", "row": row}]}
    assert ("only with strain=played" in run(eva, "odds", "fall", "height=8", *typed)[1]) == is_told


@pytest.mark.parametrize(("typed", "fokus"), [((), 0), (("momentum=3",), 3), (("momentum=3", "fokus=2"), 2)])
def test_a_momentum_begins_a_new_scene(run, typed, fokus):
    out, _ = run({"name": "Eva", "fokus": 0}, "odds", "fall", "height=8", "spend=best", *typed)
    assert f"Best play with {fokus} Fokus" in out
