"""One press is one action, and what was typed counts, on a quick line and on a slow one."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.plans import PLAN_KEY, plan_json, scene
from tests.support.relay import relay_before
from tests.support.stored import SCENES, holding, scene_names, stored_plan

DOUBLE_TAP_MS, HUMAN_PACE_MS = 120, 500
HEIGHT = "input[name=height]"
# Keeps every message that a page sends, and skips the wait for the clipboard's permission.
SPY = """() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (frame) {
        sent.push(new TextDecoder().decode(frame));
        send.call(this, frame);
    };
    navigator.clipboard.writeText = async (text) => (window.copied = text);
}"""


@pytest.fixture(scope="module", params=[0, 0.15], ids=["quick", "slow"])
def relay(server, request):
    with relay_before(server, request.param) as line:
        yield line


@pytest.fixture
def phone(relay, visit):
    def open_page(name, **link):
        return visit(relay.url(name, **link), width=390, has_touch=True, storage_state=holding(relay.root))

    yield open_page
    relay.mend()


def centre(page, selector):
    target = page.locator(selector).first
    target.evaluate("target => target.scrollIntoView({ block: 'center' })")
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, selector, gap_ms=DOUBLE_TAP_MS):
    """Each touch carries its own time, so that a busy machine cannot stretch the gap."""
    x, y = centre(page, selector)
    session, now = page.context.new_cdp_session(page), page.evaluate("Date.now()")
    for offset in (0, gap_ms):
        page.wait_for_timeout(offset)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": (now + offset) / 1000}
            session.send("Input.dispatchTouchEvent", touch)


def test_a_double_tap_enters_a_real_die_once(phone):
    page = phone("opposed", value=7, defender_value=4, faces="")
    page.fill("[name=faces]", "4")
    tap_twice(page, ".rr-ask .rr-primary")
    wait_until_live(page)
    expect(page.locator(".rr-die")).to_have_text(["4"])
    expect(page.locator(".rr-problem > *")).to_have_count(0)


def test_a_double_tap_removes_one_step_or_one_scene(phone):
    page = phone("plan")
    tap_twice(page, "[data-action=remove_step]")
    wait_until_live(page)
    assert [step["height"] for step in stored_plan(page)["scenes"][0]["steps"]] == [4, 6]
    tap_twice(page, "[data-action=remove_scene]")
    wait_until_live(page)
    assert scene_names(page) == SCENES[1:]


def test_a_second_press_while_the_answer_is_late_removes_nothing_unseen(relay, phone):
    page = phone("plan")
    relay.held.add("down")
    tap_twice(page, "[data-action=remove_scene]", HUMAN_PACE_MS)
    relay.mend()
    wait_until_live(page)
    assert scene_names(page) == SCENES[1:]


@pytest.mark.parametrize(
    ("first", "stale"),
    [
        ("[data-action=show_scene][data-value='2']", "[data-action=remove_scene]"),
        ("[data-action=duplicate_scene]", "[data-action=remove_step]"),
        ("[data-action=remove_step][data-value='0']", "[data-action=remove_step][data-value='1']"),
    ],
)
def test_a_press_in_an_editor_that_is_about_to_be_replaced_is_refused(relay, phone, first, stale):
    page = phone("plan", lang="en")
    relay.held.add("down")
    for selector in (first, stale):
        page.locator(selector).first.click()
    relay.mend()
    wait_until_live(page)
    expect(page.locator(".rr-problem")).to_contain_text("had moved on")
    heights = [[step["height"] for step in scene["steps"]] for scene in stored_plan(page)["scenes"]]
    whole = [[2, 4, 6]]
    assert heights == ([[4, 6], *whole * 2] if "step" in first else whole * (3 + ("duplicate" in first)))


def test_a_throw_that_is_begun_before_the_last_is_answered_stays_whole(relay, phone):
    page = phone("fire", size="torch", rounds=3, faces="")
    relay.held.add("down")
    page.locator("[name=faces]").press_sequentially("1\n1")
    relay.mend()
    expect(page.locator(".rr-die")).to_have_text(["1"])
    wait_until_live(page)
    page.keyboard.type("2\n")
    expect(page.locator(".rr-die")).to_have_text(["1", "12"])


def test_a_second_random_throw_while_the_answer_is_late_is_no_fault(relay, phone):
    page = phone("fall", height=30, faces="")
    relay.held.add("down")
    tap_twice(page, "[data-action=random_throw]", HUMAN_PACE_MS)
    relay.mend()
    wait_until_live(page)
    expect(page.locator(".rr-die").first).to_be_visible()
    expect(page.locator(".rr-problem > *")).to_have_count(0)


def test_a_later_tap_on_the_same_spot_lets_another_day_pass(server, visit):
    party = [{"name": name, "kp": 5, "stress": 9} for name in ("Ada", "Bo", "Cia")]
    stored = {PLAN_KEY: plan_json(party, [scene("Taket", {"rule": "fall", "height": 2})])}
    url = server.url("plan", lang="en")
    page = visit(url, width=390, has_touch=True, storage_state=holding(url, stored))
    page.locator("summary", has_text="Let time pass").tap()
    expect(page.locator(".rr-fit-again")).to_be_visible()
    spot = centre(page, "[data-action=pass_time] [type=submit]")
    for kp in (5, 4):
        page.touchscreen.tap(*spot)
        expect(page.locator(".rr-news")).to_contain_text(f"KP {kp} → {kp - 1}")
        expect(page.locator("[data-settling]")).to_have_count(0)
    expect(page.locator(".rr-news")).to_be_focused()
    page.locator(".rr-news [data-action=undo]").tap()
    expect(page.locator("[data-action=pass_time] [type=submit]")).to_be_focused()
    assert stored_plan(page)["party"][0]["kp"] == 4


def test_a_double_tap_leaves_the_marking_on_show(phone):
    page = phone("practice", question="fall-tumble-1")
    page.fill("[name=answer]", "4")
    tap_twice(page, "[data-action=answer] .rr-primary")
    wait_until_live(page)
    expect(page.locator(".rr-outcome")).to_contain_text("Rätt!")
    expect(page.locator(".rr-score b")).to_have_text("4 rätt av 5")


def test_an_undo_that_slides_under_the_finger_is_not_pressed_until_it_can_have_been_seen(phone):
    page = phone("plan")
    x, y = centre(page, "[data-action=remove_scene]")
    undo = "[data-part=grid] [data-action=undo]"
    page.evaluate(
        """([undo, x, y]) => addEventListener("rpgrules:drawn", () => {
            const tap = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
            document.querySelector(undo)?.dispatchEvent(new MouseEvent("click", tap));
        })""",
        [undo, x, y],
    )
    page.touchscreen.tap(x, y)
    wait_until_live(page)
    assert scene_names(page) == SCENES[1:]
    page.tap(undo)
    wait_until_live(page)
    assert scene_names(page) == SCENES


def test_the_bank_takes_a_double_tap_once_and_two_presses_twice(phone):
    page = phone("points")
    for gap_ms, balance in ((DOUBLE_TAP_MS, "8"), (HUMAN_PACE_MS, "10")):
        tap_twice(page, "[data-action=bank]", gap_ms)
        wait_until_live(page)
        expect(page.locator(".rr-balance b")).to_have_text(balance)


def test_the_keypad_takes_any_pace_and_roll_again_a_human_one(phone):
    page = phone("fall", faces="")
    tap_twice(page, "[data-append='3']")
    expect(page.locator("[name=faces]")).to_have_value("3 3")
    page.evaluate(SPY)
    tap_twice(page, "[data-action=roll]", HUMAN_PACE_MS)
    wait_until_live(page)
    assert sum('"action":"roll"' in frame for frame in page.evaluate("sent")) == 2


@pytest.mark.parametrize("takes_focus", [True, False])
def test_a_value_typed_just_before_a_press_counts(phone, takes_focus):
    page = phone("fall", surface="hard", tumble="false", height=1)
    page.evaluate(SPY)

    def type_and_press(metres, selector):
        page.fill(HEIGHT, metres)
        page.locator(selector).first.tap() if takes_focus else page.dispatch_event(selector, "click")
        wait_until_live(page)
        expect(page.locator(HEIGHT)).to_have_value(metres)

    type_and_press("7", "[data-copy-link]")
    assert "height=7" in page.wait_for_function("window.copied").json_value()
    # Each metre onto stone is a die.
    type_and_press("5", "[data-action=skip_to_roll]")
    expect(page.locator("[data-step=damage] .rr-die")).to_have_count(5)


def test_a_button_stays_under_a_slow_mouse_although_the_typed_value_will_move_it(phone):
    page = phone("fall", height=1)
    page.fill(HEIGHT, "+60")
    page.mouse.click(*centre(page, "[data-action=roll]"), delay=600)
    expect(page).to_have_url(re.compile(r"height=60.*seed="))


@pytest.mark.parametrize(("typed", "by_the_pause"), [("12", 1), ("+2", 0)])
def test_a_typed_entry_is_sent_once(phone, typed, by_the_pause):
    page = phone("fall")
    page.evaluate(SPY)

    def times_sent():
        wait_until_live(page)
        return sum(f'"value":"{typed}"' in frame for frame in page.evaluate("sent"))

    page.fill(HEIGHT, typed)
    page.wait_for_timeout(1500)
    assert times_sent() == by_the_pause
    page.keyboard.press("Enter")
    page.tap("[data-action=roll]")
    assert times_sent() == 1


def test_an_edit_is_stored_before_a_link_leaves_the_page(phone):
    page = phone("plan")
    page.fill("[name='scene.name']", "Vinden")
    page.tap("[rel=next]")
    page.wait_for_url("**/practice.ipynb*")
    assert scene_names(page) == ["Vinden", *SCENES[1:]]
