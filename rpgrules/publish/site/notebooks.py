"""Which notebooks a site has: the handbook's, and those in an author's folder."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any
from unicodedata import normalize

from rpgrules.core.language import LANGUAGES, Text
from rpgrules.publish.site.prose import first_text, linked_images, linked_pages
from rpgrules.ui.contents import PAGES, Contents

_PACKAGE = Path(__file__).resolve().parents[2]
_PAGE_NAME = re.compile(r"\w[\w ()+,.–—-]*")


@dataclass(frozen=True, eq=False)
class Notebook:
    name: str
    title: Text
    file: Path
    content: Mapping[str, Any]
    code: Mapping[int, str]
    """By the cell's place among all cells."""
    is_authors: bool
    """Its code is not the handbook's, so it may keep state that neither the address nor the stores have."""

    @cached_property
    def version(self) -> str:
        """Differs when a page that is already open could no longer be matched with what the code shows."""
        return blake2b(json.dumps(self.code).encode(), digest_size=8).hexdigest()

    @cached_property
    def missing_images(self) -> list[str]:
        """Its folder is not served, and a live page may load nothing from another host."""
        return [
            f"{self.file} is published without its image {image}: drop it into the cell in JupyterLab"
            for image in linked_images(self.content)
        ]

    @cached_property
    def links(self) -> list[str]:
        return linked_pages(self.content)


@dataclass(frozen=True)
class Site:
    notebooks: Mapping[str, Notebook]
    left_out: tuple[str, ...]
    """For the author: a line for each file that cannot be a page or show on one, saying why."""

    @property
    def added(self) -> dict[str, Text]:
        """The titles of the pages that the handbook lacks."""
        return {name: notebook.title for name, notebook in self.notebooks.items() if name not in PAGES}


def notebook_folder() -> Path:
    """A wheel carries the notebooks inside the package; a checkout keeps them beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def notebook_files(folder: Path) -> list[Path]:
    """Editors and file managers leave hidden copies, which are no one's pages."""
    return sorted(file for file in folder.glob("*.ipynb") if not file.name.startswith("."))


def read_site(folder: Path | None = None) -> Site:
    """A notebook in `folder` replaces the handbook's of the same name, or else comes after them all."""
    notebooks = {name: _read(notebook_folder() / f"{name}.ipynb") for name in PAGES}
    left_out = []
    for file in notebook_files(folder) if folder else ():
        try:
            notebook = _read(file)
            if twin := next(_twins(notebook.name, notebooks), None):
                raise ValueError(f"its name differs from {twin}.ipynb only in case; rename it")
            notebooks[notebook.name] = notebook
            left_out += notebook.missing_images
        except (ValueError, OSError) as error:
            left_out.append(f"{file} is left out: {getattr(error, 'strerror', error)}")
    if folder:
        left_out += [*_broken_links(notebooks, folder), *_among_the_examples(folder)]
    return Site(notebooks, tuple(left_out))


def _broken_links(notebooks: Mapping[str, Notebook], folder: Path) -> Iterator[str]:
    for notebook in (own for own in notebooks.values() if own.file.parent == folder):
        for page in (page for page in notebook.links if page not in notebooks):
            yield f"{notebook.file} links to {page}.ipynb, which is no page of the site"


def _among_the_examples(folder: Path) -> Iterator[str]:
    """JupyterLab opens at the tour, so that is where it puts a first new notebook."""
    for file in notebook_files(folder / "examples"):
        if not (notebook_folder() / "examples" / file.name).exists():
            yield f"{file} is left out: subfolders are not read, so move it to {folder}"


def _twins(name: str, others: Mapping[str, Notebook]) -> Iterator[str]:
    """On Windows and macOS their exported pages would be one file."""
    return (other for other in others if other != name and other.casefold() == name.casefold())


def _read(file: Path) -> Notebook:
    return _read_version(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=1024)
def _read_version(file: Path, modified: int) -> Notebook:
    # macOS may spell å as two characters, and a link will not.
    name = normalize("NFC", file.stem)
    if not _PAGE_NAME.fullmatch(name):
        raise ValueError(
            "a page's name starts with a letter or digit, and has only those, spaces and -–—_.,+()"
        )
    content = _content(file)
    code = _code(content)
    if name in PAGES:
        is_edited = [*code.values()] != [*_code(_content(notebook_folder() / f"{name}.ipynb")).values()]
        return Notebook(name, PAGES[name], file, content, code, is_edited)
    sv, en = (first_text(content, lang, r"h\d") for lang in LANGUAGES)
    return Notebook(name, Text(sv or en or name, en or sv or name), file, content, code, True)


def _content(file: Path) -> Mapping[str, Any]:
    try:
        content = json.loads(file.read_bytes())
        cells = [
            _written_out(
                cell | {"source": "".join(cell["source"]), "metadata": dict(cell.get("metadata", {}))}
            )
            for cell in content["cells"]
            if cell["cell_type"]
        ]
        language = content.get("metadata", {}).get("kernelspec", {}).get("language", "python").lower()
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not valid JSON (line {error.lineno}: {error.msg})") from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise ValueError("it is not a notebook in format 4; open it in JupyterLab and save it") from None
    if language != "python":
        raise ValueError(f"its code is {language}, and only Python can be run")
    return {**content, "cells": cells}


def _written_out(cell: dict[str, Any]) -> dict[str, Any]:
    """The list of pages becomes prose, so that the start page needs neither a kernel nor scripts."""
    tags = cell["metadata"].get("tags", ())
    if cell["cell_type"] != "code" or "contents" not in tags:
        return cell
    return cell | {"cell_type": "markdown", "source": Contents("en" if "en" in tags else "sv").markdown}


def _code(content: Mapping[str, Any]) -> dict[int, str]:
    return {slot: cell["source"] for slot, cell in enumerate(content["cells"]) if cell["cell_type"] == "code"}
