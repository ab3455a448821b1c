"""The static site: exported once, and served under a sub-path by a plain file server."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from rpgrules.ui.contents import PAGES
from tests.oracles.compare import differences
from tests.support.browser import wait_until_live
from tests.support.stored import SCENES, holding

EXAMPLES = Path(__file__).parents[1] / "data" / "examples.json"


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    if not (find_spec("voici_core") and shutil.which("npm")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("Exporting needs Node.js with npm, and `pip install '.[export]'`.")
    target = tmp_path_factory.mktemp("host") / "our rules"
    subprocess.run([Path(sys.executable).with_name("rpgrules"), "export", target], check=True)
    return target


@pytest.fixture(scope="module")
def site(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/our%20rules/"
        server.shutdown()


def test_every_page_is_written(folder):
    assert {page.stem for page in folder.glob("*.html")} == set(PAGES)


def test_a_visitor_reads_at_once_then_moves_a_control_and_rolls(site, visit):
    page = visit(site, width=390)
    held = []
    page.context.route("**/packages.zip", lambda request: held.append(request))
    page.goto(f"{site}fall.html?surface=hard&tumble=false&height=2")
    panel = page.locator(".rr-panel")

    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(panel.locator(".rr-chart svg").first).to_be_visible()
    expect(panel.locator("table").first).to_contain_text("betong")
    page.get_by_role("button", name="English").click()
    expect(page.locator("h1:visible")).to_have_text("Falls")
    expect(panel.locator("table").first).to_contain_text("concrete")
    expect(panel).to_have_attribute("data-state", "starting")

    # A critical hit is a twelve on any die, and each metre onto stone is a die: 1 - (11/12)^6, then ^12.
    type_height(page, "6")
    page.context.unroute("**/packages.zip")
    wait_until_live(page)
    expect(panel).to_contain_text("Critical hit: 41%")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    type_height(page, "12")
    expect(panel).to_contain_text("Critical hit: 65%")
    expect(page).to_have_url(re.compile(r"/our%20rules/fall\.html\?.*height=12"))

    panel.locator("[data-action=roll]").click()
    expect(panel.locator(".rr-die").nth(11)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_example_plan_is_hidden_from_the_start_when_a_plan_is_stored(site, visit):
    page = visit(site, storage_state=holding(site))
    page.route("**/panel-*.js", lambda request: None)
    page.goto(f"{site}plan.html?lang=en", wait_until="commit")
    expect(page.get_by_text("Loading what you have saved")).to_be_visible()
    expect(page.locator(".rr-body :visible")).to_have_count(0)
    page.unroute_all()
    page.get_by_role("button", name="Svenska").click()
    expect(page.get_by_text("Hämtar det du har sparat")).to_be_visible()
    wait_until_live(page)
    expect(page.locator("[data-part=grid] .rr-scene-name:visible")).to_have_text(SCENES)


def type_height(page, metres):
    page.locator("input[name=height]").fill(metres)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("answer", [{"status": 404}, {"content_type": "application/wasm", "body": "broken"}])
def test_a_runtime_that_cannot_start_gets_a_notice(site, visit, answer):
    page = visit(site, allow=("404",))
    page.context.route("**/pyodide.asm.wasm", lambda request: request.fulfill(**answer))
    page.goto(f"{site}fall.html?lang=en")
    expect(page.locator("#rr-notices")).to_contain_text("Python could not start")
    expect(page.locator(".rr-verdict").first).to_be_visible()


def test_a_link_in_a_panel_leads_to_an_exported_page(site, visit):
    page = visit(f"{site}glossary.html?lang=en", live=False)
    page.wait_for_load_state()
    page.locator(".rr-panel").get_by_role("link", name="Falls").first.click()
    expect(page).to_have_url(re.compile(r"/our%20rules/fall\.html\?.*lang=en"))
    expect(page.locator("h1:visible")).to_have_text("Falls")


def test_a_page_opened_as_a_file_says_what_it_needs(folder, visit):
    page = visit((folder / "fall.html").as_uri(), live=False)
    expect(page.locator("#rr-notices")).to_contain_text("Lägg mappen på en webbserver")


_RUN_PYTHON = """async ([source, argument]) => {
    const { kernel } = JSON.parse(document.getElementById("rr-export").textContent);
    const absolute = (path) => new URL(path, location).href;
    const { loadPyodide } = await import(absolute(kernel.loader));
    const archives = kernel.archives.map(absolute);
    const site = { channel: "test", pyodide: absolute(kernel.pyodide), archives };
    return (await loadPyodide({ site })).runPython(source)(argument);
}"""
_ODDS_AND_PANELS = """
import json, rpgrules, rpgrules.ui
rpgrules.ui.warm_up()
lambda text: json.dumps([rpgrules.scenario(one["scenario"]).odds().to_dict() for one in json.loads(text)])
"""


def test_python_in_the_browser_draws_every_panel_and_agrees_with_the_worked_examples(site, visit):
    """Its integers have 32 bits, and its numpy is not the one that the other tests use."""
    text = EXAMPLES.read_text(encoding="utf-8")
    page = visit(site)
    page.context.route("**/voici.js", lambda request: request.fulfill(content_type="text/javascript"))
    page.goto(f"{site}glossary.html")
    odds = json.loads(page.evaluate(_RUN_PYTHON, [_ODDS_AND_PANELS, text]))
    for actual, example in zip(odds, json.loads(text), strict=True):
        assert differences(actual, example["odds"]) == {}, example["scenario"]
