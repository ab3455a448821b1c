"""Our styles, scripts and markup use nothing that Safari 16.0 lacks, unless a page does well without it."""

import re
from pathlib import Path

import pytest

import rpgrules
from rpgrules.display.style import page_style
from rpgrules.ui.conversation import Conversation
from rpgrules.ui.panels import make_panel, panel_names
from tests.support.compatibility import Checker, fetch_data
from tests.support.programs import required

PACKAGE = Path(rpgrules.__file__).parent
DISPENSABLE = {
    # A page is only a little plainer without these.
    "css.properties.break-after.avoid",
    "css.properties.scrollbar-width",
    "css.properties.text-size-adjust",
    "css.properties.text-wrap",
    # A phone has no pointer, and a Mac no keyboard that capitalises.
    "css.properties.cursor",
    "html.global_attributes.autocapitalize",
    # It only delays a reconnection, and `pagehide` does the leaving.
    "api.Window.beforeunload_event",
    # Other things that happen to have these names: Vega's, Lumino's and our own.
    "javascript.builtins.ArrayBuffer.resize",
    "javascript.builtins.Symbol.dispose",
    "api.Response.bytes",
    "javascript.builtins.Iterator.zip",
}


@pytest.fixture(scope="module")
def check(pytestconfig):
    required("npm")
    return Checker(fetch_data(pytestconfig.cache.mkdir("compatibility")))


def sources():
    for file in PACKAGE.rglob("*"):
        if kind := next((kind for kind in ("css", "js", "html") if f".{kind}" in file.suffixes), None):
            text = file.read_text(encoding="utf-8")
            yield (
                str(file.relative_to(PACKAGE)),
                kind,
                re.sub(r"\{\{.*?\}\}", "0", text) if kind == "html" else text,
            )
    yield "the palette", "css", page_style()
    for name in panel_names(rpgrules.RULEBOOK):
        yield name, "html", Conversation(make_panel(name, rpgrules.RULEBOOK), "sv").first_view()
    yield "a view", "html", rpgrules.Fall(height=6).roll(seed=1)._repr_html_()


def test_the_package_keeps_to_safari_16(check):
    lacking = {name: getattr(check, kind)(text) for name, kind, text in sources()}
    assert {"ui/assets/panel.js", "publish/site/static/theme.css", "plan"} <= lacking.keys()
    found = [(name, path) for name, paths in lacking.items() for path in paths]
    assert [(name, path) for name, path in found if not path.startswith(tuple(DISPENSABLE))] == []


@pytest.mark.parametrize(
    ("kind", "text", "feature"),
    [
        ("css", "a { color: light-dark(#000, #fff) }", "light-dark"),
        ("css", ":root { --ink: #000; --ink: light-dark(#000, #fff) }", "light-dark"),
        ("css", "@media print { a { color: red; color: color-mix(in srgb, var(--a), red) } }", "color-mix"),
        ("css", "a { color: rgb(from red r g 9) }", "relative_syntax"),
        ("css", "a { > b { color: red } }", "nesting"),
        ("css", "a:popover-open { color: red }", "popover-open"),
        ("css", "a { height: 2lh }", "lh"),
        ("css", "a { backdrop-filter: blur(2px) }", "backdrop-filter"),
        ("css", "@media (width < 30rem) { a { color: red } }", "range_syntax"),
        ("css", "@starting-style { a { color: red } }", "starting-style"),
        ("js", "menu.showPopover();", "showPopover"),
        ("js", "if (part.checkVisibility()) go();", "checkVisibility"),
        ("js", "Object.groupBy(rows, key);", "groupBy"),
        ("js", "URL.canParse(link);", "canParse_static"),
        ("js", "requestIdleCallback(draw);", "requestIdleCallback"),
        ("js", "new CompressionStream('gzip');", "CompressionStream"),
        ("js", 'addEventListener("scrollend", draw);', "scrollend_event"),
        ("js", "text.match(/(?<=a)b/);", "lookbehind_assertion"),
        ("html", "<nav popover></nav>", "popover"),
        ("html", "<style>a { color: light-dark(red, blue) }</style>", "light-dark"),
    ],
)
def test_the_check_finds_what_is_newer(check, kind, text, feature):
    assert [path.rpartition(".")[2] for path in getattr(check, kind)(text)] == [feature]


def test_the_check_accepts_a_fallback(check):
    assert check.css("a { color: red; color: light-dark(red, blue) }") == set()
    assert check.js("menu.showPopover?.();") == set()
