"""An author's folder as pages, and what its cells show."""

import json
import shutil

import pytest
from bs4 import BeautifulSoup

from rpgrules.cli.lab_command import copy_notebooks
from rpgrules.core.language import Text
from rpgrules.publish.site import frame_page, notebook_folder, read_site, slot_html
from rpgrules.ui.contents import PAGES
from tests.support.authoring import write_notebook


def test_new_notebooks_come_after_ours_titled_by_their_first_heading(tmp_path):
    write_notebook(
        tmp_path / "Min studie.ipynb",
        "```\n# code\n```\n## Fall & *fälla*\n\n<mark>Text</mark> Kort sagt.",
        ["1"],
    )
    write_notebook(tmp_path / "ra\N{COMBINING RING ABOVE}d.ipynb", "[Se](Min%20studie.ipynb#x)")
    (tmp_path / "._hidden.ipynb").write_bytes(b"\0")
    site = read_site(tmp_path)
    assert (list(site.notebooks), site.left_out) == ([*PAGES, "Min studie", "råd"], ())
    assert site.added == {"Min studie": Text("Fall & fälla", "Fall & fälla"), "råd": Text("råd", "råd")}

    def page(name):
        urls = {"asset_url": str, "page_url": lambda name: f"/{name}"}
        frame = frame_page(name, site.notebooks[name].content, lang="en", added=site.added, **urls)
        return BeautifulSoup(frame.opening, "html.parser")

    assert [link["data-page"] for link in page("fall").select("#rr-contents a")] == list(site.notebooks)
    assert page("råd").select_one(".rr-prose a")["href"] == "/Min studie#x"
    preview = {tag["property"]: tag["content"] for tag in page("Min studie").select("meta[property]")}
    assert (preview["og:title"], preview["og:description"]) == ("Fall & fälla", "Kort sagt.")


def test_an_image_that_a_page_cannot_show_is_named_once(tmp_path):
    linked = ["![](<kajen på natten.png>)", "![](map.png) ![Again](map.png)", "<IMG alt='x' src='img/b.svg'>"]
    write_notebook(tmp_path / "maps.ipynb", *linked, "![](data:image/png;base64,QUJD) `![](code.png)`")
    site = read_site(tmp_path)
    named = [line.split(" without its image ")[1].split(":")[0] for line in site.left_out]
    assert named == ["kajen på natten.png", "map.png", "img/b.svg"] and "maps" in site.notebooks


def test_a_link_to_no_page_and_a_notebook_among_the_examples_are_named(tmp_path):
    copy_notebooks(tmp_path)
    write_notebook(
        tmp_path / "Akt 2 – bron.ipynb", "[a](fal.ipynb?height=3) [b](fall.ipynb) [c](https://a.b/c.ipynb)"
    )
    write_notebook(tmp_path / "Akt 1.ipynb", "[On](<Akt 2 – bron.ipynb>)")
    write_notebook(tmp_path / "examples" / "Untitled.ipynb", "# Mine")
    link, misplaced = read_site(tmp_path).left_out
    assert "bron.ipynb links to fal.ipynb," in link and "Untitled.ipynb is left out: subfolders" in misplaced


def test_a_copy_is_the_authors_once_its_code_is_changed(tmp_path):
    shutil.copy(notebook_folder() / "fall.ipynb", tmp_path)
    write_notebook(tmp_path / "fire.ipynb", ["1"])
    notebooks = read_site(tmp_path).notebooks
    assert [name for name in notebooks if notebooks[name].file.parent == tmp_path] == ["fall", "fire"]
    assert [name for name in notebooks if notebooks[name].is_authors] == ["fire"]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("what?", '{"cells": []}', "a page's name"),
        ("Fall", '{"cells": []}', "differs from fall.ipynb only in case"),
        ("merged", "{\n<<<<<<< HEAD", "not valid JSON (line 2"),
        ("fall", "", "not valid JSON"),
        ("old", '{"worksheets": []}', "not a notebook in format 4"),
        ("odd", '{"cells": [{"cell_type": "code", "source": 3}]}', "not a notebook in format 4"),
        ("stats", json.dumps({"cells": [], "metadata": {"kernelspec": {"language": "R"}}}), "only Python"),
    ],
)
def test_a_file_that_cannot_be_a_page_is_named_and_harms_no_other(tmp_path, name, text, reason):
    (tmp_path / f"{name}.ipynb").write_text(text)
    site = read_site(tmp_path)
    [line] = site.left_out
    assert f"{name}.ipynb is left out" in line and reason in line
    assert site.notebooks == read_site().notebooks


def test_a_slot_shows_text_as_text_and_neither_warnings_nor_tracebacks():
    outputs = [
        {"output_type": "stream", "name": "stdout", "text": "<b>1"},
        {"output_type": "stream", "name": "stderr", "text": "SECRET warning"},
        {"output_type": "stream", "name": "stdout", "text": "2"},
        {"output_type": "display_data", "data": {"text/html": "<i>3</i>", "text/plain": "no"}},
        {"output_type": "execute_result", "data": {"text/plain": "<4>"}},
        {"output_type": "error", "ename": "SECRET", "evalue": "SECRET", "traceback": ["SECRET"]},
    ]
    slot = BeautifulSoup(slot_html(outputs), "html.parser")
    assert [part.text for part in slot.select(".rr-output")] == ["<b>12", "3", "<4>"]
    assert "could not be worked out" in slot.text and "SECRET" not in str(slot)


def test_an_image_pasted_into_a_cell_is_in_the_page():
    pasted = {"attachments": {"map.png": {"image/png": ["QUJD\n", "REVG"]}}, "metadata": {}}
    cell = {"cell_type": "markdown", "source": "![A map](attachment:map.png)"} | pasted
    frame = frame_page("fall", {"cells": [cell]}, lang="en", asset_url=str, page_url=str)
    assert 'src="data:image/png;base64,QUJDREVG"' in frame.opening
