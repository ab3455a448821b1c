"""axe finds nothing serious on any page, with its folds open and a roll shown."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from rpgrules.ui.contents import PAGES

# Colours are all that the dark scheme changes.
RUNS = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


# A rule's impact is fixed, so the lesser rules could only give findings that are thrown away.
SERIOUS_FINDINGS = """async (options) => {
    const lesser = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const brief = { resultTypes: ["violations"], selectors: false };
    const { violations } = await axe.run({ ...brief, rules, ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html }) => [id, html.slice(0, 150)]));
}"""


def serious_findings(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(SERIOUS_FINDINGS, options)


@pytest.mark.parametrize("name", PAGES)
def test_no_serious_finding_in_light_or_dark(server, visit, name):
    link = {"question": "fall-tumble-1"} if name == "practice" else {}
    page = visit(server.url(name, **link), reduced_motion="reduce")
    for roll in page.locator("[data-action=roll]").all():
        roll.click()
    if name == "practice":
        page.locator("[name=answer]").fill("99")
        page.keyboard.press("Enter")
        expect(page.locator("[data-marked=miss]")).to_be_visible()
    page.evaluate(
        """async () => {
            document.querySelectorAll("main details").forEach((fold) => (fold.open = true));
            await new Promise(requestAnimationFrame);
        }"""
    )
    expect(page.locator(".rr-panel:not([data-state=live]), .rr-panel[data-waiting]")).to_have_count(0)
    findings = {}
    for scheme, options in RUNS.items():
        page.emulate_media(color_scheme=scheme)
        findings[scheme] = serious_findings(page, **options)
    assert findings == {"light": [], "dark": []}


def test_the_check_can_fail(server, visit):
    page = visit(server.url())
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert [rule for rule, _ in serious_findings(page)] == ["button-name"]
