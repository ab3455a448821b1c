"""What a character's file brings to a rule, on the command line and in a program."""

import json

import pytest

from rpgrules import Aftermath, Character, Damage, Sedative
from rpgrules.cli import main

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
