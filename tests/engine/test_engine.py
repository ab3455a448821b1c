from collections import Counter
from itertools import product

import numpy as np
import pytest

from rpgrules import DiceNeeded, Distribution, Fall
from rpgrules.engine.columns import group_rows
from rpgrules.engine.dice import Hits, HitsAndTops, TableDie, Total
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.planner import Planner
from rpgrules.engine.worlds import Steps


@pytest.mark.parametrize("dice", [Total(4), Hits(6, 5), HitsAndTops(6, 4, 9), TableDie(6, tuple(range(8)))])
def test_the_chances_are_those_of_reading_every_throw(dice):
    sizes = (0, 1, 3, 4)
    for size, chances in zip(sizes, dice.chances(sizes), strict=True):
        throws = list(product(range(1, dice.sides + 1), repeat=dice.count(size)))
        expected = np.zeros_like(chances)
        for reading, ways in Counter(dice.read(faces, size) for faces in throws).items():
            expected[reading] = ways / len(throws)
        assert chances == pytest.approx(expected, abs=1e-15)


def test_counts_past_enough_are_gathered_and_not_cut_off():
    assert Hits(2, 2, enough=2).chances((1, 4)) == pytest.approx(np.array([[8, 8, 0], [1, 4, 11]]) / 16)


@pytest.mark.parametrize("scale", [1, 100_000])
def test_rows_are_grouped_in_order_of_appearance(scale):
    groups, first = group_rows([np.array([5, 0, 5, 0, 5]) * scale, np.array([1, 1, 1, 2, 0]) * scale])
    assert (groups.tolist(), first.tolist()) == ([0, 1, 0, 2, 3], [0, 1, 3, 4])


@pytest.mark.parametrize(("width", "values"), [(3, 5), (4, 300), (9, 1000), (40, 3)])
def test_rows_are_grouped_as_a_dictionary_groups_them(width, values):
    random = np.random.default_rng(width)
    rows = random.integers(values, size=(20_000, width))[random.integers(20_000, size=40_000)]
    numbers = {}
    expected = [numbers.setdefault(tuple(row), len(numbers)) for row in rows.tolist()]
    groups, first = group_rows([column.copy() for column in rows.T])
    assert groups.tolist() == expected
    assert first.tolist() == np.unique(expected, return_index=True)[1].tolist()


@pytest.mark.parametrize("expect", [{}, {"heads": 2}, {"heads": 50}])
def test_what_a_repeat_expects_never_changes_its_result(expect):
    def toss(w):
        head = w.roll("coin", Hits(2, 2))
        w.heads = w.heads + head

    w = AllWorlds()
    w.heads = 0
    w.repeat("tosses", 5, toss, lambda w: w.heads < 4, expect)
    assert np.bincount(w.heads, w.weights) * 32 == pytest.approx([1, 5, 10, 10, 6])


@pytest.mark.parametrize("rounds", [2, 6])
def test_a_later_step_of_a_tick_runs_only_where_the_first_left_it_going(rounds):
    def toss(w):
        head = w.roll("coin", Hits(2, 2))
        w.heads = w.heads + head

    def no_head(w):
        return w.heads == 0

    w = AllWorlds()
    w.heads = 0
    w.repeat("rounds", rounds, Steps((toss, toss), no_head), no_head, {"heads": 2})
    assert np.bincount(w.heads, w.weights) == pytest.approx([4**-rounds, 1 - 4**-rounds])


def test_views_of_a_distribution():
    chances = Distribution({1: 0.5, 2: 0.25, 4: 0.25})
    assert chances.view("at_least") == {1: 1, 2: 0.5, 4: 0.25}
    assert chances.view("at_most") == {1: 0.5, 2: 0.75, 4: 1}
    assert (chances.at_least(3), chances.at_most(3)) == (0.25, 0.75)


def test_a_named_outcome_is_found_as_people_write_it():
    """Tålighet 6, so 7 KP is Sårad before a fall that does nothing."""
    condition = Fall(height=0, kp=7).odds()["condition"]
    assert condition["sårad"] == condition["Wounded"] == condition.get("SÅRAD") == 1
    assert "Död" in condition and "trött" not in condition and 2 not in condition
    assert "sårad" not in list(condition)
    with pytest.raises(KeyError, match="wounded"):
        condition["trött"]


def test_real_dice_are_asked_for_one_throw_at_a_time():
    with pytest.raises(DiceNeeded) as stopped:
        Fall(height=6, surface="hard").roll(faces=[[10, 11, 1, 1, 1, 1]])
    needed = stopped.value
    assert (needed.label, needed.count, needed.sides, len(needed.steps)) == ("damage", 4, 12, 1)


def test_a_seed_keeps_its_faces():
    """Links hold seeds. These faces are 1 + floor(12 × random.Random(7).random())."""
    assert Fall(height=3, surface="hard", tumble=False).roll(7).faces == [[4, 2, 8]]


def test_an_array_from_before_when_is_never_silently_misaligned():
    """Two coins. A die that has one outcome moves the rows that throw it, and keeps their number."""
    w = AllWorlds()
    w.first = w.roll("coin", Hits(2, 2))
    second = w.roll("coin", Hits(2, 2))
    w.when(w.first == 1, lambda w: w.roll("certain", Total(1)))
    with pytest.raises(ValueError, match="before the table's rows changed"):
        w.second = second
    with pytest.raises(ValueError, match="before the table's rows changed"):
        w.when(second == 1, lambda w: None)
    with pytest.raises(ValueError, match="broadcast"):
        w.first & second
    assert w.weights @ w.first == 0.5


def test_an_array_from_before_a_when_without_dice_still_fits():
    w = AllWorlds()
    w.first = w.roll("coin", Hits(2, 2))
    w.second = w.roll("coin", Hits(2, 2))
    first = w.first
    w.when(first == 1, lambda w: setattr(w, "second", w.second + 1))
    assert w.weights @ (first & (w.second == 2)) == 0.25


def test_a_negative_value_never_merges_worlds_that_differ():
    w = AllWorlds()
    w.coin = w.roll("coin", Hits(2, 2))
    w.debt = 1 - 2 * w.coin
    with pytest.raises(ValueError, match="negative"):
        w.merge()


def test_a_world_that_sits_out_a_loop_keeps_its_mark():
    w = Planner()
    w.face = w.roll("die", Total(6))
    w.mark(0, w.face == 1)
    w.repeat("clock", 3, lambda w: None, lambda w: w.face > 1, {})
    w.settle(lambda w: np.zeros(len(w)))
    assert w.weights @ w.marked(0) == pytest.approx(1 / 6)
