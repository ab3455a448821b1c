"""Runs a notebook's code at export time, so that its page has odds to show before Python has loaded."""

import ast
import os
from collections.abc import Mapping
from typing import Any
from unittest.mock import patch

from IPython.core.formatters import DisplayFormatter

from rpgrules.core.language import Language
from rpgrules.publish.export.voici import TEMPLATES


def first_views(notebook: Mapping[str, Any]) -> dict[int, str]:
    """The HTML that each code cell shows, in both languages, by the cell's place among all cells."""
    swedish, english = _run(notebook, "sv"), _run(notebook, "en")
    either = TEMPLATES.get_template("first_view.html")
    return {index: either.render(swedish=swedish[index], english=english[index]) for index in swedish}


def _run(notebook: Mapping[str, Any], lang: Language) -> dict[int, str]:
    namespace: dict[str, Any] = {}
    with patch.dict(os.environ, QUERY_STRING=f"lang={lang}"):
        return {
            index: _html(_last_value("".join(cell["source"]), namespace))
            for index, cell in enumerate(notebook["cells"])
            if cell["cell_type"] == "code"
        }


def _last_value(source: str, namespace: dict[str, Any]) -> object:
    *statements, last = ast.parse(source).body
    exec(compile(ast.Module(statements, type_ignores=[]), "<cell>", "exec"), namespace)
    return eval(ast.unparse(last), namespace)


def _html(shown: object) -> str:
    bundle, _ = DisplayFormatter().format(shown)
    return str(bundle["text/html"])
