"""Runs a notebook's cells without IPython, and keeps what they show."""

import ast
import io
import os
from collections.abc import Mapping
from contextlib import redirect_stdout
from functools import lru_cache
from traceback import format_exception, walk_tb
from types import CodeType
from typing import Any

from rpgrules.core.language import Language
from rpgrules.core.shown import set_language
from rpgrules.ui.live import Live
from rpgrules.ui.part import Part

Output = dict[str, Any]
"""As in a notebook file."""
_CELL = "<cell>"


class Cells(io.TextIOBase):
    """Plain Python, which is all that the handbook's own notebooks need. It is their standard output too."""

    def __init__(self, as_widgets: bool = False) -> None:
        self.as_widgets = as_widgets
        self.namespace: dict[str, Any] = {"__name__": "__main__"}
        self.outputs: list[Output] = []
        self.failures: list[str] = []
        """For the author."""

    def run(self, code: Mapping[int, str], query: str, lang: Language) -> dict[int, list[Output]]:
        os.environ["QUERY_STRING"] = query
        set_language(lang)
        Part.as_widgets = self.as_widgets
        shown: dict[int, list[Output]] = {}
        for slot, source in code.items():
            self.outputs = shown[slot] = []
            self._place = f"cell {slot + 1}"
            try:
                with redirect_stdout(self):
                    self._run_cell(self.python(source))
            except (Exception, SystemExit) as error:
                self.fail(error)
                self.outputs.append({"output_type": "error"})
        self.outputs = []
        return shown

    def _run_cell(self, source: str) -> None:
        statements, last = _compiled(source)
        exec(statements, self.namespace)
        value = last and eval(last, self.namespace)
        if value is not None and not source.rstrip().endswith(";"):
            self.show(value)

    def python(self, source: str) -> str:
        return source

    def show(self, value: object) -> None:
        """The value stays as it is. Its HTML takes time to make, and a page that is open has it already."""
        shown = value.part("all") if isinstance(value, Live) else value
        self.outputs.append({"output_type": "execute_result", "value": shown})

    def write(self, text: str) -> int:
        self.outputs.append({"output_type": "stream", "name": "stdout", "text": text})
        return len(text)

    def fail(self, error: BaseException) -> None:
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == _CELL]
        where = f"{self._place}, line {lines[0]}" if lines else self._place
        self.failures.append(f"{where}: {format_exception(error)[-1].strip()}")

    def close(self) -> None:
        self.namespace.clear()


@lru_cache(maxsize=512)
def _compiled(source: str) -> tuple[CodeType, CodeType | None]:
    """A cell's statements, and the expression that it ends with."""
    body, last = ast.parse(source, _CELL).body, None
    if body and isinstance(ending := body[-1], ast.Expr):
        body, last = body[:-1], compile(ast.Expression(ending.value), _CELL, "eval")
    return compile(ast.Module(body, type_ignores=[]), _CELL, "exec"), last
