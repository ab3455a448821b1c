"""The pages of Komplikationer in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import open_folded_charts, wait_until_live


def press(page, action, value=None):
    page.click(f'button[data-action="{action}"]' + (f'[data-value="{value}"]' if value else ""))
    wait_until_live(page)


@pytest.mark.parametrize(
    ("name", "link", "key", "value", "figures"),
    [
        # The outcomes 4–13.
        ("complication", {}, "value", "3", ["80%", "40%", "40%"]),
        # A sure ++ takes 10 off, which leaves the outcomes 3–12.
        ("opposed", {"value": 12}, "defender_value", "19", ["70%", "30%", "40%"]),
        # Ten meetings at 3 points each, with nothing banked.
        ("points", {"points": 40}, "banked", "0", ["10", "10", "10"]),
    ],
)
def test_a_page_draws_answers_and_rolls(server, visit, name, link, key, value, figures):
    page = visit(server.url(name, lang="en", **link), width=390)
    open_folded_charts(page)
    for chart in page.locator(".rr-chart").all():
        expect(chart.locator("svg .role-mark path").first).to_be_attached()
    assert page.locator(".rr-chart").count() >= 2
    page.fill(f'input[name="{key}"]', value)
    page.keyboard.press("Enter")
    expect(page.locator(".rr-headline b")).to_have_text(figures)
    press(page, "roll")
    expect(page.locator(".rr-roll .rr-die").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_hidden_die_stays_hidden_until_the_gm_reveals_it(server, visit):
    page = visit(server.url("complication", value=5, faces=6, lang="en"))
    press(page, "choose", "take")
    press(page, "mishap", "knowledge")
    page.wait_for_url("**mishap=knowledge*")
    (kept,) = page.evaluate("JSON.parse(localStorage['rpgrules.hidden'])")["dice"].values()
    page.reload()
    wait_until_live(page)
    expect(page.locator(".rr-mishap .rr-die")).to_have_text("?")
    assert "mishap_faces" not in page.url
    expect(page.locator(".rr-mishap .rr-outcome")).to_have_count(0)
    press(page, "reveal")
    face = int(page.inner_text('[data-step="hidden"] .rr-die'))
    assert face == kept
    expect(page.locator(".rr-mishap .rr-outcome")).to_contain_text("false" if face <= 2 else "true")


def test_the_defender_chooses_first_by_keyboard(server, visit):
    page = visit(server.url("opposed", value=7, defender_value=4, lang="en"))
    press(page, "own_dice")
    expect(page.locator("input[name=faces]")).to_be_focused()
    page.keyboard.type("6\n")
    expect(page.locator(".rr-outcome")).to_contain_text("The defender chooses first")
    page.press('[data-action="choose"][data-value="lower"]', "Enter")
    expect(page.locator("input[name=faces]")).to_be_focused()
    page.keyboard.type("7\n")
    expect(page.locator('[data-step="attack"]')).to_contain_text("7 + 7 − 2 = 12")


def test_the_bank_survives_a_reload_and_is_private(server, visit):
    page = visit(server.url("complication", value=5, faces=6, choice="take", lang="en"))
    press(page, "bank")
    page.click(".rr-mishap a")
    page.wait_for_url("**/points.ipynb*")
    wait_until_live(page)
    balance = page.locator(".rr-balance b")
    expect(balance).to_have_text("1")
    press(page, "meeting")
    press(page, "bank")
    page.reload()
    expect(balance).to_have_text("3")
    expect(visit(page.url).locator(".rr-balance b")).to_have_text("0")
    press(page, "undo")
    expect(balance).to_have_text("2")


def test_a_roll_outlasts_a_changed_value_and_its_point_follows_the_bank(server, visit):
    page = visit(server.url("complication", value=5, faces=6, choice="take", lang="en"), width=390)
    page.fill("input[name=items]", "rope")
    page.fill("input[name=value]", "9")
    page.keyboard.press("Enter")
    expect(page.locator(".rr-roll")).to_contain_text("6 + 9 = 15")
    expect(page.locator("input[name=items]")).to_have_value("rope")
    press(page, "bank")
    page.reload()
    expect(page.locator(".rr-mishap")).to_contain_text("Banked as a point")
    bank = page.context.new_page()
    bank.goto(server.url("points"))
    wait_until_live(bank)
    press(bank, "undo")
    expect(page.locator(".rr-mishap")).to_contain_text("The GM decides")


def test_a_half_typed_mishap_die_stays_with_its_side_and_the_roll_outlasts_a_new_one(server, visit):
    taken = {"faces": "6_6", "choice": "take", "defender_choice": "take"}
    waiting = {"mishap": "mobility_damage", "defender_mishap": "mobility_damage"}
    page = visit(server.url("opposed", value=5, defender_value=5, penalty=0, **taken, **waiting), width=390)
    page.fill("input[name=faces]", "4")
    page.check("input[name=whose][value=attacker]")
    expect(page.locator("input[name=faces]")).to_have_value("")
    press(page, "roll")
    page.reload()
    wait_until_live(page)
    press(page, "resume_roll")
    expect(page.locator("input[name=faces]")).to_be_focused()
    page.keyboard.type("3\n")
    page.wait_for_url("**&mishap_faces=3*")


def test_a_practice_answer_counts_once_and_a_reset_is_undone(server, visit):
    page = visit(server.url("practice", question="opposed-penalty-77", lang="en"), width=390)
    page.fill("input[name=answer]", "−2")
    page.keyboard.press("Enter")
    expect(page.locator(".rr-score")).to_have_text("1 of 1 right")
    press(page, "reset")
    page.reload()
    expect(page.locator(".rr-outcome")).to_have_text("Right! The answer is: −2.")
    expect(page.locator(".rr-score")).to_have_text("0 of 0 right")
    press(page, "undo_reset")
    expect(page.locator(".rr-score")).to_have_text("1 of 1 right")
