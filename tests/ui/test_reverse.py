"""Reverse questions: the answer keeps within the risk, and one step further does not."""

import pytest

from rpgrules import Damage
from rpgrules.core.limits import limit_of
from rpgrules.core.rule import main_range
from rpgrules.ui.rules.reverse import limit_answer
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
        ("rescue", "wait", 1, 45),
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


def test_a_blast_names_the_distance_just_inside_its_limit():
    page = Driver("explosion", "charge=c4&confined=true&ask=true")
    assert page.text(".rr-limit").startswith("32.1 m") and page.text(".rr-just-past").startswith("At 32 m")


def test_two_risks_that_round_alike_are_shown_on_their_sides_of_the_highest():
    page = Driver("rescue", "ask=true&risk=50")
    there, past = (float(page.text(part).split()[-1].rstrip("%.")) for part in (".rr-limit", ".rr-just-past"))
    assert 49.5 < there < 50 < past < 50.5


@pytest.mark.parametrize(("past", "is_shown"), [(0.1000001, False), (0.1002, True)])
def test_the_next_risk_is_left_out_where_no_digit_tells_it_apart(past, is_shown):
    rule = Damage(value=1)
    limit = limit_of([1, 2], [0.0999999, past], 0.1, main_range(rule))
    assert ("rr-just-past" in str(limit_answer(rule, limit, 0.1, "en"))) == is_shown


def test_years_until_cancer():
    # 1 - (11/12)^n is 23 % after three years, and 29 % after four.
    page = Driver("cancer", "ask=true&risk=25")
    assert page.text(".rr-limit") == "3 years at the longest. The risk there is 23%."
    assert page.text(".rr-just-past") == "At 4 years it is 29%."


@pytest.mark.parametrize(
    ("most", "told"), [(23, "The risk there is 22.97%."), (29, "At 4 years it is 29.39%.")]
)
def test_a_risk_that_would_round_to_the_highest_has_more_digits(most, told):
    # 1 - (11/12)^n, for three years and for four.
    assert told in Driver("cancer", f"ask=true&risk={most}").text()


def test_the_best_dose():
    # A dose of thiopental adds a twelfth to the risk, and sleep stays at eight twelfths.
    assert "Falls asleep: 67%" in Driver("sedative", "drug=thiopental&ask=true&risk=10").text(".rr-limit")
    assert "No value keeps the risk that low. Have someone work out the dose" in Driver(
        "sedative", "drug=thiopental&ask=true&risk=5"
    ).text(".rr-limit")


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


def test_rescue_never_answers_less_than_its_shortest_wait():
    dead = [oracle("rescue", OPENINGS["rescue"] | {"wait": wait})["state"]["dead"] for wait in (0, 1)]
    assert dead[0] < 0.2 < dead[1]
    page = Driver("rescue", "ask=true&risk=20")
    assert page.text(".rr-limit") == "No value keeps the risk that low. At its lowest it is 29%, at 1 minute."
    assert page.set("risk", 30).text(".rr-limit b") == "1 minute at the longest."
    assert "only one way" not in page.text()
    assert page.set("risk", 100).text(".rr-limit").startswith("The risk is that low even at")


@pytest.mark.parametrize(
    "name", ["damage", "fall", "fire", "explosion", "poison", "privation", "drowning", "radiation"]
)
def test_one_who_is_already_down_is_told_so(name):
    # Over twice Tålighet 6.
    page = Driver(name, query(OPENINGS[name] | {"kp": 13, "ask": True}))
    assert page.text(".rr-limit b") == "The character is already down."


@pytest.mark.parametrize(
    ("start", "already"),
    [
        ("kp=12&risk_of=unconscious", False),
        ("kp=7&risk_of=wounded", True),
        ("kp=13&risk_of=dying", False),
        ("state=dying&risk_of=unconscious", True),
        ("state=dying&risk_of=acute", False),
        ("state=acute&risk_of=acute", True),
        ("state=acute&risk_of=dead", False),
    ],
)
def test_already_depends_on_what_was_asked(start, already):
    assert ("already" in Driver("fall", f"height=4&ask=true&{start}").text(".rr-limit")) == already


def test_privation_asks_about_paverkad():
    # Six dice all fail with 0.75^6, so one of n rolls fails with 32 % for two and 44 % for three.
    page = Driver("privation", "ask=true&risk=40").set("risk_of", "affected")
    assert page.text(".rr-limit") == "2 intervals at the longest. The risk there is 32%."
    assert Driver("privation", query(page.link)).parts == page.parts
    assert "affected" in Driver("fall", "risk_of=affected").problem
