"""What a player with real dice must be told to get the rule right."""

import re
from importlib.resources import files

import pytest

from rpgrules import Aftermath, Chain, Chockslag, Drowning, Healing, Sedative, read_rulebook
from rpgrules.core.telling import titled
from rpgrules.display.options import question
from rpgrules.errors import ChoiceNeeded, DiceNeeded
from rpgrules.ui.practice.deck import Card
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver

BREWED = read_rulebook(files("rpgrules.homebrew") / "example.toml")
# Three failed rolls and four lost KP give 7 Stress.
FOUR_INTERVALS = "intervals=4&kp_per_interval=1&faces=1.1.1.2.3.4_10.1.1.2.3.4_10.12.1.2.3.4_1.1.1.2.3.4"


def test_each_limit_that_ignored_stress_passes_is_named():
    told = Driver("privation", FOUR_INTERVALS).text(".rr-outcome")
    assert "+7 Stress · Stress passes 2 limits (3, 6) and brings up to 2 Sammanbrott" in told
    assert "conscious" not in told


def test_one_who_ends_unconscious_is_not_promised_a_sammanbrott():
    link = "intervals=3&kp_per_interval=2&kp=11&faces=10.10.1.1.1.1_1.1.1.1.1.1_10.10.10.1.1.1"
    page = Driver("privation", link)
    assert "not rolled here, but only if the character was conscious" in page.text(".rr-outcome")
    assert "do not roll on the table" in page.text("[data-part=stress] div > .rr-note")


def test_an_owed_sammanbrott_is_rolled_and_the_later_throws_come_back():
    page = Driver("privation", FOUR_INTERVALS)
    assert "set aside" not in page.text()
    assert "(rolled 10 12 1 2 3 4, 1 1 …)" in page.click("set", "counted").text(".rr-roll")
    faces = page.submit("throw", faces="3").link["faces"]
    assert faces == "1.1.1.2.3.4_10.1.1.2.3.4_3_10.12.1.2.3.4_1.1.1.2.3.4"
    assert "set aside" not in page.text()


def test_throws_come_back_with_the_settings_that_they_fit():
    page = Driver("privation", FOUR_INTERVALS).set("intervals", 3).set("intervals", 1)
    assert page.link["faces"] == "1.1.1.2.3.4"
    assert FOUR_INTERVALS.endswith("=" + page.set("intervals", 4).link["faces"])


def test_a_new_roll_takes_nothing_from_the_one_before():
    page = Driver("privation", FOUR_INTERVALS).set("intervals", 1).click("own_dice").set("intervals", 4)
    assert page.submit("throw", faces="1 1 1 2 3 4").link["faces"] == "1.1.1.2.3.4"


def test_undoing_a_throw_takes_back_the_stop_after_it():
    page = Driver("drowning", "rounds=16&faces=1_1").click("stop_early")
    assert page.link["rounds"] == "8"
    page.click("undo_throw").submit("throw", faces="2")
    assert (page.value("rounds"), page.link["faces"]) == ("16", "1_2")


def test_healing_says_where_time_passes():
    page = Driver("healing", stored={PLAN_KEY: plan_json([{"name": "Åsa", "kp": 9}], [])})
    assert "To heal Åsa, let it pass" in page.set("character", "Åsa").text()


def test_a_healing_die_names_its_wound():
    page = Driver("healing", "").set("care", "hospital").click("own_dice")
    assert "Healing time, Brutet ben (Broken leg), weeks: throw 1T12" in page.text(".rr-ask")
    assert "Care in hospital, Brutet ben (Broken leg): throw 6T12" in page.submit("throw", faces="4").text(
        ".rr-ask"
    )


def test_a_healed_stump_is_still_a_loss():
    wounds = '[{"name": "Arm", "table": "explosion", "row": 13}]'
    assert "leaves a permanent loss" in Driver("healing", f"wounds={wounds}&seed=1").text(".rr-outcome")
    assert "permanent loss" not in Driver("healing", "kp=8&seed=1").text(".rr-outcome")


def test_a_reverse_question_takes_in_the_value_on_show():
    link = "medic_dice=6&expertise=true&ask=true"
    assert "at 0 minutes" in Driver("rescue", f"wait=0&{link}").text(".rr-limit")
    assert "at 1 minute" in Driver("rescue", f"wait=2&{link}").text(".rr-limit")


def test_a_throw_that_is_not_asked_for_does_not_hold_back_those_behind_it():
    page = Driver("drowning", "rounds=12&strain=counted&faces=1_2_3_5_6_7").set("strain", "ignored")
    assert page.link["faces"] == "1_2_3_5_7"
    assert page.submit("throw", faces="8").set("strain", "counted").link["faces"] == "1_2_3_5_6_7_8"


def test_an_undo_lets_go_of_the_throws_that_were_set_aside():
    page = Driver("drowning", "rounds=10&faces=1_2_12_11").set("rounds", 8).click("undo_throw")
    assert page.set("rounds", 10).submit("throw", faces="3").link["faces"] == "1_3"


def falling(*throws):
    page = Driver("fall", "height=10", stored={PLAN_KEY: plan_json([{"name": "Åsa"}, {"name": "Bo"}], [])})
    page.set("character", "Åsa").click("own_dice")
    for faces in throws:
        page.submit("throw", faces=faces)
    return page


@pytest.mark.parametrize(("name", "faces"), [("Åsa", "1.2.3.4.5.6"), ("Bo", None)])
def test_a_members_dice_stay_theirs_by_way_of_custom_values(name, faces):
    assert falling("1 2 3 4 5 6").set("character", "").set("character", name).link.get("faces") == faces


def test_picking_the_member_again_brings_back_what_was_set_aside():
    page = falling("1 2 3 4 5 6").set("fysik", 4)
    assert page.link["faces"] == ""
    assert page.set("character", "Åsa").link["faces"] == "1.2.3.4.5.6"


def test_an_applied_roll_promises_nothing_of_throws_that_were_set_aside():
    page = falling("1 2 3 4 5 6", "1 1 1 1 1").set("height", 8).submit("throw", faces="2 2 2 2")
    assert "set aside" in page.text()
    assert "set aside" not in page.click("apply").text()


def test_a_treatment_roll_says_when_it_is_for_the_bleeding():
    hurt = {"name": "Åsa", "bleeding": "light"}
    medic = {"name": "Bo", "analys": 1, "sinnen": 1, "smidighet": 1}
    scenes = [scene("A", {"rule": "fall", "height": 0}, medic="Bo", medic_safe=True, help_after=1)]
    page = Driver("plan", "play=1", stored={PLAN_KEY: plan_json([hurt, medic], scenes)}).click("own_dice")
    assert "Treatment roll, for the bleeding" in page.text(".rr-ask")


def test_a_medic_who_can_spend_fokus_is_told_that_the_roll_is_for_the_bleeding():
    medic = {
        "medicine_dice": 2,
        "surgery_dice": 2,
        "spend": "best",
        "medic_fokus": 3,
        "medic_abilities": ["faltkirurg"],
    }
    bleeds = Aftermath(bleeding="light", help_after=1, **medic)
    with pytest.raises(ChoiceNeeded) as stop:
        bleeds.roll(faces=[], ask=True)
    assert "Use Fältkirurg, for the bleeding?" in question(stop.value)("en")
    with pytest.raises(DiceNeeded, match=r"2T12 \(Treatment roll, for the bleeding\)"):
        bleeds.roll(faces=[], choices=[0], ask=True)
    with pytest.raises(ChoiceNeeded) as stop:
        bleeds.roll(faces=[[1, 1]], choices=[0], ask=True)
    assert "Treatment roll, for the bleeding" in [title("en") for title, _ in titled(stop.value.trace)]


@pytest.mark.parametrize(("kp", "wakes"), [(12, True), (13, False)])
def test_no_waking_is_promised_to_one_whose_kp_keep_them_down(kp, wakes):
    drugged = Chain(kp=kp, steps=[Sedative(drug="chloroform")])
    assert ("out for 2" in drugged.ending(drugged.roll(faces="7_1.1"))("en")) == wakes
    party = [{"name": "Åsa", "kp": kp, "asleep": 2}]
    assert (
        "Unconscious for 2 min" in Driver("plan", stored={PLAN_KEY: plan_json(party, [])}).text()
    ) == wakes


def having_bought():
    page = Driver("trial").click("own_dice").submit("throw", faces="2 4 5 7 9 12")
    return page.click("decide", "2").submit("throw", faces="1 10")


def test_a_purchase_comes_back_with_the_setting_that_it_was_made_for():
    page = having_bought()
    bought = page.link
    assert "choices" not in page.set("difficulty", "normal").link
    assert page.set("difficulty", "hard").link == bought


def test_a_purchase_is_not_made_again_for_other_dice():
    page = having_bought().set("fysik", 4).set("smidighet", 4).submit("throw", faces="2 4 5 7 9 12 3 3")
    assert "How many dice do you buy?" in page.text(".rr-ask")


@pytest.mark.parametrize("strain", ["ignored", "counted", "played"])
@pytest.mark.parametrize(("face", "left"), [(1, 4), (3, 3)])
def test_skarpt_reaches_the_sheet_once(strain, face, left):
    fright = Chockslag(factor=4, spend="best", momentum=3, strain=strain)
    assert fright.roll(faces=[[2] * 6, [face]], choices=[0])["sheet"]["fokus"] == left


def test_the_options_risks_are_written_alike():
    page = Driver("trial").set("rounds", 3).click("own_dice").submit("throw", faces="12 10 1 2 3 4")
    page.submit("throw", faces="12 1 2 3 4 5")
    risks = [offer.select_one("span b").text for offer in page.page.select(".rr-offers button")]
    assert len(risks) > 2 and all(risk.startswith("1 in") for risk in risks)


def test_each_healing_time_names_its_wound_and_a_new_wound_has_its_name():
    """One twelve and a 7 are Kross 7, a crushed hand. The page's own wound is a broken leg."""
    told = Driver("healing", "lang=sv", lang="sv").set("steps.value", 1).set("steps.table", "kross")
    told.click("own_dice")
    for faces in ("12", "7"):
        told.submit("throw", faces=faces)
    while told.page.select("[name=faces]"):
        told.click("random_throw")
    story = told.text(".rr-roll")
    assert "Läketid, Brutet ben" in story and "Läketid, Krossad hand" in story
    assert "Krossad hand: läkt efter" in story and "Kritisk träff, Kross" not in story


def test_a_wound_from_a_steps_own_table_heals_and_reaches_the_sheet():
    healing = Healing(steps=[BREWED.scenario({"rule": "shock"})], fysik=6, vilja=6)
    sheets = [roll["sheet"] for seed in range(60) if (roll := healing.roll(seed))["days"] is not None]
    wounded = [sheet for sheet in sheets if "wounds" in sheet]
    assert wounded and all(len(sheet["all_wounds"]) == len(sheet["wounds"]) for sheet in wounded)


@pytest.mark.parametrize(("rounds", "some_die"), [(4, False), (26, True)])
def test_the_figures_of_stress_say_when_they_leave_out_the_dead(rounds, some_die):
    told = Driver("drowning", f"rounds={rounds}&strain=counted").text("[data-part=stress]")
    assert ("Survives with a Sammanbrott" in told) == ("count as having no Sammanbrott" in told) == some_die
    dead = Drowning(rounds=rounds).odds()["condition"]["dead"]
    assert (f"who die ({dead:.0%})" in told) == some_die


def test_healing_shows_the_deaths_beside_what_fokus_does_to_losses():
    assert "Dead" not in Driver("healing").text("[data-part=verdict]")
    assert "Dead" in Driver("healing").set("steps.value", 8).text("[data-part=fokus] table")


def test_practice_never_treats_before_a_minute_has_passed():
    """The text puts the first roll of HLR after one minute."""
    questions = [Card("rescue", "treated", seed).question() for seed in range(1, 6)]
    assert {question.link.get("wait") for question in questions} == {1}


def healing_for(**member):
    stored = {PLAN_KEY: plan_json([{"name": "Åsa", "kp": 8} | member], [scene("A")])}
    return Driver("healing", stored=stored).set("character", "Åsa")


def test_one_who_has_reached_hospital_need_not_bleed_all_the_way_again():
    page = healing_for(bleeding="heavy")
    assert "Dead: 100%" in page.text(".rr-verdict") and "60 minutes from the hospital" in page.text()
    assert "nothing to show" in page.text("[data-part=figure-days]")
    assert "Already in hospital" in page.text("[data-name=hospital][data-value='0']")
    page.set("hospital", 0)
    assert "Dead" not in page.text(".rr-verdict") and "having reached the hospital" in page.text()
    assert "still at rest" in page.text() and "still at rest" not in page.set("care", "hospital").text()
    assert "Not there yet" in page.text("[data-name=hospital][data-value='60']")


def test_not_there_yet_brings_back_the_time_that_was_typed():
    page = healing_for(bleeding="heavy").set("hospital", 5).set("hospital", 0).set("care", "hospital")
    assert "Not there yet" in page.text("[data-name=hospital][data-value='5']")


def test_a_new_hit_says_that_it_counts_on_an_earlier_arrival():
    page = healing_for(bleeding="heavy").set("hospital", 0).click("roll").click("apply")
    assert "having reached the hospital" not in page.text()
    assert "having reached the hospital" in page.set("steps.value", 8).text()
    assert "Not there yet" in page.text("[data-name=hospital][data-value='60']")


@pytest.mark.parametrize("between", ["Åsa", ""])
def test_one_members_arrival_in_hospital_is_not_the_next_ones(between):
    party = [{"name": name, "kp": 8, "bleeding": "heavy"} for name in ("Åsa", "Bo")]
    page = Driver("healing", stored={PLAN_KEY: plan_json(party, [scene("A")])})
    page.set("character", "Åsa").set("hospital", 0).set("character", between).set("character", "Bo")
    assert "Dead: 100%" in page.text(".rr-verdict")


def test_a_members_healing_says_when_it_has_a_new_hit():
    page = healing_for().set("steps.value", 8)
    assert "Åsa take a new hit first" in page.text()
    assert "No new hit" in page.text("[data-name='steps.value'][data-value='0']")
    assert "take a new hit" not in page.set("steps.value", 0).text()


def test_healing_says_which_wounds_the_hospital_has_had_its_try_at():
    wounds = [{"name": "Leg", "days": 28, "tended": True}, {"name": "Arm", "days": 9}]
    assert "its one try at: Leg." in healing_for(wounds=wounds).set("care", "hospital").text(".rr-working")


def test_after_one_breakdown_the_options_show_the_risk_of_another():
    """At Stress 4 the next limit is 6. Two dice pass it only with a komplikation, 1 - (11/12)²."""
    play = "rounds=2&spend=best&stress_budget=4&stress=3&strain=played"
    page = Driver("trial", f"{play}&faces=2.2.2.2.2.2_10.2_3_2.2.2.2.2.2&choices=2")
    assert re.findall(r"Another Sammanbrott: (\S+)", page.text(".rr-roll")) == ["0%", "0%", "16%", "100%"]


@pytest.mark.parametrize(
    ("name", "link", "dose"),
    [
        ("poison", "poison=polonium&faces=12.1.1.1.1.1_12", 2),
        ("damage", "value=3&table=stralning&faces=12.12.12_12", 4),
    ],
)
def test_the_link_to_cancer_has_the_dose_from_a_rule_that_takes_none(name, link, dose):
    page = Driver(name, link)
    assert f"Permanent dose +{dose}" in page.text(".rr-outcome")
    assert f"permanent_dose={dose}" in page.page.select_one(".rr-roll a[href^='cancer']")["href"]
    assert "Add any earlier dose there" in page.text(".rr-roll")


def test_an_overdose_takes_a_dying_member_to_rescue_as_acutely_dying():
    stored = {PLAN_KEY: plan_json([{"name": "Åsa", "kp": 19, "state": "dying"}], [scene("A")])}
    page = Driver("sedative", "drug=chloroform&doses=3&character=Åsa", stored=stored)
    link = page.page.select_one(".rr-answer a[href^='rescue']")["href"].removeprefix("rescue.ipynb")
    rescue = Driver("rescue", link, stored=stored)
    assert (rescue.value("grade"), rescue.link["kp"], rescue.problem) == ("acute", "19", "")
    assert rescue.value("difficulty") == "hard", "HLR is harder than the care of shock"


def test_critical_hits_say_that_skydd_counts_on_every_table():
    page = Driver("damage", "value=6&table=gift")
    assert "whatever the table" not in page.text()
    assert "whatever the table" in page.set("skydd", 2).text()


def test_a_trial_says_that_best_play_goes_by_the_harm():
    page = Driver("trial")
    assert "just to succeed" in page.text()
    assert "just to succeed" not in page.set("otherwise.height", 0).text()
