"""The frame around every page: language, theme, search, navigation and print."""

import re

import pytest
from playwright.sync_api import expect


def paper(page):
    """The background's brightness, from 0 to 255."""
    colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
    return int(re.search(r"\d+", colour)[0])


def test_the_language_switches_in_place_and_is_remembered(server, visit):
    page = visit(server.url("fall", height=6))
    page.evaluate("window.sameDocument = true")
    expect(page.locator("h1:visible")).to_have_text("Fall")

    page.get_by_role("button", name="English").click()
    expect(page.locator("h1:visible")).to_have_text("Falls")
    expect(page).to_have_title("Falls · Field Manual")
    expect(page).to_have_url(re.compile(r"(?=.*[?&]height=6)(?=.*[?&]lang=en)"))
    expect(page.locator("[rel=next]")).to_have_attribute("href", re.compile(r"/fire\.ipynb\?lang=en$"))
    assert page.evaluate("window.sameDocument")

    page.goto(server.url("index"))
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    page.goto(server.url("index", lang="sv"))
    expect(page.get_by_role("link", name="Start")).to_be_visible()


def test_the_theme_follows_the_system_until_the_visitor_chooses(server, visit):
    page = visit(server.url("index"), scheme="dark")
    toggle = page.get_by_role("button", name="Mörkt läge")
    expect(toggle).to_have_attribute("aria-pressed", "true")
    assert paper(page) < 50
    toggle.click()
    page.reload()
    expect(toggle).to_have_attribute("aria-pressed", "false")
    assert paper(page) > 200


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("STRALNING", "radiation"),
        ("sömnm", "sedative"),
        ("drowning", "drowning"),
        ("hlr", "rescue"),
        ("tumble", "fall"),
    ],
)
def test_search_finds_a_rule_in_either_language(server, visit, typed, found):
    page = visit(server.url("index"))
    page.keyboard.press("/")
    page.keyboard.type(typed)
    expect(page.get_by_role("option", selected=True)).to_have_attribute("href", re.compile(f"/{found}.ipynb"))


def test_search_works_by_keyboard_and_says_when_nothing_matches(server, visit):
    page = visit(server.url("index", lang="en"))
    box = page.get_by_role("combobox", name="Find a rule")
    box.fill("<b>zzz")
    expect(page.get_by_role("status")).to_contain_text("No rule matches")

    box.fill("fa")
    second = page.get_by_role("option").nth(1).get_attribute("href")
    box.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_have_id("rr-match-1")
    assert second.endswith("lang=en")
    box.press("Enter")
    expect(page).to_have_url(re.compile(re.escape(second)))


def test_the_first_tab_stop_skips_to_the_content(server, visit):
    page = visit(server.url("index"))
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("main a:visible").first).to_be_focused()


def test_a_phone_gets_a_menu_and_no_sideways_scrolling(server, visit):
    page = visit(server.url("index"), width=390)
    contents = page.get_by_role("navigation", name="Innehåll")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Innehåll").press("Enter")
    expect(contents).to_be_visible()
    page.keyboard.press("Escape")
    expect(contents).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_notice_is_text_in_the_language_shown(server, visit):
    page = visit(server.url("index", lang="en"))
    page.evaluate("void rpgrules.notice({sv: 'Hej', en: '<b>x</b>'})")
    expect(page.get_by_role("alert").locator("p")).to_have_text("<b>x</b>", use_inner_text=True)
    page.get_by_role("alert").get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_be_empty()


def test_print_is_the_prose_on_white(server, visit):
    page = visit(server.url("index"), scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("header:visible, nav:visible")).to_have_count(0)
    expect(page.locator("h1:visible")).to_have_count(1)
    assert paper(page) == 255
