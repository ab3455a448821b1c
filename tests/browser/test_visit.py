"""A page's kernel, as a browser sees it: taken, given back, lost, and reached through nginx."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from rpgrules.publish.site import notebook_folder
from tests.support.browser import wait_until_live
from tests.support.proxy import NGINX, nginx_before
from tests.support.relay import relay_before
from tests.support.server import Site, direct_session, running_server
from tests.support.stored import SCENES, holding

HEIGHT = 'input[name="height"]'


@pytest.fixture(scope="module")
def published(browser):
    with running_server("--public", "--base-url", "/rules/", "--max-kernels", 1) as server:
        yield server


@pytest.fixture
def one_seat(published):
    published.wait_for_kernels_in_use(0)
    return published


def set_height(page, metres):
    before = page.inner_text(".rr-verdict")
    page.fill(HEIGHT, str(metres))
    page.press(HEIGHT, "Tab")
    expect(page.locator(".rr-verdict")).not_to_have_text(before, use_inner_text=True)
    expect(page).to_have_url(re.compile(f"height={metres}"))


def test_a_link_frees_the_kernel_in_time_for_the_next_page_and_back_takes_a_new_one(one_seat, visit):
    page = visit(one_seat.url("fall"))
    set_height(page, 23)
    page.click('#rr-contents [data-page="explosion"]')
    page.wait_for_url("**/explosion.ipynb*")
    wait_until_live(page)
    page.go_back()
    wait_until_live(page)
    expect(page.locator(HEIGHT)).to_have_value("23")
    set_height(page, 4)
    page.close()
    one_seat.wait_for_kernels_in_use(0)


def test_a_reader_gets_charts_and_holds_no_seat_until_a_hand_comes_near_a_control(one_seat, visit):
    page = visit(one_seat.url("fall", height=12, surface="hard", tumble="false"), live=False, locale="en-GB")
    # A twelve on any of twelve dice: 1 - (11/12)^12.
    expect(page.locator("main")).to_contain_text("Critical hit: 65%")
    expect(page.locator(".rr-chart svg .mark-rect path").first).to_be_attached()
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(1000)
    assert one_seat.health()["in_use"] == 0
    page.hover(HEIGHT)
    expect(page.locator(".rr-panel").first).to_have_attribute("data-state", "live")
    assert not page.evaluate("performance.getEntries().some(({ name }) => name.endsWith('voila.js'))")
    page.close()


@pytest.mark.parametrize(("name", "link"), [("practice", {}), ("fall", {"seed": 7})])
def test_a_page_that_is_unfinished_without_python_takes_a_seat_unasked(one_seat, visit, name, link):
    page = visit(one_seat.url(name, **link), live=False)
    expect(page.locator(".rr-panel").first).to_have_attribute("data-state", "live")
    page.close()


def test_a_reader_of_a_link_with_stress_gets_its_figures_untouched(one_seat, visit):
    page = visit(one_seat.url("fire", skydd=1, strain="played"), live=False, locale="en-GB")
    expect(page.locator(".rr-verdict").first).to_contain_text("%", timeout=30_000)
    page.close()


def test_a_figure_that_a_link_left_for_later_comes_when_it_is_scrolled_to(one_seat, visit):
    page = visit(one_seat.url("fall", height=12), live=False, locale="en-GB")
    fokus = page.locator("[data-part=fokus]")
    expect(fokus).to_contain_text("Working it out")
    fokus.scroll_into_view_if_needed()
    expect(fokus).to_contain_text("With 3 Fokus", timeout=30_000)
    page.close()


def test_leaving_before_the_controls_are_live_frees_the_kernel(one_seat, visit):
    page = visit(one_seat.url("index"))
    page.add_init_script("window.WebSocket = class { close() {} }")
    page.goto(one_seat.url("fall"))
    with page.expect_request_finished(lambda request: "/api/seats/" in request.url):
        page.fill(HEIGHT, "3")
        page.press(HEIGHT, "Tab")
    assert one_seat.health()["in_use"] == 1
    page.goto(one_seat.url("index"))
    one_seat.wait_for_kernels_in_use(0)


def test_a_tab_that_outlived_its_cookies_still_gets_a_seat(one_seat, visit):
    page = visit(one_seat.url("fall"), live=False)
    page.wait_for_load_state()
    page.context.clear_cookies()
    set_height(page, 23)
    page.close()


def test_a_silent_line_gives_up_the_last_seat_to_its_own_page(one_seat, visit):
    with relay_before(one_seat) as relay:
        page = visit(relay.url("fall"), allow=["net::"])
        relay.strand()
        set_height(page, 23)
        page.close()


def test_a_visitor_past_the_cap_gets_the_idle_ones_seat_unasked_and_that_one_loses_nothing(one_seat, visit):
    waiting = visit(one_seat.url("fall", height=9), width=390, live=False)
    waiting.wait_for_load_state()
    seated = visit(one_seat.url("fall", surface="hard"))
    set_height(seated, 5)
    waiting.fill(HEIGHT, "17")
    waiting.press(HEIGHT, "Tab")
    expect(waiting.locator("#rr-notices")).to_contain_text("Det är fullt", use_inner_text=True)
    expect(waiting).to_have_url(re.compile("height=17"), timeout=60_000)
    expect(waiting.locator("#rr-notices")).to_be_empty()
    waiting.close()
    set_height(seated, 23)
    assert "surface=hard" in seated.url
    expect(seated.locator("#rr-notices")).to_be_empty()
    seated.close()


@pytest.mark.skipif(NGINX is None, reason="needs nginx, such as Debian's package of that name")
@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl, to make a certificate")
def test_the_nginx_recipe_serves_live_pages_over_tls_under_a_sub_path(one_seat, visit, tmp_path):
    with nginx_before(one_seat, tmp_path) as site:
        assert site.health()["ready"]
        page = visit(site.root.rstrip("/"), ignore_https_errors=True)
        page.click('#rr-contents [data-page="fall"]')
        page.wait_for_url(f"{site.url('fall')}*")
        set_height(page, 23)
        secure = {cookie["name"]: cookie["secure"] for cookie in page.context.cookies()}
        assert secure == {"_xsrf": True, "rpgrules-visitor": True}
        page.close()
        site.wait_for_kernels_in_use(0)
        for other in site.other_roots:
            assert Site(other, site.certificate).get("health").url.startswith("https://")
        with direct_session() as greedy:
            statuses = {greedy.head(site.url(), verify=site.certificate).status_code for _ in range(150)}
        assert statuses == {200, 429}


def test_a_widget_that_is_shown_twice_acts_once(visit, tmp_path):
    notebooks = shutil.copytree(notebook_folder(), tmp_path / "notebooks")
    sources = ['from rpgrules.ui import panel\nplan = panel("plan")\nplan', "plan"]
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), notebooks / "plan.ipynb")
    with running_server("--notebooks", notebooks) as server:
        page, downloads = visit(server.url("plan"), storage_state=holding(server.root)), []
        page.on("download", lambda download: downloads.append(download))
        for view, action in ((0, "save"), (1, "remove_scene")):
            page.locator(f"[data-action={action}]").nth(view).click()
            wait_until_live(page)
        expect(page.locator("[data-part=grid] .rr-scene-name")).to_have_text(SCENES[1:] * 2)
        assert len(downloads) == 1
        page.close()
