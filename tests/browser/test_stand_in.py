"""A page never shows, or acts on, anything but what the browser has stored."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.plans import PLAN_KEY
from tests.support.relay import relay_before
from tests.support.stored import BANK_KEY, SCENES, STORED, holding, scene_names

REMOVE = "[data-action=remove_scene]"
STORE = "([key, text]) => localStorage.setItem(key, text)"


def before_python(visit, server, name, **options):
    """The page with its first view. `page.unroute_all()` lets Python in."""
    page = visit(server.url("index"), **options)
    page.route("**/api/seats/*", lambda request: None)
    page.goto(server.url(name, lang="en"), wait_until="commit")
    page.locator(".rr-panel").first.wait_for(state="attached")
    return page


@pytest.mark.parametrize(
    ("name", "selector", "shown"),
    [
        ("plan", "[data-part=grid] .rr-scene-name", SCENES),
        ("points", ".rr-balance b", ["7"]),
        ("practice", ".rr-score b", ["3 of 4 right"]),
    ],
)
def test_a_returning_visitor_sees_nothing_but_their_own(server, visit, name, selector, shown):
    page = before_python(visit, server, name, storage_state=holding(server.root))
    loading = page.get_by_text("Loading what you have saved").locator("visible=true")
    expect(loading.first).to_be_visible()
    expect(page.locator(".rr-body :visible")).to_have_count(0)
    page.locator(".rr-panel [data-action]").evaluate_all("all => all.forEach((button) => button.click())")
    page.unroute_all()
    wait_until_live(page)
    expect(page.locator(f"{selector}:visible")).to_have_text(shown)
    expect(loading).to_have_count(0)
    assert page.evaluate("keys => keys.map((key) => localStorage[key])", [*STORED]) == [*STORED.values()]


def test_a_hazard_is_shown_at_once_also_to_one_who_has_a_plan(server, visit):
    page = before_python(visit, server, "fall", storage_state=holding(server.root))
    expect(page.locator(".rr-verdict")).to_be_visible()
    page.unroute_all()
    wait_until_live(page)


def test_a_first_visitor_can_use_the_example_at_once(server, visit):
    page = before_python(visit, server, "plan")
    examples = page.locator("[data-part=grid] .rr-scene-name").all_inner_texts()
    page.click(REMOVE)
    page.unroute_all()
    wait_until_live(page)
    assert scene_names(page) == examples[1:]


def test_a_press_on_the_example_never_reaches_a_plan_that_was_stored_meanwhile(server, visit):
    page = before_python(visit, server, "plan")
    page.click(REMOVE)
    page.evaluate(STORE, [PLAN_KEY, STORED[PLAN_KEY]])
    page.unroute_all()
    wait_until_live(page)
    assert scene_names(page) == SCENES
    expect(page.locator("#rr-notices")).to_contain_text("could not be carried out")


def test_a_late_answer_does_not_overwrite_what_another_tab_has_stored(server, visit):
    with relay_before(server) as relay:
        page = visit(relay.url("plan"))
        other = page.context.new_page()
        other.goto(relay.url("index"))
        relay.held.add("down")
        page.click(REMOVE)
        other.evaluate(STORE, [PLAN_KEY, STORED[PLAN_KEY]])
        expect(page.locator(".rr-loading")).to_contain_text("Hämtar")
        relay.mend()
        expect(page.locator("[data-part=grid] .rr-scene-name:visible")).to_have_text(SCENES)
        assert scene_names(page) == SCENES
        page.context.close()


def test_a_page_out_of_the_browsers_cache_reads_the_stores_again(server, visit):
    page = visit(server.url("points"))
    # Playwright turns that cache off, so the test sends the events that it would.
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    page.evaluate(STORE, [BANK_KEY, STORED[BANK_KEY]])
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator(".rr-balance b:visible")).to_have_text("7")
    page.click("[data-action=bank]")
    expect(page.locator(".rr-balance b")).to_have_text("8")
