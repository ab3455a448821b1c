"""Runs cells that need more than plain Python: IPython's `display` and magics, Altair, stock widgets."""

import sys
from functools import cache
from typing import Any, cast

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from ipywidgets import Widget
from traitlets.config import Config

from rpgrules.publish.cells import Cells
from rpgrules.publish.hosting import capture_outputs_in_python, draw_charts_offline


class ShellCells(Cells):
    def __init__(self) -> None:
        super().__init__(as_widgets=True)
        self._shell = cast(Any, _shell())
        self._shell.reset()
        self._shell.cells = self
        self.namespace = self._shell.user_ns

    def python(self, source: str) -> str:
        return str(self._shell.transform_cell(source))

    def show(self, value: object) -> None:
        display(value)

    def close(self) -> None:
        Widget.close_all()


class _Shell(InteractiveShell):
    cells: Cells

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **options: Any) -> None:
        self.cells.fail(cast(BaseException, (exc_tuple or sys.exc_info())[1]))

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` asks for an event loop, and needs none."""


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *args: Any, **options: Any) -> None:
        _shell().cells.outputs.append({"output_type": "display_data", "data": data})

    def clear_output(self, wait: bool = False) -> None:
        _shell().cells.outputs.clear()


@cache
def _shell() -> _Shell:
    shell = _Shell.instance(config=Config(HistoryManager={"enabled": False}), display_pub_class=_Publisher)
    draw_charts_offline()
    capture_outputs_in_python()
    return shell
