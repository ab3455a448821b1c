"""Fokus in a real browser. A die succeeds once in four."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live


@pytest.mark.parametrize("width", [1280, 320])
def test_the_momentum_control_moves_the_comparison_the_verdict_and_the_link(server, visit, width):
    page = visit(server.url("basics", dice=1), width=width)
    compared = page.locator("[data-part=fokus] tbody tr:first-child td")
    expect(page.locator("fieldset:has([value=off])")).to_have_count(1)
    expect(compared).to_have_text(["25 %", "68 %"])
    page.locator("[name=momentum][value='1']").check()
    expect(compared).to_have_text(["25 %", "44 %"])
    expect(page.locator("[data-panel=check] .rr-verdict b")).to_have_text("44 %")
    expect(page).to_have_url(re.compile("spend=best"))
    page.reload()
    wait_until_live(page)
    expect(page.locator("[name=momentum]:checked")).to_have_value("1")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_momentum_follows_to_the_next_page(server, visit):
    page = visit(server.url("fall"))
    page.locator("[name=momentum][value='4']").check()
    wait_until_live(page)
    page.locator("#rr-contents [data-page=privation]").click()
    expect(page.locator("[data-panel=privation] [name=momentum]:checked")).to_have_value("4")


@pytest.mark.parametrize("width", [1280, 320])
def test_a_double_tap_chooses_once_and_the_choice_can_be_undone(server, visit, width):
    """Two dice never give three successes, so every round has a choice."""
    link = {"difficulty": "very_hard", "rounds": 3, "fysik": 1, "smidighet": 1, "spend": "best", "seed": 1}
    page = visit(server.url("fokus", **link, momentum=3), width=width)
    offers = page.locator("[data-action=decide]")
    expect(offers.filter(has_text="★ Bäst")).to_have_count(1)
    before = offers.all_inner_texts()
    offers.first.dblclick()
    wait_until_live(page)
    expect(page).to_have_url(re.compile(r"choices=0(&|$)"))
    expect(page.locator(".rr-choice")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.reload()
    wait_until_live(page)
    expect(page.locator("[data-step=buy]")).to_have_count(1)
    page.get_by_role("button", name="Ångra valet").click()
    expect(page.locator("[data-step=buy]")).to_have_count(0)
    assert offers.all_inner_texts() == before


def test_the_books_example_replays_from_its_link(server, visit):
    page = visit(server.url("fokus", lang="en"))
    page.get_by_role("link", name="See the treatment").click()
    care = page.locator("[data-panel=aftermath]")
    expect(care.locator(".rr-outcome")).to_have_text("Pulls through in the field")
    expect(care.locator("[data-step=bought] .rr-die")).to_have_text(["12"])
