"""The handbook's pages: prose at once, then each panel's first view as the kernel gives it."""

import copy
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
import nbformat
from nbformat import NotebookNode
from tornado.web import HTTPError
from voila.execute import VoilaExecutor
from voila.tornado.handler import TornadoVoilaHandler

from rpgrules.core.language import Language
from rpgrules.publish.server import wording
from rpgrules.publish.server.assets import Assets
from rpgrules.publish.server.options import Options
from rpgrules.publish.server.pool import Kernel
from rpgrules.publish.server.visitors import VisitorHandler
from rpgrules.publish.site import Frame, fill_slot, frame_page, message_page
from rpgrules.ui.contents import PAGES

CELL_SECONDS = 60
RETRY_SECONDS = 30
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__name__.rpartition(".")[0]),
    autoescape=True,
    enable_async=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Output:
    """What a code cell showed. No `html` means that it failed."""

    slot: int
    html: str | None
    widgets: tuple[dict[str, Any], ...] = ()


def page_url(base_url: str, name: str) -> str:
    return f"{base_url}voila/render/{name}.ipynb"


@lru_cache(maxsize=128)
def _load(
    file: Path, modified: int, lang: Language, assets: Assets, base_url: str
) -> tuple[Frame, dict[int, NotebookNode]]:
    """A page's frame and its code cells by slot. `modified` lets an author's edit show on reload."""
    notebook = nbformat.read(file, as_version=4)
    frame = frame_page(
        file.stem, notebook, lang=lang, asset_url=assets.url, page_url=lambda name: page_url(base_url, name)
    )
    return frame, {slot: cell for slot, cell in enumerate(notebook.cells) if cell.cell_type == "code"}


class HandbookHandler(VisitorHandler):
    """Answers every error with a page of the handbook. By itself, it is the 404 page."""

    @property
    def lang(self) -> Language:
        return "en" if self.request.query_arguments.get("lang") == [b"en"] else "sv"

    def get(self, *args: str) -> Any:
        raise HTTPError(404)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        title, body = wording.NOT_FOUND if status_code == 404 else wording.REFUSED
        self.finish(
            message_page(
                title,
                body,
                lang=self.lang,
                asset_url=self.settings["assets"].url,
                page_url=lambda name: page_url(self.base_url, name),
            )
        )


class HomeHandler(HandbookHandler):
    def get(self, *args: str) -> None:
        self.redirect(page_url(self.base_url, "index") + ("?lang=en" if self.lang == "en" else ""))

    head = get


class PageHandler(TornadoVoilaHandler, HandbookHandler):  # type: ignore[misc]
    kernel: Kernel | None = None

    async def get_generator(self, path: str) -> AsyncIterator[str]:
        options: Options = self.settings["options"]
        assets: Assets = self.settings["assets"]
        file = options.notebooks / f"{path}.ipynb"
        if path not in PAGES or not file.is_file():
            raise HTTPError(404)
        frame, cells = _load(file, file.stat().st_mtime_ns, self.lang, assets, self.base_url)
        self.set_header("Cache-Control", "no-store" if cells else "no-cache")
        if cells:
            self.kernel = self.pool.take(self.current_user.username)
            if self.kernel is None:
                self.set_status(503)
                self.set_header("Retry-After", RETRY_SECONDS)
        page = _TEMPLATES.get_template("index.html.j2").generate_async(
            frame=frame,
            slots=list(cells),
            kernel=self.kernel,
            outputs=self._outputs(self.kernel, cells) if self.kernel else (),
            page_config=self.settings["page_config"] | {"kernelId": self.kernel and self.kernel.id},
            # Reading the token sets its cookie. Voilà never does, so its shutdown request is refused.
            xsrf_token=self.xsrf_token.decode(),
            asset_url=assets.url,
            fill_slot=fill_slot,
            widget_view=WIDGET_VIEW,
            wording=wording,
        )
        async for snippet in page:
            yield snippet

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self.kernel:
            self.pool.release(self.kernel)

    async def _outputs(self, kernel: Kernel, cells: dict[int, NotebookNode]) -> AsyncIterator[Output]:
        waiting = list(cells)
        try:
            client = await kernel.started
            kernel.touch()
            notebook = NotebookNode(cells=copy.deepcopy(list(cells.values())), metadata=NotebookNode())
            executor = VoilaExecutor(notebook, timeout=CELL_SECONDS, store_widget_state=False)
            executor.kc = client
            client.execute(f"import os; os.environ['QUERY_STRING'] = {self.request.query!a}", silent=True)
            client.execute(f"import rpgrules; rpgrules.set_language({self.lang!a})", silent=True)
            for index, cell in enumerate(notebook.cells):
                await executor.execute_cell(cell, None, index, store_history=False)
                kernel.touch()
                shown = [output.data for output in cell.outputs if "data" in output]
                html = "".join(data.get("text/html", "") for data in shown)
                widgets = tuple({WIDGET_VIEW: data[WIDGET_VIEW]} for data in shown if WIDGET_VIEW in data)
                yield Output(waiting.pop(0), html, widgets)
            # From here on only the browser talks to the kernel; unread copies would pile up.
            client.stop_channels()
        except Exception:
            if kernel.id in self.pool.in_use:
                self.log.exception("Could not run %s", self.request.path)
            self.pool.release(kernel)
            for slot in waiting:
                yield Output(slot, None)
