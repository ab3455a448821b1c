"""Two servers for all these tests: a public one and a small local one."""

import shutil

import pytest

from tests.support.authoring import write_notebook
from tests.support.server import running_server
from tests.support.visitor import Visitor

# Pages that misbehave, in the place of real ones.
FAULTY_CELLS = {
    "fire": 'import warnings\nwarnings.warn("SECRET warned")\nraise RuntimeError("SECRET in a cell")',
    "poison": """
import ipywidgets
def misbehave(widget, content, buffers):
    print("SECRET printed")
    raise RuntimeError("SECRET in a callback")
slider = ipywidgets.IntSlider(max=10)
slider.on_msg(misbehave)
slider
""",
    "controls": """
import ipywidgets as w
made = dict(
    slider=w.IntSlider(), menu=w.Dropdown(options="ab"), in_output=w.IntText(),
    label=w.HTML("0"), bar=w.IntProgress(),
    off=w.IntSlider(disabled=True), hidden=w.IntSlider(layout={"display": "none"}), unshown=w.IntSlider(),
    unshown_button=w.Button(),
)
for name, widget in made.items():
    widget.description = name
made["unshown_button"].on_click(lambda button: setattr(button, "tooltip", "pressed"))
out = w.Output()
with out:
    display(made["in_output"])
    raise RuntimeError("SECRET in an Output")
w.Tab([out, w.VBox([made[name] for name in "slider menu label bar off hidden".split()])])
""",
    # Its output comes five seconds after its reply, as on a machine that is overloaded.
    "late": """
import time
kernel = get_ipython().kernel
def publish_late(status, *more, publish=kernel._publish_status, **options):
    kernel._publish_status = publish
    time.sleep(5)
    display("Better late")
    publish(status, *more, **options)
kernel._publish_status = publish_late
""",
    "parts": "from rpgrules.ui import panel\npanel('fall')",
    "dies": "import os\nos._exit(1)",
    "beside": "import helper\nprint(helper.WORD, open('helper.py').read(4))",
    "cancer": """
import time, ipywidgets
def work(*_):
    # As when the probe that Jupyter sends on connecting is answered late.
    kernel = get_ipython().kernel
    probe = kernel.session.msg("kernel_info_request")
    kernel.session.send(kernel.iopub_socket, "status", {"execution_state": "idle"}, parent=probe)
    time.sleep(600)
stuck = ipywidgets.Button()
stuck.on_msg(work)
stuck
""",
    "rescue": "import time\ntime.sleep(20)",
}


@pytest.fixture(scope="session")
def public_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    (notebooks := folder / "notebooks").mkdir()
    for name, source in FAULTY_CELLS.items():
        write_notebook(notebooks / f"{name}.ipynb", "# Rubrik\n\nRegeln i ord.", [source])
    shutil.copy(notebooks / "poison.ipynb", notebooks / ".draft.ipynb")
    (notebooks / "broken.ipynb").write_text("SECRET, and no notebook")
    (notebooks / "helper.py").write_text("WORD = 'Hello'")
    for place in (folder, notebooks):
        (place / "secret.png").write_text("SECRET file")
    with running_server("--public", "--base-url", "rules", "--notebooks", notebooks) as server:
        server.notebooks = notebooks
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
