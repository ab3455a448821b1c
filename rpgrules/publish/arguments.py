"""What `serve` and `export` read alike from the command line."""

import argparse
from pathlib import Path


def folder_of_notebooks(text: str) -> Path:
    if not any(Path(text).glob("*.ipynb")):
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder with notebooks in it")
    return Path(text).resolve()
