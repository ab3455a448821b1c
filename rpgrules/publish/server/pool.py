"""The kernels: a few warm ones, and a seat with one for each page that is in use."""

import asyncio
import logging
import time
import uuid
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from queue import Empty

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from rpgrules.publish.server.process import FORKS
from rpgrules.publish.site import Notebook

WARM_KERNELS = 3
START_SECONDS = 120
# A phone on a poor line may need this long to fetch Voilà's front end.
CONNECT_SECONDS = 60
# How long a page must have been left alone to lose its seat to another. An author's loses its state too.
GIVES_WAY_SECONDS = 10
AUTHORS_GIVES_WAY_SECONDS = 60
# A page that waits asks every two seconds.
KEEPS_TURN_SECONDS = 6
SWEEP_SECONDS = 0.5
RETRY_SECONDS = 10
# We connect before a new kernel listens, and ZeroMQ would wait 100 to 200 ms to try again.
RECONNECT_MS = 15

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Kernel:
    """A kernel from the moment that it is asked for. `started` gives a client for it, unless it failed."""

    id: str
    started: "asyncio.Task[AsyncKernelClient | None]"
    visitor: str | None = None
    notebook: Notebook | None = None
    last_used: float = field(default_factory=time.monotonic)
    is_working: bool = True
    hang_up: Callable[[], None] | None = None

    def touch(self) -> None:
        self.last_used = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self.last_used

    @property
    def gives_way(self) -> bool:
        is_authors = self.notebook and self.notebook.is_authors
        patience = AUTHORS_GIVES_WAY_SECONDS if is_authors else GIVES_WAY_SECONDS
        return not self.is_working and self.idle_seconds > patience

    async def is_dead(self) -> bool:
        return self.started.done() and not ((client := self.started.result()) and await client.is_alive())


async def _until_ready(client: AsyncKernelClient) -> None:
    """As `wait_for_ready`, which then listens for 0.2 s of silence while the next visitor waits."""
    while await client.is_alive():
        with suppress(TimeoutError, Empty):
            await client.kernel_info(reply=True, timeout=1)
            # What it broadcast before we had subscribed is lost, and then it is asked again.
            await client.get_iopub_msg(timeout=RECONNECT_MS / 1000)
            return
    raise RuntimeError("The kernel died before it answered")


class Pool:
    def __init__(self, manager: AsyncMappingKernelManager, limit: int, idle_seconds: float) -> None:
        self.manager = manager
        self.limit = limit
        self.idle_seconds = idle_seconds
        self.in_use: dict[str, Kernel] = {}
        self.healthy = False
        self._context = zmq.asyncio.Context.shadow(manager.context)
        self._context.setsockopt(zmq.RECONNECT_IVL, RECONNECT_MS)
        self._retry_at = 0.0
        self._warm: deque[Kernel] = deque()
        self._borrowed: dict[str, Kernel] = {}
        self._queue: dict[str, float] = {}
        """When each visitor that waits for a seat last asked, in the order that they came."""
        # Starting many at once would take the processor from those who are already playing.
        self._starting = asyncio.Semaphore(1 if FORKS else 2)
        self._stopping: set[asyncio.Task[None]] = set()

    @property
    def warm(self) -> int:
        return sum(kernel.started.done() for kernel in self._warm)

    @property
    def has_spare(self) -> bool:
        """Whether a seat can be had at no one's cost."""
        return self.warm > 0 and len(self.in_use) + len(self._queue) < self.limit

    def take(self, visitor: str, notebook: Notebook) -> Kernel | None:
        """A seat with a kernel that nobody has used. None means that the visitor must ask again."""
        self._queue[visitor] = time.monotonic()
        idle = [kernel for kernel in self.in_use.values() if kernel.gives_way]
        seats = self.limit - len(self.in_use) + len(idle)
        # Kernels that are being stopped count too, or dropped requests could start them without bound.
        if visitor not in islice(self._queue, seats) or len(self._stopping) > self.limit:
            return None
        del self._queue[visitor]
        if len(self.in_use) >= self.limit:
            self.release(min(idle, key=lambda k: (k.notebook and k.notebook.is_authors, k.last_used)))
        kernel = self._unused()
        kernel.visitor, kernel.notebook = visitor, notebook
        kernel.touch()
        self.in_use[kernel.id] = kernel
        return kernel

    def borrow(self) -> Kernel:
        """A kernel for the server's own work, which takes no seat."""
        kernel = self._unused()
        self._borrowed[kernel.id] = kernel
        return kernel

    def release(self, kernel: Kernel) -> None:
        if self.in_use.pop(kernel.id, None) or self._borrowed.pop(kernel.id, None):
            if kernel.hang_up:
                kernel.hang_up()
            self._discard(kernel)

    async def maintain(self) -> None:
        """Free what is idle or dead, and keep warm kernels at hand, until cancelled."""
        while True:
            for kernel in list(self.in_use.values()):
                if self._is_idle(kernel) or await kernel.is_dead():
                    self.release(kernel)
            for kernel in list(self._warm):
                if await kernel.is_dead():
                    self._warm.remove(kernel)
                    self._discard(kernel)
            long_ago = time.monotonic() - KEEPS_TURN_SECONDS
            self._queue = {visitor: asked for visitor, asked in self._queue.items() if asked > long_ago}
            # One at a time, to leave the processor to the page that just took one.
            wanted = WARM_KERNELS if len(self.in_use) < self.limit else 1
            if self.warm == len(self._warm) < wanted and time.monotonic() >= self._retry_at:
                self._warm.append(self._new_kernel())
            await asyncio.sleep(SWEEP_SECONDS)

    async def close(self) -> None:
        for kernel in [*self.in_use.values(), *self._borrowed.values()]:
            self.release(kernel)
        while self._warm:
            self._discard(self._warm.pop())
        await asyncio.gather(*self._stopping)

    def _is_idle(self, kernel: Kernel) -> bool:
        if kernel.hang_up:
            return kernel.idle_seconds > self.idle_seconds
        return not kernel.is_working and kernel.idle_seconds > min(self.idle_seconds, CONNECT_SECONDS)

    def _unused(self) -> Kernel:
        return self._warm.popleft() if self._warm else self._new_kernel()

    def _new_kernel(self) -> Kernel:
        kernel_id = str(uuid.uuid4())
        return Kernel(kernel_id, asyncio.create_task(self._start(kernel_id)))

    async def _start(self, kernel_id: str) -> AsyncKernelClient | None:
        client = None
        try:
            async with self._starting:
                await self.manager.start_kernel(kernel_id=kernel_id)
                manager = self.manager.get_kernel(kernel_id)
                client = AsyncKernelClient(parent=manager, context=self._context)
                client.load_connection_info(manager.get_connection_info())
                client.start_channels(stdin=False, hb=False, control=False)
                await asyncio.wait_for(_until_ready(client), START_SECONDS)
        except Exception:
            log.exception("A kernel failed to start")
            self.healthy = False
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if client:
                client.stop_channels()
            return None
        self.healthy = True
        return client

    def _discard(self, kernel: Kernel) -> None:
        task = asyncio.create_task(self._stop(kernel))
        self._stopping.add(task)
        task.add_done_callback(self._stopping.discard)

    async def _stop(self, kernel: Kernel) -> None:
        if (client := await kernel.started) and client.channels_running:
            client.stop_channels()
        if kernel.id in self.manager:
            await self.manager.shutdown_kernel(kernel.id, now=True)
