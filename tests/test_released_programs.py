"""Ways of calling the first release that must keep working."""

import csv
import io
import json
import pickle
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import FrozenInstanceError, asdict, is_dataclass

import pytest

from rpgrules import (
    RULEBOOK,
    Aftermath,
    Chain,
    Character,
    DiceNeeded,
    Explosion,
    Fall,
    Fire,
    InputError,
    Rescue,
    scenario,
)
from rpgrules.cli import _in_full, _parser, main
from rpgrules.planning.plan import Scene

FLAGS = {
    "odds fall": {"--character": "x", "--json": None, "--lang": "sv", "--help": None},
    "roll fall": {"--character": "x", "--json": None, "--lang": "sv", "--seed": "1",
                  "--faces": "1", "--help": None},
    "plan x": {"--character": "x", "--json": None, "--lang": "sv", "--help": None},
    "serve": {"--public": None, "--host": "x", "--port": "1", "--base-url": "/x/", "--max-kernels": "1",
              "--idle-minutes": "1", "--no-browser": None, "--notebooks": "notebooks", "--help": None},
    "export x": {"--help": None},
}  # fmt: skip


@pytest.fixture
def hurt():
    raven = Character(name="Räven", fysik=2)
    return raven.after(Explosion(value=2, distance=0, **raven.settings(Explosion)).roll(faces=[[12, 5], [6]]))


def test_settings_survive_as_json_as_text_and_on_the_command_line(hurt, capsys):
    settings = hurt.settings(Fall)
    fall = Fall(height=3, **settings)
    assert (fall.kp, fall.bleeding, fall.wounds) == (3, "heavy", hurt.wounds) and hurt.wounds
    assert Fall(height=3, **json.loads(json.dumps(settings))) == fall
    assert (
        scenario({"rule": "fall", "height": 3} | {key: str(value) for key, value in settings.items()}) == fall
    )
    assert main(["odds", "fall", "height=3", "--json", *(f"{k}={v}" for k, v in settings.items())]) == 0
    assert json.loads(capsys.readouterr().out) == fall.odds().to_dict()


def test_settings_survive_a_csv_file(hurt):
    file, settings = io.StringIO(), hurt.settings(Fall)
    csv.writer(file).writerows([settings, settings.values()])
    [row] = csv.DictReader(io.StringIO(file.getvalue()))
    assert Fall(height=3).replace(**row) == Fall(height=3, **settings)


def test_settings_replace_all_of_an_earlier_character(hurt):
    assert Fall(height=3, **hurt.settings(Fall)).replace(**Character(name="Bo").settings(Fall)) == Fall(
        height=3
    )


def test_a_grade_is_given_beside_the_settings():
    assert Rescue(grade="dying", **Character(name="Bo", state="dying").settings(Rescue)).grade == "dying"


def test_a_roll_with_other_kp_is_written_on_the_sheet():
    with pytest.warns(match="began with kp=5"):
        assert Character(name="Bo").after(Fall(height=6, kp=5).roll(7)).kp == 8


def test_a_roll_is_written_on_the_sheet_from_json():
    bo = Character(name="Bo", fysik=2, kp=1)
    roll = Fall(height=6, surface="hard", **bo.settings(Fall)).roll(7)
    assert bo.after(json.loads(json.dumps(roll.to_dict()))).kp == 7


def test_the_fields_of_a_rule_are_a_scenario():
    fall = Fall(height=6, surface="hard")
    assert scenario({"rule": "fall"} | asdict(fall)) == fall
    for key in asdict(fall).keys() - Fall.parameters.keys():
        with pytest.raises(InputError, match="not a key"):
            scenario({"rule": "fall", "height": 6, key: "condition"})


def test_an_empty_character_is_none():
    assert main(["odds", "fall", "height=3", "--character="]) == 0


@pytest.mark.parametrize("command", FLAGS)
def test_a_shortened_flag_still_means_the_same(command):
    def parsed(*flag):
        try:
            args = _parser().parse_args([*command.split(), *map(_in_full, filter(None, flag))])
        except SystemExit as stop:
            return stop.code
        return vars(args) | {"run": getattr(args.run, "func", args.run)}

    for flag, value in FLAGS[command].items():
        whole = parsed(flag, value)
        assert whole != 2
        for short in (flag[:end] for end in range(3, len(flag))):
            if sum(other.startswith(short) for other in FLAGS[command]) == 1:
                assert parsed(short, value) == whole, short


def strings_in(value):
    if isinstance(value, str):
        yield value
    elif is_dataclass(value):
        yield from strings_in(asdict(value))
    elif isinstance(value, Mapping):
        yield from strings_in([*value, *value.keys(), *value.values(), *value.items()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from strings_in(item)


@pytest.mark.parametrize("rule", [chapter.example for chapter in RULEBOOK.chapters], ids=lambda r: r.name)
def test_results_hold_only_ordinary_strings(rule):
    """YAML, marshal and orjson refuse a subclass."""
    rolls = [rule.roll(seed) for seed in range(10)]
    results = [rule.name, rule.odds(), rolls, [roll.steps for roll in rolls]]
    assert set(map(type, strings_in(results))) == {str}


def test_a_stopped_roll_and_a_character_hold_only_ordinary_strings(hurt):
    with pytest.raises(DiceNeeded) as stop:
        Fire(size="hearth", rounds=2).roll(faces=[[10, 1]])
    told = [stop.value.label, stop.value.time, stop.value.steps, hurt.condition, hurt]
    assert stop.value.steps and stop.value.time
    assert set(map(type, strings_in(told))) == {str}


def test_an_edit_to_a_rolls_sheet_is_part_of_the_roll():
    edited, untouched = Fall(height=3).roll(7), Fall(height=3).roll(7)
    assert edited == untouched
    edited["sheet"]["kp"] = 9
    assert edited.to_dict()["sheet"]["kp"] == 9
    assert edited != untouched


def test_the_attributes_of_a_hurt_character_survive_as_json(hurt):
    [wound] = hurt.wounds
    older = hurt.replace(wounds=[wound.replace(days=4)])
    assert Character(**json.loads(json.dumps(vars(hurt)))) == hurt != older
    assert json.loads(json.dumps(vars(older)))["wounds"][0]["days"] == 4
    fall = Fall(height=3, **hurt.settings(Fall))
    assert Fall(**json.loads(json.dumps(vars(fall)))) == fall
    assert len({hurt, pickle.loads(pickle.dumps(hurt)), deepcopy(hurt)}) == 1


def test_the_attributes_of_a_character_with_a_modifier_survive_as_json():
    """A sheet that a released program reads can now bring one."""
    oxen = Character(name="Oxen", modifiers=[{"name": {"sv": "Stenhud", "en": "Stone skin"}, "skydd": 2}])
    assert Character(**json.loads(json.dumps(vars(oxen)))) == oxen == deepcopy(oxen)


@pytest.mark.parametrize(
    "edit", [lambda w: w.update(days=5), lambda w: w.pop("name"), lambda w: w.__setitem__("days", 5)]
)
def test_a_wounds_json_cannot_drift_from_the_wound(hurt, edit):
    with pytest.raises(FrozenInstanceError, match="replace"):
        edit(hurt.wounds[0])
    assert dict(hurt.wounds[0]) == hurt.wounds[0].to_dict()


@pytest.mark.parametrize("kind", [Chain, Aftermath])
def test_a_step_may_have_the_settings_of_a_character_with_an_ordinary_body(kind):
    """They then held only the body, and a step was refused only if that differed from the default."""
    settings = Character(name="Bo", analys=4, stress=2, expertise="Soldat").settings(Fall)
    with pytest.warns(match="analys, stress, abilities.*not counted") as warned:
        chain = kind(steps=[Fall(height=3, **settings)])
        chain.replace(steps=[Fall(height=4, **settings)])
    # Python shows a warning once for each line, so a line of ours would hide all but the first.
    assert [warning.filename for warning in warned] == [__file__] * 2
    assert chain == kind(steps=[Fall(height=3)])
    with pytest.raises(InputError, match="fysik belongs"):
        kind(steps=[Fall(height=3, **settings | {"fysik": 4})])


def test_a_scene_still_refuses_such_a_step():
    with pytest.raises(InputError, match="analys belongs"):
        Scene(name="Bron", steps=[Fall(height=3, analys=4)])


def test_the_command_line_says_in_one_line_what_a_step_loses(capsys):
    assert main(["odds", "chain", "steps=fall height=3 analys=4", "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.err == "rpgrules: analys: not counted on a step. Give the character to the chain\n"
    assert json.loads(printed.out) == Chain(steps=[Fall(height=3)]).odds().to_dict()
