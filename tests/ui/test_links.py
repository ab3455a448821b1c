"""Links, good and bad."""

import pytest

from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, assert_draws, oracle, query


@pytest.mark.parametrize("name", OPENINGS)
def test_a_bare_address_opens_the_example_and_stays_bare(name):
    page = Driver(name, "?lang=en&utm_source=chat&fbclid=1")
    assert (page.problem, page.link) == ("", {})
    assert_draws(page, oracle(name, OPENINGS[name]))


@pytest.mark.parametrize("name", ["check", "explosion", "rescue"])
@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ("colour=red", "colour"),
        ("fysik=99", "fysik"),
        ("view=sideways", "view"),
        ("seed=x", "seed"),
        ("faces=99", "faces"),
        ("kp=%3Cscript%3E", "<script>"),
        ("x=" + "1" * 30_000, "characters"),
    ],
    ids=lambda text: text[:14],
)
def test_a_bad_link_names_the_cause_and_opens_the_example(name, bad, named):
    page = Driver(name, bad)
    assert named in page.problem
    assert page.parts == Driver(name).parts


def test_a_link_for_another_rule_says_so():
    page = Driver("fall", "rule=fire&height=6")
    assert "another rule" in page.problem
    assert page.value("height") == "6"


def test_the_good_part_of_a_link_is_kept():
    page = Driver("fall", "height=6&surface=lava&tumble=false&kp=-1")
    assert "lava" in page.problem and "kp" in page.problem
    assert page.link == {"height": "6", "tumble": "false"}


def test_one_bad_option_does_not_cost_the_roll():
    page = Driver("fall", "height=6&view=sideways&risk=20&seed=5")
    assert page.link == {"height": "6", "risk": "20", "seed": "5"}


def test_a_repeated_key_is_reported_and_the_first_counts():
    page = Driver("fall", "height=6&height=8")
    assert "height twice" in page.problem
    assert page.value("height") == "6"


def test_swedish_words_and_loose_spelling_are_understood():
    page = Driver("fall", "Height=6,5&SURFACE=betong&tumble=nej")
    assert (page.problem, page.link) == ("", {"height": "6.5", "surface": "hard", "tumble": "false"})


def test_a_link_holds_even_when_every_value_is_a_default():
    page = Driver("rescue").set("wait", 0).set("medic_dice", 0).set("expertise", False)
    assert Driver("rescue", query(page.link)).parts == page.parts


def test_two_panels_share_one_address():
    address = "dice=3&damage.value=9"
    check, damage = Driver("check", address), Driver("damage", address, link_prefix="damage.")
    assert (check.problem, check.link) == ("", {"dice": "3"})
    assert (damage.problem, damage.link) == ("", {"damage.value": "9"})


def test_a_change_of_language_keeps_the_settings_and_the_roll():
    page = Driver("fall", "height=6&seed=5", "sv").send(action="language", lang="en")
    assert page.parts == Driver("fall", "height=6&seed=5", "en").parts


@pytest.mark.parametrize("prefix", ["b", "B.", "b."])
def test_a_prefix_is_read_back_however_it_was_typed(prefix):
    link = Driver("fall", link_prefix=prefix).set("height", 7).link
    assert link["b.height"] == "7"
    assert Driver("fall", query(link), link_prefix=prefix).value("height") == "7"
