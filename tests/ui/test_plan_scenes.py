"""The planning page's grid, scene editor and answers."""

import csv
import json
from math import prod

import pytest

from rpgrules import RULEBOOK
from rpgrules.core.language import Text
from rpgrules.errors import InputError
from rpgrules.planning.party_odds import deaths
from rpgrules.planning.plan import Plan
from rpgrules.planning.ready_made import EXAMPLE_PARTY, new_scene, new_steps, ready_made_steps
from rpgrules.ui.plan import outlook
from tests.oracles import aftermath, expected_odds
from tests.support.plans import PLAN_KEY, down_and_dead, plan_json, scene
from tests.ui.driver import Driver

BODIES = {"Ada": {"fysik": 2, "vilja": 2, "kp": 1}, "Bo": {"fysik": 5, "smidighet": 4}}
PARTY = [{"name": name, **body} for name, body in BODIES.items()]
FALL = {"rule": "fall", "height": 12, "surface": "hard"}
NOTHING = {"rule": "fall", "height": 0}
# One dose of chloroform stops the breathing on 11 or 12. Hospital at minute 1 leaves one survival roll,
# which six dice fail 0.75 ** 6 of the time.
CHLOROFORM = {"rule": "sedative", "drug": "chloroform"}
DIES_OF_CHLOROFORM = 2 / 12 * 0.75**6
DOCTOR = {"name": "Doc", "analys": 3, "sinnen": 3, "expertise": "Läkare"}


def planning(*scenes, party=PARTY, query="", lang="en"):
    return Driver("plan", query, lang, stored={PLAN_KEY: plan_json(party, list(scenes))})


def grid(page):
    """Down, dead, bleeding, dead in the end, dead despite Fokus and Sammanbrott, by scene and character."""
    _, *rows = csv.reader(page.click("grid_csv").downloads[-1]["text"].splitlines())
    return {(name, who): [float(c) / 100 for c in cells] for name, who, *cells in rows}


def steps(page):
    return json.loads(page.stored[PLAN_KEY])["scenes"][0]["steps"]


def measure(page, name):
    return next(row.get_text(" ") for row in page.page.select(".rr-changes tbody tr") if row.th.text == name)


def oracle(step):
    return {name: down_and_dead(expected_odds(step | body)["condition"]) for name, body in BODIES.items()}


def test_the_grid_agrees_with_the_oracle():
    page, expected = planning(scene("Roof", FALL)), oracle(FALL)
    expected["At least one of them"] = [1 - prod(1 - own[i] for own in expected.values()) for i in (0, 1)]
    found = grid(page)
    for name, chances in expected.items():
        assert found["Roof", name][:2] == pytest.approx(chances)
    shown = [float(cell.text.strip("%")) for cell in page.page.select(".rr-wide [data-risk=dead] td span")]
    assert shown == pytest.approx(
        [100 * expected[name][1] for name in ("At least one of them", *BODIES)], 0.05
    )
    assert "Nobody spends Fokus" in page.text()


def test_a_small_chance_also_reads_as_one_in_n():
    page = planning(scene("Sleep", CHLOROFORM, hospital=1), party=[{"name": "Ada"}])
    assert page.text(".rr-wide [data-risk=dead_in_the_end]") == "Dead in the end 3% 1 in 34 3% 1 in 34"
    assert page.text(".rr-aftermath tbody") == "Ada 0% 97% Everyone lives 97%"


def test_only_scenes_that_can_cause_bleeding_warn_of_it():
    blast = {"rule": "explosion", "charge": "grenade", "distance": 1}
    page = planning(scene("Blast", blast), scene("Sleep", CHLOROFORM), party=[{"name": "Ada"}])
    bleeds = 1 - expected_odds(blast)["bleeding"]["none"]
    assert page.text(".rr-wide .rr-bleeds") == f"Someone bleeds: {bleeds:.0%}"


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_every_ready_made_scene_is_one_click(lang):
    page = planning(lang=lang)
    keys = [tile["data-value"] for tile in page.page.select("[data-action=add_ready_made]")]
    assert len(keys) >= 6
    for key in keys:
        assert page.click("add_ready_made", key).rows("survival")
    scenes = json.loads(page.stored[PLAN_KEY])["scenes"]
    assert len(scenes) == len(keys)
    assert ["explosion", "fall", "drowning"] in [[step["rule"] for step in s["steps"]] for s in scenes]


@pytest.mark.parametrize("hazard", new_steps(RULEBOOK))
def test_every_hazard_is_a_step_with_answers_and_no_character_or_ruling(hazard):
    page = planning(scene("A", NOTHING), party=[{"name": "Ada"}], query="?advice=1&ask=1&rulings=1")
    page.submit("add_step", hazard=hazard).click("remove_step", 0)
    keys = {field["name"].removeprefix("step.0.") for field in page.page.select("[name^='step.0.']")}
    assert keys
    assert not keys & {"fysik", "skydd", "kp", "state", "faltmassig", "permanent_dose", "same_blow"}
    assert ("rounds_after" in keys) == (hazard == "fire")
    assert page.text(".rr-limit")


def test_steps_are_edited_reordered_and_removed():
    page = planning(scene("A", FALL)).submit("add_step", hazard="explosion").set("step.1.charge", "grenade")
    page.click("move_step", 0)
    assert steps(page) == [{"rule": "explosion", "charge": "grenade", "distance": 10, "shrapnel": True}, FALL]
    assert "distance" in page.set("step.0.distance", "far").problem
    assert "belongs to the character" in page.send(action="set", name="step.0.fysik", value="9").problem
    assert steps(page.click("remove_step", 0)) == [FALL]
    assert not page.page.select("[data-action=move_step]")


def test_a_removed_step_is_told_of_only_in_its_own_scene():
    page = planning(scene("A", FALL, FALL), scene("B", FALL)).click("remove_step", 0)
    assert "Removed: Fall." in page.click("show_scene", 1).text()
    assert "Removed" not in page.click("show_scene", 2).text()


def test_removing_the_last_scene_offers_new_ones_and_can_be_undone():
    page = planning(scene("A", FALL)).click("remove_scene")
    assert "The plan has no scenes" in page.text()
    assert steps(page.click("undo", "grid")) == [FALL]


def test_a_refused_scene_leaves_the_rest_of_the_page_working(monkeypatch):
    worked_out = outlook.scene_risk

    def refuse_chains(plan, scene):
        if len(scene.steps) > 1:
            raise InputError(Text("för många utfall", "too many outcomes"))
        return worked_out(plan, scene)

    monkeypatch.setattr(outlook, "scene_risk", refuse_chains)
    page = planning(scene("Refused", FALL, FALL), scene("Fine", FALL), query="?advice=1&compare=1")
    assert page.text(".rr-wide .rr-refused") == "Too many outcomes"
    assert page.page.select(".rr-wide [data-scene='2'] [data-risk]")
    assert "Too many outcomes" in page.click("show_scene", 2).text("details[data-name=compare]")
    assert not page.set("scene", 1).click("remove_step", 1).page.select(".rr-refused")


def test_the_chart_shows_survival_by_the_time_until_help():
    """There are two survival rolls, and HLR at minute 0 comes between them."""
    sleep = scene("Sleep", CHLOROFORM, hospital=2, medic="Doc", medic_safe=True)
    page = planning(sleep, party=[{"name": "Ada"}, DOCTOR])
    alive = {row["x"]: row["y"] / 100 for row in page.rows("survival") if row["order"] == 0}
    fails_roll, one_or_two = 0.75**6, 6 * 0.25 * 0.75**5 + 15 * 0.25**2 * 0.75**4
    fails_hlr = 0.75**6 + 6 * 0.25 * 0.75**5
    assert alive[0] == pytest.approx(1 - DIES_OF_CHLOROFORM - 2 / 12 * one_or_two * fails_hlr * fails_roll)
    assert alive[5] == pytest.approx(1 - DIES_OF_CHLOROFORM - 2 / 12 * one_or_two * fails_roll)


@pytest.mark.parametrize(
    ("medic", "settings", "explanation"),
    [
        (DOCTOR, {}, "Nobody is the medic"),
        (
            DOCTOR,
            {"medic": "Doc"},
            "is down 58% of the time. Then nobody is treated. Doc cannot treat themself",
        ),
        (DOCTOR | {"kp": 13}, {"medic": "Doc", "medic_safe": True}, "Doc is down already"),
        (DOCTOR | {"bleeding": "light"}, {"medic": "Doc", "medic_safe": True}, "passes out from bleeding"),
        (DOCTOR | {"state": "dying"}, {"medic": "Doc", "medic_safe": True}, "and so is counted"),
        (DOCTOR | {"state": "dead"}, {"medic": "Doc"}, "Doc is dead"),
        (DOCTOR | {"expertise": "Kock"}, {"medic": "Doc"}, "no medical Expertis"),
        (DOCTOR, {"medic": "Doc", "help_after": 60}, "no sooner than the hospital"),
    ],
)
def test_it_is_explained_why_the_medic_cannot_help(medic, settings, explanation):
    assert explanation in planning(scene("A", CHLOROFORM, **settings), party=[*PARTY, medic]).text(
        ".rr-medic"
    )


def test_a_scene_that_nobody_is_in_says_so():
    page = planning(scene("A", FALL), party=[{"name": "Ada", "state": "dead"}], query="?advice=1&ask=1")
    assert page.text(".rr-warning") == "No living character is in the scene."


def test_the_greatest_height_for_the_party_agrees_with_the_oracle():
    def anyone_down(height):
        return 1 - prod(1 - down for down, _ in oracle(FALL | {"height": height}).values())

    greatest = max(height for height in range(12) if anyone_down(height) <= 0.3)
    page = planning(scene("Roof", FALL)).set("ask", True).set("risk_of", "unconscious").set("risk", 30)
    assert page.text(".rr-limit b") == f"{greatest}.9 m at the highest."
    assert steps(page.click("set"))[0]["height"] == greatest + 0.9


def test_the_reverse_question_can_count_the_aftermath():
    """After the chloroform, only a fall too short to hurt keeps the deaths in the end where they are."""
    page = planning(scene("A", CHLOROFORM, FALL, hospital=1), party=[{"name": "Ada"}], query="?ask=1&step=2")
    assert page.set("risk", 2.9).text(".rr-limit").startswith("No value keeps the risk that low.")
    assert page.set("risk", 3).text(".rr-limit b") == "0.9 m at the highest."


def test_the_reverse_question_can_ask_who_cracks():
    """At Stress 2 it takes two failures. Six dice miss 17.8 %, and 53.4 % once Påverkad: 9.5 %, then 22 %."""
    wake = scene("A", {"rule": "privation", "intervals": 1})
    page = planning(wake, party=[{"name": "Ada", "stress": 2}], query="?ask=1").set("risk_of", "breakdown")
    assert page.text(".rr-limit").startswith("2 intervals at the longest. The risk there is 9.5%")
    assert page.text(".rr-just-past").startswith("At 3 intervals it is 22%")


def test_a_sedative_step_gets_its_best_dose():
    """Each dose lowers both thresholds, so sleep stays at 5 in 12 and the smallest dose is best."""
    page = planning(scene("A", CHLOROFORM | {"doses": 4}), query="?ask=1&risk=50")
    assert page.text(".rr-limit").endswith("The best is 1 dose. Falls asleep: 42%. Stops breathing: 17%.")
    assert "that low. Have someone work out the dose" in page.set("risk", 10).text(".rr-limit")


def test_a_sedative_step_also_answers_who_is_dead_in_the_end():
    """Two doses overdose on 10–12, which kills 4.4 %. Three do on 9–12, which kills 5.9 %."""
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[{"name": "Ada"}], query="?ask=1&risk=5")
    assert page.text(".rr-limit").startswith("2 doses at the most. The risk there is 4.4%")


@pytest.mark.parametrize(
    ("step", "ada", "limit"),
    [
        ({"rule": "privation", "intervals": 1, "kp_per_interval": 1}, {"kp": 13}, "5 intervals"),
        ({"rule": "fire", "size": "torch", "rounds": 1, "rounds_after": 0}, {"kp": 18}, None),
        ({"rule": "radiation", "intensity": "moderate", "hours": 1}, {"kp": 18}, "0 h"),
    ],
)
def test_dead_in_the_end_is_answered_for_hazards_that_take_time(step, ada, limit):
    """Passing 18 KP seldom kills at once, but over a third die of KP-chock when nobody helps."""
    page = planning(scene("A", step), party=[{"name": "Ada", **ada}], query="?ask=1&risk=25")
    assert page.page.select_one("[name=risk_of] [selected]")["value"] == "dead_in_the_end"
    assert page.text(".rr-limit b").startswith(limit or "No value keeps")
    assert not page.set("risk_of", "dead").text(".rr-limit b").startswith(limit or "No value keeps")


def test_a_privation_step_answers_how_long_until_someone_is_affected():
    """Ada's four dice and Bo's eight both hold in 61.5 % of the intervals: 38.5 % fail one, and 62 % two."""
    page = planning(scene("A", {"rule": "privation", "intervals": 9}), query="?ask=1&risk=65")
    assert (
        "How long until someone is Påverkad? 2 intervals at the longest. The risk there is 62%."
        in page.text()
    )


def test_pressure_is_a_control_a_measure_and_part_of_the_summary():
    blast = {"rule": "explosion", "value": 6, "distance": 0}
    page = planning(scene("A", blast), party=[{"name": "Ada"}], query="?advice=1")
    alone, pressed = (aftermath.fate(6, 1, 60, pressure=who)["fate"]["dead"] for who in ("nobody", "anyone"))
    change = f"{alone:.0%} → {pressed:.1%}"
    assert "No medic, no pressure" in page.text(".rr-wide")
    assert "Nobody presses" in page.text(".rr-medic")
    assert change in measure(page, "Pressure from anyone at once")
    page.set("scene.pressure", "anyone")
    assert grid(page)["A", "Ada"][3] == pytest.approx(pressed)
    assert "No medic, pressure at once" in page.text(".rr-sheet")
    assert change in measure(page, "Pressure on heavy bleeding")


@pytest.mark.parametrize(
    ("step", "heavy"),
    [
        ({"rule": "fire", "value": 6}, False),
        ({"rule": "damage", "value": 3, "table": "stick"}, True),
        ({"rule": "trial", "otherwise": [{"rule": "damage", "value": 3, "table": "stick"}]}, True),
    ],
)
def test_a_scene_warns_of_heavy_bleeding_only_if_its_tables_have_it(step, heavy):
    page = planning(scene("A", step), party=[{"name": "Ada"}])
    assert "The risk of bleeding before care" in page.text()
    assert ("heavy bleeding kills" in page.text()) == heavy
    assert ("Nobody presses" in page.text(".rr-medic")) == heavy


def test_an_emptied_damage_value_is_asked_for_by_its_label():
    page = planning(scene("A", {"rule": "explosion", "value": 6, "distance": 0}))
    page.send(action="set", name="step.0.value", value=" ", label="Damage value")
    assert page.problem.startswith("Damage value is missing") and steps(page)[0]["value"] == 6


TORCH = {"rule": "fire", "size": "torch", "rounds": 1, "rounds_after": 0}
HEARTH = TORCH | {"size": "hearth"}


@pytest.mark.parametrize(
    ("step", "skydd", "warns"),
    [
        (HEARTH, 0, True),
        ({"rule": "trial", "otherwise": [HEARTH]}, 0, True),
        (HEARTH | {"rounds_after": 12}, 0, False),
        (HEARTH | {"only": []}, 0, False),
        (TORCH, 20, False),
    ],
)
def test_a_scene_warns_when_its_rounds_end_before_the_flames(step, skydd, warns):
    """Few are both alight and alive after twelve rounds, and Skydd 20 lets nobody catch fire."""
    page = planning(scene("A", step), party=[{"name": "Ada", "skydd": skydd}])
    assert ("flames then count as put out" in page.text(".rr-warning")) == warns
    assert ("may burn for longer" in page.text(".rr-sheet")) == warns


@pytest.mark.parametrize("fire", [new_steps(RULEBOOK)["fire"], *ready_made_steps(RULEBOOK)["archive"]])
def test_our_own_fire_steps_follow_the_flames_to_their_end(fire):
    plan = Plan(party=EXAMPLE_PARTY)
    ours, longest = (
        deaths(plan, new_scene("A", [step], plan.party)).anyone
        for step in (fire, fire.replace(rounds_after=120))
    )
    assert ours == pytest.approx(longest, abs=0.001)


def test_a_sleeper_burns_on_where_one_who_is_awake_would_not():
    """Ten dice put the flames out in six rounds. But 5 in 12 sleep, and 44 % of those catch fire."""
    ada, fire = [{"name": "Ada", "fysik": 5, "smidighet": 5, "vilja": 5}], HEARTH | {"rounds_after": 6}
    assert "count as put out" not in planning(scene("A", fire), party=ada).text()
    assert "count as put out" in planning(scene("A", CHLOROFORM, fire), party=ada).text()


def test_the_antidote_is_offered_only_where_it_can_matter():
    help = {"medic": "Doc", "medic_safe": True}
    poison = {"rule": "poison", "value": 6}
    scenes = scene("A", poison, **help), scene("B", FALL, **help), scene("C", poison)
    page = planning(*scenes, party=[{"name": "Ada"}, DOCTOR], query="?advice=1")
    cured = aftermath.fate([(6, "gift")], 1, 60, 6, 6, antidote=True)["fate"]["dead"]
    assert f"→ {cured:.1%}" in measure(page, "The antidote")
    assert "Without the antidote" in page.text(".rr-medic")
    assert grid(page.set("scene.antidote", True))["A", "Ada"][3] == pytest.approx(cured)
    assert "antidote" in page.text(".rr-wide [data-scene='1']")
    assert not page.set("scene", 2).page.select("[name='scene.antidote']")
    assert "antidote" not in page.text(".rr-changes")
    assert measure(page.set("scene", 3), "A doctor with the antidote")


def test_scenes_with_one_name_are_told_apart():
    page = planning(scene("A", FALL), scene("A", NOTHING), scene("A (2)", NOTHING), query="?compare=1")
    titles = ["A", "A (3)", "A (2)"]
    assert list(dict.fromkeys(name for name, _ in grid(page))) == titles
    for listed in (".rr-scene-name", "[name=scene] option", ".rr-sheet .rr-scene b"):
        assert [found.text for found in page.page.select(listed)] == titles
    assert page.text(".rr-compared thead") == "Scene A A (3)"


def test_a_copy_is_compared_with_its_original():
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[{"name": "Ada"}])
    page.click("duplicate_scene").set("step.0.respirator", True).set("compare", True)
    assert page.text(".rr-compared thead") == "Scene A (2) A"
    assert "At least one dead in the end 0% 3% 1 in 34" in page.text(".rr-compared")


def test_advice_is_ranked_and_waits_until_it_is_opened():
    page = planning(scene("A", CHLOROFORM, hospital=1), party=[{"name": "Ada"}, {"name": "Bo"}])
    assert not page.page.select(".rr-changes")
    anyone = 1 - (1 - DIES_OF_CHLOROFORM) ** 2
    assert page.set("advice", True).text(".rr-plain-advice tbody") == (
        f"A respirator −{100 * anyone:.1f} points {anyone:.1%} → 0% −0.06 {2 * DIES_OF_CHLOROFORM:.3f} → 0"
    )
    assert "No effect here: +2 Skydd, Pressure from anyone at once, A doctor on the spot." in page.text()
    in_use = page.set("step.0.respirator", True).text(".rr-changes")
    assert in_use.startswith("In use already")
    assert f"{anyone:.1%} → 0%" in in_use


def test_expected_deaths_rank_the_advice_when_someone_is_sure_to_die():
    doomed = {"name": "Doomed", "fysik": 1, "vilja": 1, "kp": 8}
    blast = {"rule": "explosion", "charge": "c4", "distance": 1, "confined": True}
    page = planning(scene("A", blast), party=[doomed, {"name": "Ada"}], query="?advice=1")
    rows = page.page.select(".rr-plain-advice tbody tr")
    saved = [float(row.select("b")[1].text.replace("−", "").replace("≈", "")) for row in rows]
    assert {row.th.text for row in rows[:2]} == {"Solid cover", "Open space"}
    assert saved == sorted(saved, reverse=True)


def test_a_ruling_shows_its_effect_and_can_be_switched_for_the_plan():
    """The expert's success moves the overdose from 11 to 12, which halves the deaths."""
    sleep = scene("A", CHLOROFORM | {"dosing": "expert"}, hospital=1)
    page = planning(sleep, party=[{"name": "Ada"}], query="?rulings=1")
    assert "rolled successes only +1.5 points 1.5% → 3%" in page.text(".rr-changes tbody")
    page.set("ruling.expert_success", "literal")
    assert grid(page)["A", "Ada"][3] == pytest.approx(DIES_OF_CHLOROFORM)
    assert "rolled successes only" in page.text(".rr-sheet")


def test_a_hazard_page_hands_its_settings_to_the_plan():
    link = Driver("explosion", "?charge=c4&distance=7&fysik=5").page.select_one(".rr-warning a")["href"]
    page = planning(query=link.removeprefix("plan.ipynb"))
    assert steps(page.click("add_linked")) == [{"rule": "explosion", "charge": "c4", "distance": 7}]


@pytest.mark.parametrize("query", ["?scene=x", "?colour=red", "?rule=check&dice=3", "?rule=fall"])
def test_a_bad_link_gets_a_message_on_a_working_page(query):
    page = Driver("plan", query)
    assert page.problem.startswith("A value in the link was not used")
    assert page.rows("survival")


@pytest.mark.parametrize(("suit", "to_try", "in_use"), [(0, True, False), (1, True, True), (4, False, True)])
def test_a_better_suit_is_advised_beside_the_one_in_use(suit, to_try, in_use):
    hall = {"rule": "radiation", "intensity": "strong", "hours": 3, "suit": suit}
    page = planning(scene("A", hall), party=[{"name": "Ada"}], query="?advice=1")
    names = [row.select_one("th, td").text for row in page.page.select(".rr-plain-advice tbody tr")]
    assert ("A protective suit of 4 steps" in names, "A protective suit" in names) == (to_try, in_use)


def test_the_reverse_question_stays_with_its_step():
    page = planning(scene("A", FALL, CHLOROFORM, NOTHING), party=[{"name": "Ada"}], query="?ask=1&step=2")

    def asked():
        return page.text("select[name=step] [selected]")

    page.send(action="move_step", name="1", value="2")
    assert asked().startswith("3. Sedative")
    page.send(action="remove_step", value="0")
    assert asked().startswith("2. Sedative")
    page.send(action="move_step", name="0", value="1")
    assert asked().startswith("1. Sedative")
    page.click("undo")
    assert asked().startswith("2. Sedative")


def test_no_distance_is_called_safest_where_none_matters():
    blast, lethal = {"rule": "explosion", "value": 2, "distance": 5}, {"rule": "fall", "height": 200}
    page = planning(scene("A", blast, lethal), party=[{"name": "Ada"}], query="?ask=1&risk_of=wounded")
    assert page.text(".rr-limit").endswith("whatever the value.")


def test_dead_at_once_points_to_dead_in_the_end():
    page = planning(scene("A", CHLOROFORM), party=[{"name": "Ada"}], query="?ask=1&risk_of=dead")
    assert "Choose “Dead in the end”" in page.text()
    assert "Choose “Dead in the end”" not in page.set("risk_of", "dead_in_the_end").text()


def test_a_linked_scene_keeps_the_momentum_and_stress_of_the_hazards_page():
    link = "?rule=fall&height=4&spend=best&momentum=4&stress_budget=2&strain=played"
    added = json.loads(planning(query=link).click("add_linked").stored[PLAN_KEY])["scenes"][-1]
    assert (added["momentum"], added["stress_budget"], added["strain_played"]) == (4, 2, True)
    unused = planning(query="?rule=fall&height=4&stress_budget=2").click("add_linked")
    assert "stress_budget" not in unused.stored[PLAN_KEY]


def test_a_hazard_that_the_menu_comes_back_to_is_as_it_was():
    fall = FALL | {"each": {"Bo": 4}}
    page = planning(scene("A", fall))
    for hazard in ("fire", "explosion", "fire", "fall"):
        page.set("step.0.rule", hazard)
    assert steps(page) == [fall]
    page.set("step.0.rule", "fire").set("step.0.rule", "explosion").click("undo")
    assert steps(page.set("step.0.rule", "fall")) == [fall]


def test_using_a_limit_is_told_beside_it_and_can_be_undone():
    page = planning(scene("A", FALL), query="?ask=1&risk=1&risk_of=dead")
    use = page.page.select_one("[data-part=ask] [data-action=set]")
    page.send(action="set", name=use["data-name"], value=use["data-value"])
    assert f"The scene is now: Fall ({use['data-value']} m" in page.text("[data-part=ask] .rr-news")
    assert steps(page.click("undo", "ask")) == [FALL]


def test_an_undo_says_when_it_removes_a_scene():
    page = planning(scene("A", FALL)).click("new_scene").set("scene.name", "B")
    assert "Removed" not in page.click("undo").text(".rr-news")
    assert "Removed: New scene." in page.click("undo").text(".rr-news")
