"""No page scrolls sideways on a phone, in either language, with its folds open and a roll shown."""

import pytest

from rpgrules.ui.contents import PAGES
from tests.support.browser import wait_until_live

# What sticks out, but for what lies in a box that scrolls or clips.
STICKING_OUT = """() => {
    const isClipped = (box) =>
        box && (getComputedStyle(box).overflowX !== "visible" || isClipped(box.parentElement));
    return [...document.body.querySelectorAll("*")]
        .filter((element) => element.checkVisibility() && !isClipped(element.parentElement))
        .filter((element) => element.getBoundingClientRect().right > 390.5)
        .map((element) => element.outerHTML.slice(0, 100));
}"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_390_px(server, visit, name):
    page = visit(server.url(name), width=390)
    assert "DejaVu" in page.evaluate("getComputedStyle(document.body).fontFamily")
    for roll in page.locator("[data-action=roll]").all():
        roll.click()
        wait_until_live(page)
    page.evaluate(
        """async () => {
            document.querySelectorAll("main details").forEach((fold) => (fold.open = true));
            await new Promise(requestAnimationFrame);
        }"""
    )
    for lang in ("sv", "en"):
        page.click(f"[data-set-lang={lang}]")
        wait_until_live(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 390, page.evaluate(STICKING_OUT)[:3]
