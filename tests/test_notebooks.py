"""The notebooks keep the shape that the page frame, the panels and the glossary rely on."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

import nbformat
import pytest

import rpgrules
from rpgrules.core.language import LANGUAGES
from rpgrules.ui.contents import PAGES, SECTIONS
from rpgrules.ui.glossary import TERMS

FOLDER = Path(__file__).parents[1] / "notebooks"
RULE_PAGES = [*SECTIONS["riket"].pages, *SECTIONS["omen"].pages]
LINK = re.compile(r"\]\(([^)]+)\)")
MARK = re.compile(r'<mark class="(\w+)">([^<]+)</mark>')
LABELS = {
    "sv": {("text", "Texten"), ("core", "Grundregel"), ("ruling", "Vår tolkning"), ("ruling", "Husregel")},
    "en": {("text", "The text"), ("core", "Core rule"), ("ruling", "Our ruling"), ("ruling", "House rule")},
}

every_page = pytest.mark.parametrize("page", PAGES)
both_languages = pytest.mark.parametrize("lang", LANGUAGES)


def read(page):
    return nbformat.read(FOLDER / f"{page}.ipynb", as_version=4)


def cells(page, kind):
    return [cell for cell in read(page).cells if cell.cell_type == kind]


def prose(page, lang):
    return [cell.source for cell in cells(page, "markdown") if lang in cell.metadata.tags]


def page_links(source):
    return [target for target in LINK.findall(source) if not target.startswith("https://")]


def outline(source):
    """What a translation shares with its original: blocks, sources, links and figures."""
    return {
        "blocks": re.findall(r"^(#+|-|>|\|)", source, flags=re.MULTILINE),
        "sources": [kind for kind, _ in MARK.findall(source)],
        "links": page_links(source),
        "figures": sorted(re.findall(r"\b\d+\b", source)),
    }


def test_each_page_has_one_notebook():
    assert {path.stem for path in FOLDER.glob("*.ipynb")} == set(PAGES)


@every_page
def test_notebook_is_valid_and_has_no_outputs(page):
    nbformat.validate(read(page))
    assert not [cell.id for cell in cells(page, "code") if cell.outputs or cell.execution_count]


@every_page
def test_code_cells_only_show_a_panel(page):
    special = {"index": [], "basics": ['"check"', '"damage", link_prefix="damage."']}
    assert [cell.source for cell in cells(page, "code")] == [
        f"from rpgrules.ui import panel\n\npanel({arguments})"
        for arguments in special.get(page, [f'"{page}"'])
    ]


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
    targets = {link.partition("?")[0] for link in page_links("\n".join(prose(page, lang)))}
    assert targets <= {f"{name}.ipynb" for name in PAGES}


@pytest.mark.parametrize("page", [name for name in RULE_PAGES if name != "points"])
def test_examples_link_to_settings_that_the_rules_accept(page):
    links = [link.split(".ipynb?") for link in page_links("\n".join(prose(page, "sv"))) if "?" in link]
    assert links
    for target, query in links:
        rpgrules.scenario({"rule": "check" if target == "basics" else target, **dict(parse_qsl(query))})


@both_languages
def test_index_links_to_every_other_page(lang):
    assert set(page_links("\n".join(prose("index", lang)))) == {
        f"{name}.ipynb" for name in PAGES if name != "index"
    }


@pytest.mark.parametrize("page", [*RULE_PAGES, "plan"])
@both_languages
def test_every_listed_rule_names_its_source(page, lang):
    text = "\n".join(prose(page, lang))
    marks = set(MARK.findall(text))
    assert marks <= LABELS[lang]
    assert {kind for kind, _ in marks} == {"text", "core", "ruling"}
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
