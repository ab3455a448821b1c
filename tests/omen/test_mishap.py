"""The typical Komplikationer. Expected values are read off the rule text."""

from collections import Counter

import pytest

import rpgrules
from rpgrules import InputError, Mishap
from rpgrules.cli import main
from tests.rules.test_rolls import is_plausible

KINDS = ("combat", "knowledge", "mobility_damage", "mobility_wear")


def test_combat_is_wear_without_a_die():
    assert Mishap(kind="combat").odds()["consequence"]["wear"] == 1
    assert Mishap(kind="combat").roll(faces=[])["consequence"] == "wear"


def test_knowledge_is_false_on_one_and_two():
    rule = rpgrules.scenario({"rule": "mishap", "kind": "Kunskap"})
    assert rule.odds()["consequence"]["misinformed"] == pytest.approx(1 / 3)
    told = [rule.roll(faces=[[face]])["consequence"] for face in range(1, 7)]
    assert told == ["misinformed"] * 2 + ["informed"] * 4


def test_mobility_damage_is_one_six_sided_die():
    assert dict(Mishap(kind="mobility_damage").odds()["injury"]) == pytest.approx(
        dict.fromkeys(range(1, 7), 1 / 6)
    )


@pytest.mark.parametrize("items", [1, 3, 20])
def test_every_item_is_as_likely_to_be_worn(items):
    chances = Mishap(kind="mobility_wear", items=items).odds()["item"]
    assert dict(chances) == pytest.approx(dict.fromkeys(range(1, items + 1), 1 / items))


@pytest.mark.parametrize("kind", KINDS)
def test_rolls_follow_the_odds(kind):
    rule = Mishap(kind=kind, items=3)
    rolls = [rule.roll(seed) for seed in range(600)]
    for output, chances in rule.odds().items():
        counts = Counter(roll[output] for roll in rolls)
        assert all(is_plausible(counts[key], 600, chances.get(key, 0)) for key in {*counts, *chances})


@pytest.mark.parametrize(("key", "value"), [("kind", "magic"), ("items", 0), ("items", 21)])
def test_a_bad_value_is_refused_by_name(key, value):
    with pytest.raises(InputError, match=key):
        rpgrules.scenario({"rule": "mishap", "kind": "combat", key: value})


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("odds mishap kind=knowledge", "All the information is false: 33%"),
        ("odds mishap kind=mobility_wear items=4", "25%"),
        ("roll mishap kind=combat", "=> Slitage"),
        ("roll mishap kind=knowledge --faces 2", "=> All the information is false"),
        ("roll mishap kind=mobility_damage --faces 5", "=> 5 damage"),
        ("roll mishap kind=mobility_wear items=4 --faces 3", "Item 3 of 4"),
        ("odds inflation value=5 banked=0 spent=2", "Empty bank: 100%"),
        ("roll inflation value=5 meetings=1 rolls=2 spent=0 --faces 1,3/51", "=> Points in the bank: 3"),
    ],
)
def test_command_line(command, expected, capsys):
    assert main([*command.split(), "--lang", "en"]) == 0
    assert expected in capsys.readouterr().out
