"""Zips modules as bytecode. Pyodide runs this, since bytecode suits one Python only.

A browser keeps no __pycache__, so without this it would compile every module at every start.
"""

import marshal
import py_compile
import re
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

_NEVER_USED = re.compile(
    r"^(bin|etc|share|numpy/f2py|numpy/_core/include|anywidget/(lab|nb)extension)/"
    r"|^pygments/lexers/(?!(__init__|_mapping|python|shell|special)\.py)"
    r"|/(tests|benchmarks|_examples)/|/RECORD$|\.(pyi|pxd|a|c)$"
)
_FOR_EVERY_PAGE = re.compile(
    r"(numpy|traitlets|rpgrules_start)\b(?!/(random|fft|polynomial|testing)/|/_core/_\w+_tests\.)"
)
_RARE_STDLIB = re.compile(
    r"(_pyrepl|_pydatetime|_pydecimal|_pyio|bdb|cmd|compileall|configparser|cProfile|dbm|doctest|email|ftplib|http"
    r"|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    r"|pydoc|smtplib|socketserver|sqlite3|tarfile|trace|unittest|wave|wsgiref|xml|xmlrpc|zoneinfo)\b"
)


def pack_runtime() -> None:
    # Docstrings are a fifth of the standard library, and nothing there reads them.
    _pack("stdlib", "stdlib.zip", lambda name: not _RARE_STDLIB.match(name), optimize=2)
    _pack("stdlib", "extras.zip", _RARE_STDLIB.match, optimize=2)
    _pack("packages", "packages.zip", _FOR_EVERY_PAGE.match)
    _pack("packages", "extras.zip", lambda name: not _FOR_EVERY_PAGE.match(name))


def pack_package() -> None:
    _pack("source", "rpgrules.zip", bool)
    with TemporaryDirectory() as scratch:
        for name in ("packages.zip", "rpgrules.zip"):
            with ZipFile(name) as archive:
                archive.extractall(scratch)
        sys.path.insert(0, scratch)
        starter = import_module("rpgrules_start")
        starter.import_host()
    with ZipFile("rpgrules.zip", "a") as archive:
        archive.writestr(starter.METHODS_FILE, marshal.dumps(starter.methods))


def _pack(folder: str, archive: str, belongs: Callable[[str], object], optimize: int = 0) -> None:
    # What every page needs is compressed afterwards, as a whole.
    method = ZIP_DEFLATED if archive == "extras.zip" else ZIP_STORED
    with ZipFile(archive, "a", method, compresslevel=9) as packed, TemporaryDirectory() as scratch:
        for path in sorted(Path(folder).rglob("*")):
            name = path.relative_to(folder).as_posix()
            if not belongs(name) or _NEVER_USED.search(name) or path.is_dir():
                continue
            if path.suffix != ".py":
                packed.write(path, name)
                continue
            py_compile.compile(str(path), f"{scratch}/module.pyc", name, doraise=True, optimize=optimize)
            packed.write(f"{scratch}/module.pyc", f"{name}c")
