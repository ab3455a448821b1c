"""Reverse questions: the answer keeps within the risk, and one step further does not."""

import pytest

from tests.ui.driver import Driver
from tests.ui.pages import OPENINGS, oracle, query


@pytest.mark.parametrize(
    ("name", "key", "further", "risk"),
    [
        ("damage", "value", 1, 2),
        ("fall", "height", 0.5, 10),
        ("explosion", "distance", -0.5, 0.005),
        ("fire", "rounds", 1, 60),
        ("poison", "doses", 1, 0.1),
        ("privation", "intervals", 1, 10),
        ("drowning", "rounds", 1, 10),
        ("rescue", "wait", 1, 25),
        ("radiation", "hours", 1, 10),
    ],
)
def test_the_limit_is_where_the_oracle_passes_the_risk_of_death(name, key, further, risk):
    def dead(value):
        odds = oracle(name, OPENINGS[name] | {key: value})
        return 100 * odds.get("condition", odds.get("state")).get("dead", 0)

    page = Driver(name, "risk_of=dead").set("ask", True).set("risk", risk)
    assert Driver(name, query(page.link)).text(".rr-limit") == page.text(".rr-limit")
    limit = float(page.click("set").value(key))
    limit = int(limit) if limit.is_integer() else limit
    assert dead(limit) <= risk < dead(limit + further)


def test_a_blast_that_is_safe_enough_anywhere_names_the_nearest_distance():
    page = Driver("explosion", "charge=car_bomb&distance=3&ask=true&risk_of=dead")
    assert page.text(".rr-limit").startswith("The risk is that low even at 0 m.")
    assert "Many die only later" in page.text()


def test_years_until_cancer():
    # 1 - (11/12)^n is 23 % after three years, and 29 % after four.
    page = Driver("cancer", "ask=true&risk=25")
    assert page.text(".rr-limit") == "3 years at the longest. The risk there is 23%."


def test_the_best_dose():
    # A dose of thiopental adds a twelfth to the risk, and sleep stays at eight twelfths.
    assert "Falls asleep: 67%" in Driver("sedative", "drug=thiopental&ask=true&risk=10").text(".rr-limit")
    assert "No dose" in Driver("sedative", "drug=thiopental&ask=true&risk=5").text(".rr-limit")


def test_the_risk_can_be_of_something_less_than_death():
    # Three lengths are at most 6 KP, which is not over Tålighet, but any length can give a grave row.
    page = Driver("fall").set("ask", True).set("risk_of", "wounded").set("risk", 0)
    assert 1.5 <= float(page.click("set").value("height")) < 2


@pytest.mark.parametrize(
    ("lang", "none", "every"),
    [("en", "No value", "The risk is that low even"), ("sv", "Inget värde", "Risken är så låg även")],
)
def test_when_nothing_or_anything_works(lang, none, every):
    page = Driver("fire", "ask=true&risk=1", lang)
    assert page.text(".rr-limit").startswith(none)
    # One round in the burning room leaves a third down.
    assert "33" in page.text(".rr-limit")
    assert page.set("risk", 100).text(".rr-limit").startswith(every)
