from functools import cache

import pytest

from rpgrules import (
    RULEBOOK,
    Character,
    Damage,
    Explosion,
    Fall,
    Fire,
    Poison,
    Privation,
    Radiation,
    Sedative,
)
from rpgrules.planning.limits import final_risks, own_limit
from rpgrules.planning.party_odds import at_least_one, deaths, deaths_by_help, scene_risk
from rpgrules.planning.plan import Plan, Scene
from tests.oracles import aftermath, core, expected_odds

ANNA = Character(name="Anna", fysik=2, vilja=2)
DOCTOR = Character(name="Doktorn", analys=4, sinnen=3, smidighet=2, expertise="Militärläkare")
BLAST = [Explosion(value=6, distance=0)]


def test_each_and_anyone():
    risk = scene_risk(Plan(party=[ANNA, DOCTOR]), Scene(name="Taket", steps=[Fall(height=20)]))
    anna, doctor = (
        expected_odds({"rule": "fall", "height": 20, **keys})["condition"]
        for keys in ({"fysik": 2, "vilja": 2}, {"smidighet": 2})
    )
    assert risk.each["Anna"].dead == pytest.approx(anna["dead"])
    assert risk.each["Anna"].down == pytest.approx(1 - anna.get("fit", 0) - anna["wounded"])
    assert risk.anyone.dead == pytest.approx(1 - (1 - anna["dead"]) * (1 - doctor["dead"]))


def test_tiny_chances_add_up_instead_of_vanishing():
    assert at_least_one([1e-20, 2e-20]) * 1e20 == pytest.approx(3)


def test_a_safe_medic_brings_their_own_dice_and_the_kit():
    scene = Scene(
        name="Granat", steps=BLAST, medic="Doktorn", medic_safe=True, kit="doctors_bag", hospital=20
    )
    results = deaths_by_help(Plan(party=[ANNA, DOCTOR]), scene, [1, 5])
    for minute, result in zip([1, 5], results, strict=True):
        dies = aftermath.fate(6, minute, 20, medicine_dice=9, surgery_dice=8, fysik=2, vilja=2)["fate"][
            "dead"
        ]
        assert result.each == {"Anna": pytest.approx(dies)}
        assert result.anyone == pytest.approx(dies)


def dead(*blows, **keys):
    return aftermath.fate(*blows, **keys)["fate"].get("dead", 0)


@pytest.mark.parametrize("pressure", ["medic", "anyone", "nobody"])
@pytest.mark.parametrize("help_after", [0, 1, 4])
def test_a_medic_in_the_scene_helps_only_as_well_as_they_come_out_of_it(pressure, help_after):
    settings = {"help_after": help_after, "hospital": 20, "pressure": pressure}
    scene = Scene(name="Granat", steps=BLAST, medic="Doktorn", **settings)
    result = deaths(Plan(party=[ANNA, DOCTOR]), scene)

    @cache
    def anna(harder=0, leaves=None):
        dice = {} if leaves and leaves <= help_after else {"medicine_dice": 7, "surgery_dice": 6}
        return dead(6, fysik=2, vilja=2, harder=harder, medic_leaves=leaves, **settings, **dice)

    expected, hits = 0, core.blow(6, 0, ("explosion",))
    for hit, ways in hits.items():
        doctor = core.Character().struck(core.Body(0), hit)
        heavy = [min(minute, 1) if pressure == "anyone" else 12 * minute for minute in range(20)]
        kp = [doctor.kp + lost for lost in ([0] * 20, range(20), heavy)[doctor.bleeding]]
        if doctor.ladder or doctor.kp > 12:
            dies = dead(6, fysik=2, vilja=2, **settings)
        else:
            dies = anna(kp[help_after] > 6, next((minute for minute in range(20) if kp[minute] > 12), None))
        expected += dies * ways / hits.denominator()
    assert result.each == pytest.approx({"Anna": expected, "Doktorn": dead(6, **settings)})
    # The two tend to die together, so one death is no likelier than if they were independent.
    independent = 1 - (1 - result.each["Anna"]) * (1 - result.each["Doktorn"])
    assert max(result.each.values()) < result.anyone < independent + 1e-12


@pytest.mark.parametrize(
    ("hurt", "pressure", "help"),
    [
        # Tålighet 6: Sårad from 7 KP and down from 13. Help is due at minute 2.
        ({"bleeding": "heavy"}, "medic", None),
        ({"bleeding": "heavy"}, "anyone", {}),
        ({"bleeding": "heavy", "kp": 6}, "anyone", {"harder": 1}),
        ({"bleeding": "light"}, "medic", {"medic_leaves": 13}),
        ({"bleeding": "light", "kp": 10}, "medic", {"harder": 1, "medic_leaves": 3}),
        ({"bleeding": "light", "kp": 11}, "anyone", None),
        ({"state": "acute"}, "medic", None),
    ],
)
def test_a_medic_who_stays_out_but_bleeds_or_is_dying_is_not_safe(hurt, pressure, help):
    settings = {"help_after": 2, "hospital": 70, "pressure": pressure}
    plan = Plan(party=[ANNA, DOCTOR.replace(**hurt)])
    scene = Scene(name="Granat", steps=BLAST, medic="Doktorn", medic_safe=True, **settings)
    given = {} if help is None else {"medicine_dice": 7, "surgery_dice": 6, **help}
    anna, doctor = dead(6, fysik=2, vilja=2, **settings, **given), dead([], **settings, **hurt)
    result = deaths(plan, scene)
    assert result.each == pytest.approx({"Anna": anna, "Doktorn": doctor})
    assert result.anyone == pytest.approx(1 - (1 - anna) * (1 - doctor))
    assert scene_risk(plan, scene).each["Doktorn"] == ("state" in hurt, 0, "bleeding" in hurt)


def test_the_medic_brings_the_scenes_antidote():
    scene = Scene(name="Gift", steps=[Poison(value=4)], medic="Doktorn", medic_safe=True, antidote=True)
    expected = dead([(4, "gift")], 1, 60, medicine_dice=7, surgery_dice=6, antidote=True, fysik=2, vilja=2)
    assert deaths(Plan(party=[ANNA, DOCTOR]), scene).anyone == pytest.approx(expected)


@pytest.mark.parametrize("medic_safe", [False, True])
@pytest.mark.parametrize(
    ("step", "key", "values"),
    [
        (Fire(size="torch"), "rounds", [1, 2, 7, 120]),
        (Radiation(intensity="moderate", hours=1), "hours", [0, 3, 5, 720]),
        (Privation(intervals=1, kp_per_interval=2), "intervals", [1, 4, 6, 100]),
        (Sedative(drug="morphine"), "doses", [1, 5]),
        (Fall(height=1, sharp=True), "height", [0, 8]),
    ],
)
def test_a_sweep_ends_as_each_of_its_scenes_does(step, key, values, medic_safe):
    plan = Plan(party=[ANNA, DOCTOR.replace(bleeding="light")])
    stab = Damage(value=1, table="stick")
    scenes = [
        Scene(
            name="A",
            steps=[stab, step.replace(**{key: value}), stab],
            medic="Doktorn",
            medic_safe=medic_safe,
            hospital=15,
        )
        for value in values
    ]
    risks = final_risks(plan, scenes[0], 1, values)
    assert risks == pytest.approx([deaths(plan, scene).anyone for scene in scenes])
    assert risks[0] < risks[-1]


def test_earlier_wounds_make_privation_harder_to_resist():
    """3 KP or more leave her Sårad, so she needs two successes of her two dice."""
    plan = Plan(party=[ANNA.replace(fysik=1, vilja=1, kp=2)])
    scene = Scene(name="A", steps=[Privation(intervals=1, kp_per_interval=1), Privation(intervals=9)])
    affected = RULEBOOK.chapter("privation").risks["affected"]
    assert own_limit(plan, scene, 1, affected, 1).least_risk == pytest.approx(1 - 0.25**2)


def test_the_dead_are_left_out():
    plan = Plan(party=[ANNA.replace(state="dead"), DOCTOR])
    assert list(scene_risk(plan, Scene(name="Granat", steps=BLAST)).each) == ["Doktorn"]


@pytest.mark.parametrize(
    ("expertise", "medical"),
    [
        ("läkare", True),
        ("Pilot, APOTEKARE", True),
        ("Fältmedicinare (armén)", True),
        ("Läkaresekreterare", False),
        ("", False),
    ],
)
def test_medical_expertise(expertise, medical):
    assert Character(name="x", expertise=expertise).medical_expertise is medical


def test_a_roll_is_written_on_the_sheet():
    anna = ANNA.replace(kp=1, stress=2)
    # 2 + 1 KP, then Djupt splitter. Stress: 1 for the KP.
    roll = Explosion(value=2, distance=0, **anna.settings(Explosion)).roll(faces=[[12, 1], [6]])
    after = anna.after(roll)
    assert after.replace(wounds=()) == anna.replace(kp=4, stress=3, bleeding="heavy")
    assert [(wound.table, wound.row) for wound in after.wounds] == [("explosion", 6)]
