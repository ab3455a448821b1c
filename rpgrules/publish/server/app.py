"""Voilà, with only the routes that the handbook needs."""

import asyncio
import logging
import re
import signal
import socket
import threading
import webbrowser
from typing import Any

import zmq
from jupyter_server.base.handlers import log
from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from rpgrules.publish.server import channel, pages
from rpgrules.publish.server.assets import WIDGET_EXTENSIONS, AssetHandler, Assets
from rpgrules.publish.server.options import Options
from rpgrules.publish.server.pool import Pool
from rpgrules.publish.server.process import FILES_PER_KERNEL, LOG_FORMAT
from rpgrules.publish.server.reading import Reading
from rpgrules.publish.server.seats import SeatHandler
from rpgrules.publish.server.visitors import Visitors
from rpgrules.publish.site import Site, read_site
from rpgrules.publish.stopping import stop_signals

MAX_REQUEST_BODY_BYTES = 4096
# Vega compiles expressions with eval, and anywidget imports its script from a blob.
CONTENT_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class HealthHandler(RequestHandler):
    def get(self) -> None:
        pool: Pool = self.settings["pool"]
        self.set_status(200 if pool.healthy else 503)
        self.set_header("Cache-Control", "no-store")
        self.finish(
            {"ready": pool.healthy, "in_use": len(pool.in_use), "warm": pool.warm, "limit": pool.limit}
        )

    head = get


class RobotsHandler(RequestHandler):
    def get(self) -> None:
        """Every page may be read. A crawler that runs scripts is kept from taking a seat."""
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(f"User-agent: *\nDisallow: {self.settings['base_url']}api/\n")

    head = get


class Handbook(Voila):  # type: ignore[misc]
    """Never `initialize`d, so no Voilà or Jupyter configuration file can loosen a guard."""

    def __init__(self, options: Options, connection_dir: str) -> None:
        config = {
            "MultiKernelManager": {"kernel_manager_class": "rpgrules.publish.server.launcher.KernelManager"},
            "MappingKernelManager": {"buffer_offline_messages": False},
            # Printed text never reaches the browser, so there is no flood to measure.
            "ZMQChannelsWebsocketConnection": {"limit_rate": False},
            "VoilaConfiguration": {
                "extension_allowlist": list(WIDGET_EXTENSIONS),
                "multi_kernel_manager_class": "rpgrules.publish.server.launcher.Kernels",
            },
        }
        super().__init__(
            config=Config(config),
            log=logging.getLogger("rpgrules.publish.server"),
            base_url=options.base_url,
            root_dir=connection_dir,
            connection_dir=connection_dir,
            identity_provider_class=Visitors,
        )
        self.options = options
        self._told: tuple[str, ...] = ()
        self.voila_configuration = VoilaConfiguration(parent=self)

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        options = self.options
        assets = Assets(options.base_url, read_site(options.notebooks))
        self.kernel_manager.context.set(zmq.MAX_SOCKETS, 1024 + FILES_PER_KERNEL * options.max_kernels)
        self.pool = Pool(self.kernel_manager, options.max_kernels, options.idle_seconds)
        return settings | {
            "pool": self.pool,
            "reading": Reading(self.pool),
            "read_site": self.read_site,
            "assets": assets,
            "page_config": self._page_config(settings, assets),
            # Off, the Host header must be local, which stops other sites from rebinding a name to us.
            "allow_remote_access": options.public,
            "headers": {"Content-Security-Policy": CONTENT_POLICY, "Referrer-Policy": "same-origin"},
            "xsrf_cookie_kwargs": {"path": options.base_url, "samesite": "Lax"},
            "compress_response": True,
            "websocket_max_message_size": channel.MAX_MESSAGE_BYTES,
            "default_handler_class": pages.HandbookHandler,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        base = re.escape(self.base_url)
        kernel = r"(?P<kernel_id>[0-9a-f-]{36})"
        voila = {"voila_configuration": self.voila_configuration}
        return [
            (f"(?:/|{base}?)", pages.HomeHandler),
            (rf"{base}voila/render/([^/]+)\.ipynb", pages.PageHandler, voila),
            (f"{base}api/seats/([^/]+)", SeatHandler),
            (f"(?:/|{base})robots\\.txt", RobotsHandler),
            (rf"{base}assets/(\w+)/(.+)", AssetHandler),
            (f"{base}api/kernels/{kernel}", channel.KernelModelHandler),
            (f"{base}api/kernels/{kernel}/channels", channel.ChannelHandler),
            (f"{base}voila/api/shutdown/{kernel}", channel.ReleaseHandler),
            (f"{base}health", HealthHandler),
        ]

    def read_site(self) -> Site:
        """Anew for each request, so that an author's edit shows on reload."""
        site = read_site(self.options.notebooks)
        for line in site.left_out:
            if line not in self._told:
                self.log.warning("%s", line)
        self._told = site.left_out
        return site

    def _page_config(self, settings: dict[str, Any], assets: Assets) -> dict[str, Any]:
        config: dict[str, Any] = get_page_config(self.base_url, settings, self.log, self.voila_configuration)
        ours = {"name": "rpgrules", "load": "../../server/extension.js", "extension": "./extension"}
        return config | {
            "fullStaticUrl": assets.url("voila"),
            "fullLabextensionsUrl": assets.url("extensions"),
            "federated_extensions": [*config["federated_extensions"], ours],
        }


def serve(options: Options, sockets: list[socket.socket], connection_dir: str) -> None:
    """Serve until interrupted or terminated, then stop every kernel."""
    logging.basicConfig(format=LOG_FORMAT)
    # Tornado warns of every refused request, with which strangers could fill the log.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # Jupyter would name a setting that has no effect here.
    log().addFilter(lambda record: "allow_remote_access" not in str(record.msg))
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(Handbook(options, connection_dir), sockets))


async def _serve(voila: Handbook, sockets: list[socket.socket]) -> None:
    application = Application(**voila.init_settings())
    application.add_handlers(".*", voila.init_handlers())
    server = HTTPServer(
        application,
        xheaders=True,
        max_body_size=MAX_REQUEST_BODY_BYTES,
        idle_connection_timeout=120,
        body_timeout=30,
    )
    server.add_sockets(sockets)
    upkeep = asyncio.create_task(voila.pool.maintain())
    loop = asyncio.get_running_loop()
    for stop in stop_signals():
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(upkeep.cancel))
    print(f"Serving the handbook at {voila.options.url} (Ctrl+C stops it)", flush=True)
    voila.read_site()
    if voila.options.open_browser:
        threading.Thread(target=webbrowser.open, args=(voila.options.url,), daemon=True).start()
    try:
        await upkeep
    except asyncio.CancelledError:
        pass
    finally:
        server.stop()
        await server.close_all_connections()
        await voila.pool.close()
