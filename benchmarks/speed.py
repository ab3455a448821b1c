"""rpgrules against icepool, with equal results and cold caches. Run: python -m benchmarks.speed"""

import argparse
import functools
import gc
import multiprocessing
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import icepool.math

import rpgrules
from benchmarks import icepool_careful, icepool_tuned
from benchmarks.icepool_tuned import Odds
from tests.oracles.compare import differences

POINTS = range(1, 101)
TURNS = 3
CACHED_PACKAGES = ("rpgrules", "icepool", "benchmarks", "tests")


class Case(NamedTuple):
    name: str
    scenario: dict[str, Any]
    icepool_arguments: tuple[Any, ...]
    swept_key: str | None = None

    def in_careful_icepool(self) -> list[Odds]:
        return getattr(icepool_careful, self.scenario["rule"])(*self.icepool_arguments)

    def in_tuned_icepool(self) -> list[Odds]:
        return getattr(icepool_tuned, self.scenario["rule"])(*self.icepool_arguments)

    def in_rpgrules(self) -> list[Odds]:
        rule = rpgrules.scenario(self.scenario)
        results = rule.sweep(self.swept_key, POINTS) if self.swept_key else [rule.odds()]
        return [odds.to_dict() for odds in results]


FALL = {"rule": "fall", "height": 15, "surface": "hard"}
C4 = {"rule": "explosion", "charge": "c4", "distance": 1, "confined": True}
FIRE = {"rule": "fire", "size": "hearth", "rounds": 2, "rounds_after": 12, "burn_order": "damage_first"}
DROWNING = {"rule": "drowning", "rounds": 20}
RADIATION = {"rule": "radiation", "intensity": "moderate", "gas_mask": True, "hours": 14}

CASES = [
    Case("15 m fall, hard", FALL, ([15],)),
    Case("C4 at 1 m, confined", C4, ([1],)),
    Case(
        "hearth, 2 + 12 rounds",
        FIRE,
        (
            [2],
            [12],
        ),
    ),
    Case("20 rounds without air", DROWNING, ([20],)),
    Case("14 hours of radiation", RADIATION, ([14],)),
]
SWEEPS = [
    Case("fall, 1–100 m", FALL, (POINTS,), "height"),
    Case("C4, 1–100 m", C4, (POINTS,), "distance"),
    Case(
        "hearth, 1–100 rounds in it",
        FIRE,
        (
            POINTS,
            [12],
        ),
        "rounds",
    ),
    Case(
        "hearth, 1–100 rounds after",
        FIRE,
        (
            [2],
            POINTS,
        ),
        "rounds_after",
    ),
    Case("1–100 rounds without air", DROWNING, (POINTS,), "rounds"),
    Case("1–100 hours of radiation", RADIATION, (POINTS,), "hours"),
]
TENFOLD = [
    Case(
        "hearth, 20 + 120 rounds",
        FIRE | {"rounds": 20, "rounds_after": 120},
        (
            [20],
            [120],
        ),
    ),
    Case("200 rounds without air", DROWNING | {"rounds": 200}, ([200],)),
    Case("140 hours of radiation", RADIATION | {"hours": 140}, ([140],)),
]


class Timing(NamedTuple):
    careful: float
    tuned: float
    rpgrules: float


def require_equal(case: Case) -> None:
    rivals = case.in_careful_icepool() + case.in_tuned_icepool()
    for ours, theirs in zip(2 * case.in_rpgrules(), rivals, strict=True):
        if ours.keys() != theirs.keys():
            raise SystemExit(f"{case.name}: the outputs differ: {sorted(ours)} and {sorted(theirs)}")
        if unequal := differences(ours, theirs):
            raise SystemExit(f"{case.name}: the odds differ: {unequal}")


def find_caches() -> list[Any]:
    wrapper = type(functools.cache(abs))
    return [
        found
        for found in gc.get_objects()
        if type(found) is wrapper and found.__module__.split(".")[0] in CACHED_PACKAGES
    ]


def seconds(work: Callable[[], object]) -> float:
    """Of CPU time, so that other programs matter less."""
    start = time.thread_time()
    work()
    return time.thread_time() - start


def with_cleared_caches(work: Callable[[], object], caches: list[Any]) -> float:
    for cache in caches:
        cache.cache_clear()
    icepool.math.comb_row_cache.clear()
    return seconds(work)


def in_fresh_process(work: Callable[[], object]) -> float:
    """Also cold for any cache that is not functools', and for Python and numpy. Imports are not timed."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(seconds, (work,))


def compare(title: str, cases: list[Case], measure: Callable[..., float], repeats: int) -> list[Timing]:
    print(f"\n{title:<34} careful ms  tuned ms  rpgrules ms  vs careful  vs tuned")
    timings = []
    for case in cases:
        sides = (case.in_careful_icepool, case.in_tuned_icepool, case.in_rpgrules)
        # In turns, so that a slow spell of the machine does not fall on one side alone.
        turns = [[min(measure(side) for _ in range(repeats)) for side in sides] for _ in range(TURNS)]
        careful, tuned, ours = (1000 * min(times) for times in zip(*turns, strict=True))
        ratios = f"{careful / ours:>11.1f}×{tuned / ours:>9.1f}×"
        print(f"  {case.name:<32}{careful:>11.1f}{tuned:>10.1f}{ours:>13.2f}{ratios}")
        timings.append(Timing(careful, tuned, ours))
    careful = statistics.geometric_mean(timing.careful / timing.rpgrules for timing in timings)
    tuned = statistics.geometric_mean(timing.tuned / timing.rpgrules for timing in timings)
    print(f"  {'geometric mean':<66}{careful:>11.1f}×{tuned:>9.1f}×")
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=21, help="runs in a turn; the fastest counts")
    repeats = parser.parse_args().repeats
    for case in CASES + SWEEPS + TENFOLD:
        require_equal(case)
    print(f"All results agree within 1e-9. icepool {icepool.__version__}; the fastest run of each counts.")
    cold = functools.partial(with_cleared_caches, caches=find_caches())
    single = compare("Caches cleared", CASES, cold, repeats)
    rivals_caches = [cache for cache in find_caches() if not cache.__module__.startswith("rpgrules")]
    dice_known = functools.partial(with_cleared_caches, caches=rivals_caches)
    compare("Only the rivals' caches cleared", CASES, dice_known, repeats)
    compare("First call in a fresh process", CASES, in_fresh_process, max(repeats // 21, 1))
    compare("100-point sweeps", SWEEPS, cold, max(repeats // 4, 1))
    tenfold = compare("Ten times the rounds", TENFOLD, cold, repeats)
    print("\nCost of ten times the rounds (all are dead long before the end; see benchmarks.limits)")
    for case, short, long in zip(TENFOLD, single[-len(TENFOLD) :], tenfold, strict=True):
        careful, tuned, ours = (more / less for more, less in zip(long, short, strict=True))
        print(f"  {case.name:<32}{careful:>10.1f}×{tuned:>9.1f}×{ours:>12.1f}×")


if __name__ == "__main__":
    main()
