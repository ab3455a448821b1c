"""What the commands share: their options, and aligned columns."""

import argparse
import json
import sys
from collections.abc import Sequence

from rpgrules import RULEBOOK, Rulebook, read_rulebook
from rpgrules.core.language import LANGUAGES

BAD_INPUT = 2


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--homebrew", metavar="FILE", help="a TOML file with your own rows and hazards")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    parser.add_argument("--lang", choices=LANGUAGES, default="en", type=str.lower, help="default: en")


def rulebook(args: argparse.Namespace) -> Rulebook:
    return RULEBOOK if args.homebrew is None else read_rulebook(args.homebrew)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def remark(text: object) -> None:
    """Apart from the answer, which a script may be reading."""
    print(f"rpgrules: {text}", file=sys.stderr)


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    """The first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )
    return "\n".join(indent + line for line in lines)
