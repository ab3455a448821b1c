"""`rpgrules export`. Every command imports this file, so the exporter itself is imported late."""

import argparse
import shlex
import sys
from functools import partial
from pathlib import Path

from rpgrules.publish.arguments import folder_of_notebooks
from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.stopping import stopped_as_by_ctrl_c
from rpgrules.ui.published import publish


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export to replace"
    )
    parser.add_argument(
        "--notebooks",
        type=folder_of_notebooks,
        metavar="DIR",
        help="add your own notebooks and edited copies",
    )
    parser.add_argument("--homebrew", type=Path, metavar="FILE", help="add a homebrew file for every visitor")


def run(args: argparse.Namespace) -> int:
    from rpgrules.publish.export.site import export_site

    if args.homebrew:
        publish(args.homebrew)
    try:
        with stopped_as_by_ctrl_c():
            export_site(args.folder, args.notebooks, args.homebrew, partial(print, flush=True), _complain)
    except (ExportError, OSError) as error:
        _complain(error)
        return 2
    print(
        f"Wrote {args.folder}. Try it with: python -m http.server --directory {shlex.quote(str(args.folder))}"
    )
    return 0


def _complain(problem: object) -> None:
    print(f"rpgrules export: {problem}", file=sys.stderr)
