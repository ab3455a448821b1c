"""The pages of I Rikets Tjänst in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import open_folded_charts, wait_until_live
from tests.support.notebooks import RULE_PAGES
from tests.ui.pages import OPENINGS, oracle

# A page, a number to type on it, and the outcome whose chance is then read off its chart.
CHANGES = [
    ("critical", "value", 8, "condition", "wounded", "Sårad"),
    ("fall", "height", 16, "condition", "wounded", "Sårad"),
    ("fire", "rounds", 2, "condition", "dead", "Död"),
    ("explosion", "distance", 12, "condition", "wounded", "Sårad"),
    ("poison", "doses", 16, "condition", "unconscious", "Medvetslös"),
    ("sedative", "doses", 2, "effect", "acute", "Akut döende"),
    ("privation", "intervals", 7, "condition", "wounded", "Sårad"),
    ("drowning", "rounds", 11, "condition", "wounded", "Sårad"),
    ("rescue", "wait", 4, "state", "dead", "Död"),
    ("radiation", "hours", 3, "condition", "wounded", "Sårad"),
    ("cancer", "years", 20, "twelves", "0", "Ingen cancer"),
]


def settle(page):
    expect(page.locator(".rr-panel:not([data-state=live]), .rr-panel[data-waiting]")).to_have_count(0)


def type_in(scope, name, value):
    scope.locator(f"input[name={name}]").fill(str(value))
    scope.locator(f"input[name={name}]").press("Enter")


def tab_to(page, selector):
    for _ in range(30):
        if not page.locator(f"{selector}:focus").count():
            page.keyboard.press("Tab")


def percent_drawn(page, figure, label):
    """The figure that a bar chart writes beside a label."""
    labels, chances = (
        layer.locator("text").all_text_contents()
        for layer in page.locator(f"[data-figure={figure}] .mark-text.role-mark").all()
    )
    return float(re.search(r"([\d,]+)\s%", chances[labels.index(label)])[1].replace(",", "."))


def assert_charts_have_marks(page):
    open_folded_charts(page)
    charts = page.locator(".rr-chart").all()
    assert len(charts) >= 2
    for chart in charts:
        marks = chart.locator("svg .role-mark:is(.mark-rect, .mark-line) path")
        assert marks.evaluate_all(
            "marks => marks.filter((mark) => mark.getBBox().width * mark.getBBox().height).length"
        )


def assert_fits_a_phone(page):
    page.evaluate("document.querySelectorAll('.rr-panel details').forEach((fold) => (fold.open = true))")
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(
    ("name", "key", "value", "figure", "outcome", "label"), CHANGES, ids=[c[0] for c in CHANGES]
)
def test_a_hazard_on_a_phone(server, visit, name, key, value, figure, outcome, label):
    page = visit(server.url(name), width=390)
    assert_charts_have_marks(page)
    before = percent_drawn(page, figure, label)
    type_in(page, key, value)
    settle(page)
    expected = 100 * oracle(name, OPENINGS[name] | {key: value})[figure][outcome]
    assert before != percent_drawn(page, figure, label) == pytest.approx(expected, abs=0.5)
    page.locator("[data-action=roll]").click()
    expect(page.locator(".rr-die").first).to_be_visible()
    assert_fits_a_phone(page)


def test_the_two_panels_of_the_basics_keep_apart(server, visit):
    page = visit(server.url("basics"), width=390)
    check, damage = page.locator("[data-panel=check]"), page.locator("[data-panel=critical]")
    assert_charts_have_marks(page)
    expect(page.locator("[name=view]:checked")).to_have_count(2)
    type_in(check, "dice", 2)
    type_in(damage, "value", 7)
    # The author's table gives 44 %, and 7 KP is always over Tålighet 6.
    expect(check.locator(".rr-verdict b")).to_have_text("44 %")
    expect(damage.locator(".rr-verdict b").first).to_have_text("100 %")
    expect(page).to_have_url(re.compile(r"(?=.*[?&]dice=2)(?=.*[?&]damage\.value=7)"))
    check.locator("[name=view][value=at_least]").check()
    settle(page)
    damage.locator("[name=view][value=at_most]").check()
    settle(page)
    chosen = page.locator("[name=view]:checked").evaluate_all("all => all.map((radio) => radio.value)")
    assert chosen == ["at_least", "at_most"]
    check.locator("[data-action=roll]").click()
    expect(page.locator(".rr-die")).to_have_count(2)
    damage.locator("[data-action=roll]").click()
    expect(damage.locator("[data-step=damage] .rr-die")).to_have_count(7)
    assert_fits_a_phone(page)


def test_the_glossary_leads_to_the_rules(server, visit):
    page = visit(server.url("glossary"), width=390)
    expect(page.locator("#term-fallängd [data-only]:visible").first).to_contain_text("Den höjd som ger")
    expect(page.locator(".rr-panel")).to_have_count(0)
    page.locator(".rr-glossary > div", has=page.locator("dt", has_text="Fallängd")).get_by_role(
        "link"
    ).click()
    expect(page.locator("[data-panel=fall]").first).to_be_visible()


def test_the_address_follows_the_controls_through_a_language_switch_and_a_reload(server, visit):
    page = visit(server.url("fall"))
    height, dice = page.locator("input[name=height]"), page.locator(".rr-die")
    type_in(page, "height", "7,5")
    page.get_by_label("Hårt").check()
    page.locator("[data-action=roll]").click()
    expect(page).to_have_url(re.compile(r"height=7\.5&surface=hard&seed=\d+"))
    faces = dice.all_text_contents()
    page.get_by_role("button", name="English").click()
    for reloaded in (False, True):
        if reloaded:
            page.reload()
            wait_until_live(page)
        expect(page.locator(".rr-working")).to_contain_text("7.5 m onto a hard surface is 7 lengths")
        expect(height).to_have_value("7.5")
        expect(dice).to_have_text(faces)

    type_in(page, "height", "high")
    expect(page.locator(".rr-problem > div")).to_contain_text("Height must be a number from 0 to 1000")
    expect(height).to_have_value("7.5")
    expect(dice).to_have_text(faces)


def test_the_keyboard_reaches_everything_and_charts_change_in_place(server, visit):
    page = visit(server.url("fall", height=6))
    charts = page.locator(".rr-chart svg").element_handles()
    shapes = [chart.inner_html() for chart in charts]
    page.locator("input[name=height]").focus()
    # The slider, and then the surface.
    for key in ("Tab", "ArrowRight", "ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
        settle(page)
    tab_to(page, "[name=tumble]")
    page.keyboard.press("Space")
    settle(page)
    expect(page).to_have_url(re.compile(r"height=7&surface=hard&tumble=false"))
    expect(page.locator("[name=tumble]")).to_be_focused()
    assert [chart.evaluate("svg => svg.isConnected") for chart in charts] == [True] * 3
    assert all(chart.inner_html() != shape for chart, shape in zip(charts, shapes, strict=True))

    tab_to(page, "[data-action=own_dice]")
    page.keyboard.press("Enter")
    expect(page.locator("[name=faces]")).to_be_focused()
    for faces, shown in (("1 2 3 4 5 10 12", 7), ("1", 8)):
        expect(page.locator("[name=faces]")).to_be_focused()
        page.keyboard.type(faces)
        page.keyboard.press("Enter")
        expect(page.locator(".rr-die")).to_have_count(shown)
    expect(page.locator(".rr-outcome")).to_contain_text("9 KP totalt")
    expect(page.locator(".rr-outcome")).to_be_focused()


def test_a_spreadsheet_is_downloaded(server, visit):
    figure = visit(server.url("basics", dice=2)).locator("[data-figure=successes]")
    figure.locator("summary").click()
    with figure.page.expect_download() as download:
        figure.locator("[data-action=csv]").click()
    assert (
        download.value.path().read_bytes().startswith("\ufeffAntal framgångar;Exakt (%)\r\n0;56,25".encode())
    )


@pytest.mark.parametrize("name", RULE_PAGES)
def test_the_first_screen_has_the_rule_its_controls_the_verdict_and_a_chart(server, visit, name):
    page = visit(server.url(name), viewport={"width": 1280, "height": 844})
    controls = ".rr-bank .rr-buttons" if name == "points" else ".rr-controls"
    for selector in ("h1 + p", controls, ".rr-verdict", ".rr-chart"):
        expect(page.locator(f"{selector}:visible").first).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_the_verdict_stays_in_view_and_the_control_in_place(server, visit):
    page = visit(server.url("fire"), viewport={"width": 390, "height": 640})
    # Safari does not keep its place when text above changes.
    page.add_style_tag(content="* { overflow-anchor: none; }")
    page.get_by_text("Ändra våra tolkningar").click()
    dock, verdict = page.locator(".rr-dock"), page.locator(".rr-verdict b")
    for selector, key, block in [
        ("[data-for=rounds]", "ArrowRight", "end"),
        ("[data-for=rounds_after]", "Home", "start"),
        ("[name=extinguish]", "Space", "center"),
        ("[name=same_blow]:checked", "ArrowRight", "center"),
    ]:
        control, before = page.locator(selector).element_handle(), page.url
        control.evaluate("(control, block) => control.scrollIntoView({ block, behavior: 'instant' })", block)
        place = control.bounding_box()
        control.press(key)
        expect(page).not_to_have_url(before)
        settle(page)
        expect(dock).to_be_in_viewport(ratio=0.99)
        expect(dock.locator("> div > :last-child")).to_have_text(verdict.all_text_contents())
        assert control.bounding_box()["y"] == pytest.approx(place["y"], abs=2)
        assert abs(dock.bounding_box()["y"] - place["y"]) > 100
    verdict.first.scroll_into_view_if_needed()
    expect(dock).to_have_count(0)


def test_a_worked_example_loads_its_dice_whoever_the_page_was_set_for(server, visit):
    page = visit(server.url("fall", height=3, fysik=1), width=390)
    page.get_by_role("link", name="Se hoppet").click()
    expect(page.locator("[data-step=damage] .rr-die")).to_have_text(["5", "10", "12"])
    expect(page.locator(".rr-outcome")).to_be_in_viewport()


def test_a_message_does_not_cover_the_field_that_it_is_about(server, visit):
    page = visit(server.url("fall"), viewport={"width": 390, "height": 640})
    field = page.locator("input[name=height]")
    field.evaluate("field => field.closest('label').scrollIntoView({ behavior: 'instant' })")
    field.fill("högt")
    field.press("Enter")
    wait_until_live(page)
    message = page.locator(".rr-problem > div").bounding_box()
    assert 0 < field.bounding_box()["y"] - (message["y"] + message["height"]) < 60


def test_a_message_is_in_sight_when_the_screen_shows_only_a_part_of_the_page(server, visit):
    """Zoom stands in for a phone's keyboard: both move the visual viewport, and leave what is fixed."""
    page = visit(server.url("fall"), viewport={"width": 390, "height": 640}, is_mobile=True, has_touch=True)
    field = page.locator("input[name=height]")
    field.evaluate("field => field.scrollIntoView({ block: 'end', behavior: 'instant' })")
    field.focus()
    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    page.mouse.wheel(0, 600)
    page.wait_for_function("visualViewport.offsetTop > 100")
    page.keyboard.type("x\n")
    wait_until_live(page)
    screen_top = page.evaluate("visualViewport.offsetTop")
    message_top = page.locator(".rr-problem > div").evaluate("box => box.getBoundingClientRect().top")
    assert screen_top > 100
    assert 0 < message_top - screen_top < 30


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_at_a_desk_the_table_of_a_curve_shows_its_last_column(server, visit, lang):
    page = visit(server.url("fall", lang=lang))
    table = page.locator("[data-figure=curve] .rr-numbers")
    table.locator("summary").click()
    assert table.locator(".rr-scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0
