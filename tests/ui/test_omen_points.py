"""The bank and its inflation, through their controls."""

import pytest

from tests.ui.driver import Driver

BANK = "rpgrules.points"


def balance(page):
    return int(page.text(".rr-balance b"))


def test_the_pages_own_example():
    page = Driver("points").submit("correct", balance=1)
    steps = ("meeting", "bank", "reroll", "reroll", "morkvitner")
    assert [balance(page.click(action)) for action in steps] == [2, 3, 2, 1, 0]
    assert not page.page.select(".rr-bank .rr-die")
    assert "the NPC takes 4 damage" in page.submit("backlash", damage=4).text(".rr-latest")
    assert len(page.page.select(".rr-log tbody tr")) == 7


def test_morkvitners_die_is_drawn_and_kept():
    page = Driver("points").click("morkvitner")
    face = page.text(".rr-latest .rr-die")
    assert face in set("123456")
    assert f"takes {face} damage" in Driver("points", stored=page.stored).text(".rr-log")


@pytest.mark.parametrize(("cost", "cause"), [(3, "costs 3, and the bank has 2"), ("x", "cost must be")])
def test_what_cannot_be_paid_changes_nothing(cost, cause):
    page = Driver("points").click("meeting").submit("ability", cost=cost)
    assert cause in page.problem
    assert (balance(page), page.effects) == (2, [])
    assert balance(page.submit("ability", cost=2)) == 0


def test_undo_works_after_a_reload():
    stored = Driver("points").click("meeting").click("bank").stored
    page = Driver("points", stored=stored)
    assert (balance(page), balance(page.click("undo")), balance(page.click("undo"))) == (3, 2, 0)
    assert page.page.select("[data-action=undo][disabled]")


def test_the_bank_is_in_no_link_and_no_other_panel():
    page = Driver("points").click("meeting")
    assert (page.link, balance(Driver("points"))) == ({}, 0)


def test_another_tabs_change_is_taken_in():
    page, other = Driver("points"), Driver("points").click("meeting")
    assert balance(page.send(action="stored", stored=other.stored).click("bank")) == 3


def test_unreadable_data_is_set_aside():
    newer = '{"format": "rpgrules-points", "version": 2}'
    page = Driver("points", stored={BANK: newer})
    assert "version 2" in page.problem
    assert page.click("meeting").stored[f"{BANK}.unreadable"] == newer


def test_inflation_is_charted_with_its_mean_and_percentiles():
    page = Driver("points", "value=5&rolls=1&spent=0&meetings=3").set("banked", 100)
    # 2 + three tries at 60 %: none in 6.4 %, at most one in 35.2 %, at most two in 78.4 %.
    assert [row["y"] for row in page.rows("inflation") if row["x"] == 3] == pytest.approx([3, 3.8, 5])
    assert page.text(".rr-headline b") == "3 3.8 5"
    assert page.link == {"value": "5", "rolls": "1", "spent": "0", "meetings": "3", "banked": "100"}


def test_inflation_states_its_limits():
    page = Driver("points", "meetings=51")
    assert "from 0 to 50" in page.problem
    assert "at most 50 meetings of 60 rolls" in page.text(".rr-answer")


@pytest.mark.parametrize(("points", "removed"), [(0, 0), (1, 1), (2, 2), (7, 2)])
def test_a_new_meeting_tells_how_many_points_it_took(points, removed):
    page = Driver("points").submit("correct", balance=points).click("meeting")
    assert page.text(".rr-latest") == f"New meeting: {removed} off, 2 on"
