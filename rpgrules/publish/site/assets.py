"""The static files that every page shares."""

import json
import subprocess
import sys
from dataclasses import asdict
from functools import cache
from importlib.resources import files

from rpgrules.publish.site import words
from rpgrules.publish.site.notebooks import Site
from rpgrules.publish.site.search import search_index
from rpgrules.ui.bundle import panel_script, panel_style

_STYLES = ("theme.css", "layout.css", "header.css", "prose.css", "outputs.css", "print.css")
_SCRIPTS = ("frame.js", "carry.js", "notice.js", "outputs.js", "forms.js", "landing.js", "search.js")
_PRINT_VEGA = "import sys, rpgrules.ui.bundle as b; sys.stdout.buffer.write(b.vega_script().encode())"


def asset_files(site: Site) -> dict[str, bytes]:
    index = search_index(site)
    data = json.dumps({"words": words.IN_BROWSER, "index": index}, default=asdict)
    scripts = "\n".join(f"{{\n{static_text(name)}}}" for name in _SCRIPTS)
    return {
        "site.css": "\n".join([*map(static_text, _STYLES), panel_style()]).encode(),
        "site.js": f'"use strict";\nObject.assign(window.rpgrules, {data});\n{scripts}'.encode(),
        "panel.js": panel_script().encode(),
        "vega.js": _vega(),
    }


@cache
def static_text(name: str) -> str:
    return (files("rpgrules.publish.site") / "static" / name).read_text(encoding="utf-8")


@cache
def _vega() -> bytes:
    """Bundled in a process of its own, since the bundler never gives back its 100 MB."""
    command = [sys.executable, "-c", _PRINT_VEGA]
    # In our process group, Ctrl+C would have it print a traceback.
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, start_new_session=True).stdout
