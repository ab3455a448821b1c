"""What a screen reader is told: changes in live regions, and the name of what gets the focus."""

import re

from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.stored import holding

LISTEN = """region => {
    window.heard = [];
    new MutationObserver(() => heard.push(region.textContent))
        .observe(region, { childList: true, characterData: true, subtree: true });
}"""


def test_a_roll_that_ends_like_the_last_is_announced(server, visit):
    page = visit(server.url("fall", lang="en", height=1))
    page.locator(".rr-outcome[role=status]").evaluate(LISTEN)
    for _ in range(3):
        page.press("[data-action=roll]", "Enter")
        wait_until_live(page)
    assert page.evaluate("heard") == ["Fit · 0 KP in all"] * 3


def test_an_applied_result_takes_the_focus_and_gives_it_back(server, visit):
    page = visit(server.url("fall", lang="en"), storage_state=holding(server.root))
    page.select_option("[name=character]", index=1)
    wait_until_live(page)
    for action, then in (
        ("roll", "[data-action=roll]"),
        ("apply", ".rr-applied"),
        ("undo_apply", "[data-action=apply]"),
    ):
        page.press(f"[data-action={action}]", "Enter")
        wait_until_live(page)
        expect(page.locator(then)).to_be_focused()


def test_the_same_fault_is_announced_each_time(server, visit):
    page = visit(server.url("fall", lang="en"))
    page.locator(".rr-problem").first.evaluate(LISTEN)
    for _ in range(2):
        page.fill("input[name=height]", "abc")
        page.keyboard.press("Enter")
        wait_until_live(page)
    assert ["abc" in said for said in page.evaluate("heard")] == [True, True]


def test_a_scenes_results_come_with_the_button_that_applies_them(server, visit):
    page = visit(server.url("plan", lang="en", play="true"), storage_state=holding(server.root))
    while not page.locator("[data-action=apply_scene]").count():
        page.locator("[data-action=roll], [data-action=decide]").last.press("Enter")
        wait_until_live(page)
    group = page.locator("[role=group]:has(> [data-action=apply_scene]:focus)")
    results = page.locator(".rr-turns > details > summary span").all_inner_texts()
    assert results
    expect(group).to_have_accessible_name(re.compile(".*".join(map(re.escape, results))))


def test_a_wound_is_told_when_added_and_leaves_the_focus_in_place_when_removed(server, visit):
    page = visit(server.url("healing", lang="en"))
    menu, wounds = page.locator("select[name=wound]"), page.locator("[aria-live]:has(+ * [name=wound])")
    wounds.evaluate(LISTEN)
    menu.select_option("kross.9")
    wait_until_live(page)
    [said] = page.evaluate("heard")
    assert wounds.locator(".rr-wound").last.text_content() in said
    wounds.get_by_role("button").last.press("Enter")
    expect(menu).to_be_focused()


def test_a_slider_has_its_unit_and_each_charts_table_its_own_name(server, visit):
    page = visit(server.url("fall", lang="en"))
    expect(page.locator("[data-for=height]")).to_have_accessible_name("Height (m)")
    expect(page.locator(".rr-numbers > summary").first).to_have_accessible_name(
        "The figures as a table: Condition afterwards"
    )
