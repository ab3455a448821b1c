"""Gives a page that is in use a kernel of its own, with the notebook run in it."""

import asyncio

from jupyter_client.asynchronous.client import AsyncKernelClient
from tornado.web import HTTPError

from rpgrules.publish.hosting import widget_ids
from rpgrules.publish.server.pages import NotebookHandler
from rpgrules.publish.server.pool import Kernel
from rpgrules.publish.server.reading import Views
from rpgrules.publish.server.running import FAILED, Widgets, call_in_kernel, make_widgets, run_cells
from rpgrules.publish.site import Notebook, slot_html


class SeatHandler(NotebookHandler):
    """No content means no seat, and a conflict that the notebook is no longer the page's `version`.

    With `if_spare`, the visitor has only reached for a control so far.
    """

    kernel: Kernel | None = None
    seating: "asyncio.Task[None] | None" = None

    async def post(self, name: str) -> None:
        # The server may not know that the page's old line is dead, and its seat may be the last one.
        self.release(self.get_body_argument("previous", ""))
        version, now = self.get_body_argument("version", ""), self.site.notebooks.get(name)
        if version and not (now and now.version == version):
            raise HTTPError(409)
        notebook = self.notebook(name)
        if self.pool.has_spare or not self.get_body_argument("if_spare", ""):
            self.kernel = self.pool.take(self.current_user.username, notebook)
        if not self.kernel:
            self.set_status(204)
            return
        self.set_header("Content-Type", "application/json")
        # The page then knows that the server is there, however long the rest takes.
        self.flush()
        self.seating = asyncio.create_task(self._seat(self.kernel, notebook))
        await asyncio.wait([self.seating])
        if not self.seating.cancelled():
            self.seating.result()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self.kernel and self.seating:
            self.seating.cancel()
            self.pool.release(self.kernel)

    async def _seat(self, kernel: Kernel, notebook: Notebook) -> None:
        client = await asyncio.shield(kernel.started)
        widgets, views = await self._run(client, notebook) if client else (None, {})
        if not client or widgets is None:
            self.pool.release(kernel)
            self.write({"kernel": None})
            return
        call_in_kernel(client, "show", [model for models in widgets.values() for model in models])
        kernel.is_working = False
        kernel.touch()
        self.write({"kernel": kernel.id, "widgets": widgets, "views": views})

    async def _run(self, client: AsyncKernelClient, notebook: Notebook) -> tuple[Widgets | None, Views]:
        if not notebook.is_authors:
            # Our panels are told the link when they connect.
            return await make_widgets(client, notebook, self.lang), {}
        outputs = await run_cells(client, notebook, self.lang, self.query)
        if FAILED in outputs.values():
            return None, {}
        views = {slot: slot_html(shown) for slot, shown in outputs.items()}
        return {slot: widget_ids(shown) for slot, shown in outputs.items()}, views
