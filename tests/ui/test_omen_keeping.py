"""What a roll in Komplikationer keeps through changed settings, reloads, other tabs and shared links."""

import json
from urllib.parse import urlencode

import pytest

from tests.ui.driver import Driver, about

TAKEN = "value=5&faces=6&choice=take"
# The seed 1 gives the ten-sided faces 2 and then 9.
SEEDED = "value=9&seed=1&choice=take"
BANKED = "Banked as a point"


def reloaded(page, name="complication"):
    return Driver(name, urlencode(page.link), stored=page.stored)


def shared(page):
    return Driver("complication", urlencode(page.link))


def balance(page):
    return int(Driver("points", stored=page.stored).text(".rr-balance b"))


@pytest.mark.parametrize(("query", "value", "total"), [(TAKEN, 9, "6 + 9 = 15"), (SEEDED, 12, "2 + 12 = 14")])
def test_a_new_value_keeps_the_die_the_choice_and_the_mishap(query, value, total):
    page = Driver("complication", query).click("mishap", "combat").set("value", value)
    assert total in page.text(".rr-roll")
    assert page.text(".rr-outcome.rr-next") == "Väldigt lyckat (great) with a Komplikation"
    assert "The weapon suffers Slitage" in page.text(".rr-mishap")
    assert reloaded(page).text(".rr-roll") == page.text(".rr-roll")


@pytest.mark.parametrize("query", [TAKEN, SEEDED])
@pytest.mark.parametrize(("key", "value"), [("policy", "lower"), ("who", "ally"), ("goal", "great")])
def test_a_setting_that_the_roll_does_not_use_leaves_it_alone(query, key, value):
    page = Driver("complication", query).click("mishap", "knowledge")
    assert page.text(".rr-roll") == page.set(key, value).text(".rr-roll") == reloaded(page).text(".rr-roll")


@pytest.mark.parametrize(
    ("key", "away", "back", "dice"),
    [("value", 7, 5, "6"), ("die", "2T8", "1T10", ""), ("who", "npc", "player", "6")],
)
def test_what_a_setting_has_no_use_for_comes_back_with_the_old_setting(key, away, back, dice):
    page = Driver("complication", TAKEN).click("mishap", "mobility_damage").submit("throw", faces=4)
    before = page.text(".rr-roll")
    assert page.set(key, away).text(".rr-roll .rr-die") == dice
    assert not page.link.keys() & {"choice", "mishap", "mishap_faces"}
    assert page.set(key, back).text(".rr-roll") == before


def test_another_kind_of_die_is_not_rolled_unasked():
    assert Driver("complication", SEEDED).set("die", "2T10").text(".rr-roll .rr-die") == ""


def test_the_attackers_die_waits_for_a_choice_that_a_new_value_opens():
    page = Driver("opposed", "value=7&defender_value=2&faces=6_7").set("defender_value", 4)
    assert page.text(".rr-die") == "6"
    assert "7 + 7 − 2 = 12" in page.click("choose", "lower").text('[data-step="attack"]')


def test_each_real_die_keeps_its_purpose():
    page = Driver("opposed", "value=7&defender_value=4&defender_policy=npc&policy=npc&faces=6_5_7_1")
    # The defender's 12 needs no T6. The attacker's 7 + 7 − 4 still does.
    assert page.set("defender_value", 6).text(".rr-die") == "6 7 1"
    assert page.set("defender_value", 4).set("penalty", 0).text(".rr-die") == "6 5 7 1"


def test_a_seeds_dice_stay_when_a_die_is_needed_between_them():
    page = Driver("opposed", "value=7&defender_value=8&seed=1&defender_choice=take").set(
        "defender_policy", "npc"
    )
    assert page.submit("throw", faces=5).text(".rr-die") == "2 5 9"


def test_a_campaign_stays_while_its_dice_do():
    page = Driver("points", "value=5&meetings=2&seed=1")
    dice = page.text(".rr-roll .rr-die")
    assert page.set("spent", 1).text(".rr-roll .rr-die") == dice != ""
    assert page.set("die", "2T8").text(".rr-roll .rr-die") == ""


@pytest.mark.parametrize("query", [TAKEN, SEEDED])
def test_the_hidden_die_is_the_same_however_often_the_page_is_loaded(query):
    page = Driver("complication", query).click("mishap", "knowledge")
    faces = {reloaded(page).click("reveal").text(".rr-mishap .rr-die") for _ in range(10)}
    page.set("value", 4).click("another_mishap").click("mishap", "knowledge")
    assert faces == {page.click("reveal").text(".rr-mishap .rr-die")}


@pytest.mark.parametrize("query", [TAKEN, SEEDED])
@pytest.mark.parametrize(("key", "away"), [("value", 7), ("die", "2T8"), ("who", "npc")])
def test_the_hidden_die_outlasts_a_reload_while_the_settings_hide_it(query, key, away):
    page = Driver("complication", query).click("mishap", "knowledge")
    back, face = page.value(key), reloaded(page).click("reveal").text(".rr-mishap .rr-die")
    again = reloaded(page.set(key, away))
    assert (again.problem, again.text(".rr-mishap")) == ("", "")
    assert again.set(key, back).click("reveal").text(".rr-mishap .rr-die") == face


def test_each_side_of_an_opposed_roll_gets_its_own_mishap():
    # 6 + 4 and 7 + 7 − 4 are both 10.
    both = "value=7&defender_value=4&faces=6_7&defender_choice=take&choice=take"
    page = Driver("opposed", both).submit("wear", items="door, key").submit("throw", faces=2)
    page = reloaded(page.set("whose", "attacker").submit("wear", items="axe"), "opposed")
    assert page.text(".rr-mishap .rr-outcome") == "Slitage (wear): axe"
    assert page.set("whose", "defender").text(".rr-mishap .rr-outcome") == "Slitage (wear): key"
    page.click("another_mishap").click("bank").set("whose", "attacker")
    assert BANKED not in page.text()
    assert balance(page.click("another_mishap").click("bank")) == 2


def test_five_things_are_drawn_among_with_a_die_that_exists():
    page = Driver("complication", TAKEN).submit("wear", items="a, b, c, d, e")
    assert "throw 1T6 (reroll above 5)" in page.text(".rr-ask")
    assert "only 1 to 5 count here" in page.submit("throw", faces=6).problem
    assert page.submit("throw", faces=5).text(".rr-mishap .rr-outcome") == "Slitage (wear): e"
    assert "T5" not in page.text()


def test_the_face_that_was_thrown_again_can_stay_in_the_field():
    page = Driver("complication", TAKEN).submit("wear", items="a, b, c, d, e")
    assert all(page.submit("throw", faces=faces).problem for faces in ("7 3", "2 3", "6 6"))
    assert page.submit("throw", faces="6 6 3").text(".rr-mishap .rr-outcome") == "Slitage (wear): c"


def test_a_shared_link_cannot_reveal_the_hidden_die():
    player = shared(Driver("complication", TAKEN).click("mishap", "knowledge"))
    assert "only the browser that rolled it" in player.send(action="reveal").text(".rr-mishap")
    assert player.click("hide_die").click("reveal").text(".rr-mishap .rr-die") in set("123456")


@pytest.mark.parametrize("query", [TAKEN, SEEDED])
def test_no_link_of_a_banked_roll_banks_it_again(query):
    page = Driver("complication", query)
    before = Driver("complication", urlencode(page.link), stored=page.stored)
    early_link = urlencode(page.link)
    page.click("bank")
    for again in (
        reloaded(page),
        Driver("complication", early_link, stored=page.stored),
        before.send(action="stored", stored=page.stored),
    ):
        assert BANKED in again.send(action="bank").text(".rr-mishap")
    assert balance(page) == 1


def test_a_mishap_says_that_another_tab_banked_its_komplikation():
    page = Driver("complication", TAKEN)
    other = reloaded(page).click("bank")
    page.click("mishap", "combat").send(action="stored", stored=other.stored)
    assert "also been given a mishap" in page.text(".rr-mishap")
    assert "mishap" not in other.text(".rr-mishap")
    undone = Driver("points", stored=other.stored).click("undo").stored
    for again in (
        Driver("complication", urlencode(page.link), stored=undone),
        page.send(action="stored", stored=undone),
    ):
        assert "The weapon suffers Slitage" in again.text(".rr-mishap")


def test_real_dice_that_fall_the_same_way_twice_are_two_rolls():
    page = Driver("complication", TAKEN).click("bank")
    page.click("own_dice").submit("throw", faces=6).click("choose", "take").click("bank")
    assert balance(page) == 2


def test_a_point_is_claimed_until_its_own_entry_is_undone():
    page = Driver("complication", TAKEN, stored=Driver("points").click("meeting").stored).click("bank")
    link, bank = urlencode(page.link), Driver("points", stored=page.stored)
    bank.click("reroll").click("bank").click("undo").click("undo")
    assert BANKED in page.send(action="stored", stored=bank.stored).text()
    # Another point in its place is not this roll's.
    bank.click("undo").click("bank")
    assert BANKED not in page.send(action="stored", stored=bank.stored).text()
    assert "mishap" not in page.link
    assert BANKED not in Driver("complication", link, stored=bank.stored).text()
    assert balance(page.click("bank")) == 4


def test_a_shared_link_claims_no_point():
    player = shared(Driver("complication", TAKEN).click("bank"))
    assert BANKED not in player.text()
    assert "no point in this bank is tied to the roll" in player.text(".rr-mishap")
    assert player.stored.keys() == {"rpgrules.tab.rolls"}


@pytest.mark.parametrize("key", ["rpgrules.hidden", "rpgrules.points.rolls"])
def test_what_cannot_be_read_is_set_aside_and_the_bank_kept(key):
    page = Driver("complication", TAKEN, stored=Driver("points").click("meeting").stored | {key: "[]"})
    assert key in page.problem
    assert (balance(page.click("bank")), page.stored[f"{key}.unreadable"]) == (3, "[]")


def test_a_bad_roll_id_is_named():
    assert "roll_id must be" in Driver("complication", f"{TAKEN}&roll_id=").problem


RESUME = "[data-action=resume_roll]"


@pytest.fixture
def plain_rolls(monkeypatch):
    """The seed 3 gives the face 3, which is no Komplikation at the values 5 and 9."""
    monkeypatch.setattr("rpgrules.ui.rules.roller.new_seed", lambda: 3)


@pytest.mark.parametrize("press", ["roll", "own_dice"])
@pytest.mark.parametrize("query", [TAKEN, SEEDED])
def test_a_roll_that_a_new_one_replaced_comes_back_with_its_hidden_die(query, press, plain_rolls):
    page = Driver("complication", query).click("mishap", "knowledge")
    link, (face,) = page.link, json.loads(page.stored["rpgrules.hidden"])["dice"].values()
    assert not page.page.select(RESUME)
    assert page.click(press).click(press).set("value", 20).click("resume_roll").link == link
    assert not page.page.select(RESUME)
    assert page.click("reveal").text('[data-step="hidden"] .rr-die') == str(face)


def test_two_rolls_with_real_dice_change_places_also_in_another_kernel():
    page = Driver("opposed", "value=7&defender_value=2&faces=6").click("own_dice").submit("throw", faces=1)
    kept = page.page.select_one(RESUME)["data-value"]
    other_kernel = reloaded(page, "opposed").send(action="resume_roll", value=kept)
    assert page.click("resume_roll").link == other_kernel.link and page.link["faces"] == "6"
    # The second half of a double tap.
    assert page.send(action="resume_roll", value=kept).link["faces"] == "6"
    assert page.click("resume_roll").link["faces"] == "1"


def test_a_banked_roll_that_comes_back_cannot_be_banked_again():
    page = Driver("complication", TAKEN).click("bank").click("roll").click("resume_roll")
    assert BANKED in page.text(".rr-mishap") and not page.page.select("[data-action=bank]")
    assert balance(page) == 1


def test_a_roll_that_took_nothing_from_the_table_is_not_offered_again(plain_rolls):
    page = Driver("complication", "value=5")
    assert not page.click("roll").click("own_dice").click("roll").page.select(RESUME)


def test_a_roll_that_waits_for_a_choice_comes_back_and_then_the_one_before_it(monkeypatch):
    page = Driver("complication", SEEDED.replace("&choice=take", ""))
    waiting = page.link
    assert page.page.select("[data-action=choose]")
    monkeypatch.setattr("rpgrules.ui.rules.roller.new_seed", lambda: int(waiting["seed"]))
    page.click("own_dice").submit("throw", faces=1).click("roll").click("own_dice")
    assert page.click("resume_roll").link == waiting
    assert page.click("resume_roll").link["faces"] == "1"
    assert page.click("resume_roll").link == waiting


def test_only_the_last_six_rolls_are_kept():
    page = Driver("complication", "value=-10")
    for face in range(1, 8):
        page.click("own_dice").submit("throw", faces=face)
    assert [page.click("resume_roll").link["faces"] for _ in range(7)] == [*"6543276"]


@pytest.mark.parametrize("new_kernel", [False, True])
@pytest.mark.parametrize("press", ["roll", "own_dice"])
@pytest.mark.parametrize(("key", "value"), [("value", 7), ("value", 4), ("die", "2T10"), ("who", "npc")])
def test_a_roll_comes_back_as_played_after_the_next_ones_settings(key, value, press, new_kernel, plain_rolls):
    page = Driver("complication", TAKEN).click("mishap", "knowledge")
    played = page.text(".rr-step, .rr-mishap")
    page.set(key, value).set("goal", "great")
    page = (reloaded(page) if new_kernel else page).click(press)
    page = (reloaded(page) if new_kernel else page).click("resume_roll")
    assert page.text(".rr-step, .rr-mishap") == played and "6 + 5 = 11" in played
    assert page.click("reveal").text(".rr-mishap .rr-die") in set("123456")


def test_a_corrected_value_that_was_played_on_comes_back(plain_rolls):
    page = Driver("complication", TAKEN).set("value", 9).click("mishap", "combat")
    assert "6 + 9 = 15" in page.click("roll").click("resume_roll").text(".rr-roll")


@pytest.mark.parametrize(("query", "named"), [(TAKEN, ["5", "6"]), (SEEDED, ["9", "2"])])
def test_the_button_names_the_value_and_the_die_that_it_brings_back(query, named):
    page = Driver("complication", query).set("value", 20).click("own_dice")
    assert page.text(RESUME).endswith("(Värde {}, rolled {})".format(*named))


def test_the_button_names_both_sides_in_the_order_that_they_roll():
    page = Driver("opposed", "value=7&defender_value=-2&faces=7_1").click("own_dice")
    assert page.text(RESUME).endswith("(Värde −2 / 7, rolled 7, 1)")


def test_each_page_keeps_its_own_rolls():
    stored = Driver("complication", TAKEN).stored
    assert not Driver("opposed", stored=stored).page.select(RESUME)
    Driver("opposed", "value=7&defender_value=2&faces=3", stored=stored)
    assert Driver("complication", stored=stored).click("resume_roll").link["faces"] == "6"


def test_an_earlier_roll_leaves_the_typed_things_alone():
    page = Driver("complication", TAKEN).click("mishap", "combat")
    page.click("own_dice").submit("throw", faces=6).click("choose", "take").submit("wear", items="rope, lamp")
    assert page.click("resume_roll").link["items"] == "rope, lamp"


# The defender's 6 + 4 is a Komplikation, and the attacker's 5 + 7 − 4 is none.
DEFENDED = "value=7&defender_value=4&faces=6_5&defender_choice=take"


@pytest.mark.parametrize("choice", ["take", "lower"])
def test_the_defenders_mishap_outlasts_the_attackers_choice(choice):
    page = Driver("opposed", DEFENDED).click("mishap", "mobility_damage").submit("throw", faces=4)
    mishap = page.text(".rr-mishap")
    page = reloaded(page.set("value", 9), "opposed").click("choose", choice)
    assert page.text(".rr-mishap") == reloaded(page, "opposed").text(".rr-mishap") == mishap


@pytest.mark.parametrize("new_kernel", [False, True])
@pytest.mark.parametrize("outcome", [("bank",), ("mishap", "combat")])
@pytest.mark.parametrize(
    ("before", "faces"), [(TAKEN, "6"), (f"{TAKEN.replace('=6', '=3.3')}&die=2T10", "3.3")]
)
def test_dice_of_another_kind_are_another_roll(before, faces, outcome, new_kernel):
    page = Driver("complication", before).click(*outcome)
    first = page.text(".rr-mishap")
    page.set("die", "2T8")
    page = (reloaded(page) if new_kernel else page).submit("throw", faces="3 3").click("choose", "take")
    assert "The GM decides" in page.text(".rr-mishap")
    assert page.click("resume_roll").link["faces"] == faces and page.text(".rr-mishap") == first


def test_a_look_at_the_other_side_leaves_a_kept_roll_as_played():
    both = "value=5&defender_value=5&penalty=0&faces=6_6&defender_choice=take&choice=take"
    page = Driver("opposed", both).click("mishap", "combat").set("value", 8).set("whose", "attacker")
    link = page.click("own_dice").click("resume_roll").link
    assert (link["value"], link["whose"]) == ("5", "attacker")


@pytest.mark.parametrize(
    ("query", "whose", "key", "value"),
    [
        (DEFENDED, "defender", "defender_value", 6),
        (DEFENDED.replace("6_5", "6_7&choice=take"), "attacker", "value", 9),
    ],
)
def test_an_opposed_roll_points_out_a_point_that_it_no_longer_gives(query, whose, key, value):
    page = Driver("opposed", query).set("whose", whose).click("bank")
    assert not page.text(".rr-roll .rr-warning")
    warning = page.set(key, value).text(".rr-roll .rr-warning")
    assert whose in warning.lower() and "undo it in the bank" in warning
    assert "points" in page.page.select_one(".rr-roll .rr-warning a")["href"]


def test_a_mishap_die_counts_only_for_the_side_that_asked():
    both = "value=5&defender_value=5&penalty=0&faces=6_6&defender_choice=take&choice=take"
    page = Driver("opposed", f"{both}&mishap=mobility_damage&defender_mishap=mobility_damage")
    for_the_defender = about(page.page.select_one("form[data-action=throw]"))
    page.set("whose", "attacker").send(action="throw", fields={"faces": "4"}, **for_the_defender)
    assert page.problem and not page.link.keys() & {"mishap_faces", "defender_mishap_faces"}
    assert page.submit("throw", faces=4).link["mishap_faces"] == "4"


@pytest.mark.parametrize(
    ("name", "query", "key"),
    [
        ("complication", "value=5&faces=6&choice=take", "who"),
        (
            "opposed",
            "value=5&defender_value=5&penalty=0&faces=6_6&defender_choice=take&choice=take",
            "defender_policy",
        ),
    ],
)
@pytest.mark.parametrize("banks", [True, False])
def test_a_point_stays_in_sight_while_a_corrected_roll_asks_for_a_die(name, query, key, banks):
    page = Driver(name, query)
    (page.click("bank") if banks else page).set(key, "npc")
    assert page.page.select("input[name=faces]")
    assert ("Undo it in the bank" in page.text(".rr-roll")) == banks


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("rep, 1,5 l vatten,lykta", ["rep", "1,5 l vatten", "lykta"]),
        ("1,2,3", ["1", "2", "3"]),
        ("kaliber 7,62, rep", ["kaliber 7,62", "rep"]),
        ("rep,2 pilar", ["rep", "2 pilar"]),
    ],
)
def test_a_decimal_comma_does_not_split_a_thing_that_can_wear(typed, items):
    page = Driver("complication", "value=5&faces=6&choice=take").submit("wear", items=typed)
    assert [item.text for item in page.page.select(".rr-items li")] == items


def test_a_point_stays_in_sight_when_another_die_clears_its_roll():
    page = Driver("complication", "value=5&faces=6&choice=take").click("bank").set("die", "2T10")
    assert "Undo it in the bank" in page.text(".rr-roll")
    assert "Undo it in the bank" not in page.click("own_dice").text(".rr-roll")
