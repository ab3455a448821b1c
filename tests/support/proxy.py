"""The publishing guide's nginx configuration, run on free ports of this machine."""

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
_SELF_SIGNED = "openssl req -x509 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1,IP:::1"
_SCRATCH = "".join(
    f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
)


def _has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@contextmanager
def nginx_before(server, folder):
    """Gives the site over TLS. Its `other_roots` are plain HTTP, and IPv6 where the machine has that."""
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        plain, port = one.getsockname()[1], other.getsockname()[1]
    subprocess.run(
        [*_SELF_SIGNED.split(), "-out", "fullchain.pem", "-keyout", "privkey.pem"], cwd=folder, check=True
    )
    recipe = _RECIPE.read_text(encoding="utf-8")
    ipv6 = "listen [::1]:" if _has_ipv6() else "# "
    for written, here in {
        "127.0.0.1:8866": urlsplit(server.root).netloc,
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen [::]:80;": f"{ipv6}{plain};",
        "listen 443 ssl;": f"listen 127.0.0.1:{port} ssl;",
        "listen [::]:443 ssl;": f"{ipv6}{port} ssl;",
        "https://$host": f"https://$host:{port}",
        "/etc/letsencrypt/live/rules.example.org": str(folder),
    }.items():
        assert written in recipe
        recipe = recipe.replace(written, here)
    site = Site(f"https://127.0.0.1:{port}/rules/", str(folder / "fullchain.pem"))
    site.other_roots = [f"http://{host}:{plain}/rules/" for host in ["127.0.0.1", *["[::1]"] * _has_ipv6()]]
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {_SCRATCH}\n{recipe} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or (folder / "nginx.pid").exists(), "nginx listens")
            assert process.poll() is None, "nginx refused the configuration"
            yield site
        finally:
            process.terminate()
