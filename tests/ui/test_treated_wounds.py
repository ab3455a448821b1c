"""Where the book says "tills behandlad", care ends a wound's penalty. Other wounds keep theirs."""

import pytest

from rpgrules import RULEBOOK, Aftermath, Character, Damage, Fall, Healing, Injury, InputError, Rescue
from rpgrules.planning.medic import full_help
from rpgrules.planning.party_odds import deaths
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.pieces.critical import CRITICAL
from tests.homebrew.books import brew
from tests.oracles import aftermath
from tests.support.plans import scene
from tests.ui.test_plan_members import editing, member
from tests.ui.test_plan_play import ADA, party, throw
from tests.ui.test_plan_scenes import DOCTOR, planning

LUNG = {"name": "Lung", "table": "stick", "row": 9}
SHOULDER = {"name": "Shoulder", "table": "stick", "row": 8}
CUT = {"name": "Cut", "table": "stick", "row": 2}
# From the chapter "Kritiska träffar". Kross 7 has another penalty after its treatment.
# Gift 8 and 10 are there since Medicin with the right antidote ends a poison's effects.
UNTIL_TREATED = {
    "kross": [3, 6],
    "stick": [2, 3, 4, 6, 9],
    "eld": [3, 5, 6, 7, 8, 9],
    "explosion": [5, 9],
    "gift": [3, 4, 5, 6, 8, 9, 10],
    "stralning": [],
    "ovriga": [8],
}


def test_the_rows_are_the_books():
    marked = {key: [n for n, row in enumerate(t.rows) if row.until_treated] for key, t in CRITICAL.items()}
    assert marked == UNTIL_TREATED


@pytest.mark.parametrize(
    ("wound", "needed"),
    [(LUNG, 2), (LUNG | {"treated": True}, 1), (SHOULDER, 2), (SHOULDER | {"treated": True}, 2)],
)
def test_only_such_a_wound_stops_costing_a_success(wound, needed):
    """One length, which a tumble on six dice takes off with one success that counts."""
    fall = Fall(height=2, strain="played", wounds=[wound])
    too_few = 0.75**6 + (needed == 2) * 6 * 0.25 * 0.75**5
    assert fall.odds()["damage"].at_least(1) == pytest.approx(too_few)


@pytest.mark.parametrize(
    ("wound", "told"),
    [
        (LUNG, "6T12 (Fysik + Smidighet, a step harder for Perforerad lunga"),
        (SHOULDER, "6T12 (Fysik + Smidighet, in all at least Svår"),
        (LUNG | {"treated": True}, "6T12 (Fysik + Smidighet) takes"),
    ],
)
def test_the_dice_behind_a_scene_name_the_wound_that_hinders(wound, told):
    fall = scene("A", {"rule": "fall", "height": 6})
    assert told in planning(fall, party=[ADA | {"wounds": [wound]}], query="?explained=1").text(
        ".rr-explained"
    )


def test_of_two_wounds_that_hinder_alike_the_rule_and_its_roll_name_the_older():
    fall = Fall(height=2, strain="played", wounds=[SHOULDER, CUT])
    for told in (fall.explain().en, fall.roll(seed=1)._repr_html_()):
        assert "Genomstucken axel" in told and "Skärsår" not in told


def test_a_wound_that_is_not_played_is_not_named():
    assert "lunga" not in Fall(height=6, wounds=[LUNG]).explain().en


@pytest.mark.parametrize(
    ("surgery", "treated"), [("10 10 2 2 2 2 2", [False, True]), ("10 2 2 2 2 2 2", None)]
)
def test_the_treatment_that_stops_its_bleeding_treats_it(surgery, treated):
    ada = ADA | {"bleeding": "heavy", "wounds": [CUT, LUNG]}
    aftermath = scene("A", medic="Doc", hospital=30)
    page = planning(aftermath, party=[ada, DOCTOR | {"name": "Doc", "analys": 4}], query="?play=1")
    throw(page.click("own_dice"), surgery)
    while not page.page.select("[data-action=apply_scene]"):
        page.click("decide", 0)
    page.click("apply_scene")
    assert [w.get("treated", False) for w in party(page)["Ada"]["wounds"]] == (treated or [False, False])
    assert ("Lung, treated" in page.text("[data-part=play] .rr-news")) == bool(treated)


def test_a_roll_that_stops_no_bleeding_treats_nothing():
    eva = Character(name="Eva", wounds=[LUNG])
    assert eva.after(Damage(value=0, **eva.settings(Damage)).roll(1)).wounds == eva.wounds


@pytest.mark.parametrize(("care", "treated"), [("hospital", [True, False]), ("rest", [False, False])])
def test_a_hospital_treats_it_and_rest_does_not(care, treated):
    later = Character(name="Eva", wounds=[CUT, SHOULDER]).after_time(minutes=60, care=care)
    assert [wound.treated for wound in later.wounds] == treated


def test_care_that_is_rolled_at_the_table_is_ticked():
    page = editing(wounds=[SHOULDER, CUT])
    assert [box["name"] for box in page.page.select("[name^='character.treated']")] == ["character.treated.1"]
    assert member(page.set("character.treated.1", True))["wounds"] == [SHOULDER, CUT | {"treated": True}]
    assert member(page.set("character.treated.1", False))["wounds"] == [SHOULDER, CUT]


@pytest.mark.parametrize(("treated", "harder"), [(False, 1), (True, 0)])
def test_a_treated_medic_is_not_hindered(treated, harder):
    medic = Character(name="Doc", analys=4, sinnen=3, wounds=[LUNG | {"treated": treated}])
    assert full_help(medic, Scene(name="A", steps=()), RULEBOOK).medicine_harder == harder


DIZZY, POISONED = ({"name": "Poison", "table": "gift", "row": row} for row in (2, 8))
EASIER = {"modifiers": [{"name": "Calm", "roll": "medicine", "harder": -1}]}


@pytest.mark.parametrize(
    ("medic", "needed"),
    [
        ({}, 1),
        ({"wounds": [LUNG]}, 2),
        ({"wounds": [LUNG], "impaired": True}, 3),
        ({"wounds": [LUNG]} | EASIER, 1),
        ({"wounds": [DIZZY]}, 2),
        ({"wounds": [DIZZY], "expertise": ""}, 2),
        ({"wounds": [DIZZY], "kp": 7}, 2),
        ({"wounds": [DIZZY, LUNG], "impaired": True}, 3),
        ({"wounds": [DIZZY]} | EASIER, 2),
        ({"wounds": [POISONED]}, 3),
    ],
)
def test_a_medics_steps_add_up_and_a_floor_does_not(medic, needed):
    """Shock takes Medicin at Normal. The lung is a step, Gift 2 at least Svår, and Gift 8 Mycket Svår."""
    doc = Character(**{"name": "Doc", "analys": 4, "sinnen": 3, "expertise": "Läkare"} | medic)
    plan = Plan(party=[doc, Character(name="Ada", state="dying")])
    brief = Scene(name="A", steps=(), medic="Doc", help_after=0, hospital=3)
    expected = aftermath.fate([], 0, 3, 7, 7, harder=needed - 1, state="dying")["fate"]["dead"]
    assert deaths(plan, brief).each["Ada"] == pytest.approx(expected)
    settings = {"steps": [Damage(value=0)], "state": "dying", "help_after": 0, "hospital": 3}
    alone = Aftermath(**settings, **doc.as_medic())
    assert alone.odds()["fate"]["dead"] == pytest.approx(expected)
    assert RULEBOOK.scenario(alone.to_dict()) == alone


@pytest.mark.parametrize("down", [{"state": "dead"}, {"state": "dying"}, {"kp": 13}, {"asleep": 100}])
def test_a_medic_who_is_down_treats_nobody(down):
    keys = Character(name="Doc", analys=4, sinnen=3, **down).as_medic(2)
    assert Aftermath(steps=[Damage(value=0)], bleeding="heavy", **keys).odds()["fate"]["dead"] == 1


@pytest.mark.parametrize("kit", ["doctors_bag", -1])
def test_a_kit_that_is_no_number_of_dice_is_refused(kit):
    with pytest.raises(InputError, match="kit_dice"):
        Character(name="Doc").as_medic(kit)


@pytest.mark.parametrize(
    ("typed", "key"), [("Stick", "stick"), (" Strålning", "stralning"), ("Frost bite", "frost_bite")]
)
def test_a_wounds_table_is_read_as_people_type_it(typed, key):
    assert Injury(name="A", table=typed, row=8) == Injury(name="A", table=key, row=8)


def test_a_wound_from_a_table_that_is_not_at_hand_is_said_to_affect_no_roll():
    frostbite, told = (
        {"name": "Numb", "table": "frost", "row": 5},
        "Numb affects no roll, since the table frost",
    )
    with pytest.warns(UserWarning, match=f"{told}.*book="):
        Character(name="Doc", wounds=[frostbite]).as_medic()
    for wound, is_told in ((frostbite, True), (LUNG, False)):
        caveats = " ".join(caveat.en for caveat in Fall(height=6, wounds=[wound]).caveats())
        page = planning(scene("A"), party=[ADA | {"bleeding": "light", "wounds": [wound]}])
        assert (told in caveats, f"Ada: {told}" in page.text(".rr-medic")) == (is_told, is_told)


def test_a_medics_wound_is_read_in_the_rulebook_that_is_given():
    book = brew('[critical.stick.rows.2]\nname = "Hand"\nhinders = ["smidighet"]\nat_least = "very_hard"')
    doc = Character(name="Doc", analys=4, sinnen=3, wounds=[CUT])
    keys = doc.as_medic(book=book)
    assert (keys.get("medicine_at_least"), keys["surgery_at_least"]) == (None, "very_hard")
    assert doc.as_medic().get("surgery_at_least") != "very_hard"


@pytest.mark.parametrize(
    ("medic", "told"),
    [
        ({"wounds": [DIZZY]}, "The medic's wounds make Medicin at least Svår"),
        ({"expertise": ""}, "Without medical Expertis: a step harder."),
        ({"fysik": 3, "vilja": 3, "kp": 7}, "The medic is Sårad (wounded): a step harder."),
    ],
)
def test_what_hinders_a_medic_shows_in_the_dice(medic, told):
    for own, is_told in ((medic, True), ({}, False)):
        party = [ADA | {"bleeding": "light"}, DOCTOR | {"name": "Doc"} | own]
        page = planning(scene("A", medic="Doc"), party=party, query="?explained=1")
        assert (told in page.text(".rr-explained")) == is_told


def test_a_medics_wound_is_named_and_shows_in_the_dice():
    party = [ADA | {"bleeding": "light"}, DOCTOR | {"name": "Doc", "wounds": [LUNG]}]
    page = planning(scene("A", medic="Doc"), party=party, query="?explained=1")
    assert "Doc has wounds that can make treatment harder: Lung." in page.text(".rr-medic")
    assert "for Medicin (difficulty +1 from Påverkad, wounds or modifiers) and" in page.text(".rr-explained")


def test_stopping_a_lighter_bleeding_does_not_treat_it():
    eva = Character(
        name="Eva", bleeding="light", wounds=[LUNG, {"name": "Thigh", "table": "stick", "row": 3}]
    )
    care = Aftermath(
        steps=[Damage(value=0)], medicine_dice=1, expertise=True, help_after=1, **eva.settings(Aftermath)
    )
    assert [wound.treated for wound in eva.after(care.roll(faces=[[10]])).wounds] == [False, True]


@pytest.mark.parametrize(("care", "faces"), [("hospital", [[6], [2] * 6]), ("rest", [[6]])])
def test_a_healing_roll_in_hospital_treats_it(care, faces):
    eva = Character(name="Eva", wounds=[CUT])
    [wound] = eva.after(Healing(care=care, **eva.settings(Healing)).roll(faces=faces)).wounds
    assert wound.treated == (care == "hospital")


@pytest.mark.parametrize(("other", "bleeding"), [(("explosion", 9), "heavy"), (("stick", 3), "none")])
def test_a_rescue_stops_no_bleeding_that_takes_harder_care(other, bleeding):
    """Stick 11 is dying and heavy bleeding, at Svår. Explosion 9 bleeds as much, at Mycket Svår."""
    wounds = [{"name": "W", "table": table, "row": row} for table, row in (("stick", 11), other)]
    eva = Character(name="Eva", state="dying", bleeding="heavy", wounds=wounds)
    rescue = Rescue(grade="dying", medic_dice=2, expertise=True, **eva.settings(Rescue))
    saved = eva.after(rescue.roll(faces=[[10, 2, 2, 2, 2, 2], [10, 10]]))
    assert (saved.state, saved.bleeding, saved.wounds[1].treated) == ("stable", bleeding, bleeding == "none")


BREATH = {"name": "Breath", "table": "gift", "row": 10}
HOLDS_ON, RECOVERS = [10, 2, 2, 2, 2, 2], [10, 10, 10, 2, 2, 2]


@pytest.mark.parametrize(
    ("wound", "faces", "state", "treated"),
    [
        (BREATH, [HOLDS_ON, [10]], "stable", True),
        (BREATH, [HOLDS_ON, [2]], "dying", False),
        (BREATH, [RECOVERS], "stable", False),
        (BREATH | {"settled": True}, [HOLDS_ON, [10]], "stable", False),
    ],
)
def test_care_with_the_antidote_ends_what_the_poison_hinders(wound, faces, state, treated):
    eva = Character(name="Eva", state="dying", wounds=[wound])
    help = {"medicine_dice": 1, "expertise": True, "antidote": True, "hospital": 5}
    after = eva.after(Aftermath(steps=[Damage(value=0)], **help, **eva.settings(Aftermath)).roll(faces=faces))
    assert (after.state, after.wounds[0].treated) == (state, treated)


def test_stopping_a_bleeding_does_not_treat_the_poison():
    eva = Character(name="Eva", state="dying", bleeding="light", wounds=[BREATH, {**CUT, "row": 3}])
    care = Aftermath(
        steps=[Damage(value=0)], medicine_dice=1, expertise=True, hospital=5, **eva.settings(Aftermath)
    )
    assert [wound.treated for wound in eva.after(care.roll(faces=[HOLDS_ON, [10]])).wounds] == [False, True]


@pytest.mark.parametrize(("cause", "treated"), [(10, [True, False]), (13, [False, False])])
def test_care_with_the_antidote_ends_the_same_poisons_other_effects(cause, treated):
    """Gift 13 takes no antidote."""
    wounds = [BREATH | {"row": 8}, CUT, BREATH | {"row": cause}]
    eva = Character(name="Eva", state="dying", wounds=wounds)
    rescue = Rescue(grade="dying", medic_dice=3, expertise=True, **eva.settings(Rescue))
    after = eva.after(rescue.roll(faces=[HOLDS_ON, [10, 10, 10]]))
    assert (after.state, [wound.treated for wound in after.wounds[:2]]) == ("stable", treated)


def test_care_for_a_later_shock_does_not_treat_the_poison():
    """She is stable by herself at minute 0, and bleeds past 18 KP at minute 2."""
    eva = Character(name="Eva", kp=17, state="dying", bleeding="light", wounds=[BREATH, CUT | {"row": 3}])
    help = {"medicine_dice": 3, "expertise": True, "help_after": 3, "hospital": 10}
    faces = [RECOVERS, HOLDS_ON, HOLDS_ON, [10, 10, 2], HOLDS_ON, [10, 10, 10]]
    after = eva.after(Aftermath(steps=[Damage(value=0)], **help, **eva.settings(Aftermath)).roll(faces=faces))
    assert (after.state, [wound.treated for wound in after.wounds]) == ("stable", [False, True])
