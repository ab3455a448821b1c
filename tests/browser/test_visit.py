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
from tests.support.server import running_server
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
    expect(page.locator('.rr-panel[data-panel="explosion"]').first).to_have_attribute("data-state", "live")
    page.go_back()
    wait_until_live(page)
    expect(page.locator(HEIGHT)).to_have_value("23")
    set_height(page, 4)
    page.close()
    one_seat.wait_for_kernels_in_use(0)


def test_leaving_before_the_controls_are_live_frees_the_kernel(one_seat, visit):
    page = visit(one_seat.url("index"))
    page.route("**/voila.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(one_seat.url("fall"))
    assert one_seat.health()["in_use"] == 1
    page.goto(one_seat.url("index"))
    one_seat.wait_for_kernels_in_use(0)


def test_a_silent_line_gives_up_the_last_seat_to_its_own_page(one_seat, visit):
    with relay_before(one_seat) as relay:
        page = visit(relay.url("fall"), allow=["net::"])
        relay.strand()
        set_height(page, 23)
        page.close()


def test_the_busy_page_lets_its_visitor_in_once_there_is_room(one_seat, visit):
    seated = visit(one_seat.url("fall"))
    waiting = visit(one_seat.url("fall", height=9), width=390, live=False, allow=["503"])
    expect(waiting.locator("#rr-notices")).to_contain_text("Det är fullt", use_inner_text=True)
    seated.close()
    one_seat.wait_for_kernels_in_use(0)
    with waiting.expect_navigation():
        waiting.click("#rr-notices button")
    wait_until_live(waiting)
    expect(waiting.locator(HEIGHT)).to_have_value("9")


def test_a_page_does_not_load_mathjax(one_seat, visit):
    assert visit(one_seat.url("fall")).evaluate("typeof MathJax + document.querySelector('[id^=MJX]')") == (
        "undefinednull"
    )


@pytest.mark.skipif(NGINX is None, reason="needs nginx, such as Debian's package of that name")
def test_the_nginx_recipe_serves_live_pages_under_a_sub_path(one_seat, visit, tmp_path):
    with nginx_before(one_seat, tmp_path) as site:
        assert site.health()["ready"]
        page = visit(site.root.rstrip("/"))
        page.click('#rr-contents [data-page="fall"]')
        expect(page.locator(".rr-panel").first).to_have_attribute("data-state", "live")
        assert page.url.startswith(site.url("fall"))
        set_height(page, 23)
        page.close()
        site.wait_for_kernels_in_use(0)
        statuses = {site.get("voila/render/index.ipynb").status_code for _ in range(60)}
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
