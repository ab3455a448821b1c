"""The saved party on a hazard's page."""

import json
import re
from urllib.parse import urlsplit

import pytest

from rpgrules import Character
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import parse_plan, plan_text
from rpgrules.riket.pieces.rulings import Rulings
from tests.support.notebooks import panel_of
from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, assert_draws, oracle, query

KEY = "rpgrules.plan"
BODY = {"fysik": 2, "smidighet": 4, "vilja": 2, "skydd": 1, "kp": 1}
SHORT_FALL = "height=3&surface=hard&tumble=false"


def party(name="Spy"):
    members = [Character(name=name, permanent_dose=2, **BODY), Character(name="Late", state="dead")]
    return {KEY: plan_text(Plan(party=members))}


def sheet(page):
    member = parse_plan(page.stored[KEY]).party[0]
    return member.kp, member.stress, member.state


def after_a_fall(faces="1 2 10", name="Spy"):
    page = Driver("fall", SHORT_FALL, stored=party(name)).set("character", name)
    return page.click("own_dice").submit("throw", faces=faces)


@pytest.mark.parametrize("name", [name for name in OPENINGS if name != "check"])
def test_picking_a_character_gives_their_odds(name):
    page = Driver(name, stored=party()).set("character", "Spy")
    dose = {"permanent_dose": 2} if name in ("radiation", "cancer") else {}
    assert_draws(page, oracle(name, OPENINGS[name] | BODY | dose))
    assert Driver(name, query(page.link), stored=party()).parts == page.parts


def test_the_dead_are_not_on_offer():
    assert Driver("fall", stored=party()).text("[name=character] option") == "Custom values Spy"


def test_changing_a_value_lets_go_of_the_character():
    page = Driver("fall", stored=party()).set("character", "Spy").set("fysik", 5).click("roll")
    assert page.value("character") == ""
    assert not page.page.select("[data-action=apply]")


def test_a_result_is_applied_once_and_can_be_undone():
    page = after_a_fall().click("apply")
    # 1 + 3 + 1 KP passes Tålighet 4.
    assert sheet(page) == (5, 2, "stable")
    assert page.value("kp") == "5"
    assert sheet(page.send(action="apply")) == (5, 2, "stable")
    assert page.click("undo_apply").stored[KEY] == party()[KEY]
    assert page.value("kp") == "1"
    assert sheet(page.click("apply")) == (5, 2, "stable")


def test_real_dice_that_were_applied_are_spent_and_not_offered_back():
    page = Driver("fall", "height=1&surface=hard", stored=party()).set("character", "Spy")
    # The tumble leaves no damage, so the settings are the same afterwards.
    page.click("own_dice").submit("throw", faces="10 1 1 1 1 1").click("roll").click("resume_roll")
    assert not page.click("apply").click("roll").page.select("[data-action=resume_roll]")


def test_real_dice_outlast_a_look_at_another_character():
    stored = {KEY: plan_text(Plan(party=[Character(name="Spy", **BODY), Character(name="Eva")]))}
    page = Driver("fall", SHORT_FALL, stored=stored).set("character", "Spy").click("own_dice")
    page.submit("throw", faces="1 2 10").set("character", "Eva").set("character", "Spy")
    assert sheet(page.click("resume_roll").click("apply")) == (5, 2, "stable")


def test_a_death_can_be_undone():
    page = Driver("fall", "height=100&tumble=false", stored=party()).set("character", "Spy")
    assert sheet(page.click("roll").click("apply"))[2] == "dead"
    assert page.click("undo_apply").stored[KEY] == party()[KEY]


def test_applying_keeps_what_another_tab_saved():
    page = after_a_fall()
    plan = parse_plan(page.stored[KEY])
    page.send(
        action="stored", stored={KEY: plan_text(plan.replace(party=[*plan.party, Character(name="New")]))}
    )
    assert [member.name for member in parse_plan(page.click("apply").stored[KEY]).party] == [
        "Spy",
        "Late",
        "New",
    ]


def edited_in_another_tab(page, **changes):
    plan = parse_plan(page.stored[KEY])
    page.stored[KEY] = plan_text(plan.with_member("Spy", plan.party[0].replace(**changes)))
    return page.send(action="stored", stored=page.stored)


def test_an_edit_elsewhere_that_changes_no_step_leaves_the_roll_to_apply():
    unedited = sheet(after_a_fall().click("apply"))
    page = edited_in_another_tab(after_a_fall(), stress=1)
    assert sheet(page.click("apply")) == (unedited[0], unedited[1] + 1, "stable")


def test_real_dice_stay_when_one_who_has_changed_is_picked_again():
    unedited = sheet(after_a_fall().click("apply"))
    page = edited_in_another_tab(after_a_fall(), kp=3)
    assert "cannot be applied" in page.text() and not page.page.select("[data-action=apply]")
    assert sheet(page.set("character", "Spy").click("apply"))[0] == unedited[0] + 2


def test_real_dice_go_to_the_first_who_is_picked_and_no_further():
    stored = {KEY: plan_text(Plan(party=[Character(name=name, **BODY) for name in ("Spy", "Twin")]))}
    page = Driver("fall", SHORT_FALL, stored=stored).click("own_dice").submit("throw", faces="1 2 10")
    assert page.set("character", "Spy").link["faces"] == "1.2.10"
    assert "faces" not in page.set("character", "Twin").link


@pytest.mark.parametrize("edit", [{"kp": 3}, {"stress": 1}])
def test_dice_that_were_applied_with_other_values_are_not_applied_again(edit):
    here = edited_in_another_tab(after_a_fall(), **edit)
    there = Driver("fall", query(after_a_fall().link), stored=here.stored)
    if "kp" in edit:
        here.set("character", "Spy")
    here.click("apply")
    assert "again" not in there.send(action="stored", stored=here.stored).text(".rr-roll .rr-note")
    assert not there.set("character", "Spy").page.select("[data-action=apply]")


def test_the_dice_that_killed_one_do_not_go_to_the_next():
    stored = {KEY: plan_text(Plan(party=[Character(name=name) for name in ("Spy", "Twin")]))}
    page = Driver("fall", "height=30&tumble=false", stored=stored).set("character", "Spy")
    page.click("own_dice").submit("throw", faces="10 " * 15)
    while page.page.select("[data-action=random_throw]"):
        page.click("random_throw")
    assert sheet(page.click("apply"))[2] == "dead"
    assert "faces" not in Driver("fall", query(page.link), stored=stored).set("character", "Twin").link


def with_a_die_bought():
    """Spy's sheet has no Fokus left, and a new scene begins at Momentum 3."""
    page = edited_in_another_tab(Driver("fall", "height=6", stored=party()), fokus=0)
    page.set("character", "Spy").set("momentum", 3).click("own_dice").submit("throw", faces="1 " * 6)
    page.click("decide", 1).submit("throw", faces="2").submit("throw", faces="1 1 1")
    assert page.page.select("[data-action=apply]")
    return page


def test_fokus_can_be_switched_on_without_a_new_scene():
    page = edited_in_another_tab(Driver("fall", "height=6", stored=party()), fokus=1).set("character", "Spy")
    assert "1 Fokus left in this scene. Picking a Momentum starts a new scene" in page.text(".rr-play")
    page.click("set", "same_scene").click("own_dice").submit("throw", faces="1 " * 6)
    assert [option["data-value"] for option in page.page.select("[data-action=decide]")] == ["0", "1"]
    page.click("decide", 0).submit("throw", faces="1 1 1").click("apply")
    assert parse_plan(page.stored[KEY]).party[0].fokus == 1


def test_a_member_stays_picked_when_momentum_is_switched_off_again():
    page = edited_in_another_tab(Driver("fall", "height=6", stored=party()), fokus=5).set("character", "Spy")
    page.set("momentum", 2).set("momentum", "off")
    assert page.link["character"] == "Spy"
    assert "5 Fokus left in this scene" in page.text(".rr-play")


def test_a_roll_does_not_give_back_fokus_that_was_spent_elsewhere_meanwhile():
    page = edited_in_another_tab(with_a_die_bought(), fokus=1)
    assert "cannot be applied" in page.text() and not page.page.select("[data-action=apply]")
    assert parse_plan(page.set("character", "Spy").click("apply").stored[KEY]).party[0].fokus == 0


def test_dice_that_stay_keep_their_momentum():
    page = edited_in_another_tab(with_a_die_bought(), skydd=0, kp=0).set("character", "Spy")
    assert parse_plan(page.click("apply").stored[KEY]).party[0].fokus == 2


def test_undo_never_overwrites_a_later_edit_in_another_tab():
    page = after_a_fall().click("apply")
    plan = parse_plan(page.stored[KEY])
    page.stored[KEY] = edited = plan_text(plan.with_member("Spy", plan.party[0].replace(strid=5)))
    page.send(action="stored", stored=page.stored).send(action="undo_apply")
    assert page.stored[KEY] == edited
    assert not page.page.select("[data-action=undo_apply]")


def test_an_unreadable_party_is_reported_and_set_aside():
    page = Driver("fall", stored={KEY: "{broken"})
    assert "cannot be read" in page.problem
    assert "{broken" in [text for key, text in page.stored.items() if key != KEY]
    assert page.text(".rr-verdict")


@pytest.mark.parametrize("name", ["<b>x</b>", '"><img src=x>', "{name} &amp; co"])
def test_a_name_stays_text(name):
    page = after_a_fall(name=name)
    assert page.value("character") == name
    assert page.text("[data-action=apply]") == f"Apply the result to {name}"
    assert name in page.click("apply").text(".rr-applied")
    assert not page.page.select("img, option *, .rr-applied b")


def test_a_corrected_throw_replaces_the_result_that_was_applied():
    stored = {"rpgrules.plan": plan_text(Plan(party=[Character(name="Eva")]))}
    page = Driver("fall", "height=3&surface=hard&tumble=false&character=Eva", stored=stored)
    page.click("own_dice").submit("throw", faces="10 1 1").click("apply")
    page.click("undo_throw").submit("throw", faces="1 1 1").click("apply")
    assert parse_plan(stored["rpgrules.plan"]).member("Eva").kp == 3


def test_a_linked_character_who_cannot_be_used_is_named():
    def problem(query, **values):
        return Driver("fall", f"height=3&{query}", stored=only(**values)).problem

    assert "Bo is not in your party." in problem("character=Bo")
    assert "Eva is dead in your party." in problem("character=Eva", state="dead")
    assert "Eva has other values now." in problem("character=Eva&seed=1", kp=9)


def test_a_shared_roll_is_no_problem_to_one_who_has_no_party():
    page = Driver("fall", "height=3&fysik=5&character=Eva&seed=1")
    assert (page.problem, page.value("fysik")) == ("", "5")


@pytest.mark.parametrize("dice", ["seed=3", "faces=12.7.3"])
@pytest.mark.parametrize("rulings", [{}, {"fall_armour": True}])
def test_a_roll_linked_by_the_first_release_is_still_the_members(dice, rulings):
    link = f"height=3&surface=hard&tumble=false&same_blow=worst&fysik=2&{dice}"
    stored = only(rulings, fysik=2, analys=4, sinnen=3, stress=1)
    page = Driver("fall", f"{link}&character=Eva", stored=stored)
    assert (page.problem, page.value("character"), page.value("same_blow")) == ("", "Eva", "worst")
    assert page.text(".rr-step") == Driver("fall", link).text(".rr-step") != ""
    assert "fall_armour" not in page.link


def test_a_link_to_a_member_keeps_the_rulings_that_it_names():
    page = Driver("fall", "height=3&same_blow=worst&character=Eva", stored=only({"fall_armour": True}, kp=2))
    assert page.link.items() >= {"same_blow": "worst", "fall_armour": "true", "character": "Eva"}.items()
    assert parse_plan(page.click("roll").click("apply").stored[KEY]).member("Eva").kp >= 2
    assert "same_blow" not in page.set("character", "Eva").link


def only(rulings=None, **values):
    return {KEY: plan_text(Plan(party=[Character(name="Eva", **values)], rulings=Rulings(**rulings or {})))}


def followed(page, target):
    address = page.page.select_one(f'a[href^="{target}.ipynb?"]')["href"]
    return Driver(target, urlsplit(address).query, stored=page.stored)


def reloaded(page):
    return Driver(page.conversation.panel.name, query(page.link), stored=page.stored)


def can_apply(page):
    return bool(page.page.select("[data-action=apply]"))


@pytest.mark.parametrize(("state", "dead"), [("dying", "3.2%"), ("acute", "29%")])
def test_rescue_starts_where_the_member_is_on_the_ladder(state, dead):
    page = Driver("rescue", stored=only(state=state)).set("character", "Eva")
    assert_draws(page, oracle("rescue", OPENINGS["rescue"] | {"grade": state}))
    assert f"Dead: {dead}" in page.text(".rr-verdict")
    assert reloaded(page).parts == page.parts


def test_one_failed_roll_leaves_a_dying_member_acute_and_not_dead():
    page = Driver("rescue", "wait=0", stored=only(state="dying")).set("character", "Eva").click("own_dice")
    page.submit("throw", faces="1 1 1 1 1 1").click("apply")
    assert (sheet(page)[2], page.value("grade"), page.value("character")) == ("acute", "acute", "Eva")
    assert (sheet(page.click("undo_apply"))[2], page.value("grade")) == ("dying", "dying")


def test_a_stable_member_on_rescue_is_only_a_supposition():
    page = Driver("rescue", stored=only()).set("character", "Eva").click("roll")
    assert "Eva is not dying" in page.text(".rr-controls")
    assert not can_apply(page)
    assert page.send(action="apply").stored == only()


@pytest.mark.parametrize(
    ("table", "row", "care"),
    [
        ("gift", 10, "Care: antidote."),
        ("gift", 14, "Care: Medicin, Mycket Svår (very hard), hospital, antidote."),
        ("gift", 9, None),
    ],
)
def test_rescue_names_the_care_for_a_wound_that_makes_one_dying(table, row, care):
    stored = only(state="dying", wounds=[{"name": "Ill", "table": table, "row": row}])
    told = Driver("rescue", stored=stored).set("character", "Eva").text()
    assert care in told if care else "Care:" not in told


def test_an_overdose_links_to_rescue():
    rescue = followed(Driver("sedative", stored=only(fysik=1)).set("character", "Eva"), "rescue")
    assert (rescue.problem, rescue.value("character")) == ("", "Eva")


@pytest.mark.parametrize(
    ("settings", "is_told"),
    [("stress=2", False), ("stress=3", True), ("stress=4", False), ("stress=3&stabilitet=4", False)],
)
def test_a_roll_says_when_it_ignored_a_sammanbrott(settings, is_told):
    """The fall gives 1 Stress, and a Sammanbrott comes above each multiple of Stabilitet."""
    page = Driver("fall", f"{SHORT_FALL}&{settings}").click("own_dice").submit("throw", faces="1 2 3")
    assert (
        page.text(".rr-outcome")
        == "Fit · 3 KP in all · +1 Stress"
        + " · Stress brings a Sammanbrott, which is not rolled here" * is_told
    )


@pytest.mark.parametrize(("stress", "is_told"), [(2, False), (3, True)])
def test_a_healing_roll_says_when_its_hit_ignored_a_sammanbrott(stress, is_told):
    page = Driver("healing", f"kp=0&steps=damage value=3&stress={stress}").click("own_dice")
    told = page.submit("throw", faces="1 2 3").text(".rr-outcome")
    assert (
        told
        == "Fit again after 0 days" + " · Stress brings a Sammanbrott, which is not rolled here" * is_told
    )


@pytest.mark.parametrize(("stress", "is_told"), [(0, False), (3, True)])
def test_a_roll_says_why_one_who_is_knocked_out_rolls_no_sammanbrott(stress, is_told):
    """KP 10 + 3 is over twice Tålighet 6."""
    page = Driver("fall", f"{SHORT_FALL}&kp=10&strain=counted&stress={stress}").click("own_dice")
    told = page.submit("throw", faces="1 2 3").text(".rr-outcome")
    assert told.startswith("Medvetslös")
    assert told.endswith("the unconscious do not roll for Sammanbrott") == is_told


def test_the_result_names_a_sammanbrott_that_is_counted():
    page = Driver("fall", f"{SHORT_FALL}&stress=3&strain=counted").click("own_dice")
    page.submit("throw", faces="1 2 3").submit("throw", faces="7")
    assert page.text(".rr-outcome") == "Fit · 3 KP in all · +1 Stress · Sammanbrott: Utbrott (outburst)"


def test_an_applied_roll_lists_what_changed_on_the_sheet():
    applied = after_a_fall().click("apply").text(".rr-applied").replace("\xa0", " ")
    assert "applied to Spy: KP 1 → 5 · Stress 0 → 2 · Sårad (wounded)." in applied
    healing = Driver("healing", stored=only(kp=8)).set("character", "Eva").click("roll").click("apply")
    assert "applied to Eva: nothing changed." in healing.text(".rr-applied")


@pytest.mark.parametrize(("state", "is_told"), [("dying", True), ("stable", False)])
def test_healing_tells_of_the_hospital_that_ends_the_danger(state, is_told):
    page = Driver("healing", f"state={state}&hospital=0").click("roll")
    assert ("reaches hospital alive, and is stabilised" in page.text(".rr-roll")) == is_told


def test_drownings_link_to_rescue_carries_the_character():
    rescue = followed(Driver("drowning").set("fysik", 1).set("vilja", 2), "rescue")
    assert (rescue.problem, "Dead: 66%" in rescue.text(".rr-verdict")) == ("", True)
    assert followed(Driver("drowning").set("state", "dying"), "rescue").value("grade") == "dying"
    member = Driver("drowning", stored=only(fysik=1, state="dying")).set("character", "Eva")
    rescue = followed(member, "rescue")
    assert [rescue.value(key) for key in ("character", "fysik", "grade")] == ["Eva", "1", "dying"]


def for_the_menu(page):
    return json.loads(page.page.select_one("[data-carry]")["data-carry"])


def by_the_menu(page, target):
    link = for_the_menu(page)[target]
    there = Driver(panel_of(target), query(link["opening"] | link["carried"]), stored=page.stored)
    return there.conversation.panel.rule


def test_the_visitors_values_are_not_mixed_with_a_pages_example():
    fall = by_the_menu(Driver("trial").set("momentum", 2), "fall")
    assert (fall.spend, fall.momentum) == ("best", 2)
    assert by_the_menu(Driver("fall").set("momentum", 1), "fokus").momentum == 1
    healing = by_the_menu(Driver("fall").set("kp", 7), "healing")
    assert (healing.kp, healing.wounds) == (7, ())
    assert by_the_menu(Driver("healing", "kp=8"), "fall").kp == 8
    assert by_the_menu(Driver("fall").set("fysik", 4), "healing").wounds
    assert not by_the_menu(Driver("healing").set("fysik", 4), "fall").wounds


@pytest.mark.parametrize(("frail", "kp"), [("talighet=1", "0"), ("talighet=2", "8")])
def test_a_frail_character_is_not_given_more_kp_than_they_can_have(frail, kp):
    """KP go up to four times Tålighet, and the page on healing opens with 8."""
    link = for_the_menu(Driver("fall", frail))["healing"]
    there = Driver("healing", query(link["opening"] | link["carried"]))
    assert (there.problem, there.value("kp"), f"talighet={there.link['talighet']}") == ("", kp, frail)


def test_a_member_takes_along_what_the_page_lacks():
    stored = only(permanent_dose=4, stress=2, abilities=["jarnvilja"])
    page = Driver("sedative", stored=stored).set("character", "Eva")
    carried = for_the_menu(page)["radiation"]["carried"]
    del carried["character"]
    rule = Driver("radiation", query(carried)).conversation.panel.rule
    assert (rule.permanent_dose, rule.stress, rule.abilities) == (4, 2, ("jarnvilja",))


def test_a_members_fokus_is_the_sheets_unless_a_momentum_has_replaced_it():
    doser = Driver("sedative", "spend=best&momentum=4", stored=only(fokus=2)).set("character", "Eva")
    assert by_the_menu(doser, "fall").fokus_at_start == 2
    fall = Driver("fall", stored=only(fokus=2)).set("character", "Eva").set("momentum", 4)
    assert by_the_menu(fall, "fire").fokus_at_start == 4


def test_a_dying_members_grade_goes_to_rescue_from_a_page_with_no_state():
    page = Driver("cancer", stored=only(state="dying")).set("character", "Eva")
    pages = for_the_menu(page)
    assert pages["rescue"]["carried"]["grade"] == "dying"


def test_a_member_gets_the_examples_momentum_only_by_rolling_with_it():
    page = Driver("trial", stored=only()).set("character", "Eva")
    assert by_the_menu(page, "fall").spend == by_the_menu(page.click("own_dice"), "fall").spend == "never"
    fall = by_the_menu(page.click("roll"), "fall")
    assert (fall.spend, fall.momentum) == ("best", 3)


def test_a_character_that_has_come_along_can_be_reset():
    page = Driver("fall", "height=7&fysik=5&kp=19&stress=2&abilities=jarnvilja&momentum=2&spend=best")
    reset = page.page.select_one("button[data-name=usual_character]")
    page.send(action=reset["data-action"], name=reset["data-name"])
    assert page.link == {"height": "7", "momentum": "2", "spend": "best"}
    assert "Reset the character" not in page.text()


def test_the_doser_and_the_character_keep_their_own_fokus_and_abilities():
    theirs = "fysik=2&fokus=0&abilities=precisionsdos"
    for rule in (
        by_the_menu(Driver("fall", theirs), "sedative"),
        by_the_menu(Driver("sedative", theirs), "fall"),
    ):
        assert (rule.fysik, rule.fokus, rule.abilities) == (2, None, ())


def test_every_hazards_page_accepts_what_another_carries_to_it():
    page = Driver("radiation", "hours=1&fysik=2&kp=3&state=dying&permanent_dose=2&same_blow=worst")
    pages = for_the_menu(page)
    assert pages.pop("basics") == pages["critical"] | {"prefix": "damage."}
    assert pages.keys() == OPENINGS.keys() - {"check", "damage"} | {"fokus", "stress", "healing"}
    for name, link in pages.items():
        there = Driver(panel_of(name), query(link["opening"] | link["carried"]))
        assert (there.problem, there.link["fysik"], there.link["same_blow"]) == ("", "2", "worst")


@pytest.mark.parametrize("picked", [False, True])
def test_the_link_to_the_plan_answers_for_the_character_too(picked):
    page = Driver("explosion", "charge=c4&distance=3&fysik=1", stored=only(fysik=1 if picked else 6))
    plan = followed(page.set("character", "Eva") if picked else page, "plan")
    condition = oracle("explosion", {"charge": "c4", "distance": 3, "fysik": 1})["condition"]
    down = 1 - condition.get("fit", 0) - condition.get("wounded", 0)
    own = plan.text(".rr-linked > p:last-child")
    assert own.startswith("For Eva:" if picked else "For the link's character (Fysik 1")
    assert f"down {down:.0%}" in own
    assert reloaded(plan).parts == plan.parts


def test_a_picked_member_brings_the_plans_rulings():
    rulings = {"burn_order": "damage_first", "same_blow": "worst"}
    page = Driver("fire", stored=only(rulings)).set("character", "Eva")
    assert_draws(page, oracle("fire", OPENINGS["fire"] | rulings))
    assert "Ruled as in your plan" in page.text(".rr-controls")
    assert Driver("fire", "character=Eva", stored=only(rulings)).parts == page.parts
    assert_draws(page.send(action="stored", stored=only()), oracle("fire", OPENINGS["fire"]))


def test_custom_values_stay_when_another_tab_saves():
    page = Driver("fall", stored=only()).set("character", "Eva").set("fysik", 5)
    assert page.send(action="stored", stored=only(kp=1)).value("fysik") == "5"


def test_kp_that_rescue_does_not_show_do_not_hold_fysik_up():
    page = Driver("rescue", stored=only(kp=20, state="acute")).set("character", "Eva").set("fysik", 1)
    assert (page.problem, page.value("fysik")) == ("", "1")


def frozen_once():
    """Only Stress changes, so the character is still the one that the roll was made for."""
    page = Driver("privation", "intervals=1&character=Eva", stored=only()).click("own_dice")
    return page.submit("throw", faces="1 1 1 1 1 1")


@pytest.mark.parametrize(
    ("roll", "after"), [(frozen_once, (0, 1, "stable")), (after_a_fall, (5, 2, "stable"))]
)
def test_an_applied_roll_stays_applied_after_a_reload(roll, after):
    page = roll()
    name, before, address = page.conversation.panel.name, sheet(page), query(page.link)
    page.click("apply")
    for again in (reloaded(page), Driver(name, address, stored=page.stored)):
        assert (again.problem, can_apply(again)) == ("", False)
        assert sheet(again.send(action="apply")) == after
    again = reloaded(page).click("undo_apply")
    assert sheet(again) == before
    assert sheet(again.click("apply")) == after


def test_the_same_faces_thrown_anew_are_a_new_roll():
    page = frozen_once().click("apply").click("own_dice").submit("throw", faces="1 1 1 1 1 1")
    assert sheet(page.click("apply")) == (0, 2, "stable")
    assert not can_apply(page) and not can_apply(reloaded(page))


def test_applied_dice_are_not_offered_again_under_other_settings():
    assert not can_apply(frozen_once().click("apply").set("harsh", True))


def test_a_roll_that_another_tab_applied_is_not_offered():
    page = frozen_once()
    reloaded(page).click("apply")
    assert not can_apply(page.send(action="stored", stored=page.stored))


def test_a_roll_is_offered_again_when_another_tab_restores_a_backup_from_before_it():
    backup = Driver("plan", stored=only()).click("back_up").downloads[0]["text"].encode()
    page = frozen_once().click("apply")
    other = Driver("plan", stored=dict(page.stored)).upload("load", "b.json", backup)
    assert can_apply(page.send(action="stored", stored=other.stored))


def test_two_rolls_are_undone_from_another_page_and_the_plans_later_changes_stay():
    page = after_a_fall().click("apply").click("own_dice").submit("throw", faces="1 1 1").click("apply")
    assert sheet(page)[0] == 8
    Driver("plan", stored=page.stored).click("new_scene").set("scene.name", "Later")
    fire = Driver("fire", stored=page.stored)
    assert "to Spy" in fire.text(".rr-applied")
    assert [sheet(fire.click("undo_apply"))[0] for _ in range(2)] == [5, 1]
    assert not fire.page.select("[data-action=undo_apply]")
    plan = Driver("plan", stored=page.stored)
    assert plan.value("scene.name") == "Later"
    assert plan.click("undo").click("undo").stored[KEY] == party()[KEY]


def test_rolls_that_were_taken_back_on_another_page_are_named_and_can_be_applied_again():
    page = after_a_fall().click("apply").click("own_dice").submit("throw", faces="1 1 1").click("apply")
    applied, fire = page.stored[KEY], Driver("fire", stored=page.stored).set("character", "Spy")
    assert sheet(fire.click("undo_apply").click("undo_apply"))[0] == 1
    assert "Taken back: Falls, from Spy." in fire.text(".rr-applied")
    stamp = fire.page.select_one("[data-action=apply_again]")["data-name"]
    assert [sheet(fire.send(action="apply_again", name=stamp))[0] for _ in range(2)] == [5, 5]
    assert fire.click("apply_again").stored[KEY] == applied
    assert (fire.value("kp"), fire.value("character")) == ("8", "Spy")
    assert not fire.page.select("[data-action=apply_again]")
    assert sheet(fire.click("undo_apply"))[0] == 5


def test_a_roll_is_not_applied_again_over_a_later_edit_of_its_member():
    fire = Driver("fire", stored=after_a_fall().click("apply").stored).click("undo_apply")
    Driver("plan", "edit=Spy", stored=fire.stored).set("character.kp", 2)
    assert not fire.send(action="stored", stored=fire.stored).page.select("[data-action=apply_again]")


def test_the_plan_undoes_an_applied_roll():
    plan = Driver("plan", stored=after_a_fall().click("apply").stored)
    assert plan.click("undo").stored[KEY] == party()[KEY]


def test_a_roll_is_not_taken_back_over_a_later_edit_of_its_member():
    page = after_a_fall().click("apply")
    Driver("plan", "edit=Spy", stored=page.stored).set("character.kp", 2)
    assert not page.send(action="stored", stored=page.stored).page.select("[data-action=undo_apply]")
    assert "nothing was undone" in page.click("undo_throw").problem
    assert sheet(page)[0] == 2


def test_a_signed_entry_adjusts_kp_in_the_field_but_not_in_a_link():
    assert Driver("fall", "kp=5").set("kp", "+2").value("kp") == "7"
    assert Driver("fall", "kp=%2B2").value("kp") == "2"
    assert Driver("fall").set("height", "+2").value("height") == "2"


def wounded(*rows, state="acute", **keys):
    return only(state=state, wounds=[{"name": "Ill", "table": "kross", "row": row} for row in rows], **keys)


@pytest.mark.parametrize("rows", [(12,), (11, 12)])
def test_one_press_counts_on_the_hardest_care_that_the_wounds_ask_for(rows):
    page = Driver("rescue", stored=wounded(*rows)).set("character", "Eva").set("difficulty", "hard")
    offer = page.page.select_one("button[data-name=difficulty]")
    assert offer.text == "Use the injury's difficulty: Mycket Svår"
    page.send(action=offer["data-action"], name="difficulty", value=offer["data-value"])
    assert "needs 3 successes" in page.text()
    assert page.value("character") == "Eva"
    assert not page.page.select("button[data-name=difficulty]")


@pytest.mark.parametrize(("kp", "offers"), [(18, []), (19, ["normal"])])
def test_shock_alone_takes_a_normal_roll(kp, offers):
    page = Driver("rescue", stored=wounded(kp=kp, fysik=3, vilja=3)).set("character", "Eva")
    page.set("difficulty", "hard")
    assert [offer["data-value"] for offer in page.page.select("button[data-name=difficulty]")] == offers
    assert ("Care: Medicin, Normal" in page.text()) == bool(offers)


def test_healing_sends_one_in_danger_to_the_aftermath():
    page = Driver("healing", stored=only(bleeding="heavy")).set("character", "Eva")
    assert "is 100%, with nobody giving care before the hospital" in page.text()
    assert page.page.select_one(".rr-warning a[href^='plan.ipynb']").text.startswith("Play out the aftermath")
    assert not Driver("healing", stored=only(kp=8)).set("character", "Eva").page.select(".rr-warning")


def test_no_other_difficulty_is_offered_where_the_wound_has_the_one_on_show():
    page = Driver("rescue", stored=wounded(11)).set("character", "Eva")
    assert "Care: Kirurgi" in page.text() and not page.page.select("button[data-name=difficulty]")


@pytest.mark.parametrize("bleeding", ["none", "light", "heavy"])
def test_rescue_says_that_it_leaves_a_members_bleeding_out(bleeding):
    stored = only(state="dying", bleeding=bleeding)
    assert ("Eva is bleeding, which" in Driver("rescue", stored=stored).set("character", "Eva").text()) == (
        bleeding != "none"
    )
    assert "is bleeding, which" not in Driver("fall", stored=stored).set("character", "Eva").text()


def way_to_rescue(page):
    links = [link for link in page.page.select("a[href^=rescue]") if "Go on to" in link.text]
    return links and Driver("rescue", urlsplit(links[0]["href"]).query, stored=page.stored)


@pytest.mark.parametrize(("faces", "grade"), [("12", "acute"), ("1", None)])
def test_a_roll_that_ends_in_dying_leads_on_to_rescue(faces, grade):
    rescue = way_to_rescue(Driver("sedative", f"drug=chloroform&vilja=2&faces={faces}"))
    if grade:
        assert (rescue.problem, rescue.value("grade"), rescue.value("vilja")) == ("", grade, "2")
    else:
        assert not rescue


def test_a_members_roll_leads_on_to_rescue_once_it_is_applied():
    page = Driver("sedative", stored=only()).set("character", "Eva")
    assert not way_to_rescue(page.click("own_dice").submit("throw", faces="12"))
    rescue = way_to_rescue(page.click("apply"))
    assert (rescue.problem, rescue.value("character"), rescue.value("grade")) == ("", "Eva", "acute")
    assert not way_to_rescue(rescue.click("own_dice").submit("throw", faces="1 1 1 1 1 10"))


def test_a_chockslag_names_its_sammanbrott():
    page = Driver("chockslag", "factor=1&stress=3").click("own_dice")
    page.submit("throw", faces="1 1 1 1 1 1").submit("throw", faces="7")
    assert page.text(".rr-outcome") == "+1 Stress · Sammanbrott: Utbrott (outburst)"


def test_a_chockslags_attribute_follows_the_event_unless_one_is_picked():
    page = Driver("chockslag", "event=ambush")
    assert (page.value("attribute"), page.set("event", "custom").value("attribute")) == ("", "strid")
    assert "(Vilja + Vilja)" in page.set("event", "death").text()
    assert "(Vilja + Fysik)" in page.set("attribute", "fysik").text()
    assert "(Vilja + Vilja)" in page.set("attribute", "").text() and not page.problem


def tumbling(**keys):
    return Driver("fall", "height=2", stored=only(**keys)).set("character", "Eva").set("momentum", "1")


def test_a_roll_with_other_fokus_than_the_members_says_why_it_cannot_be_applied():
    page = tumbling().set("fokus", "0").set("stress_budget", "2")
    assert "With 0 Fokus and 2 Stress" in page.text() and "cannot be applied" not in page.text()
    page.click("own_dice").submit("throw", faces="10 10 1 1 1 1")
    assert "differ from those that Eva has" in page.text() and not page.page.select("[data-action=apply]")


def test_a_roll_in_a_new_scene_keeps_its_dice_when_it_is_taken_back():
    page = tumbling(fokus=4).click("own_dice").submit("throw", faces="10 10 1 1 1 1").click("apply")
    page.click("undo_apply")
    assert parse_plan(page.stored[KEY]).party[0].fokus == 4
    assert parse_plan(page.click("apply").stored[KEY]).party[0].fokus == 1


def test_a_roll_that_cannot_be_applied_names_the_value_that_differs():
    page = Driver("chockslag", "event=ambush", stored=only()).set("character", "Eva").set("strid", 4)
    assert "What differs: Strid (combat). Edit Eva" in page.click("roll").text()


def test_real_dice_can_be_given_back_to_the_member_with_one_press():
    page = Driver("chockslag", "event=ambush", stored=only()).set("character", "Eva").set("stress", 1)
    page.click("own_dice").submit("throw", faces="10 10 10 10 10 10")
    assert not page.page.select("[data-action=apply]")
    assert page.click("set", "Eva").click("apply").problem == ""


@pytest.mark.parametrize("member", ["", "Eva"])
def test_a_gained_dose_leads_on_to_cancer(member):
    """Row 12 of the radiation table gives 2, and comes up in both hours."""
    page = Driver("radiation", "intensity=strong&hours=2&permanent_dose=1", stored=only(permanent_dose=1))
    page.set("character", member).click("own_dice")
    while page.page.select("[name=faces]"):
        dice = int(re.search(r"(\d+)T12", page.text(".rr-ask"))[1])
        page.submit("throw", faces="12" + " 1" * (dice - 1))
    if member:
        page.click("apply")
    assert "permanent_dose=5" in page.page.select_one(".rr-roll a[href^='cancer']")["href"]


@pytest.mark.parametrize(("row", "is_told"), [(8, True), (1, False)])
def test_a_wound_that_waits_for_care_says_so_when_it_is_applied(row, is_told):
    page = Driver("damage", "value=1&table=gift", stored=only()).set("character", "Eva").click("own_dice")
    page.submit("throw", faces="12").submit("throw", faces=str(row))
    while page.page.select("[name=faces]"):
        page.click("random_throw")
    assert ("tick Treated" in page.click("apply").text()) == is_told
