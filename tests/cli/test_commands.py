import json
import os
import subprocess
import sys

import pytest

from rpgrules.cli import main
from tests.homebrew.books import EXAMPLE_FILE
from tests.oracles import aftermath, expected_odds
from tests.oracles.compare import differences
from tests.support.plans import plan_json, scene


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
    [smack] = json.loads(run("plan", path, "--character", sheet, "--json")[1])["scenes"]
    body = {"fysik": 5, "vilja": 2, "kp": 4}
    in_the_end = aftermath.fate(6, 1, 60, **body)["fate"]["dead"]
    assert smack["characters"][0]["dead"] == pytest.approx(expected_odds(blast | body)["condition"]["dead"])
    assert smack["anyone"]["dead_in_the_end"] == pytest.approx(in_the_end)
    row = run("plan", path, "--character", sheet)[1].splitlines()[1].replace("< ", "<").split()
    assert (row[0], row[4]) == ("Bo", f"{in_the_end:.0%}")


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
        ("roll check dice=1 --faces 1,2", "takes 1 die,"),
        ("roll check dice=1 --faces 1/2", "done after 1"),
        ("roll damage value=1 --faces 12", "next throw is 1T12"),
        ("odds fall height=2²", "height"),
        ("odds shock", "rule must be one of"),
        ("odds shock --homebrew missing.toml", "missing.toml"),
        ("odds chain steps=fall", "step 1: height is missing"),
        ("odds chain steps=[", "JSON"),
        ("odds falling --help", "fall, fire"),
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


@pytest.mark.parametrize(
    "steps",
    [
        "damage value=3 table=stick; Explosion value=4 distance=0;",
        '[{"rule": "damage", "value": 3, "table": "stick"}, {"rule": "explosion", "value":4, "distance":0}]',
    ],
)
def test_an_aftermath_takes_its_steps_typed_or_as_json(run, steps):
    _, out, _ = run("odds", "aftermath", f"steps={steps}", "hospital=10", "--json")
    assert differences(json.loads(out), aftermath.fate([(3, "stick"), (4, "explosion")], 1, 10)) == {}


def test_a_chain_is_rolled_for_a_character(run, sheet):
    steps = "steps=damage value=1; damage value=2"
    _, out, _ = run("roll", "chain", steps, "--character", sheet, "--faces", "10 / 1 1")
    assert "=> Sårad (wounded) · 8 KP in all" in out


def test_a_rules_own_expertise_is_not_the_characters(run, sheet):
    _, out, _ = run("odds", "check", "dice=2", "expertise=true", "--character", sheet, "--json")
    assert differences(json.loads(out), expected_odds({"rule": "check", "dice": 2, "expertise": True})) == {}


def test_help_for_one_rule_has_its_keys_alone(run):
    status, out, _ = run("odds", "fall", "--help")
    assert (status, "\n    height " in out, "\n    fysik " in out, "shrapnel" in out) == (
        0,
        True,
        True,
        False,
    )
    assert "fysik" not in run("roll", "complication", "-h")[1]
    assert "mains, rail, line" in run("odds", "shock", "--help", "--homebrew", EXAMPLE_FILE)[1]


@pytest.mark.parametrize("command", ["odds", "roll"])
@pytest.mark.parametrize(
    ("scenario", "mark"),
    [
        ("shock", "Homebrew: Electric shock, Current."),
        ("poison poison=death_cap", "Homebrew: Death cap."),
        ("chain steps=acid", "Homebrew: Acid."),
        ("poison poison=ricin", None),
    ],
)
def test_homebrew_is_marked(run, command, scenario, mark):
    status, out, _ = run(command, *scenario.split(), "--homebrew", EXAMPLE_FILE)
    assert (status, [line for line in out.splitlines() if "Homebrew" in line]) == (0, [mark] if mark else [])


def test_a_plan_follows_the_homebrew_that_is_given_and_marks_it(run, tmp_path):
    plan = json.loads(plan_json([{"name": "A", "kp": 12}], [scene("Kallt", {"rule": "cold_aura"})]))
    plan["homebrew"] = {"hazard": {"cold_aura": {"name": "Harmless", "value": 0}}}
    (path := tmp_path / "plan.json").write_text(json.dumps(plan))
    assert run("plan", path)[1].startswith("Kallt (homebrew)")
    [own], [given] = (
        json.loads(run("plan", path, "--json", *more)[1])["scenes"]
        for more in ([], ["--homebrew", EXAMPLE_FILE])
    )
    # Sårad makes Svår three successes of six dice.
    fails = 0.75**6 + 6 * 0.25 * 0.75**5 + 15 * 0.25**2 * 0.75**4
    assert (own["anyone"]["down"], given["anyone"]["down"]) == (0, pytest.approx(fails))


def test_markdown_as_a_plan_is_told_which_file_is_wanted(run, tmp_path):
    (path := tmp_path / "plan.md").write_text("# Kvällens scener\n", "utf-8")
    status, _, error = run("plan", path)
    assert (status, "the .json file that the planning page saves" in error) == (2, True)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_terminal_that_lacks_some_characters(encoding):
    command = "-m rpgrules roll explosion value=2 distance=0 skydd=1 --faces 2,11"
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(
        [sys.executable, *command.split()], capture_output=True, env=environment, check=True
    )
    assert "2 + 1 success - Skydd 1 = 2 KP" in done.stdout.decode(encoding)


CHOOSING = ("roll", "check", "dice=2", "spend=best", "momentum=2", "--faces")


def test_a_roll_can_stop_at_a_choice(run):
    """Each bought die fails 3 times in 4."""
    status, out, _ = run(*CHOOSING, "3 4", "--ask", "--json")
    stop = json.loads(out)
    assert status == 0 and "success" not in stop and stop["steps"][0]["faces"] == [3, 4]
    assert [option["risk"] for option in stop["choice"]["options"]] == pytest.approx([1, 3 / 4, 9 / 16])


def test_a_choice_that_cannot_be_weighed_is_asked_without_advice(run, monkeypatch):
    monkeypatch.setattr("rpgrules.engine.planner.MOST_LINKS", 1)
    status, out, _ = run(*CHOOSING, "3 4", "--ask")
    assert status == 0 and "2: Buy 2 dice · Costs 2 Fokus" in out and "too many states" in out
    options = json.loads(run(*CHOOSING, "3 4", "--ask", "--json")[1])["choice"]["options"]
    assert [(option["best"], option["risk"], option["odds"]) for option in options] == [
        (False, None, None)
    ] * 3
    status, _, error = run(*CHOOSING, "3 4")
    assert status == 2 and "too many states" in error


def test_a_choice_is_taken_and_explained(run):
    _, out, _ = run(*CHOOSING, "3 4 / 10", "--choices", "1")
    assert "Buys 1 die for 1 Fokus." in out and out.endswith("=> Success  (--choices 1)\n")
    assert [line.split()[0] for line in out.splitlines() if "Best" in line] == ["2:"]
    status, _, error = run(*CHOOSING, "3 4", "--choices", "3")
    assert status == 2 and "0 to 2" in error


def test_a_random_roll_that_stops_says_how_to_go_on(run):
    roll = ("roll", "check", "dice=1", "difficulty=very_hard", "spend=best", "--ask")
    _, out, _ = run(*roll)
    flags = out.split("Go on with ")[1].split(",")[0].replace("N", "0").split()
    _, ended, _ = run(*roll, *flags)
    assert ended.splitlines()[:4] == out.splitlines()[:4] and "=> Failure" in ended


def test_odds_group_the_sammanbrott_and_sum_up_the_days(run):
    _, out, _ = run("odds", "chockslag", "factor=1", "stress=3")
    assert out.split("The chance of each Sammanbrott\n")[1].split()[:2] == ["Sharpened", "3%"]
    _, out, _ = run("odds", "healing", "steps=damage value=6")
    assert "At most" in out and len(out.splitlines()) < 50


def test_help_groups_the_shared_keys(run):
    _, out, _ = run("odds", "fall", "--help")
    groups = {block.split("\n")[0].strip().split(",")[0]: block for block in out.split("\n\n")}
    assert "momentum" in groups["Fokus and Stress"] and "talighet" in groups["more of the character"]
    assert "momentum" not in groups["rulings"] and "its pair" not in out


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (["check", "dice=4", "difficulty=mycket", "svår"], ["check", "dice=4", "difficulty=very_hard"]),
        (
            ["chain", 'steps=fire size="Brinnande rum"; fall height=3 m'],
            ["chain", "steps=fire size=room; fall height=3"],
        ),
    ],
)
def test_a_value_can_have_a_space(run, typed, tidy):
    assert run("odds", *typed) == run("odds", *tidy) and run("odds", *tidy)[0] == 0


@pytest.mark.parametrize(
    ("typed", "key"), [("höjd", "height"), ("Tålighet", "talighet"), ("heigth", "height")]
)
def test_a_key_that_is_nearly_right_is_pointed_to(run, typed, key):
    assert run("odds", "fall", f"{typed}=6")[2].endswith(f"Did you mean {key}?\n")


def test_the_last_character_is_used_and_the_others_are_not_dropped_in_silence(run, sheet):
    fall = "odds", "fall", "height=6", "--json"
    status, out, error = run(*fall, "--character", "overridden.json", "--character", sheet)
    assert run(*fall, "--character", sheet) == (status, out, "")
    assert status == 0 and "only the last --character" in error


def test_a_repeated_flag_is_not_dropped_in_silence(run):
    fall = "odds", "fall", "height=6", "--homebrew"
    assert run(*fall, "overridden.toml", "--homebrew", str(EXAMPLE_FILE))[::2] == (
        0,
        "rpgrules: only the last --homebrew is used\n",
    )


def test_a_wound_that_is_only_a_note_is_told_of(run, tmp_path):
    sheet = {"attr": {"fysik": 3, "smidighet": 3, "vilja": 3}, "fields": {"kritiska_sar": "Benbrott"}}
    (path := tmp_path / "sheet.json").write_text(json.dumps(sheet), "utf-8")
    assert "“Benbrott” names no single row" in run("odds", "healing", "--character", str(path))[2]


def test_a_repeated_flag_is_told_of_also_where_the_first_is_the_default(run):
    assert "bara sista --lang används" in run("odds", "fall", "height=6", "--lang", "en", "--lang", "sv")[2]


def test_dice_and_choices_need_no_quotes(run):
    bare = run(*CHOOSING, 3, 4, "/", 1, 12, "--choices", 2, "difficulty=hard")
    assert bare == run(*CHOOSING, "3 4 / 1 12", "--choices", 2, "difficulty=hard")
    assert bare == run(*CHOOSING[:-1], "--faces=3", 4, "/", 1, 12, "--choices=2", "difficulty=hard")
    assert bare[0] == 0 and "2T12: 1 12" in bare[1]


def test_too_few_throws_say_how_to_go_on_and_with_ask_show_the_roll_so_far(run):
    fall = "roll", "fall", "height=3", "surface=hard", "--faces", "10 2 3 4 5 6"
    status, out, err = run(*fall, "--ask")
    assert status == 2 and "10 2 3 4 5 6" in out and "2T12 (Damage dice). Add it after a /" in err
    assert run(*fall) == (2, "", err)
