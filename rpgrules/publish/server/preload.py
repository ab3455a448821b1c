"""What a kernel holds before its visitor comes. Importing this file does the slow work.

On Linux, all that is done here is done once, and its memory is shared by every kernel.
"""

import ctypes
import gc
import logging
import sys
from collections import Counter
from importlib import import_module
from itertools import product
from types import SimpleNamespace
from typing import Any

from rpgrules.publish.server.process import FORKS, LOG_FORMAT, skip_imports

skip_imports("rfc3987_syntax", "debugpy", "jedi")

import ipywidgets  # noqa: E402
from ipykernel import ipkernel  # noqa: E402
from ipykernel.compiler import XCachingCompiler  # noqa: E402
from ipykernel.kernelapp import IPKernelApp  # noqa: E402
from ipykernel.zmqshell import ZMQInteractiveShell  # noqa: E402
from IPython.core.application import BaseIPythonApplication  # noqa: E402
from traitlets.config import Config  # noqa: E402

from rpgrules.core.language import LANGUAGES  # noqa: E402
from rpgrules.publish import hosting  # noqa: E402
from rpgrules.publish.cells import Cells  # noqa: E402
from rpgrules.publish.server import in_kernel  # noqa: E402
from rpgrules.publish.site import read_site  # noqa: E402
from rpgrules.ui.widget import PanelWidget  # noqa: E402

_IMPORTED_AT_START = (
    "bdb",
    "faulthandler",
    "IPython.core.logger",
    "ipykernel.debugger",
    "tornado.platform.asyncio",
)
_CONFIG = Config({"HistoryManager": {"enabled": False}, "InteractiveShellApp": {"ignore_cwd": True}})


class _Configured(BaseIPythonApplication):
    def initialize(self, argv: object = None) -> None:
        """The half of a kernel's start that opens no socket is done before the fork."""


class _Application(IPKernelApp, _Configured):
    def init_code(self) -> None:
        """A published notebook has no use for these, and each costs every kernel memory."""

    init_extensions = init_pdb = init_heartbeat = init_code


def _rehearse(shell: Any) -> None:
    """Runs our notebooks, so that every kernel is born with their imports, odds and charts."""
    for notebook, lang in product(read_site().notebooks.values(), LANGUAGES):
        # A page that fails says so when it is visited.
        for outputs in Cells(as_widgets=True).run(notebook.code, "", lang).values():
            for output in outputs:
                shell.display_formatter.format(output.get("value"))
    ipywidgets.Widget.close_all()


def _fill_gaps() -> list[list[object]]:
    """A kernel's new objects would land in gaps all over the shared memory, and copy a page for each."""
    fillings: list[list[object]] = [[float(number) for number in range(100_000)]]
    fillings += ([bytes(size) for _ in range(2**22 // (size + 33))] for size in range(15, 480, 16))
    for filling in fillings:
        # Python keeps small objects in pools of 16 KiB. One that holds only filling was no gap.
        pools = Counter(id(piece) >> 14 for piece in filling)
        whole = max(pools.values())
        filling[:] = [piece for piece in filling if pools[id(piece) >> 14] < whole]
    # Larger objects, and all that numpy and ZeroMQ allocate, land in the gaps of the C heap.
    for size in (4000, 1000, 250, 60, 20):
        for _ in range(2**20 // size):
            ctypes.pythonapi.PyMem_RawMalloc(size)
    return fillings


for _name in _IMPORTED_AT_START:
    import_module(_name)
PanelWidget.sends_assets = False
hosting.draw_charts_offline()
hosting.capture_outputs_in_python()
in_kernel.guard_widgets()
# At any other level it opens with advice on Ctrl-C and on connecting a console.
_app: Any = _Application.instance(config=_CONFIG, capture_fd_output=False, log_level="CRITICAL")
BaseIPythonApplication.initialize(_app, [])
_shell: Any = ZMQInteractiveShell.instance(config=_CONFIG, compiler_class=XCachingCompiler)
# `Out` would keep the parts of every page that a kernel has shown to readers.
_shell.displayhook.do_full_cache = False
_rehearse(_shell)
gc.collect()
_filling = _fill_gaps() if FORKS else []
# The collector writes to every object it visits, which would give each fork a copy of its own.
gc.freeze()


def run_kernel(connection_file: str) -> None:
    # Bound to the server's standard error now, before the kernel redirects that to the visitor.
    logging.basicConfig(format=LOG_FORMAT, level=logging.ERROR)
    _app.connection_file = connection_file
    # Even reading an object writes to it. The kernel would read every module, for a debugger that it lacks.
    vars(ipkernel)["sys"] = SimpleNamespace(modules={}, platform=sys.platform)
    _app.initialize([])
    vars(ipkernel)["sys"] = sys
    _app.log = _app.kernel.log = logging.getLogger("kernel")
    # The shell and ipywidgets were there before the kernel was.
    _shell.kernel = _app.kernel
    _shell.init_sys_modules()
    ipywidgets.register_comm_target()
    _app.start()
