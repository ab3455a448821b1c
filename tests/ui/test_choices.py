"""A roll on a page that stops where the player has a choice."""

import pytest

from tests.ui.driver import Driver, about
from tests.ui.pages import query

CHECK = "dice=2&spend=best&fokus=1&stress_budget=1"


def options(page):
    return [
        page.text(f"[data-action=decide][data-value='{number}']")
        for number in range(len(page.page.select("[data-action=decide]")))
    ]


def test_each_option_shows_its_risk_cost_and_komplikation():
    """A die fails 3 times in 4, and shows a 1 once in 12."""
    page = Driver("check", CHECK).click("own_dice").submit("throw", faces="3 4")
    assert options(page) == [
        "Buy none Risk of failure: 100% Costs nothing",
        "Buy 1 die Risk of failure: 75% Costs 1 Fokus · komplikation 8.3%",
        "Buy 2 dice ★ Best Risk of failure: 56% Costs 1 Fokus + 1 Stress · komplikation 16%",
    ]


def test_a_choice_is_linked_and_undone():
    page = Driver("check", CHECK + "&faces=3.4").click("decide", 1).submit("throw", faces="12")
    assert (page.link["faces"], page.link["choices"]) == ("3.4_12", "1")
    assert Driver("check", query(page.link)).parts == page.parts
    assert "Undo the choice" in page.click("undo_throw").text(".rr-ask")
    assert len(options(page.click("undo_throw"))) == 3
    assert "choices" not in page.link and page.link["faces"] == "3.4"


def test_a_random_roll_stops_and_keeps_its_dice():
    page = Driver("check", "dice=1&difficulty=very_hard&spend=best&momentum=2").click("roll")
    first, seed = page.text(".rr-dice"), page.link["seed"]
    assert not page.text(".rr-outcome")
    assert page.click("decide", 2).text(".rr-outcome") and len(page.page.select(".rr-die")) == 3
    assert Driver("check", query(page.link)).parts == page.parts
    assert (page.click("undo_throw").text(".rr-dice"), page.link["seed"]) == (first, seed)


def test_a_repeated_press_does_not_answer_the_next_choice():
    page = Driver("privation", "intervals=2&spend=best&faces=2.2&fysik=1&vilja=1")
    asked = about(page.page.select_one("[data-action=decide]"))
    page.click("decide", 0).submit("throw", faces="2 2")
    assert options(page)
    assert page.send(action="decide", value="0", **asked).link["choices"] == "0"


def test_a_risk_that_no_choice_changes_comes_with_one_that_it_does():
    page = Driver("fall", "height=2&kp=6&spend=best&faces=2.2.2.2.2.2")
    assert all("Risk of death" in option for option in options(page))
    assert len({option.split("Risk")[1].split("Costs")[0] for option in options(page)}) == 2


def figures(page, label):
    return [option.split(f"{label}: ")[1].split()[0] for option in options(page)]


def test_after_an_earlier_failure_the_options_show_the_risk_of_another():
    """The last roll has no success yet, and each bought die fails 3 times in 4."""
    link = "intervals=2&spend=best&momentum=2&faces=2.2.2.2.2.2_10.2.2.2.2.2&choices=0"
    page = Driver("privation", link)
    assert figures(page, "Becomes Påverkad") == ["100%"] * 3
    assert figures(page, "Failed rolls, 2 or more") == ["100%", "75%", "56%"]


@pytest.mark.parametrize(
    ("name", "link"),
    [("rescue", "medic_dice=6&faces=10.2.2.2.2.2"), ("fire", "size=clothes&faces=2.3.4_10.2.3.4.5.6")],
)
def test_no_cheaper_option_looks_as_good_as_the_best(name, link):
    *cheaper, best = options(Driver(name, f"{link}&spend=best&momentum=3"))
    shown = [option.split("Risk")[1].split("Costs")[0] for option in (*cheaper, best)]
    assert "★" in best and shown[-1] not in shown[:-1]


@pytest.mark.parametrize("choices", ["9", "x", "0.0", "<b>"])
def test_a_wrong_choice_in_a_link_is_named(choices):
    page = Driver("check", f"{CHECK}&faces=3.4&choices={choices}")
    assert "choice" in page.problem and page.value("dice") == "2"


def test_real_dice_and_choices_stay_while_the_changed_rule_asks_for_them():
    page = Driver("check", CHECK + "&faces=3.4_10.10&choices=2").set("difficulty", "hard")
    assert (page.link["faces"], page.link["choices"]) == ("3.4_10.10", "2")
    assert page.set("difficulty", "easy").link["faces"] == "3.4" and "choices" not in page.link


def test_where_stress_is_counted_each_option_shows_it():
    """Factor 3 with no success yet, from Stress 1. A die takes off 1/4 and adds 1/12: 3, 2.8, 2.7.

    With one die the limit of 3 holds only on a success, since a 1 is none.
    """
    page = Driver("chockslag", "factor=3&stress=1&spend=best&momentum=2&faces=2.2.2.2.2.2")
    assert [option.split("average: ")[1].split()[0] for option in options(page)] == ["3", "2.8", "2.7"]
    assert "Sammanbrott (breakdown): 75%" in options(page)[1]


def test_the_smallest_risks_are_told_apart():
    page = Driver("fall", "height=10&spend=best&momentum=2&faces=2.2.2.2.2.2")
    risks = [option.split("Risk of death: ")[1].split()[:3] for option in options(page)]
    counts = [int(count.replace(",", "")) for _, _, count in risks]
    assert counts[0] < counts[1] < counts[2]


@pytest.mark.parametrize(
    ("name", "link", "goal"),
    [
        ("check", "dice=2&difficulty=hard&faces=3.10", "1 so far, 2 needed"),
        # Sårad makes Svår into Mycket Svår.
        ("trial", "difficulty=hard&kp=7&faces=2.2.2.2.2.10", "1 so far, 3 needed"),
        # One success holds on, and each two more are a step down from Akut döende.
        ("rescue", "grade=acute&faces=2.2.2.2.2.2", "0 so far, 1 needed, 5 for full effect"),
        # A tumble cannot fail: each success takes off one of four lengths.
        ("fall", "height=8&faces=2.2.2.2.2.10", "1 so far, 4 for full effect"),
        ("fall", "height=2&faces=2.2.2.2.2.2", "0 so far, 1 for full effect"),
        ("check", "dice=2&difficulty=hard&inspired=true&faces=", "2 needed"),
    ],
)
def test_a_choice_says_how_many_successes_are_needed(name, link, goal):
    assert f"Successes: {goal}. " in Driver(name, f"{link}&spend=best").text(".rr-choice > b")


@pytest.mark.parametrize(
    ("link", "titles"),
    [
        ("faces=10.3", ["Slaget", "Sammanlagt"]),
        ("faces=3.4_10&choices=1", ["Slaget", "Köpa tärningar", "Köpta tärningar", "Sammanlagt"]),
    ],
)
def test_a_roll_with_fokus_has_its_heading_once(link, titles):
    page = Driver("check", f"{CHECK}&{link}", "sv")
    assert [title.text for title in page.page.select(".rr-step-title b")] == titles


@pytest.mark.parametrize(("respirator", "is_asked"), [("false", True), ("true", False)])
@pytest.mark.parametrize("abilities", ["", "&abilities=precisionsdos"])
def test_no_fokus_is_offered_for_a_dose_given_in_a_respirator(respirator, is_asked, abilities):
    query = f"drug=chloroform&dosing=layman&respirator={respirator}&spend=best&momentum=3{abilities}"
    page = Driver("sedative", query).click("own_dice")
    if page.page.select("input[name=faces]"):
        page.submit("throw", faces="2 " * 6)
    assert bool(page.page.select("[data-action=decide]")) == is_asked
