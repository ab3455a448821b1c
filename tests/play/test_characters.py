"""Whole characters: the sheet, abilities, applied rolls and time."""

import json

import pytest

from rpgrules import (
    RULEBOOK,
    Character,
    Chockslag,
    Damage,
    Fall,
    InputError,
    Radiation,
    Rescue,
    Sedative,
    Trial,
    read_character,
    read_sheet,
)
from rpgrules.riket.chain.rule import is_step

SHEET = {
    "attr": {"fysik": 2, "smidighet": 2, "vilja": 2, "analys": 3, "sinnen": 1},
    "fields": {
        "namn": "Bocken",
        "expertis": "Officer",
        "stabilitet": "4",
        "formaga0": "JÄRNVILJA",
        "formaga1": "Dans",
        "sf1_namn": "Läderhud (1 Fokus)",
        "resurser": "Kappa — Skydd 2; Smidighet-slag ett steg svårare.\nFältförband\nKikare",
        "kritiska_sar": "Brutet ben (vänster)\nont i själen",
    },
    "kp_tjanst": 9,
    "kp_sarad": 4,
    "kp_utslagen": 4,
    "kp_doende": 1,
    "fokus": 2,
    "tillstand": {"paverkad": True},
}


def test_a_sheet_is_certain_likely_or_unused(tmp_path):
    (path := tmp_path / "blad.json").write_text(json.dumps(SHEET))
    sheet = read_sheet(path)
    who = sheet.certain
    assert (who.kp, who.fokus, who.stabilitet, who.impaired, who.skydd, who.state) == (
        13,
        2,
        4,
        True,
        0,
        "stable",
    )
    assert (who.abilities, who.gear) == (("jarnvilja", "laderhud"), ("field_dressing",))
    assert [(wound.table, wound.row) for wound in who.wounds] == [("kross", 9), ("", 0)]
    assert all(
        word in " ".join(text.en for text in sheet.unused) for word in ("Dans", "Kikare", "själen", ": 5")
    )
    assert (sheet.answered([True, False]).state, read_character(path).state) == ("stable", "acute")
    whole = read_character(path)
    assert (whole.skydd, read_character(path, skydd=1).skydd) == (2, 1)
    assert Character.from_dict(json.loads(json.dumps(whole.to_dict()))) == whole
    assert "Kappa" in Fall(height=6, **whole.replace(kp=0).settings(Fall)).explain().en
    assert Chockslag(event="ambush", **whole.settings(Chockslag)).total_factor == 1
    assert whole.replace(state="stable", kp=0).as_medic(kit_dice=1)["surgery_dice"] == 7


def test_a_set_talighet_moves_the_limits_but_not_the_dice():
    assert Damage(value=0, talighet=2, kp=5).odds()["condition"]["unconscious"] == 1
    assert Rescue(talighet=2).odds()["state"]["dead"] == pytest.approx(0.75**6)


def test_a_wound_is_stored_and_heals():
    hurt = Character(name="A").after(Damage(value=4).roll(faces="12 2 2 2 / 9 / 1 / 2"))
    assert (hurt.kp, hurt.stress, [wound.days for wound in hurt.wounds]) == (5, 1, [14])
    later = hurt.after_time(days=3)
    assert (later.kp, later.stress, later.wounds[0].days) == (2, 0, 11)
    assert hurt.after_time(days=14) == Character(name="A")
    assert hurt.after_time(days=3, care="active").kp == 5


def test_a_permanent_loss_waits_until_the_danger_is_over():
    dying = Character(name="A", fysik=2).after(Damage(value=3, fysik=2).roll(faces="12 12 12 / 12"))
    assert (dying.state, dying.fysik) == ("acute", 2)
    with pytest.raises(InputError, match="dying or bleeding"):
        dying.after_time(days=1)
    saved = dying.after_time(days=1, care="hospital", seed=1)
    assert (saved.state, saved.fysik, saved.kp, saved.wounds[0].tended) == ("stable", 1, 4, True)


def test_sleep_is_stored_and_wears_off():
    asleep = Character(name="A").after(Sedative(drug="chloroform").roll(faces="7 / 4 6"))
    assert asleep.condition == "unconscious"
    awake = asleep.after_time(minutes=10)
    assert (awake.condition, awake.impaired, awake.after_time(minutes=60).impaired) == ("fit", True, False)


def test_an_overdose_takes_no_more_dice_and_leaves_the_longest_sleep():
    victim = Character(name="A").after(Sedative(drug="chloroform").roll(faces="12"))
    assert (victim.state, victim.asleep) == ("acute", 2 * 12)
    saved = victim.replace(state="stable")
    assert [saved.after_time(minutes=n).condition for n in (23, 24)] == ["unconscious", "fit"]
    assert [saved.after_time(minutes=n).impaired for n in (83, 84)] == [True, False]


def test_abilities_by_hand():
    down = Fall(height=2, kp=13, spend="best", abilities="sista_anstrangning")
    assert down.roll(faces="10 10 2 2 2 2", choices="1")["damage"] == 0
    hard = Damage(value=1, spend="best", kp=6, abilities="laderhud")
    assert hard.odds()["condition"]["fit"] == pytest.approx(3 / 4)
    dose = Sedative(drug="chloroform", dosing="layman", doser_dice=1, spend="best", abilities="precisionsdos")
    assert dose.roll(faces="1 2 10 / 11 / 12 / 1 1", choices="1")["effect"] == "asleep"
    care = Rescue(
        medic_dice=1,
        expertise=True,
        kp=4,
        fokus=0,
        spend="best",
        medic_abilities="faltkirurg,stridsstabilisering",
    )
    assert care.roll(faces="10 2 2 2 2 2 / 10 10 10 2", choices="1")["sheet"]["kp"] == 3


@pytest.mark.parametrize("harm", [{"kp": 12}, {"state": "dying"}, {"bleeding": "heavy"}])
def test_a_roll_for_someone_unhurt_does_not_heal_in_silence(harm):
    with pytest.warns(match=f"began with {next(iter(harm))}="):
        Character(name="Eva", **harm).after(Fall(height=2, tumble=False).roll(seed=7))


@pytest.mark.parametrize("rule", ["fall", Fall(height=2)])
def test_settings_ask_for_a_class(rule):
    with pytest.raises(InputError, match="a rule's class"):
        Character(name="Eva").settings(rule)


def test_a_factor_keeps_the_attribute_of_the_event_that_it_replaces():
    """An ambush is factor 2 with Strid, and a Soldat's is 1: only seven dice with no success give Stress."""
    soldier = Character(name="A", strid=5, vilja=2, expertise="Soldat")
    ambush = Chockslag(event="ambush", **soldier.settings(Chockslag))
    (odds,) = ambush.sweep("factor", [2])
    assert dict(odds["stress"]) == pytest.approx({0: 1 - 0.75**7, 1: 0.75**7})
    assert odds.rule.at("event", "death").rolls_with == ("vilja", "vilja")
    assert Chockslag(event="death", attribute="list").at("event", "ambush").rolls_with == ("vilja", "list")


@pytest.mark.parametrize("kind", [kind for kind in RULEBOOK.rules.values() if is_step(kind)])
def test_a_trial_takes_all_of_a_character_that_its_consequences_can_use(kind):
    whole = Character(name="A")
    assert whole.settings(kind).keys() <= whole.settings(Trial).keys()


def test_a_failed_trial_starts_radiation_at_the_permanent_dose():
    dosed, rays = Character(name="A", permanent_dose=4), Radiation(intensity="moderate", hours=3)
    trial = Trial(otherwise=[rays], **dosed.settings(Trial))
    dies = rays.replace(permanent_dose=4).odds()["condition"]["dead"]
    assert trial.odds()["condition"]["dead"] == pytest.approx(0.75**6 * dies)


def written(tmp_path, **fields):
    (path := tmp_path / "blad.json").write_text(json.dumps(SHEET | {"fields": SHEET["fields"] | fields}))
    return path


@pytest.mark.parametrize(
    ("given", "armour", "penalties"),
    [
        ({}, 2, 1),
        ({"skydd": 2}, 2, 1),
        ({"skydd": 3}, 3, 1),
        ({"skydd": 0}, 0, 0),
        ({"gear": "plated_coat"}, 2, 1),
        ({"gear": "body_armour"}, 1, 0),
        ({"gear": "suture_kit"}, 2, 1),
    ],
)
def test_a_sheets_armour_counts_once_and_keeps_its_penalty(tmp_path, given, armour, penalties):
    character = read_character(written(tmp_path), **given)
    assert (character.armour, sum(worn.harder for worn in character.in_force)) == (armour, penalties)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Bruten arm, Knäckt revben", ["Bruten arm", "Knäckt revben"]),
        ("Bruten arm, vänster och knäckt revben", ["Bruten arm, vänster", "knäckt revben"]),
        ("Krossade revben, intern skada; bruten arm", ["Krossade revben, intern skada", "bruten arm"]),
        ("Knäckt revben. Brutet ben.", ["Knäckt revben", "Brutet ben."]),
        ("BRUTET BEN / lätt HJÄRNSKAKNING", ["BRUTET BEN", "lätt HJÄRNSKAKNING"]),
        ("Vänster sida, bruten arm", ["Vänster sida, bruten arm"]),
    ],
)
def test_several_wounds_on_a_line_all_count(tmp_path, line, names):
    wounds = read_character(written(tmp_path, kritiska_sar=line)).wounds
    assert [wound.name.sv for wound in wounds if wound.table] == names


def test_a_lower_attribute_heals_nothing(tmp_path):
    path = written(tmp_path)
    path.write_text(json.dumps(SHEET | {"kp_tjanst": 4, "kp_sarad": 2, "kp_utslagen": 0, "kp_doende": 0}))
    assert read_character(path, fysik=1).kp == 6


def test_answers_are_counted_and_read_as_typed(tmp_path):
    sheet = read_sheet(written(tmp_path))
    assert sheet.answered(["nej", "ja"]) == sheet.answered([False, True])
    with pytest.raises(InputError, match="which is 2, not 1"):
        sheet.answered([True])


@pytest.mark.parametrize(("values", "dice"), [({}, 6), ({"kp": 13}, 0), ({"state": "dead"}, 0)])
def test_one_who_is_down_helps_nobody(values, dice):
    assert Character(name="Ada", **values).helping_dice("fysik", "smidighet") == dice


def test_a_kit_on_the_armours_line_is_kept(tmp_path):
    character = read_character(written(tmp_path, resurser="Skyddsväst, fältförband"))
    assert (character.skydd, character.gear) == (1, ("field_dressing",))
