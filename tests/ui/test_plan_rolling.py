"""A scene's roll is there for one who leaves the page and comes back by a link with no dice in it."""

import pytest

from rpgrules import Character, Fall
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from tests.ui.driver import Driver
from tests.ui.pages import query

OFFER = "A roll of “Well” is not yet applied"


@pytest.fixture
def left():
    """Al's turn is done, and Bo's is next."""
    scenes = [
        Scene(name=name, steps=[Fall(height=m, tumble=False)]) for name, m in (("Roof", 4), ("Well", 2))
    ]
    plan = Plan(party=[Character(name="Al"), Character(name="Bo")], scenes=scenes)
    page = Driver("plan", "scene=2&play=true", stored={"rpgrules.plan": plan_text(plan)})
    return page.click("own_dice").submit("throw", faces="1")


def back(left, link=""):
    return Driver("plan", link, stored=left.stored)


def test_it_is_offered_until_it_is_taken_up_or_given_up(left):
    page = back(left)
    assert OFFER in page.text() and "roll of “Well”" not in left.text()
    assert page.click("go_on_rolling").link == left.link and "roll of “Well”" not in page.text()
    page.click("start_over")
    assert OFFER not in back(left).text()


def test_it_follows_its_scene(left):
    back(left).click("remove_scene")
    assert back(left).click("go_on_rolling").link["faces1"] == "1"


def test_an_edit_sets_it_aside_with_a_word(left):
    back(left, "scene=2").set("scene.momentum", 2)
    page = back(left, "scene=2&play=true")
    assert OFFER not in page.text() and "It comes back" in page.text()
    assert OFFER in page.click("undo").text() and "It comes back" not in page.text()


def test_an_applied_roll_is_offered_only_once_it_is_undone(left):
    left.submit("throw", faces="1").click("apply_scene")
    text = back(left, "scene=2&play=true").text()
    assert OFFER not in text and "It comes back" not in text
    left.click("undo")
    assert OFFER in back(left).text()


def test_older_dice_do_not_silently_replace_newer_ones(left):
    older, newer = query(left.link), left.submit("throw", faces="2").link
    page = back(left, older)
    assert "a later roll of “Well”" in page.text("[data-part=play]")
    assert page.submit("throw", faces="3").click("resume_roll").link == newer
