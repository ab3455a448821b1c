"""Search finds words as people type them, and lands where the page says them."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.ui.glossary import TERMS
from tests.support.browser import wait_until_live

# By the page that the first match must lead to.
FORMS = {
    "basics": """tärningar, tärningarna, framgångar, egenskaper, rustningen, skadetärningarna, sårade, blöder,
        blödningar, medvetslösa, rundor, dog, dör, wounds, bleeds, successes, attributes, armoured, died""",
    "critical": "kritiska, crits, revbenet, knäckta revben, brutna ben, illamåendet, broken legs",
    "fall": """faller, föll, fallit, fallet, fallskador, höjden, snön, betongen, fell, fallen, tumble,
        tumbling, ramla, klättra""",
    "fire": "elden, bränder, brinner, brann, facklor, facklan, släcker, eldstäder, fires, burned, torches",
    "explosion": """grenades, granater, granaten, handgranaterna, bomber, bilbomben, dynamiten, explosioner,
        splittret, sprängämnen, bombs, exploded, car bombs""",
    "poison": "poisoned, poisonous, poisoning, gifter, giftet, giftig, cyaniden, nervgaser",
    "sedative": "sömnm, sömnmedlet, kloroformen, somnade, överdoser, doserna, sedatives, drugged, overdosed",
    "privation": """svält, svälter, svälta, kölden, kylan, törstig, hungrig, hungern, thirsty, hungry,
        starving, starved, starvation, fryser, frusen, froze""",
    "drowning": "drunknar, drunknade, drunknat, kvävs, kvävdes, håller andan, drowned, drowns, choked",
    "rescue": "hlr, motgiftet, läkaren, läkarväskan, överlevnadsslaget, antidotes, doctors, surgeries",
    "radiation": """STRALNING, strålningen, reaktorer, gasmasker, stråldoser, strålsjukan, reactors,
        gas masks, radioaktiv""",
    "stress": "stressad, sammanbrottet, chockslaget, breakdowns",
    "healing": "läker, läkningen, heals",
    "complication": "komplikationen, slitaget, utfallen, outcomes",
    "opposed": "motståndsslaget, försvararen, defenders",
    "points": "omslaget, slå om, spelmöten, komplikationspoängen, rerolls, rerolled",
}
MATCHES = """(queries) => queries.map((query) => {
    const box = document.getElementById("rr-search");
    box.value = query;
    box.dispatchEvent(new Event("input"));
    return [...document.querySelectorAll("#rr-matches a")].map((link) => link.href);
})"""
LANDINGS = """(terms) => terms.map((term) => {
    history.replaceState(history.state, "", rpgrules.termFragment(term));
    rpgrules.land();
    const found = document.querySelector(".rr-found");
    return found?.checkVisibility() && found.textContent;
})"""


def page_of(address):
    return re.search(r"(\w+)\.ipynb", address)[1]


def settings(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def search(page, words):
    page.locator("#rr-search").click()
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def expect_landing(page, words):
    found = page.locator(".rr-found")
    expect(found).to_have_text(re.compile(words, re.IGNORECASE))
    wait_until_live(page)
    expect(found).to_be_in_viewport(ratio=1)
    expect(found).to_be_focused()
    return found


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_word_forms_lead_to_their_rule(server, visit, lang):
    wanted = {form.strip(): name for name, forms in FORMS.items() for form in forms.split(",")}
    matches = visit(server.url(lang=lang)).evaluate(MATCHES, [*wanted])
    assert {form: found and page_of(found[0]) for form, found in zip(wanted, matches, strict=True)} == wanted


def test_every_term_and_critical_row_is_found_and_nonsense_is_not(server, visit):
    page = visit(server.url())
    wanted = [(name, term.page) for term in TERMS for name in (term.sv, term.en)]
    wanted += [(row.name.sv, "critical") for _, table in CRITICAL.items() for row in table.rows[1:]]
    matches = page.evaluate(MATCHES, [name for name, _ in wanted])
    assert [
        pair for pair, found in zip(wanted, matches, strict=True) if pair[1] not in map(page_of, found)
    ] == []
    assert page.evaluate(MATCHES, ["zzz", "xylofon", "giraffe", "(*", "fall xylofon"]) == [[]] * 5


@pytest.mark.parametrize("typed", ["husregel", "husreglerna"])
def test_a_word_of_the_prose_is_found(server, visit, typed):
    page = visit(server.url())
    search(page, typed)
    expect_landing(page, "husreg")


def test_a_term_on_the_page_in_view_keeps_its_settings(server, visit):
    page = visit(server.url("fall", height=7, surface="hard", lang="en"), width=390)
    before = settings(page), page.evaluate("window.entries = history.length")
    search(page, "rulla med fallet")
    expect_landing(page, "tumbl")
    assert (settings(page), page.evaluate("window.entries && history.length")) == before


def test_a_term_on_another_page_takes_the_character_along(server, visit):
    page = visit(server.url("fall", fysik=5))
    search(page, "solitt")
    expect_landing(page, "solitt skydd")
    assert (page_of(page.url), settings(page)["fysik"]) == ("explosion", "5")


def test_a_critical_row_lands_on_its_row(server, visit):
    page = visit(server.url(), width=390)
    search(page, "brutet ben")
    row = expect_landing(page, "Brutet ben").locator("xpath=ancestor::tr")
    expect(row.locator("th, td").first).to_have_text("9")


def test_a_fold_opens_and_the_page_lets_go_once_it_is_used(server, visit):
    page = visit(server.url())
    page.locator("main").evaluate(
        "main => main.insertAdjacentHTML('beforeend', '<details><details><p>Två xylofoner')"
    )
    page.evaluate("location.hash = 'term-xylofon'")
    expect_landing(page, "^xylofoner$")
    page.keyboard.press("Home")
    expect(page).not_to_have_url(re.compile("#"))


def test_the_glossary_lands_on_the_term(server, visit):
    page = visit(server.url("glossary", lang="en"))
    page.locator("main a[href*='term-Anslag']:visible").click()
    expect_landing(page, "onset")


def test_every_term_has_a_place_on_its_page_in_both_languages(server, visit):
    page, lost = visit(server.url()), []
    for name in dict.fromkeys(term.page for term in TERMS):
        terms = [term.sv for term in TERMS if term.page == name]
        page.goto(server.url(name))
        for lang in ("sv", "en"):
            page.click(f"[data-set-lang={lang}]")
            places = page.evaluate(LANDINGS, terms)
            lost += [(term, lang) for term, place in zip(terms, places, strict=True) if not place]
    assert lost == []


@pytest.mark.parametrize("lang", ["sv", "en"])
def test_a_match_says_its_name_once(server, visit, lang):
    page = visit(server.url(lang=lang))
    page.locator("#rr-search").fill("brutet ben")
    expect(page.locator("#rr-matches a").first).to_contain_text("Brutet ben (Broken leg)")
    assert page.locator("#rr-matches a").first.inner_text().count("Brutet ben") == 1
