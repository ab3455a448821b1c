"""The frame around every page: language, theme, search, navigation and print."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live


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
    expect(page.get_by_role("link", name="Home", exact=True)).to_be_visible()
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


@pytest.mark.parametrize(("locale", "lang"), [("sv-FI", "sv"), ("en-GB", "en"), ("de-DE", "en")])
def test_the_first_visit_follows_the_browser_until_a_link_or_a_choice_says_otherwise(
    server, visit, locale, lang
):
    other = "sv" if lang == "en" else "en"
    page = visit(server.root, locale=locale)
    root = page.locator("html")
    expect(root).to_have_attribute("lang", lang)
    page.goto(server.url(lang=other))
    expect(root).to_have_attribute("lang", other)
    page.click(f"[data-set-lang={other}]")
    page.goto(server.root)
    expect(root).to_have_attribute("lang", other)


def test_back_keeps_a_choice_but_an_old_choice_does_not_override_a_link(server, visit):
    page = visit(server.url("fall", height=6, lang="sv"))
    page.click("[rel=next]")
    page.get_by_role("button", name="English").click()
    page.go_back()
    expect(page.locator("h1:visible")).to_have_text("Falls")
    wait_until_live(page)
    expect(page.locator(".rr-panel").first).to_have_attribute("lang", "en")
    expect(page).to_have_url(re.compile(r"(?=.*[?&]height=6)(?=.*[?&]lang=en)"))

    page.goto(server.url("index", lang="sv"))
    page.click("[rel=next]")
    page.go_back()
    expect(page.get_by_role("link", name="Start")).to_be_visible()


def test_search_works_by_keyboard_and_says_when_nothing_matches(server, visit):
    page = visit(server.url("index", lang="en"))
    box = page.get_by_role("combobox", name="Find a rule")
    box.fill("<b>zzz")
    expect(page.get_by_role("status")).to_contain_text("No rule matches")

    box.fill("fa")
    second = page.get_by_role("option").nth(1).get_attribute("href")
    box.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_have_id("rr-match-1")
    assert "lang=en" in second
    box.press("Enter")
    expect(page).to_have_url(re.compile(re.escape(second.split("?")[0])))


def test_the_first_tab_stop_skips_to_the_content(server, visit):
    page = visit(server.url("index"))
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("main a:visible").first).to_be_focused()


def test_a_phone_gets_a_menu(server, visit):
    page = visit(server.url("index"), width=390)
    contents = page.get_by_role("navigation", name="Innehåll")
    menu = page.get_by_role("button", name="Innehåll")
    for close in (lambda: page.keyboard.press("Escape"), lambda: page.mouse.click(10, 400)):
        expect(contents).to_be_hidden()
        menu.press("Enter")
        expect(contents.get_by_role("button", name="Stäng")).to_be_focused()
        close()
        expect(menu).to_be_focused()
    expect(contents).to_be_hidden()


def test_the_contents_show_the_open_page_in_a_low_window(server, visit):
    page = visit(server.url("homebrew"), viewport={"width": 1280, "height": 600})
    expect(page.locator("#rr-contents [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_without_scripts_the_contents_follow_the_page(server, visit):
    page = visit(server.url("index"), width=390, live=False, java_script_enabled=False)
    page.wait_for_load_state()
    assert page.locator("#rr-contents").bounding_box()["y"] > page.locator("main").bounding_box()["height"]


@pytest.mark.parametrize("width", [320, 375, 390, 672, 1280])
def test_the_masthead_is_one_row_in_which_nothing_overlaps(server, visit, width):
    page = visit(server.url("index"), width=width)
    edges = page.locator(".rr-brand, .rr-masthead-row button:visible, #rr-search").evaluate_all(
        "all => all.flatMap((part) => [part.offsetLeft, part.offsetLeft + part.scrollWidth])"
    )
    assert edges == sorted(edges)
    assert page.locator("h1:visible").bounding_box()["y"] < 80
    page.locator("#rr-search").fill("komplikation")
    assert page.locator("#rr-search").bounding_box()["width"] > 180
    assert page.locator("#rr-matches").evaluate("list => list.scrollWidth - list.clientWidth") == 0
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_notice_is_text_in_the_language_shown(server, visit):
    page = visit(server.url("index", lang="en"))
    page.evaluate("void rpgrules.notice({sv: 'Hej', en: '<b>x</b>'})")
    expect(page.get_by_role("alert").locator("p")).to_have_text("<b>x</b>", use_inner_text=True)
    page.get_by_role("alert").get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.get_by_role("main")).to_be_focused()


def test_a_long_headline_fits_its_box_at_any_width(server, visit):
    page = visit(server.url("fall", lang="sv", height=14, surface="hard", fysik=4))
    expect(page.locator(".rr-verdict").first).to_contain_text("> 99,99")
    for width in range(320, 1300, 25):
        page.set_viewport_size({"width": width, "height": 800})
        boxes = page.locator(".rr-verdict .rr-headline")
        too_wide = boxes.evaluate_all("all => all.map((box) => box.scrollWidth > box.clientWidth)")
        assert not any(too_wide), width


def test_paper_gets_whole_charts_the_choices_the_changed_rulings_and_the_folded_rules(server, visit):
    page = visit(server.url("fall", lang="en", height=14, surface="hard", same_blow="worst"))
    wait_until_live(page)
    page.emulate_media(media="print")
    # In one go, as a browser prints: the charts get no frame in which to redraw.
    overhangs = page.evaluate("""() => [...document.querySelectorAll(".rr-chart:has(svg)")].map((chart) => {
        chart.style.width = "200px";
        return chart.querySelector("svg").getBoundingClientRect().right - chart.getBoundingClientRect().right;
    })""")
    assert overhangs and max(overhangs) < 1
    expect(page.locator("label:has([name=surface]:checked)").first).to_have_css("print-color-adjust", "exact")
    expect(page.locator(".rr-fold:visible > summary", has_text="our rulings")).to_contain_text("worst")
    expect(page.locator("summary", has_text="How far do you dare to fall?")).to_have_count(1)
    expect(page.locator("summary", has_text="How far do you dare to fall?")).to_be_hidden()
    opened = page.locator(".rr-prose details[open]:visible")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(opened).to_contain_text("The fine print")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(opened).to_have_count(0)


def test_print_is_the_prose_on_white(server, visit):
    page = visit(server.url("index"), scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("header:visible, nav:visible")).to_have_count(0)
    expect(page.locator("h1:visible")).to_have_count(1)
    assert paper(page) == 255
