"""The notebooks keep the shape that the page frame, the panels and the glossary rely on."""

import ast
import re
from importlib.resources import files
from urllib.parse import parse_qsl, unquote, urlencode

import nbformat
import pytest
from bs4 import BeautifulSoup

import rpgrules
from rpgrules.core.language import LANGUAGES
from rpgrules.publish.site.notebooks import read_site
from rpgrules.ui.contents import PAGES, SECTIONS, Contents
from rpgrules.ui.glossary import TERMS, Glossary
from rpgrules.ui.live import Live
from tests.support.notebooks import FOLDER, RULE_PAGES, cells, page_links, panel_of, prose, read
from tests.ui.driver import Driver

MARK = re.compile(r'<mark class="(\w+)">([^<]+)</mark>')
LABELS = {
    "sv": {("text", "Texten"), ("core", "Grundregel"), ("ruling", "Vår tolkning"), ("ruling", "Husregel")},
    "en": {("text", "The text"), ("core", "Core rule"), ("ruling", "Our ruling"), ("ruling", "House rule")},
}
# The pages that the two texts have something to say on. A new rule is in neither.
RETELLINGS = {
    *("basics", "critical", "fall", "fire", "explosion", "poison", "sedative", "privation", "drowning"),
    *("rescue", "radiation", "cancer", "stress", "complication", "opposed", "points", "plan"),
}

every_page = pytest.mark.parametrize("page", PAGES)
both_languages = pytest.mark.parametrize("lang", LANGUAGES)


def outline(source):
    """What a translation shares with its original: blocks, sources, links and figures."""
    return {
        "blocks": re.findall(r"^(#+|-|>|\|)", source, flags=re.MULTILINE),
        "sources": [kind for kind, _ in MARK.findall(source)],
        "links": [link.partition("#")[0] for link in page_links(source)],
        "figures": sorted(re.findall(r"\b\d+\b", source)),
    }


def run(page):
    """Each `Live` that the page's cells make, with the parts of it that they show."""
    names, shown = {}, []
    for cell in cells(page, "code"):
        *statements, last = ast.parse(cell.source).body
        exec(compile(ast.Module(statements, []), page, "exec"), names)
        shown.append(eval(ast.unparse(last), names))
    lives = (value for value in names.values() if isinstance(value, Live))
    return {live: [part for part in shown if whose(part) == whose(live.verdict())] for live in lives}


def whose(part):
    return part.identity["id"]


def offered(page):
    """Every control, button and chart."""
    found = page.page.select("[name], [data-action], details[data-name], [data-figure]")
    return {tuple(map(one.get, ("name", "data-action", "data-name", "data-figure"))) for one in found}


@pytest.mark.parametrize("page", RULE_PAGES)
def test_a_page_opens_with_its_chapters_example_and_has_all_that_its_panel_has(page):
    panels = ["check", "damage"] if page == "basics" else [panel_of(page)]
    # The second on the page about Fokus only replays the book's example.
    for (live, parts), name in zip(run(page).items(), panels, strict=page != "fokus"):
        assert live.rule == rpgrules.RULEBOOK.chapter(live.rule.name).example
        # These controls show only for some settings.
        link = {"sedative": "dosing=layman", "fire": "value=3", "poison": "value=3", "explosion": "value=3"}
        link |= {"healing": "care=hospital&steps=damage:value=3"}
        for query in {
            "",
            link.get(page, ""),
            "spend=best&strain=counted" * (page in SECTIONS["riket"].pages),
        }:
            own = urlencode({parts[0].identity["prefix"] + key: value for key, value in parse_qsl(query)})
            assert offered(Driver(parts, own)) == offered(Driver(name, query))


@pytest.mark.parametrize("page", RULE_PAGES)
def test_every_link_with_settings_is_accepted_and_an_example_loads_its_dice(page):
    addresses = (link.partition("#")[0] for link in page_links("\n".join(prose(page, "sv"))))
    links = [address.split(".ipynb?") for address in addresses if "?" in address]
    assert page == "points" or any("faces=" in query for _, query in links)
    for target, query in links:
        opened = [Driver(parts, query) for parts in run(target).values()]
        assert [each.problem for each in opened if each.problem] == []
        faces = " ".join(value for key, value in parse_qsl(query) if key.endswith("faces"))
        dice = " ".join(each.text(".rr-roll .rr-die") for each in opened)
        assert dice.split() == re.findall(r"\d+", faces)
        assert not any(each.page.select(".rr-ask, [data-action=choose]") for each in opened)


@pytest.mark.parametrize("page", ["fall", "fire", "explosion", "poison", "sedative"])
def test_a_visitors_homebrew_rows_show_below_the_books_table(page):
    example = (files("rpgrules.homebrew") / "example.toml").read_bytes()
    stored = Driver("homebrew").upload("open", "ours.toml", example).stored
    (parts,) = run(page).values()
    assert Driver(parts).text("[data-part=homebrew]") == ""
    assert "(homebrew)" in Driver(parts, stored=stored).text("[data-part=homebrew] table")


def test_the_glossary_is_plain_html_in_both_languages_with_an_anchor_for_each_term():
    glossary = BeautifulSoup(Glossary()._repr_html_(), "html.parser")
    assert len({entry["id"] for entry in glossary.select("dl > div")}) == len(TERMS)
    for lang in LANGUAGES:
        said = {span.text for span in glossary.select(f"[data-only={lang}]")}
        assert {term.meaning(lang) for term in TERMS} <= said
    assert glossary.select_one("#term-akut-döende a")["href"].startswith("basics.ipynb#term-")


def test_each_page_has_one_notebook():
    assert {path.stem for path in FOLDER.glob("*.ipynb")} == set(PAGES)


@every_page
def test_notebook_is_valid_and_has_no_outputs(page):
    nbformat.validate(read(page))
    assert not [cell.id for cell in cells(page, "code") if cell.outputs or cell.execution_count]


@every_page
def test_each_swedish_cell_is_followed_by_its_translation(page):
    markdown = cells(page, "markdown")
    for swedish, english in zip(markdown[::2], markdown[1::2], strict=True):
        assert (swedish.metadata.tags, english.metadata.tags) == (["sv"], ["en"])
        assert outline(swedish.source) == outline(english.source), swedish.id


@every_page
@both_languages
def test_page_opens_with_its_only_title(page, lang):
    lines = "\n".join(prose(page, lang)).splitlines()
    assert [line for line in lines if line.startswith("# ")] == [lines[0]]
    assert page == "index" or lines[0] == f"# {PAGES[page](lang)}"


@every_page
@both_languages
def test_links_lead_to_pages(page, lang):
    for link in page_links("\n".join(prose(page, lang))):
        target, heading = link.partition(".ipynb")[0], link.partition("#")[2].replace("-", " ")
        assert target in PAGES
        if heading.startswith("term "):
            assert unquote(heading).removeprefix("term ") in Driver(panel_of(target), lang=lang).text("h2")
        else:
            assert not heading or f"## {heading}\n" in "\n".join(prose(target, lang))


@both_languages
def test_index_links_to_every_other_page_with_a_blurb_and_no_code_to_run(lang):
    index = read_site().notebooks["index"]
    assert not index.code and Contents(lang).markdown in [cell["source"] for cell in index.content["cells"]]
    assert not re.search(r"\.ipynb\)$", Contents(lang).markdown, re.MULTILINE)
    assert set(page_links(Contents(lang).markdown)) == {f"{name}.ipynb" for name in PAGES if name != "index"}


@pytest.mark.parametrize("page", [*RULE_PAGES, "plan"])
@both_languages
def test_every_listed_rule_names_its_source(page, lang):
    text = "\n".join(prose(page, lang))
    marks = set(MARK.findall(text))
    assert marks <= LABELS[lang]
    assert {kind for kind, _ in marks} == {"core", "ruling", *["text"] * (page in RETELLINGS)}
    assert not re.findall(r"^- (?!<mark).*", text, flags=re.MULTILINE)


@every_page
@both_languages
def test_page_ends_with_a_credit(page, lang):
    credit = prose(page, lang)[-1]
    expected = ["omen.wiki", "Louie"] if page in SECTIONS["omen"].pages else ["Jens Alm", "CC BY-SA 4.0"]
    assert [words for words in expected if words not in credit] == []


def test_glossary_covers_every_rule_page_and_points_nowhere_else():
    assert set(RULE_PAGES) <= {term.page for term in TERMS} <= set(PAGES)


@pytest.mark.parametrize("term", TERMS, ids=lambda term: term.sv)
def test_glossary_term_appears_on_its_page(term):
    assert term.sv.casefold() in "\n".join(prose(term.page, "sv")).casefold()
