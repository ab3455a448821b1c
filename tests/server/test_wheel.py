"""The built wheel holds all that the server needs."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.server import running_server
from tests.support.visitor import Visitor

CHECKOUT = Path(__file__).parents[2]


def test_a_wheel_serves_its_own_pages_and_scripts(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    # A page that only this copy has shows that the checkout is not what is served.
    notebooks = installed / "rpgrules" / "notebooks"
    (notebooks / "poison.ipynb").write_bytes((notebooks / "fall.ipynb").read_bytes())

    with (
        running_server(env=os.environ | {"PYTHONPATH": str(installed)}) as server,
        Visitor(server) as visitor,
    ):
        page = visitor.open("poison").response.text
        assert 'data-panel="fall"' in page
        assert visitor.connect().hello()["order"]
        assets = re.findall(r'(?:src|href)="/(assets/.+?)"', page)
        assert any(address.endswith("server/visit.js") for address in assets)
        for address in assets:
            answer = server.get(address)
            assert answer.ok and answer.content, address

    copy = "import pathlib, rpgrules.cli.lab_command as lab; lab.copy_notebooks(pathlib.Path('mine'))"
    subprocess.run([sys.executable, "-c", copy], cwd=installed, check=True)
    assert (installed / "mine" / "poison.ipynb").read_bytes() == (notebooks / "fall.ipynb").read_bytes()
    assert (installed / "mine" / "examples" / "study.ipynb").exists()
