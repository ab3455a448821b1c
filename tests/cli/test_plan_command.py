import json

import pytest

from rpgrules import Explosion
from rpgrules.cli import main
from rpgrules.homebrew.kept import HOMEBREW_KEY, File, kept_text
from tests.homebrew.books import HEAD
from tests.support.plans import PLAN_KEY, plan_json, refuse_starks_healing, scene
from tests.ui.driver import Driver

FALL = {"rule": "fall", "height": 40, "sharp": True}
TOO_MUCH = [
    {"rule": "radiation", "intensity": "strong", "hours": 4},
    {"rule": "poison", "poison": "polonium"},
    {"rule": "explosion", "value": 9, "distance": 0},
    *[FALL] * 4,
]
PARTY = [
    {"name": "Lillen", "fysik": 1, "vilja": 1},
    {"name": "Jätten", "fysik": 12, "vilja": 12, "smidighet": 12},
]
PLAN = plan_json(PARTY, [scene("Allt", *TOO_MUCH), *[scene("Steg", {"rule": "fall", "height": 0})] * 2])


@pytest.fixture
def little_room(monkeypatch):
    """The real limit takes many seconds to reach."""
    monkeypatch.setattr("rpgrules.engine.exact.MOST_OUTCOMES", 200_000)


@pytest.fixture
def printed(little_room, tmp_path, capsys):
    def run(*options):
        (path := tmp_path / "plan.json").write_text(PLAN, "utf-8")
        assert main(["plan", str(path), *options]) == 2
        return capsys.readouterr().out

    return run


def test_a_scene_with_too_many_outcomes_gets_a_row_among_the_others(printed):
    refused, first, second, *_ = printed().split("\n\n")
    assert refused.startswith("Allt  Jätten: this has more than 20 million outcomes")
    assert (first.split()[:2], second.split()[:2]) == (["Steg", "Down"], ["Steg", "(2)"])


def test_so_it_does_in_json(printed):
    refused, first, _ = json.loads(printed("--json"))["scenes"]
    assert (refused["name"], refused["error"][:8]) == ("Allt", "Jätten: ")
    assert first["anyone"]["dead_in_the_end"] == 0


def test_the_page_names_the_character_too(little_room):
    assert (
        Driver("plan", "", "en", stored={PLAN_KEY: PLAN}).text(".rr-wide .rr-refused").startswith("Jätten: ")
    )


def test_fokus_sammanbrott_and_healing_are_printed(tmp_path, capsys):
    """Overdose on 11–12, then a survival roll of six dice, or nine with Fokus. No success is 3 Stress."""
    steps = (
        {"rule": "chockslag", "event": "death", "only": ["Bo"]},
        {"rule": "sedative", "drug": "chloroform"},
    )
    party = [{"name": "Ada", "kp": 9}, {"name": "Bo", "stress": 1}]
    (path := tmp_path / "plan.json").write_text(
        plan_json(party, [scene("A", *steps, hospital=1, momentum=3)])
    )
    assert main(["plan", str(path), "--json"]) == 0
    ada, bo = json.loads(capsys.readouterr().out)["scenes"][0]["characters"]
    assert (ada["dead_with_fokus"], bo["breakdown"]) == pytest.approx((2 / 12 * 0.75**9, 0.75**6))
    assert main(["plan", str(path)]) == 0
    assert capsys.readouterr().out.splitlines()[1].endswith("3 / 3 days")


def test_one_whose_healing_is_refused_hides_nobody_elses(monkeypatch, tmp_path, capsys):
    party, cold = refuse_starks_healing(monkeypatch)
    (path := tmp_path / "plan.json").write_text(plan_json(party, [scene("A", cold)]))
    assert main(["plan", str(path), "--json"]) == 0
    [figures] = json.loads(capsys.readouterr().out)["scenes"]
    stark, ada = (character["fit_again"] for character in figures["characters"])
    assert (stark, ada["median_days"], ada["days_at_most"]) == (None, 4, 4)
    assert figures["left_out"] == {"fit_again": "Stark: too much"}


def test_each_whose_healing_is_refused_is_named_with_the_reason(monkeypatch, tmp_path, capsys):
    party, cold = refuse_starks_healing(monkeypatch)
    party.append({"name": "Bjässen", "fysik": 7})
    (path := tmp_path / "plan.json").write_text(plan_json(party, [scene("A", cold)]), "utf-8")
    main(["plan", str(path), "--json"])
    [figures] = json.loads(capsys.readouterr().out)["scenes"]
    assert figures["left_out"] == {"fit_again": "Stark: too much\nBjässen: too much"}
    main(["plan", str(path)])
    assert "\n  Fit again: Stark: too much\n  Fit again: Bjässen: too much\n" in capsys.readouterr().out


@pytest.mark.parametrize("is_safe", [False, True])
def test_healing_that_counts_on_a_medic_who_is_likely_down_says_so(tmp_path, capsys, is_safe):
    """Tålighet 6 holds its breath for 6 rounds. The other 13 cost a KP or more each, and 13 is Medvetslös."""
    party = [{"name": "Ada"}, {"name": "Doc", "analys": 4, "sinnen": 4}]
    under_water = scene("A", {"rule": "drowning", "rounds": 19}, medic="Doc", medic_safe=is_safe)
    (path := tmp_path / "plan.json").write_text(plan_json(party, [under_water]))
    main(["plan", str(path), "--json"])
    [figures] = json.loads(capsys.readouterr().out)["scenes"]
    assert figures.get("medic_down") == (None if is_safe else {"name": "Doc", "chance": pytest.approx(1)})
    main(["plan", str(path)])
    assert ("treatment by Doc, who is down 100%" in capsys.readouterr().out) != is_safe


def test_the_command_says_what_best_play_counts_on(tmp_path, capsys):
    play = {"momentum": 2, "stress_budget": 3, "inspired": "Ada", "strain_played": True}
    party = [{"name": "Ada"}, {"name": "Bo", "abilities": ["inspirera"]}]
    step = {"rule": "fall", "height": 0}
    (path := tmp_path / "plan.json").write_text(
        plan_json(party, [scene("A", step, **play), scene("B", step)])
    )
    assert main(["plan", str(path)]) == 0
    assert [table.splitlines()[-1] for table in capsys.readouterr().out.split("\n\n")[:2]] == [
        "  Momentum 2, 3 Stress in place of Fokus, Inspirera on Ada, Sammanbrott and wounds are played",
        "  Momentum 1",
    ]


@pytest.mark.parametrize(("rounds_after", "warns"), [(0, True), (12, False)])
def test_flames_that_outlast_their_rounds_are_told_of(tmp_path, capsys, rounds_after, warns):
    fire = {"rule": "fire", "size": "hearth", "rounds_after": rounds_after}
    (path := tmp_path / "plan.json").write_text(plan_json([{"name": "Ada"}], [scene("A", fire)]), "utf-8")
    assert main(["plan", str(path)]) == 0
    assert ("count as put out" in capsys.readouterr().out) == warns
    assert main(["plan", str(path), "--json"]) == 0
    assert ("may_burn_on" in json.loads(capsys.readouterr().out)["scenes"][0]) == warns


def backup(stores, **changes):
    return json.dumps({"format": "rpgrules-backup", "version": 1, "stores": stores} | changes)


def test_the_plan_in_a_backup_is_read_though_the_rest_makes_it_too_large_for_a_plan_file(tmp_path, capsys):
    """Overdose on 11–12, then one survival roll of six dice before the hospital."""
    plan = plan_json([{"name": "Ada"}], [scene("A", {"rule": "sedative", "drug": "chloroform"}, hospital=1)])
    (path := tmp_path / "all.json").write_text(backup({PLAN_KEY: plan, "rpgrules.bank": " " * 1_500_000}))
    assert main(["plan", str(path), "--json"]) == 0
    [figures] = json.loads(capsys.readouterr().out)["scenes"]
    assert figures["anyone"]["dead_in_the_end"] == pytest.approx(2 / 12 * 0.75**6)


def test_a_wound_from_an_unknown_table_is_named_beside_the_figures(tmp_path, capsys):
    wounds = [{"name": "Köldskada", "table": "frost", "row": 5}, {"name": "Ben", "table": "kross", "row": 9}]
    plan = plan_json([{"name": "Ada", "wounds": wounds}], [scene("A", {"rule": "fall", "height": 2})])
    (path := tmp_path / "plan.json").write_text(plan, "utf-8")
    assert main(["plan", str(path), "--json"]) == 0
    printed = capsys.readouterr()
    assert [figures["name"] for figures in json.loads(printed.out)["scenes"]] == ["A"]
    [told] = printed.err.splitlines()
    assert told.startswith("rpgrules: Ada: Köldskada") and "frost" in told


@pytest.mark.parametrize(("flag", "kp"), [(None, 9), (2, 2)])
def test_a_backup_is_read_by_its_own_homebrew_unless_another_is_given(tmp_path, capsys, flag, kp):
    """The plan was stored before the homebrew was opened, so it carries none."""
    brewed = HEAD + "[charge.grenade]\nvalue = {}\n"
    grenade = {"rule": "explosion", "charge": "grenade", "distance": 0}
    plan = plan_json([{"name": "Ada"}], [scene("A", grenade)])
    stores = {PLAN_KEY: plan, HOMEBREW_KEY: kept_text(File("own.toml", brewed.format(9)), None)}
    (path := tmp_path / "all.json").write_text(backup(stores))
    (other := tmp_path / "other.toml").write_text(brewed.format(flag))
    assert main(["plan", str(path), "--json", *["--homebrew", str(other)] * bool(flag)]) == 0
    [figures] = json.loads(capsys.readouterr().out)["scenes"]
    down = Explosion(value=kp, distance=0).odds()["condition"].at_least("unconscious")
    assert (figures["anyone"]["down"], figures["homebrew"]) == (pytest.approx(down), True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (backup({PLAN_KEY: ""}), "the backup holds no plan"),
        (backup({PLAN_KEY: "{}"}), "all.json: rpgrules.plan: this is not a plan file"),
        (backup({PLAN_KEY: PLAN, HOMEBREW_KEY: "{"}), "all.json: homebrew: "),
        (backup({PLAN_KEY: PLAN}, version=2), "rpgrules-backup has version 2"),
        (backup([]), "stores must be"),
        (PLAN + " " * 1_000_000, "1 MB"),
    ],
    ids=["no plan", "broken plan", "broken homebrew", "newer", "no stores", "large plan file"],
)
def test_a_file_with_no_plan_to_read_is_refused_with_the_cause(tmp_path, capsys, text, cause):
    (path := tmp_path / "all.json").write_text(text, "utf-8")
    assert main(["plan", str(path)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("table", "warns"), [("eld", True), ("kross", False)])
def test_flames_that_are_not_counted_are_told_of(tmp_path, capsys, table, warns):
    plan = json.loads(plan_json([{"name": "Ada"}], [scene("A", {"rule": "steam"})]))
    plan["homebrew"] = {"hazard": {"steam": {"name": "Steam", "value": 1, "critical": table}}}
    (path := tmp_path / "plan.json").write_text(json.dumps(plan), "utf-8")
    assert main(["plan", str(path)]) == 0
    assert ("the flames' damage is not counted" in capsys.readouterr().out) == warns
    assert main(["plan", str(path), "--json"]) == 0
    assert ("flames_left_out" in json.loads(capsys.readouterr().out)["scenes"][0]) == warns


@pytest.mark.parametrize(("bleeding", "warns"), [("heavy", True), ("light", False)])
def test_heavy_bleeding_is_said_to_hide_new_light_bleeding(tmp_path, capsys, bleeding, warns):
    grenade = {"rule": "explosion", "value": 6, "distance": 3, "shrapnel": True}
    plan = plan_json([{"name": "Ada", "bleeding": bleeding}], [scene("A", grenade, pressure="anyone")])
    (path := tmp_path / "plan.json").write_text(plan, "utf-8")
    assert main(["plan", str(path)]) == 0
    assert ("Bleeding heavily already: Ada." in capsys.readouterr().out) == warns
    assert main(["plan", str(path), "--json"]) == 0
    assert ("hides_light_bleeding" in json.loads(capsys.readouterr().out)["scenes"][0]) == warns


SPLINTERS = {"rule": "explosion", "value": 6, "distance": 3, "shrapnel": True}
A_SHIFT = {"rule": "radiation", "intensity": "weak", "hours": 8}


@pytest.mark.parametrize(
    ("ada", "steps", "warns"),
    [
        ({}, [SPLINTERS, A_SHIFT], True),
        ({}, [SPLINTERS, {"rule": "privation", "intervals": 2}], True),
        ({"bleeding": "light"}, [A_SHIFT], True),
        ({"state": "dying"}, [A_SHIFT], True),
        ({}, [{"rule": "trial", "otherwise": [SPLINTERS, A_SHIFT]}], True),
        ({}, [{"rule": "trial", "otherwise": [A_SHIFT, SPLINTERS]}], False),
        ({}, [A_SHIFT, SPLINTERS], False),
        ({}, [SPLINTERS, A_SHIFT | {"hours": 0}], False),
        ({}, [SPLINTERS, SPLINTERS], False),
        ({}, [{"rule": "chockslag", "factor": 2}, A_SHIFT], False),
    ],
)
def test_hours_that_cost_the_bleeding_nothing_are_told_of(tmp_path, capsys, ada, steps, warns):
    (path := tmp_path / "plan.json").write_text(
        plan_json([{"name": "Ada"} | ada], [scene("A", *steps)]), "utf-8"
    )
    assert main(["plan", str(path)]) == 0
    assert ("as a step of hours or days begins" in capsys.readouterr().out) == warns
    assert main(["plan", str(path), "--json"]) == 0
    assert ("may_wait_in_danger" in json.loads(capsys.readouterr().out)["scenes"][0]) == warns
