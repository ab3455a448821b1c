"""Times exported sites from a plain file server, in turns: `python -m benchmarks.export DIR [DIR …]`.

Give an export of another version as a further DIR, to compare the two in one run.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.browser import chromium_path
from tests.support.file_host import file_host

ROUNDS = 3
LATER_PAGES = ("explosion", "fire", "poison", "complication", "plan", "fall")
# Timed in the page, and on a clock that a new document shares. A turned page has a new body.
_WHEN = """([name, selector]) => document.body?.dataset.notebook === name
    && document.querySelector(selector) && Date.now()"""
_CHART, _LIVE = ".rr-chart svg", "body:not(:has(.rr-panel:not([data-state=live]))) .rr-panel"
_ANSWERED = "body:not(:has(.rr-panel[data-state=starting])) .rr-panel"
_FOLLOW = """(name) => {
    const link = document.querySelector(`#rr-contents [data-page=${name}]`);
    setTimeout(() => link.click());
    return Date.now();
}"""
_IS_KEPT = """async (isInstallable) => {
    if (isInstallable) await navigator.serviceWorker.ready;
}"""


def _seconds(page: Any, start: float, name: str, selector: str) -> float:
    now = page.wait_for_function(_WHEN, arg=[name, selector], timeout=120_000).json_value()
    return (now - start) / 1000


def _visit(playwright: Any, folder: Path) -> Iterator[tuple[str, float]]:
    # A profile on disk, since a private window's cache is too small for the runtime.
    with file_host(folder) as host, TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(playwright)
        )
        page = browser.new_page()
        start = page.evaluate("Date.now()")
        page.goto(f"{host.url}fall.html", wait_until="commit")
        yield "first page, chart (s)", _seconds(page, start, "fall", _CHART)
        yield "first page, live (s)", _seconds(page, start, "fall", _LIVE)
        page.evaluate(_IS_KEPT, (folder / "service-worker.js").exists())
        yield "first visit, all that is downloaded (MB)", host.bytes_sent / 1e6
        for name in LATER_PAGES:
            page.wait_for_timeout(1000)
            start = page.evaluate(_FOLLOW, name)
            # The plan answers before it has worked out its slow figures.
            if name == "plan":
                yield f"then {name}, first answer (s)", _seconds(page, start, name, _ANSWERED)
            yield f"then {name}, live (s)", _seconds(page, start, name, _LIVE)
        start = page.evaluate("Date.now()")
        page.reload(wait_until="commit")
        yield "reload, live (s)", _seconds(page, start, LATER_PAGES[-1], _LIVE)
        browser.close()


def main(folders: list[Path]) -> None:
    figures: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright:
        for folder in folders * ROUNDS:
            for label, value in _visit(playwright, folder):
                figures[label][folder].append(value)
    print(f"{f'median of {ROUNDS}':42}", *(f"{folder.name:>12}" for folder in folders))
    for label, values in figures.items():
        print(f"{label:42}", *(f"{median(values[folder]):12.2f}" for folder in folders))


if __name__ == "__main__":
    main([Path(folder).resolve() for folder in sys.argv[1:]])
