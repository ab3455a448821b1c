"""Style sheets: all of it for a page, and just what it uses for a view that travels in a notebook.

The sheets hold plain rules with one selector each, so that they can be picked one by one.
"""

import re
from collections.abc import Container, Mapping
from functools import cache
from importlib.resources import files

from rpgrules.display.palette import DARK, LIGHT

_SHARED = ("results.css", "dice.css")
_DARK_HOST = '[data-jp-theme-light="false"],.vscode-dark'


def page_style() -> str:
    """Dark is by choice or else by the system's, and never on paper."""
    dark = _variables(DARK)
    by_system = ':where(:root:not([data-theme="light"]):has(> .rr-site))'
    palette = (
        f":where(:root){{{_variables(LIGHT)}}}\n"
        f'@media screen{{:where([data-theme="dark"],{_DARK_HOST}){{{dark}}}}}\n'
        f"@media screen and (prefers-color-scheme: dark){{{by_system}{{{dark}}}}}"
    )
    return "\n".join([palette, *map(_sheet, _SHARED)])


def view_style(markup: str) -> str:
    """It reaches nothing outside `.rr-result`. On a page of ours, the colours are the page's."""
    rules = "".join(rule for needs, rule in _view_rules() if all(need in markup for need in needs))
    used = set(re.findall(r"var\(--rr-([\w-]+)\)", rules + markup))
    light = f":where(body:not(.rr-site)) .rr-result{{{_variables(LIGHT, used)}}}"
    return f"{light}:is({_DARK_HOST}) .rr-result{{color-scheme:dark;{_variables(DARK, used)}}}{rules}"


@cache
def _view_rules() -> list[tuple[list[str], str]]:
    """Each rule, with what a view must hold to have use for it."""
    text = " ".join(re.sub(r"/\*.*?\*/", "", "".join(map(_sheet, (*_SHARED, "view.css")))).split())
    rules = []
    for written, body in re.findall(r" ?(.+?) \{ (.*?) \}", text):
        selector = re.sub(r"^(\.rr-panel|:where\(.*?\)) ", "", written)
        needs = re.findall(r"rr-[\w-]+|mark", re.sub(r":(is|not)\(.*?\)", "", selector))
        scoped = selector if selector == ".rr-result" else f".rr-result {selector}"
        rules.append((needs, f"{scoped}{{{re.sub('([:;,]) ', lambda found: found[1], body)}}}"))
    return rules


def _variables(values: Mapping[str, str], only: Container[str] = LIGHT) -> str:
    return ";".join(f"--rr-{name}:{value}" for name, value in values.items() if name in only)


def _sheet(name: str) -> str:
    return (files("rpgrules.display") / "assets" / name).read_text(encoding="utf-8")
