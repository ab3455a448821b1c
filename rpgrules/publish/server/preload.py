"""What a kernel holds before its visitor comes. Importing this file does the slow work."""

import gc
import logging
import os
from typing import Any

from rpgrules.publish.server.process import LOG_FORMAT, skip_imports

skip_imports("rfc3987_syntax", "debugpy", "jedi")

import ipywidgets  # noqa: E402
from ipykernel.kernelapp import IPKernelApp  # noqa: E402
from traitlets.config import Config  # noqa: E402

from rpgrules.ui import warm_up  # noqa: E402

warm_up()
# The collector writes to every object it visits, which would give each fork a copy of its own.
gc.freeze()


def run_kernel(connection_file: str) -> None:
    # A profile of the server's own keeps the user's IPython start-up files and history out.
    os.environ["IPYTHONDIR"] = os.path.dirname(connection_file)
    # Bound to the server's standard error now, before the kernel redirects that to the visitor.
    logging.basicConfig(format=LOG_FORMAT, level=logging.ERROR)
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShellApp": {"ignore_cwd": True}})
    kernel: Any = IPKernelApp.instance(
        config=config,
        connection_file=connection_file,
        capture_fd_output=False,
        log_level="ERROR",
        # With a parent named, the kernel does not print advice on connecting a console.
        parent_handle=1 if os.name == "posix" else 0,
    )
    kernel.initialize([])
    # ipywidgets does this on import, but there was no kernel then.
    ipywidgets.register_comm_target()
    kernel.start()
