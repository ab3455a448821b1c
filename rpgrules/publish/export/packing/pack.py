"""Zips a folder of modules as bytecode. Pyodide runs this, since bytecode suits one Python only.

A browser keeps no __pycache__, so without this it would compile every module on every page.
"""

import py_compile
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

_NEVER_USED = re.compile(
    r"^(bin|etc|share|jupyterlite_pyodide_kernel|numpy/f2py|numpy/_core/include|anywidget/(lab|nb)extension)/"
    r"|^pygments/lexers/(?!(__init__|_mapping|python|shell|special)\.py)"
    r"|/(tests|benchmarks|_examples)/|/RECORD$|\.(pyi|pxd|a|c)$"
)


def pack(folder: str, archive: str) -> None:
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9) as packed, TemporaryDirectory() as scratch:
        for path in sorted(Path(folder).rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_dir() or _NEVER_USED.search(name):
                continue
            if path.suffix != ".py":
                packed.write(path, name)
                continue
            py_compile.compile(str(path), f"{scratch}/module.pyc", name, doraise=True)
            packed.write(f"{scratch}/module.pyc", f"{name}c")
