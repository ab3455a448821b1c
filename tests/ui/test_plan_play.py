"""Casts and trials in the editor, advice on Fokus, and rolling a scene."""

import json
import re
from urllib.parse import urlencode

import pytest

from rpgrules import RULEBOOK
from rpgrules.core.language import Text
from rpgrules.engine import planner
from rpgrules.errors import InputError
from rpgrules.planning import afterwards
from rpgrules.planning.ready_made import new_steps
from tests.oracles import expected_odds
from tests.support.plans import PLAN_KEY, plan_json, refuse_starks_healing, scene
from tests.ui.driver import Driver, about
from tests.ui.test_plan_scenes import CHLOROFORM, DOCTOR, FALL, grid, measure, planning, steps

ADA = {"name": "Ada"}
MISS = "2 2 2 2 2 2"


def party(page):
    return {member["name"]: member for member in json.loads(page.stored[PLAN_KEY])["party"]}


def throw(page, *throws):
    for faces in throws:
        assert not page.submit("throw", faces=faces).problem
    return page


def test_a_cast_stays_with_its_step():
    page = planning(scene("A", FALL, CHLOROFORM)).set("cast.0.each.1", "4,5").set("cast.0.only.0", False)
    assert "Fall (12 m, hard; only Bo; Bo 4.5 m)" in page.text(".rr-wide")
    refused = page.send(action="set", name="cast.0.each.1", value="high", label="Height")
    assert refused.problem.startswith("Height must be a number")
    assert steps(page.click("move_step", 1)) == [CHLOROFORM, FALL | {"only": ["Bo"], "each": {"Bo": 4.5}}]
    page.click("remove_step", 0).set("cast.0.only.0", True).set("cast.0.each.1", " ")
    assert steps(page) == [FALL]


def test_what_follows_a_failure_is_edited():
    page = planning(scene("A", {"rule": "trial"})).submit("add_consequence", **{"otherwise.0": "fall"})
    page.set("step.0.0.height", 7).set("cast.0.each.0", 3).set("cast.0.helpers.1", True)
    page.submit("add_consequence", **{"otherwise.0": "chockslag"}).set("step.0.1.attribute", "sinnen")
    fall, fright = steps(page)[0]["otherwise"]
    assert (fall["height"], fright["attribute"], steps(page)[0]["each"]) == (7, "sinnen", {"Ada": 3})
    assert steps(page.click("remove_consequence", 0)) == [
        {"rule": "trial", "otherwise": [fright], "helpers": ["Bo"]}
    ]
    assert page.submit("add_consequence", **{"otherwise.0": "trial"}).problem


@pytest.mark.parametrize("name", ["step.0", "step.0.0.height", "step.0.a.b.c", "cast.0", "cast.0.only.9"])
def test_a_control_that_is_gone_changes_nothing(name):
    page = planning(scene("A", FALL))
    assert page.send(action="set", name=name, value="1").problem and steps(page) == [FALL]


def test_the_momentum_moves_only_the_figure_with_fokus():
    """One survival roll of six dice with no success, and then none on all the dice that can be bought."""
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[ADA], query="?advice=1").set(
        "scene.momentum", 3
    )
    plain, best, more = (2 / 12 * 0.75**dice for dice in (6, 9, 10))
    assert grid(page)["A", "Ada"][3:5] == pytest.approx([plain, best])
    assert f"3% → {best:.1%}" in measure(page, "Fokus well spent at Momentum 3")
    assert f"{best:.1%} → {more:.2%}" in measure(page, "Momentum 4")


def test_advice_weighs_the_abilities():
    quiet = scene("A", FALL | {"height": 0}, medic="Doc", medic_safe=True)
    members = [ADA | {"bleeding": "light"}, DOCTOR | {"abilities": ["faltkirurg"]}]
    page = planning(quiet, party=members, query="?advice=1")
    assert "Fältkirurg" in page.text(".rr-fokus-advice .rr-changes:last-of-type")
    assert "In use already" in page.text(".rr-fokus-advice .rr-changes:last-of-type")
    assert "No effect here: 1 Stress in place of Fokus, Järnvilja." in page.text(".rr-fokus-advice")


def test_the_chosen_scene_says_when_each_is_fit_again():
    """Ten KP are four over Tålighet, and the hospital heals two a day."""
    cold = {"rule": "privation", "intervals": 2, "kp_per_interval": 5}
    page = planning(scene("A", cold), party=[ADA, {"name": "Bo", "kp": 24}])
    assert page.text(".rr-recovery tbody") == "Ada 4 4 0% Bo – – –"
    assert page.set("scene.care", "hospital").text(".rr-recovery tbody") == "Ada 2 2 0% Bo – – –"


def test_healing_times_warn_of_a_medic_who_may_be_down():
    """Two rounds without air are within anyone's breath. A fall of 40 m onto stone takes anyone down."""
    fall = {"rule": "fall", "height": 40, "surface": "hard", "tumble": False, "only": ["Doc"]}
    page = planning(scene("A", {"rule": "drowning", "rounds": 2}, fall, medic="Doc"), party=[ADA, DOCTOR])
    assert "Doc, who is down 100% of the time when help is due" in page.text(".rr-recovery")
    assert "when help is due" not in page.set("scene.medic_safe", True).text(".rr-recovery")


def test_one_whose_healing_is_refused_hides_nobody_elses(monkeypatch):
    members, cold = refuse_starks_healing(monkeypatch)
    page = planning(scene("A", cold), party=members)
    assert page.text(".rr-recovery tbody") == "Ada 4 4 0%"
    assert page.text(".rr-recovery .rr-warning") == "Stark: too much"


def test_the_grid_tells_the_dead_from_those_who_stay_out():
    members = [ADA, {"name": "Bo", "state": "dead"}, {"name": "Cia"}]
    page = planning(scene("A", FALL | {"only": ["Ada", "Bo"]}), party=members)
    assert page.text(".rr-wide [data-risk=down] .rr-absent") == "already dead not in it"


def test_a_ready_made_scene_comes_into_view_when_added():
    page = planning(scene("A", FALL)).click("add_ready_made", "sinking_car")
    [selector] = [effect["selector"] for effect in page.effects if effect["do"] == "focus"]
    assert page.text(selector) == "The car goes through the ice"


def test_a_refused_figure_leaves_the_others(monkeypatch):
    def refuse(plan, scene):
        raise InputError(Text("för mycket", "too much"))

    monkeypatch.setitem(afterwards.LATER, "dead_with_fokus", refuse)
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[ADA])
    assert page.text(".rr-wide [data-risk=dead_with_fokus] td") == "– –"
    assert "“Dead despite Fokus” cannot be worked out. too much" in page.text("[data-part=scene]")
    assert "3%" in page.text(".rr-wide [data-risk=dead_in_the_end]")
    assert "A dash is for what is too much" in page.text(".rr-sheet")


@pytest.fixture
def sleep():
    scenes = scene("A", CHLOROFORM, medic="Doc", hospital=2), scene("B", FALL)
    return planning(*scenes, party=[ADA, DOCTOR], query="?play=1").click("own_dice")


def test_the_medic_rolls_first_and_treats_if_still_up(sleep):
    assert sleep.text(".rr-roll h3") == "Doc (1 of 2)"
    # Ada overdoses, misses her survival roll and buys a success. Then she holds on, and gets HLR.
    throw(sleep, "1", "12", MISS).click("decide", 1)
    throw(sleep, "10", "10 2 2 2 2 2")
    assert "Treatment roll" in sleep.text(".rr-ask")
    throw(sleep, "10 10 2 2 2 2")
    ada = ADA | {"fysik": 3, "smidighet": 3, "vilja": 3}
    assert party(sleep.click("apply_scene"))["Ada"] == ada | {
        "fokus": 0,
        "impaired": True,
        "impaired_for": 24 + 60,
        "asleep": 24,
    }
    assert "Ada: 0 Fokus left · Medvetslös" in sleep.text("[data-part=play] .rr-news")
    undone = party(sleep.send(action="apply_scene").click("undo", "play"))
    assert undone == {"Ada": ada, "Doc": ada | DOCTOR}


def test_a_medic_who_falls_asleep_treats_nobody(sleep):
    throw(sleep, "6", "3 4", "12", MISS).click("decide", 1)
    throw(sleep, "10", "10 2 2 2 2 2")
    after = party(sleep.click("apply_scene"))
    assert (after["Ada"]["state"], after["Doc"]["asleep"]) == ("acute", 7)


def test_a_roll_survives_a_reload_and_a_look_at_another_scene(sleep):
    shown = throw(sleep, "1", "12", MISS).text("[data-part=play]")
    again = Driver("plan", "?" + urlencode(sleep.link), stored=sleep.stored)
    assert again.text("[data-part=play]") == shown and "How many dice do you buy?" in shown
    assert "was for another scene" in again.set("scene", 2).text("[data-part=play]")
    assert again.set("scene", 1).text("[data-part=play]") == shown
    assert again.click("previous_turn").text(".rr-roll h3") == "Doc (1 of 2)"


def test_a_roll_survives_a_new_name_for_its_scene(sleep):
    shown = throw(sleep, "1", "12", MISS).text(".rr-roll")
    assert sleep.set("scene.name", "Lights out").text(".rr-roll") == shown


def test_a_roll_of_the_example_survives_a_change_of_language():
    page = Driver("plan", "?play=1").click("own_dice")
    assert page.page.select("[name=faces]")
    assert page.send(action="language", lang="sv").page.select("[name=faces]")
    assert "Det förra slaget" not in page.text("[data-part=play]")


def test_random_dice_go_on_until_everyone_is_done():
    page = planning(scene("A", FALL, {"rule": "chockslag", "event": "death"}), query="?play=1").click("roll")
    while best := page.page.select_one("[data-action=decide][data-best]"):
        page.click("decide", best["data-value"])
    assert [name.text for name in page.page.select(".rr-turns summary b")] == ["Ada", "Bo"]
    assert "The scene A is applied" in page.click("apply_scene").text("[data-part=play]")


def test_a_damaged_link_can_be_given_up(sleep):
    page = Driver("plan", "?" + urlencode(sleep.link | {"faces1": "13"}), stored=sleep.stored)
    assert "13" in page.text("[data-part=play] .rr-warning")
    assert page.click("start_over").text(".rr-roll h3") == "Doc (1 of 2)"


def test_a_question_names_its_character_and_the_turns_that_have_just_ended(sleep):
    assert sleep.text(".rr-ask label").startswith("Doc. ") and not sleep.page.select(".rr-ended")
    throw(sleep, "1")
    assert sleep.text(".rr-ask label").startswith("Ada. ")
    assert sleep.text(".rr-ask .rr-ended") == sleep.text(".rr-turns summary") != ""
    throw(sleep, "12", MISS)
    assert sleep.text(".rr-choice > b").startswith("Ada. ") and not sleep.page.select(".rr-ended")


def test_starting_over_can_be_taken_back_even_by_another_kernel(sleep):
    link = throw(sleep, "1", "12", MISS).link
    kept = sleep.click("start_over").page.select_one("[data-action=resume_roll]")["data-value"]
    assert sleep.link == {"play": "true"}
    other = Driver("plan", "?play=1", stored=sleep.stored).send(action="resume_roll", value=kept)
    assert other.link == link == sleep.click("resume_roll").link
    assert not sleep.click("start_over").set("scene.hospital", 9).page.select("[data-action=resume_roll]")


@pytest.mark.parametrize("press", ["roll", "own_dice", "previous_turn", "start_over"])
def test_no_press_throws_typed_dice_away_for_good(sleep, press):
    typed = throw(sleep, "1", "12", MISS).link
    after = sleep.click(press).link
    other_kernel = Driver("plan", urlencode(after), stored=dict(sleep.stored))
    assert other_kernel.click("resume_roll").link == typed
    assert after != typed and sleep.click("resume_roll").link == typed
    if press != "start_over":
        assert sleep.click("resume_roll").link == after


def test_dice_that_the_page_rolled_do_not_push_out_typed_ones(sleep):
    typed = throw(sleep, "1", "12", MISS).link
    sleep.click("start_over").click("roll").click("start_over")
    assert sleep.click("resume_roll").link == typed


def test_the_medics_dice_and_fokus_are_asked_for_in_the_medics_name(sleep):
    throw(sleep.set("scene.hospital", 5).click("own_dice"), "1", "12", MISS).click("decide", 1)
    assert sleep.text(".rr-ask label").startswith("Ada. ")
    throw(sleep, "10", "10 2 2 2 2 2")
    assert sleep.text(".rr-ask label").startswith("Doc treats Ada, with Medicin. ")
    assert throw(sleep, MISS).text(".rr-choice > b").startswith("Doc treats Ada, with Medicin. ")
    assert sleep.click("decide", 0).text(".rr-ask label").startswith("Ada. ")


def test_a_turns_ending_tells_of_a_rescue(sleep):
    throw(sleep, "1", "12", MISS).click("decide", 1)
    throw(sleep, "10", "10 2 2 2 2 2", "10 10 2 2 2 2")
    doc, ada = (line.text for line in sleep.page.select(".rr-turns summary"))
    assert "was Akut döende" in ada and "was" not in doc


def test_a_turns_ending_tells_of_a_permanent_loss():
    """Two twelves and a 12 are row 13, a crushed face. The hospital is next door."""
    blow = scene("A", {"rule": "damage", "value": 2, "table": "kross"}, hospital=0)
    page = throw(planning(blow, party=[ADA], query="?play=1").click("own_dice"), "12 12", "12")
    while page.page.select("[name=faces]"):
        throw(page, "3")
    assert "Sinnen −2 for good · Samspel −1 for good" in page.text(".rr-turns summary")


def test_the_printed_sheet_and_the_editor_tell_of_wounds_and_of_the_dead():
    leg = {"name": "Leg", "table": "kross", "row": 9, "days": 14}
    page = planning(scene("A", FALL), party=[ADA | {"wounds": [leg]}, DOCTOR | {"state": "dead"}])
    assert "Leg, 14 days left" in page.text(".rr-sheet ul")
    assert page.text("[name='scene.medic']") == "Nobody Ada Doc (dead)"
    assert "One who already has a wound" in page.text("[data-part=editor]")
    assert "already has a wound" not in planning(scene("A", FALL)).text("[data-part=editor]")


def test_a_dead_medic_is_spoken_of_as_none():
    party, query = [ADA, DOCTOR | {"state": "dead"}], "?advice=1"
    dead, none = (
        planning(scene("A", FALL, **keys), party=party, query=query) for keys in ({"medic": "Doc"}, {})
    )
    assert "No medic, no pressure" in dead.text(".rr-wide")
    assert dead.text("[data-part=survival]") == none.text("[data-part=survival]")
    assert dead.text("[data-part=advice]") == none.text("[data-part=advice]")


def climb(*otherwise, **keys):
    return {"rule": "trial", "difficulty": "hard", "otherwise": list(otherwise), **keys}


def test_how_far_asks_how_high_the_wall_can_be():
    """Six dice fail a Svår roll 53 % of the time. Bo's own height does not move."""
    wall, fails = climb(FALL, each={"Bo": 0}), 0.75**6 + 6 * 0.25 * 0.75**5
    page = planning(scene("A", wall), party=[ADA, {"name": "Bo"}], query="?ask=1&risk=1&risk_of=dead")
    assert "dare to fall" in page.text("[data-part=ask] h3")
    use = page.page.select_one("[data-part=ask] [data-action=set]")
    height = steps(page.send(action="set", name=use["data-name"], value=use["data-value"]))[0]["otherwise"][
        0
    ]["height"]
    at, past = (
        fails * expected_odds(FALL | {"height": h})["condition"]["dead"] for h in (height, height + 1)
    )
    assert at <= 0.01 < past
    assert "How long" in page.set("step.0.rounds", 2).text("[data-part=ask] h3")


@pytest.mark.parametrize("name", [name for name in new_steps(RULEBOOK) if name != "trial"])
def test_how_far_is_answered_whatever_follows_a_failure(name):
    page = planning(
        scene("A", climb(new_steps(RULEBOOK)[name].to_dict())), party=[ADA], query="?ask=1&risk=1"
    )
    assert page.text("[data-part=ask] .rr-limit") and not page.text("[data-part=ask] .rr-warning")
    if use := page.page.select_one("[data-part=ask] [data-action=set]"):
        assert not page.send(action="set", name=use["data-name"], value=use["data-value"]).problem
        assert grid(page)["A", "Ada"][3] <= 0.01


def test_a_step_is_summed_up_as_an_adventure_writes_it():
    page = planning(scene("A", climb(FALL, first="vilja"), CHLOROFORM | {"dosing": "layman"}), lang="sv")
    assert (
        "Prövning (Vilja + Smidighet, Svår; annars Fall (12 m, hårt)) → Sömnmedel (kloroform, 1 dos, lekman)"
        in page.text(".rr-wide")
    )


def test_a_scenes_only_step_can_be_of_another_kind():
    page = planning(scene("A", climb(FALL, only=["Bo"], each={"Bo": 3}, helpers=["Ada"])))
    assert steps(page.set("step.0.rule", "explosion")) == [
        new_steps(RULEBOOK)["explosion"].to_dict() | {"only": ["Bo"]}
    ]
    assert page.send(action="set", name="step.0.rule", value="rescue").problem


def test_the_example_scenes_go_with_one_press():
    page = Driver("plan")
    assert not page.page.select("[data-action=remove_examples]")
    page.click("add_ready_made", "church_wall").click("remove_examples")
    assert page.text(".rr-scene-name") == "Over the church wall"
    assert len(page.click("undo", "grid").page.select(".rr-scene-name")) == 4


def test_the_dice_are_told_step_by_step_and_a_kit_only_for_the_medic():
    kit = {"gear": ["field_dressing"]}
    both = scene("A", FALL | {"only": ["Doc"]}, CHLOROFORM, medic="Doc")
    page = planning(both, party=[ADA | kit, DOCTOR | kit], query="?explained=1")
    ada, doc = ([line.text for line in told.select("li")] for told in page.page.select(".rr-explained"))
    assert ada[0].startswith("2. Sedative") and doc[0].startswith("1. Fall")
    assert "6T12 for Medicin" in ada[1] and "8T12 for Kirurgi" in ada[1]
    assert "Field dressing" in doc[-1] and "Field dressing" not in ada[-1]


def test_advice_says_when_nobody_can_die():
    page = planning(scene("A", {"rule": "privation", "intervals": 2}), query="?advice=1")
    assert "Nobody can die" in page.text(".rr-plain-advice")
    assert "Nobody can die" not in planning(scene("A", FALL), query="?advice=1").text("[data-part=advice]")


def test_what_a_roll_did_is_told_before_and_after_it_is_applied():
    """Damage value 6 and one twelve are 7 KP. Row 9 is a broken leg, here for two weeks."""
    page = planning(
        scene("A", {"rule": "damage", "value": 6, "table": "kross"}), party=[ADA], query="?play=1"
    )
    throw(page.click("own_dice"), "12 2 2 2 2 2", "9", "1", "2")
    assert "Broken leg" in page.text(".rr-turns summary")
    told = page.click("apply_scene").text("[data-part=play] .rr-news")
    numbers = "Ada: KP 0 → 7 · Stress 0 → 2 · 1 Fokus left"
    assert f"{numbers} · Sårad (wounded) · Brutet ben (Broken leg), 14 days left" in told
    assert "Sårad" in page.text("[data-action=edit_character]")
    undone = page.click("undo", "play")
    assert undone.text("[data-part=play] .rr-news") == "The change is undone. It concerned Ada."


def test_where_no_choice_risks_death_the_best_is_the_one_that_spares_a_hospital():
    """Two successes hold on, and a third makes Ada stable. Each bought die misses three times in four."""
    party, brief = [ADA | {"state": "dying"}], scene("A", FALL | {"height": 0}, hospital=1, momentum=2)
    page = throw(planning(brief, party=party, query="?play=1").click("own_dice"), "10 10 2 2 2 2")
    for number, risk in enumerate(("100%", "75%", "56%")):
        option = page.text(f"[data-action=decide][data-value='{number}']")
        assert f"Risk of death: 0% Needs a hospital, or dies: {risk}" in option
        assert ("Best" in option) == (number == 2)


def test_an_option_shows_the_stress_that_it_is_advised_by():
    """With no success, Chockfaktor 2 is 2 Stress. A bought die takes one off one time in four."""
    fright = scene("A", {"rule": "chockslag", "factor": 2})
    page = throw(planning(fright, party=[ADA], query="?play=1").click("own_dice"), MISS)
    none, one = (option.text for option in page.page.select("[data-action=decide]"))
    assert ("on average: 2" in none, "on average: 1.8" in one, "Best" in one) == (True, True, True)


@pytest.mark.parametrize(("row", "reminds"), [("7", True), ("6", False)])
def test_an_utbrott_reminds_of_the_chockslag_before_and_after_it_is_applied(row, reminds):
    fright = scene("A", {"rule": "chockslag", "factor": 2})
    page = throw(planning(fright, party=[ADA | {"stress": 2}], query="?play=1").click("own_dice"), MISS)
    throw(page.click("decide", 0), row)
    reminder = "Utbrott (Ada): Those nearby make a Chockslag of factor 1."
    assert (reminder in page.text("[data-part=play]")) == reminds
    assert (reminder in page.click("apply_scene").text("[data-part=play] .rr-news")) == reminds


def test_a_breakdown_that_cannot_happen_is_not_a_sliver():
    """This fall gives at most 2 Stress unless some is spent on dice, and Stabilitet is 3."""
    fall = scene("A", {"rule": "fall", "height": 4}, momentum=2, stress_budget=2)
    page = throw(planning(fall, party=[ADA], query="?play=1").click("own_dice"), "10 2 2 2 2 2")
    assert "Sammanbrott: 0%" in page.text("[data-action=decide][data-value='0']")


def test_a_choice_that_cannot_be_weighed_is_still_offered_and_keeps_the_dice(monkeypatch):
    page = planning(scene("A", {"rule": "fall", "height": 7}, momentum=2), party=[ADA]).set("play", True)
    monkeypatch.setattr(planner, "MOST_LINKS", 10)
    throw(page.click("own_dice"), MISS)
    offer = page.text(".rr-choice")
    assert ("has no advice" in offer, "Buy 2 dice" in offer, "Best" in offer) == (True, True, False)
    assert not page.click("decide", 1).problem
    assert "1T12" in page.text(".rr-ask")


def test_a_scene_that_is_too_much_says_what_to_change_and_can_be_rolled(monkeypatch):
    monkeypatch.setattr(planner, "MOST_LINKS", 10)
    burn = {"rule": "fire", "value": 2, "rounds_after": 7}
    page = planning(scene("A", burn, FALL, strain_played=True), party=[ADA]).set("play", True)
    assert page.text(".rr-wide .rr-refused") == (
        "Ada: this is too much to work out, from the step “Fire” on. What can help: untick "
        "“Sammanbrott and new wounds affect later rolls”; lower “Rounds afterwards”; remove a step."
    )
    assert not page.set("scene.momentum", 3).click("roll").problem
    assert page.page.select(".rr-turns details, .rr-choice")


@pytest.mark.parametrize(
    ("order", "step", "times"),
    [
        ("fire sink", "Fire", ["Rounds in the fire"]),
        ("sink fire", "Drowning", ["Rounds without air"]),
        ("dip dip fire sink", "Fire", ["Rounds without air", "Rounds in the fire"]),
    ],
)
def test_a_refusal_names_its_step_and_once_each_time_up_to_there(monkeypatch, order, step, times):
    """The first step that throws a die passes so low a limit. A dip is within anyone's breath."""
    monkeypatch.setattr(planner, "MOST_LINKS", 10)
    fire = {"rule": "fire", "value": 8, "rounds": 3, "rounds_after": 0}
    known = {"fire": fire, "sink": (sink := {"rule": "drowning", "rounds": 30}), "dip": sink | {"rounds": 2}}
    hazards = map(known.get, order.split())
    page = planning(scene("A", *hazards, strain_played=True), party=[ADA])
    refused = page.text(".rr-wide .rr-refused")
    assert f"from the step “{step}” on" in refused
    assert re.findall("lower “(.*?)”", refused) == times


def test_a_refusal_names_the_wound_that_has_stress_played(monkeypatch):
    monkeypatch.setattr(planner, "MOST_LINKS", 10)
    burnt = ADA | {"wounds": [{"name": "Burn", "table": "eld", "row": 8}]}
    refused = planning(scene("A", {"rule": "fall", "height": 11}), party=[burnt]).text(".rr-wide .rr-refused")
    assert ("a wound from a table" in refused, "untick" in refused, "the step “" in refused) == (
        True,
        False,
        False,
    )


def test_a_choice_can_be_taken_back_after_a_later_turn_that_had_none():
    sleeper = {"name": "Bo", "kp": 13}
    page = planning(scene("A", {"rule": "chockslag", "factor": 3}), party=[ADA, sleeper]).set("play", True)
    throw(page.click("own_dice"), MISS).click("decide", 0)
    assert "Apply to the party" in (shown := page.text("[data-part=play]")) and "Back to Ada" in shown
    assert "How many dice do you buy?" in page.click("previous_turn").text(".rr-roll")


@pytest.mark.parametrize(("momentum", "inspirer"), [(1, "Cy"), (2, "Bo")])
def test_a_roll_says_who_pays_fokus_unasked(momentum, inspirer):
    """Bo comes first, but at Momentum 1 Fältmässig leaves him nothing for Inspirera."""
    cold = scene("A", {"rule": "privation", "intervals": 2}, inspired="Ada", momentum=momentum, medic="Doc")
    inspires = {"abilities": ["inspirera"]}
    members = [ADA, {"name": "Bo", "faltmassig": True} | inspires, {"name": "Cy"} | inspires, DOCTOR]
    page = planning(cold, party=members, query="?play=1")
    told = page.text("[data-part=play]")
    assert "Bo pays 1 Fokus as the scene begins, so that Fältmässig" in told
    assert f"{inspirer} pays 1 Fokus as the scene begins, to Inspirera Ada" in told
    assert "Doc has the scene's Momentum in Fokus for each patient" in told
    left = {name: member["fokus"] for name, member in party(page.click("roll").click("apply_scene")).items()}
    assert left == {"Ada": momentum, "Bo": 0, "Cy": {1: 0, 2: 2}[momentum], "Doc": momentum}


@pytest.mark.parametrize(
    ("momentum", "inspired", "bo", "why_not"),
    [
        (1, "Ada", {}, None),
        (2, "Ada", {"faltmassig": True}, None),
        (1, "Ada", {"faltmassig": True}, "Bo spends their only Fokus on Fältmässig"),
        (1, "Ada", {"kp": 13}, "no friend who is on their feet has the ability"),
        (1, "Bo", {}, "no friend who is on their feet has the ability"),
    ],
)
def test_inspirera_that_nobody_pays_for_says_so(momentum, inspired, bo, why_not):
    cold = scene("A", {"rule": "privation", "intervals": 2}, inspired=inspired, momentum=momentum)
    page = planning(cold, party=[ADA, {"name": "Bo", "abilities": ["inspirera"]} | bo])
    for place in (".rr-editor", ".rr-sheet"):
        if why_not:
            assert f"Inspirera on {inspired} is not counted ({why_not})" in page.text(place)
        else:
            assert "is not counted" not in page.text(place)


def test_a_sedative_names_the_doser_and_its_turn_ends_with_the_sleep():
    drug = scene("A", CHLOROFORM | {"dosing": "layman"})
    page = planning(drug, party=[ADA], query="?play=1").click("own_dice")
    assert "Whoever drugs Ada. Work out the dose" in page.text(".rr-ask")
    assert "Ada. The sedative acts" in throw(page, MISS).text(".rr-ask")
    assert "Whoever" not in page.text(".rr-ask")
    assert "out for 5 minutes · Påverkad" in throw(page, "7", "2 3").text(".rr-turns summary")


@pytest.mark.parametrize(("hit", "left"), [("Ada", 1), ("Bo", 2)])
def test_faltmassig_is_paid_for_only_where_it_covers_another(hit, left):
    cold = scene("A", {"rule": "privation", "intervals": 2, "only": [hit]}, momentum=2)
    page = planning(cold, party=[ADA, {"name": "Bo", "faltmassig": True, "fokus": 5}], query="?play=1")
    assert party(page.click("roll").click("apply_scene"))["Bo"]["fokus"] == left


def test_a_throw_for_a_roll_that_an_edit_has_set_aside_is_refused():
    page = planning(scene("A", CHLOROFORM), party=[ADA], query="?play=1").click("own_dice")
    asked = about(page.page.select_one("form[data-action=throw]"))
    page.set("step.0.doses", 2)
    assert "had moved on" in page.send(action="throw", fields={"faces": "7"}, **asked).problem


def test_a_roll_that_kills_everyone_is_told_of_and_can_be_undone():
    page = planning(scene("A", CHLOROFORM), party=[ADA], query="?play=1").click("own_dice")
    told = throw(page, "12", MISS).click("decide", 0).click("apply_scene").text("[data-part=play] .rr-news")
    assert "Dead" in told and "Påverkad" not in told
    assert "state" not in party(page.click("undo", "play"))["Ada"]


def test_the_dead_are_not_said_to_sleep():
    drugged = {"asleep": 24, "impaired": True}
    for state, is_said in (("stable", True), ("dead", False)):
        page = planning(scene("A", FALL), party=[ADA | drugged | {"state": state}])
        assert ("24" in page.text("[data-part=party] small")) == is_said


def test_after_a_reload_an_applied_roll_is_told_as_applied():
    page = planning(scene("A", {"rule": "damage", "value": 2}), party=[ADA], query="?play=1")
    throw(page.click("own_dice"), "2 2").click("apply_scene")
    told = Driver("plan", urlencode(page.link), stored=page.stored).text("[data-part=play]")
    assert ("has been applied" in told, "another scene" in told) == (True, False)


@pytest.mark.parametrize("bleeding", ["none", "light"])
def test_another_breakdown_counts_every_survivor_also_those_in_danger(bleeding):
    """At Stress 4, the 3 Stress that four dice cost pass the limit of 6 for certain."""
    hurts = {"rule": "damage", "value": 1}, {"rule": "fall", "height": 14, "sharp": True}
    party = [{"name": "Ada", "stress": 3, "bleeding": bleeding}]
    plan = plan_json(party, [scene("A", *hurts, stress_budget=3, hospital=10)])
    page = Driver("plan", stored={PLAN_KEY: plan}).set("play", True).click("own_dice")
    told = throw(page, "2", "3", "2 3 4 5 6 7").page.select("[data-action=decide]")[-1].text
    dies, cracks = (
        float(re.search(rf"{label}:\s*([\d.]+)%", told)[1]) for label in ("death", "another Sammanbrott")
    )
    assert told.split()[:3] == ["Buy", "4", "dice"]
    assert cracks == pytest.approx(100 - dies, abs=1)
