"""`rpgrules lab`: editable copies of the notebooks, in JupyterLab."""

import argparse
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from rpgrules.cli.layout import BAD_INPUT
from rpgrules.publish.server.command import port_number
from rpgrules.publish.server.process import skip_imports

_SETTINGS = (
    "--LabApp.default_url=/lab/tree/examples/tour.ipynb",
    # A container often has no other user.
    "--allow-root",
    # These three would each call another host.
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        type=Path,
        default=Path("my-notebooks"),
        metavar="DIR",
        help="where your copies are kept; a file that is there is never replaced (default: %(default)s)",
    )
    add("--port", type=port_number, default=8888, metavar="N", help="the first to try (default: %(default)s)")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> int:
    if not find_spec("jupyterlab"):
        return _refuse("JupyterLab is not installed; add it with: pip install jupyterlab")
    try:
        copied = copy_notebooks(args.folder)
    except OSError as error:
        return _refuse(f"cannot keep notebooks in {args.folder}: {error.strerror}")
    print(f"Your notebooks are in {args.folder.resolve()} ({copied} copied just now)", flush=True)

    skip_imports("rfc3987_syntax")
    from jupyterlab.labapp import LabApp

    place = [f"--ServerApp.root_dir={args.folder.resolve()}", f"--port={args.port}"]
    LabApp.launch_instance([*_SETTINGS, *place, *["--no-browser"] * args.no_browser])
    return 0


def copy_notebooks(folder: Path) -> int:
    """Copies those that the folder lacks, and says how many that was."""
    from rpgrules.publish.site.notebooks import notebook_files, notebook_folder

    ours = notebook_folder()
    originals = [*notebook_files(ours), *notebook_files(ours / "examples")]
    lacking = {file: copy for file in originals if not (copy := folder / file.relative_to(ours)).exists()}
    for file, copy in lacking.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        # Not its permissions: an installed file may be read-only.
        shutil.copyfile(file, copy)
    return len(lacking)


def _refuse(reason: str) -> int:
    print(f"rpgrules lab: {reason}", file=sys.stderr)
    return BAD_INPUT
