"""Times an exported site from a plain file server: `python -m benchmarks.export DIR`."""

import os
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

from tests.support.browser import wait_until_live

sent: list[int] = []


class CountingHandler(SimpleHTTPRequestHandler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        sent.append(os.fstat(source.fileno()).st_size)
        super().copyfile(source, outputfile)

    def log_message(self, *_: Any) -> None:
        pass


def main(folder: str) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(CountingHandler, directory=folder))
    Thread(target=server.serve_forever, daemon=True).start()
    # A profile on disk, since a private window's cache is too small for the runtime.
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium")
        )
        page = browser.new_page()
        for name in ("fall", "explosion", "fire"):
            sent.clear()
            start = perf_counter()
            page.goto(f"http://127.0.0.1:{server.server_port}/{name}.html", wait_until="commit")
            page.wait_for_selector(".rr-chart svg")
            chart = perf_counter() - start
            wait_until_live(page)
            print(
                f"{name}: chart {chart:.1f} s, live {perf_counter() - start:.1f} s, {sum(sent) / 1e6:.1f} MB"
            )
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1])
