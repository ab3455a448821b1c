"""Homebrew on the pages: opened by a visitor, or published for all."""

import json
from importlib.resources import files
from urllib.parse import parse_qsl, urlencode

import pytest

from rpgrules import Character, read_rulebook
from rpgrules.core.telling import source_of
from rpgrules.planning.plan import Plan
from rpgrules.planning.plan_file import plan_text
from tests.support.plans import PLAN_KEY
from tests.ui.driver import Driver

EXAMPLE = files("rpgrules.homebrew") / "example.toml"
HEAD = 'format = "rpgrules-homebrew"\nversion = 1\n'
CURARE = HEAD + '[poison.curare]\nname = "<b>Kurare</b>"\nvalue = 7\n'
ACID = HEAD + '[hazard.acid]\nname = "Syra"\nvalue = 5\n'
MILD_ARSENIC = HEAD + "[poison.arsenic]\nvalue = 1\n"


def holding(text, stored=None):
    return Driver("homebrew", stored=stored).upload("open", "mine.toml", text.encode()).stored


@pytest.fixture
def example():
    return Driver("homebrew").click("try_example").stored


def test_a_hazard_gets_a_whole_page(example):
    page = Driver("homebrew", "rule=cold_aura&rounds=7&fysik=3&vilja=3", stored=example)
    # Svår with 6 dice fails on 0 or 1 successes. Sårad takes 7 KP, so every round must fail.
    fails = 0.75**6 + 6 * 0.25 * 0.75**5
    assert page.rows("condition")[1]["chance"] / 100 == pytest.approx(fails**7)
    assert page.problem == "" and page.rows("curve")
    assert "Homebrew" in page.text("[data-part=verdict] mark")
    assert "at the longest" in page.set("ask", True).text(".rr-limit")
    marks = {mark.text for mark in page.click("roll").page.select(".rr-story mark")}
    assert "Homebrew" in marks and "The text" not in marks
    assert "6T12" in page.click("own_dice").text(".rr-ask")


def rolling_acid():
    return Driver("homebrew", "rule=acid&value=3&faces=2.2.10", stored=holding(ACID))


def test_settings_and_dice_outlast_a_change_elsewhere_in_the_file():
    page = rolling_acid().upload("open", "new.toml", (ACID + "[poison.arsenic]\nvalue = 1\n").encode())
    assert (page.link["value"], page.link["faces"], page.problem) == ("3", "2.2.10", "")


@pytest.mark.parametrize("presses", [[], ["remove"], ["remove", "try_example"]])
def test_undo_brings_back_the_settings_and_dice_that_went_with_a_file(presses):
    page = rolling_acid()
    for action in presses:
        page.click(action)
    if not presses:
        assert page.upload("open", "new.toml", ACID.replace("5", "7").encode()).value("value") == "7"
    assert "faces" not in page.link
    page.click("undo_file")
    assert (page.link["rule"], page.link["value"], page.link["faces"]) == ("acid", "3", "2.2.10")


def test_a_link_to_a_missing_hazard_names_it(example):
    assert "“<b>mist” is not in the homebrew" in Driver("homebrew", "rule=<b>mist", stored=example).problem


def test_each_hazard_can_be_chosen_and_linked(example):
    page = Driver("homebrew", stored=example)
    for hazard in ("acid", "cold_aura", "shock"):
        page.set("rule", hazard).set("fysik", 5).click("roll")
        again = Driver("homebrew", urlencode(page.link), stored=example)
        assert (again.problem, again.value("rule")) == ("", hazard)
        assert again.text(".rr-story") == page.text(".rr-story")


def test_every_entry_links_to_a_page_that_uses_it(example):
    links = Driver("homebrew", stored=example).page.select("[data-part=file] td a")
    assert len(links) == 9
    for link in links:
        page = Driver(*link["href"].split(".ipynb?"), stored=example)
        assert page.problem == "" and page.text("[data-part=verdict] mark.homebrew")


def test_a_row_is_offered_as_text_and_only_to_its_visitor():
    page = Driver("poison", stored=holding(CURARE)).set("poison", "curare")
    assert "<b>Kurare</b> (homebrew)" in page.text("[data-part=table]")
    assert not page.page.select("[data-part=table] b")
    assert "Kurare" not in Driver("poison").text()


@pytest.mark.parametrize("theirs", [None, CURARE.replace("7", "8")])
def test_a_link_that_needs_other_homebrew_says_so_and_works_once_that_is_opened(theirs):
    link = Driver("poison", stored=holding(CURARE)).set("poison", "curare").click("roll").link
    page = Driver("poison", urlencode(link), stored=holding(theirs) if theirs else {})
    assert "homebrew that is missing" in page.problem
    assert page.link == link and not page.text(".rr-story")
    page.send(action="stored", stored=holding(CURARE))
    assert (page.problem, page.value("poison")) == ("", "curare") and page.text(".rr-story")


def test_a_link_to_a_replaced_row_is_not_taken_for_the_books():
    link = Driver("poison", stored=holding(MILD_ARSENIC)).set("poison", "arsenic").link
    assert "homebrew that is missing" in Driver("poison", urlencode(link)).problem


def test_a_link_to_a_missing_hazard_opens_with_the_file(example):
    link = Driver("homebrew", stored=example).set("rule", "acid").set("value", 9).link
    page = Driver("homebrew", urlencode(link))
    assert "“acid” is not in the homebrew" in page.problem
    assert page.click("try_example").value("value") == "9" and page.problem == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CURARE.replace("7", "99"), "poison.curare: value must be a whole number from 1 to 50"),
        ("", "empty"),
        ("x" * 100_001, "100 kB"),
    ],
    ids=["value", "empty", "large"],
)
def test_a_bad_file_is_refused_and_the_last_good_one_stays(example, content, cause):
    page = Driver("homebrew", stored=dict(example)).upload("open", "bad.toml", content.encode())
    assert page.problem.startswith("bad.toml: ") and cause in page.problem
    assert page.stored == example and page.value("rule") == "shock"


def test_a_removed_file_comes_back_even_after_a_reload():
    stored = Driver("homebrew", stored=holding(CURARE)).click("remove").stored
    assert "Kurare" not in Driver("poison", stored=stored).text()
    page = Driver("homebrew", stored=stored).click("undo_file").click("download")
    assert (page.downloads[0]["filename"], page.downloads[0]["text"]) == ("mine.toml", CURARE)


def test_a_second_tap_that_lands_on_the_example_does_not_cost_the_removed_file():
    page = Driver("homebrew", stored=holding(CURARE)).click("remove").click("try_example")
    assert page.click("undo_file").click("download").downloads[0]["text"] == CURARE


def test_a_file_that_is_opened_twice_can_still_be_undone():
    page = Driver("homebrew", stored=holding(ACID, holding(ACID, holding(CURARE))))
    assert page.click("undo_file").click("download").downloads[0]["text"] == CURARE


def test_a_saved_plan_carries_only_what_it_uses(example):
    page = Driver("plan", stored=example).submit("add_step", hazard="shock").click("save")
    assert page.problem == "" and "Electric shock (homebrew)" in page.text(".rr-grid")
    saved = page.downloads[0]["text"]
    carried = {kind: list(rows) for kind, rows in json.loads(saved)["homebrew"].items()}
    assert carried == {"critical": ["current"], "hazard": ["shock"]}
    other = Driver("plan").upload("load", "plan.json", saved.encode())
    assert other.text(".rr-grid") == page.text(".rr-grid")
    assert Driver("plan", stored=other.stored).text(".rr-grid") == page.text(".rr-grid")


def test_a_plan_keeps_its_own_homebrew_until_told_to_follow_the_file():
    page = Driver("plan", stored=holding(CURARE)).submit("add_step", hazard="poison")
    before = page.set("step.1.poison", "curare").text(".rr-grid")
    assert not page.page.select("[data-action=follow_homebrew]")
    page = Driver("plan", stored=holding(CURARE.replace("7", "12"), page.stored))
    assert page.text(".rr-grid") == before
    assert "own version" not in page.set("scene", 2).text("[data-part=scene]")
    assert "own version of <b>Kurare</b>" in page.set("scene", 1).text("[data-part=scene]")
    assert page.click("follow_homebrew").text(".rr-grid") != before
    assert "own version" not in page.text()
    assert page.click("undo", "grid").text(".rr-grid") == before


def test_a_plan_opens_though_the_visitors_file_clashes_with_it():
    page = Driver("plan", stored=holding(CURARE)).submit("add_step", hazard="poison")
    before = page.set("step.1.poison", "curare").text(".rr-grid")
    other = HEAD + '[poison.other]\nname = "Pilgift"\nalso = "curare"\nvalue = 2\n'
    page = Driver("plan", stored=holding(other, page.stored))
    assert (page.problem, page.text(".rr-grid")) == ("", before)
    assert "homebrew: poison.curare: 'curare' already means other" in page.text()


def with_acid(file):
    """A plan with the acid of ACID, in a browser that has since opened another file."""
    page = Driver("plan", "rule=acid", stored=holding(ACID)).click("add_linked")
    return holding(file, page.stored)


def test_a_hazard_with_a_new_key_can_be_added_once_the_old_one_is_gone():
    page = Driver("plan", "rule=bath&scene=4", stored=with_acid(ACID.replace("hazard.acid", "hazard.bath")))
    assert "not in the homebrew that the plan uses" in page.text()
    assert not page.page.select("[data-action=add_linked]")
    assert "differs from" not in page.click("remove_scene").text()
    assert '"rule": "bath"' in page.click("add_linked").stored["rpgrules.plan"]


def test_a_links_offer_shows_the_hazard_that_would_be_added():
    page = Driver("plan", "rule=acid", stored=with_acid(ACID.replace("5", "9")))
    assert "damage value: 5" in page.text(".rr-linked") and "other pages: Syra." in page.text()
    assert "damage value: 9" in page.click("follow_homebrew").text(".rr-linked")


def test_a_plan_that_cannot_follow_the_file_says_why():
    page = Driver("plan", "rule=acid&value=20", stored=holding(ACID)).click("add_linked")
    page = Driver("plan", stored=holding(ACID + "each_round = true\n", page.stored))
    assert "value must be" in page.click("follow_homebrew").problem


def test_a_changed_table_of_the_books_is_named_wherever_it_moves_the_odds():
    stored = holding(HEAD + '[critical.kross.rows.1]\nname = "Neck"\ngrade = "dead"\n')
    assert "text: Kross" in Driver("fall", stored=stored).text("[data-part=verdict]")
    page = Driver("plan", "scene=3", stored=stored)
    assert "text: Kross" in page.text("[data-part=scene]")
    assert "Homebrew: Kross" in page.text(".rr-wide [data-scene='3']")
    assert "Homebrew" not in page.text(".rr-wide [data-scene='1']")
    assert "The leap from the roof (homebrew)" in page.click("grid_csv").downloads[0]["text"]


def test_every_effect_of_a_row_is_told():
    row = """[critical.kross.rows.1]
        name = "Blind"
        loses = ["sinnen", "sinnen", "list", "strid"]
        hinders = ["sinnen", "physical"]
        at_least = "very_hard"
        knocks_out = true
        harder = true"""
    assert (
        "The character falls unconscious. All actions are a step harder. Physical rolls are Mycket Svår. "
        "Rolls with Sinnen are Mycket Svår. The character loses 2 Sinnen, 1 List and 1 Strid for good."
    ) in Driver("critical", "table=kross", stored=holding(HEAD + row)).text()


def test_a_hazards_own_roll_is_homebrew_also_where_fokus_can_add_to_it():
    roll = read_rulebook(EXAMPLE).scenario({"rule": "acid", "spend": "best", "fokus": 2}).roll(seed=1)
    assert {source_of(step) for step in roll.trace if step.label == "lessen"} == {"homebrew"}


def test_a_file_that_is_opened_in_another_tab_reaches_the_plan():
    mine = Driver("plan").click("new_scene").stored
    page = Driver("plan", stored=holding(ACID, mine))
    assert "clashes" not in page.text() and page.submit("add_step", hazard="acid").problem == ""


def corroded(care):
    """Eva is dying of a row in a table of our own, and no scene rolls on it."""
    table = f'[critical.own]\nname = "Frät"\n[critical.own.rows.1-14]\nname = "Sår"\ngrade = "dying"\n{care}'
    eva = Character(name="Eva", state="dying", wounds=[{"name": "Sår", "table": "own", "row": 3}])
    doctor = Character(name="Doc", analys=3, sinnen=3, expertise="Läkare")
    return holding(HEAD + table, {"rpgrules.plan": plan_text(Plan(party=[eva, doctor]))})


def test_a_plan_carries_and_marks_the_table_of_a_wound():
    easy, hard = (Driver("plan", stored=corroded(c)).click("aftermath") for c in ("", "hospital = true"))
    assert easy.text("[data-risk=dead_in_the_end]") != hard.text("[data-risk=dead_in_the_end]")
    friend = Driver("plan", stored={"rpgrules.plan": hard.stored["rpgrules.plan"]})
    assert friend.text(".rr-wide") == hard.text(".rr-wide") and "Homebrew: Frät" in friend.text(".rr-wide")


def test_rescue_knows_the_care_of_a_homebrew_wound():
    page = Driver("rescue", stored=corroded('care = "surgery"\ndifficulty = "very_hard"'))
    assert (
        "Use the injury's difficulty: Mycket Svår"
        in page.set("character", "Eva").set("difficulty", "hard").text()
    )


def test_a_backup_is_not_taken_for_a_homebrew_file(example):
    backup = Driver("plan", stored=example).click("back_up").downloads[0]["text"]
    assert "not a homebrew file" in Driver("homebrew").upload("open", "b.json", backup.encode()).problem


def test_a_row_of_the_books_under_another_word_is_pointed_to():
    file = HEAD + "[poison.cyanid]\nvalue = 9\n"
    assert "Write [poison.cyanide]" in Driver("homebrew").upload("open", "a.toml", file.encode()).problem


def test_a_plus_takes_in_the_rows_after_it():
    page = Driver("critical", "table=kross", stored=holding(HEAD + '[critical.kross.rows.13+]\nname = "Mos"'))
    assert page.text("[data-part=rows]").count("Mos") == 3


def test_a_hazards_link_brings_it_into_the_plan(example):
    link = Driver("homebrew", stored=example).set("rule", "acid").link
    assert "homebrew that is missing" in Driver("plan", urlencode(link)).problem
    page = Driver("plan", urlencode(link), stored=example).click("add_linked")
    assert "Acid (homebrew)" in Driver("plan", stored={"rpgrules.plan": page.stored["rpgrules.plan"]}).text(
        ".rr-grid"
    )


def test_a_visitors_file_adds_to_the_publishers():
    book = read_rulebook(EXAMPLE)
    assert Driver("homebrew", book=book).value("rule") == "shock"
    table = Driver("poison", stored=holding(CURARE), book=book).text("[data-part=table]")
    assert "Death cap" in table and "Kurare" in table


def test_the_character_follows_from_one_hazard_to_another(example):
    link = "rule=acid&fysik=5&kp=4&impaired=true&spend=best&momentum=2&strain=played"
    page = Driver("homebrew", link, stored=example).set("rule", "shock")
    assert (dict(parse_qsl(link)) | {"rule": "shock"}).items() <= page.link.items()


def test_a_picked_member_stays_picked_on_another_hazard(example):
    stored = example | {PLAN_KEY: plan_text(Plan(party=[Character(name="Eva", fysik=5)]))}
    page = Driver("homebrew", "rule=acid", stored=stored).set("character", "Eva").set("rule", "shock")
    assert (page.value("character"), page.value("fysik")) == ("Eva", "5")
    page.upload("open", "mine.toml", ACID.encode())
    assert (page.value("character"), page.value("fysik")) == ("Eva", "5")


def test_being_wounded_and_impaired_is_told_once_each(example):
    page = Driver("homebrew", "rule=cold_aura&rounds=1&kp=7&impaired=true&seed=1", stored=example)
    assert "Påverkad" in page.text(".rr-working")
    assert [page.text(".rr-story").count(f"{cause}: a step harder") for cause in ("Sårad", "Påverkad")] == [
        1,
        1,
    ]


def test_a_last_row_that_spares_the_character_can_be_rolled_and_applied():
    spared = HEAD + '[critical.kross.rows.15]\nname = "Barely alive"\ngrade = "acute"\n'
    stored = holding(spared, {PLAN_KEY: plan_text(Plan(party=[Character(name="Eva")]))})
    page = Driver("fall", "height=4&surface=hard&tumble=false", stored=stored).set("character", "Eva")
    page.click("own_dice").submit("throw", faces="12 12 12 12").submit("throw", faces="12")
    assert page.problem == "" and page.text(".rr-outcome").startswith("Akut döende")
    (wound,) = json.loads(page.click("apply").stored[PLAN_KEY])["party"][0]["wounds"]
    assert (wound["table"], wound["row"]) == ("kross", 15)
    assert "Barely alive" in Driver("healing", "character=Eva", stored=page.stored).text()
    page = Driver("homebrew", stored=page.stored).click("remove")
    assert Driver("plan", stored=page.stored).problem == ""
    assert Driver("rescue", stored=page.stored).set("character", "Eva").problem == ""


@pytest.mark.parametrize(
    ("name", "query", "row", "is_told"),
    [
        ("homebrew", "rule=steam", 4, True),
        ("homebrew", "rule=steam", 1, False),
        ("fire", "value=1", 4, False),
    ],
)
def test_flames_that_a_hazard_lights_but_does_not_count_are_told_of(name, query, row, is_told):
    """Eld 4 sets the clothes alight."""
    stored = holding(HEAD + '[hazard.steam]\nname = "Steam"\nvalue = 1\ncritical = "eld"\n')
    page = Driver(name, query, stored=stored).click("own_dice").submit("throw", faces="12")
    page.submit("throw", faces=str(row))
    assert ("from the flames is not counted here" in page.text(".rr-story")) == is_told
    assert ("Brinnande" in page.text(".rr-outcome")) == is_told
    assert ("sets the clothes alight, the flames' damage" in page.text()) == (name == "homebrew")
