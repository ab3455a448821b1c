"""`./run` with a Python that is too old. The Pythons are stand-ins, so that nothing is installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="./run is for a POSIX shell")

OLD = f"""#!/bin/sh
exec '{sys.executable}' -c "import sys; sys.version_info = (3, 9, 2); sys.version = '3.9.2 (main) [GCC]'; $2"
"""
NEW = f"""#!/bin/sh
[ "$1" = -m ] || exec '{sys.executable}' "$@"
'{sys.executable}' "$@" --without-pip
for program in pip rpgrules; do
    printf '#!/bin/sh\\necho %s "$@"\\n' $program > .venv/bin/$program && chmod +x .venv/bin/$program
done
"""


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def serve(tmp_path):
    for name in ("run", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    return lambda python: subprocess.run(
        [tmp_path / "run", "serve"], env=os.environ | {"PYTHON": python}, capture_output=True, text=True
    )


def test_an_old_or_missing_python_is_named_and_leaves_nothing(serve, tmp_path):
    for python, cause in ((program(tmp_path / "old", OLD), "is 3.9.2."), ("no-python", "is not installed.")):
        refused = serve(python)
        assert refused.returncode == 1
        assert f"needs Python 3.11 or later, but {python} {cause}" in refused.stderr
    assert not (tmp_path / ".venv").exists()


def test_an_environment_from_an_old_python_is_replaced_once(serve, tmp_path):
    for name in ("python", "pip"):
        program(tmp_path / ".venv/bin" / name, OLD)
    new = program(tmp_path / "new", NEW)
    first = serve(new).stdout
    assert first.startswith("Replacing .venv")
    assert first.endswith("pip install --quiet --editable .\nrpgrules serve\n")
    assert serve(new).stdout == "rpgrules serve\n"
