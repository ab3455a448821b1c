"""The main things that a visitor does, in Firefox and in WebKit, Safari's engine."""

import pytest

from tests.support.webdriver import ENTER, ESCAPE, RIGHT, firefox, webkit

TEXT = "document.querySelector(arguments[0])?.textContent.replaceAll('\\u00a0', ' ').includes(arguments[1])"
FILLS = "[...document.querySelectorAll('.rr-chart .mark-rect path')].map((bar) => getComputedStyle(bar).fill)"


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


@pytest.fixture(autouse=True)
def new_visitor(window, server):
    window.do("SetWindowRect", width=1280, height=900)
    window.open(server.url())
    window.value("localStorage.clear()")


def test_odds_follow_a_control_and_dice_are_rolled(window, server):
    # With no whole fall length there is no harm, and 6 m gives the README's figure.
    window.open(server.url("fall", height=0, surface="hard", tumble="false", lang="sv"))
    assert not window.value(TEXT, ".rr-verdict", "82 %")
    window.type(".rr-panel input[type=range]", RIGHT)
    window.wait("!location.search.includes('height=0&')")
    window.value("document.querySelector('input[name=height]').select()")
    window.type("input[name=height]", "\ue003" * 4 + "6" + ENTER)
    window.wait(TEXT, ".rr-verdict", "82 %")
    window.wait("location.search.includes('height=6&')")
    window.click("[data-action=roll]")
    window.wait("document.querySelectorAll('.rr-die').length >= 6")


def test_charts_have_their_colours_in_light_and_dark(window, server):
    # The palette's colours for a wounded character.
    light, dark = "rgb(240, 189, 69)", "rgb(143, 116, 38)"
    window.open(server.url("fall"))
    window.wait(f"{FILLS}.includes(arguments[0])", light)
    window.click(".rr-theme")
    window.wait(f"{FILLS}.includes(arguments[0])", dark)


def test_back_keeps_the_chosen_language(window, server):
    window.open(server.url("fall", lang="sv"))
    window.click("[rel=next]")
    window.wait("location.pathname.includes('fire')")
    window.wait_until_live()
    window.click("[data-set-lang=en]")
    window.do("Back")
    window.wait("document.title.startsWith('Falls') && document.querySelector('.rr-panel')?.lang === 'en'")


def test_a_narrow_window_has_a_menu_and_a_search_that_lands(window, server):
    window.do("SetWindowRect", width=500, height=800)
    window.open(server.url(lang="sv"))
    is_open = "document.getElementById('rr-contents').offsetWidth > 0"
    assert not window.value(is_open)
    window.click(".rr-menu")
    assert window.value(is_open)
    window.type("#rr-contents button", ESCAPE)
    assert not window.value(is_open)
    window.click("#rr-search")
    window.type("#rr-search", "splitterbomber" + ENTER)
    window.wait("/splitterbomb/i.test(document.querySelector('.rr-found')?.textContent)")
    window.wait_until_live()
    assert window.value("document.querySelector('.rr-found').getBoundingClientRect().bottom < innerHeight")
    assert window.value("document.documentElement.scrollWidth <= innerWidth")


def test_a_practice_score_outlasts_a_reload(window, server):
    # 14 m into water is 4 fall lengths, and no die is a success.
    window.open(server.url("practice", question="fall-tumble-1", lang="sv"))
    window.type("[name=answer]", "4" + ENTER)
    window.wait(TEXT, ".rr-score", "1 rätt av 1")
    window.do("Refresh")
    window.wait(TEXT, ".rr-score", "1 rätt av 1")


@pytest.mark.parametrize("name", ["plan", "complication", "radiation"])
def test_every_chart_of_a_page_is_drawn(window, server, name):
    window.open(server.url(name))
    assert window.value("document.querySelectorAll('.rr-chart svg .role-mark path').length") > 0
    assert window.value("document.querySelectorAll('.rr-chart:not(:has(svg)), .rr-banner').length") == 0
