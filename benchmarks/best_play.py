"""CPU time of best play, with cold caches. Run: python -m benchmarks.best_play"""

import os
import time
from collections.abc import Callable, Sequence
from math import inf

from benchmarks.speed import find_caches
from rpgrules import (
    RULEBOOK,
    Aftermath,
    Chain,
    Drowning,
    Explosion,
    Fall,
    Fire,
    InputError,
    Poison,
    Privation,
    Rescue,
    Rule,
)
from tests.oracles.best_play import Solver, StrainedSolver
from tests.oracles.tables import ACUTE

BEST = {"spend": "best", "momentum": 3}
WAYS = {"plain": {}, "best": BEST, "best, played": BEST | {"strain": "played"}}
MOST = {"plain": 150, "best": 150, "best, played": 1000}
"""Milliseconds, for a rule at its opening example."""
PARTY = [(3, 3, 3), (5, 2, 3), (2, 2, 3), (1, 2, 4), (3, 4, 3), (4, 3, 2)]
SCENES = [
    *(Fall(height=height, surface="hard") for height in (4, 8, 12)),
    *(Explosion(charge="grenade", distance=distance, shrapnel=True) for distance in (2, 20)),
    *(Poison(poison=poison) for poison in ("ricin", "cyanide")),
    Drowning(rounds=16),
    Fire(size="hearth"),
    Fire(size="room"),
]
SOLVER = Solver(momentum=3)
SOLVED: dict[str, tuple[Rule, Callable[[], tuple[float, ...]]]] = {
    "falls of 4 and 8 m": (Chain(steps=[Fall(height=4), Fall(height=8)]), lambda: SOLVER.falls([2, 4])),
    "a burning room": (Fire(size="room"), lambda: SOLVER.fire(4, 12)),
    "4 harsh intervals": (Privation(intervals=4, harsh=True), lambda: SOLVER.privation(4, 2)),
    "rescue after 8 minutes": (Rescue(wait=8, medic_dice=5), lambda: SOLVER.dying(ACUTE, 9, (8,), 5, 3, 3)),
    "a burning room and 1 round, played": (
        Fire(size="room", rounds_after=1, strain="played"),
        lambda: StrainedSolver(momentum=3).fire(4, 1),
    ),
}


def least_time(work: Callable[[], object], runs: int = 3) -> float:
    """In milliseconds."""
    times = []
    for _ in range(runs):
        for cache in find_caches():
            cache.cache_clear()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def milliseconds(rules: Sequence[Rule], most: float = inf) -> str:
    refused = set()

    def answer() -> None:
        try:
            for rule in rules:
                rule.odds()
        except InputError:
            refused.add(" (refused)")

    taken = least_time(answer)
    return f"{taken:.0f}{''.join(refused)}{f' (OVER {most})' if taken > most else ''}"


def beside_the_solver() -> None:
    print("\nCPU ms", "rpgrules", "plain recursion", "ratio", sep=" | ")
    for name, (plain, solve) in SOLVED.items():
        rule = plain.replace(**BEST)
        w = rule.worlds()
        rule.finish(w, rule.phases())
        if abs(w.weights @ rule.loss(w) - solve()[0]) > 1e-9:
            raise SystemExit(f"{name}: the expected losses differ")
        ours, theirs = least_time(rule.odds), least_time(solve)
        print(name, f"{ours:.1f}", f"{theirs:.0f}", f"{theirs / ours:.0f}×", sep=" | ")


def main() -> None:
    print(f"CPU ms, OPENBLAS_NUM_THREADS={os.environ.get('OPENBLAS_NUM_THREADS')}", *WAYS, sep=" | ")
    for rule in (chapter.example for chapter in RULEBOOK.chapters if "spend" in chapter.example.parameters):
        print(
            rule.name,
            *(milliseconds([rule.replace(**keys)], MOST[way]) for way, keys in WAYS.items()),
            sep=" | ",
        )
    grid = [
        Aftermath(
            steps=[step], fysik=fysik, smidighet=smidighet, vilja=vilja, medicine_dice=6, surgery_dice=6
        )
        for fysik, smidighet, vilja in PARTY
        for step in SCENES
    ]
    print(
        "6 × 10 aftermaths",
        *(milliseconds([rule.replace(**keys) for rule in grid], 5000) for keys in ({}, BEST)),
        sep=" | ",
    )
    endless = Fire(size="torch", rounds=120, skydd=1, stress_budget=12, **WAYS["best, played"])
    print("past the limit", milliseconds([endless]), sep=" | ")
    beside_the_solver()


if __name__ == "__main__":
    main()
