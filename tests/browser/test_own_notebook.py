"""An author's notebook, served: all that its cells show is there, and works with no other host."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.authoring import write_notebook
from tests.support.browser import wait_until_live
from tests.support.relay import relay_before
from tests.support.server import running_server

IMPORTS = """
import altair as alt, ipywidgets as w
from IPython.display import display
from rpgrules import Check, Fall
from rpgrules.ui import Live

def bars(count):
    return alt.Chart(alt.Data(values=[{"n": n} for n in range(count)])).mark_bar().encode(y="n:O")
"""
STOCK = [
    'print("<b>Printed</b>")\ndisplay(Check(dice=1).odds())\nbars(4)',
    "w.interact(bars, count=w.IntSlider(2, 1, 9));",
    """
live = Live(Fall(height=1, surface="hard", tumble=False))
height = w.Dropdown(options=[1, 12], description="Height")
height.observe(lambda change: setattr(live, "rule", live.rule.replace(height=change.new)), "value")
w.HBox([height, w.VBox([live.explanation(), live.chart()])])
""",
    'live.controls("height") | live.verdict()',
    """
out, button = w.Output(), w.Button(description="Press")
@button.on_click
@out.capture()
def press(_):
    print("Pressed")
    raise ValueError("SECRET in an Output")
w.VBox([button, out])
""",
    """
linked, bar_count = alt.JupyterChart(bars(1)), w.BoundedIntText(1)
bar_count.observe(lambda change: setattr(linked, "chart", bars(change.new)), "value")
w.Tab([w.VBox([bar_count, linked]), w.Label("Second")], titles=["One", "Two"])
""",
    'raise ValueError("SECRET in a cell")',
    'print("After the failure")',
]
BARS = ".mark-rect path"


@pytest.fixture(scope="module")
def authored(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    write_notebook(folder / "Min studie.ipynb", "# Räven faller", [IMPORTS, *STOCK])
    write_notebook(folder / "parts.ipynb", [IMPORTS, "Live(Fall(height=3)).controls()"])
    with running_server("--notebooks", folder) as server:
        server.folder = folder
        yield server


@pytest.mark.parametrize("width", [1280, 390])
def test_text_views_charts_and_stock_widgets_show_and_work(authored, visit, width):
    page = visit(authored.url("index", lang="en"), width=width)
    page.goto(page.locator("#rr-contents a", has_text="Räven faller").evaluate("link => link.href"))
    wait_until_live(page)
    expect(page.locator("#cell-2 pre")).to_have_text("<b>Printed</b>")
    expect(page.locator("#cell-2 .rr-result")).to_contain_text("25%")
    expect(page.locator(f"#cell-2 rr-vega {BARS}")).to_have_count(4)

    expect(page.locator(f"#cell-3 {BARS}")).to_have_count(2)
    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.locator(f"#cell-3 {BARS}")).to_have_count(3)

    page.select_option("#cell-4 select", "12")
    # A twelve on any of twelve dice: 1 - (11/12)^12.
    expect(page.locator("main")).to_contain_text("Critical hit: 65%")
    assert page.locator("#cell-4 .rr-chart svg").bounding_box()["width"] > 250
    expect(page.locator("#cell-5 input[name=height]")).to_have_value("12")
    page.fill("#cell-5 input[name=height]", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#cell-4")).to_contain_text("7 lengths of 1 m")

    page.get_by_role("button", name="Press").click()
    expect(page.locator("#cell-6")).to_contain_text("Pressed")
    expect(page.locator("#cell-6 .rr-failure")).to_be_visible()

    expect(page.locator(f"#cell-7 {BARS}")).to_have_count(1)
    page.fill("#cell-7 input", "5")
    page.keyboard.press("Enter")
    expect(page.locator(f"#cell-7 {BARS}")).to_have_count(5)
    page.get_by_text("Two").click()
    expect(page.get_by_text("Second")).to_be_visible()
    expect(page.locator("#cell-7 input")).to_be_hidden()

    expect(page.locator("#cell-8")).to_have_text("This part could not be worked out.", use_inner_text=True)
    expect(page.locator("#cell-9")).to_have_text("After the failure")
    assert "SECRET" not in page.content()
    assert "Min studie.ipynb, cell 9, failed" in authored.log
    assert "SECRET in a cell" in authored.log and "SECRET in an Output" in authored.log
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate("typeof MathJax") == "undefined"


def test_stock_widgets_start_over_after_losing_their_kernel_and_say_so(authored, visit):
    with relay_before(authored) as relay:
        page = visit(relay.url("Min studie", lang="en"), allow=["net::", "WebSocket"])
        page.locator(".noUi-handle").press("ArrowRight")
        expect(page.locator(f"#cell-3 {BARS}")).to_have_count(3)
        relay.strand()
        page.locator(".noUi-handle").press("ArrowRight")
        expect(page.locator("#rr-notices")).to_contain_text("may then have to start over")
        expect(page.locator("#rr-notices")).to_contain_text("at rest")
        with page.expect_navigation():
            page.locator(".noUi-handle").press("ArrowRight")
        expect(page.locator("#rr-notices")).to_contain_text("has been restarted")
        wait_until_live(page)
        expect(page.locator(f"#cell-3 {BARS}")).to_have_count(2)
        page.locator(".noUi-handle").press("ArrowRight")
        expect(page.locator(f"#cell-3 {BARS}")).to_have_count(3)
        page.close()


def test_a_notebook_of_live_parts_keeps_its_settings_and_says_that_it_restarted(authored, visit):
    with relay_before(authored) as relay:
        page = visit(relay.url("parts", lang="en", height=8), allow=["net::", "WebSocket"])
        relay.cut()
        relay.mend()
        page.check("input[value=hard]")
        expect(page.locator("#rr-notices")).to_contain_text("has been restarted")
        wait_until_live(page)
        assert "height=8" in page.url and "surface=hard" in page.url
        page.close()


def test_a_page_outside_the_address_starts_anew_and_offers_no_dice_that_it_lacks(authored, visit):
    parts = "own = Live(Fall(height=6, surface='hard'), in_address=False)\nown.controls() & own.explanation()"
    write_notebook(
        authored.folder / "anew.ipynb", [IMPORTS, parts, "Fall(height=14).odds()", "Live(Fall(height=9))"]
    )
    page = visit(authored.url("anew", lang="en", height=3), width=390)
    own, other = page.locator("#cell-1"), page.locator("#cell-3")
    expect(own.locator(".rr-working")).to_contain_text("6 lengths")
    expect(other.locator("input[name=height]")).to_have_value("3")
    for cell, height in ((other, "15"), (own, "12")):
        cell.locator("input[name=height]").fill(height)
        page.keyboard.press("Enter")
    expect(own.locator(".rr-working")).to_contain_text("12 lengths")
    expect(page).to_have_url(re.compile(r"\?height=15&lang=en$"))
    expect(own.locator(".rr-share button:visible")).to_have_count(0)
    expect(other.locator(".rr-share button:visible")).to_have_count(2)
    assert page.locator(".rr-result .rr-wide").first.evaluate("box => box.scrollWidth <= box.clientWidth")
    page.close()


RIVER = "Live(Fall(height=10, surface='water')).controls('height')"
QUAY = "Live(Fall(height=10, surface='hard'), link_prefix='quay.').controls('height')"


@pytest.mark.parametrize("change", ["inserted", "removed"])
def test_a_page_whose_notebook_has_changed_says_so_and_takes_no_other_cells_odds(authored, visit, change):
    write_notebook(file := authored.folder / f"{change}.ipynb", [IMPORTS, RIVER])
    page = visit(authored.url(change, lang="en"), live=False, allow=["409", "404"])
    page.wait_for_load_state()
    if change == "inserted":
        write_notebook(file, [IMPORTS, QUAY, RIVER])
    else:
        file.unlink()
    page.fill("input[name=height]", "12")
    page.keyboard.press("Enter")
    expect(page.locator("#rr-notices")).to_contain_text("changed or removed since you opened it")
    assert "quay" not in page.url
    progress_bar = "getComputedStyle(document.querySelector('.rr-panel'), '::before')"
    assert page.evaluate(f"{progress_bar}.display") == "none"
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until_live(page)
    expect(page.locator("input[name=height]")).to_have_count(2 if change == "inserted" else 0)
    page.close()


def test_an_edit_to_the_prose_leaves_an_open_page_working(authored, visit):
    write_notebook(file := authored.folder / "reworded.ipynb", "# Before", [IMPORTS, RIVER])
    page = visit(authored.url("reworded"), live=False)
    page.wait_for_load_state()
    write_notebook(file, "# After", [IMPORTS, RIVER])
    page.fill("input[name=height]", "12")
    page.keyboard.press("Enter")
    wait_until_live(page)
    assert "height=12" in page.url
    page.close()


@pytest.mark.parametrize(("name", "second", "warns"), [("clash", RIVER, True), ("apart", QUAY, False)])
def test_the_author_is_told_of_panels_that_share_the_address(authored, name, second, warns):
    both_parts = ["live = Live(Fall(height=3))\nlive.controls()", "live.verdict()"]
    write_notebook(authored.folder / f"{name}.ipynb", [IMPORTS, *both_parts, second])
    assert authored.get(f"voila/render/{name}.ipynb").ok
    assert re.findall(rf"{name}.ipynb, cell (\d), shares the address", authored.log) == ["4"] * warns
