"""A folder that is written whole or not at all, and never at the cost of someone's own files."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

from rpgrules.publish.export.errors import ExportError

MANIFEST = "rpgrules-export.txt"
_DOMAIN_FILE = "CNAME"
"""GitHub Pages puts a site's own domain in the published folder."""
_LEFT_BY_FILE_MANAGERS = re.compile(r"(.*/)?(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.directory)")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """An empty folder to fill. It takes the place of `target` if the block ends well."""
    target = target.resolve()
    _check_replaceable(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new
        (new / MANIFEST).write_text("\n".join(sorted(_files(new))) + "\n", encoding="utf-8")
        # An export takes a while, and files may have arrived in the meantime.
        _check_replaceable(target)
        if (target / _DOMAIN_FILE).exists():
            copy(target / _DOMAIN_FILE, new)
        try:
            if target.exists():
                target.rename(old)
            new.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)


def _check_replaceable(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_dir():
        raise ExportError(f"{target} is a file; give a new or empty folder")
    if Path.cwd().is_relative_to(target):
        raise ExportError(
            f"{target} would be replaced while you stand in it; run the command from outside it"
        )
    manifest = target / MANIFEST
    exported = (
        manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.is_file() else []
    )
    added = _files(target) - {MANIFEST, _DOMAIN_FILE, *exported}
    if foreign := sorted(name for name in added if not _LEFT_BY_FILE_MANAGERS.fullmatch(name)):
        others = f" and {len(foreign) - 1} more" if len(foreign) > 1 else ""
        raise ExportError(
            f"{target} holds files that no export wrote ({foreign[0]}{others}); give a new or empty folder"
        )


def _files(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths}
