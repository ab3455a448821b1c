"""What a notebook shows before anyone uses it. Two kernels work that out for all readers, and it is kept."""

import asyncio
import time
from dataclasses import dataclass

from rpgrules.core.language import Language
from rpgrules.publish.server.pool import Kernel, Pool
from rpgrules.publish.server.running import FAILED, Outputs, call_in_kernel, has_failure, log, run_cells
from rpgrules.publish.site import Notebook, slot_html
from rpgrules.publish.site.outputs import address_clashes

KERNELS = 2
PAGES_PER_KERNEL = 500
MOST_WAITING = 200
MOST_KEPT = 128
# An author's notebook may read files, roll dice or tell the time.
KEPT_SECONDS = 60

Views = dict[int, str]


@dataclass
class _Desk:
    kernel: Kernel | None = None
    pages: int = 0


class Reading:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._kept: dict[tuple[Notebook, str, int], asyncio.Task[Views]] = {}
        self._waiting: set[asyncio.Task[Views]] = set()
        # The desk that was used last has the warmest caches, and the other may never need a kernel.
        self._desks = asyncio.LifoQueue[_Desk]()
        for _ in range(KERNELS):
            self._desks.put_nowait(_Desk())
        self._for_authors = asyncio.Semaphore(KERNELS)

    def views(self, notebook: Notebook, lang: Language, query: str) -> "asyncio.Task[Views] | None":
        """The HTML of each slot, or None if too many are waiting for theirs. The query includes `lang`."""
        key = notebook, query, int(time.monotonic() // KEPT_SECONDS) if notebook.is_authors else 0
        if not (task := self._kept.pop(key, None)):
            if len(self._waiting) >= MOST_WAITING:
                return None
            task = asyncio.create_task(self._work_out(key, lang))
            self._waiting.add(task)
            task.add_done_callback(self._waiting.discard)
        self._kept[key] = task
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return task

    async def _work_out(self, key: tuple[Notebook, str, int], lang: Language) -> Views:
        notebook, query, _ = key
        if notebook.is_authors:
            # Its code may be slow, and may change the kernel for good.
            async with self._for_authors:
                outputs = await self._run(_Desk(), notebook, lang, query, most_pages=1)
        else:
            desk = await self._desks.get()
            try:
                outputs = await self._run(desk, notebook, lang, query, PAGES_PER_KERNEL)
            finally:
                self._desks.put_nowait(desk)
        if has_failure(outputs.values()):
            self._kept.pop(key, None)
        views = {slot: slot_html(shown) for slot, shown in outputs.items()}
        for clash in address_clashes(views) if notebook.is_authors else ():
            log.warning("%s, %s", notebook.file, clash)
        return views

    async def _run(
        self, desk: _Desk, notebook: Notebook, lang: Language, query: str, most_pages: int
    ) -> Outputs:
        if not desk.kernel or await desk.kernel.is_dead():
            self._clear(desk)
        kernel = desk.kernel = desk.kernel or self._pool.borrow()
        outputs = dict.fromkeys(notebook.code, FAILED)
        if client := await kernel.started:
            call_in_kernel(client, "serve_readers")
            outputs = await run_cells(client, notebook, lang, query)
        desk.pages += 1
        if desk.pages >= most_pages or has_failure(outputs.values()):
            self._clear(desk)
        return outputs

    def _clear(self, desk: _Desk) -> None:
        if desk.kernel:
            self._pool.release(desk.kernel)
        desk.kernel, desk.pages = None, 0
