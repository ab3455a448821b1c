"""`.chart()` gives Altair charts that stand alone, and the pages' charts stay legible."""

import json
import re
import subprocess
import sys

import altair as alt
import pytest
from bs4 import BeautifulSoup

from rpgrules import RULEBOOK, Chain, Check, Fall, InputError, Sweep
from rpgrules.core.distribution import Distribution
from rpgrules.core.rule import main_key, main_range
from rpgrules.display import plots
from rpgrules.display.figure import Figure, Mark

IN_JUPYTERLAB = "application/vnd.vegalite.v5+json"
ODDS = Check(dice=2).odds()
POOLS = Check(dice=1).sweep("dice", [2, 1], difficulty=["normal", "hard"])


def drawn(chart, tmp_path):
    chart.save(tmp_path / "chart.svg")
    return (tmp_path / "chart.svg").read_text(encoding="utf-8")


def values(chart, *fields):
    return [tuple(row[field] for field in fields) for row in chart.data.values]


@pytest.mark.parametrize("chapter", RULEBOOK.chapters, ids=lambda chapter: chapter.name)
def test_every_output_has_a_valid_chart_in_real_colours(chapter):
    rule = chapter.example
    charts = [rule.odds().chart(output) for output in rule.odds()]
    if "kind" not in rule.parameters:
        charts.append(rule.sweep(main_key(rule), [main_range(rule).low + 1]).chart())
    for chart in charts:
        assert "var(" not in chart.to_json()


def test_charts_hold_the_chances_in_per_cent():
    assert values(ODDS.chart(), "chance")[:3] == [(56.25,), (37.5,), (6.25,)]
    assert values(ODDS["successes"].chart("at_least"), "chance")[:3] == [(100,), (43.75,), (6.25,)]
    assert values(ODDS.chart("success", lang="sv"), "label", "chance") == [("nej", 56.25), ("ja", 43.75)]


@pytest.mark.parametrize("height", [150, 190, 600])
def test_an_axis_has_plain_numbers_at_any_size(height, tmp_path):
    svg = drawn(Check(dice=1).sweep("dice", [1, 20]).chart("success").properties(height=height), tmp_path)
    assert ">100</text>" in svg
    assert "e+" not in "".join(re.findall(">([^<]*)</text>", svg))


def test_a_second_key_gives_a_line_for_each_value():
    assert values(POOLS.chart("success"), "label", "x", "y") == [
        ("Difficulty: Normal", 1, 25),
        ("Difficulty: Normal", 2, 43.75),
        ("Difficulty: Svår (hard)", 1, 0),
        ("Difficulty: Svår (hard)", 2, 6.25),
    ]
    assert values(POOLS.chart(), "y")[:2] == [(0.25,), (0.5,)]
    assert values(POOLS.chart(at_least=2), "y")[:2] == [(0,), (6.25,)]


def test_a_mean_of_no_survivors_has_no_point():
    sweep = Chain(steps=[Fall(height=1)]).sweep("steps", [[Fall(height=0)], [Fall(height=200, tumble=False)]])
    assert values(sweep.chart("kp"), "x", "y") == [(0, 0)]


def test_charts_combine_restyle_and_save(tmp_path):
    limit = alt.Chart().mark_rule(color="#123456").encode(x=alt.datum(1.5))
    surfaces = Fall(height=6).sweep("surface", ["soft", "hard"]).chart(lang="sv")
    whole = (ODDS.chart().encode(color=alt.value("#abcdef")) + limit | surfaces) & (POOLS.chart() + limit)
    picture = drawn(whole.properties(title="Mine").configure_axis(labelFontSize=9), tmp_path)
    # The last two are the first colours of the stack and of the lines, which must not share a scale.
    expected = ("Mine", "#123456", "#abcdef", "Hårt", "Tjänstduglig", "#b9d9c9", "#0b63a5")
    assert [part for part in expected if part not in picture] == []


def test_an_axis_does_not_round_small_numbers(tmp_path):
    # Three successes or more from three dice are 1 in 64, so all of this axis is under 2 %.
    chart = Check(dice=1).sweep("dice", [2, 3]).chart(at_least=3, lang="sv")
    assert ">0,5<" in drawn(chart, tmp_path)
    assert re.search(r">0\.\d<", drawn(Fall(height=1).sweep("height", [0, 0.5, 1]).chart(), tmp_path))


def test_a_chart_goes_to_jupyterlabs_own_renderer_unless_another_is_chosen():
    chart = ODDS.chart()
    for shown in (chart, chart + chart, chart | chart | chart, (chart & chart).properties(title="Mine")):
        assert set(shown._repr_mimebundle_()) == {IN_JUPYTERLAB, "text/plain"}
    assert alt.renderers.active == "default"
    with alt.renderers.enable("json"):
        assert "application/json" in chart._repr_mimebundle_()[0]


def test_lines_that_run_together_take_turns_and_differ_in_width():
    series = {"a": [0.1, 0.2, 0.3, 0.4], "b": [0.1, 0.2, 0.3, 0.4], "c": [0.9] * 4}
    rows = plots.lines("x", range(4), series, "en").rows
    assert [row["opacity"] for row in rows] == [1, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1]
    assert [row["width"] for row in rows[::4]] == [4, 2, 2]
    assert rows[0]["tip"] == "x: 0\na: 10%\nb: 10%"


def test_crowded_marks_keep_their_lines_but_not_all_their_labels():
    plot = plots.lines("x", [0, 100], {"a": [0, 1]}, "en")
    figure = Figure("key", "Title", plot, [Mark(2, "T"), Mark(4, "2T"), Mark(50, "3T")])
    marks = BeautifulSoup(figure.html("en"), "html.parser").select_one(".rr-chart")["data-marks"]
    assert [(mark["x"], mark["label"]) for mark in json.loads(marks)] == [(2, "T"), (4, ""), (50, "3T")]


def test_a_sweep_of_steps_is_labelled_by_what_differs(tmp_path):
    steps = [[Fall(height=2), Fall(height=metres, surface="water")] for metres in (5, 10)]
    picture = drawn(Chain(steps=steps[0]).sweep("steps", steps).chart(), tmp_path)
    assert ">5\u00a0m<" in picture and ">10\u00a0m<" in picture


def test_odds_that_were_not_swept_have_no_chart():
    with pytest.raises(InputError, match="do not come from sweep"):
        Sweep([ODDS, ODDS]).chart()


def test_a_chart_leaves_the_slow_iri_parser_until_it_is_used():
    pytest.importorskip("lark")
    program = """if True:
        import sys, rpgrules
        rpgrules.Check(dice=2).odds().chart().to_dict()
        print("lark" in sys.modules)
        import jsonschema
        print(*(jsonschema.FormatChecker().conforms(text, "iri") for text in ("urn:a", "not one")))"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert printed.stdout.split() == ["False", "True", "False"]


@pytest.mark.parametrize(
    "other", [Fall(height=6, surface="hard").sweep("height", [6]), Fall(height=6).sweep("fysik", [2])]
)
def test_sweeps_that_would_hide_each_other_are_refused(other):
    with pytest.raises(InputError, match="second key"):
        Sweep(Fall(height=6).sweep("height", [2, 6]) + other).chart()


def test_sweeps_that_overlap_and_agree_are_one_chart():
    sweep = Fall(height=6).sweep
    joined = Sweep(sweep("height", [2, 6]) + sweep("height", [6, 10]))
    assert joined.chart().to_dict() == sweep("height", [2, 6, 10]).chart().to_dict()


@pytest.mark.parametrize(
    ("numbers", "width", "left_edge"), [([1, 2, 5, 20], 0.88, 0.56), ([101, 102, 250, 600], 6, 77)]
)
def test_a_long_chart_widens_its_columns_and_keeps_the_first_off_the_edge(numbers, width, left_edge):
    """1.2% of 500 is 6."""
    rows = plots.columns("Days", Distribution(dict.fromkeys(numbers, 0.25)), "exactly", "en").rows
    ends = [end for row in rows if row["chance"] for end in (row["start"], row["end"])]
    assert ends == pytest.approx([number + side * width / 2 for number in numbers for side in (-1, 1)])
    assert min(row["start"] for row in rows) == pytest.approx(left_edge)
