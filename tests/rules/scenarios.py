"""Scenarios for the oracle: chosen edges, and a seeded spread."""

import random
from itertools import product

from tests.rules.contract import KEYS, NAMED_SOURCE, Choice, scenario_of

# The oracle's exact fractions are slow, so the spread stays where most characters have a chance.
SPREAD_RANGES = {
    "fysik": (1, 5),
    "smidighet": (1, 6),
    "vilja": (1, 4),
    "height": (0, 13),
    "distance": (0, 24),
    "rounds_after": (0, 6),
    "wait": (0, 130),
    "medic_dice": (0, 10),
    "hours": (0, 6),
    "permanent_dose": (0, 6),
    "intervals": (1, 14),
    "defender_value": (-4, 18),
    ("damage", "value"): (0, 16),
    ("explosion", "value"): (1, 10),
    ("poison", "value"): (1, 10),
    ("poison", "doses"): (1, 20),
    ("sedative", "doses"): (1, 10),
    ("fire", "value"): (1, 7),
    ("fire", "rounds"): (1, 4),
    ("drowning", "rounds"): (0, 30),
    ("complication", "value"): (-8, 20),
    ("opposed", "value"): (-2, 24),
}


def _draw(rule, generator):
    scenario = {"rule": rule}
    for key, allowed in KEYS[rule].items():
        if isinstance(allowed, Choice):
            scenario[key] = generator.choice(allowed.names)
        elif key == "skydd":
            scenario[key] = generator.choice([0, 0, 1, 2, 3, 5])
        elif key == "kp":
            scenario[key] = generator.choice(
                [0, generator.randint(0, 4 * (scenario["fysik"] + scenario["vilja"]))]
            )
        else:
            low, high = SPREAD_RANGES.get((rule, key)) or SPREAD_RANGES.get(key) or allowed[:2]
            scenario[key] = generator.randint(low, high) + (
                0 if allowed.whole else generator.choice([0, 0.5])
            )
    if rule in NAMED_SOURCE:
        del scenario[generator.choice(["value", "value", NAMED_SOURCE[rule]])]
    return scenario


def spread(rule, count):
    generator = random.Random(rule)
    return [_draw(rule, generator) for _ in range(count)]


def grid(rule, **axes):
    """Every combination of the keys given as lists. Other keys are held fixed."""
    lists = [values if isinstance(values, list) else [values] for values in axes.values()]
    return [scenario_of(rule, **dict(zip(axes, values, strict=True))) for values in product(*lists)]


def every(rule, key):
    return list(KEYS[rule][key].names)


BOTH = [False, True]
SAME_BLOW = ["stack", "worst"]
# At and just over T, 2T and 3T, and at 4T, for the default character.
KP_EDGES = [6, 7, 12, 13, 18, 19, 24]

EDGES = {
    "steps of difficulty are summed before the cap": grid(
        "check", dice=[1, 40], difficulty=every("check", "difficulty"), expertise=BOTH, harder=[0, 1, 3]
    ),
    "each table with shock in reach": grid(
        "damage", table=every("damage", "table"), kp=[0, 11, 19], same_blow=SAME_BLOW
    ),
    "a critical hit needs KP past Skydd": grid("damage", table="explosion", skydd=[6, 7, 11, 12, 20]),
    "a row is rolled when KP alone kills": grid("damage", table="explosion", value=[25, 30]),
    "the largest blow on the toughest": grid("damage", value=50, table="kross", fysik=12, vilja=12, skydd=20),
    "only full lengths count": grid(
        "fall", height=[0, 0.99, 1, 1.99, 2, 2.99, 3, 5.99, 6], surface=every("fall", "surface"), tumble=BOTH
    ),
    "tumbling when hurt": grid("fall", height=12, surface=["water", "normal"], kp=KP_EDGES),
    "two rows in one blow": grid("fall", height=10, sharp=True, kp=[0, 13, 19], same_blow=SAME_BLOW),
    "Skydd against a fall": grid("fall", skydd=[3, 8, 20], fall_armour=BOTH),
    "a fall around certain death": grid("fall", height=[8, 9, 12, 13], surface="hard", fysik=1, vilja=1),
    "the edges of a blast": grid(
        "explosion",
        charge="grenade",
        distance=[0, 1.99, 2, 2.01, 4, 4.01, 5, 5.01, 8, 10, 10.01, 64, 65, 160, 161, 10000],
        shrapnel=BOTH,
        blast_edge=["beyond", "at"],
    ),
    "distance, then confined, then cover": grid(
        "explosion", value=[1, 2, 8], distance=3, confined=BOTH, cover=BOTH, halving=["down", "up"]
    ),
    "the farthest doubling": grid("explosion", value=16, distance=[8192, 10000], blast_edge=["beyond", "at"]),
    "a blast when hurt": grid("explosion", charge="dynamite", kp=KP_EDGES, same_blow=SAME_BLOW),
    "dosing": grid(
        "sedative",
        drug=every("sedative", "drug"),
        doses=[1, 3, 20],
        dosing=every("sedative", "dosing"),
        expert_success=["counts", "literal"],
        respirator=BOTH,
    ),
    "only full doublings count": grid("poison", value=1, doses=[1, 2, 3, 4, 7, 8, 1023, 1024]),
    "each poison": grid("poison", poison=every("poison", "poison"), skydd=4, kp=[0, 10], same_blow=SAME_BLOW),
    "catching fire": grid("fire", size=every("fire", "size"), skydd=[0, 1, 2, 4], rounds=2, rounds_after=0),
    "putting out flames when hurt": grid(
        "fire", size="clothes", kp=[3, 9, 18, 19, 24], rounds_after=3, burn_order=every("fire", "burn_order")
    ),
    "flames that Skydd stops": grid(
        "fire", size="inferno", skydd=[3, 5, 6, 20], extinguish=BOTH, rounds_after=4
    ),
    "held breath": grid(
        "drowning", rounds=[0, 2, 3, 4, 5, 6], vilja=2, exertion=BOTH, halving=["down", "up"]
    ),
    "drowning when hurt": grid("drowning", rounds=[0, 10], kp=KP_EDGES, skydd=3, same_blow=SAME_BLOW),
    "drowning to the end": grid("drowning", rounds=[29, 30, 31, 720]),
    "minutes and hours of waiting": grid(
        "rescue", grade=["dying", "acute"], wait=[0, 1, 59, 60, 61, 120], medic_dice=[0, 5], kp=13
    ),
    "treatment": grid("rescue", medic_dice=[1, 40], expertise=BOTH, difficulty=every("rescue", "difficulty")),
    "a day of waiting": grid("rescue", wait=1440, fysik=1, vilja=1),
    "no hours and the first hour": grid(
        "radiation",
        intensity=every("radiation", "intensity"),
        hours=[0, 1],
        permanent_dose=[0, 4, 5],
        radiation_timing=["hourly", "after"],
    ),
    "gear": grid("radiation", intensity="strong", hours=3, gas_mask=BOTH, suit=[0, 1, 3, 4], skydd=5),
    "a dose left over": grid("radiation", gas_mask=True, hours=[4, 5, 6], permanent_dose=[0, 3]),
    "a permanent dose alone does no harm": grid("radiation", suit=2, hours=[24, 49], permanent_dose=[5, 20]),
    "a high permanent dose": grid("radiation", gas_mask=True, hours=2, permanent_dose=[6, 20]),
    "radiation when hurt": grid("radiation", hours=3, kp=KP_EDGES, same_blow=SAME_BLOW),
    "a month of radiation": grid(
        "radiation", intensity="extreme", hours=720, radiation_timing=["hourly", "after"]
    ),
    "years of cancer dice": grid("cancer", permanent_dose=[0, 1, 20], years=[0, 1, 3, 100]),
    "privation when hurt": grid(
        "privation", kp=KP_EDGES, kp_per_interval=[0, 2], harsh=BOTH, faltmassig=BOTH
    ),
    "privation to the end": grid("privation", intervals=[5, 25, 100], kp_per_interval=[0, 1, 5], skydd=5),
    "the success table": grid(
        "complication",
        value=[-20, -5, -4, 0, 5, 10, 18, 19, 40],
        policy=every("complication", "policy"),
        die=every("complication", "die"),
    ),
    "the defender chooses first": grid(
        "opposed",
        policy=every("opposed", "policy"),
        defender_policy=every("opposed", "defender_policy"),
        defender_value=[-20, 4, 40],
        penalty=[0, 2, 5],
    ),
}
