"""A real `rpgrules serve`, in a process of its own, on a free port of this machine."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import psutil
import requests

COMMAND = [sys.executable, "-P", "-c", "from rpgrules.cli import main; raise SystemExit(main())", "serve"]


def wait_until(condition, what, seconds=60):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)
    return result


def direct_session():
    """An HTTP session that ignores any proxy set in the environment."""
    session = requests.Session()
    session.trust_env = False
    return session


class Site:
    """The handbook at an address that ends in a slash."""

    def __init__(self, root, certificate=True):
        self.root, self.certificate = root, certificate

    def url(self, page="index", **parameters):
        return f"{self.root}voila/render/{page}.ipynb" + (f"?{urlencode(parameters)}" if parameters else "")

    def get(self, path, **options):
        with direct_session() as session:
            return session.get(self.root + path, timeout=60, verify=self.certificate, **options)

    def health(self):
        return self.get("health").json()

    def wait_for_kernels_in_use(self, count):
        # Shorter than the server's own patience with a page that never connects.
        wait_until(lambda: self.health()["in_use"] == count, f"{count} kernels are in use", seconds=30)


class Server(Site):
    def __init__(self, process, log_file):
        self.process = process
        self._log_file = log_file
        super().__init__(wait_until(self._announced_url, "the server prints its address", seconds=180))
        wait_until(self._is_ready, "a kernel is ready", seconds=180)

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8")

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernels(self):
        """The kernels' processes, oldest first. Their helpers have one thread each."""
        kernels = []
        for process in self.descendants():
            try:
                if process.num_threads() > 2:
                    kernels.append((process.create_time(), process.pid, process))
            except psutil.NoSuchProcess:
                continue
        return [process for *_, process in sorted(kernels)]

    def _is_ready(self):
        assert "A kernel failed to start" not in self.log, self.log
        return self.health()["ready"]

    def _announced_url(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log}"
        found = re.search(r"Serving the handbook at (\S+) ", self.log)
        return found and found[1]


@contextmanager
def running_server(*arguments, command=COMMAND, **popen_options):
    with tempfile.TemporaryDirectory() as folder:
        log_file = Path(folder, "server.log")
        with log_file.open("wb") as log:
            process = subprocess.Popen(
                [*command, "--no-browser", "--host", "127.0.0.1", "--port", "0", *map(str, arguments)],
                stdout=log,
                stderr=log,
                **({"cwd": folder} | popen_options),
            )
        try:
            yield Server(process, log_file)
        finally:
            process.terminate()
            try:
                process.wait(timeout=60)
            finally:
                process.kill()
