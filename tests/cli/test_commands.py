import json
import subprocess
import sys

import pytest

from rpgrules.cli import main
from tests.oracles import aftermath, expected_odds
from tests.oracles.compare import differences


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.json"
    path.write_text(
        json.dumps(
            {"attr": {"fysik": 5, "smidighet": 1, "vilja": 2}, "kp_tjanst": 4, "fields": {"namn": "Bo"}}
        )
    )
    return path


def test_odds_as_json_with_keys_on_either_side_of_an_option(run):
    status, out, _ = run("odds", "Fall", "HEIGHT=6,5", "--json", "surface=hårt", "fysik=2")
    expected = expected_odds({"rule": "fall", "height": 6.5, "surface": "hard", "fysik": 2})
    assert (status, differences(json.loads(out), expected)) == (0, {})


def test_odds_as_a_table(run):
    _, out, _ = run("odds", "sedative", "drug=chloroform", "doses=2")
    assert "Falls asleep: 42%. Stops breathing: 25%." in out
    assert ["Asleep", "42%", "67%"] in [line.split() for line in out.splitlines()]


def test_the_verdict_warns_of_bleeding_in_swedish(run):
    _, out, _ = run("odds", "explosion", "charge=handgranat", "distance=1", "--lang", "sv")
    assert "varav kraftigt 21 %" in out


def test_a_roll_tells_all_that_happens(run):
    faces = "10 1 1 1 1 1 / 12 12 3 / 8 / 9 / 4"
    _, out, _ = run("roll", "fall", "height=4", "surface=hard", "--faces", faces)
    told = " ".join(out.split())
    for phrase in (
        "leaves 3 of 4",
        "= 5 KP",
        "+1 for extra",
        "row 9: Brutet ben",
        "Kirurgi",
        "right side",
        "4 weeks",
        "+1 Stress",
    ):
        assert phrase in told


def test_a_roll_explains_why_shock_and_a_dying_row_kill(run):
    _, out, _ = run("roll", "damage", "value=1", "kp=18", "--faces", "12 / 11")
    assert "brings shock. One who is already dying, even from this same blow" in " ".join(out.split())
    assert out.endswith("=> Dead\n")


def test_a_sedative_tells_its_onset_and_the_sleep(run):
    _, out, _ = run("roll", "sedative", "drug=tiopental", "--faces", "7 / 3 9")
    for phrase in ("30 seconds", "12 minutes", "Påverkad for an hour"):
        assert phrase in out


def test_the_printed_seed_gives_the_same_roll(run):
    _, first, _ = run("roll", "fire", "size=room")
    assert run("roll", "fire", "size=room", "--seed", first.split("--seed ")[1].strip(")\n"))[1] == first


def test_a_character_file_sets_what_no_key_does(run, sheet):
    _, out, _ = run("odds", "fall", "height=9", "vilja=4", "--character", sheet, "--json")
    expected = expected_odds({"rule": "fall", "height": 9, "fysik": 5, "smidighet": 1, "vilja": 4, "kp": 4})
    assert differences(json.loads(out), expected) == {}


def test_a_plan_prints_its_grid(run, sheet, tmp_path):
    blast = {"rule": "explosion", "value": 6, "distance": 0}
    path = tmp_path / "plan.json"
    path.write_text(
        json.dumps({"format": "rpgrules-plan", "version": 1, "scenes": [{"name": "Smäll", "steps": [blast]}]})
    )
    [scene] = json.loads(run("plan", path, "--character", sheet, "--json")[1])["scenes"]
    body = {"fysik": 5, "vilja": 2, "kp": 4}
    in_the_end = aftermath.fate(6, 1, 60, **body)["fate"]["dead"]
    assert scene["characters"][0]["dead"] == pytest.approx(expected_odds(blast | body)["condition"]["dead"])
    assert scene["anyone"]["dead_in_the_end"] == pytest.approx(in_the_end)
    row = run("plan", path, "--character", sheet)[1].splitlines()[1].split()
    assert (row[0], row[-1]) == ("Bo", f"{in_the_end:.0%}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds fall height=1001", "height must be a number from 0 to 1000"),
        ("odds fall height=nan", "height"),
        ("odds fall", "height is missing"),
        ("odds fall 6", "key=value"),
        ("odds fall height=1 height=2", "more than once"),
        ("odds fall height=1 colour=red", "colour"),
        ("odds falling", "fall, fire"),
        ("odds explosion value=3 distance=1,000", "both 1 and 1000"),
        ("odds fall height=1 --character missing.json", "missing.json"),
        ("odds fall height=1 --jsn-x", "--jsn-x"),
        ("roll fall height=1 --seed x", "seed"),
        ("roll check dice=2 --faces 13,1", "1 to 12"),
        ("roll check dice=2 --faces 1", "takes 2 dice"),
        ("roll check dice=1 --faces 1/2", "done after 1"),
        ("roll damage value=1 --faces 12", "next throw is 1T12"),
        ("plan missing.json", "missing.json"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, cause):
    status, out, error = run(*arguments.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("command", [[], ["odds"], ["roll"]])
def test_help_lists_each_rules_keys(run, command):
    _, out, _ = run(*command, "--help")
    for key in (
        "harder",
        "sharp",
        "shrapnel",
        "doser_dice",
        "rounds_after",
        "medic_dice",
        "defender_policy",
        "skydd",
        "burn_order",
    ):
        assert f"\n    {key} " in out


def test_the_rules_and_the_command_line_load_no_user_interface():
    code = "import sys, rpgrules.cli; print([*{'altair', 'ipywidgets', 'voila', 'numpy'} & {*sys.modules}])"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "['numpy']\n"
    )
