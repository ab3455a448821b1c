"""What a result gives a script: short reprs, statistics, records and sweeps."""

import pickle
import subprocess
import sys
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated

import pytest

import rpgrules
from rpgrules import RULEBOOK, Chain, Character, Check, Distribution, Drowning, Fall, InputError, Sweep
from rpgrules.riket.pieces import Range

HOMEBREW = rpgrules.read_rulebook(files("rpgrules.homebrew") / "example.toml")
# A T12 succeeds on 10 to 12, so two dice give 9/16, 6/16 and 1/16.
TWO_DICE = Check(dice=2).odds()["successes"]


@dataclass(frozen=True, kw_only=True)
class Push(Fall):
    force: Annotated[int, Range(1, 9)] = 1
    by: str = "nobody"


def test_a_repr_has_only_what_differs_from_the_defaults():
    assert repr(Fall(height="6,5", surface="hårt", vilja=3)) == "Fall(height=6.5, surface='hard')"
    assert repr(Character(name="Räven", kp=1)) == "Character(name='Räven', kp=1)"
    assert repr(Push(height=2)) == "Push(height=2)"
    assert repr(Push(height=2, force=3, by="Ugglan")) == "Push(force=3, height=2, by='Ugglan')"


def test_a_repr_that_a_subclass_wrote_is_inherited():
    class Own(Fall):
        def __repr__(self):
            return "mine"

    assert repr(dataclass(frozen=True)(type("Heir", (Own,), {}))(height=1)) == "mine"


@pytest.mark.parametrize("rulebook", [RULEBOOK, HOMEBREW], ids=["book", "homebrew"])
def test_every_rule_evaluates_back(rulebook):
    classes = {rule.__name__: rule for rule in RULEBOOK.rules.values()}
    for chapter in rulebook.chapters:
        rule = rulebook.scenario(chapter.example.to_dict())
        assert eval(repr(rule), vars(rpgrules) | classes | {"rulebook": rulebook}) == rule


def test_results_print_short_and_never_round_to_certainty():
    assert repr(Distribution({0: 1 / 3, 1: 2 / 3})) == "Distribution({0: 0.3333, 1: 0.6667})"
    assert repr(Distribution({0: 0.999999, 1: 1e-6})) == "Distribution({0: 0.999999, 1: 1e-06})"
    assert (
        repr(Distribution(dict.fromkeys(range(20), 0.05)))
        == "Distribution({0: 0.05, 1: 0.05, 2: 0.05, …, 19: 0.05})"
    )
    assert (
        repr(Check(dice=1).odds()) == "Odds({'successes': Distribution({0: 0.75, 1: 0.25}), 'success': 0.25})"
    )
    assert repr(Check(dice=1).roll(faces=[[10]])) == "Roll({'successes': 1, 'success': True})"


def test_mean_and_quantiles():
    assert TWO_DICE.mean() == pytest.approx(2 / 4)
    assert [TWO_DICE.quantile(share) for share in (0, 9 / 16, 0.57, 15 / 16, 0.94, 1)] == [0, 0, 1, 1, 2, 2]
    assert Check(dice=40).odds()["successes"].quantile(1) == 40
    assert Distribution({"low": 0.0, "middle": 0.4, "high": 0.6}).quantile(0) == "middle"


def test_statistics_of_the_survivors_are_among_the_survivors():
    half = Distribution({2: 0.125, 6: 0.375})
    assert (half.mean(), half.median(), half.quantile(0.25)) == (5, 6, 2)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Fall(height=1).odds()["condition"].mean(), "names"),
        (lambda: Distribution({}).mean(), "no outcomes"),
        (lambda: TWO_DICE.quantile(90), "share must be"),
        (lambda: Fall(height=1).sweep("height", [1], height=[2]), "two different"),
        (lambda: Fall(height=1).sweep("height", [1], kp=[2], vilja=[2]), "two different"),
        (lambda: Fall(height=1).sweep("height", [1], surface="hard"), "surface must be a list"),
        (lambda: Fall(height=1).sweep("height", [1], hight=[2]), "hight"),
        (lambda: Fall(height=1).sweep("height", []).chart(), "no outcomes"),
        (lambda: Fall(height=1).odds().chart("dmg"), "only condition, damage"),
        (lambda: Fall(height=1).sweep("height", [1]).chart("critical", 1), "single number"),
        (lambda: Fall(height=1).sweep("height", [1]).chart(at_least="ded"), "ded"),
        (lambda: rpgrules.set_language("de"), "sv"),
    ],
)
def test_a_wrong_question_names_its_cause(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_records():
    assert TWO_DICE.records()[2] == {"outcome": 2, "probability": 1 / 16}
    assert Check(dice=5).sweep("dice", [1]).records() == [
        {"dice": 1, "output": output, "outcome": outcome, "probability": chance}
        for output, outcome, chance in [
            ("successes", "0", 0.75),
            ("successes", "1", 0.25),
            ("success", "false", 0.75),
            ("success", "true", 0.25),
        ]
    ]


def test_each_column_of_records_has_one_plain_type():
    rows = Fall(height=1).sweep("height", [1, 6.5], surface=["hard"]).records()
    assert {tuple(map(type, row.values())) for row in rows} == {(float, str, str, str, float)}


def test_a_sweep_over_two_keys_runs_the_first_for_each_value_of_the_second():
    sweep = Drowning(rounds=0).sweep("rounds", [9, 4], exertion=["nej", "ja"])
    rules = [Drowning(rounds=rounds, exertion=exertion) for exertion in (False, True) for rounds in (9, 4)]
    assert [odds.rule for odds in sweep] == rules
    for odds, rule in zip(sweep, rules, strict=True):
        assert dict(odds["condition"]) == pytest.approx(dict(rule.odds()["condition"]))


@pytest.mark.parametrize("rule", [Fall(height=1), HOMEBREW.scenario({"rule": "fall", "height": 1})])
def test_a_sweep_is_a_list_that_survives_pickling(rule):
    sweep = rule.sweep("height", [4, 5])
    copy = pickle.loads(pickle.dumps(sweep))
    assert isinstance(copy, Sweep)
    assert copy == [Fall(height=4).odds(), Fall(height=5).odds()]
    assert (copy.records(), copy.html()) == (sweep.records(), sweep.html())


def test_a_chain_can_be_swept_over_its_steps():
    sweep = Chain(steps=[Fall(height=1)]).sweep("steps", [[Fall(height=2)], [Fall(height=4)]])
    assert "Fall (Height: 4\u00a0m)" in sweep.html()


def test_a_script_loads_no_display_code():
    script = (
        "import sys, rpgrules; s = rpgrules.Fall(height=1).sweep('height', [1]); s.records(); repr(s[0]);"
        "print(*{'altair', 'ipywidgets', 'rpgrules.display'} & sys.modules.keys(), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == ""
