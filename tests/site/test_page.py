"""The frame's HTML, as a host gets it."""

import json

import pytest
from bs4 import BeautifulSoup

from rpgrules.core.language import Text
from rpgrules.publish.site import frame_page, message_page, notebook_folder
from rpgrules.ui.contents import PAGES

URLS = {"asset_url": lambda name: f"/static/{name}", "page_url": lambda name: f"/read/{name}"}
CODE = {"cell_type": "code", "source": "secret_call()", "metadata": {}}


def prose(source, *tags):
    return {"cell_type": "markdown", "source": source, "metadata": {"tags": list(tags)}}


def render(*cells, name="fall", lang="sv", **options):
    frame = frame_page(name, {"cells": cells}, lang=lang, **URLS, **options)
    return BeautifulSoup(frame.opening + frame.closing, "html.parser")


def test_both_languages_are_in_the_page_and_code_is_not():
    page = render(prose("Hej", "sv"), prose(["Hel", "lo"], "en"), CODE, prose("1T12"), lang="en")
    blocks = [(block.get("data-only"), block.text.strip()) for block in page.select(".rr-prose")]
    assert blocks == [("sv", "Hej"), ("en", "Hello"), (None, "1T12")]
    assert (page.html["lang"], page.title.text) == ("en", "Falls · Field Manual")
    assert [(slot["id"], slot.contents) for slot in page.select(".rr-slot")] == [("cell-2", [])]
    assert "secret_call" not in str(page)


def test_a_first_view_stands_in_its_slot():
    assert render(CODE, first_views={0: "<b>34 %</b>"}).select_one("#cell-0 > b").text == "34 %"


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("fire.ipynb", "/read/fire"),
        ("fall.ipynb?height=6&surface=hard", "/read/fall?height=6&surface=hard"),
        ("basics.ipynb#Stress", "/read/basics#Stress"),
        ("https://example.org/fall.ipynb", "https://example.org/fall.ipynb"),
    ],
)
def test_links_to_notebooks_become_links_to_pages(written, address):
    assert render(prose(f"[x]({written})")).select_one(".rr-prose a")["href"] == address


def test_a_heading_shared_by_both_languages_gets_two_anchors():
    page = render(prose("## Hela regeln\n## Stress", "sv"), prose("## Stress", "en"))
    assert [heading["id"] for heading in page.select("h2")] == ["Hela-regeln", "Stress", "Stress-"]


@pytest.mark.parametrize(
    ("name", "neighbours"),
    [
        ("index", {"next": "basics"}),
        ("healing", {"prev": "stress", "next": "complication"}),
        ("glossary", {"prev": "homebrew"}),
    ],
)
def test_navigation_marks_the_page_and_its_neighbours(name, neighbours):
    page = render(name=name)
    assert [link["data-page"] for link in page.select("#rr-contents a")] == list(PAGES)
    assert [link["data-page"] for link in page.select("[aria-current]")] == [name]
    assert {link["rel"][0]: link["data-page"] for link in page.select(".rr-neighbours a")} == neighbours


def test_only_a_page_with_a_panel_loads_vega():
    def scripts(page):
        return [script["src"].removeprefix("/static/") for script in page.select("script[src]")]

    assert scripts(render(prose("Hej"))) == ["site.js"]
    assert scripts(render(CODE)) == ["site.js", "vega.js", "panel.js"]


def test_a_message_stays_text():
    page = BeautifulSoup(
        message_page(Text("<b>x", "<b>y"), Text("<i>z", "<i>z"), lang="sv", **URLS), "html.parser"
    )
    assert page.main.select("b, i") == []
    assert (page.h1.text, page.main.p.text) == ("<b>x<b>y", "<i>z")


@pytest.mark.parametrize("name", PAGES)
def test_no_notebook_leaves_a_link_unresolved_or_an_id_doubled(name):
    page = render(*json.loads((notebook_folder() / f"{name}.ipynb").read_bytes())["cells"], name=name)
    assert page.select('a[href*=".ipynb"]') == []
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len(set(ids))
