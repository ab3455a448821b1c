"""The planning page's grid of 6 characters × 10 hazards, cold. Run: python -m benchmarks.grid"""

import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable

import rpgrules
from rpgrules.planning.party_odds import scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.ui.plan.grid import grid
from rpgrules.ui.plan.outlook import outlook_of

MOST_SECONDS = 1
RUNS = 5
# No two alike, so that nobody's odds come from another's cache entry.
PARTY = [
    rpgrules.Character(name="A", fysik=5, smidighet=2, vilja=3, skydd=2),
    rpgrules.Character(name="B", fysik=2, smidighet=5, vilja=3),
    rpgrules.Character(name="C", fysik=2, smidighet=3, vilja=4, analys=4, sinnen=3, expertise="Läkare"),
    rpgrules.Character(name="D", fysik=3, smidighet=3, vilja=4, kp=3),
    rpgrules.Character(name="E", fysik=4, smidighet=4, vilja=5, skydd=1, permanent_dose=1),
    rpgrules.Character(name="F", fysik=1, smidighet=2, vilja=3),
]
HAZARDS = [
    rpgrules.Fall(height=15, surface="hard"),
    rpgrules.Fall(height=12, surface="water"),
    rpgrules.Explosion(charge="grenade", shrapnel=True, distance=4),
    rpgrules.Explosion(charge="c4", distance=1, confined=True),
    rpgrules.Fire(size="hearth", rounds=2),
    rpgrules.Drowning(rounds=20),
    rpgrules.Radiation(intensity="moderate", hours=14, gas_mask=True),
    rpgrules.Poison(poison="cyanide"),
    rpgrules.Sedative(drug="chloroform", doses=2, dosing="layman"),
    rpgrules.Privation(intervals=8, harsh=True, kp_per_interval=1),
]
PLAN = Plan(party=PARTY, scenes=[Scene(name=step.name, steps=[step], medic="C") for step in HAZARDS])


def down_and_dead() -> object:
    return [scene_risk(PLAN, scene) for scene in PLAN.scenes]


def whole_grid() -> object:
    return grid(PLAN, [member.name for member in PARTY], [outlook_of(PLAN, s) for s in PLAN.scenes], "en", 0)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> int:
    cases = {"down and dead": down_and_dead, "the page's grid, with every aftermath": whole_grid}
    medians = []
    # A fresh process for each run leaves every cache cold. Imports are not timed.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, work in cases.items():
            times = pool.map(seconds, [work] * RUNS, chunksize=1)
            medians.append(statistics.median(times))
            print(f"{name}: median {medians[-1]:.3f} s, slowest {max(times):.3f} s of {RUNS} runs")
    return int(max(medians) > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
