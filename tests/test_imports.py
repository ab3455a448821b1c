"""Imports point one way, so the package's parts have no cycles and keep their insides to themselves."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import rpgrules

PACKAGE = Path(rpgrules.__file__).parent
LAYERS = [
    "__main__",
    "cli",
    "publish",
    "ui",
    "display",
    "planning",
    "__init__",
    "homebrew",
    "riket,omen",
    "errors",
    "core",
    "engine",
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split(",")}
TREES = {
    path.relative_to(PACKAGE).with_suffix("").parts: ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


def imported(nodes):
    """The module of each name that is imported from the package, with that name."""
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                top, *path = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if top == "rpgrules":
                    candidates = [(*path,), (*path, "__init__"), (*path[:-1],), (*path[:-1], "__init__")]
                    yield next(module for module in candidates if module in TREES), alias.name


def test_the_top_has_no_loose_modules():
    assert {module[0] for module in TREES} == DEPTH.keys()
    assert {path.stem for path in PACKAGE.glob("*.py")} == {"__init__", "__main__", "errors"}


def test_imports_point_down():
    """The one way up is that a result imports `display` when it is asked to show itself."""
    edges = {
        (own, other)
        for own, tree in TREES.items()
        for other, _ in imported(ast.walk(tree))
        if other[0] != "display" or other in dict(imported(tree.body)) or own[0] not in ("core", "riket")
    }
    assert (("cli", "reports"), ("core", "rule")) in edges
    assert [
        (own, other) for own, other in edges if own[0] != other[0] and DEPTH[own[0]] >= DEPTH[other[0]]
    ] == []


def test_no_modules_import_each_other():
    graph = {own: {other for other, _ in imported(tree.body)} for own, tree in TREES.items()}
    assert {*TopologicalSorter(graph).static_order()} == TREES.keys()


def test_no_module_gives_a_name_two_values():
    """Whoever imports the first would get the second, and neither ruff nor mypy minds."""
    assigned = Counter(
        (module, target.id)
        for module, tree in TREES.items()
        for node in tree.body
        if isinstance(node, ast.Assign)
        for target in ast.walk(ast.Tuple(node.targets))
        if isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store) and target.id != "_"
    )
    assert [name for name, times in assigned.items() if times > 1] == []


def test_no_part_uses_anothers_underscore_names():
    """An attribute is a part's own if that part defines it."""
    defined, used = set(), set()
    for (part, *_), tree in TREES.items():
        used |= {(part, name, other[0]) for other, name in imported(ast.walk(tree)) if other[0] != part}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                defined.add((part, node.name))
            elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
                defined.add((part, getattr(node, "id", None) or node.attr))
            elif isinstance(node, ast.Attribute):
                used |= {(part, node.attr, other) for other in DEPTH if other != part}
    # Python's and IPython's protocols end in an underscore too, and every named tuple has the other two.
    private = {use for use in used if use[1].startswith("_") and not use[1].endswith("_")}
    foreign = {(part, name) for part, name, owner in private if (owner, name) in defined}
    foreign = {(part, name) for part, name in foreign if name not in ("_replace", "_fields")}
    assert foreign - defined == set()
