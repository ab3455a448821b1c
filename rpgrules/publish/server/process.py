"""A kernel's process. On Linux each is forked from one that has imported everything already,
so it starts in a fraction of a second and shares most of its memory."""

import multiprocessing
import os
import sys
import threading
from importlib import import_module
from multiprocessing.process import BaseProcess

from rpgrules.publish.server import heap
from rpgrules.publish.stopping import children_deaf_to_ctrl_c

# Forking is unsafe on macOS and absent on Windows. There, each kernel imports for itself.
FORKS = sys.platform == "linux"
FILES_PER_KERNEL = 64
LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_PRELOAD = "rpgrules.publish.server.preload"


def prepare(max_kernels: int, scratch: str) -> None:
    """Call this before importing Voilà, so that the kernels' imports run alongside the server's."""
    # One BLAS thread keeps forking safe. A safe path keeps the working directory out of imports.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", PYTHONSAFEPATH="1")
    # A profile of the server's own keeps the user's IPython start-up files and history out.
    os.environ["IPYTHONDIR"] = scratch
    os.environ.update(heap.ENVIRONMENT)
    skip_imports("rfc3987_syntax")
    _allow_open_files(max_kernels)
    if FORKS:
        from multiprocessing import forkserver

        # Each child runs the command's own script again, up to its main guard.
        forkserver.set_forkserver_preload(["rpgrules.cli", _PRELOAD])
        with children_deaf_to_ctrl_c():
            forkserver.ensure_running()


def _allow_open_files(kernels: int) -> None:
    """The usual limit, 256 on macOS and 1024 on Linux, is too low for a full server."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 1024 + FILES_PER_KERNEL * kernels
        if 0 < soft < wanted:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def skip_imports(*names: str) -> None:
    """Make optional packages look absent. jsonschema's rfc3987_syntax alone takes seconds to import."""
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]


def start_kernel(connection_file: str) -> BaseProcess:
    """Blocks until the imports are done, the first time."""
    context = multiprocessing.get_context("forkserver") if FORKS else multiprocessing.get_context("spawn")
    process = context.Process(target=_run_kernel, args=(connection_file,), daemon=True)
    process.start()
    return process


def _run_kernel(connection_file: str) -> None:
    if sys.platform != "win32":
        # A kernel listens for Ctrl+C while it works, so it leaves the terminal's process group.
        os.setsid()
    threading.Thread(target=_exit_with_server, daemon=True).start()
    import_module(_PRELOAD).run_kernel(connection_file)


def _exit_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
