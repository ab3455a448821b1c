"""The kernels: a few warm ones that any page can take, and one for each open page."""

import asyncio
import logging
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

WARM_KERNELS = 3
START_SECONDS = 120
# A crawler never connects to its kernel, and a phone on a poor line may need this long.
CONNECT_SECONDS = 60
SWEEP_SECONDS = 0.5
RETRY_SECONDS = 10

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Kernel:
    """A kernel from the moment that it is asked for. `started` gives the server's client for it."""

    id: str
    started: "asyncio.Task[AsyncKernelClient]"
    visitor: str | None = None
    last_used: float = field(default_factory=time.monotonic)
    hang_up: Callable[[], None] | None = None

    def touch(self) -> None:
        self.last_used = time.monotonic()


class Pool:
    def __init__(self, manager: AsyncMappingKernelManager, limit: int, idle_seconds: float) -> None:
        self.manager = manager
        self.limit = limit
        self.idle_seconds = idle_seconds
        self.in_use: dict[str, Kernel] = {}
        self.healthy = False
        self._retry_at = 0.0
        self._warm: deque[Kernel] = deque()
        self._stopping: set[asyncio.Task[None]] = set()

    @property
    def warm(self) -> int:
        return sum(kernel.started.done() for kernel in self._warm)

    def take(self, visitor: str) -> Kernel | None:
        """A kernel that nobody has used, or None when the server is full."""
        # Kernels that are being stopped count too, or dropped requests could start them without bound.
        if len(self.in_use) >= self.limit or len(self._stopping) > self.limit:
            return None
        kernel = self._warm.popleft() if self._warm else self._new_kernel()
        kernel.visitor = visitor
        kernel.touch()
        self.in_use[kernel.id] = kernel
        return kernel

    def release(self, kernel: Kernel) -> None:
        if self.in_use.pop(kernel.id, None):
            if kernel.hang_up:
                kernel.hang_up()
            self._discard(kernel)

    async def maintain(self) -> None:
        """Free what is idle or dead, and keep warm kernels at hand, until cancelled."""
        while True:
            for kernel in list(self.in_use.values()):
                if self._is_idle(kernel) or await self._is_dead(kernel):
                    self.release(kernel)
            for kernel in list(self._warm):
                if await self._is_dead(kernel):
                    self._warm.remove(kernel)
                    self._discard(kernel)
            # One at a time, to leave the processor to the page that just took one.
            if self.warm == len(self._warm) < WARM_KERNELS and time.monotonic() >= self._retry_at:
                self._warm.append(self._new_kernel())
            await asyncio.sleep(SWEEP_SECONDS)

    async def close(self) -> None:
        for kernel in list(self.in_use.values()):
            self.release(kernel)
        while self._warm:
            self._discard(self._warm.pop())
        await asyncio.gather(*self._stopping)

    def _is_idle(self, kernel: Kernel) -> bool:
        allowed = self.idle_seconds if kernel.hang_up else min(self.idle_seconds, CONNECT_SECONDS)
        return kernel.started.done() and time.monotonic() - kernel.last_used > allowed

    async def _is_dead(self, kernel: Kernel) -> bool:
        if not kernel.started.done():
            return False
        return bool(kernel.started.exception()) or not await kernel.started.result().is_alive()

    def _new_kernel(self) -> Kernel:
        kernel_id = str(uuid.uuid4())
        return Kernel(kernel_id, asyncio.create_task(self._start(kernel_id)))

    async def _start(self, kernel_id: str) -> AsyncKernelClient:
        client = None
        try:
            await self.manager.start_kernel(kernel_id=kernel_id)
            manager = self.manager.get_kernel(kernel_id)
            client = AsyncKernelClient(parent=manager)
            client.load_connection_info(manager.get_connection_info())
            client.start_channels(stdin=False, hb=False, control=False)
            await client.wait_for_ready(timeout=START_SECONDS)
        except Exception:
            log.exception("A kernel failed to start")
            self.healthy = False
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if client:
                client.stop_channels()
            raise
        self.healthy = True
        return client

    def _discard(self, kernel: Kernel) -> None:
        task = asyncio.create_task(self._stop(kernel))
        self._stopping.add(task)
        task.add_done_callback(self._stopping.discard)

    async def _stop(self, kernel: Kernel) -> None:
        await asyncio.wait([kernel.started])
        if not kernel.started.exception() and kernel.started.result().channels_running:
            kernel.started.result().stop_channels()
        if kernel.id in self.manager:
            await self.manager.shutdown_kernel(kernel.id, now=True)
