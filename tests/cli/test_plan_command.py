import json

import pytest

from rpgrules.cli import main
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver

FALL = {"rule": "fall", "height": 40, "sharp": True}
TOO_MUCH = [
    {"rule": "radiation", "intensity": "strong", "hours": 4},
    {"rule": "poison", "poison": "polonium"},
    {"rule": "explosion", "value": 9, "distance": 0},
    *[FALL] * 4,
]
PARTY = [
    {"name": "Lillen", "fysik": 1, "vilja": 1},
    {"name": "Jätten", "fysik": 12, "vilja": 12, "smidighet": 12},
]
PLAN = plan_json(PARTY, [scene("Allt", *TOO_MUCH), *[scene("Steg", {"rule": "fall", "height": 0})] * 2])


@pytest.fixture
def printed(tmp_path, capsys):
    def run(*options):
        (path := tmp_path / "plan.json").write_text(PLAN, "utf-8")
        assert main(["plan", str(path), *options]) == 2
        return capsys.readouterr().out

    return run


def test_a_scene_with_too_many_outcomes_gets_a_row_among_the_others(printed):
    refused, first, second, *_ = printed().split("\n\n")
    assert refused.startswith("Allt  Jätten: this has more than 20 million outcomes")
    assert (first.split()[:2], second.split()[:2]) == (["Steg", "Down"], ["Steg", "(2)"])


def test_so_it_does_in_json(printed):
    refused, first, _ = json.loads(printed("--json"))["scenes"]
    assert (refused["name"], refused["error"][:8]) == ("Allt", "Jätten: ")
    assert first["anyone"]["dead_in_the_end"] == 0


def test_the_page_names_the_character_too():
    assert (
        Driver("plan", "", "en", stored={PLAN_KEY: PLAN}).text(".rr-wide .rr-refused").startswith("Jätten: ")
    )
