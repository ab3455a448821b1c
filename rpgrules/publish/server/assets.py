"""Static files: a fixed table of names, so no request ever becomes a path."""

import asyncio
import gzip
import hashlib
import mimetypes
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jupyterlab_server.config import get_federated_extensions
from tornado.web import HTTPError, RequestHandler
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

from rpgrules.publish.site import Site, asset_files

WIDGET_EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget")
_OWN_SCRIPTS = Path(__file__).with_name("static")
# Python's own table: the system's may call JavaScript plain text, which browsers then refuse.
_TYPES = mimetypes.MimeTypes()


class Assets:
    """Addresses hold a digest of all the files, so browsers may keep them for ever."""

    def __init__(self, base_url: str, site: Site) -> None:
        self.files = asset_files(site) | _scripts(_OWN_SCRIPTS, "server")
        for folder in reversed(collect_static_paths(["voila"], "base")):
            self.files |= _scripts(Path(folder), "voila")
        installed = get_federated_extensions(get_voila_labextensions_path())
        for name in WIDGET_EXTENSIONS:
            self.files |= _scripts(Path(installed[name]["ext_path"], "static"), f"extensions/{name}/static")
        self.version = _digest(self.files)
        self._prefix = f"{base_url}assets/{self.version}/"

    def url(self, name: str) -> str:
        return self._prefix + name


def _scripts(folder: Path, prefix: str) -> dict[str, bytes]:
    return {f"{prefix}/{file.name}": file.read_bytes() for file in folder.glob("*.js")}


def _digest(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    return digest.hexdigest()[:12]


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class AssetHandler(RequestHandler):
    async def get(self, version: str, name: str) -> None:
        assets: Assets = self.settings["assets"]
        if version != assets.version or name not in assets.files:
            raise HTTPError(404)
        content = assets.files[name]
        kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
        self.set_header("Content-Type", f"{kind}; charset=utf-8" if name.endswith((".js", ".css")) else kind)
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("X-Content-Type-Options", "nosniff")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = await asyncio.to_thread(_compressed, content)
        self.finish(content)

    head = get
