"""One module for each panel. Each names its class `PANEL`."""

from importlib import import_module
from pkgutil import iter_modules

from rpgrules.parameters import Choice, Parameter
from rpgrules.ui.panel_base import Panel

NAMES = tuple(module.name for module in iter_modules(__path__))


def make_panel(name: str) -> Panel:
    panel: Panel = import_module(f"{__name__}.{Parameter('panel', Choice(NAMES)).read(name)}").PANEL()
    return panel
