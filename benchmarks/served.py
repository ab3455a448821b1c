"""Long work on the planning page, in a served kernel and in a plain Python process.

Run: OPENBLAS_NUM_THREADS=1 python -m benchmarks.served
"""

import multiprocessing
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from benchmarks.grid import THREE_STEPS
from benchmarks.load import idle_memory
from benchmarks.memory import HEAVY, IN_A_KERNEL, PARTY
from rpgrules import Character, Fire
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from rpgrules.planning.ready_made import EXAMPLE_PARTY
from rpgrules.ui import panel
from rpgrules.ui.layout import WHOLE
from tests.support.plans import PLAN_KEY
from tests.support.server import Server, running_server
from tests.support.visitor import Visitor

MOST_TIMES_SLOWER = 1.5
TRIES = 3
WOUNDED = Character(
    name="Eva", fysik=5, vilja=4, skydd=1, wounds=[{"name": "Rib", "table": "kross", "row": 6}]
)
CASES = {
    "three ordinary steps": (EXAMPLE_PARTY, THREE_STEPS),
    "a wounded member's fire": ([WOUNDED], [Fire(size="torch", rounds=2)]),
    "three heavy steps": (PARTY[:1], HEAVY[:3]),
}


def seconds_to_fill(act: Callable[..., dict[str, Any]], case: str) -> float:
    party, steps = CASES[case]
    stored = {PLAN_KEY: plan_text(Plan(party=party, scenes=[Scene(name="Scene", steps=steps)]))}
    start = time.perf_counter()
    answer = act("hello", query="ask=true", lang="en", stored=stored, layouts=[str(WHOLE)])
    while "progress" in answer:
        answer = act("go_on")
    if answer["problem"]:
        raise RuntimeError(answer["problem"])
    return time.perf_counter() - start


def plain(case: str) -> float:
    for module in IN_A_KERNEL:
        import_module(module)
    conversation, answers = panel("plan").conversation, list[dict[str, Any]]()

    def act(action: str, **fields: object) -> dict[str, Any]:
        conversation.answer({"events": [{"action": action, **fields}]}, (), answers.append)
        return answers.pop()

    return seconds_to_fill(act, case)


def served(server: Server, case: str) -> float:
    idle_memory(server)
    with Visitor(server) as visitor:
        seconds = seconds_to_fill(visitor.open("plan").connect().act, case)
        visitor.leave()
    return seconds


def main() -> None:
    print(f"{'case':<26}{'plain s':>9}{'served s':>10}{'ratio':>7}")
    ratios = []
    with running_server() as server:
        for case in CASES:
            with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
                alone = min(pool.map(plain, [case] * TRIES, chunksize=1))
            in_kernel = min(served(server, case) for _ in range(TRIES))
            ratios.append(in_kernel / alone)
            print(f"{case:<26}{alone:>9.2f}{in_kernel:>10.2f}{ratios[-1]:>7.2f}", flush=True)
    if max(ratios) > MOST_TIMES_SLOWER:
        raise SystemExit(f"A served kernel takes over {MOST_TIMES_SLOWER} times as long.")


if __name__ == "__main__":
    main()
