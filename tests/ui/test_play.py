"""Fokus, Stress, traits and healing on the rule pages. A die succeeds once in four."""

import json
from urllib.parse import parse_qsl, urlencode

import pytest

from rpgrules import Aftermath, Character, Damage, Fire
from rpgrules.core.errors import TooMuchPlay
from tests.support.plans import PLAN_KEY, plan_json
from tests.ui.driver import Driver
from tests.ui.pages import query


def compared(page):
    return [page.text(f"[data-part=fokus] tbody tr:first-child td:nth-of-type({n})") for n in (1, 2)]


def test_the_odds_without_fokus_and_with_it_stand_side_by_side():
    """One die fails 3 times in 4, and so does each bought one."""
    page = Driver("check", "dice=1")
    assert (compared(page), page.text(".rr-verdict b"), page.link) == (["25%", "68%"], "25%", {"dice": "1"})
    page.set("momentum", 1)
    assert (compared(page), page.text(".rr-verdict b")) == (["25%", "44%"], "44%")
    assert Driver("check", query(page.link)).parts == page.parts
    assert page.set("momentum", "off").parts == Driver("check", "dice=1").parts


@pytest.mark.parametrize(
    ("name", "link"),
    [
        *((name, "") for name in ("fall", "fire", "privation", "rescue", "trial", "chockslag")),
        ("sedative", "dosing=layman"),
    ],
)
def test_a_page_where_fokus_matters_has_one_momentum_control(name, link):
    page = Driver(name, link)
    assert len(page.page.select("fieldset:has([name=momentum])")) == 1
    assert len(set(compared(page))) == 2


@pytest.mark.parametrize(
    "name", ["critical", "explosion", "poison", "sedative", "drowning", "radiation", "cancer", "healing"]
)
def test_any_other_page_says_why_it_cannot(name):
    page = Driver(name)
    assert not page.page.select("[name=momentum]") and "Fokus cannot help" in page.text(".rr-no-fokus")


def test_a_homebrew_hazard_with_a_roll_has_it_too():
    page = Driver("homebrew").click("try_example")
    offered = [option["value"] for option in page.page.select("[name=rule] option")]
    assert any(page.set("rule", rule).page.select("[name=momentum]") for rule in offered)


def test_privation_shows_its_stress_unasked():
    """From Stress 3, the first failure of six dice is a Sammanbrott: (3/4) ** 6."""
    page = Driver("privation", "intervals=1&stress=3")
    assert page.text(".rr-aside b") == "18% 0.2" and "strain" not in page.link


def test_stress_is_counted_when_asked():
    page = Driver("fall", "height=1&surface=hard&tumble=false")
    assert not page.page.select(".rr-aside, [name=stabilitet]")
    assert page.set("strain", "counted").set("stress", 3).text(".rr-aside b").startswith("100%")


def test_rows_of_sammanbrott_that_fall_short_of_the_whole_are_explained():
    down = Driver("drowning", "rounds=9&stress=3&strain=counted&kp=13").text()
    awake = Driver("privation", "intervals=2&stress=3&strain=counted").text()
    assert "each Sammanbrott" in down and "do not roll on the table" in down
    assert "each Sammanbrott" in awake and "do not roll on the table" not in awake


def test_the_comparison_leaves_counted_stress_out(monkeypatch):
    solved, odds = [], Fire.odds
    monkeypatch.setattr(Fire, "odds", lambda rule: solved.append((rule.spend, rule.strain)) or odds(rule))
    Driver("fire", "value=2&rounds_after=2&vilja=2&strain=counted")
    assert ("best", "ignored") in solved and ("best", "counted") not in solved


def test_the_stress_page_has_each_row():
    """Factor 1 gives Stress on no success of six dice, and the die then has twelve faces."""
    page = Driver("chockslag", "event=panic&stress=3")
    faces = [row["chance"] / 100 / 0.75**6 * 12 for row in page.rows("rows")]
    assert faces == pytest.approx([2, 2, 1, 1, 1, 1, 1, 3, 0])


def test_a_set_talighet_moves_the_limits_and_can_be_cleared():
    page = Driver("damage", "value=3").set("talighet", 2)
    assert page.text(".rr-verdict b").startswith("100%") and "set to 2" in page.text()
    assert page.set("talighet", "").link == {"value": "3"}


def test_helpers_smothering_and_abilities_have_controls():
    assert Driver("check", "dice=1").set("helper_dice", 1).text(".rr-verdict b") == "30%"
    assert Driver("fire").set("smother_dice", 6).link["smother_dice"] == "6"
    page = Driver("rescue").set("momentum", 2).set("medic_abilities.faltkirurg", True)
    assert page.link["medic_abilities"] == '["faltkirurg"]'
    assert "medic_abilities" not in page.set("medic_abilities.faltkirurg", False).link


def test_the_fall_after_a_trial_can_be_taken_away_and_put_back():
    page = Driver("trial").set("otherwise.height", 0)
    assert "otherwise" not in page.link and "Dead" not in page.text(".rr-verdict")
    assert page.set("otherwise.height", 8).link == {}


def test_wounds_are_added_and_removed_on_the_healing_page():
    """A broken leg takes 1T12 weeks, and 8 KP take two days to reach 6."""
    page = Driver("healing")
    assert [row["chance"] * 12 / 100 for row in page.rows("when")] == pytest.approx([0, 1, 3, 8, 0])
    assert page.set("wound", "kross.9").text(".rr-verdict b").startswith("0.69%")
    page.click("set", 1).click("set", 0)
    assert "2 days with rest, and after 1 day in hospital" in page.text(".rr-answer")
    assert page.set("kp", 0).set("steps.value", 6).text(".rr-verdict b").split()[-1] != "0%"


def test_what_a_page_opens_with_is_not_carried_on():
    for name in ("healing", "trial"):
        pages = json.loads(Driver(name).page.select_one("[data-carry]")["data-carry"])
        assert "fall" in pages and not any(link["carried"] for link in pages.values())


def party(**values):
    return {PLAN_KEY: plan_json([{"name": "Ada", **values}], [])}


def ada_in(page):
    return Character.from_dict(json.loads(page.stored[PLAN_KEY])["party"][0])


def test_a_members_traits_are_shown_with_what_they_add_and_are_carried():
    """Skydd 2 leaves at most 6 of 8 KP, which is not over Tålighet."""
    stored = party(gear=["plated_coat"], abilities=["jarnvilja"])
    page = Driver("damage", "value=4", stored=stored).set("character", "Ada")
    told = page.text(".rr-traits")
    assert "Plated coat: Skydd +2" in told and "Järnvilja: 1 Fokus" in told and "without them" in told
    fall = json.loads(page.page.select_one("[data-carry]")["data-carry"])["fall"]
    there = Driver("fall", query(fall["opening"] | fall["carried"]), stored=stored)
    assert (there.problem, there.value("character")) == ("", "Ada") and "Plated coat" in there.text(
        ".rr-traits"
    )
    assert there.click("set", None).link.keys() & {"gear", "abilities", "character"} == set()


def test_an_applied_roll_keeps_the_fokus_left_until_a_new_scene():
    stored = party(fokus=0)
    page = Driver("fall", "height=2", stored=stored).set("character", "Ada").set("momentum", 3)
    assert Driver("fall", query(page.link), stored=stored).parts == page.parts
    page.click("own_dice").submit("throw", faces="2 2 2 2 2 2").click("decide", 2).submit(
        "throw", faces="1 10"
    )
    ada = ada_in(page.click("apply"))
    assert (ada.fokus, ada.stress, ada.kp) == (1, 1, 0)
    assert "With 1 Fokus" in page.text("[data-part=fokus]")
    page.click("set", 3)
    assert "With 3 Fokus" in page.text("[data-part=fokus]") and page.value("character") == "Ada"


def test_the_dosers_fokus_and_stress_are_not_the_victims():
    link = "drug=chloroform&dosing=layman&doser_dice=1&spend=best&momentum=2"
    page = Driver("sedative", link, stored=party(fokus=5)).set("character", "Ada").click("own_dice")
    page.submit("throw", faces="2").click("decide", 1).submit("throw", faces="1").submit("throw", faces="1")
    ada = ada_in(page.click("apply"))
    assert (ada.fokus, ada.stress, ada.impaired) == (5, 0, True)


def test_an_edit_is_answered_before_its_slow_odds():
    page = Driver("fall", "height=7.3")
    before = page.text(".rr-verdict")
    page.send(action="set", name="momentum", value="5", patient=False)
    assert (page.value("momentum"), page.text(".rr-verdict")) == ("5", before)
    assert page.page.select(".rr-pending") and page.rows("condition")
    assert page.send(action="go_on").text(".rr-verdict") != before
    assert not page.page.select(".rr-pending")


def test_a_refusal_says_what_to_reduce_and_brings_the_last_settings_back(monkeypatch):
    def odds(rule, real=Fire.odds):
        if rule.strain == "played":
            raise TooMuchPlay
        return real(rule)

    monkeypatch.setattr(Fire, "odds", odds)
    link = "value=1&rounds_after=1&seed=4"
    page = Driver("fire", link).set("strain", "played")
    remedies = "lower “Rounds afterwards”; choose “Ignored” under “Stress and"
    assert remedies in page.problem
    assert (page.link, page.parts) == (dict(parse_qsl(link)), Driver("fire", link).parts)
    linked = Driver("fire", "value=1&rounds_after=1&strain=played")
    assert remedies in linked.problem and linked.link == {"value": "1", "rounds_after": "1"}
    longer = Driver("fire", "value=1&rounds=2&rounds_after=1&strain=played")
    assert "lower “Rounds afterwards”; lower “Rounds in the fire”; choose “Ignored”" in longer.problem


@pytest.mark.parametrize(
    ("name", "link", "remedies"),
    [
        ("privation", "spend=best&momentum=5", {"Momentum"}),
        ("privation", "spend=best&stress_budget=1", {"Most Stress"}),
        ("radiation", "spend=best&momentum=3&strain=played", {"Ignored"}),
    ],
)
def test_a_refusal_names_only_controls_that_are_there_and_in_use(monkeypatch, name, link, remedies):
    monkeypatch.setattr("rpgrules.engine.planner.MOST_LINKS", 1)
    problem = Driver(name, link).problem
    assert {word for word in ("Momentum", "Most Stress", "Ignored") if word in problem} == remedies


def test_the_comparison_comes_before_the_slow_curves(monkeypatch):
    page, solved, odds = (
        Driver("fire", "size=torch&rounds_after=3&kp=1&spend=best&strain=played"),
        [],
        Fire.odds,
    )
    monkeypatch.setattr(Fire, "odds", lambda rule: solved.append(rule) or odds(rule))
    page.set("skydd", 1)
    assert [(rule.spend, rule.rounds_after) for rule in solved[:2]] == [("best", 3), ("never", 3)]


def test_combat_training_is_a_box_on_the_stress_page():
    """An ambush has factor 2, and with 1 any success of six dice averts the Stress: (3/4) ** 6."""
    page = Driver("chockslag", "event=ambush").set("abilities.stridstraning", True)
    assert page.text(".rr-verdict b").startswith("18%")
    assert not page.page.select(".rr-traits") and "Tålighet" in page.text("[data-part=controls]")


@pytest.mark.parametrize(
    ("ability", "costs"), [("jarnvilja", True), ("stridstraning", False), ("inspirera", False)]
)
def test_only_an_ability_that_costs_fokus_asks_for_a_momentum(ability, costs):
    assert ("pick a Momentum" in Driver("fall", f"abilities={ability}").text(".rr-traits")) == costs


def test_an_old_wounds_permanent_loss_is_not_passed_over():
    page = Driver("healing")
    assert "leaves a permanent loss" not in page.text()
    assert "leaves a permanent loss" in page.set("wound", "kross.14").text(".rr-answer")


def test_the_books_example_names_no_skill_without_dice_and_its_komplikation_is_core():
    care = Aftermath(steps=[Damage(value=1)], surgery_dice=6).explain().en
    assert "with 6T12 for Kirurgi." in care and "Medicin" not in care and not care.startswith("1.")
    page = Driver("check", "dice=1&spend=best&faces=2_1&choices=1")
    assert "Core rule" in page.text("[data-step=komplikation]")


def test_the_slowest_timeline_waits_to_be_asked_for():
    page = Driver("fire", "size=torch&rounds_after=2&spend=best")
    assert page.rows("timeline") and not page.page.select("[data-action=draw_timeline]")
    assert not page.set("strain", "played").page.select("[data-figure=timeline]")
    assert page.click("draw_timeline").rows("timeline")
    assert not page.set("skydd", 1).page.select("[data-figure=timeline]")


def test_being_impaired_shows_and_can_be_changed_where_the_character_rolls():
    # One cold roll of 6T12 fails on no success, (3/4)^6, and for the impaired on one too: + 6 (1/4) (3/4)^5.
    page = Driver("privation", "intervals=1&impaired=true")
    assert "Påverkad" in page.text("summary:has(b)") and "53%" in page.text(".rr-verdict")
    page.set("impaired", False)
    assert "Påverkad" not in page.text("summary:has(b)") and "18%" in page.text(".rr-verdict")


def test_the_stress_page_lets_a_wound_be_played():
    """Chockfaktor 1 is met by one success on six dice, and by two with Eld 5."""
    wounds = json.dumps([{"name": "Bränd", "table": "eld", "row": 5}])
    page = Driver("chockslag", urlencode({"factor": 1, "wounds": wounds}))
    assert "18%" in page.text("[data-part=verdict]")
    assert "53%" in page.click("set", "played").text("[data-part=verdict]")


def test_the_stress_page_shows_the_kp_that_make_one_wounded():
    page = Driver("chockslag", "factor=1&kp=7")
    assert "53%" in page.text("[data-part=verdict]")
    assert "18%" in page.set("kp", 0).text("[data-part=verdict]")


def test_a_wound_that_only_costs_stress_is_not_said_to_change_nothing():
    """Each action with a broken rib costs 1 Stress, which takes Stress 3 past the limit."""
    rib = json.dumps([{"name": "Revben", "table": "kross", "row": 6}])
    link = {"difficulty": "easy", "stress": 3, "strain": "played", "wounds": rib}
    told = Driver("trial", urlencode(link)).text(".rr-traits")
    assert "Sammanbrott (breakdown): 100%" in told and "do not change" not in told


def test_combat_training_says_why_it_does_not_help():
    page = Driver("chockslag", "event=ambush&abilities=stridstraning")
    assert "takes 1 off a roll with Strid" in page.text()
    assert "only a roll with Strid counts as combat" in page.set("attribute", "sinnen").text()


def test_a_chockslag_says_what_best_play_is_for_and_nothing_of_bleeding():
    page = Driver("chockslag")
    assert "least Stress on average" not in page.text() and "bleeding" not in page.text()
    assert "least Stress on average" in page.set("momentum", 3).text()


@pytest.mark.parametrize("treated", [False, True])
def test_wounds_that_are_left_out_are_not_said_to_change_nothing(treated):
    wound = json.dumps([{"name": "Gift", "table": "gift", "row": 8, "treated": treated}])
    told = Driver("chockslag", urlencode({"event": "death", "wounds": wound})).text(".rr-traits")
    assert ("do not change the odds" in told, "are not counted" in told) == (treated, not treated)
