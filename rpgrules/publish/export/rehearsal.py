"""Runs the notebooks at export, as a browser will: to learn what they show, need and get wrong.

It changes the working folder and blocks imports, so it is done in processes of its own.
"""

import ast
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from multiprocessing import active_children, get_context
from pathlib import Path
from typing import Any

from rpgrules.core.language import LANGUAGES, Language
from rpgrules.display.specs import SPECS, Kind, all_specs
from rpgrules.publish.cells import Cells, Output
from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.stopping import children_deaf_to_ctrl_c
from rpgrules.ui.part import Part
from rpgrules.ui.published import published_rulebook

_opened: set[str] = set()


@dataclass(frozen=True)
class Rehearsal:
    outputs: dict[Language, dict[int, list[Output]]]
    failures: list[str]
    files: dict[str, bytes]
    """What the cells read from the notebook's folder: data, and modules of the author's."""
    out_of_reach: list[Path]
    """What they read from elsewhere."""
    imports: set[str]
    with_shell: bool


def rehearse(notebooks: Mapping[Path, Mapping[int, str]], with_shell: bool) -> dict[Path, Rehearsal]:
    done = {}
    with ProcessPoolExecutor(1, get_context("spawn"), _prepare, (all_specs(), with_shell)) as process:
        for file, code in notebooks.items():
            try:
                # The first job starts the process.
                with children_deaf_to_ctrl_c():
                    job = process.submit(_rehearse, file.absolute().parent.resolve(), code, with_shell)
                done[file] = job.result()
            except BrokenProcessPool:
                raise ExportError(f"Python itself stopped while it ran {file}") from None
            except KeyboardInterrupt:
                # Leaving waits for the job, and a notebook may never end.
                for child in active_children():
                    child.kill()
                raise
    return done


def _prepare(specs: Mapping[Kind, str], with_shell: bool) -> None:
    SPECS.update(specs)
    # As in a kernel, a notebook can import what lies beside it.
    sys.path.insert(0, "")
    sys.dont_write_bytecode = True
    # Every page has the publisher's homebrew, so reading it must not count as the first notebook's doing.
    published_rulebook()
    sys.addaudithook(_note_opened)
    if not with_shell:
        blocked: dict[str, Any] = dict.fromkeys(("altair", "IPython", "ipywidgets"))
        sys.modules.update(blocked)


def _note_opened(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(arguments[0], int) and not arguments[2] & os.O_WRONLY:
        _opened.add(os.path.abspath(os.fsdecode(arguments[0])))


def _rehearse(folder: Path, code: Mapping[int, str], with_shell: bool) -> Rehearsal:
    os.chdir(folder)
    _opened.clear()
    outputs, failures = {}, []
    for lang in LANGUAGES:
        cells = _new_cells(with_shell)
        shown = cells.run(code, f"lang={lang}", lang)
        outputs[lang] = {slot: [_formatted(one, cells) for one in shown[slot]] for slot in shown}
        failures += cells.failures
        cells.close()
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in _files_used(folder)}
    sources = [cells.python(source).encode() for source in code.values()]
    sources += [content for name, content in files.items() if name.endswith(".py")]
    own = {name.split("/")[0].removesuffix(".py") for name in files}
    outside = [path for path in _named_outside(folder, b"\n".join(sources)) if path.name not in files]
    imports = set(_imports(sources)) - own
    return Rehearsal(outputs, list(dict.fromkeys(failures)), files, outside, imports, with_shell)


def _new_cells(with_shell: bool) -> Cells:
    if not with_shell:
        return Cells()
    from rpgrules.publish.export.browser.shell import ShellCells

    return ShellCells()


def _formatted(output: Output, cells: Cells) -> Output:
    if "value" not in output:
        return output
    value: Any = output.pop("value")
    try:
        if isinstance(value, Part):
            return output | {"data": value._repr_mimebundle_()[0], "is_part": True}
        html = value._repr_html_() if hasattr(value, "_repr_html_") else None
        return output | {"data": {"text/html": html, "text/plain": repr(value)}}
    except Exception as error:
        cells.fail(error)
        return {"output_type": "error"}


def _files_used(folder: Path) -> Iterator[Path]:
    """The folder may hold a virtual environment or a checkout, and those are not the notebook's."""
    not_its_own = (Path(sys.prefix).resolve(), Path(__file__).resolve().parents[2])

    def is_its_own(path: Path) -> bool:
        inner = (other for other in not_its_own if other.is_relative_to(folder))
        return path.is_relative_to(folder) and path.is_file() and not any(map(path.is_relative_to, inner))

    for name, module in list(sys.modules.items()):
        if is_its_own(path := Path(getattr(module, "__dict__", {}).get("__file__") or "")):
            # The next notebook must import it anew, or it would seem not to need it.
            del sys.modules[name]
            yield path
    yield from (path for path in map(Path, sorted(_opened)) if is_its_own(path) and path.suffix != ".pyc")


def _named_outside(folder: Path, code: bytes) -> Iterator[Path]:
    """Libraries read files too, but the author's code does not name those."""
    for path in map(Path, sorted(_opened)):
        if os.fsencode(path.name) in code and path.is_file() and not path.is_relative_to(folder):
            yield path


def _imports(sources: Iterable[bytes]) -> Iterator[str]:
    """Also those in functions that only a visitor will call."""
    for source in sources:
        try:
            nodes = list(ast.walk(ast.parse(source)))
        except SyntaxError:
            continue
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.split(".")[0]
