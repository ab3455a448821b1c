"""Each control does to the charts what the oracle says, and bad values change nothing."""

import json
from itertools import cycle, islice
from pathlib import Path

import pytest

from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, assert_draws, oracle, query

EXAMPLES = [
    example
    for example in json.loads((Path(__file__).parents[1] / "data/examples.json").read_text(encoding="utf-8"))
    if example["scenario"]["rule"] in OPENINGS
]
CHOICE_OR_VALUE = {"fire": "size", "explosion": "charge", "poison": "poison"}
# The oracle knows nothing of these, so they have tests of their own.
APART = (
    "view",
    "risk",
    "risk_of",
    "state",
    "bleeding",
    "momentum",
    "strain",
    "talighet",
    "stress",
    "stabilitet",
    "helper_dice",
    "smother_dice",
)


def changes_on_offer(page):
    """One change for each number and checkbox, and every other option of each choice."""
    for control in page.page.select("input[name], option"):
        name = control.get("name") or control.parent["name"]
        if control.get("type") == "checkbox":
            yield name, not control.has_attr("checked")
        elif control.name == "input" and not control.get("type"):
            yield name, int(control["value"] or 0) + 1
        elif not control.has_attr("checked") and not control.has_attr("selected"):
            yield name, control["value"]


@pytest.mark.parametrize("name", OPENINGS)
def test_every_control_gives_the_oracles_odds_in_both_languages(name):
    changes = [c for c in changes_on_offer(Driver(name)) if c[0] not in APART and c[1] != "custom"]
    assert len(changes) >= 2
    for key, value in changes:
        also = {"shrapnel": False} if key == "charge" else {}
        odds = oracle(name, OPENINGS[name] | {key: value} | also)
        page = Driver(name, lang="sv").set(key, value)
        assert page.problem == ""
        assert_draws(page, odds)
        assert_draws(page.send(action="language", lang="en"), odds)
        assert (key, value) not in changes_on_offer(page), "the control shows its new value"
        assert Driver(name, query(page.link)).text() == page.text(), f"the link for {key}={value}"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: query(example["scenario"]))
def test_a_published_scenario_works_as_a_link(example):
    page = Driver(example["scenario"]["rule"], query(example["scenario"]))
    assert page.problem == ""
    assert_draws(page, example["odds"])


@pytest.mark.parametrize(("name", "choice"), CHOICE_OR_VALUE.items())
def test_an_own_value_stands_in_for_the_choice_and_back(name, choice):
    page, opening = Driver(name), OPENINGS[name]
    assert not page.page.select("[name=value]")
    assert page.set(choice, "custom").value("value") == {"fire": "4", "explosion": "6", "poison": "6"}[name]
    others = {key: value for key, value in opening.items() if key != choice}
    assert_draws(page.set("value", 3), oracle(name, others | {"value": 3}))
    assert not page.page.select("tr[aria-current]")
    assert Driver(name, query(page.link)).parts == page.parts
    assert page.set(choice, opening[choice]).parts == Driver(name).parts


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_earlier_injuries_count(lang):
    page = Driver("fall", "height=1&surface=hard&tumble=false", lang).set("state", "dying")
    # A twelve, and then row 11 or 12, is one step further.
    assert_draws(page, {"condition": {"dying": 1 - 2 / 144, "acute": 2 / 144}})
    assert not page.page.select(".rr-warning")
    assert "100" in page.set("bleeding", "heavy").text(".rr-warning")
    assert Driver("fall", query(page.link), lang).parts == page.parts


def test_the_grenade_ticks_shrapnel_and_the_player_may_untick_it():
    def ticked():
        return page.page.select_one("[name=shrapnel]").has_attr("checked")

    page = Driver("explosion", "charge=c4&distance=4")
    assert not ticked()
    page.set("charge", "grenade")
    assert ticked() and "which is 6 at 4 m" in page.text(".rr-working")
    page.set("shrapnel", False)
    assert not ticked() and "which is 5 at 4 m" in page.text(".rr-working")


def test_the_dosers_dice_show_only_when_someone_rolls():
    page = Driver("sedative")
    assert not page.page.select("[name=doser_dice]")
    page.set("dosing", "layman").set("doser_dice", 3)
    assert_draws(page, oracle("sedative", {"drug": "chloroform", "dosing": "layman", "doser_dice": 3}))


@pytest.mark.parametrize("name", OPENINGS)
def test_a_refused_number_is_named_and_changes_nothing(name):
    page, nonsense = Driver(name, "seed=1", "sv"), cycle(["-1", "", "1e9", "nan", "<b>x</b>"])
    before = (dict(page.parts), page.link)
    for control in page.page.select("input.rr-number"):
        for typed in islice(nonsense, 2):
            page.set(control["name"], typed)
            # An empty Tålighet is Fysik + Vilja.
            assert (control["name"] in page.problem and typed in page.problem) or typed == control[
                "value"
            ] == ""
            assert (page.parts, page.link) == before
    assert page.send(action="dismiss").problem == ""


def test_a_lower_talighet_that_would_kill_is_refused():
    page = Driver("fall", "height=6&kp=24").set("fysik", 2)
    assert "Lower “KP already taken” first" in page.problem
    assert page.value("fysik") == "3"


def test_a_message_names_the_control_as_the_page_does():
    page = Driver("fall", lang="sv").send(action="set", name="height", value="abc", label="Fallhöjd")
    assert page.problem.startswith("Fallhöjd ska vara ett tal från 0 till 1000 m")


def test_real_dice_stay_while_the_changed_rule_asks_for_the_same_throws():
    page = Driver("fall", "height=2&surface=hard&faces=1.1.1.1.1.1_10.3")
    assert page.set("vilja", 1).link["faces"] == "1.1.1.1.1.1_10.3"
    assert page.set("height", 3).link["faces"] == "1.1.1.1.1.1"
    assert page.set("height", 6).set("tumble", False).link["faces"] == ""


def test_a_link_to_a_roll_shows_the_roll():
    assert [effect["do"] for effect in Driver("fall", "height=6&seed=5").effects] == ["reveal"]
    assert Driver("fall", "height=6").effects == []


def test_the_middle_of_a_long_roll_is_folded():
    page = Driver("fire", "size=torch&skydd=5&rounds=120&seed=1")
    assert page.text(".rr-story summary") == "Round 4 to round 117"


@pytest.mark.parametrize(("lang", "shown"), [("sv", "7,5"), ("en", "7.5")])
@pytest.mark.parametrize("typed", ["7,5", "7.5", " 7,5 m "])
def test_decimals_are_read_either_way_and_shown_in_the_pages_language(typed, lang, shown):
    page = Driver("fall", lang=lang).set("height", typed)
    assert (page.value("height"), page.link) == (shown, {"height": "7.5"})


def test_a_slider_widens_for_a_typed_value():
    slider = Driver("fall").set("height", 100).page.select_one("[data-for=height]")
    assert float(slider["max"]) >= float(slider["value"]) == 100
