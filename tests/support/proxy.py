"""The publishing guide's nginx configuration, run on a free port of this machine."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.server import Site, wait_until

NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
_RECIPE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_SCRATCH = "".join(
    f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
)


@contextmanager
def nginx_before(server, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    recipe = _RECIPE.read_text(encoding="utf-8")
    assert "server 127.0.0.1:8866;" in recipe and "listen 80;" in recipe
    recipe = recipe.replace("127.0.0.1:8866", urlsplit(server.root).netloc)
    recipe = recipe.replace("listen 80;", f"listen 127.0.0.1:{port};")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {_SCRATCH}\n{recipe} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or (folder / "nginx.pid").exists(), "nginx listens")
            assert process.poll() is None, "nginx refused the configuration"
            yield Site(f"http://127.0.0.1:{port}/rules/")
        finally:
            process.terminate()
