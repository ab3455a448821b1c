"""Pyodide, Voici and the packages that the notebooks need, fetched once and then kept in a cache."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from zipfile import ZipFile

import markupsafe
from platformdirs import user_cache_path

from rpgrules.publish.export.errors import ExportError
from rpgrules.publish.export.target import replacing

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL_EXTENSION, "anywidget")

_PYODIDE = "pyodide@314.0.8"
_ITS_WHEELS = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--only-binary=:all:")
_PYODIDE_FILES = (
    "package/pyodide.mjs",
    "package/pyodide.asm.mjs",
    "package/pyodide.asm.wasm",
    "python_stdlib.zip",
    "packages.zip",
)
_PACKING = Path(__file__).with_name("packing")


def runtime_folder(report: Callable[[str], None]) -> Path:
    """The folder's name changes with anything that goes into it, so browsers may cache it for ever."""
    try:
        voici = distribution("voici-core")
    except PackageNotFoundError:
        raise ExportError("Voici is missing; install rpgrules with its extra, as in '.[export]'") from None
    recipe = [Path(__file__), *sorted(_PACKING.glob("*.*"))]
    digest = hashlib.sha256(b"".join([voici.version.encode(), *map(Path.read_bytes, recipe)]))
    cached = user_cache_path("rpgrules") / f"runtime-{digest.hexdigest()[:10]}"
    if not cached.exists():
        report(f"Fetching Pyodide and the packages for the browser, once, into {cached}")
        with replacing(cached) as folder:
            shutil.copytree(str(voici.locate_file("voici_core/static/build")), folder / "voici")
            _add_python(folder)
    return cached


def _add_python(folder: Path) -> None:
    downloads = folder / "downloads"
    downloads.mkdir()
    _fetch_pyodide(downloads)
    _fetch_packages(downloads)
    _run("node", str(_PACKING / "pack.mjs"), inside=downloads)

    (folder / "pyodide").mkdir()
    for name in _PYODIDE_FILES:
        # Many hosts, a stock nginx among them, do not know .mjs to be JavaScript.
        shutil.copyfile(downloads / name, folder / "pyodide" / Path(name).name.replace(".mjs", ".js"))
    # The kernel would try to fetch any package that a cell imports and this file lists.
    lock = json.loads((downloads / "package/pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide/pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    for name in EXTENSIONS:
        shutil.copytree(
            _extension(downloads, name), folder / "extensions" / name, ignore=shutil.ignore_patterns("*.map")
        )
    shutil.rmtree(downloads)


def _fetch_pyodide(downloads: Path) -> None:
    _run("npm", "pack", _PYODIDE, inside=downloads)
    with tarfile.open(next(downloads.glob("pyodide-*.tgz"))) as archive:
        archive.extractall(downloads, filter="data")
    shutil.unpack_archive(downloads / "package/python_stdlib.zip", downloads / "python_stdlib")


def _fetch_packages(downloads: Path) -> None:
    packages = downloads / "packages"
    install: tuple[str, ...] = (
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-compile",
        f"--target={packages}",
        *_ITS_WHEELS,
    )
    # An older pip holds the wheels to the Python that runs it, and not to the one that was asked for.
    install += ("--ignore-requires-python",)
    _run(sys.executable, *install, f"--requirement={_PACKING / 'requirements.txt'}", inside=downloads)
    # The kernel's own modules come as wheels inside its front-end extension.
    for name in ("ipykernel", "pyodide_kernel"):
        with ZipFile(
            next(_extension(downloads, KERNEL_EXTENSION).glob(f"static/pypi/{name}-*.whl"))
        ) as wheel:
            wheel.extractall(packages)
    # These two have no wheel for the browser. MarkupSafe runs without its C part.
    compiled = shutil.ignore_patterns("_speedups*", "__pycache__")
    shutil.copytree(Path(markupsafe.__file__).parent, packages / "markupsafe", ignore=compiled)
    shutil.copy(_PACKING / "rpds.py", packages)


def _extension(downloads: Path, name: str) -> Path:
    return downloads / "packages/share/jupyter/labextensions" / name


def _run(tool: str, *arguments: str, inside: Path) -> None:
    program = shutil.which(tool)
    if program is None:
        raise ExportError(f"{tool} was not found; the first export needs Node.js with npm to fetch Pyodide")
    finished = subprocess.run(
        [program, *arguments], cwd=inside, capture_output=True, text=True, errors="replace"
    )
    if finished.returncode:
        said = "\n".join(line[:300] for line in finished.stderr.splitlines()[-12:])
        raise ExportError(f"`{Path(tool).name} {' '.join(arguments[:3])}` failed:\n{said}")
