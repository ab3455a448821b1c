"""A cell's value as HTML."""

import re

import pytest
from bs4 import BeautifulSoup

import rpgrules
from rpgrules import RULEBOOK, Chain, Character, Check, Distribution, Fall
from rpgrules.core.language import LANGUAGES
from rpgrules.display.style import page_style
from tests.homebrew.books import EXAMPLE

MARKUP = "<img src=x> & $a$"


def soup(thing, lang=None):
    return BeautifulSoup(thing.html(lang), "html.parser")


def rows(thing, lang=None):
    return [[cell.text for cell in row if cell.text] for row in soup(thing, lang).select("tbody tr")]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("chapter", RULEBOOK.chapters, ids=lambda chapter: chapter.name)
def test_every_view_stands_alone(chapter, lang):
    rule = chapter.example
    for thing in (rule, rule.odds(), rule.roll(1)):
        html = thing.html(lang)
        assert not re.search(r"<script|<link|https?:|url\(|light-dark", html)
        assert set(re.findall(r"var\((--[\w-]+)", html)) <= set(re.findall(r"(--[\w-]+):", html))
        style = soup(thing, lang).style.string
        assert all(".rr-result" in selector for selector in re.findall(r"([^{}]+)\{", style))
        assert soup(thing, lang).select_one(".rr-title").text == rule.name_term.name(lang)


def test_the_pages_have_every_colour_without_light_dark():
    style = page_style()
    assert "light-dark" not in style
    assert set(re.findall(r"var\((--[\w-]+)", style)) <= set(re.findall(r"(--[\w-]+):", style))


def test_a_distribution_lists_its_chances():
    # 9/16, 6/16 and 1/16.
    assert rows(Check(dice=2).odds()["successes"]) == [
        ["0", "56%", "100%"],
        ["1", "38%", "44%"],
        ["2", "6.2%", "6.2%"],
    ]
    assert rows(Distribution({"a": 0.5, "b": 0.5}), "sv")[1] == ["b", "50\u00a0%", "50\u00a0%"]


def test_what_is_left_out_is_said():
    assert "sum to 50%" in Distribution({1: 0.5}).html()
    assert "not shown" in Check(dice=40).odds()["successes"].html()
    assert "No outcomes" in Chain(steps=[Fall(height=200, tumble=False)]).odds()["kp"].html()
    long = Fall(height=0).sweep("height", [n / 10 for n in range(100)])
    assert rows(long)[-1][0] == "9.9\u00a0m"
    assert f"{len(rows(long))} of 100 rows" in long.html()


def test_a_roll_draws_its_dice_and_names_its_source():
    view = soup(Check(dice=3).roll(faces=[[3, 10, 11]]))
    assert [(die.text, die.get("data-meaning")) for die in view.select(".rr-die")] == [
        ("3", None),
        ("10", "success"),
        ("11", "success"),
    ]
    assert view.mark.text == "Core rule"


def test_a_sweep_has_a_row_for_each_value():
    assert rows(Check(dice=1).sweep("dice", [1, 2])) == [["1", "25%", "0.25"], ["2", "44%", "0.5"]]


def test_the_language_is_the_argument_or_else_the_setting():
    fall = Fall(height=6.5)
    try:
        rpgrules.set_language("sv")
        assert "6,5" in fall._repr_html_()
        assert "6.5" in fall.html("en")._repr_html_()
        assert "Tjänstduglig" in fall.odds().chart().to_json(ensure_ascii=False)
    finally:
        rpgrules.set_language("en")


def test_users_text_stays_text(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text(
        f'format = "rpgrules-homebrew"\nversion = 1\n[surface.x]\nname = "{MARKUP}"\nmetres_per_length = 2\n'
    )
    fall = rpgrules.read_rulebook(path).scenario({"rule": "fall", "height": 4, "surface": "x"})
    named = [Character(name=MARKUP, expertise=MARKUP), Distribution({MARKUP: 1.0})]
    for thing in (*named, fall, fall.odds(), fall.roll(1), fall.sweep("surface", ["x"])):
        assert MARKUP in soup(thing).text
        assert not soup(thing).img


def test_a_characters_wounds_and_modifiers_are_written_in_words():
    wounds = [{"name": "Skråma"}, {"name": "Stukad fot", "days": 3}]
    text = soup(Character(name="A", wounds=wounds, modifiers=[{"name": "Kraft", "dice": 2}]), "sv").text
    assert "Skråma; Stukad fot (Dagar kvar: 3)" in text and "Kraft (Tärningar: 2)" in text


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("sv", ["Tabell: Övriga", "Järnvilja; Läderhud", "Skyddsväst", "väntar: Vilja"]),
        ("en", ["Table: Övriga (other)", "Järnvilja; Läderhud", "Body armour", "to come: Vilja"]),
    ],
)
def test_a_characters_lists_have_names_and_not_keys(lang, names):
    character = Character(
        name="A",
        wounds=[{"name": "Sår", "table": "ovriga", "row": 9}],
        abilities=["jarnvilja", "laderhud"],
        gear=["body_armour"],
        losing=["vilja"],
    )
    assert [name for name in names if name not in soup(character, lang).text] == []


def test_a_homebrew_table_is_named_where_the_rulebook_is_known():
    wounds = [{"name": "Sår", "table": "current", "row": 9}]
    assert "Tabell: Ström (hemmabygge)" in soup(EXAMPLE.rules["healing"](wounds=wounds), "sv").text
    assert "Tabell: current" in soup(Character(name="A", wounds=wounds), "sv").text
