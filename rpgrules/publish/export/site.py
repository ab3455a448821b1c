"""Writes the site: a page for each notebook, the shared assets, and the runtime."""

import hashlib
import io
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rpgrules.publish.export.first_view import first_views
from rpgrules.publish.export.in_browser import HOMEBREW
from rpgrules.publish.export.runtime import runtime_folder
from rpgrules.publish.export.target import MANIFEST, replacing
from rpgrules.publish.export.voici import voici_html
from rpgrules.publish.site import asset_files, frame_page, notebook_folder
from rpgrules.ui.contents import PAGES

_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_THE_BROWSER = {"packing", "server", "site", "notebooks", "__pycache__"}


def export_site(target: Path, homebrew: Path | None, report: Callable[[str], None]) -> None:
    with replacing(target) as site:
        cached = runtime_folder(report)
        runtime = Path(shutil.copytree(cached, site / cached.name, ignore=shutil.ignore_patterns(MANIFEST)))
        report(f"Running {len(PAGES)} notebooks")
        assets = _write_assets(site / "assets", homebrew)
        for name in PAGES:
            (site / _page_file(name)).write_text(_page(name, runtime, assets), encoding="utf-8")
        # GitHub Pages would otherwise run Jekyll over the folder.
        (site / ".nojekyll").touch()


def _page_file(name: str) -> str:
    return f"{name}.html"


def _page(name: str, runtime: Path, assets: dict[str, Path]) -> str:
    notebook = json.loads((notebook_folder() / f"{name}.ipynb").read_bytes())
    views = first_views(notebook)
    frame = frame_page(
        name,
        notebook,
        lang="sv",
        asset_url=lambda asset: f"assets/{assets[asset].name}",
        page_url=_page_file,
        first_views=views,
    )
    voici = voici_html(notebook, runtime, assets.__getitem__) if views else ""
    return frame.opening + voici + frame.closing


def _write_assets(folder: Path, homebrew: Path | None) -> dict[str, Path]:
    """Each is named after its content, so that no browser mixes two exports."""
    scripts = {path.name: path.read_bytes() for path in Path(__file__).with_name("static").glob("*.js")}
    folder.mkdir()
    paths = {}
    for name, content in (asset_files() | scripts | {"rpgrules.zip": _package_archive(homebrew)}).items():
        paths[name] = folder / name.replace(".", f"-{hashlib.sha256(content).hexdigest()[:10]}.")
        paths[name].write_bytes(content)
    return paths


def _package_archive(homebrew: Path | None) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for path in sorted(_PACKAGE.rglob("*")):
            name = path.relative_to(_PACKAGE.parent)
            if path.is_file() and _NOT_FOR_THE_BROWSER.isdisjoint(name.parts):
                packed.writestr(ZipInfo(name.as_posix()), path.read_bytes(), ZIP_DEFLATED)
        if homebrew:
            packed.writestr(ZipInfo(HOMEBREW.relative_to(_PACKAGE.parent).as_posix()), homebrew.read_bytes())
    return archive.getvalue()
