"""Fixtures for the tests that need a browser."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import OPEN_EDITORS, WIDE_FONTS, NoBrowserError, chromium, wait_until_live, watch
from tests.support.programs import lacking
from tests.support.server import running_server

# Generous, since a test that passes never waits this long.
PATIENCE_MS = 60_000


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            launched = stack.enter_context(chromium())
        except NoBrowserError as missing:
            lacking(str(missing))
        expect.set_options(timeout=PATIENCE_MS / 3)
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    """One `rpgrules serve` for all tests; `server.url("fall", height=6)` is a page's address."""
    with running_server() as running:
        yield running


@pytest.fixture
def visit(browser):
    """`visit(url)` opens a page as a new visitor and waits until its panels are live.

    The test fails on any console error or outside request, but for those containing a text in `allow`.
    Other keywords go to Playwright's `new_context`.
    """
    visits = []

    def open_page(url, *, width=1280, scheme="light", live=True, allow=(), folded=False, **context_options):
        defaults = {"viewport": {"width": width, "height": 900}, "color_scheme": scheme, "locale": "sv-SE"}
        context = browser.new_context(**defaults | context_options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WIDE_FONTS + ("" if folded else OPEN_EDITORS))
        visits.append((context, watch(context, url), allow))
        page = context.new_page()
        page.goto(url, wait_until="commit")
        if live:
            wait_until_live(page)
        return page

    yield open_page
    unexpected = [
        problem
        for _, problems, allow in visits
        for problem in problems
        if not any(text in problem for text in allow)
    ]
    for context, *_ in visits:
        context.close()
    assert unexpected == []
