"""One player practises on a phone."""

import re

from playwright.sync_api import expect

from tests.support.browser import wait_until_live


def test_a_player_misses_learns_why_and_then_hits(server, visit):
    page = visit(server.url("practice", question="fall-tumble-1"), width=390, has_touch=True)
    outcome, score, answer = (
        page.locator(".rr-outcome"),
        page.locator(".rr-score"),
        page.get_by_label("Ditt svar"),
    )
    expect(page.locator(".rr-situation")).to_contain_text("Du faller 14 m")
    expect(page.locator(".rr-die")).to_have_text(["1", "3", "6", "3", "1", "3", "1"])
    page.get_by_text("Slå upp i tabellen").tap()
    expect(page.locator("tr[aria-current]")).to_contain_text("3 m")

    answer.fill("sju")
    answer.press("Enter")
    expect(page.locator(".rr-problem")).to_contain_text("räknas inte som fel")
    expect(score).to_have_text("0 rätt av 0")

    answer.fill("7")
    page.get_by_role("button", name="Svara").tap()
    expect(outcome).to_have_text("Inte riktigt. Ditt svar: 7. Rätt svar: 4.")
    expect(outcome).to_be_in_viewport()
    expect(page.locator(".rr-why")).to_contain_text("14 m i vatten är 4 fallängder om 3 m")
    expect(score).to_have_text("0 rätt av 1")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.get_by_role("link", name="Öppna situationen").tap()
    page.wait_for_url(re.compile("fall.ipynb"))
    wait_until_live(page)
    expect(page.locator("input[name=height]")).to_have_value("14")
    expect(page.locator("[data-step=tumble] .rr-die")).to_have_text(["1", "3", "6", "3", "1", "3", "1"])

    page.go_back()
    wait_until_live(page)
    expect(outcome).to_contain_text("Ditt svar: 7")
    expect(score).to_have_text("0 rätt av 1")

    # 19 m into water is 6 lengths, and one success takes 2 off.
    page.goto(server.url("practice", question="fall-tumble-3"))
    wait_until_live(page)
    expect(page.locator(".rr-die")).to_have_text(["1", "12", "8", "5"])
    answer.fill("4")
    answer.press("Enter")
    expect(outcome).to_have_text("Rätt! Svaret är: 4.")
    expect(score).to_have_text("1 rätt av 2")

    expect(page.get_by_role("button", name="Nästa fråga")).to_be_focused()
    wait_until_live(page)
    page.keyboard.press("Enter")
    expect(outcome).to_be_empty()
    expect(page.locator(".rr-situation")).to_be_in_viewport()
    page.get_by_label("Ämne").select_option("opposed")
    expect(page.locator(".rr-question h2")).to_contain_text("Motståndsslag")
    expect(page).to_have_url(re.compile(r"topic=opposed&question=opposed-\w+-\d+"))
