"""A minute of readers, a crowd that moves controls, and many visits in a row:  python -m benchmarks.load

The visitors speak HTTP and the kernel protocol, from the server's own machine. They fetch no assets and
draw nothing; benchmarks/browser.py measures that.
"""

import argparse
import os
import random
import re
import statistics
import sys
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil
from websocket import WebSocketException

from tests.support.server import Server, running_server, wait_until
from tests.support.visitor import Visitor

# Each page's main control, and the values that visitors give it.
CONTROLS = {
    "fall": ("height", range(1, 30)),
    "explosion": ("distance", range(20)),
    "sedative": ("doses", range(1, 10)),
    "fire": ("rounds", range(1, 8)),
    "radiation": ("hours", range(1, 25)),
}
PARTS = ("readers", "crowd", "procession")


class VisitorOfFirstRelease(Visitor):
    """There, a page came with its kernel, and Voilà's front end asked for every widget."""

    def sit(self) -> Visitor:
        self.kernel_id = re.findall(r'"kernelId": "(.+?)"', self.response.text)[0]
        self.widgets = re.findall(r'"model_id": "(\w+)"', self.response.text)
        return self

    def hello(self) -> object:
        self.widget_states()
        return self.act("hello", query=self.query, lang="sv", stored={})


class Tally:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[what].append(time.perf_counter() - start)

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        try:
            yield
        except (AssertionError, OSError, RuntimeError, WebSocketException) as error:
            self.errors.append(str(error)[:60])

    def report(self) -> int:
        for what, seconds in self.seconds.items():
            print(f"  {what:28}{spread(seconds)}")
        print(f"  {'errors':28}{len(self.errors):6}", *Counter(self.errors).most_common(3))
        return len(self.errors)


def spread(seconds: list[float]) -> str:
    median, p95 = np.percentile(seconds, [50, 95]) * 1000
    return f"{median:6.0f} ms median {p95:6.0f} ms p95"


def processes(server: Server) -> list[psutil.Process]:
    return [psutil.Process(server.process.pid), *server.descendants()]


def memory(server: Server) -> float:
    """Megabytes in the server and all its kernels, counting shared pages once where the system can tell."""
    total = 0
    for process in processes(server):
        with suppress(psutil.NoSuchProcess):
            info = process.memory_full_info()
            total += getattr(info, "pss", info.rss)
    return total / 1e6


def processor_seconds(server: Server) -> np.ndarray:
    """Of the server itself, and of its kernels, living or not. A busy machine changes these little."""
    used = []
    for process in processes(server):
        with suppress(psutil.NoSuchProcess):
            used.append(sum(process.cpu_times()[:4]))
    return np.array([used[0], sum(used[1:])])


def print_processor(what: str, seconds: np.ndarray) -> None:
    print(
        f"  {f'processor, {what}':28}{seconds[0] * 1000:6.1f} ms server {seconds[1] * 1000:6.1f} ms kernels"
    )


def idle_memory(server: Server) -> float:
    server.wait_for_kernels_in_use(0)
    wait_until(lambda: server.health()["warm"] == 3, "the server is idle")
    return memory(server)


def read(visitor: Visitor, page: str, tally: Tally, **link: object) -> None:
    with tally.timing("link to first view"):
        answer = visitor.read(page, **link).response
    if not answer.ok or "data-blobs" not in answer.text:
        raise RuntimeError(f"status {answer.status_code}, and no chart")


def move(visitor: Visitor, value: int) -> None:
    name, _ = CONTROLS[visitor.page]
    if problem := visitor.act("set", name=name, value=str(value))["problem"]:
        raise RuntimeError(f"{name}={value} was refused: {problem}")
    visitor.heard.clear()


def sit_down(visitor: Visitor, number: int, tally: Tally) -> None:
    read(visitor, list(CONTROLS)[number % len(CONTROLS)], tally)
    with tally.timing("first move, with seating"):
        if not visitor.sit().kernel_id:
            raise RuntimeError("no seat")
        visitor.connect().hello()
        move(visitor, CONTROLS[visitor.page][1][1])


def readers(server: Server, kind: type[Visitor], count: int, a_minute: int) -> int:
    """They come at an even pace, answered or not. Every other has a link that no one has followed before."""
    tally, start, used = Tally(), time.monotonic(), processor_seconds(server)

    def attend(number: int) -> None:
        chance = random.Random(number)
        page = chance.choice(list(CONTROLS))
        name, values = CONTROLS[page]
        link = {name: chance.choice(values), "fysik": chance.randint(2, 5), "utm_id": number}
        with kind(server) as visitor, tally.counting_errors():
            read(visitor, page, tally, lang=chance.choice(["sv", "en"]), **(link if number % 2 else {}))

    with ThreadPoolExecutor(count) as threads:
        coming = []
        for number in range(count):
            time.sleep(max(0, start + 60 * number / a_minute - time.monotonic()))
            coming.append(threads.submit(attend, number))
    for reader in coming:
        reader.result()
    print(f"{count} readers in {time.monotonic() - start:.0f} s, half of them with a link of their own")
    print_processor("a reader", (processor_seconds(server) - used) / count)
    print(f"  {'seats held, all memory':28}{server.health()['in_use']:6} {memory(server):16.0f} MB")
    return tally.report()


def crowd(server: Server, kind: type[Visitor], size: int, moves: int, pause: float, within: float) -> int:
    """All come `within` so many seconds. Each moves a control at once, and goes on until all are done."""
    tally, idle = Tally(), memory(server)
    used, measured, seated = [processor_seconds(server)], [], []

    def measure() -> None:
        private = sorted(kernel.memory_full_info().uss / 1e6 for kernel in server.kernels())
        measured.extend([processor_seconds(server), memory(server), statistics.median(private), private[-1]])

    all_done = threading.Barrier(size, action=measure, timeout=300)

    def attend(number: int) -> None:
        chance, made, value = random.Random(number), 0, None
        time.sleep(within * number / size)
        with kind(server) as visitor:
            with tally.counting_errors():
                try:
                    sit_down(visitor, number, tally)
                finally:
                    seated.append(number)
                    if len(seated) == size:
                        used.append(processor_seconds(server))
                while made < moves:
                    time.sleep(chance.uniform(0, 2 * pause))
                    value = chance.choice([other for other in CONTROLS[visitor.page][1] if other != value])
                    made += (is_full := len(seated) == size)
                    with tally.timing("a move" if is_full else "a move, while others sit"):
                        move(visitor, value)
            all_done.wait()

    with ThreadPoolExecutor(size) as threads:
        list(threads.map(attend, range(size)))
    in_the_end, total, median, most = measured
    print(f"{size} within {within:g} s, {moves} moves each once all are seated, {pause:g} s apart on average")
    print_processor("until seated", (used[1] - used[0]) / size)
    print_processor("a move", (in_the_end - used[1]) / size / moves)
    print(f"  {'a kernel, private memory':28}{median:6.0f} MB median {most:6.0f} MB most")
    print(f"  {'all memory':28}{total:6.0f} MB, from {idle:.0f} MB")
    return tally.report()


def procession(server: Server, kind: type[Visitor], visits: int) -> int:
    print(f"{visits} visits in a row, with no pause; then idle")
    print("  visits  all memory  server alone  open files")
    tally, process = Tally(), psutil.Process(server.process.pid)
    for number in range(visits + 1):
        if number % max(visits // 4, 1) == 0 or number == visits:
            total = idle_memory(server)
            alone = process.memory_full_info().uss / 1e6
            print(f"  {number:6} {total:8.0f} MB {alone:10.1f} MB {process.num_fds():11}")
        if number < visits:
            with kind(server) as visitor, tally.counting_errors():
                sit_down(visitor, number, tally)
    return tally.report()


def add_release_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--first-release", type=Path, metavar="DIR", help="measure that, unpacked in DIR")


def environment_for(args: argparse.Namespace) -> dict[str, str]:
    return os.environ | ({"PYTHONPATH": str(args.first_release.resolve())} if args.first_release else {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--readers", type=int, default=1000)
    parser.add_argument("--a-minute", type=int, default=1000, help="the readers' pace")
    parser.add_argument("--visitors", type=int, default=100)
    parser.add_argument("--moves", type=int, default=20)
    parser.add_argument("--pause", type=float, default=1, help="mean seconds between a visitor's moves")
    parser.add_argument("--within", type=float, default=0, help="seconds from the first visitor to the last")
    parser.add_argument("--visits", type=int, default=200)
    add_release_option(parser)
    args = parser.parse_args()
    kind = VisitorOfFirstRelease if args.first_release else Visitor
    environment = environment_for(args)
    parts = {
        "readers": lambda server: readers(server, kind, args.readers, args.a_minute),
        "crowd": lambda server: crowd(server, kind, args.visitors, args.moves, args.pause, args.within),
        "procession": lambda server: procession(server, kind, args.visits),
    }
    print(f"Protocol-level clients, no browser, sharing {psutil.cpu_count()} cores with the server.")
    print(f"Pages: {', '.join(CONTROLS)}. Each part has a new server.")
    faults = 0
    for part in args.only or PARTS:
        with running_server("--public", "--max-kernels", max(100, args.visitors), env=environment) as server:
            idle_memory(server)
            faults += parts[part](server)
            complaints = server.log.splitlines()[1:]
        print(
            f"  {'lines in the server log':28}{len(complaints):6}",
            *complaints[:10],
            sep="\n  " * bool(complaints),
        )
        faults += len(complaints)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
