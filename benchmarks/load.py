"""Many visitors at once, then many visits in a row:  python -m benchmarks.load

The visitors speak HTTP and the kernel protocol, from the server's own machine. They fetch no assets and
draw nothing; benchmarks/browser.py measures that.
"""

import argparse
import random
import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import psutil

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
MOVES = 20


@dataclass
class Timings:
    first_view: float = 0
    live: float = 0
    moves: list[float] = field(default_factory=list)


def spread(seconds: list[float]) -> str:
    median, p95 = np.percentile(seconds, [50, 95]) * 1000
    return f"{median:6.0f} ms median {p95:6.0f} ms p95"


def memory(server: Server) -> float:
    """Megabytes in the server and all its kernels, counting shared pages once where the system can tell."""
    total = 0
    for process in [psutil.Process(server.process.pid), *server.descendants()]:
        with suppress(psutil.NoSuchProcess):
            info = process.memory_full_info()
            total += getattr(info, "pss", info.rss)
    return total / 1e6


def idle_memory(server: Server) -> float:
    server.wait_for_kernels_in_use(0)
    wait_until(lambda: server.health()["warm"] == len(server.kernels()) == 3, "the server is idle")
    return memory(server)


def play(visitor: Visitor, number: int, moves: int, pause: float) -> Timings:
    page = list(CONTROLS)[number % len(CONTROLS)]
    name, values = CONTROLS[page]
    chance = random.Random(number)
    timings = Timings()
    start = time.perf_counter()
    visitor.open(page).response.raise_for_status()
    timings.first_view = time.perf_counter() - start
    visitor.connect().widget_states()
    visitor.hello()
    timings.live = time.perf_counter() - start
    value = None
    for _ in range(moves):
        time.sleep(chance.uniform(0, 2 * pause))
        value = chance.choice([other for other in values if other != value])
        start = time.perf_counter()
        answer = visitor.act("set", name=name, value=str(value))
        timings.moves.append(time.perf_counter() - start)
        if answer["problem"]:
            raise RuntimeError(f"{page} refused {name}={value}: {answer['problem']}")
    return timings


def crowd(server: Server, size: int, pause: float) -> None:
    idle = idle_memory(server)
    measured: list[float] = []

    def measure() -> None:
        private = [kernel.memory_full_info().uss / 1e6 for kernel in server.kernels()[:size]]
        measured.extend([memory(server), statistics.median(private), max(private)])

    all_done = threading.Barrier(size, action=measure, timeout=300)

    def attend(number: int) -> Timings:
        with Visitor(server) as visitor:
            try:
                return play(visitor, number, MOVES, pause)
            finally:
                all_done.wait()

    with ThreadPoolExecutor(size) as threads:
        results = list(threads.map(attend, range(size)))
    total, median, most = measured
    print(f"{size} at once, {MOVES} moves each, {pause:g} s apart on average; all answered")
    print(f"  link to first view     {spread([result.first_view for result in results])}")
    print(f"  link to live panel     {spread([result.live for result in results])}")
    print(f"  control to chart data  {spread([move for result in results for move in result.moves])}")
    print(f"  a kernel's own memory  {median:6.0f} MB median {most:6.0f} MB most")
    print(f"  all memory             {total:6.0f} MB, from {idle:.0f} MB idle")


def procession(server: Server, visits: int) -> None:
    print(f"{visits} visits in a row, with no pause; then idle")
    print("  visits  all memory  server alone  open files")
    process = psutil.Process(server.process.pid)
    for number in range(visits + 1):
        if number % max(visits // 4, 1) == 0 or number == visits:
            total = idle_memory(server)
            alone = process.memory_full_info().uss / 1e6
            print(f"  {number:6} {total:8.0f} MB {alone:10.1f} MB {process.num_fds():11}")
        if number < visits:
            with Visitor(server) as visitor:
                play(visitor, number, moves=1, pause=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=25)
    parser.add_argument("--pause", type=float, default=1, help="mean seconds between a visitor's moves")
    parser.add_argument("--visits", type=int, default=200)
    args = parser.parse_args()
    print(f"Protocol-level clients, no browser, sharing {psutil.cpu_count()} cores with the server.")
    print(f"Pages: {', '.join(CONTROLS)}.")
    with running_server("--public", "--max-kernels", max(40, args.visitors)) as server:
        crowd(server, 1, pause=0.1)
        crowd(server, args.visitors, args.pause)
        procession(server, args.visits)
        complaints = server.log.splitlines()[1:]
    print(f"Lines of warnings and errors in the server's log: {len(complaints)}", *complaints, sep="\n")
    sys.exit(bool(complaints))


if __name__ == "__main__":
    main()
