"""Writes the site: a page for each notebook, the shared assets, and the runtime."""

import io
import json
import shutil
import sys
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from secrets import token_hex
from typing import Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jinja2 import Environment, PackageLoader

from rpgrules.display.specs import all_specs
from rpgrules.publish.export.browser.host import HOMEBREW_FILE, SPECS_FILE
from rpgrules.publish.export.first_view import first_views, has_widgets
from rpgrules.publish.export.installing import write_manifest, write_service_worker
from rpgrules.publish.export.rehearsal import Rehearsal, rehearse
from rpgrules.publish.export.runtime import Runtime, cached_runtime, digest, write
from rpgrules.publish.export.target import replacing
from rpgrules.publish.export.wording import WORDS
from rpgrules.publish.hosting import FAILURE
from rpgrules.publish.site import asset_files, frame_page
from rpgrules.publish.site.notebooks import Notebook, Site, read_site
from rpgrules.publish.site.outputs import address_clashes, slot_html

Say = Callable[[str], None]
_APP = Path(__file__).with_name("static") / "app"
_TEMPLATES = Environment(loader=PackageLoader("rpgrules.publish.export"), autoescape=True)
_IN_EVERY_BROWSER = {*sys.stdlib_module_names, "rpgrules", "traitlets"}


def export_site(target: Path, notebooks: Path | None, homebrew: Path | None, report: Say, warn: Say) -> None:
    """`warn` hears of what the author should put right. The site is written all the same."""
    with replacing(target) as folder:
        site, runtime = read_site(notebooks), cached_runtime(report)
        for line in site.left_out:
            warn(line)
        published = {SPECS_FILE: json.dumps(all_specs()).encode()}
        published |= {HOMEBREW_FILE: homebrew.read_bytes()} if homebrew else {}
        report(f"Running {len(site.notebooks)} notebooks")
        rehearsals = _rehearse_all(site, runtime)
        writer = _Writer(folder, site, runtime, published)
        for notebook in site.notebooks.values():
            rehearsal = rehearsals[notebook.file]
            shown = {slot: slot_html(outputs) for slot, outputs in rehearsal.outputs["sv"].items()}
            for failure in (*rehearsal.failures, *address_clashes(shown)):
                warn(f"{notebook.file}, {failure}")
            if has_widgets(rehearsal):
                for module in sorted(rehearsal.imports - _IN_EVERY_BROWSER - runtime.extra_modules()):
                    warn(f"{notebook.file} imports {module}, which a browser lacks; its widgets may fail")
                for path in rehearsal.out_of_reach:
                    warn(f"{notebook.file} reads {path}, which a browser lacks; put it beside the notebook")
                for name in rehearsal.files:
                    report(f"{notebook.file.name} reads {name}, which is published with it")
            writer.write_page(notebook, rehearsal)
        write_manifest(folder)
        write_service_worker(folder, writer.version, writer.extras)
        # GitHub Pages would otherwise run Jekyll over the folder.
        (folder / ".nojekyll").touch()


def _rehearse_all(site: Site, runtime: Runtime) -> dict[Path, Rehearsal]:
    """A notebook gets IPython, Altair and stock widgets only if plain Python turns out not to do."""
    code = {notebook.file: notebook.code for notebook in site.notebooks.values()}
    plain, at_hand = rehearse(code, with_shell=False), _IN_EVERY_BROWSER - runtime.extra_modules()
    needy = {file: code[file] for file, run in plain.items() if run.failures or run.imports - at_hand}
    return plain | rehearse(needy, with_shell=True)


class _Writer:
    """All but the pages is named after its content, so that no browser mixes two exports."""

    def __init__(self, folder: Path, site: Site, runtime: Runtime, published: Mapping[str, bytes]) -> None:
        self._folder, self._site, self._runtime, self.version = folder, site, runtime, token_hex(8)
        self._base = Path(shutil.copytree(runtime.base, folder / runtime.folder.name))
        self.extras = self._base / runtime.extras.name
        self._assets = {name: self._write_asset(name, content) for name, content in asset_files(site).items()}
        self._archives = [
            self._base / "packages.bin",
            self._write_asset("rpgrules.bin", runtime.package()),
            self._write_asset("published.zip", _zipped(published)),
        ]
        scripts = sorted(_APP.glob("*.js"))
        self._app = folder / "assets" / f"app-{digest(map(Path.read_bytes, scripts))}"
        for script in scripts:
            write(self._app / script.name, script.read_bytes())

    def write_page(self, notebook: Notebook, rehearsal: Rehearsal) -> None:
        frame = frame_page(
            notebook.name,
            notebook.content,
            lang="sv",
            asset_url=lambda name: self._url(self._assets[name]),
            page_url=_page_url,
            first_views=first_views(rehearsal),
            added=self._site.added,
        )
        downloads = [self._base / "python.bin", self._base / "stdlib.bin", *self._archives]
        settings = {
            "version": self.version,
            "pages": [*map(_page_url, self._site.notebooks)],
            "python": {
                "folder": f"{self._url(self._base)}/",
                "archives": [*map(self._url, self._archives)],
                "bytes": sum(path.stat().st_size for path in downloads),
            },
            "notebook": self._for_python(notebook, rehearsal) if has_widgets(rehearsal) else None,
            "words": {key: asdict(text) for key, text in WORDS.items()},
            "failure": FAILURE,
        }
        head = _TEMPLATES.get_template("head.html").render(settings=settings, app=self._url(self._app))
        # Before the style sheet, since a script that comes after one waits for it.
        opening = frame.opening.replace('<link rel="stylesheet"', f'{head}\n<link rel="stylesheet"', 1)
        (self._folder / f"{notebook.name}.html").write_text(opening + frame.closing, encoding="utf-8")

    def _for_python(self, notebook: Notebook, rehearsal: Rehearsal) -> dict[str, Any]:
        archives = [self._write_asset("files.zip", _zipped(rehearsal.files))] if rehearsal.files else []
        if rehearsal.with_shell:
            shutil.copytree(self._runtime.extras, self.extras, dirs_exist_ok=True)
            archives.append(self.extras / "extras.zip")
        return {
            "code": list(notebook.code.items()),
            "shell": rehearsal.with_shell,
            "archives": [*map(self._url, archives)],
            "bytes": sum(path.stat().st_size for path in archives),
        }

    def _write_asset(self, name: str, content: bytes) -> Path:
        return write(self._folder / "assets" / name.replace(".", f"-{digest([content])}."), content)

    def _url(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()


def _page_url(name: str) -> str:
    return f"{quote(name)}.html"


def _zipped(files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for name, content in files.items():
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()
