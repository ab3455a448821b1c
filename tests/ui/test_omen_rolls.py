"""The success roll and the opposed roll, through their controls."""

from urllib.parse import urlencode

import pytest

from tests.ui.driver import Driver

TAKEN = "value=5&faces=6&choice=take"
# With this seed, Python's Random gives the ten-sided faces 2 and then 9.
SEED = 1


def reopened(page, name="complication"):
    return Driver(name, urlencode(page.link), stored=page.stored)


def actions(page):
    return {element["data-action"] for element in page.page.select("[data-action]")}


def test_the_table_has_each_bands_chance():
    page = Driver("complication").set("value", 3)
    rows = page.text("table:not(.rr-numeric) tbody")
    assert rows.startswith("≤ 5 Failure – 20% 6–7 Delvis lyckat (partial) Yes 20% 8–9")
    assert rows.endswith("14–15 Väldigt lyckat (great) Yes 0% 16–17 Väldigt lyckat (great) – 0% "
                         "18–19 + – 0% ≥ 20 ++ – 0%")  # fmt: skip
    assert "Success or better: 20%" in page.set("policy", "lower").text(".rr-verdict")


def test_take_is_charted_against_lower():
    def at_five(page):
        return [row["y"] for row in page.rows("policies") if row["x"] == 5]

    # The outcomes are 6–15. An NPC keeps the two lowest of a level one time in three.
    page = Driver("complication")
    assert at_five(page) == pytest.approx([60, 40, 40 + 20 / 3, 60])
    assert at_five(page.set("goal", "great")) == pytest.approx([20, 0, 20 / 3, 60])


@pytest.mark.parametrize("policy", ["take", "lower"])
@pytest.mark.parametrize(
    ("choice", "ending"),
    [("take", "Lyckat (success) with a Komplikation"), ("lower", "Delvis lyckat (partial)")],
)
def test_the_player_chooses_whatever_the_odds_assume(policy, choice, ending):
    page = Driver("complication", f"value=5&policy={policy}").click("own_dice").submit("throw", faces=6)
    assert "Keeps Lyckat" in page.text('[data-value="take"]')
    assert "Lowers to Delvis lyckat" in page.text('[data-value="lower"]')
    assert page.text("tr[aria-current] th") == "10–11"
    assert "choose" in actions(reopened(page))
    page.click("choose", choice)
    assert page.text(".rr-outcome") == ending
    assert ("mishap" in actions(page)) == (choice == "take")
    assert page.value("policy") == policy
    assert reopened(page).text(".rr-roll") == page.text(".rr-roll")


def test_a_clean_band_asks_nothing():
    page = Driver("complication", "value=5&faces=7")
    assert page.text(".rr-outcome") == "Lyckat (success)"
    assert not actions(page) & {"choose", "mishap", "bank"}


def test_a_random_roll_is_reproduced_by_its_link():
    page = Driver("complication").click("roll")
    assert page.page.select(".rr-die")
    assert reopened(page).text(".rr-roll") == page.text(".rr-roll")


def test_undoing_a_throw_undoes_its_choice():
    page = Driver("complication", TAKEN).click("undo_throw").submit("throw", faces=1)
    assert "Lowers to Failure" in page.text('[data-value="lower"]')


@pytest.mark.parametrize(("face", "ending"), [(4, "Delvis lyckat (partial)"), (5, "Lyckat (success)")])
def test_an_npc_lets_its_die_choose(face, ending):
    page = Driver("complication").set("who", "npc").click("own_dice").submit("throw", faces=6)
    assert page.submit("throw", faces=face).text(".rr-outcome") == ending
    assert not actions(page) & {"choose", "mishap", "bank"}


def test_an_exempted_ally_chooses_and_suffers_but_gives_no_point():
    page = Driver("complication").set("who", "npc").set("who", "ally").click("own_dice")
    page = reopened(page.submit("throw", faces=6).click("choose", "take"))
    assert actions(page) & {"mishap", "bank"} == {"mishap"}
    assert "NPCs never give points" in page.send(action="bank").problem
    assert page.stored.keys() == {"rpgrules.tab.rolls"}


def test_a_players_komplikation_is_banked_once():
    stored = Driver("points").click("meeting").stored
    page = Driver("complication", TAKEN, stored=stored).click("bank").send(action="bank")
    assert "bank: 3" in reopened(page).text(".rr-mishap")
    assert Driver("points", stored=stored).text(".rr-balance b") == "3"


def test_combat_and_damage():
    page = Driver("complication", TAKEN).click("mishap", "combat")
    assert "The weapon suffers Slitage" in page.text(".rr-mishap")
    page.click("another_mishap").click("mishap", "mobility_damage").submit("throw", faces=4)
    assert reopened(page).text(".rr-mishap .rr-outcome") == "4 damage"


def test_the_hidden_die_leaves_no_trace_until_it_is_revealed():
    sent, faces = set(), set()
    for _ in range(16):
        page = Driver("complication", f"value=5&seed={SEED}&choice=take").click("mishap", "knowledge")
        sent.add(repr((page.parts, page.link)))
        face = int(page.click("reveal").text(".rr-mishap .rr-die"))
        assert ("false" in page.text(".rr-mishap .rr-outcome")) == (face <= 2)
        faces.add(face)
    assert len(sent) == 1
    assert len(faces) > 1
    assert reopened(page).text(".rr-mishap") == page.text(".rr-mishap")


def test_the_hidden_die_stays_hidden_in_a_link_and_with_real_dice():
    page = reopened(Driver("complication", TAKEN).click("mishap", "knowledge"))
    assert page.text(".rr-mishap .rr-die") == "?"
    assert "throw" not in actions(page)


def test_wear_picks_from_the_list_which_stays_text():
    page = Driver("complication", TAKEN).submit("wear", items=" rope,, <b>x</b>; =1+1 ")
    page = reopened(page.submit("throw", faces=2))
    assert page.text(".rr-mishap .rr-outcome") == "Slitage (wear): <b>x</b>"
    assert page.click("another_mishap").value("items") == "rope, <b>x</b>, =1+1"


@pytest.mark.parametrize(
    ("items", "cause"), [(" , ", "First list"), ("a," * 21, "at most 20"), ("a" * 41, "40 characters")]
)
def test_a_bad_list_is_refused_and_the_roll_kept(items, cause):
    page = Driver("complication", TAKEN).submit("wear", items=items)
    assert cause in page.problem
    assert "wear" in actions(page)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("value=5&faces=11", "T10"),
        ("value=5&faces=6&choice=maybe", "choice must be"),
        (f"{TAKEN}&mishap=magic", "magic"),
        (f"{TAKEN}&mishap=mobility_wear", "First list"),
        (f"{TAKEN}&mishap=knowledge&mishap_faces=7", "T6"),
    ],
)
def test_a_bad_link_gets_a_message_on_a_working_page(query, cause):
    page = Driver("complication", query)
    assert cause in page.problem
    assert "Komplikation: 60%" in page.text(".rr-verdict")


def test_the_defender_chooses_before_the_attackers_die_is_shown():
    page = Driver("opposed", f"value=5&defender_value=8&seed={SEED}&choice=take")
    assert page.text(".rr-die") == "2"
    assert "penalty is 4" in page.text('[data-value="take"]')
    assert "penalty is 2" in page.text('[data-value="lower"]')
    page.click("choose", "take")
    assert page.text(".rr-die") == "2 9"
    assert "9 + 5 − 4 = 10" in page.text('[data-step="attack"]')
    page.send(action="choose", name="defender_policy", value="take")
    assert page.text(".rr-outcome") == "Now the attacker chooses."
    assert reopened(page.click("choose", "lower"), "opposed").text(".rr-outcome") == (
        "Attacker: Delvis lyckat (partial) · Defender: Lyckat (success) with a Komplikation"
    )


def test_the_door_example_with_real_dice():
    page = Driver("opposed", "value=7&defender_value=4").click("own_dice").submit("throw", faces=6)
    assert "throw" not in actions(page)
    page.click("choose", "lower").submit("throw", faces=7)
    assert page.text(".rr-outcome") == "Attacker: Lyckat (success) · Defender: Delvis lyckat (partial)"
    page.click("undo_throw").submit("throw", faces=5)
    assert page.text(".rr-outcome") == "Now the attacker chooses."


def test_an_npc_defender_leaves_only_the_attacker_to_choose():
    page = Driver("opposed", "value=7&defender_value=4&defender_policy=npc&faces=6_5_7")
    assert page.text(".rr-outcome") == "Now the attacker chooses."


def test_the_penalty_is_a_house_rule_that_can_be_changed():
    page = Driver("opposed", "value=5&defender_value=19").set("penalty", 1)
    assert page.text("thead mark.ruling") == "House rule"
    assert page.text("table:not(.rr-numeric) tbody").endswith("++ −5 100%")
    assert "Success or better: 10%" in page.text(".rr-verdict")


@pytest.mark.parametrize("lang", ["sv", "en"])
@pytest.mark.parametrize("name", ["complication", "opposed", "points"])
def test_no_placeholder_is_left_unfilled(name, lang):
    assert "{" not in Driver(name, lang=lang).click("roll").text()


@pytest.mark.parametrize("dice", ["faces=2", f"seed={SEED}"])
def test_a_choice_can_be_changed_with_the_same_die(dice):
    """2 + 8 is Lyckat with a Komplikation."""
    page = Driver("complication", f"value=8&{dice}")
    assert "choose_again" not in actions(page)
    page.click("choose", "lower").click("choose_again")
    assert "choice" not in page.link
    assert reopened(page).click("choose", "take").text(".rr-outcome").startswith("Lyckat")


@pytest.mark.parametrize("outcome", [("mishap", "combat"), ("bank",)])
def test_a_choice_stands_once_something_has_come_of_it(outcome):
    page = Driver("complication", TAKEN)
    assert "choose_again" in actions(page)
    assert "choose_again" not in actions(page.click(*outcome))


def test_the_defenders_choice_stands_while_the_attackers_real_die_does():
    page = Driver("opposed", "value=7&defender_value=4&faces=6&defender_choice=lower")
    assert "choose_again" in actions(page)
    assert "choose_again" not in actions(page.submit("throw", faces=7))
    assert "The defender chooses first" in page.click("undo_throw").click("choose_again").text(".rr-outcome")


@pytest.mark.parametrize(("key", "value"), [("value", 7), ("who", "ally")])
def test_a_point_that_the_settings_no_longer_give_is_pointed_out(key, value):
    page = Driver("complication", TAKEN).click("bank")
    assert "before the settings changed" not in page.text()
    assert "before the settings changed" in page.set(key, value).text(".rr-mishap")
