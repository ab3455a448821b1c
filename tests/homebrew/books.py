"""Rulebooks for the tests of homebrew."""

from pathlib import Path

import rpgrules
from rpgrules.homebrew.brewing import with_file

HEAD = 'format = "rpgrules-homebrew"\nversion = 1\n'
EXAMPLE_FILE = Path(rpgrules.__file__).parent / "homebrew" / "example.toml"
EXAMPLE = rpgrules.read_rulebook(EXAMPLE_FILE)


def brew(entries, base=rpgrules.RULEBOOK):
    return with_file(base, HEAD + entries)


def rule(book, name, **keys):
    return book.scenario({"rule": name, **keys})


def odds(book, name, **keys):
    return rule(book, name, **keys).odds().to_dict()
