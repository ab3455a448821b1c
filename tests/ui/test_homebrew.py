"""Homebrew on the pages: opened by a visitor, or published for all."""

import json
from importlib.resources import files
from urllib.parse import urlencode

import pytest

from rpgrules import read_rulebook
from tests.ui.driver import Driver

EXAMPLE = files("rpgrules.homebrew") / "example.toml"
HEAD = 'format = "rpgrules-homebrew"\nversion = 1\n'
CURARE = HEAD + '[poison.curare]\nname = "<b>Kurare</b>"\nvalue = 7\n'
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
    assert "homebrew that is missing" in page.problem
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
    assert page.click("follow_homebrew").text(".rr-grid") != before
    assert page.click("undo", "grid").text(".rr-grid") == before


def test_a_plan_opens_though_the_visitors_file_clashes_with_it():
    page = Driver("plan", stored=holding(CURARE)).submit("add_step", hazard="poison")
    before = page.set("step.1.poison", "curare").text(".rr-grid")
    page = Driver("plan", stored=holding(CURARE.replace("poison.curare", "poison.other"), page.stored))
    assert (page.problem, page.text(".rr-grid")) == ("", before)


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
