"""A poor line between a browser and a server of this machine: slow, silent or broken."""

import asyncio
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit

from tests.support.server import Site


class Relay(Site):
    """Passes bytes on after `delay` seconds each way, and holds those that go in a direction in `held`."""

    def __init__(self, server, loop, delay):
        self.server, self.delay, self.held, self.refuses = server, delay, set(), False
        self._loop, self._writers, self._stranded = loop, set(), set()
        self._websockets = set()
        self._listener = self._call(asyncio.start_server(self._connect, "127.0.0.1", 0))
        port = self._listener.sockets[0].getsockname()[1]
        super().__init__(f"http://127.0.0.1:{port}{urlsplit(server.root).path}")

    def cut(self):
        """Ends every connection and refuses new ones, until `mend`."""
        self.refuses = True
        self._call(self._hang_up())

    def strand(self):
        """The open websockets go silent for good, as when a phone changes networks."""
        self._stranded |= self._websockets

    def mend(self):
        self.held, self.refuses = set(), False

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._call(self._cancel_the_rest())

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _hang_up(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _cancel_the_rest(self):
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_browser, to_browser):
        with suppress(OSError, asyncio.CancelledError):
            if not self.refuses:
                port = urlsplit(self.server.root).port
                from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
                self._writers |= {to_browser, to_server}
                await asyncio.gather(
                    self._carry("up", from_browser, to_server), self._carry("down", from_server, to_browser)
                )
        to_browser.close()

    async def _carry(self, direction, reader, writer):
        on_the_way = asyncio.Queue()

        async def take():
            with suppress(OSError):
                while chunk := await reader.read(2**20):
                    if b"Upgrade: websocket" in chunk:
                        self._websockets.add(writer)
                    on_the_way.put_nowait((self._loop.time() + self.delay, chunk))
            on_the_way.put_nowait((0, b""))

        async def deliver():
            while not writer.is_closing():
                due, chunk = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                while direction in self.held or writer in self._stranded:
                    await asyncio.sleep(0.02)
                writer.write(chunk) if chunk else writer.close()

        await asyncio.gather(take(), deliver())


@contextmanager
def relay_before(server, delay=0):
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    relay = Relay(server, loop, delay)
    try:
        yield relay
    finally:
        relay.close()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
