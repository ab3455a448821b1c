"""nbval checks the example notebooks' outputs. These tests tie the prose to those outputs."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

FOLDER = Path(__file__).parents[2] / "notebooks" / "examples"
PER_CENT = re.compile(r"[\d.]+%")
ROUNDS = re.compile(r"\d+ rounds")

every_example = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)


def shown(cell):
    parts = (output.get("text") or output.data.get("text/html", "") for output in cell.outputs)
    return BeautifulSoup("".join(parts), "html.parser").get_text(" ")


@every_example
def test_every_output_is_checked(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.get("outputs")]
    assert cells
    assert [cell.id for cell in cells if "nbval-check-output" not in cell.metadata.get("tags", ())] == []


@every_example
def test_each_figure_in_the_prose_is_in_the_output_above_it(path):
    above, found = "", []
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code":
            above = shown(cell)
            continue
        for pattern in (PER_CENT, ROUNDS):
            found += pattern.findall(cell.source)
            assert set(pattern.findall(cell.source)) <= set(pattern.findall(above)), cell.id
    assert found


def test_nbval_fails_on_a_changed_figure_in_a_view_a_chart_or_a_print(tmp_path):
    text = (FOLDER / "study.ipynb").read_text(encoding="utf-8")
    for figure, changed in [
        ("<b>16%", "<b>17%"),
        ('"shown": "37%"', '"shown": "38%"'),
        ("up: 11%", "up: 12%"),
    ]:
        assert text.count(figure) == 1
        text = text.replace(figure, changed)
    (tmp_path / "study.ipynb").write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "study.ipynb"]
    assert "3 failed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
