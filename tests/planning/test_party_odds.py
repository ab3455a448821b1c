import pytest

from rpgrules import Character, Explosion, Fall
from rpgrules.planning.party_odds import at_least_one, deaths, deaths_by_help, scene_risk
from rpgrules.planning.plan import Plan, Scene
from tests.oracles import aftermath, expected_odds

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
        dead = aftermath.fate(6, minute, 20, medicine_dice=9, surgery_dice=8, fysik=2, vilja=2)["fate"][
            "dead"
        ]
        assert result.each == {"Anna": pytest.approx(dead)}
        assert result.anyone == pytest.approx(dead)


def test_a_medic_in_the_scene_helps_only_as_well_as_they_come_out_of_it():
    anna = ANNA.replace(fysik=5, vilja=5)
    result = deaths(
        Plan(party=[anna, DOCTOR]), Scene(name="Granat", steps=BLAST, medic="Doktorn", hospital=20)
    )
    doctor = expected_odds({"rule": "explosion", "value": 6, "distance": 0})["condition"]
    fit, wounded, alone = (
        aftermath.fate(6, 1, 20, fysik=5, vilja=5, **help)["fate"]["dead"]
        for help in (
            {"medicine_dice": 7, "surgery_dice": 6},
            {"medicine_dice": 7, "surgery_dice": 6, "harder": 1},
            {},
        )
    )
    down = 1 - doctor["fit"] - doctor["wounded"]
    assert result.each["Anna"] == pytest.approx(
        doctor["fit"] * fit + doctor["wounded"] * wounded + down * alone
    )
    assert result.each["Doktorn"] == pytest.approx(aftermath.fate(6, 1, 20)["fate"]["dead"])
    # The two tend to die together, so one death is less likely than if they were independent.
    assert (
        max(result.each.values())
        < result.anyone
        < 1 - (1 - result.each["Anna"]) * (1 - result.each["Doktorn"])
    )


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
    assert anna.after(roll) == anna.replace(kp=4, stress=3, bleeding="heavy")
