"""No page scrolls sideways or overprints on a small phone, with its folds open and a roll shown."""

import pytest
from playwright.sync_api import expect

from rpgrules.ui.contents import PAGES
from tests.support.browser import wait_until_live

# What sticks out, but for what lies in a box that scrolls or clips.
STICKING_OUT = """() => {
    const isClipped = (box) =>
        box && (getComputedStyle(box).overflowX !== "visible" || isClipped(box.parentElement));
    return [...document.body.querySelectorAll("*")]
        .filter((element) => element.checkVisibility() && !isClipped(element.parentElement))
        .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5)
        .map((element) => element.outerHTML.slice(0, 100));
}"""

# Text that runs out of its own box, and chart labels that cover each other.
OVERPRINTED = """() => {
    const shown = (selector, scope = document) => [...scope.querySelectorAll(selector)].filter(
        (element) => element.checkVisibility({ opacityProperty: true }) && element.textContent.trim());
    const spilling = shown("main :is(.rr-headline, .rr-button, label, .rr-control, th, td, summary)")
        .filter((box) => box.scrollWidth > box.clientWidth + 1);
    const covers = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const crowded = shown(".rr-chart").flatMap((chart) => shown("text", chart).filter((label, at, all) =>
        all.slice(at + 1).some((next) => covers(...[label, next].map((e) => e.getBoundingClientRect())))));
    return [...spilling, ...crowded].map((element) => element.textContent.slice(0, 60));
}"""


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_320_px(server, visit, name):
    page = visit(server.url(name), width=320)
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
        assert page.evaluate("document.documentElement.scrollWidth") == 320, page.evaluate(STICKING_OUT)[:3]
        assert page.evaluate(OVERPRINTED) == []
    # What an ordinary phone has left at 200% zoom. Swedish has the longer words.
    page.click("[data-set-lang=sv]")
    wait_until_live(page)
    page.set_viewport_size({"width": 195, "height": 422})
    assert page.evaluate("document.documentElement.scrollWidth") == 195, page.evaluate(STICKING_OUT)[:3]


def test_a_character_is_added_at_200_percent_zoom(server, visit):
    page = visit(server.url("plan", lang="sv"), width=195)
    page.click("[data-action=type_in]")
    for name, value in {"name": "Bo", "fysik": "3", "smidighet": "3", "vilja": "3"}.items():
        page.fill(f".rr-asking [name={name}]", value)
    page.click(".rr-asking [type=submit]")
    expect(page.locator(".rr-tiles [data-value=Bo]")).to_be_visible()
