"""Have Jupyter start kernels with `process`, whatever kernel specs the user has installed."""

import asyncio
import os
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, cast

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager

from rpgrules.publish.server import process

_SPEC = KernelSpec(argv=["rpgrules"], language="python")


class Provisioner(LocalProvisioner):
    child: BaseProcess | None = None

    @property
    def has_process(self) -> bool:
        return self.child is not None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        assert isinstance(self.parent, KernelManager)
        self.child = await asyncio.to_thread(process.start_kernel, self.parent.connection_file)
        return self.connection_info

    async def poll(self) -> int | None:
        return self.child.exitcode if self.child else 0

    async def wait(self) -> int | None:
        while (code := await self.poll()) is None:
            await asyncio.sleep(0.02)
        self.child = None
        return code

    async def send_signal(self, signum: int) -> None:
        """Jupyter interrupts a kernel before killing it, and ours have nothing to tidy up."""

    async def kill(self, restart: bool = False) -> None:
        if self.child:
            self.child.kill()


class KernelManager(ServerKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        # A restarted kernel would have no widgets; the page takes a new one instead.
        self.autorestart = False
        self.provisioner = Provisioner(kernel_spec=_SPEC, parent=self)
        if os.name == "posix":
            # Sockets in the server's private folder: no race for ports, and no other user can listen.
            file = Path(self.connection_file)
            self.transport = "ipc"
            self.cache_ports = False
            self.ip = str(file.with_name(file.stem[-12:]))

    @property
    def kernel_spec(self) -> KernelSpec:
        return _SPEC

    def emit(self, schema_id: str, data: object) -> None:
        """No one listens for Jupyter's events, and each kernel would read their schema anew."""


class Kernels(AsyncMappingKernelManager):
    def start_watching_activity(self, kernel_id: str) -> None:
        """Jupyter would take and parse its own copy of every answer. The pool knows what is in use."""
        cast(ServerKernelManager, self.get_kernel(kernel_id)).execution_state = "idle"
