"""A pytest plugin, loaded before nbval, that pays for slow imports once and not for each notebook.

Each notebook still gets a new process and a new kernel, forked from one that has only imported.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
from pathlib import Path

# Optional for jsonschema, which has no use for it in a notebook and takes seconds to import it.
sys.modules["rfc3987_syntax"] = None

_PRELOAD = [__name__, "pytest", "ipykernel.kernelapp", "altair", "rpgrules.ui.live", "rpgrules.ui.panels"]


def pytest_configure():
    # Forking is unsafe on macOS and absent on Windows.
    if sys.platform == "linux":
        import nbval.kernel

        # Threads in BLAS would make forking unsafe here too, and take the other workers' cores.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        multiprocessing.set_forkserver_preload(_PRELOAD)
        nbval.kernel.start_new_kernel = _start_kernel


def _start_kernel(startup_timeout, cwd, **_):
    kernel = _Kernel(cwd)
    # A heartbeat would give up on a kernel that is slow to start.
    kernel.client.start_channels(hb=False)
    kernel.client.wait_for_ready(timeout=startup_timeout)
    return kernel, kernel.client


class _Kernel:
    """What nbval asks of a kernel manager."""

    def __init__(self, cwd):
        from jupyter_client import BlockingKernelClient, write_connection_file
        from jupyter_client.kernelspec import KernelSpec

        self.kernel_spec = KernelSpec(language="python")
        self._folder = tempfile.TemporaryDirectory()
        place = str(Path(self._folder.name, "kernel"))
        file, connection = write_connection_file(f"{place}.json", ip=place, transport="ipc", key=b"test")
        self._process = multiprocessing.get_context("forkserver").Process(
            target=_run, args=(file, cwd), daemon=True
        )
        self._process.start()
        self.is_alive = self._process.is_alive
        self.client = BlockingKernelClient()
        self.client.load_connection_info(connection)

    def interrupt_kernel(self):
        os.kill(self._process.pid, signal.SIGINT)

    def shutdown_kernel(self, now):
        self._process.kill()
        self._process.join()
        self._folder.cleanup()


def _run(connection_file, cwd):
    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp

    os.chdir(cwd)
    os.environ["IPYTHONDIR"] = os.path.dirname(connection_file)
    kernel = IPKernelApp.instance(connection_file=connection_file, parent_handle=1, log_level="ERROR")
    kernel.initialize([])
    # ipywidgets does this on import, but there was no kernel then.
    ipywidgets.register_comm_target()
    kernel.start()
