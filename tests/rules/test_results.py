"""What the API gives back can be asked, stored and read again."""

import json
import pickle

import pytest

import rpgrules
from rpgrules import Aftermath, Chain, Character, Check, Damage, DiceNeeded, Fall, Fire, InputError

ODDS = Check(dice=2).odds()
CONDITION = Fall(height=6).odds()["condition"]


def test_a_bound_between_two_outcomes():
    assert (ODDS["successes"].at_least(1.5), ODDS["successes"].at_most(1.5)) == (1 / 16, 15 / 16)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: ODDS["successes"].at_least("many"), "must be a number"),
        (lambda: ODDS["successes"].at_most(float("nan")), "must be a number"),
        (lambda: ODDS["successes"].at_least(None), "must be a number"),
        (lambda: ODDS["successes"].view("about"), "exactly, at_least, at_most"),
        (lambda: ODDS["successes"][3], "only 0, 1, 2"),
        (lambda: ODDS["sucess"], "only successes, success"),
        (lambda: CONDITION.at_least(2), "one of fit, wounded"),
        (lambda: CONDITION.at_most("tired"), "one of fit, wounded"),
        (lambda: Check(dice=2).roll(1)["damage"], "has no 'damage'"),
    ],
)
def test_a_bad_argument_to_a_result(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_a_sum_that_misses_in_its_last_digits_costs_no_fall_length():
    assert Fall(height=4.1 - 2.1) == Fall(height=2)
    assert "2 m onto a normal surface is 1 length of 2 m" in " ".join(
        Fall(height=4.1 - 2.1).explain().en.split()
    )


@pytest.mark.parametrize("typed", ["2²", "1½", "₂"])
def test_a_raised_or_lowered_digit_is_refused(typed):
    with pytest.raises(InputError, match="height"):
        Fall(height=typed)


def test_dice_needed_survives_pickling():
    with pytest.raises(DiceNeeded) as stopped:
        Fire(size="torch").roll(faces=[[12]])
    copy = pickle.loads(pickle.dumps(stopped.value))
    assert type(copy) is DiceNeeded
    assert (copy.label, copy.count, copy.sides, copy.time, copy.key) == (
        "critical",
        1,
        12,
        ("rounds", 1),
        "faces",
    )
    assert (str(copy), copy.steps) == (str(stopped.value), stopped.value.steps)


@pytest.mark.parametrize(
    "rule",
    [
        Chain(steps=[Damage(value=2)]),
        Aftermath(steps=[Fall(height=6.5), Fire(size="room")], kp=2, surgery_dice=4, pressure="anyone"),
        *(chapter.example for chapter in rpgrules.RULEBOOK.chapters),
    ],
    ids=lambda rule: rule.name,
)
def test_a_rule_reads_what_it_writes(rule):
    assert rpgrules.scenario(json.loads(json.dumps(rule.to_dict()))) == rule
    assert pickle.loads(pickle.dumps(rule)) == rule


def test_a_character_reads_what_it_writes(tmp_path):
    raven = Character(name="Räven", fysik=2, analys=4, kp=5, stress=3, bleeding="light", expertise="Läkare")
    (path := tmp_path / "raven.json").write_text(json.dumps(raven.to_dict()))
    assert Character.from_dict(raven.to_dict()) == raven == rpgrules.read_character(path)


@pytest.mark.parametrize("word", ["Svår blödning", "svår", "Kraftig blödning", "kraftig"])
def test_heavy_bleeding_by_its_old_and_new_names(word):
    assert Fall(height=1, bleeding=word).bleeding == Character(name="A", bleeding=word).bleeding == "heavy"


@pytest.mark.parametrize("word", ["Stridsduglig", "Tjänstduglig"])
def test_fit_by_its_old_and_new_names(word):
    assert CONDITION.at_most(word) == CONDITION["fit"]
