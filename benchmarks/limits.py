"""CPU time and peak memory of the largest inputs, each in a new process. Run: python -m benchmarks.limits"""

import argparse
import itertools
import multiprocessing
import resource
import sys
import time
from typing import Any, NamedTuple

import rpgrules
from rpgrules.homebrew.brewing import with_entries

Scenario = dict[str, Any]

MOST_SECONDS = 0.2
MOST_MEGABYTES = 500
TURNS = 3
ROLL_SEEDS = range(3)
MODES = ("odds", "roll")

TOUGHEST = {"fysik": 12, "smidighet": 12, "vilja": 12}
SKYDD = [0, 1, 3, 20]
SAME_BLOW = ["stack", "worst"]
BURN_ORDER = ["action_first", "damage_first"]
BOTH = [False, True]


def grid(rule: str, **axes: Any) -> list[Scenario]:
    """Every combination of the keys given as lists. Other keys are held fixed."""
    lists = [values if isinstance(values, list) else [values] for values in axes.values()]
    return [{"rule": rule, **dict(zip(axes, values, strict=True))} for values in itertools.product(*lists)]


# The strongest hazard kills at once, so weaker ones that last as long are measured too.
RIKET = [
    *grid("check", dice=40),
    *grid("damage", value=50, table=["explosion", "stick"], skydd=SKYDD, same_blow=SAME_BLOW),
    *grid(
        "fall", height=1000, surface="hard", sharp=True, fall_armour=True, skydd=SKYDD, same_blow=SAME_BLOW
    ),
    *grid("fall", height=[100, 1000], surface=["hard", "water"], sharp=True),
    *grid("explosion", value=50, distance=0, confined=True, skydd=SKYDD, same_blow=SAME_BLOW),
    *grid("explosion", value=50, distance=10000, confined=True),
    *grid("sedative", drug="morphine", doses=20, dosing="expert_rolls", doser_dice=40),
    *grid("poison", value=50, doses=1024, same_blow=SAME_BLOW),
    *grid("fire", value=[1, 5, 20], rounds=120, rounds_after=120, skydd=SKYDD, burn_order=BURN_ORDER),
    *grid("fire", value=20, rounds=[1, 120], rounds_after=120, skydd=[3, 20], extinguish=False),
    *grid("fire", value=[3, 15], rounds=120, rounds_after=120, skydd=[3, 20], same_blow="worst"),
    *grid("drowning", rounds=720, same_blow=SAME_BLOW),
    *grid("rescue", grade=["dying", "acute"], wait=1440, medic_dice=40),
    *grid(
        "radiation",
        intensity=["moderate", "extreme", "nuclear"],
        gas_mask=True,
        hours=720,
        permanent_dose=[0, 20],
        radiation_timing=["hourly", "after"],
    ),
    *grid("radiation", intensity="extreme", hours=720, permanent_dose=20, radiation_timing="after"),
    *grid("radiation", intensity=["weak", "moderate"], gas_mask=True, hours=720, same_blow="worst"),
    *grid("cancer", permanent_dose=20, years=100),
    *grid("privation", intervals=100, kp_per_interval=[0, 1, 5], harsh=BOTH),
]
LARGEST = [
    *(scenario | character for scenario in RIKET for character in ({}, TOUGHEST)),
    *grid("complication", value=[-20, 40], policy="npc", die="2T10"),
    *grid("opposed", value=[10, 40], defender_value=[0, 40], policy="npc", defender_policy="npc", die="2T10"),
    *grid("inflation", value=5, meetings=50, rolls=60, banked=99, spent=0),
]


def critical(rows: list[dict[str, Any]]) -> dict[str, Any]:
    return {"name": "Worst", "rows": {str(n): {"name": "Row", **row} for n, row in enumerate(rows, 1)}}


def worst_book(grades: list[str]) -> dict[str, Any]:
    """As many different rows as can be, in every table that may change."""
    effects = itertools.cycle(itertools.product(BOTH, ["none", "light", "heavy"], grades))
    rows = [
        {"knocks_out": out, "bleeding": bleeding, "grade": grade, "ignites": n % 2}
        for n, (out, bleeding, grade) in zip(range(15), effects, strict=False)
    ]
    tables = {key: critical(rows) | {"name": key} for key in ("kross", "stick", "eld", "ovriga")}
    tables["own"] = critical([rows[0] | {"extra_kp": True}, *rows[1:]]) | {"name": "Own"}
    hazards = {
        f"{effect}_{times}": {
            "name": f"{effect} {times}",
            "value": 1,
            "skydd": True,
            "critical": "own",
            "each_round": times == "often",
        }
        | {"roll": {"attributes": "fysik+vilja", "effect": effect, "when_unconscious": True}}
        for effect, times in [
            ("lessens", "once"),
            *itertools.product(["lessens", "resists", "ends"], ["often"]),
        ]
    }
    return {
        "critical": tables,
        "hazard": hazards,
        "surface": {"net": {"name": "Net", "metres_per_length": 1, "lengths_per_success": 10}},
        "radiation": {f"r{n}": {"name": f"R {n}", "hourly": n, "flash": n // 2} for n in (1, 2, 5, 20)},
    }


HOMEBREW = {"mild": worst_book(["stable"]), "mixed": worst_book(["stable", "dying", "acute"])}
BREWED = [
    *grid("lessens_once", value=50, skydd=[0, 20]),
    *(
        scenario
        for effect, value in (("lessens", 6), ("resists", 10), ("ends", 10))
        for scenario in grid(f"{effect}_often", value=[1, value], rounds=120, skydd=[0, 3, 10])
    ),
    *grid("fall", height=[100, 250, 1000], surface=["hard", "net"], sharp=True),
    *grid("fire", value=[1, 20], rounds=120, rounds_after=120, skydd=[0, 3, 20]),
    *grid("drowning", rounds=720),
    *grid("radiation", intensity=["r1", "r2", "r5", "r20"], hours=720, permanent_dose=[0, 4]),
]
LARGEST_BREWED = [scenario | TOUGHEST | {"book": book} for scenario in BREWED for book in HOMEBREW]

# Each keeps survivors to the end, so that every round costs something.
GROWTH = [
    ({"rule": "fire", "value": 3, "skydd": 3, "rounds_after": 0}, "rounds", [15, 30, 60, 120]),
    ({"rule": "fire", "value": 6, "skydd": 3, "extinguish": False}, "rounds_after", [15, 30, 60, 120]),
    ({"rule": "drowning", "exertion": True}, "rounds", [24, 48, 96]),
    ({"rule": "radiation", "intensity": "moderate", "gas_mask": True}, "hours", [12, 24, 48, 96]),
    ({"rule": "rescue", "grade": "dying"}, "wait", [180, 360, 720, 1440]),
    ({"rule": "privation", "harsh": True}, "intervals", [12, 25, 50, 100]),
    ({"rule": "cancer", "permanent_dose": 20}, "years", [12, 25, 50, 100]),
]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(scenario: Scenario, mode: str) -> Cost:
    """The odds, or the slowest of a few rolls. Memory is the whole process's peak, imports included."""
    slowest = 0.0
    book = (
        with_entries(rpgrules.RULEBOOK, HOMEBREW[scenario.pop("book")])
        if "book" in scenario
        else rpgrules.RULEBOOK
    )
    for seed in ROLL_SEEDS if mode == "roll" else [None]:
        start = time.process_time()
        rule = book.scenario(scenario)
        (rule.roll(seed=seed) if mode == "roll" else rule.odds()).to_dict()
        slowest = max(slowest, time.process_time() - start)
    return Cost(slowest, peak_megabytes())


def peak_megabytes() -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def in_fresh_process(scenario: Scenario, mode: str) -> Cost:
    multiprocessing.set_forkserver_preload(["rpgrules.homebrew.brewing"])
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(measure, (scenario, mode))


def describe(scenario: Scenario) -> str:
    return " ".join(
        f"{key}={value}" for key, value in scenario.items() if key != "rule" and value is not None
    )


def report_largest(rule: str, mode: str, scenarios: list[Scenario]) -> tuple[float, int]:
    """Prints the worst costs. Gives the longest time, and how many scenarios are over a limit."""
    own = [scenario for scenario in scenarios if scenario["rule"] == rule]
    # In turns, so that a slow spell of the machine does not fall on all the tries of one input.
    turns = [[in_fresh_process(scenario, mode) for scenario in own] for _ in range(TURNS)]
    costs = [
        (Cost(min(cost.seconds for cost in tries), max(cost.megabytes for cost in tries)), scenario)
        for scenario, *tries in zip(own, *turns, strict=True)
    ]
    worst, slowest = max(costs, key=lambda pair: pair[0].seconds)
    peak = max(cost.megabytes for cost, _ in costs)
    print(f"{rule:<14}{mode:<5}{len(costs):>6}{1000 * worst.seconds:>9.1f}{peak:>7.0f}  {describe(slowest)}")
    over = [pair for pair in costs if pair[0].seconds >= MOST_SECONDS or pair[0].megabytes >= MOST_MEGABYTES]
    for cost, scenario in over:
        print(f"  OVER: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB: {describe(scenario)}")
    return worst.seconds, len(over)


def report_growth(scenario: Scenario, key: str, counts: list[int]) -> None:
    times = [
        min(in_fresh_process(scenario | TOUGHEST | {key: count}, "odds").seconds for _ in range(TURNS))
        for count in counts
    ]
    ratios = ", ".join(f"{later / earlier:.1f}×" for earlier, later in itertools.pairwise(times))
    print(f"{scenario['rule']:<10}{key:<13}{counts!s:<23}{1000 * times[-1]:>8.1f}  {ratios}")


def main() -> None:
    known = [*dict.fromkeys(scenario["rule"] for scenario in LARGEST), "homebrew"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=known, default=known)
    parser.add_argument("--talighet", type=int, help="set by hand for the toughest character, up to 40")
    arguments = parser.parse_args()
    rules = arguments.rules
    for scenario in (*LARGEST, *LARGEST_BREWED):
        scenario |= {"talighet": arguments.talighet} if "vilja" in scenario else {}
    print(f"{'rule':<19}{'inputs':>6}{'max ms':>9}{'max MB':>7}  slowest input")
    costs = [report_largest(rule, mode, LARGEST) for rule in rules if rule != "homebrew" for mode in MODES]
    misses = []
    if "homebrew" in rules:
        print("\nWith the worst homebrew that is accepted")
        names = dict.fromkeys(scenario["rule"] for scenario in LARGEST_BREWED)
        brewed = [report_largest(rule, "odds", LARGEST_BREWED) for rule in names]
        if "radiation" in rules:
            print(f"Its slowest takes {(ratio := max(brewed)[0] / max(costs)[0]):.2f} of the book's slowest.")
            if ratio > 1:
                misses.append("Homebrew can be slower than the book.")
        costs += brewed
    print(f"\n{'Growth, toughest character':<46}{'last ms':>8}  cost of each doubling (2× is linear)")
    for scenario, key, counts in GROWTH:
        if scenario["rule"] in rules:
            report_growth(scenario, key, counts)
    if over := sum(count for _, count in costs):
        misses.append(f"{over} inputs are over {MOST_SECONDS} s or {MOST_MEGABYTES} MB.")
    if misses:
        raise SystemExit("\n".join(["", *misses]))
    print(f"\nEvery input is under {MOST_SECONDS} s and {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
