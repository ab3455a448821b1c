"""The planning page's grid of 6 characters × 10 hazards, and a reverse question. CPU time, cold.

Run: OPENBLAS_NUM_THREADS=1 python -m benchmarks.grid
"""

import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import rpgrules
from rpgrules.planning.limits import final_limit
from rpgrules.planning.party_odds import scene_risk
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.ready_made import EXAMPLE_PARTY, new_scene
from rpgrules.ui.plan.grid import grid
from rpgrules.ui.plan.outlook import Outlook, outlook_of, whole_outlook

RUNS = 5
THREE_STEPS = [
    rpgrules.Fall(height=9),
    rpgrules.Explosion(charge="dynamite", distance=6),
    rpgrules.Fire(size="hearth"),
]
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
PLAN = Plan(
    party=PARTY, scenes=[Scene(name=step.name, steps=[step], medic="C", momentum=3) for step in HAZARDS]
)


def down_and_dead() -> object:
    return [scene_risk(PLAN, scene) for scene in PLAN.scenes]


def whole_grid(with_play: bool) -> object:
    outlooks = [(whole_outlook if with_play else outlook_of)(PLAN, scene) for scene in PLAN.scenes]
    assert all(isinstance(outlook, Outlook) and not outlook.left_out for outlook in outlooks)
    return grid(PLAN, [member.name for member in PARTY], outlooks, "en", 0)


def how_far(step: int) -> object:
    scene = new_scene("Three steps", THREE_STEPS, EXAMPLE_PARTY)
    return final_limit(Plan(party=EXAMPLE_PARTY), scene, step, 0.1)


CASES: dict[str, tuple[Callable[[], object], float]] = {
    "down and dead": (down_and_dead, 1),
    "the plain grid, with every aftermath": (partial(whole_grid, False), 1),
    "with best play and Sammanbrott too": (partial(whole_grid, True), 5),
    **{f"how far can step {step + 1} of 3 go": (partial(how_far, step), 1) for step in range(3)},
}
"""Each with the most seconds that it may take."""


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> int:
    too_slow = False
    # A fresh process for each run leaves every cache cold. Imports are not timed.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, (work, most) in CASES.items():
            times = pool.map(seconds, [work] * RUNS, chunksize=1)
            too_slow |= (median := statistics.median(times)) > most
            print(f"{name}: median {median:.3f} s, slowest {max(times):.3f} s of {RUNS} runs")
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())
