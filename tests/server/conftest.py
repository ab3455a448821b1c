"""Two servers for all these tests: a public one and a small local one."""

import shutil

import nbformat
import pytest

from rpgrules.publish.site import notebook_folder
from tests.support.server import running_server
from tests.support.visitor import Visitor

# Pages that misbehave, in the place of real ones.
FAULTY_CELLS = {
    "fire": 'print("SECRET printed")\nraise RuntimeError("SECRET in a cell")',
    "poison": """
import ipywidgets
def misbehave(widget, content, buffers):
    print("SECRET printed")
    raise RuntimeError("SECRET in a callback")
slider = ipywidgets.IntSlider(max=10)
slider.on_msg(misbehave)
slider
""",
    "cancer": """
import time, ipywidgets
stuck = ipywidgets.Button()
stuck.on_msg(lambda *_: time.sleep(600))
stuck
""",
    "rescue": "import time\ntime.sleep(600)",
}


@pytest.fixture(scope="session")
def public_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    notebooks = shutil.copytree(notebook_folder(), folder / "notebooks")
    for name, source in FAULTY_CELLS.items():
        prose = nbformat.v4.new_markdown_cell("# Rubrik\n\nRegeln i ord.", metadata={"tags": ["sv"]})
        notebook = nbformat.v4.new_notebook(cells=[prose, nbformat.v4.new_code_cell(source)])
        nbformat.write(notebook, notebooks / f"{name}.ipynb")
    shutil.copy(notebooks / "poison.ipynb", notebooks / "draft.ipynb")
    for place in (folder, notebooks):
        (place / "secret.png").write_text("SECRET file")
    with running_server("--public", "--base-url", "rules", "--notebooks", notebooks) as server:
        yield server


@pytest.fixture(scope="session")
def small_server():
    with running_server("--max-kernels", 2, "--idle-minutes", 0.05) as server:
        yield server


@pytest.fixture
def stranger(public_server):
    """Makes visitors of the public server, and sees them off afterwards."""
    visitors = []

    def arrive():
        visitors.append(Visitor(public_server))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        with visitor:
            if getattr(visitor, "kernel_id", None):
                visitor.leave()
    public_server.wait_for_kernels_in_use(0)
