"""A lost connection loses nothing and misleads nobody."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.plans import SHEETS
from tests.support.relay import relay_before
from tests.support.server import running_server
from tests.support.stored import holding, stored_plan

LOST = "lost touch with the server"
BANK, BALANCE = "[data-action=bank]", ".rr-balance b"


@pytest.fixture
def relay(server):
    with relay_before(server) as line:
        yield line


@pytest.fixture
def stay(visit):
    """Opens a page with stored data, and checks afterwards that it was never loaded again."""
    pages = []

    def open_page(site, name, **link):
        url = site.url(name, lang="en", **link)
        pages.append(visit(url, storage_state=holding(url), allow=["net::", "WebSocket", "503"]))
        pages[-1].evaluate("window.sameDocument = true")
        return pages[-1]

    yield open_page
    assert all(page.evaluate("window.sameDocument") for page in pages)


def notices(page):
    return expect(page.locator("#rr-notices"))


def test_what_is_done_while_the_line_is_down_is_carried_out_once(relay, stay):
    page = stay(relay, "plan")
    relay.cut()
    notices(page).to_contain_text(LOST)
    page.set_input_files("[data-action=import]", [SHEETS / "kranen.json", SHEETS / "salvan.json"])
    page.click("[data-action=remove_step]")
    relay.mend()
    wait_until_live(page)
    plan = stored_plan(page)
    assert [member["name"] for member in plan["party"]] == ["Ada", "Kranen", "Salvan"]
    assert [step["height"] for step in plan["scenes"][0]["steps"]] == [4, 6]
    notices(page).to_be_empty()


def test_a_press_whose_answer_was_lost_counts_once_however_often_that_happens(relay, stay):
    page = stay(relay, "points")
    for balance in ("8", "9"):
        relay.held.add("down")
        page.click(BANK)
        notices(page).to_contain_text(LOST)
        relay.cut()
        relay.mend()
        wait_until_live(page)
        expect(page.locator(BALANCE)).to_have_text(balance)


def test_a_silent_line_fades_the_figures_and_says_why(relay, stay):
    page = stay(relay, "fall", height=1, surface="hard", tumble="false")
    relay.held |= {"up", "down"}
    page.fill("input[name=height]", "12")
    page.keyboard.press("Enter")
    expect(page.locator(".rr-verdict")).to_have_css("opacity", "0.4")
    notices(page).to_contain_text(LOST)
    relay.mend()
    # A twelve on any of twelve dice: 1 - (11/12)^12.
    expect(page.locator(".rr-answer")).to_contain_text("Critical hit: 65%")
    expect(page.locator(".rr-verdict")).to_have_css("opacity", "1")
    notices(page).to_be_empty()


def test_long_work_is_not_taken_for_a_lost_line(server, stay):
    page = stay(server, "points")
    kernels = server.kernels()
    for kernel in kernels:
        kernel.suspend()
    try:
        page.click(BANK)
        page.wait_for_timeout(5000)
        assert page.inner_text("#rr-notices") == ""
        expect(page.locator(".rr-balance")).to_have_css("opacity", "0.4")
    finally:
        for kernel in kernels:
            kernel.resume()
    expect(page.locator(BALANCE)).to_have_text("8")


def test_both_panels_of_a_page_come_back(relay, stay):
    page = stay(relay, "basics", dice=3)
    relay.cut()
    page.fill("input[name=value]", "7")
    page.click("[data-panel=check] [data-action=roll]")
    relay.mend()
    expect(page.locator(".rr-die")).to_have_count(3)
    expect(page).to_have_url(re.compile(r"damage\.value=7"))


def test_the_parts_in_all_cells_follow_each_other_through_a_new_kernel(relay, stay):
    page = stay(relay, "fall", height=1, surface="hard")
    relay.cut()
    page.uncheck("input[name=tumble]")
    page.fill("input[name=height]", "12")
    page.keyboard.press("Enter")
    page.click("[data-action=roll]")
    relay.mend()
    expect(page.locator(".rr-answer")).to_contain_text("Critical hit: 65%")
    expect(page.locator(".rr-die").nth(11)).to_be_visible()


def test_a_reader_whose_line_is_down_at_the_first_press_is_told_and_loses_nothing(relay, visit):
    page = visit(relay.url("points", lang="en"), live=False, allow=["net::"])
    page.wait_for_load_state()
    relay.cut()
    page.click(BANK)
    notices(page).to_contain_text(LOST)
    relay.mend()
    expect(page.locator(BALANCE)).to_have_text("1")
    notices(page).to_be_empty()


def test_a_page_outlives_an_idle_timeout_and_a_restart(stay):
    with running_server("--idle-minutes", 0.1) as server:
        page = stay(server, "fall", height=2, surface="hard", faces="1.1.1.1.1.1")
        server.wait_for_kernels_in_use(0)
        page.wait_for_timeout(1500)
        assert server.health()["in_use"] == 0, "an idle page takes no new seat"
        notices(page).to_be_empty()
        page.fill("[name=faces]", "10 3")
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(r"faces=1\.1\.1\.1\.1\.1_10\.3"))
    notices(page).to_contain_text(LOST)
    page.click("[data-action=undo_throw]")
    with running_server("--port", urlsplit(server.root).port):
        wait_until_live(page)
        expect(page.locator(".rr-die")).to_have_text(["1"] * 6)
        notices(page).to_be_empty()


def test_a_late_answer_marks_its_button_and_leaves_a_reader_in_place(relay, stay):
    page = stay(relay, "fall")
    relay.cut()
    page.click("[data-action=own_dice]")
    expect(page.locator("[data-action=own_dice]")).to_have_css("outline-style", "dashed")
    page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
    relay.mend()
    wait_until_live(page)
    expect(page.locator("[name=faces]")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    expect(page.locator("[data-unanswered]")).to_have_count(0)


def test_a_late_answer_leaves_the_focus_in_the_field_that_is_being_typed_in(relay, stay):
    page = stay(relay, "fall")
    relay.cut()
    page.click("[data-action=own_dice]")
    expect(page.locator("[data-action=own_dice]")).to_have_css("outline-style", "dashed")
    page.fill("input[name=height]", "1")
    relay.mend()
    expect(page.locator("[name=faces]")).to_be_visible()
    wait_until_live(page)
    page.keyboard.type("5\n")
    expect(page).to_have_url(re.compile("height=15"))


def test_an_answer_leaves_the_focus_in_the_search_box(relay, stay):
    page = stay(relay, "fall")
    relay.held.add("down")
    page.click("[data-action=own_dice]")
    page.fill("#rr-search", "dro")
    relay.mend()
    expect(page.locator("[name=faces]")).to_be_visible()
    wait_until_live(page)
    expect(page.locator("#rr-search")).to_be_focused()


def test_an_open_page_says_that_a_restart_changed_its_homebrew(stay, tmp_path):
    house = tmp_path / "house.toml"
    hay = 'format = "rpgrules-homebrew"\nversion = 1\n[surface.hay]\nname = "Hay"\nmetres_per_length = {}\n'
    house.write_text(hay.format(5), "utf-8")
    with running_server("--homebrew", house) as server:
        page = stay(server, "fall", height=20, surface="hay")
        expect(page).to_have_url(re.compile("homebrew="))
    notices(page).to_contain_text(LOST)
    house.write_text(hay.format(1), "utf-8")
    page.click("[data-action=roll]")
    with running_server("--homebrew", house, "--port", urlsplit(server.root).port):
        expect(page.locator(".rr-die").first).to_be_visible()
        expect(page.locator(".rr-problem p", has_text="has changed")).to_be_visible()
