"""Whatever is imported is declared, and not just brought along by something else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED, EXTRAS = PROJECT["dependencies"], PROJECT["optional-dependencies"]
PROVIDERS = packages_distributions()
OURS = {"rpgrules", "tests", "benchmarks"}
NEEDS_EXTRA = {"export": "rpgrules/publish/export", "lab": "rpgrules/cli/lab_command.py"}


def names(requirements):
    return {re.match(r"[\w-]+", line)[0].lower().replace("_", "-") for line in requirements}


def allowed(file):
    if not file.is_relative_to(ROOT / "rpgrules"):
        return names([*NEEDED, *(line for extra in EXTRAS.values() for line in extra)])
    extra = next((name for name, place in NEEDS_EXTRA.items() if file.is_relative_to(ROOT / place)), None)
    return names(NEEDED + EXTRAS.get(extra, []))


def undeclared(source, declared):
    modules = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules |= {(getattr(node, "module", None) or alias.name).split(".")[0] for alias in node.names}
    foreign = modules - OURS - sys.stdlib_module_names
    return {module for module in foreign if not names(PROVIDERS.get(module, [])) & declared}


@pytest.mark.parametrize("folder", sorted(OURS))
def test_every_import_is_declared(folder):
    found = {file: undeclared(file.read_bytes(), allowed(file)) for file in (ROOT / folder).rglob("*.py")}
    assert found
    assert {str(file.relative_to(ROOT)): modules for file, modules in found.items() if modules} == {}


def test_a_package_that_only_comes_along_is_noticed():
    assert undeclared("import os, zmq\nfrom jsonschema.validators import extend", {"pyzmq"}) == {"jsonschema"}


def test_conda_gets_the_same_versions():
    listed = re.findall(r"^  - (.+)", (ROOT / "environment.yml").read_text(encoding="utf-8"), re.MULTILINE)
    assert set(NEEDED) - {line.replace("_", "-") for line in listed} == set()
