"""From a roll that leaves someone dying or bleeding, on to Rescue or the plan's aftermath."""

from urllib.parse import urlsplit

import pytest

from rpgrules import Aftermath, Chain, Character, Damage, Fall, Fire, Trial
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.riket.pieces.traits import NOT_BREATHING
from tests.ui.driver import Driver

KEY = "rpgrules.plan"
DOCTOR = Character(name="Doc", analys=4, sinnen=4, expertise="Läkare")
NO_TUMBLE = "height=3&surface=hard&tumble=false"


def stored(*rows, table="kross", **keys):
    wounds = [{"name": "Ill", "table": table, "row": row} for row in rows]
    return {KEY: plan_text(Plan(party=[Character(name="Eva", wounds=wounds, **keys), DOCTOR]))}


def eva(page):
    return parse_plan(page.stored[KEY]).party[0]


def thrown(page, *throws):
    page.click("own_dice")
    for faces in throws:
        page.submit("throw", faces=faces)
    return page


def on_to_rescue(page):
    (link,) = [link for link in page.page.select("a[href^=rescue]") if "Go on to" in link.text]
    return Driver("rescue", urlsplit(link["href"]).query, stored=page.stored)


@pytest.mark.parametrize("name", ["", "Eva"])
@pytest.mark.parametrize(
    ("twelves", "difficulty", "dice"), [("12 1 1", "very_hard", "6"), ("12 12 12", "hard", "0")]
)
def test_rescue_opens_with_the_care_that_the_wound_takes(name, twelves, difficulty, dice):
    """Kross 12 is Kirurgi, Mycket Svår, and Kross 14 needs a hospital."""
    page = thrown(Driver("fall", NO_TUMBLE, stored=stored()).set("character", name), twelves, "12")
    while page.page.select("input[name=faces]"):
        page.submit("throw", faces="1")
    rescue = on_to_rescue(page.click("apply") if name else page)
    assert (rescue.problem, rescue.value("difficulty"), rescue.value("medic_dice")) == ("", difficulty, dice)
    assert "Care: Kirurgi" in rescue.text()


def test_a_wound_that_needs_a_hospital_offers_no_difficulty():
    page = Driver("rescue", stored=stored(14, state="acute")).set("character", "Eva")
    page.set("medic_dice", "6")
    assert page.page.select_one("button[data-name=medic_dice]")["data-value"] == "0"
    assert not page.page.select("button[data-name=difficulty]")


def treated(faces, table="stick"):
    page = Driver("rescue", stored=stored(11, table=table, state="dying", bleeding="heavy"))
    return thrown(page.set("character", "Eva"), "10 1 1 1 1 1", faces).click("apply")


def test_a_treatment_that_succeeds_stops_the_bleeding():
    page = treated("10 10 1 1 1 1")
    assert (eva(page).state, eva(page).bleeding) == ("stable", "none")
    assert "no longer dying · no longer bleeding" in page.text(".rr-applied")
    assert "is not dying" not in page.text() and "Play out the aftermath" not in page.text()


def test_bleeding_from_another_cause_is_left_for_the_aftermath():
    """Kross 11 does not bleed."""
    page = treated("10 10 1 1 1 1", "kross")
    assert (eva(page).state, eva(page).bleeding) == ("stable", "heavy")
    assert "Play out the aftermath for Eva" in page.text()


@pytest.mark.parametrize(
    ("name", "link", "row", "is_told"),
    [
        ("drowning", "rounds=7", "12", True),
        ("drowning", "rounds=7", "1", False),
        ("damage", "value=1&table=ovriga", "12", False),
    ],
)
def test_a_deadly_row_from_drowning_says_that_hlr_takes_the_place_of_its_care(name, link, row, is_told):
    told = thrown(Driver(name, link), "12", row).text(".rr-roll")
    assert f"row {row}:" in told
    assert ("is CPR (Medicin, Svår) instead" in told) == is_told


@pytest.mark.parametrize(("link", "told"), [("", 3), ("spend=best&momentum=2", 2), ("medic_fokus=0", 0)])
def test_rescue_says_how_much_fokus_it_gives_the_medic(link, told):
    page = Driver("rescue", f"medic_dice=6&fokus=0&{link}")
    assert f"The medic also has {told} Fokus" in page.text(".rr-play")
    assert "The medic also" not in page.set("medic_dice", 0).text()


def test_of_two_deadly_wounds_the_harder_names_the_care():
    """Kross 11 takes Kirurgi, and not breathing takes Medicin."""
    wounds = [{"name": "Skull", "table": "kross", "row": 11}, NOT_BREATHING.to_dict()]
    party = {KEY: plan_text(Plan(party=[Character(name="Eva", state="dying", wounds=wounds), DOCTOR]))}
    told = Driver("rescue", "character=Eva", stored=party).text()
    assert told.count("decides the care") == 1 and "(Head trauma) decides the care" in told
    page = thrown(Driver("plan", stored=party).click("aftermath"), "10 1 1 1 1 1")
    while page.page.select("[data-action=decide]"):
        page.click("decide")
    assert "Doc treats Eva, with Kirurgi" in page.text(".rr-ask")


def test_a_treatment_that_fails_says_what_comes_next():
    page = treated("10 1 1 1 1 1")
    assert (eva(page).state, eva(page).bleeding) == ("dying", "heavy")
    assert "takes an hour" in page.text(".rr-outcome")


def test_one_who_only_bleeds_is_led_to_the_plan():
    page = thrown(Driver("fall", NO_TUMBLE, stored=stored(bleeding="light")).set("character", "Eva"), "1 1 1")
    assert "Play out the aftermath for Eva" in page.click("apply").text()
    assert "Go on to Rescue" not in page.text()


def test_a_loss_that_waits_is_told_as_the_roll_is_applied():
    page = Driver("critical", "table=stick&value=1", stored=stored()).set("character", "Eva")
    thrown(page, "12", "12")
    while page.page.select("input[name=faces]"):
        page.submit("throw", faces="1")
    assert "Fysik −1 once the danger is over" in page.click("apply").text(".rr-applied")


def test_the_plan_offers_no_aftermath_while_all_are_well():
    assert not Driver("plan", stored=stored()).page.select("[data-action=aftermath]")


def test_the_plan_plays_out_the_aftermath_with_the_partys_medic():
    page = Driver("plan", stored=stored(11, table="stick", state="dying", bleeding="heavy"))
    assert "Dying or bleeding: Eva." in page.text()
    page.click("aftermath").click("aftermath")
    (scene,) = parse_plan(page.stored[KEY]).scenes
    assert (scene.steps, scene.medic) == ((), "Doc")
    # A survival roll, a round before the pressure holds, and Kirurgi with Analys 4 + Smidighet 3.
    page.click("own_dice")
    for faces in ("10 1 1 1 1 1", "10 10 1 1 1 1 1"):
        page.submit("throw", faces=faces)
        while page.page.select("[data-action=decide]"):
            page.click("decide")
    page.click("apply_scene")
    assert (eva(page).state, eva(page).bleeding, eva(page).kp) == ("stable", "none", 1)
    assert "Nobody is dying or bleeding now." in page.text()


def test_a_new_aftermath_has_the_help_of_the_open_scene():
    plan = parse_plan(stored(11, state="dying")[KEY])
    scenes = [
        Scene(name=kit, steps=[Fall(height=2)], kit=kit, hospital=minutes)
        for kit, minutes in (("none", 5), ("first_aid", 30))
    ]
    page = Driver("plan", "scene=2", stored={KEY: plan_text(plan.replace(scenes=scenes))}).click("aftermath")
    added = parse_plan(page.stored[KEY]).scenes[2]
    assert (added.steps, added.kit, added.hospital) == ((), "first_aid", 30)


def test_an_aftermath_names_its_own_help_at_the_dice():
    plan = parse_plan(stored(11, state="dying")[KEY])
    scenes = [Scene(name="A", steps=[Fall(height=2)], hospital=5), Scene(name="B", steps=[], hospital=240)]
    page = Driver("plan", "play=1", stored={KEY: plan_text(plan.replace(scenes=scenes))})
    assert "its own help" not in page.text()
    assert "hospital after 240 min" in page.click("aftermath").text("[data-part=play]")
    assert "no sooner than the hospital" not in page.text("[data-part=play]")
    page.set("scene.medic", "Doc").set("scene.help_after", 300)
    assert "no sooner than the hospital" in page.text("[data-part=play]")


def test_every_answer_about_an_aftermath_can_be_opened():
    page = Driver("plan", stored=stored(10, table="gift", state="dying")).click("aftermath")
    for fold in ("explained", "advice", "compare", "rulings"):
        page.set(fold, "true")
    assert not page.problem and page.page.select("[name='scene.antidote']")
    assert "Without the antidote" in page.text() and "How far can the scene go?" not in page.text()
    assert len(parse_plan(page.submit("add_step", hazard="fall").stored[KEY]).scenes[0].steps) == 1


def test_one_who_reaches_hospital_is_led_on_to_the_time_there():
    page = Driver("plan", stored=stored(14, state="dying")).click("aftermath")
    assert "Eva: " in page.text() and "Mycket Svår (very hard), hospital." in page.text()
    thrown(page, "10 1 1 1 1 1")
    while page.page.select("[data-action=decide]"):
        page.click("decide")
    assert "and so surviving: Eva." in page.click("apply_scene").text()
    assert page.value("care") == "hospital"


def test_a_doctor_who_is_down_is_not_the_aftermaths_medic():
    page = Driver("plan", stored={KEY: plan_text(Plan(party=[DOCTOR.replace(state="dying")]))})
    assert parse_plan(page.click("aftermath").stored[KEY]).scenes[0].medic == ""


def test_the_last_step_can_be_removed():
    page = Driver("plan", stored=stored(11, state="dying")).click("aftermath")
    page.submit("add_step", hazard="fall").click("remove_step")
    assert parse_plan(page.stored[KEY]).scenes[0].steps == ()


def test_rescue_says_what_the_wounds_decide_and_whose_medic_it_is():
    page = Driver("rescue", stored=stored(12, state="dying")).set("character", "Eva")
    assert "only decide what care" in page.text(".rr-traits") and "do not change" not in page.text()
    assert "not one of the party. Play out the aftermath for Eva" in page.text()


@pytest.mark.parametrize(("bleeding", "told"), [("light", False), ("heavy", True)])
def test_an_aftermath_speaks_of_pressure_only_where_it_can_help(bleeding, told):
    page = Driver("plan", stored=stored(bleeding=bleeding)).click("aftermath")
    assert ("Someone presses" in page.text(".rr-aftermath")) == told
    assert ("Someone presses" in page.click("own_dice").text(".rr-roll")) == told


@pytest.mark.parametrize(("losing", "risk"), [([], "0%"), (["fysik"], "100%")])
def test_a_loss_that_waits_on_the_sheet_is_certain_for_a_survivor(losing, risk):
    page = Driver("plan", stored=stored(state="dying", losing=losing)).click("aftermath")
    assert page.text(".rr-recovery td:last-child") == risk


def test_time_is_refused_with_everyone_who_is_in_danger():
    party = [Character(name="Eva", state="dying"), DOCTOR, Character(name="Bo", bleeding="light")]
    page = Driver("plan", stored={KEY: plan_text(Plan(party=party))})
    assert "Eva, Bo: dying or bleeding." in page.submit("pass_time", days=1, care="rest").problem


def aftermath_of(*party, scenes=()):
    return Driver("plan", stored={KEY: plan_text(Plan(party=party, scenes=scenes))}).click("aftermath")


DYING = Character(name="Eva", state="dying")
LAYMAN = Character(name="Bo", analys=2, sinnen=2)


@pytest.mark.parametrize(
    ("party", "medic"),
    [
        ([DYING, LAYMAN, DOCTOR], "Doc"),
        ([DYING, LAYMAN, LAYMAN.replace(name="Al", analys=5), DOCTOR.replace(asleep=9)], "Al"),
        ([DYING, DOCTOR.replace(kp=8), DOCTOR.replace(name="Al", sinnen=3)], "Al"),
        # Gift 8 makes every roll Mycket Svår.
        ([DYING, DOCTOR.replace(wounds=[{"name": "Poison", "table": "gift", "row": 8}]), LAYMAN], "Bo"),
        # Nobody treats the medic.
        ([DOCTOR.replace(bleeding="light"), LAYMAN], "Bo"),
    ],
)
def test_the_aftermath_gets_the_best_medic_who_is_up(party, medic):
    assert aftermath_of(*party).value("scene.medic") == medic


def test_an_aftermaths_medic_who_is_down_is_replaced_or_told_of_at_the_dice():
    down, scenes = DOCTOR.replace(state="dying"), [Scene(name="After", steps=[], medic="Doc")]
    assert aftermath_of(down, LAYMAN, scenes=scenes).value("scene.medic") == "Bo"
    dice = aftermath_of(down, DYING, scenes=scenes).text("[data-part=play]")
    assert "Doc is down already" in dice and "for each patient" not in dice
    assert "for each patient" in aftermath_of(DOCTOR, DYING, scenes=scenes).text("[data-part=play]")
    assert "Nobody is the medic" in aftermath_of(DYING).text("[data-part=play]")


def test_bleeding_that_needs_a_hospital_is_explained_and_ends_with_no_false_kp():
    """Strålning 7 is Inre blödning: 1 KP a minute, and the 25th kills."""
    page = Driver("plan", stored=stored(7, table="stralning", bleeding="light", kp=23)).click("aftermath")
    assert "Eva: Inre blödning" in page.text(".rr-medic") and "hospital" in page.text(".rr-medic")
    assert "Only a hospital can stop the bleeding" in page.click("roll").text("[data-part=play]")
    news = page.click("apply_scene").text("[data-part=play]")
    assert eva(page).state == "dead" and "Dead" in news and "KP" not in news


@pytest.mark.parametrize(("row", "told"), [(14, True), (11, False)])
def test_a_roll_says_when_the_medic_can_do_nothing(row, told):
    page = thrown(Driver("plan", stored=stored(row, state="dying")).click("aftermath"), "10 1 1 1 1 1")
    assert ("No care in the field" in page.click("decide", 0).text("[data-part=play]")) == told


def test_flames_that_still_burn_are_not_lost_without_a_word():
    page = Driver("fire", "value=3&rounds_after=0", stored=stored()).set("character", "Eva")
    assert "Still burning. That is not written down" in thrown(page, "1 1 1").click("apply").text()


@pytest.mark.parametrize(("hours", "told"), [(12, True), (24, False)])
def test_hours_that_heal_nothing_are_told_of(hours, told):
    page = Driver("plan", stored=stored(kp=6)).submit("pass_time", days=0, hours=hours, care="rest")
    assert ("hours are not saved" in page.text("[data-part=party] .rr-news")) == told
    assert eva(page).kp == (6 if told else 5)


def test_sleep_that_came_along_can_be_seen_and_cleared():
    page = Driver("fall", "height=1&asleep=11&impaired=true")
    assert "out for 11 minutes" in page.text("summary") and "unconscious from the start" in page.text()
    assert page.set("asleep", 0).set("impaired", False).link == {"height": "1"}
    assert "100%" not in page.text(".rr-verdict")
    assert "unconscious" in Driver("chockslag", "asleep=11").text(".rr-working")
    assert Driver("sedative", "asleep=11").set("asleep", 0).text().count("from the start") == 0


def test_a_medic_who_is_the_only_patient_is_replaced_or_told_of():
    bleeds, scenes = DOCTOR.replace(bleeding="light"), [Scene(name="After", steps=[], medic="Doc")]
    assert aftermath_of(bleeds, LAYMAN, scenes=scenes).value("scene.medic") == "Bo"
    page = aftermath_of(bleeds, scenes=scenes)
    assert "Only the medic, Doc, is in danger" in page.text("[data-part=play]")
    assert "for each patient" not in page.text() and "starts to help" not in page.text()


@pytest.mark.parametrize(("impaired", "label"), [(False, "Becomes Påverkad"), (True, "Fails a roll")])
def test_one_who_is_impaired_already_is_not_said_to_become_so(impaired, label):
    page = Driver("privation", stored=stored(impaired=impaired)).set("character", "Eva")
    assert label in page.text()
    assert ("Becomes Påverkad" in page.text()) != impaired


def test_rescue_gets_all_that_the_roll_did_to_one_who_is_in_no_party():
    """No die of the tumble succeeds, three are bought, and 19 KP is shock, which takes Medicin, Normal."""
    page = thrown(Driver("fall", "height=19&surface=hard&spend=best&momentum=3"), "2 " * 6)
    page.click("decide", "3").submit("throw", faces="2 2 2").submit("throw", faces="2 " * 19)
    rule = on_to_rescue(page).conversation.panel.rule
    assert (rule.grade, rule.difficulty, rule.kp, rule.fokus, rule.stress) == ("acute", "normal", 19, 0, 2)


def test_rescue_keeps_the_best_play_that_the_fokus_page_opens_with():
    page = thrown(Driver("trial").set("otherwise.height", 38), "2 " * 6).click("decide", "0")
    page.submit("throw", faces="2 " * 6).click("decide", "0").submit("throw", faces="2 " * 19)
    rule = on_to_rescue(page).conversation.panel.rule
    assert (rule.spend, rule.momentum) == ("best", 3)


def test_one_who_has_reached_hospital_is_not_sent_to_rescue():
    page = Driver("healing", "state=dying&hospital=1&faces=10.2.2.2.2.2")
    assert "reaches hospital alive" in page.text() and "Go on to Rescue" not in page.text()


def test_a_healing_roll_that_reaches_hospital_ends_the_bleeding():
    """Light bleeding costs 1 KP in each of the minutes 1–9."""
    page = Driver("healing", "hospital=10", stored=stored(kp=4, bleeding="light")).set("character", "Eva")
    assert "is stabilised there" in page.click("roll").text()
    assert "KP 4 → 13" in page.click("apply").text(".rr-applied")
    assert not eva(page).in_danger and "Play out the aftermath" not in page.text()


def test_a_healing_roll_that_reaches_hospital_ends_the_dying_and_takes_the_loss():
    page = Driver("healing", "hospital=0", stored=stored(kp=4, state="dying", losing=["fysik"]))
    page.set("character", "Eva").click("roll").click("apply")
    assert (eva(page).state, eva(page).fysik, eva(page).losing) == ("stable", 2, ())


def test_a_worse_trauma_leaves_only_the_trauma_to_the_table():
    """Stress 9 + 1 passes the third limit, so a die of 11 is row 13."""
    page = Driver("fall", f"{NO_TUMBLE}&strain=counted", stored=stored(stress=9)).set("character", "Eva")
    told = thrown(page, "1 2 3", "11").text()
    assert "Stabilitet is lowered when the result is applied" in told and "not here" not in told
    assert eva(page.click("apply")).stabilitet == 2
    tiles = Driver("plan", stored=page.stored)
    assert "Stabilitet 2" in tiles.text("[data-action=edit_character][data-value=Eva]")
    assert "Stabilitet" not in tiles.text("[data-action=edit_character][data-value=Doc]")


def test_a_tile_shows_the_loss_that_waits():
    page = Driver("plan", stored=stored(state="acute", losing=["fysik", "fysik"]))
    assert "Fysik −2 once the danger is over" in page.text("[data-action=edit_character][data-value=Eva]")


@pytest.mark.parametrize(("kp", "left", "is_told"), [(21, 10, True), (11, 9, False)])
def test_kp_that_a_permanent_loss_cuts_are_explained(kp, left, is_told):
    """Fysik 1 + Vilja 2 holds 12 KP, and a day in hospital heals 2."""
    page = Driver("plan", stored=stored(fysik=5, vilja=2, kp=kp, state="acute", losing=["fysik"] * 4))
    told = page.submit("pass_time", days=1, hours=0, care="hospital").text()
    assert f"KP {kp} → {left}" in told and ("KP above 12 are struck off" in told) == is_told


@pytest.mark.parametrize(("doctor", "offers"), [({}, 1), ({"state": "acute"}, 0), ({"kp": 13}, 0)])
def test_a_doctor_who_is_down_is_not_offered_as_medic(doctor, offers):
    party, scenes = (
        [Character(name="Eva"), DOCTOR.replace(**doctor)],
        [Scene(name="A", steps=[Fall(height=3)])],
    )
    page = Driver("plan", stored={KEY: plan_text(Plan(party=party, scenes=scenes))})
    assert len(page.page.select("[data-action=appoint_medic]")) == offers


@pytest.mark.parametrize(
    ("table", "throws", "later", "care"),
    [
        ("explosion", ("12 2", "9"), {"bleeding": "heavy"}, "causes_of_bleeding"),
        ("kross", ("12 12", "12", "10 1 1 1 1 1"), {"state": "dying"}, "causes_of_dying"),
    ],
)
def test_a_wound_whose_danger_ended_in_the_same_roll_is_no_cause_of_the_next(table, throws, later, care):
    query = f"hospital=1&steps=damage value=2 table={table}"
    page = thrown(Driver("healing", query, stored=stored()).set("character", "Eva"), *throws)
    while page.page.select("[data-action=random_throw]"):
        page.click("random_throw")
    hurt = eva(page.click("apply"))
    assert len(hurt.wounds) == 1 and not hurt.in_danger
    assert getattr(Fall(height=0, **hurt.replace(**later).settings(Fall)), care)() == []


def test_a_loss_of_an_attribute_that_is_not_filled_in_is_told():
    page = Driver("plan", stored=stored(state="acute", losing=["samspel", "fysik"]))
    told = page.submit("pass_time", days=1, hours=0, care="hospital").text(".rr-news")
    assert "Fysik 3 → 2" in told and "Samspel −1: not filled in here" in told
    assert told.count("not filled in") == 1


def test_a_worse_trauma_says_that_stabilitet_stops_at_1():
    """Stress 13 passes the twelfth limit, so a die of 2 is row 13."""
    page = Driver("fall", f"{NO_TUMBLE}&strain=counted&stress=12&stabilitet=1")
    told = thrown(page, "1 2 3", "2").text()
    assert "Here it stops at 1" in told and "is lowered" not in told


def test_healing_can_roll_the_sammanbrott_of_a_new_hit():
    """Stress 3 + 1 passes Stabilitet, and 6 on the die is Uppjagad."""
    page = Driver("healing", "kp=0&steps=damage value=3&stress=3")
    assert page.page.select("[name=strain]")
    assert "Sammanbrott: Uppjagad" in thrown(page.set("strain", "counted"), "1 2 3", "6").text(".rr-outcome")


def test_a_member_who_is_picked_on_rescue_gets_the_care_of_their_own_wound():
    """Kross 12 is Mycket Svår, Kross 14 needs a hospital, and with no wound it is HLR, which is Svår."""
    rows = {"Eva": [12], "Bo": [14], "Cia": []}
    party = [
        Character(name=name, state="acute", wounds=[{"name": "Ill", "table": "kross", "row": n} for n in own])
        for name, own in rows.items()
    ]
    page = Driver("rescue", stored={KEY: plan_text(Plan(party=party))})
    for name, care in [("Eva", ("very_hard", "6")), ("Bo", ("hard", "0")), ("Cia", ("hard", "6"))]:
        page.set("character", name)
        assert (page.value("difficulty"), page.value("medic_dice"), page.value("character")) == (*care, name)


@pytest.mark.parametrize(
    ("doctor", "mark"), [({"kp": 4}, ""), ({"state": "acute"}, " (down)"), ({"asleep": 30}, " (down)")]
)
def test_the_list_of_medics_marks_who_is_down(doctor, mark):
    plan = Plan(party=[DOCTOR.replace(**doctor)], scenes=[Scene(name="A", steps=[Fall(height=3)])])
    assert Driver("plan", stored={KEY: plan_text(plan)}).text("[name='scene.medic']") == f"Nobody Doc{mark}"
    plan = plan.replace(scenes=[plan.scenes[0].replace(medic="Doc")])
    assert ("No medic" in Driver("plan", stored={KEY: plan_text(plan)}).text(".rr-wide")) == bool(mark)


@pytest.mark.parametrize(
    ("before", "face", "ending", "after"),
    [
        ("acute", "12", "Dead", "dead"),
        ("acute", "10", "Asleep · Akut döende (acute)", "acute"),
        ("dying", "12", "Akut döende (acute)", "acute"),
        ("stable", "10", "Asleep", "stable"),
    ],
)
def test_a_sedative_tells_what_becomes_of_one_who_is_dying_already(before, face, ending, after):
    page = Driver("sedative", stored=stored(state=before)).set("character", "Eva")
    assert (
        ("Dies of the overdose" in page.text()) == ("an overdose kills" in page.text()) == (before == "acute")
    )
    thrown(page, face)
    if face == "10":
        page.submit("throw", faces="1 1")
    assert page.text(".rr-outcome").endswith(ending)
    assert ("One who is saved" in page.text(".rr-story")) == (before == "dying")
    assert eva(page.click("apply")).state == after


@pytest.mark.parametrize(("rows", "times"), [((10,), 0), ((13,), 0), ((10, 13), 1), ((10, 12), 0)])
def test_rescue_names_the_antidote_that_a_milder_cause_needs(rows, times):
    """Gift 10 and 12 need an antidote. 12 and 13 take harder care than 10."""
    told = Driver("rescue", stored=stored(*rows, table="gift", state="acute")).set("character", "Eva").text()
    assert told.count("(Respiratory failure) also takes an antidote") == times


@pytest.mark.parametrize(("kp", "burns"), [(0, True), (24, False)])
def test_flames_are_left_to_the_table_unless_the_hit_killed(kp, burns):
    page = Driver("critical", "table=eld&value=1", stored=stored(kp=kp)).set("character", "Eva")
    told = thrown(page, "12", "4").click("apply").text()
    assert ("Brinnande (burning). That is not written down" in told) == burns


@pytest.mark.parametrize(
    ("key", "value", "why"),
    [("burn_order", "damage_first", "follows the plan's rulings"), ("fysik", 4, "The values here differ")],
)
def test_a_roll_that_cannot_be_applied_says_whether_a_ruling_is_why(key, value, why):
    page = Driver("fire", "value=1", stored=stored()).set("character", "Eva").set(key, value)
    assert why in thrown(page, "1").text(".rr-roll")


@pytest.mark.parametrize(
    ("sheet", "link", "told"),
    [
        ({"impaired": True, "impaired_for": 60}, "", ["Påverkad for another 60"]),
        ({"impaired": True}, "", []),
        ({"fokus": 1}, "", ["twelves give Eva no Fokus"]),
        ({"fokus": 1}, "spend=best", []),
    ],
)
def test_a_page_says_what_it_does_not_follow_on_the_members_sheet(sheet, link, told):
    text = Driver("privation", link, stored=stored(**sheet)).set("character", "Eva").text()
    assert [note for note in ("Påverkad for another 60", "twelves give Eva no Fokus") if note in text] == told


@pytest.mark.parametrize(("value", "faces", "burns"), [(3, "2 2 2", True), (2, "2 2", False)])
def test_a_rolled_scene_says_who_is_left_burning(value, faces, burns):
    plan = Plan(
        party=[Character(name="Eva")], scenes=[Scene(name="A", steps=[Fire(value=value, rounds_after=0)])]
    )
    page = thrown(Driver("plan", "play=1", stored={KEY: plan_text(plan)}), faces)
    assert ("Brinnande" in page.text("[data-part=play] summary:has(b)")) == burns
    told = page.click("apply_scene").text("[data-part=play]")
    assert ("Eva: Brinnande (burning). That is not written down" in told) == burns


@pytest.mark.parametrize(("step", "is_told"), [(Damage(value=1, table="eld"), True), (Fire(value=1), False)])
def test_every_rule_that_holds_a_step_says_that_its_flames_are_not_counted(step, is_told):
    for rule in (Chain(steps=[step]), Aftermath(steps=[step]), Trial(otherwise=[step])):
        assert any("flames" in caveat.en for caveat in rule.caveats()) == is_told
    plan = Plan(party=[Character(name="Eva")], scenes=[Scene(name="A", steps=[step])])
    told = Driver("plan", stored={KEY: plan_text(plan)}).text("[data-part=scene]")
    assert ("sets the clothes alight" in told) == is_told


def test_the_chart_calls_an_overdose_death_where_it_kills():
    page = Driver("sedative", "drug=chloroform&state=acute")
    assert "Dead" in str(page.rows("effect")) and "Akut" not in str(page.rows("effect"))


@pytest.mark.parametrize("sheet", [{"kp": 14}, {"asleep": 20}])
def test_a_sedative_that_brings_no_sleep_leaves_the_unconscious_so(sheet):
    page = thrown(Driver("sedative", stored=stored(**sheet)).set("character", "Eva"), "2")
    assert page.text(".rr-outcome").endswith(" · Medvetslös (unconscious)")
