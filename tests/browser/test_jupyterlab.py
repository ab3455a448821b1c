"""A notebook in a real JupyterLab, where a panel gets its script and style from the kernel."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rpgrules.publish.site import notebook_folder
from tests.support.server import wait_until


@pytest.fixture
def lab(browser, tmp_path):
    """Gives the address of a copy of a notebook, in a JupyterLab with no settings of the user's."""
    shutil.copytree(notebook_folder(), tmp_path, dirs_exist_ok=True)
    folders = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind.lower()) for kind in ("CONFIG", "DATA", "RUNTIME")}
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | folders) as process:
        try:
            # JupyterLab writes the page that opens it after the file that describes it.
            wait_until(lambda: list(tmp_path.glob("runtime/*-open.html")), "JupyterLab listens", seconds=120)
            about = json.loads(next(tmp_path.glob("runtime/jpserver-*.json")).read_text())
            yield lambda name: f"{about['url']}lab/tree/{name}.ipynb?token={about['token']}"
        finally:
            process.terminate()


def test_a_panel_draws_its_charts_and_follows_a_control(lab, visit):
    page = visit(lab("fall"), live=False)
    page.get_by_text("| Idle").wait_for()
    cell = page.locator(".jp-CodeCell")

    def has_run():
        # JupyterLab silently drops a run that comes before its kernel is connected.
        cell.locator(".cm-content").click()
        page.keyboard.press("Control+Enter")
        page.wait_for_timeout(2000)
        return "[ ]" not in cell.locator(".jp-InputPrompt").inner_text()

    wait_until(has_run, "the cell runs", seconds=60)
    panel = page.locator(".rr-panel[data-state=live]")
    panel.wait_for(state="attached")
    expect(panel.locator(".rr-chart svg:has(.mark-rect path)")).to_have_count(3)

    panel.get_by_role("button", name="English").click()
    panel.locator("input[name=height]").fill("1")
    panel.locator("input[name=height]").press("Enter")
    expect(panel.locator(".rr-working")).to_contain_text("0 lengths of 2 m")
    expect(panel.locator("[data-figure=condition] svg")).to_contain_text("100%")


def choose(page, menu, *items):
    page.locator(".lm-MenuBar").get_by_text(menu, exact=True).click()
    for item in items:
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def run_all(page):
    page.get_by_text("| Idle").wait_for()

    def has_run():
        choose(page, "Run", "Run All Cells")
        page.wait_for_timeout(2000)
        return page.locator(".jp-OutputArea style").count() > 0

    # Saved outputs are untrusted, and have no style.
    wait_until(has_run, "the cells run", seconds=60)


def test_the_tour_shows_views_and_charts_offline_and_a_slider_moves_a_chart(lab, visit):
    # JupyterLab draws only the cells in view.
    page = visit(lab("examples/tour"), live=False, viewport={"width": 1280, "height": 8000})
    run_all(page)
    expect(page.locator(".vega-embed canvas")).to_have_count(3)
    expect(page.locator(".rr-die").first).to_have_css("display", "grid")
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    chart = page.locator(".widget-interact canvas")
    before = chart.evaluate("canvas => canvas.toDataURL()")
    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.locator(".widget-readout")).to_have_text("7")
    wait_until(lambda: chart.evaluate("canvas => canvas.toDataURL()") != before, "the chart changes")

    view = page.locator(".rr-result").first
    expect(view).to_have_css("color", "rgb(34, 32, 27)")
    choose(page, "Settings", "Theme", "JupyterLab Dark")
    expect(view).to_have_css("color", "rgb(233, 228, 216)")
