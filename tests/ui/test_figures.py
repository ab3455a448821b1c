"""Verdicts, views, tables, spreadsheets and chart specs."""

import csv
import json
from typing import get_args
from urllib.parse import unquote

import altair as alt
import pytest

from rpgrules.display.specs import Kind, spec_json
from rpgrules.display.spreadsheet import csv_text
from rpgrules.ui.contents import PAGES
from rpgrules.ui.glossary import TERMS
from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, chances_drawn, oracle


@pytest.mark.parametrize(
    ("view", "sixteenths"), [("exactly", [9, 6, 1]), ("at_least", [16, 7, 1]), ("at_most", [9, 15, 16])]
)
def test_views_of_two_dice(view, sixteenths):
    page = Driver("check", "dice=2").set("view", view)
    assert list(chances_drawn(page, "successes").values()) == pytest.approx([n / 16 for n in sixteenths])
    assert page.text("[data-figure=successes] td").split() == [f"{n / 0.16:g}%" for n in sixteenths]


def test_at_least_a_named_outcome_means_that_or_worse():
    page = Driver("sedative", "drug=chloroform&doses=2&view=at_least")
    assert chances_drawn(page, "effect") == pytest.approx({"affected": 1, "asleep": 8 / 12, "acute": 3 / 12})


@pytest.mark.parametrize(
    ("lang", "verdict"), [("sv", "Lyckas: 1,6 % 1 på 64"), ("en", "Succeeds: 1.6% 1 in 64")]
)
def test_a_small_chance_also_reads_one_in_n(lang, verdict):
    assert Driver("check", "dice=3&difficulty=very_hard", lang).text(".rr-verdict") == verdict


def test_the_curve_agrees_with_the_oracle_at_each_point():
    rows = Driver("fall", "height=6&surface=hard").page.select("[data-figure=curve] tbody tr")
    dead = {
        row.th.text: float(row.select("td")[-1].text.rstrip("%")) / 100
        for row in rows
        if row.th.text in ("5", "8", "11")
    }
    assert len(dead) == 3
    for height, chance in dead.items():
        assert chance == pytest.approx(
            oracle("fall", {"height": int(height), "surface": "hard"})["condition"]["dead"], rel=5e-4
        )


def test_one_damage_die_reaches_twelve_critical_rows_alike():
    chances = Driver("critical", "value=1").page.select_one(".rr-critical-rows").select("td:last-child")
    assert [cell.get_text(" ", strip=True) for cell in chances[:12]] == ["0.69% 1 in 144"] * 12
    assert [bool(cell.select(".rr-unreachable")) for cell in chances[12:]] == [True] * 3


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_the_spreadsheet_has_the_separators_of_its_language(lang):
    (download,) = Driver("check", "dice=2", lang).click("csv", "successes").downloads
    header, *rows = download["text"].split("\r\n")
    assert download["filename"] == "check-successes.csv"
    assert (
        header
        == {"sv": "\ufeffAntal framgångar;Exakt (%)", "en": "\ufeffNumber of successes,Exactly (%)"}[lang]
    )
    assert (
        rows == {"sv": ["0;56,25", "1;37,5", "2;6,25", ""], "en": ["0,56.25", "1,37.5", "2,6.25", ""]}[lang]
    )


@pytest.mark.parametrize("name", OPENINGS)
def test_every_figure_has_a_table_and_a_spreadsheet_that_holds_it(name):
    page = Driver(name)
    for figure in page.page.select("[data-figure]"):
        text = page.click("csv", figure["data-figure"]).downloads[-1]["text"]
        header, *rows = csv.reader(text.splitlines())
        assert len(header) == len(figure.select("thead th"))
        assert len(rows) >= len(figure.select("tbody tr")) > 0
        kind = figure.select_one(".rr-chart")["data-kind"]
        chances = [[float(cell) for cell in row[1:]] for row in rows]
        # The permanent dose leaves out the dead, and the rows of Sammanbrott those who have none.
        if kind != "lines" and figure["data-figure"] not in ("permanent_dose", "cracks"):
            totals = map(sum, chances if kind == "stack" else zip(*chances, strict=True))
            assert all(total == pytest.approx(100) for total in totals)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1"])
def test_text_never_becomes_a_formula(text):
    assert csv_text([[text, -1.5]], "sv") == f"\ufeff'{text};-1,5\r\n"
    assert csv_text([[text, -1.5]], "en") == f"\ufeff'{text},-1.5\r\n"


@pytest.mark.parametrize("lang", ["sv", "en"])
@pytest.mark.parametrize("name", ["complication", "opposed", "points"])
def test_our_own_labels_need_no_formula_guard(name, lang):
    page = Driver(name, lang=lang)
    for figure in page.page.select("[data-figure]"):
        rows = csv.reader(
            page.click("csv", figure["data-figure"]).downloads[-1]["text"].splitlines(),
            delimiter={"sv": ";", "en": ","}[lang],
        )
        assert [cell for row in rows for cell in row if cell.startswith(("'", "+"))] == []


def test_the_top_levels_are_spelled_out_in_a_spreadsheet_only():
    # The outcomes are 11–20.
    page = Driver("complication", "value=10", "sv").click("csv", "level").click("csv", "curve")
    bars, curve = (download["text"].splitlines() for download in page.downloads)
    assert bars[-2:] == ["Framgångsnivå +;20", "Framgångsnivå ++;10"]
    assert curve[0].endswith(";Framgångsnivå + (%);Framgångsnivå ++ (%)")
    assert page.rows("level")[-1]["label"] == "++"


def test_text_never_becomes_two_cells():
    assert csv_text([['a;"b"']], "sv") == '\ufeff"a;""b"""\r\n'
    assert csv_text([["a,b"]], "en") == '\ufeff"a,b"\r\n'


@pytest.mark.parametrize("kind", get_args(Kind))
def test_chart_specs_follow_the_vega_lite_schema(kind):
    spec = json.loads(spec_json(kind))
    alt.LayerChart.validate(spec)
    with pytest.raises(Exception, match="huge"):
        alt.LayerChart.validate(spec | {"width": "huge"})


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_the_glossary_lists_every_term_with_a_link_to_its_page(lang):
    page = Driver("glossary", lang=lang)
    listed = [(entry.b.text, unquote(entry.a["href"])) for entry in page.page.select("dl > div")]
    assert sorted(listed) == sorted((term.sv, f"{term.page}.ipynb#term-{term.sv}") for term in TERMS)
    assert {term.page for term in TERMS} <= PAGES.keys()
    assert all(term.meaning(lang) in page.page.text for term in TERMS)


def test_a_spreadsheet_has_no_rounding_noise():
    assert csv_text([[74.00000000000007]], "en") == "\ufeff74\r\n"


def test_the_drowning_timeline_leaves_out_what_held_from_the_start():
    assert "Wounded or worse: at least 50%" not in Driver("drowning", "rounds=10&kp=7").text()
    assert "Wounded or worse: at least 50%" in Driver("drowning", "rounds=10").text()
