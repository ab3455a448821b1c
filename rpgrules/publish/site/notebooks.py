"""Where the notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]


def notebook_folder() -> Path:
    """A wheel carries the notebooks inside the package; a checkout keeps them beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"
