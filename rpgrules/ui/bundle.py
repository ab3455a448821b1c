"""The scripts and styles that panels need in the browser."""

from importlib.resources import files

from rpgrules.display.style import page_style

_SCRIPTS = "morph charts stores outbox taps inputs effects view dock panel standalone finding"
_ASSETS = files("rpgrules.ui") / "assets"


def asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def panel_script() -> str:
    return (
        '(() => {\n"use strict";\n' + "\n".join(asset(f"{name}.js") for name in _SCRIPTS.split()) + "})();\n"
    )


def panel_style() -> str:
    """Every style sheet, the shared ones first."""
    sheets = [file.name for file in _ASSETS.iterdir() if file.name.endswith(".css")]
    ordered = sorted(sheets, key=lambda name: (name.startswith("page-"), name))
    return "\n".join([page_style(), *map(asset, ordered)])


def vega_script() -> str:
    """Vega, Vega-Lite and vega-embed. Making it takes seconds, and 100 MB that the process keeps."""
    import vl_convert

    # With no snippet it would start V8, which dies where a host limits address space.
    snippet = "Object.assign(window, { vegaEmbed, vega: vegaEmbed.vega, lodashDebounce })"
    return str(vl_convert.javascript_bundle(snippet))
