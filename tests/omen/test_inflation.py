"""The bank over many meetings, against hand calculation and icepool."""

from collections import Counter

import icepool
import pytest

from rpgrules import Inflation
from tests.oracles.omen import COMPLICATED_OUTCOMES, DICE
from tests.rules.test_rolls import is_plausible


def expected(value, meetings, rolls, banked, spent, points, die):
    kept = icepool.d100.map(lambda face: int(face <= banked))
    one_roll = (DICE[die] + value).map(lambda outcome: kept if outcome in COMPLICATED_OUTCOMES else 0)
    gained = rolls @ one_roll if rolls else 0
    bank = icepool.Die([points])
    for _ in range(meetings):
        bank = (bank.map(lambda held: max(held - 2, 0) + 2) + gained).map(lambda held: max(held - spent, 0))
    return {held: float(bank.probability(held)) for held in bank.outcomes() if bank.quantity(held)}


@pytest.mark.parametrize(
    "rule",
    [
        Inflation(value=5),
        Inflation(value=0, meetings=6, rolls=12, banked=35, spent=2, die="2T10"),
        Inflation(value=3, meetings=4, rolls=9, banked=100, spent=7, points=11, die="2T8"),
        Inflation(value=5, meetings=3, banked=0, spent=1, points=1),
        Inflation(value=40, meetings=2, spent=0),
        Inflation(value=5, meetings=2, rolls=0, points=9),
        Inflation(value=5, meetings=0, points=1),
    ],
    ids=repr,
)
def test_odds_agree_with_icepool(rule):
    assert dict(rule.odds()["points"]) == pytest.approx(expected(**vars(rule)), abs=1e-12)


def test_the_largest_campaign_has_the_mean_that_arithmetic_gives():
    points = Inflation(value=5, meetings=50, rolls=60, banked=50, spent=0).odds()["points"]
    assert sum(points.values()) == pytest.approx(1, abs=1e-9)
    # Six faces in ten have a Komplikation, and only the first meeting tops the bank up.
    assert sum(held * chance for held, chance in points.items()) == pytest.approx(2 + 50 * 60 * 0.6 * 0.5)


def test_a_sweep_gives_the_odds_of_each_meeting():
    rule = Inflation(value=2, rolls=8)
    for meetings, odds in enumerate(rule.sweep("meetings", range(5))):
        assert dict(odds["points"]) == pytest.approx(expected(**vars(rule) | {"meetings": meetings}))


def test_two_dice_are_read_in_pairs():
    rule = Inflation(value=0, meetings=1, rolls=3, banked=30, spent=1, die="2T10")
    # 3 + 3 and 10 + 5 have a Komplikation, and 4 + 4 has none. Of those, 71 is banked and 70 is not.
    assert rule.roll(faces="3 3 4 4 10 5 / 71 70")["points"] == 2 + 1 - 1


@pytest.mark.parametrize("die", DICE)
def test_rolls_follow_the_odds(die):
    rule = Inflation(value=2, meetings=3, rolls=6, banked=70, spent=2, die=die)
    chances, counts = rule.odds()["points"], Counter(rule.roll(seed)["points"] for seed in range(800))
    assert all(is_plausible(counts[held], 800, chances.get(held, 0)) for held in {*counts, *chances})
