"""Figures that the rule texts, their author or the worked examples give."""

import json
from pathlib import Path

import pytest

from tests.oracles import expected_odds
from tests.oracles.compare import differences
from tests.rules.contract import label, odds

EXAMPLES = json.loads((Path(__file__).parents[1] / "data" / "examples.json").read_text(encoding="utf-8"))

# Percent for 2–9 dice, from the chapter "Att använda reglerna".
AUTHORS_TABLE = {
    "normal": [44, 58, 68, 76, 82, 87, 90, 92],
    "hard": [6, 16, 26, 37, 47, 56, 63, 70],
    "very_hard": [0, 2, 5, 10, 17, 24, 32, 40],
}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: label(example["scenario"]))
@pytest.mark.parametrize("compute", [odds, expected_odds], ids=["rpgrules", "oracle"])
def test_worked_example(compute, example):
    assert differences(compute(example["scenario"]), example["odds"]) == {}


@pytest.mark.parametrize("difficulty", AUTHORS_TABLE)
def test_authors_table(difficulty):
    check = {"rule": "check", "difficulty": difficulty}
    percents = [round(100 * odds(check, dice=dice)["success"]) for dice in range(2, 10)]
    assert percents == AUTHORS_TABLE[difficulty]


def test_a_double_dose_of_chloroform_gives_sleep_on_5_to_9_and_acute_on_10_to_12():
    effect = odds({"rule": "sedative", "drug": "chloroform", "doses": 2})["effect"]
    assert effect == pytest.approx({"affected": 4 / 12, "asleep": 5 / 12, "acute": 3 / 12})


@pytest.mark.parametrize(("burn_order", "percent"), [("action_first", 23), ("damage_first", 70)])
def test_deaths_from_one_round_in_a_burning_room(burn_order, percent):
    room = odds({"rule": "fire", "size": "room", "burn_order": burn_order})
    assert round(100 * room["condition"]["dead"]) == percent


def test_a_grenade_at_one_metre_seldom_kills_but_leaves_a_fifth_bleeding_heavily():
    grenade = odds({"rule": "explosion", "charge": "grenade", "distance": 1, "shrapnel": True})
    assert round(100 * grenade["condition"]["dead"], 2) == 0.01
    assert round(grenade["bleeding"]["heavy"], 1) == 0.2
