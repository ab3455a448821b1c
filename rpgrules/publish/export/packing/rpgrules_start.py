"""Imports rpgrules in a browser. It lies outside the package, since it must be at work before that is."""

import dataclasses
import gc
import marshal
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

METHODS_FILE = "rpgrules/methods.marshal"
methods: dict[str, CodeType] = {}
"""What `dataclasses` writes, compiled, by its source. Compiling it is a quarter of the import."""


def start() -> ModuleType:
    methods.update(marshal.loads(Path(METHODS_FILE).read_bytes()))
    return import_host()


def import_host() -> ModuleType:
    # What is imported stays for good, so the collector need never look through it.
    gc.disable()
    vars(dataclasses)["exec"] = _exec
    host = import_module("rpgrules.publish.export.browser.host")
    del vars(dataclasses)["exec"]
    gc.freeze()
    gc.enable()
    return host


def _exec(source: str, *namespaces: dict[str, Any]) -> None:
    if source not in methods:
        methods[source] = compile(source, "<string>", "exec")
    exec(methods[source], *namespaces)
