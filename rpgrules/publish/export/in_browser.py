"""Readies JupyterLite's kernel for the panels. Only Pyodide runs this, before the first cell."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from rpgrules.ui.published import publish

HOMEBREW = Path(__file__).with_name("homebrew.toml")
"""Where an export puts the publisher's file."""


def prepare() -> None:
    if HOMEBREW.exists():
        publish(HOMEBREW)
    _skip_the_installer()
    _keep_nulls()
    # Voici asks for the kernel's widgets before it runs a cell, so ipywidgets must be listening by then.
    import_module("ipywidgets")


def _skip_the_installer() -> None:
    """The kernel first configures piplite. Everything is installed, so a blank takes the settings."""
    blank: Any = ModuleType("piplite")
    blank.piplite = sys.modules["piplite"] = sys.modules["piplite.piplite"] = blank


def _keep_nulls() -> None:
    """Pyodide makes None `undefined`, which drops out of a message, and makes null a value of its own."""
    null = import_module("pyodide.ffi").jsnull
    comm = import_module("pyodide_kernel.comm").Comm
    publish, handle = comm.publish_msg, comm.handle_msg
    comm.publish_msg = lambda self, kind, data=None, **more: publish(
        self, kind, _swap(data or {}, None, null), **more
    )
    comm.handle_msg = lambda self, message: handle(self, _swap(message, null, None))


def _swap(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swap(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_swap(item, old, new) for item in value]
    return new if value is old else value
