"""`Live`: one state, and parts that follow it."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated
from urllib.parse import urlencode

import ipywidgets
import pytest

from rpgrules import RULEBOOK, Chain, Fall, Fire, InputError, Radiation, Trial, read_rulebook
from rpgrules.riket.pieces import Hazard, Range
from rpgrules.ui.live import Live
from tests.ui.driver import Driver
from tests.ui.pages import assert_draws, oracle

BREWED = read_rulebook(files("rpgrules.homebrew") / "example.toml")


def shown(live, *more, **options):
    return Driver([live.controls("height", "surface") | live.verdict() & live.chart(), *more], **options)


def test_a_control_sets_the_rule_and_every_part_follows():
    fall, seen = Live(Fall(height=6)), []
    fall.observe(lambda change: seen.append(change.new), "rule")
    page = shown(fall, fall.chart("damage"), fall.explanation()).set("surface", "hard")
    assert seen == [fall.rule] == [Fall(height=6, surface="hard")]
    assert_draws(page, oracle("fall", {"height": 6, "surface": "hard"}))
    assert "6 lengths of 1 m" in page.text(".rr-working")
    assert not page.page.select("[name=tumble], .rr-roll")


def test_a_stock_slider_drives_it_and_follows_it():
    fall, slider = Live(Fall(height=6)), ipywidgets.IntSlider(6)
    transform = (lambda height: fall.rule.replace(height=height), lambda rule: rule.height)
    ipywidgets.link((slider, "value"), (fall, "rule"), transform)
    page = shown(fall)
    slider.value = 14
    assert page.look().value("height") == "14" and page.link == {"height": "14"}
    assert_draws(page, oracle("fall", {"height": 14}))
    page.set("height", 3)
    assert slider.value == 3


def test_a_page_opens_with_the_rule_that_was_set_last_unless_a_link_says_otherwise():
    fall = Live(Fall(height=6))
    fall.rule = Fall(height=9, surface="soft")
    page = shown(fall)
    assert (page.value("height"), page.value("surface"), page.link) == ("9", "soft", {})
    assert shown(fall, query="height=2").value("surface") == "normal"
    assert fall.rule == Fall(height=2)


def test_it_can_be_given_another_kind_of_rule():
    live = Live(Fall(height=6))
    page = Driver([live.controls(), live.chart(), live.controls("height")])
    live.rule = Fire(size="hearth")
    assert page.look().value("size") == "hearth"
    assert_draws(page, oracle("fire", {"size": "hearth"}))
    assert "height" in page.text(".rr-warning")


def test_a_curve_can_follow_any_number():
    fall = Live(Fall(height=20, tumble=False))
    page = Driver([fall.curve("fysik")])
    dead = [row.select("td")[-1].text for row in page.page.select("tbody tr")]
    expected = oracle("fall", {"height": 20, "tumble": False, "fysik": 1})["condition"]["dead"]
    assert len(dead) == 12 and float(dead[0].rstrip("%")) == pytest.approx(100 * expected, rel=5e-4)


@pytest.mark.parametrize("chapter", BREWED.chapters, ids=lambda chapter: chapter.name)
def test_every_rule_has_the_basic_parts(chapter):
    live = Live(chapter.example, rulebook=BREWED)
    page = Driver([live.controls(), live.verdict(), live.chart(), live.curve(), live.table(), live.roller()])
    assert page.problem == "" and not page.page.select("[data-part^=refused]")
    assert page.text(".rr-headline") and len(page.page.select(".rr-chart")) == 2
    assert page.click("roll").text(".rr-step")


def test_a_homebrew_rule_needs_no_rulebook():
    for settings in ({"rule": "acid"}, {"rule": "poison", "poison": "death_cap"}):
        live = Live(BREWED.scenario(settings))
        assert "Homebrew" in Driver([live.verdict()]).text("mark")


def test_the_publishers_rows_are_on_offer_beside_a_plain_rule():
    assert "Haystack" in shown(Live(Fall(height=6), rulebook=BREWED)).text()


def test_a_rule_written_in_python_gets_its_parts():
    @dataclass(frozen=True, kw_only=True)
    class Sting(Hazard):
        name = "sting"
        value: Annotated[int, Range(0, 9)]

        def exposure(self):
            return [lambda w: self.hit(w, self.value)]

    live = Live(Sting(value=0))
    assert Driver([live.controls(), live.chart("damage")]).set("value", 1).rows("damage")[0]["chance"] == 75
    assert "sting" not in RULEBOOK.rules


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda live: live.controls("hieght"), "hieght.*height"),
        (lambda live: live.chart("wounds"), "wounds.*condition"),
        (lambda live: Live(live.rule, rulebook="house.toml"), "rulebook.*read_rulebook"),
        (lambda live: live.curve("surface"), "surface.*height"),
        (lambda live: live.part("bank"), "bank.*roller"),
        (lambda live: live.verdict() | Live(live.rule).chart(), "HBox"),
        (lambda live: Live("fall"), "rule"),
    ],
)
def test_a_mistake_is_refused_in_the_cell(make, cause):
    with pytest.raises(InputError, match=cause):
        make(Live(Fall(height=6)))


def test_a_chain_has_no_reverse_question():
    with pytest.raises(InputError, match="Use sweep"):
        Live(Chain(steps=[Fall(height=3)])).reverse()


def test_keys_in_a_list_are_refused_by_name():
    with pytest.raises(InputError, match="height"):
        Live(Fall(height=3)).controls(["height", "surface"])


WASPS_PER_DIE = 10


@dataclass(frozen=True, kw_only=True)
class Wasps(Hazard):
    name = "wasps"
    wasps: Annotated[int, Range(0, 500)]

    def exposure(self):
        return [lambda w: self.hit(w, self.wasps // WASPS_PER_DIE)]

    def explain(self):
        return "They <sting>."


@dataclass(frozen=True, kw_only=True)
class HardFall(Fall):
    def exposure(self):
        return [*super().exposure(), lambda w: self.hit(w, 3)]


@pytest.mark.parametrize(
    "chain",
    [
        Chain(steps=[Wasps(wasps=40), Fall(height=6)]),
        Chain(steps=[HardFall(height=4), Fall(height=6)]),
        Chain(steps=[BREWED.scenario({"rule": "fall", "height": 9, "surface": "hay"}), HardFall(height=4)]),
        Trial(otherwise=[BREWED.scenario({"rule": "shock"})]),
        BREWED.scenario({"rule": "chain", "steps": "acid; fall height=20 surface=hay"}),
        Chain(steps=[BREWED.scenario({"rule": "fall", "height": 9, "surface": "hay"}), Fall(height=3)]),
    ],
)
def test_a_chain_with_steps_that_the_book_lacks_comes_back_from_its_address(chain):
    link = Driver([Live(chain).controls("fysik")]).set("fysik", 1).link
    again = Live(chain)
    assert not Driver([again.part("all")], query=urlencode(link)).problem
    assert again.rule.odds() == chain.replace(fysik=1).odds()


def test_a_wrong_step_in_a_link_costs_only_the_steps():
    live = Live(Chain(steps=[Fall(height=6)]))
    assert "was not used" in Driver([live.part("all")], query="steps=lava&fysik=1").problem
    assert live.rule == Chain(steps=[Fall(height=6)], fysik=1)


@pytest.mark.parametrize("rule", [Wasps(wasps=40), Chain(steps=[Wasps(wasps=40)])])
def test_a_new_one_follows_a_constant_that_the_authors_rule_reads(rule, monkeypatch):
    assert "Wounded or worse: 100%" not in Driver([Live(rule).verdict()]).text()
    # Eight dice are at least 8 KP, which is over Tålighet 6.
    monkeypatch.setitem(globals(), "WASPS_PER_DIE", 5)
    assert "Wounded or worse: 100%" in Driver([Live(rule).verdict()]).text()


@pytest.mark.parametrize("rule", [Wasps(wasps=9), *(Chain(steps=[Wasps(wasps=9)] * n) for n in (1, 2))])
def test_an_authors_explanation_can_be_a_plain_string(rule):
    assert "They <sting>." in Driver([Live(rule).part("all")]).click("roll").text(".rr-roll")
    assert "They &lt;sting&gt;." in rule._repr_html_()


def test_a_single_chance_has_a_chart():
    """Three damage dice have a twelve 1 − (11/12)³ of the time."""
    (row,) = Driver([Live(Fall(height=6, tumble=False)).chart("critical")]).rows("critical")
    assert row["chance"] == pytest.approx(22.97, abs=0.01)


@pytest.mark.parametrize(
    ("step", "has_dose"), [(Fall(height=6), False), (Radiation(intensity="weak", hours=1), True)]
)
def test_a_chain_is_about_the_dose_only_if_a_step_reads_it(step, has_dose):
    page = Driver([Live(Chain(steps=[step])).part("all")])
    assert ("how the odds change" in page.text()) == has_dose
    assert bool(page.page.select("[name=permanent_dose]")) == has_dose


def test_a_trial_follows_a_steps_own_critical_table():
    from_the_book = BREWED.scenario({"rule": "trial", "otherwise": "shock"})
    assert Trial(otherwise=[BREWED.scenario({"rule": "shock"})]).odds() == from_the_book.odds()
