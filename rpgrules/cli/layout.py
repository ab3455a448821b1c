"""What the commands share: the output options, and aligned columns."""

import argparse
import json
from collections.abc import Sequence

from rpgrules.text import LANGUAGES


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    parser.add_argument("--lang", choices=LANGUAGES, default="en", type=str.lower, help="default: en")


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    """The first column to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )
    return "\n".join(indent + line for line in lines)
