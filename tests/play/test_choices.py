"""Rolls that stop at a choice, and their replay."""

import json
import pickle

import pytest

import rpgrules
from rpgrules import Aftermath, Check, ChoiceNeeded, Damage, DiceNeeded, Fall, Fire, InputError
from rpgrules.cli import main
from rpgrules.core.telling import source_of, tell

BEST = {"spend": "best", "momentum": 3}
EVERYTHING = {
    "abilities": "jarnvilja, Sista ansträngning, läderhud, precisionsdos",
    "gear": "plated_coat",
    "modifiers": [{"name": "Tur", "dice": 1, "critical": -2}],
    "inspired": True,
    "stress_budget": 1,
    "stress": 2,
    "strain": "played",
    "kp": 5,
}


def test_the_authors_example():
    """Stick 12 is Akut döende with heavy bleeding, and Kirurgi Svår. The patient holds on twice first."""
    rule = Aftermath(steps=[Damage(value=1, table="stick")], surgery_dice=6, fokus=0, spend="best")
    before = "12 / 12 / 10 2 2 2 2 2 / 10 2 2 2 2 2 / 11 10 8 7 4 2"
    with pytest.raises(ChoiceNeeded) as stop:
        rule.roll(faces=before, ask=True)
    assert [(option.fokus_cost, option.best) for option in stop.value.options] == [(0, False), (1, True)]
    with pytest.raises(DiceNeeded, match="1T12"):
        rule.roll(faces=before)
    roll = rule.roll(faces=before + " / 12", choices="1")
    sheet = roll["sheet"]
    assert (sheet["state"], sheet["bleeding"], sheet["medic_fokus"], sheet["kp"]) == ("stable", "none", 1, 3)


def test_a_story_says_whose_fokus_it_is():
    """The patient's survival rolls come first, and then the medic's roll and the die that the medic buys."""
    rule = Aftermath(steps=[Damage(value=1, table="stick")], surgery_dice=6, fokus=0, spend="best")
    roll = rule.roll(faces="12 / 12 / 10 2 2 2 2 2 / 10 2 2 2 2 2 / 11 10 8 7 4 2 / 12", choices="1")
    told = [
        text.split(". ")[-1] for step in roll.trace if " Fokus." in (text := tell(step).en) and step.faces
    ]
    assert told == ["Now has 0 Fokus."] * 2 + ["The medic now has 1 Fokus."] * 2


def test_each_option_has_its_risk_cost_and_komplikation():
    rule = Check(dice=2, spend="best", fokus=1, stress_budget=1)
    with pytest.raises(ChoiceNeeded) as stop:
        rule.roll(faces="3 4", ask=True)
    options = pickle.loads(pickle.dumps(stop.value)).options
    assert [option.risk for option in options] == pytest.approx([1, 3 / 4, 9 / 16])
    assert [option.komplikation for option in options] == pytest.approx([0, 1 / 12, 23 / 144])
    assert [(o.fokus_cost, o.stress_cost, o.best) for o in options] == [
        (0, 0, False),
        (1, 0, False),
        (1, 1, True),
    ]
    assert rule.roll(faces="3 4 / 1 10")["sheet"] == {"stress": 2, "fokus": 0}


def test_a_random_roll_that_stops_can_go_on():
    rule = Check(dice=1, difficulty="very_hard", **BEST)
    with pytest.raises(ChoiceNeeded) as stop:
        rule.roll(ask=True)
    roll = rule.roll(stop.value.seed, choices=[*stop.value.choices, 2], ask=True)
    assert (roll.steps[0], len(roll.faces[1]), roll.choices) == (stop.value.steps[0], 2, "2")


def test_the_risk_of_a_fall_is_that_of_the_lengths_left():
    with pytest.raises(ChoiceNeeded) as stop:
        Fall(height=24, spend="best").roll(faces="10 2 2 2 2 2", ask=True)
    dead = [Fall(height=height, tumble=False).odds()["condition"]["dead"] for height in (22, 20)]
    assert [option.risk for option in stop.value.options] == pytest.approx(
        [dead[0], 0.75 * dead[0] + dead[1] / 4]
    )


@pytest.mark.parametrize(("choices", "cause"), [("4", "0 to 3"), ("x", "0 to 3"), ("0.0", "only had 1")])
def test_a_wrong_choice_is_named(choices, cause):
    with pytest.raises(InputError, match=cause):
        Check(dice=1, **BEST).roll(faces="2", choices=choices)


@pytest.mark.parametrize(
    "scenario",
    [
        {"rule": "fire", "value": 5, "rounds_after": 1, "smother_dice": 2, "fysik": 1},
        {"rule": "sedative", "drug": "morphine", "doses": 5, "dosing": "layman", "helper_dice": 3},
        {"rule": "privation", "intervals": 2, "kp_per_interval": 2},
        {
            "rule": "rescue",
            "medic_dice": 4,
            "medic_abilities": "faltkirurg+stridsstabilisering+lugnande närvaro",
        },
        {"rule": "chain", "steps": "trial difficulty=hard otherwise=fall:height=4; chockslag event=ambush"},
        {"rule": "healing", "steps": "damage value=8", "care": "hospital", "hospital": 1},
    ],
    ids=lambda scenario: scenario["rule"],
)
def test_a_roll_replays_and_is_told(scenario):
    rule = rpgrules.scenario(scenario | EVERYTHING | {"spend": "best"})
    assert rpgrules.scenario(json.loads(json.dumps(rule.to_dict()))) == rule
    assert "Tur" in " ".join(text.en for text in (rule.explain(), *rule.caveats()))
    for seed in range(3):
        roll = rule.roll(seed)
        assert rule.roll(faces=roll.faces, choices=roll.choices, ask=True) == roll
        assert json.loads(json.dumps(roll.to_dict())).get("choices", "") == roll.choices
        assert all(tell(step).sv and source_of(step) for step in roll.trace)
        assert rule.ending(roll).en


def test_a_friend_smothers_the_flames_of_one_who_is_down():
    fire = Fire(value=3, kp=13, rounds_after=1, smother_dice=3)
    assert not fire.roll(faces="2 2 2 / 10 10 10")["still_burning"]
    assert fire.roll(faces="2 2 2 / 10 10 2 / 2")["sheet"]["kp"] == 17


def test_helpers_add_a_die_for_each_success():
    assert Check(dice=1, helper_dice=1).odds()["success"] == pytest.approx(3 / 4 / 4 + 1 / 4 * 7 / 16)


def test_the_medics_choices_know_what_the_treatment_needs():
    """As in the author's example: Svår without Expertis needs 3. Fältkirurg is offered before the throw."""
    rule = Aftermath(
        steps=[Damage(value=1, table="stick")],
        surgery_dice=2,
        medic_abilities="faltkirurg",
        fokus=0,
        spend="best",
    )
    before = "12 / 12 / 10 2 2 2 2 2 / 10 2 2 2 2 2"
    for faces, choices, successes in ((before, "", None), (before + " / 10 2", "0", 1)):
        with pytest.raises(ChoiceNeeded) as stop:
            rule.roll(faces=faces, choices=choices, ask=True)
        assert {(option.successes, option.needed) for option in stop.value.options} == {(successes, 3)}


def test_the_command_heads_each_of_several_rolls_once(capsys):
    main(["roll", "privation", "intervals=2", "fysik=1", "vilja=1", "spend=best", "--faces", "10 10 / 10 10"])
    titles = [line.split(",")[0] for line in capsys.readouterr().out.splitlines()]
    assert titles.count("In all") == 2
