"""What makes a page run its notebook: Voici's front end, told where our Python is."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from rpgrules.publish.export.runtime import EXTENSIONS, KERNEL_EXTENSION
from rpgrules.publish.export.wording import WORDS

TEMPLATES = Environment(loader=PackageLoader("rpgrules.publish.export"), autoescape=True, trim_blocks=True)
_FETCHED_BY_PYODIDE = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip", "packages.zip")


def voici_html(notebook: Mapping[str, Any], runtime: Path, asset: Callable[[str], Path]) -> str:
    """Markup for a page in the folder that holds `runtime` and the folder of assets."""

    def url(path: Path) -> str:
        return path.relative_to(runtime.parent).as_posix()

    pyodide = runtime / "pyodide"
    downloads = [asset("rpgrules.zip"), *(pyodide / name for name in _FETCHED_BY_PYODIDE)]
    ours = {"name": "rpgrules", "load": f"../../../{url(asset('extension.js'))}", "extension": "./extension"}
    settings = {
        "config": {
            "baseUrl": f"{url(runtime)}/",
            "fullStaticUrl": f"{url(runtime)}/voici",
            "fullLabextensionsUrl": f"{url(runtime)}/extensions",
            "federated_extensions": [*(_extension(runtime, name) for name in EXTENSIONS), ours],
            "include_output": True,
            # Voici takes the named theme to be in the page already, and fetches none.
            "jpThemeName": "JupyterLab Light",
            "notebookSrc": {**notebook, "cells": [c for c in notebook["cells"] if c["cell_type"] == "code"]},
        },
        "kernel": {
            "plugin": f"{KERNEL_EXTENSION}:kernel",
            "loader": url(asset("python.js")),
            "pyodide": f"{url(pyodide)}/",
            "archives": [url(pyodide / "packages.zip"), url(asset("rpgrules.zip"))],
            "bytes": sum(path.stat().st_size for path in downloads),
        },
        "words": {key: asdict(text) for key, text in WORDS.items()},
    }
    return TEMPLATES.get_template("voici.html").render(settings=settings, script=url(asset("visit.js")))


def _extension(runtime: Path, name: str) -> dict[str, str]:
    package = json.loads((runtime / "extensions" / name / "package.json").read_bytes())
    build = package["jupyterlab"]["_build"]
    return {"name": name, "load": build["load"], "extension": build["extension"]}
