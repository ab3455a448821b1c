"""What a seat's kernel tells the server about one of our own pages."""

import json

import pytest
from ipywidgets.widgets.widget import _instances as widgets_by_id

from rpgrules.core.shown import language
from rpgrules.publish.server.in_kernel import make_widgets
from rpgrules.ui.part import Part


@pytest.fixture(autouse=True)
def restored_process(monkeypatch):
    monkeypatch.setattr(Part, "as_widgets", Part.as_widgets)
    monkeypatch.setenv("QUERY_STRING", "")


def test_each_cell_names_the_widget_that_it_ends_with(capsys):
    cells = {1: "from ipywidgets import Label\nprint('noise')", 4: "Label('shown')", 6: "Label('kept back');"}
    make_widgets(cells, language())
    named = json.loads(capsys.readouterr().out)
    values = {slot: [widgets_by_id[model].value for model in models] for slot, models in named.items()}
    assert values == {"1": [], "4": ["shown"], "6": []}


def test_a_cell_that_fails_is_named_and_no_widget_is(capsys):
    with pytest.raises(RuntimeError, match="cell 3, line 2: ZeroDivisionError"):
        make_widgets({0: "import ipywidgets\nipywidgets.Label()", 2: "n = 0\n1 / n"}, language())
    assert capsys.readouterr().out == ""
