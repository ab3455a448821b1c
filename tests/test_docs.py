"""The manual's examples run, and what it points to exists."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import rpgrules
from rpgrules.cli import main
from rpgrules.homebrew.brewing import tables_of, with_file
from rpgrules.homebrew.recipe import Attempt, Recipe
from rpgrules.riket import pieces
from rpgrules.riket.pieces.critical import Wound

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(autouse=True)
def from_the_root(monkeypatch):
    monkeypatch.chdir(ROOT)


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {"__name__": __name__}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=LOOSELY).run(examples).failed == 0


@pytest.mark.parametrize(
    "example",
    [
        example
        for page in PAGES
        for block in blocks(page, "console")
        for example in block.split("$ rpgrules ")[1:]
    ],
    ids=lambda example: example.splitlines()[0],
)
def test_command_examples(example, capsys):
    command, _, expected = example.partition("\n")
    main(shlex.split(command))
    printed = "".join(capsys.readouterr())
    assert doctest.OutputChecker().check_output(expected, printed, LOOSELY), printed


def test_links_lead_to_files():
    links = [
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [target for page, target in links if not (page.parent / target).exists()] == []


def test_the_rule_map_names_real_code_pages_and_tests():
    rows = re.findall(
        r"^\|[^|]+\| `(.+?)` \| `(.+?)` \| `(.+?)` \|$",
        (ROOT / "docs/rule-map.md").read_text(encoding="utf-8"),
        re.MULTILINE,
    )
    assert len(rows) > 50
    for code, page, test in rows:
        assert (ROOT / "notebooks" / f"{page}.ipynb").exists()
        for folder, place in (("rpgrules", code), ("tests", test)):
            file, _, name = place.partition("::")
            assert re.search(rf"\b{name}\b", (ROOT / folder / file).read_text(encoding="utf-8")), place


def test_the_homebrew_page_has_a_file_that_is_read_and_every_key():
    page = ROOT / "docs/homebrew.md"
    book = with_file(rpgrules.RULEBOOK, blocks(page, "toml")[0])
    assert book.scenario({"rule": "poison", "poison": "Kurare"}).odds()["value"] == 7
    entries = [Recipe, Attempt, Wound, *(table.row_type for table in tables_of(book).values())]
    named = re.findall(r"`(?:roll\.)?(\w+)`", page.read_text(encoding="utf-8"))
    assert {key for entry in entries for key in entry.parameters} - {"roll", *named} == set()


def test_every_rule_key_and_public_name_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    rules = [rule for rule in rpgrules.RULEBOOK.rules.values() if rule.__name__ in rpgrules.__all__]
    keys = {key for rule in rules for key in (rule.name, *rule.parameters)}
    assert [key for key in keys if f"`{key}`" not in manual] == []
    rule_classes = {rule.__name__ for rule in rules}
    assert [
        name
        for name in {*rpgrules.__all__, *pieces.__all__} - rule_classes
        if not re.search(rf"\b{name}\b", manual)
    ] == []


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_examples_that_assert_their_own_results(page):
    source = "\n".join(blocks(page, "python"))
    assert "assert " in source
    exec(compile(source, page.name, "exec"), {"__name__": __name__})


@pytest.mark.parametrize(
    "command",
    [
        line
        for page in PAGES
        for block in blocks(page, "sh")
        for line in re.findall(r"^rpgrules ((?:odds|roll) .*)", block, re.MULTILINE)
    ],
)
def test_commands_without_printed_output_succeed(command):
    assert main(shlex.split(command)) == 0
