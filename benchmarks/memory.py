"""Peak memory and CPU time of the heaviest questions, each in a new process.

Run: OPENBLAS_NUM_THREADS=1 python -m benchmarks.memory [CASE ...]
"""

import argparse
import multiprocessing
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import product

from benchmarks.limits import MOST_MEGABYTES, TOUGHEST, peak_megabytes
from rpgrules import (
    Aftermath,
    Chain,
    Character,
    Drowning,
    Explosion,
    Fall,
    Fire,
    Healing,
    InputError,
    Poison,
    Radiation,
)
from rpgrules.planning.afterwards import LATER, recovery_after
from rpgrules.planning.cast import MOST_CHARACTERS
from rpgrules.planning.limits import final_limit, party_limit
from rpgrules.planning.party_odds import deaths, scene_risk
from rpgrules.planning.plan import MOST_SCENES, Plan, Scene
from rpgrules.planning.ready_made import EXAMPLE_PARTY
from rpgrules.riket.pieces import Hazard

Questions = Iterable[Callable[[], object]]

IN_A_KERNEL = ("ipykernel.kernelapp", "altair", "rpgrules.ui.plan.page")
STRONG = {"fysik": 8, "smidighet": 8, "vilja": 8}
ABLE = {"fysik": 5, "vilja": 5, "skydd": 3, "abilities": ["jarnvilja", "laderhud", "sista_anstrangning"]}
BEST = {"spend": "best", "momentum": 3}
PLAYS = [BEST, {"strain": "played"}, BEST | {"strain": "played", "momentum": 5, "stress_budget": 12}]
RADIATION, FALL, FIRE = Radiation(intensity="strong", hours=4), Fall(height=20, sharp=True), Fire(size="room")
HEAVY = [RADIATION, FALL, FIRE, Explosion(charge="grenade", distance=1, shrapnel=True)]
# Light steps leave survivors in the most states.
LIGHT = [
    Radiation(intensity="strong", hours=2),
    Fall(height=8, sharp=True),
    Explosion(charge="grenade", distance=12, shrapnel=True),
    Poison(value=2),
    Drowning(rounds=26),
    Fire(size="hearth"),
]
EIGHT = [*LIGHT, *LIGHT[:2]]
PARTY = [
    Character(name=f"{fysik} {vilja}", fysik=fysik, smidighet=vilja, vilja=vilja, analys=4, sinnen=4)
    for fysik, vilja in product(range(12, 8, -1), repeat=2)
][:MOST_CHARACTERS]


def three_steps() -> Questions:
    for steps in [(RADIATION, FALL), *product(HEAVY, repeat=3)]:
        yield Chain(steps=steps, **STRONG).odds
        yield Aftermath(steps=steps, medicine_dice=6, surgery_dice=6, **STRONG).odds


def eight_steps() -> Questions:
    yield Chain(steps=EIGHT, **TOUGHEST).odds
    yield Aftermath(steps=EIGHT, medicine_dice=6, hospital=1440, **TOUGHEST).odds
    yield Healing(steps=EIGHT, care="hospital", **TOUGHEST).odds
    yield Aftermath(steps=[Radiation(intensity="moderate", hours=100), *EIGHT[1:]], talighet=40).odds


def with_play() -> Questions:
    for play in PLAYS:
        yield Fire(size="torch", rounds=120, rounds_after=120, skydd=1, **TOUGHEST, **play).odds
        yield Aftermath(steps=HEAVY[:3], medicine_dice=6, hospital=1440, **TOUGHEST, **play).odds
        yield Healing(steps=[Fire(size="hearth", rounds=20), *HEAVY[1:]], **ABLE, **play).odds


def sweeps() -> Questions:
    for play in ({}, {"strain": "counted"}):
        radiation = Radiation(intensity="moderate", hours=1, gas_mask=True, **TOUGHEST, **play)
        yield partial(radiation.sweep, "hours", range(721))
        yield partial(Fire(value=3, skydd=3, **TOUGHEST, **play).sweep, "rounds", range(1, 121))
    yield partial(Fall(height=1, surface="hard", sharp=True, **TOUGHEST).sweep, "height", range(0, 1001, 10))


def _scene(steps: Sequence[Hazard]) -> Scene:
    return Scene(name="Scene", steps=steps, medic=PARTY[0].name, momentum=3)


def largest_plan() -> Questions:
    plan = Plan(party=PARTY)
    for number in range(MOST_SCENES):
        steps = [*EIGHT[number % 8 :], *EIGHT[: number % 8]][:-1]
        scene = _scene([*steps, Fall(height=2 + number, surface="hard")])
        yield from (partial(figure, plan, scene) for figure in (scene_risk, deaths, *LATER.values()))


def one_scene() -> Questions:
    """All that the planning page asks about the scene in view."""
    plan, scene = Plan(party=PARTY[:3]), _scene(HEAVY[:3])
    yield from (partial(figure, plan, scene) for figure in (deaths, *LATER.values()))
    yield from (partial(recovery_after, plan, scene, member) for member in plan.party)
    for step in range(len(scene.steps)):
        yield partial(party_limit, plan, scene, step, "dead", 0.1)
        yield partial(final_limit, plan, scene, step, 0.1)


def played_scene() -> Questions:
    """The reverse question and the healing, where Sammanbrott and wounds act on later rolls."""
    hearth = Fire(size="hearth")
    for party, steps in product((EXAMPLE_PARTY, PARTY[:3]), (HEAVY[:3], [HEAVY[1], hearth], [hearth])):
        scene = Scene(name="Scene", steps=steps, medic=party[0].name, strain_played=True)
        yield from (partial(final_limit, Plan(party=party), scene, step, 0.1) for step in range(len(steps)))
        yield from (partial(recovery_after, Plan(party=party), scene, member) for member in party)


CASES: dict[str, Callable[[], Questions]] = {
    case.__name__: case
    for case in (three_steps, eight_steps, with_play, sweeps, one_scene, played_scene, largest_plan)
}
MUST_BE_ANSWERED = ("three_steps",)


def _ask(questions: Questions) -> Iterator[tuple[bool, float]]:
    for question in questions:
        start, answered = time.process_time(), True
        try:
            question()
        except InputError:
            answered = False
        yield answered, time.process_time() - start


def measure(name: str) -> bool:
    """One process takes all the questions of a case, so what its caches keep is counted too."""
    for module in IN_A_KERNEL:
        import_module(module)
    costs = list(_ask(CASES[name]()))
    answers, refusals = (
        [seconds for answered, seconds in costs if answered is kind] for kind in (True, False)
    )
    times = (f"{len(found):>9}{max(found, default=0):>11.2f}" for found in (answers, refusals))
    print(f"{name:<13}", *times, f"{sum(answers + refusals):>9.1f}{peak_megabytes():>9.0f}", flush=True)
    return peak_megabytes() < MOST_MEGABYTES and not (refusals and name in MUST_BE_ANSWERED)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=", ".join(CASES))
    names = parser.parse_args().cases or list(CASES)
    if unknown := set(names) - set(CASES):
        parser.error(f"there is no case {min(unknown)}")
    print(f"{'case':<15}answered  slowest s   refused  slowest s   total s  peak MB", flush=True)
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        passed = pool.map(measure, names, chunksize=1)
    if failed := [name for name, good in zip(names, passed, strict=True) if not good]:
        raise SystemExit(f"Over {MOST_MEGABYTES} MB, or wrongly refused: {', '.join(failed)}")


if __name__ == "__main__":
    main()
