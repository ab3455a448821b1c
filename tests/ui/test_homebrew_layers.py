"""A plan's homebrew on a visitor's, and that on the site's, when one of them changes."""

import json
from urllib.parse import urlencode

import pytest

from tests.homebrew.books import HEAD, brew
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.ui.driver import Driver
from tests.ui.test_homebrew import holding

HOUSE = """
[poison.adder]
name = { sv = "Huggormsgift", en = "Adder venom" }
value = 4
critical = "bite"
[critical.bite]
name = "Bett"
rows.1-14 = { name = "Sår", stress = 1 }
[hazard.dogs]
name = "Hundar"
critical = "bite"
each_round = true
levels = { one = { name = "En hund", value = 3 }, pack = { name = "Flock", value = 6 } }
"""
NEW_KEYS = {"poison.adder": "poison.snake", "bite": "fangs", "dogs": "hounds", "pack =": "many ="}
ARSENIC = "[poison.arsenic]\nvalue = 9\n"
COBRA = '[poison.cobra]\nname = "Kobra"\nvalue = 5\ncritical = "bite"\n'


def with_new_keys(file):
    for old, new in NEW_KEYS.items():
        file = file.replace(old, new)
    return file


def stored_plan():
    party = [{"name": "Eva", "wounds": [{"name": "Sår", "table": "bite", "row": 3}]}]
    steps = {"rule": "poison", "poison": "adder"}, {"rule": "dogs", "level": "pack"}
    stored = {PLAN_KEY: plan_json(party, [scene("A", *steps)])}
    return Driver("plan", stored=stored, book=brew(HOUSE)).set("scene.name", "B").stored


def test_new_keys_do_not_cost_a_plan_the_sites_other_homebrew():
    before = Driver("plan", stored=stored_plan()).text(".rr-grid")
    page = Driver("plan", stored=stored_plan(), book=brew(with_new_keys(HOUSE + COBRA) + ARSENIC))
    assert (page.problem, page.text(".rr-grid")) == ("", before)
    page.submit("add_step", hazard="poison").set("step.2.poison", "arsenic")
    assert json.loads(page.stored[PLAN_KEY])["homebrew"]["poison"]["arsenic"] == {"value": 9}
    assert page.set("step.2.poison", "cobra").problem == ""


def test_a_plan_follows_entries_and_levels_to_their_new_keys():
    newer = brew(with_new_keys(HOUSE).replace("value = 4", "value = 2"))
    page = Driver("plan", stored=stored_plan(), book=newer).click("follow_homebrew")
    assert page.problem == "" and "differs from" not in page.text()
    plan = json.loads(page.stored[PLAN_KEY])
    poison, dogs = plan["scenes"][0]["steps"]
    assert (poison["poison"], dogs["rule"], dogs["level"]) == ("snake", "hounds", "many")
    assert plan["party"][0]["wounds"][0]["table"] == "fangs"
    assert plan["homebrew"]["poison"]["snake"]["value"] == 2


def test_what_only_the_plan_has_follows_its_table_to_a_new_key():
    newer = brew(with_new_keys(HOUSE[HOUSE.index("[critical") :]))
    page = Driver("plan", stored=stored_plan(), book=newer).click("follow_homebrew")
    assert json.loads(page.stored[PLAN_KEY])["homebrew"]["poison"]["adder"]["critical"] == "fangs"


@pytest.mark.parametrize(
    ("published", "told"),
    [
        (HOUSE, None),
        (HOUSE.replace("value = 4", "value = 2"), "published here: Adder venom (homebrew)."),
        (with_new_keys(HOUSE), "Adder venom (homebrew), Bett (homebrew), Hundar (homebrew)."),
    ],
)
def test_a_visitor_is_told_what_their_file_replaces(published, told):
    page = Driver("homebrew", stored=holding(HEAD + HOUSE), book=brew(published + ARSENIC))
    assert page.problem == "" and "mine.toml is in use" in page.text()
    assert told in page.text() if told else "replaces" not in page.text()


def needing_a_table_that_is_gone():
    page = Driver("homebrew", book=brew(HOUSE)).upload("open", "mine.toml", (HEAD + COBRA).encode())
    return page.stored


def test_a_file_that_no_longer_fits_the_site_can_be_downloaded_removed_and_brought_back():
    assert (
        "mine.toml is not in use (poison.cobra"
        in Driver("fall", stored=needing_a_table_that_is_gone()).problem
    )
    page = Driver("homebrew", stored=needing_a_table_that_is_gone())
    assert "mine.toml is kept, but" in page.text()
    assert page.click("download").downloads[0]["text"] == HEAD + COBRA
    assert page.click("remove").problem == Driver("fall", stored=page.stored).problem == ""
    assert "mine.toml is kept, but" in page.click("undo_file").text()


def test_a_backup_with_such_a_file_is_restored_whole():
    page = Driver("plan", stored=needing_a_table_that_is_gone()).set("scene.name", "Mitt")
    backup = page.click("back_up").downloads[0]["text"]
    stored = Driver("plan").upload("load", "all.json", backup.encode()).stored
    assert all(stored[key] == page.stored[key] for key in (PLAN_KEY, "rpgrules.homebrew"))


@pytest.mark.parametrize("rounds", [None, 1, 2])
def test_a_hazard_is_the_same_after_a_reload(rounds):
    page = Driver("homebrew", book=brew(HOUSE))
    page = page.set("rounds", rounds) if rounds else page
    assert Driver("homebrew", urlencode(page.link), book=brew(HOUSE)).value("rounds") == str(rounds or 3)


def followed(file):
    page = Driver("plan", stored=stored_plan(), book=brew(file)).click("follow_homebrew")
    assert page.problem == ""
    return json.loads(page.stored[PLAN_KEY])


@pytest.mark.parametrize(
    ("levels", "step"),
    [
        (
            'levels = { pack = { name = "Varg", value = 9 }, one = { name = "Flock", value = 6 } }',
            {"level": "one"},
        ),
        ('levels = { pack = { name = "Många", value = 7 } }', {"level": "pack"}),
        ('levels = { pack = { name = "En hund", value = 3 } }', {"value": 6}),
        ('levels = { one = { name = "En hund", value = 3 } }', {"value": 6}),
        ("value = 2", {"value": 6}),
    ],
)
def test_a_step_keeps_its_level_by_name_or_else_its_value(levels, step):
    assert (
        followed(HOUSE[: HOUSE.index("levels")] + levels)["scenes"][0]["steps"][1] == {"rule": "dogs"} | step
    )


MOVED_ROWS = HOUSE.replace("rows.1-14 =", 'rows.1-8 = { name = "Skråma" }\nrows.9-14 =')


def test_a_wound_follows_its_row_to_a_new_number():
    assert followed(MOVED_ROWS)["party"][0]["wounds"][0]["row"] == 9


@pytest.mark.parametrize(
    ("file", "warns"), [(HOUSE, False), (HOUSE + ARSENIC, False), (MOVED_ROWS, True), (ARSENIC, True)]
)
def test_a_rule_page_warns_where_the_plan_has_another_table(file, warns):
    page = Driver("fall", stored=stored_plan(), book=brew(file)).set("character", "Eva")
    assert ("The plan has its own version of Bett" in page.text(".rr-warning")) == warns
