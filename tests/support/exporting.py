"""`rpgrules export`, and notebooks for it."""

import subprocess
import sys

import nbformat

from tests.support.programs import required


def export(*arguments):
    required("npm")
    command = [sys.executable, "-m", "rpgrules", "export", *map(str, arguments)]
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
    return finished


def write_notebook(path, sources):
    """A source that starts with `# ` is a heading, and any other is code."""
    new = nbformat.v4
    cells = [
        (new.new_markdown_cell if text.startswith("# ") else new.new_code_cell)(text) for text in sources
    ]
    nbformat.write(new.new_notebook(cells=cells), path)
