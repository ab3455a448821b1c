"""Chromium, and pages that report whatever goes wrong in them."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

HOW_TO_GET_ONE = "No Chromium found: run `playwright install chromium`, or set CHROMIUM to a browser's path."
# The headless shell has no window to draw, and opens a page for a third of the work.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The widest fonts that a visitor is likely to have, whatever else this machine has installed.
WIDE_FONTS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root, .rr-standalone {
        --rr-sans: "DejaVu Sans", Verdana, sans-serif !important;
        --rr-serif: "DejaVu Serif", Verdana, serif !important;
        --rr-typed: "DejaVu Sans Mono", monospace !important;
    }`);
    document.adoptedStyleSheets.push(sheet);
}"""
# For the tests that are about what the plan's editors do, and not about finding them.
OPEN_EDITORS = """new MutationObserver(() => {
    const editors = ":is([data-part=editor], [data-part=party], [data-part=files]) > details:not([open])";
    for (const fold of document.querySelectorAll(editors)) fold.open = true;
}).observe(document, { childList: true, subtree: true });"""
# A served page takes its kernel when a hand comes near a control.
IS_LIVE = """() => {
    const asleep = ".rr-panel[data-state=starting] :is(input, select, button)";
    document.querySelector(asleep)?.dispatchEvent(new Event("pointerover"));
    return !document.querySelector(`.rr-slot:empty,
        .rr-widget:not([hidden], :has(.jupyter-widgets, .rr-panel)),
        .rr-slot .rr-panel:is(:not([data-state=live]), [data-settling])`);
}"""


class NoBrowserError(Exception):
    pass


def chromium_path(playwright):
    chosen = os.environ.get("CHROMIUM")
    candidates = [chosen] if chosen else [*_NAMES, playwright.chromium.executable_path]
    path = next(filter(None, map(shutil.which, candidates)), None)
    if path is None:
        raise NoBrowserError(HOW_TO_GET_ONE)
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path(playwright), args=["--disable-quic"]
        )
        yield browser
        browser.close()


def watch(context, url):
    """A list that grows with each error or chart warning in the console, and each request to another host."""
    problems = []
    home = urlsplit(url).netloc

    def check_host(request):
        parts = urlsplit(request.url)
        if parts.scheme not in ("data", "blob") and parts.netloc != home:
            problems.append(f"outside request: {request.url}")

    def check_console(message):
        # Vega-Lite only warns of an encoding that it drops or distrusts.
        if message.type == "error" or message.text.startswith("WARN"):
            problems.append(f"console error: {message.text} ({message.location['url']})")

    context.on("request", check_host)
    context.on("page", lambda page: page.on("websocket", check_host))
    context.on("console", check_console)
    context.on("weberror", lambda error: problems.append(f"uncaught: {error.error}"))
    return problems


def wait_until_live(page):
    """Wait until every panel has had its last answer from Python, and a person could have read it."""
    page.wait_for_load_state()
    page.wait_for_function(IS_LIVE)


def throw(page, *throws):
    """Type real dice, a throw at a time."""
    for faces in throws:
        expect(page.locator("[name=faces]")).to_be_focused()
        expect(page.locator("[name=faces]")).to_have_value("")
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
        wait_until_live(page)


def open_folded_charts(page):
    for summary in page.locator("[data-part^=folded] > details:not([open]) > summary").element_handles():
        summary.click()
