"""A kernel's process. On Linux each is forked from one that has imported everything already,
so it starts in a fraction of a second and shares most of its memory."""

import multiprocessing
import os
import sys
import threading
from importlib import import_module
from multiprocessing.process import BaseProcess

# Forking is unsafe on macOS and absent on Windows. There, each kernel imports for itself.
FORKS = sys.platform == "linux"
_PRELOAD = "rpgrules.server.preload"


def prepare() -> None:
    """Call this before importing Voilà, so that the kernels' imports run alongside the server's."""
    # One BLAS thread keeps forking safe. A safe path keeps the working directory out of imports.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", PYTHONSAFEPATH="1")
    skip_imports("rfc3987_syntax")
    if FORKS:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([_PRELOAD])
        forkserver.ensure_running()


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
    threading.Thread(target=_exit_with_server, daemon=True).start()
    import_module(_PRELOAD).run_kernel(connection_file)


def _exit_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
