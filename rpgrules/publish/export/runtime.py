"""Pyodide and the packages that the notebooks need, fetched and compiled once and then kept in a cache."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import markupsafe
from platformdirs import user_cache_path

from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.export.target import replacing

_PYODIDE, _INFLATER, _WIDGETS = "pyodide@314.0.8", "fflate@0.8.4", "@jupyter-widgets/html-manager@1.0.15"
_PIP_INSTALL = (
    *("-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"),
    *("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
    # An older pip holds the wheels to the Python that runs it, and not to the one that was asked for.
    "--ignore-requires-python",
)
_PACKING = Path(__file__).with_name("packing")
_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_THE_BROWSER = re.compile(
    r"(^|/)(__pycache__|\.)|^(cli|notebooks)/|^publish/(?!(cells|hosting)\.py|(export/)?__init__\.py|export/browser/)"
)


@dataclass(frozen=True)
class Runtime:
    """The folder's name changes with anything that goes into it, so browsers may cache it for ever."""

    folder: Path

    @property
    def base(self) -> Path:
        """What every page needs."""
        return self.folder / "base"

    @property
    def extras(self) -> Path:
        """What only some pages of an author's need."""
        return self.folder / "extras"

    def extra_modules(self) -> set[str]:
        with ZipFile(self.extras / "extras.zip") as archive:
            return {re.split(r"[/.]", name)[0] for name in archive.namelist()}

    def package(self) -> bytes:
        """rpgrules itself, compiled once for each version of its source."""
        names = {path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*") if path.is_file()}
        files = {n: (_PACKAGE / n).read_bytes() for n in sorted(names) if not _NOT_FOR_THE_BROWSER.search(n)}
        cached = self.folder / f"rpgrules-{digest([*map(str.encode, files), *files.values()])}"
        if not cached.exists():
            with replacing(cached) as folder:
                work = folder / "work"
                for name, content in files.items():
                    write(work / "source/rpgrules" / name, content)
                write(work / "packages.zip", gzip.decompress((self.base / "packages.bin").read_bytes()))
                _pack("pack_package", self.folder / "pyodide", inside=work)
                write(folder / "rpgrules.bin", _gzipped(work / "rpgrules.zip"))
                shutil.rmtree(work)
        return (cached / "rpgrules.bin").read_bytes()


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]


def write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def cached_runtime(report: Callable[[str], None]) -> Runtime:
    recipe = [Path(__file__), *sorted(_PACKING.glob("*.*"))]
    cached = user_cache_path("rpgrules") / f"runtime-{digest(map(Path.read_bytes, recipe))}"
    if not cached.exists():
        report(f"Fetching Pyodide and the packages for the browser, once, into {cached}")
        with replacing(cached) as folder:
            _build(Runtime(folder))
    return Runtime(cached)


def _build(runtime: Runtime) -> None:
    pyodide, work = runtime.folder / "pyodide", runtime.folder / "work"
    work.mkdir()
    for name, content in _from_npm(_PYODIDE, work).items():
        write(pyodide / name, content)
    shutil.unpack_archive(pyodide / "python_stdlib.zip", work / "stdlib")
    _fetch_packages(work / "packages")
    shutil.copy(_PACKING / "rpgrules_start.py", work / "packages")
    _pack("pack_runtime", pyodide, inside=work)

    inflater, widgets = _from_npm(_INFLATER, work), _from_npm(_WIDGETS, work)
    anywidget = work / "packages/share/jupyter/nbextensions/anywidget/index.js"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    base = {
        "pyodide-lock.json": json.dumps(lock).encode(),
        # Many hosts, a stock nginx among them, do not know .mjs to be JavaScript.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": _without_static_blocks((pyodide / "pyodide.asm.mjs").read_bytes()),
        "python.bin": _gzipped(pyodide / "pyodide.asm.wasm"),
        "inflate.js": b"/*\n" + inflater["LICENSE"] + b"*/\n" + inflater["esm/browser.js"],
        **{f"{name}.bin": _gzipped(work / f"{name}.zip") for name in ("stdlib", "packages")},
    }
    extras = {
        "extras.zip": (work / "extras.zip").read_bytes(),
        "widgets.js": widgets["dist/libembed-amd.js"] + b"\n;" + anywidget.read_bytes(),
        "widgets.LICENSE.txt": widgets["dist/embed.js.LICENSE.txt"],
        **{Path(name).name: font for name, font in widgets.items() if name.endswith(".woff2")},
    }
    for folder, files in ((runtime.base, base), (runtime.extras, extras)):
        for name, content in files.items():
            write(folder / name, content)
    shutil.rmtree(work)


def _gzipped(file: Path) -> bytes:
    """For a file named .bin. Few hosts would compress it, and some would unpack one that is named .gz."""
    return gzip.compress(file.read_bytes(), mtime=0)


def _without_static_blocks(script: bytes) -> bytes:
    """Safari reads `static { … }` only from 16.4. A private static field is run at the same moment."""
    numbers = count()
    return re.sub(
        rb"static\{((?:[^{}]|\{\})*)\}",
        lambda block: b"static#_%d=(%s);" % (next(numbers), block[1]),
        script,
    )


def _from_npm(package: str, work: Path) -> dict[str, bytes]:
    packed = _run("npm", "pack", package, inside=work).split()[-1]
    with tarfile.open(work / packed) as archive:
        files = {member.name: archive.extractfile(member) for member in archive if member.isfile()}
        return {
            name.removeprefix("package/"): file.read()
            for name, file in files.items()
            if file and ".." not in name
        }


def _fetch_packages(packages: Path) -> None:
    wanted = f"--requirement={_PACKING / 'requirements.txt'}"
    _run(sys.executable, *_PIP_INSTALL, f"--target={packages}", wanted, inside=packages.parent)
    # Altair imports these two, and they have no wheel for the browser. MarkupSafe runs without its C part.
    compiled = shutil.ignore_patterns("_speedups*", "__pycache__")
    shutil.copytree(Path(markupsafe.__file__).parent, packages / "markupsafe", ignore=compiled)
    shutil.copy(_PACKING / "rpds.py", packages)


def _pack(function: str, pyodide: Path, inside: Path) -> None:
    _run("node", str(_PACKING / "pack.mjs"), str(pyodide), function, inside=inside)


def _run(tool: str, *arguments: str, inside: Path) -> str:
    program = shutil.which(tool)
    if program is None:
        raise ExportError(f"{tool} was not found; the first export of a version needs Node.js with npm")
    finished = subprocess.run(
        [program, *arguments], cwd=inside, capture_output=True, text=True, errors="replace"
    )
    if finished.returncode:
        said = "\n".join(line[:300] for line in finished.stderr.splitlines()[-12:])
        raise ExportError(f"`{Path(tool).name} {' '.join(arguments[:3])}` failed:\n{said}")
    return finished.stdout
