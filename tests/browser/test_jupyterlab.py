"""A notebook in a real JupyterLab, where a panel gets its script and style from the kernel."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_until


@pytest.fixture
def lab(browser, tmp_path):
    """Gives the address of a copy of a notebook, in `rpgrules lab` with no settings of the user's."""
    folders = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind.lower()) for kind in ("CONFIG", "DATA", "RUNTIME")}
    command = [sys.executable, "-m", "rpgrules", "lab", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders) as process:
        try:
            # JupyterLab writes the page that opens it after the file that describes it.
            wait_until(lambda: list(tmp_path.glob("runtime/*-open.html")), "JupyterLab listens", seconds=120)
            about = json.loads(next(tmp_path.glob("runtime/jpserver-*.json")).read_text())
            yield lambda name: f"{about['url']}lab/tree/{name}.ipynb?token={about['token']}"
        finally:
            process.terminate()


def choose(page, menu, *items):
    page.locator(".lm-MenuBar").get_by_text(menu, exact=True).click()
    for item in items:
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def run_all(lab, visit, name, allow=()):
    # JupyterLab draws only the cells in view.
    page = visit(lab(name), live=False, allow=allow, viewport={"width": 1280, "height": 10000})
    page.get_by_text("| Idle").wait_for()

    def has_run():
        # JupyterLab silently drops a run that comes before its kernel is connected.
        choose(page, "Run", "Run All Cells")
        page.wait_for_timeout(2000)
        return page.locator(".jp-InputPrompt", has_text="[ ]").count() == 0

    wait_until(has_run, "the cells run", seconds=60)
    page.locator(".rr-panel[data-state=live]").first.wait_for()
    return page


def set_height(page, metres):
    page.locator("input[name=height]").fill(str(metres))
    page.locator("input[name=height]").press("Enter")


def test_a_pages_parts_follow_each_other_also_after_a_cell_is_run_again(lab, visit):
    page = run_all(lab, visit, "fall")
    first, second, last = (page.locator(".jp-CodeCell").nth(place) for place in (0, 1, -1))
    expect(first.locator(".rr-chart svg:has(.mark-rect path)")).to_have_count(1)
    expect(second.locator(".rr-chart svg")).to_have_count(1)
    set_height(page, 1)
    expect(first.locator(".rr-working")).to_contain_text("0 lengths of 2 m")
    expect(first.locator("[data-figure=condition] svg")).to_contain_text("100%")

    first.locator("input[type=range][data-for=height]").click()
    for key in ("Home", *["ArrowRight"] * 5, "ArrowLeft"):
        page.keyboard.press(key)
    expect(first.locator("input[name=height]")).to_have_value("2")  # Four steps of 0.5 m.

    old = second.locator(".rr-panel").element_handle()
    second.locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    old.wait_for_element_state("hidden")
    expect(second.locator(".rr-chart svg")).to_have_count(1)
    second.locator("input[name=tumble]").uncheck()
    first.locator("input[value=hard]").check()
    set_height(page, 12)
    # A twelve on any of twelve dice: 1 - (11/12)^12.
    expect(first).to_contain_text("Critical hit: 65%")

    # The first cell's widget has carried all the messages so far, and its view has the language buttons.
    first.locator(".cm-content").click()
    choose(page, "Edit", "Clear Cell Output")
    expect(first.locator(".rr-panel")).to_have_count(0)
    page.get_by_role("button", name="Svenska").click()
    last.locator("[data-action=roll]").click()
    expect(last.locator(".rr-die").nth(11)).to_be_visible()
    expect(last.locator(".rr-panel")).to_have_attribute("lang", "sv")


def test_a_link_leaves_jupyterlab_open_and_a_restarted_kernel_is_told_of(lab, visit):
    page = run_all(lab, visit, "fall", allow=["Cannot send"])
    with page.expect_popup() as opened:
        page.locator(".rr-panel a[href='fokus.ipynb']").click()
    expect(opened.value.locator(".lm-TabBar-tab", has_text="fokus.ipynb").first).to_be_visible(timeout=60_000)
    opened.value.close()

    notice = page.get_by_text("run the cells again").first
    page.locator("input[value=soft]").check()
    expect(page.locator(".rr-working").first).to_contain_text("lengths of 3 m")
    expect(notice).to_be_hidden()
    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.wait_for_function("!document.querySelector('.jp-Dialog')")
    page.get_by_text("| Idle").wait_for()
    page.locator("input[value=hard]").check()
    expect(notice).to_be_visible()


def test_the_plans_sheet_is_not_clipped_on_paper(lab, visit):
    page = run_all(lab, visit, "plan")
    page.set_viewport_size({"width": 800, "height": 1100})
    page.evaluate("() => { window.print = () => {}; }")
    page.locator("[data-action=print]").click()
    page.locator("html.rr-printing").wait_for(state="attached")
    page.emulate_media(media="print")
    expect(page.locator(".rr-sheet")).to_be_in_viewport(ratio=1)


def test_the_tour_shows_views_and_charts_offline_and_a_slider_moves_a_chart(lab, visit):
    page = run_all(lab, visit, "examples/tour")
    expect(page.locator(".vega-embed canvas")).to_have_count(3)
    expect(page.locator(".rr-die").first).to_have_css("display", "grid")
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    chart = page.locator(".widget-interact canvas")
    before = chart.evaluate("canvas => canvas.toDataURL()")
    page.locator(".widget-interact .noUi-handle").press("ArrowRight")
    expect(page.locator(".widget-interact .widget-readout")).to_have_text("7")
    wait_until(lambda: chart.evaluate("canvas => canvas.toDataURL()") != before, "the chart changes")

    # The part in a box follows a stock slider there, and a control in another cell.
    boxed = page.locator(".widget-hbox [data-figure=condition] svg")
    expect(boxed).to_contain_text("38%")
    assert boxed.bounding_box()["width"] > 250
    verdict = page.locator(".rr-panel .rr-verdict").inner_text()
    page.locator(".widget-hbox .noUi-handle").press("ArrowRight")
    expect(boxed).not_to_contain_text("38%")
    expect(page.locator(".rr-panel .rr-verdict")).not_to_have_text(verdict, use_inner_text=True)
    set_height(page, 0)
    expect(boxed).to_contain_text("100%")

    expect(page.locator(".rr-result .rr-verdict").first).to_have_css("display", "flex")
    view = page.locator(".rr-result").first
    expect(view).to_have_css("color", "rgb(34, 32, 27)")
    choose(page, "Settings", "Theme", "JupyterLab Dark")
    expect(view).to_have_css("color", "rgb(233, 228, 216)")
