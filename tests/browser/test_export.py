"""The static site: exported once, and served under a sub-path by a plain file server."""

import gzip
import json
import re
import shutil
from importlib.resources import files
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from rpgrules.publish.site import notebook_folder
from rpgrules.ui.contents import PAGES
from tests.oracles import expected_odds
from tests.oracles.compare import differences
from tests.support.browser import throw, wait_until_live
from tests.support.exporting import export, write_notebook
from tests.support.file_host import file_host
from tests.support.plans import PLAN_KEY, down_and_dead, plan_json, scene
from tests.support.stored import SCENES, holding, stored_plan
from tests.support.webdriver import ENTER, firefox, webkit

EXAMPLES = Path(__file__).parents[1] / "data" / "examples.json"
HOMEBREW = files("rpgrules.homebrew") / "example.toml"
# A critical hit is a twelve on any die, and each metre onto stone is a die: 1 - (11/12)^6, and ^12.
STONE = "surface=hard&tumble=false"
AT_6_M, AT_12_M = "Critical hit: 41%", "Critical hit: 65%"
# The browser itself looks for a newer export, and says so when it cannot.
NO_NETWORK = ("net::ERR_", "fetching the script")


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    target = tmp_path_factory.mktemp("host") / "our rules"
    assert export(target).stderr == ""
    return target


@pytest.fixture
def host(folder):
    with file_host(folder) as running:
        yield running


@pytest.fixture
def site(host):
    return host.url


def turn_to(page, name):
    page.locator(f'#rr-contents [data-page="{name}"]').evaluate("link => link.click()")
    arrive_at(page, name)


def arrive_at(page, name):
    expect(page.locator("body")).to_have_attribute("data-notebook", name)
    wait_until_live(page)


def type_height(page, metres):
    page.locator("input[name=height]").fill(metres)
    page.keyboard.press("Enter")


def wait_until(page, question):
    """`wait_for_function` takes any promise for a yes."""
    page.evaluate(
        f"""async () => {{
        for (let tries = 600; !(await ({question})); tries--) {{
            if (!tries) throw new Error("It never happened");
            await new Promise((resolve) => setTimeout(resolve, 100));
        }}
    }}"""
    )


def cut_the_network(page, host):
    wait_until(page, "navigator.serviceWorker.controller")
    host.is_cut = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def test_every_page_is_written_and_nothing_that_they_have_no_use_for(folder):
    assert {page.stem for page in folder.glob("*.html")} == set(PAGES)
    assert list(folder.rglob("extras*")) == []


def test_a_visitor_reads_at_once_then_moves_a_control_and_rolls(site, visit):
    page = visit("about:blank", width=390, live=False, allow=(site,))
    page.context.route("**/packages.bin", lambda request: None)
    page.goto(f"{site}fall.html?{STONE}&height=2")
    content, panels = page.locator("main"), page.locator(".rr-panel")

    expect(page.get_by_role("progressbar")).to_be_visible()
    for button, surface in (("English", "Hard"), ("Svenska", "Hårt"), ("English", "Hard")):
        page.get_by_role("button", name=button).click()
        expect(panels.get_by_role("radio", name=surface)).to_be_visible()
        expect(panels.locator(".rr-chart svg").first).to_be_visible()
    expect(page.locator("h1:visible")).to_have_text("Falls")
    expect(page.locator(".rr-panel:not([lang=en][data-state=starting])")).to_have_count(0)

    type_height(page, "6")
    page.context.unroute("**/packages.bin")
    wait_until_live(page)
    expect(content).to_contain_text(AT_6_M)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    type_height(page, "12")
    expect(content).to_contain_text(AT_12_M)
    expect(page).to_have_url(re.compile(r"/our%20rules/fall\.html\?.*height=12"))

    panels.locator("[data-action=roll]").click()
    expect(panels.locator(".rr-die").nth(11)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_pages_turn_with_one_python_and_back_forward_and_reload_are_the_browsers(site, visit):
    page = visit(f"{site}fall.html?{STONE}&height=6&lang=en")
    [python] = page.workers
    type_height(page, "12")
    wait_until_live(page)
    fall, onward = page.url, page.locator("a[rel=next]")
    onward.scroll_into_view_if_needed()
    scrolled, following = page.evaluate("scrollY"), onward.get_attribute("data-page")
    assert scrolled > 500

    onward.dblclick()
    arrive_at(page, following)
    expect(page).to_have_title(re.compile(PAGES[following].en))
    assert re.fullmatch(rf"{following}\.html\?.*lang=en.*", page.url.removeprefix(site))
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("#rr-content$"))

    page.evaluate("history.go(-2)")
    arrive_at(page, "fall")
    expect(page.locator("main")).to_contain_text(AT_12_M)
    assert (page.url, page.evaluate("scrollY")) == (fall, scrolled)
    page.go_forward()
    arrive_at(page, following)
    assert page.workers == [python]

    page.reload()
    arrive_at(page, following)
    page.go_back()
    arrive_at(page, "fall")
    assert (page.url, page.evaluate("scrollY")) == (fall, scrolled)


def test_a_link_opens_its_folds_and_keeps_its_warning(site, visit):
    page = visit(f"{site}plan.html?play=true&risk=much&lang=en")
    expect(page.locator("[data-part=play] [data-action=roll]")).to_be_visible()
    wait_until_live(page)
    expect(page.locator(".rr-problem")).to_contain_text("much")
    page.locator("[data-part=play] summary").click()
    expect(page).not_to_have_url(re.compile("play="))
    expect(page.locator("[data-part=play] details[open]")).to_have_count(0)


@pytest.mark.parametrize(
    ("query", "opacity"), [("lang=en", "1"), ("lang=en&height=6", "0.4"), ("height=6", "0.4")]
)
def test_the_default_figures_are_faded_until_a_links_own_come(site, visit, query, opacity):
    page = visit(f"{site}fall.html?{query}", live=False)
    # In one step, since the view is swapped for that of the link's language as the page loads.
    first_seen = """() => document.readyState !== "loading"
        && getComputedStyle(document.querySelector(".rr-verdict")).opacity"""
    page.wait_for_selector(".rr-verdict", state="attached")
    assert page.wait_for_function(first_seen).json_value() == opacity
    wait_until_live(page)
    expect(page.locator(".rr-verdict").first).to_have_css("opacity", "1")


def test_search_lands_on_its_term_and_back_keeps_the_language(site, visit):
    page = visit(f"{site}fall.html?lang=sv")
    page.fill("#rr-search", "splitterbomber")
    page.keyboard.press("Enter")
    arrive_at(page, "explosion")
    expect(page.locator(".rr-found")).to_be_in_viewport()
    page.click("[data-set-lang=en]")
    page.go_back()
    arrive_at(page, "fall")
    expect(page.locator("h1:visible")).to_have_text("Falls")


@pytest.mark.parametrize("other_browser", [firefox, webkit])
def test_other_browsers_turn_pages_with_one_python_and_need_no_network(host, other_browser, tmp_path):
    says = "document.querySelector('main')?.textContent.includes(arguments[0])"
    is_at = "document.querySelector(`[data-notebook=${arguments[0]}] [data-state=live]`) !== null"
    with other_browser(tmp_path) as window:
        window.do("SetWindowRect", width=1280, height=900)
        window.open(f"{host.url}fall.html?{STONE}&height=6&lang=en")
        window.wait(says, AT_6_M)
        window.wait("navigator.serviceWorker.controller !== null")
        host.is_cut = True
        window.value("void (window.Worker = null)")
        window.click("#rr-contents [data-page=fire]")
        window.wait(is_at, "fire")
        window.value("history.back()")
        window.wait(is_at, "fall")
        window.wait_until_live()
        window.type("input[name=height]", "\ue003" * 4 + "12" + ENTER)
        window.wait(says, AT_12_M)
        assert window.value("window.Worker === null")
        # WebDriver's own refresh is a hard one in Firefox, which goes past the service worker.
        window.value("location.reload()")
        window.wait("window.Worker !== null")
        window.wait(is_at, "fall")
        window.wait(says, AT_12_M)


def test_a_page_that_is_left_is_not_kept_in_memory(site, visit):
    page = visit(f"{site}fall.html")
    memory, nodes = page.context.new_cdp_session(page), []
    for _ in range(3):
        page.evaluate("document.querySelector('#rr-contents [data-page=fire]').click()")
        page.wait_for_function("document.body?.dataset.notebook === 'fire' && !document.body.seen")
        wait_until_live(page)
        page.evaluate("document.body.seen = true")
        memory.send("HeapProfiler.collectGarbage")
        nodes.append(memory.send("Memory.getDOMCounters")["nodes"])
    assert nodes[2] - nodes[1] < page.evaluate("document.querySelectorAll('*').length") / 2


def test_the_character_outlasts_the_start_page(site, visit):
    page = visit(f"{site}fall.html?height=4&fysik=2&lang=en")
    for name in ("index", "drowning"):
        turn_to(page, name)
    expect(page.locator("[name=fysik]")).to_have_value("2")


def test_a_link_to_a_heading_on_another_page_lands_there(site, visit):
    page = visit(f"{site}fire.html?lang=en")
    anchor = page.locator("h2[id]:visible").last.get_attribute("id")
    turn_to(page, "glossary")
    page.locator("main").evaluate(
        "(main, html) => main.insertAdjacentHTML('afterbegin', html)",
        f'<a href="fire.html?lang=en#{anchor}">There</a>',
    )
    page.get_by_role("link", name="There", exact=True).click()
    arrive_at(page, "fire")
    expect(page.locator(":target")).to_have_id(anchor)
    expect(page.locator(":target")).to_be_in_viewport()
    page.go_back()
    arrive_at(page, "glossary")
    page.locator("main").get_by_role("link", name="Falls").first.click()
    expect(page).to_have_url(re.compile(r"/our%20rules/fall\.html\?.*lang=en"))
    expect(page.locator("h1:visible")).to_have_text("Falls")


def test_after_one_visit_every_page_works_and_a_scene_is_planned_and_rolled_with_no_network(host, visit):
    stored = {
        PLAN_KEY: plan_json(
            [{"name": "Ada", "fysik": 3, "vilja": 3}], [scene("Taket", {"rule": "fall", "height": 2})]
        )
    }
    page = visit(f"{host.url}?lang=en", storage_state=holding(host.url, stored), allow=NO_NETWORK)
    cut_the_network(page, host)
    page.goto(f"{host.url}plan.html?lang=en")
    wait_until_live(page)

    page.fill("[name='step.0.height']", "11")
    page.keyboard.press("Tab")
    down, _ = down_and_dead(expected_odds({"rule": "fall", "height": 11})["condition"])
    expect(page.locator("[data-chosen] [data-risk=down] td").last).to_contain_text(f"{down:.1%}")
    assert stored_plan(page)["scenes"][0]["steps"][0]["height"] == 11

    # Five lengths of 2 m. A tumble with one success leaves four, and one damage die succeeds: 5 KP.
    page.get_by_text("Roll this scene").click()
    page.locator("[data-action=own_dice]").click()
    throw(page, "10 2 2 2 2 2")
    page.get_by_role("button", name="Buy none").click()
    wait_until_live(page)
    throw(page, "10 2 2 2")
    page.locator("[data-action=apply_scene]").click()
    expect(page.get_by_text("is applied to the party")).to_be_visible()
    assert stored_plan(page)["party"][0]["kp"] == 5

    turn_to(page, "fall")
    type_height(page, "12")
    wait_until_live(page)
    page.locator("[data-action=roll]").click()
    expect(page.locator(".rr-panel .rr-die").first).to_be_visible()

    turn_to(page, "homebrew")
    page.locator("input[type=file]").set_input_files(str(HOMEBREW))
    expect(page.get_by_role("heading", name="Electric shock (homebrew)")).to_be_visible()
    for name in PAGES:
        turn_to(page, name)
        expect(
            page.locator("#rr-notices, .rr-problem, .rr-failure").filter(has_text=re.compile(r"\S"))
        ).to_have_count(0)
    assert page.url.startswith(host.url) and len(page.workers) == 1


def test_the_site_can_be_installed_and_asks_for_lasting_storage_once_something_is_stored(site, visit):
    page = visit(f"{site}plan.html?lang=en", live=False)
    page.wait_for_load_state()
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = () => asked++; }")
    wait_until_live(page)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["scope"]) == ([], site)
    widths = """(icons) => Promise.all(icons.map(async ({ src }) =>
        (await createImageBitmap(await (await fetch(src)).blob())).width))"""
    assert {192, 512} <= {*page.evaluate(widths, json.loads(found["data"])["icons"])}

    assert page.evaluate("asked") == 0
    for _ in range(2):
        page.get_by_role("button", name="Add step").click()
        wait_until_live(page)
    assert page.evaluate("asked") == 1


def test_plain_http_has_no_service_worker_and_needs_none(folder, visit):
    page = visit("about:blank", live=False, allow=("outside request: http://table.test/",))
    page.context.route(
        "**/*", lambda route: route.fulfill(path=folder / unquote(urlsplit(route.request.url).path[1:]))
    )
    page.goto("http://table.test/plan.html?lang=en")
    wait_until_live(page)
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    page.get_by_role("button", name="Add step").click()
    wait_until_live(page)
    [python] = page.workers
    turn_to(page, "fall")
    assert page.workers == [python]


def test_the_example_plan_is_hidden_from_the_start_when_a_plan_is_stored(site, visit):
    page = visit("about:blank", live=False, allow=(site,), storage_state=holding(site))
    page.route("**/panel-*.js", lambda request: None)
    page.goto(f"{site}plan.html?lang=en", wait_until="commit")
    expect(page.get_by_text("Loading what you have saved")).to_be_visible()
    expect(page.locator(".rr-body :visible")).to_have_count(0)
    page.unroute_all()
    page.get_by_role("button", name="Svenska").click()
    expect(page.get_by_text("Hämtar det du har sparat")).to_be_visible()
    wait_until_live(page)
    expect(page.locator("[data-part=grid] .rr-scene-name:visible")).to_have_text(SCENES)


@pytest.mark.parametrize("name", ["python", "stdlib"])
@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "broken"}, {"body": gzip.compress(b"broken")}])
def test_a_runtime_that_cannot_start_gets_a_notice(site, visit, name, answer):
    page = visit("about:blank", live=False, allow=(site, "404", "zip", "magic"))
    page.context.route(f"**/{name}.bin", lambda request: request.fulfill(**answer))
    page.goto(f"{site}fall.html?lang=en")
    expect(page.locator("#rr-notices")).to_contain_text("Python could not start")
    expect(page.locator(".rr-verdict").first).to_be_visible()


def test_python_starts_in_a_browser_that_cannot_unpack_gzip_itself(folder, site, visit):
    [worker] = folder.glob("assets/*/worker.js")
    script = "delete self.DecompressionStream;" + worker.read_text(encoding="utf-8")
    page = visit("about:blank", live=False, allow=(site,))
    page.context.route(
        "**/worker.js", lambda request: request.fulfill(body=script, content_type="text/javascript")
    )
    page.goto(f"{site}fall.html?{STONE}&height=2&lang=en")
    wait_until_live(page)
    assert page.workers[0].evaluate("typeof DecompressionStream") == "undefined"
    type_height(page, "6")
    expect(page.locator("main")).to_contain_text(AT_6_M)


def test_the_progress_shows_before_the_charts_have_come(site, visit):
    page = visit("about:blank", live=False, allow=(site,))
    page.context.route("**/vega-*.js", lambda request: None)
    page.goto(f"{site}fall.html?height=6&lang=en", wait_until="commit")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.evaluate("document.readyState") == "loading"
    page.context.unroute("**/vega-*.js")
    wait_until_live(page)
    expect(page.get_by_role("progressbar")).to_have_count(0)


def before_the_script(visit, site, address):
    page = visit("about:blank", live=False, allow=(site,))
    page.context.route("**/panel-*.js", lambda request: None)
    page.goto(site + address, wait_until="commit")
    return page


def let_the_script_come(page):
    assert page.evaluate("rpgrules.panels") is None
    page.context.unroute("**/panel-*.js")
    wait_until_live(page)


@pytest.mark.parametrize("last", ["field", "slider"])
def test_moves_made_before_the_panels_script_has_come_are_kept(site, visit, last):
    page = before_the_script(visit, site, "fall.html?tumble=false&lang=en")
    slider = page.locator("[type=range][data-for=height]")
    page.locator("label:has([name=surface][value=hard])").first.click()
    slider.fill("20")
    type_height(page, "6")
    if last == "slider":
        slider.fill("12")
    let_the_script_come(page)
    expect(page.locator("main")).to_contain_text(AT_12_M if last == "slider" else AT_6_M)


def test_a_button_pressed_before_the_panels_script_has_come_counts_once(site, visit):
    page = before_the_script(visit, site, "fall.html?lang=en")
    page.evaluate("self.repeated = 0, addEventListener('click', (click) => (repeated += !click.isTrusted))")
    for _ in range(2):
        page.locator("button[data-action=roll]").first.click()
    let_the_script_come(page)
    expect(page).to_have_url(re.compile("seed="))
    assert page.evaluate("repeated") == 1


def test_early_presses_and_forms_are_carried_out_in_order(site, visit):
    page = before_the_script(visit, site, "points.html?lang=en")
    for selector in ("[data-action=bank]", "[data-action=ability] button", "[data-action=bank]"):
        page.locator(selector).first.click()
    let_the_script_come(page)
    expect(page.locator(".rr-balance b")).to_have_text("1")
    assert len(json.loads(page.evaluate("localStorage['rpgrules.points']"))["log"]) == 3


def test_a_fold_that_is_opened_early_is_filled_and_a_scene_that_was_not_shown_stays(site, visit):
    page = before_the_script(visit, site, "plan.html?scene=3&lang=en")
    for selector in ("[data-name=explained] summary", "[data-part=editor] summary"):
        page.locator(selector).first.click()
    page.locator("[data-action=remove_scene]").click()
    let_the_script_come(page)
    expect(page.locator(".rr-explained").first).to_be_visible()
    expect(page.locator(".rr-problem")).to_contain_text("had moved on")
    assert page.evaluate("key => localStorage.getItem(key)", PLAN_KEY) is None


def test_a_page_opened_as_a_file_says_what_it_needs(folder, visit):
    page = visit((folder / "fall.html").as_uri(), live=False)
    expect(page.locator("#rr-notices")).to_contain_text("Lägg mappen på en webbserver")


_RUN_CELL = """(code) => new Promise((resolve) => {
    self.done = resolve;
    const text = JSON.stringify({ code: [[0, code]], query: "", lang: "en", shell: false });
    onmessage({ data: { visit: -1, number: 1, text, buffers: [], archives: [] } });
})"""
_ODDS = """
import js, json, sys, traceback, rpgrules
try:
    odds = [rpgrules.scenario(one["scenario"]).odds().to_dict() for one in json.loads({!r})]
    js.done(json.dumps([odds, list(sys.modules)]))
except Exception:
    js.done(traceback.format_exc())
"""


def test_python_in_the_browser_agrees_with_the_worked_examples(site, visit):
    """Its integers have 32 bits, and its numpy is not the one that the other tests use."""
    text = EXAMPLES.read_text(encoding="utf-8")
    [python] = visit(f"{site}fall.html").workers
    odds, modules = json.loads(python.evaluate(_RUN_CELL, _ODDS.format(text)))
    for actual, example in zip(odds, json.loads(text), strict=True):
        assert differences(actual, example["odds"]) == {}, example["scenario"]
    assert {"numpy", "altair", "IPython", "ipywidgets"} & {*modules} == {"numpy"}


_COMPILED = """
import js, marshal, pathlib, rpgrules_start as start
js.done(f"{len(marshal.loads(pathlib.Path(start.METHODS_FILE).read_bytes()))} {len(start.methods)}")
"""


def test_the_methods_of_dataclasses_are_compiled_at_export(site, visit):
    [python] = visit(f"{site}fall.html").workers
    at_export, after_start = map(int, python.evaluate(_RUN_CELL, _COMPILED).split())
    assert after_start == at_export > 0


SLIDER = """
import altair as alt
from ipywidgets import Button, IntSlider, VBox, interact, interactive_output
from rpgrules import Check, Fall
from rpgrules.ui import Live
import house

print("Hello <b>table</b>", house.GREETING)
"""
OWN_NOTEBOOKS = {
    "Mina tärningar": [
        "# My dice",
        SLIDER,
        "Check(dice=2).odds()",
        "def draw(dice):\n"
        "    rows = alt.Data(values=[{'n': n} for n in range(dice)])\n"
        "    display(alt.Chart(rows).mark_bar().encode(x='n:O'))\n"
        "slider = IntSlider(2, 1, 9, description='Dice')\n"
        "VBox([slider, interactive_output(draw, {'dice': slider})])",
        "@interact(share=(0, 4))\ndef divide(share=1):\n    print('Each gets', 12 // share)",
        "fall = Live(Fall(height=6, surface='hard', tumble=False))\n"
        "higher = Button(description='Higher')\n"
        "higher.on_click(lambda _: setattr(fall, 'rule', Fall(height=12, surface='hard', tumble=False)))\n"
        "VBox([higher, fall.chart() & fall.explanation()])",
        "fall.controls('height') | fall.verdict()",
        "secret = 1\nsecret / 0",
    ],
    "chart": ["from rpgrules import Fall\nFall(height=6).odds().chart()"],
    "busy": [
        "import os\nfrom rpgrules.ui import panel\n"
        "while 'for_ever' in os.environ['QUERY_STRING']: pass\npanel('fall')"
    ],
    "fall": [
        "# Our falls",
        "from rpgrules import Fall\nfrom rpgrules.ui import Live\n"
        "Live(Fall(height=12, surface='hard', tumble=False))",
    ],
}


@pytest.fixture(scope="module")
def own_folder(browser, tmp_path_factory):
    notebooks, target = tmp_path_factory.mktemp("notebooks"), tmp_path_factory.mktemp("own") / "site"
    for name, cells in OWN_NOTEBOOKS.items():
        write_notebook(notebooks / f"{name}.ipynb", cells)
    (notebooks / "house.py").write_text("GREETING = open('greeting.txt').read()")
    (notebooks / "greeting.txt").write_text("and welcome")
    homebrew = shutil.copy(HOMEBREW, notebooks)
    shutil.copy(notebook_folder() / "basics.ipynb", notebooks)
    told = export(target, "--notebooks", notebooks, "--homebrew", homebrew)
    assert "reads greeting.txt" in told.stdout and "reads example.toml" not in told.stdout
    assert (
        told.stderr == f"rpgrules export: {notebooks / 'Mina tärningar.ipynb'}, "
        "cell 8, line 2: ZeroDivisionError: division by zero\n"
    )
    return target


@pytest.fixture
def own_host(own_folder):
    with file_host(own_folder) as running:
        yield running


def test_an_authors_notebook_shows_and_works_with_no_network(own_folder, own_host, visit):
    page = visit(f"{own_host.url}fall.html?lang=en", width=390, allow=NO_NETWORK)
    expect(page.locator("h1:visible")).to_have_text("Our falls")
    expect(page.locator("main")).to_contain_text(AT_12_M)
    wait_until(page, "navigator.serviceWorker.controller")
    page.locator("#rr-contents [data-page=chart]").evaluate("link => link.click()")
    expect(page.locator("rr-vega:visible svg")).to_be_visible()
    assert [path for path in own_host.asked if "extras" in path] == []

    page.locator("#rr-contents [data-page^=Mina]").evaluate("link => link.click()")
    use_my_dice(page)
    extras = [file.relative_to(own_folder).as_posix() for file in own_folder.glob("*/extras/*")]
    wait_until(
        page,
        f"Promise.all({json.dumps(extras)}.map((url) => caches.match(url)))"
        ".then((all) => all.every(Boolean))",
    )
    page.go_back()
    page.go_forward()
    use_my_dice(page)
    cut_the_network(page, own_host)
    page.reload()
    use_my_dice(page)


def test_a_page_whose_extras_were_never_fetched_says_that_it_needs_a_network(own_host, visit):
    page = visit(f"{own_host.url}fall.html?lang=en", allow=(*NO_NETWORK, "Failed to fetch"))
    cut_the_network(page, own_host)
    page.locator("#rr-contents [data-page^=Mina]").evaluate("link => link.click()")
    expect(page.locator("#rr-notices")).to_contain_text("It needs a network the first time")
    page.go_back()
    # The page that is leaving has a height too.
    expect(page.locator("body")).to_have_attribute("data-notebook", "fall")
    type_height(page, "6")
    expect(page.locator("main")).to_contain_text(AT_6_M)


def use_my_dice(page):
    content, bars = page.locator("main"), page.locator("rr-vega .mark-rect path")
    expect(content).to_contain_text("Hello <b>table</b> and welcome")
    expect(page.locator(".rr-result:visible")).to_have_count(1)
    expect(bars).to_have_count(2, timeout=90_000)
    dice, share = page.locator(".noUi-handle").all()
    for _ in range(3):
        dice.press("ArrowRight")
    expect(bars).to_have_count(5)

    expect(content).to_contain_text("Each gets 12")
    share.press("ArrowRight")
    expect(content).to_contain_text("Each gets 6")
    expect(page.locator(".rr-failure")).to_have_count(1)
    for _ in range(2):
        share.press("ArrowLeft")
    expect(page.locator(".rr-failure")).to_have_count(2)
    expect(content).not_to_contain_text(re.compile("Error|Traceback|secret"))

    type_height(page, "6")
    expect(content).to_contain_text(AT_6_M)
    page.get_by_role("button", name="Higher").click()
    expect(content).to_contain_text(AT_12_M)
    expect(page.locator("input[name=height]")).to_have_value("12")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_publishers_homebrew_is_mixed_with_the_book_in_a_scene(own_host, visit):
    page = visit(f"{own_host.url}plan.html?lang=en")
    page.locator("[name=hazard]").select_option("shock")
    page.get_by_role("button", name="Add step").click()
    expect(page.locator("[data-part=grid] [data-scene='1']")).to_contain_text("→ Electric shock (homebrew)")


def test_endless_work_holds_up_neither_its_page_nor_the_next(own_host, visit):
    page = visit(f"{own_host.url}busy.html")
    page.locator("main").evaluate(
        "main => main.insertAdjacentHTML('afterbegin', '<a href=\"busy.html?for_ever\">On</a>')"
    )
    page.get_by_role("link", name="On", exact=True).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="English").click()
    expect(page.locator(".rr-panel")).to_have_attribute("lang", "en")
    turn_to(page, "fall")
    expect(page.locator("main")).to_contain_text(AT_12_M)


def test_a_new_export_replaces_the_old_in_the_browser(folder, own_folder, visit, tmp_path):
    shutil.copytree(folder, tmp_path / "site")
    with file_host(tmp_path / "site") as host:
        page = visit(f"{host.url}fire.html?lang=en", allow=NO_NETWORK)
        wait_until(page, "navigator.serviceWorker.controller")
        [old] = page.evaluate("caches.keys()")
        page.evaluate("caches.open('the cache of a neighbour')")
        left_open = page.context.new_page()
        left_open.goto(page.url)
        wait_until_live(left_open)

        shutil.rmtree(tmp_path / "site")
        shutil.copytree(own_folder, tmp_path / "site", copy_function=shutil.copyfile)
        host.asked.clear()
        page.reload()
        expect(page.locator("#rr-contents [data-page=chart]")).to_be_attached()
        wait_until(page, f"caches.has({json.dumps(old)}).then((has) => !has)")
        assert len(names := page.evaluate("caches.keys()")) == 2 and "the cache of a neighbour" in names
        assert [path for path in host.asked if "/runtime-" in path] == []

        cut_the_network(page, host)
        turn_to(left_open, "fall")
        expect(left_open.locator("h1:visible")).to_have_text("Our falls")
