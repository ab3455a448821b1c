"""CPU time of best play, with cold caches. Run: python -m benchmarks.best_play"""

import os
import time
from collections.abc import Sequence
from contextlib import suppress

from benchmarks.speed import find_caches
from rpgrules import RULEBOOK, Aftermath, Drowning, Explosion, Fall, Fire, InputError, Poison, Rule

BEST = {"spend": "best", "momentum": 3}
WAYS = {"plain": {}, "best": BEST, "best, played": BEST | {"strain": "played"}}
PARTY = [(3, 3, 3), (5, 2, 3), (2, 2, 3), (1, 2, 4), (3, 4, 3), (4, 3, 2)]
SCENES = [
    *(Fall(height=height, surface="hard") for height in (4, 8, 12)),
    *(Explosion(charge="grenade", distance=distance, shrapnel=True) for distance in (2, 20)),
    *(Poison(poison=poison) for poison in ("ricin", "cyanide")),
    Drowning(rounds=16),
    Fire(size="hearth"),
    Fire(size="room"),
]


def milliseconds(rules: Sequence[Rule]) -> str:
    for cache in find_caches():
        cache.cache_clear()
    start, refused = time.process_time(), " (refused)"
    with suppress(InputError):
        for rule in rules:
            rule.odds()
        refused = ""
    return f"{(time.process_time() - start) * 1000:.0f}{refused}"


def main() -> None:
    print(f"CPU ms, OPENBLAS_NUM_THREADS={os.environ.get('OPENBLAS_NUM_THREADS')}", *WAYS, sep=" | ")
    for rule in (chapter.example for chapter in RULEBOOK.chapters if "spend" in chapter.example.parameters):
        print(rule.name, *(milliseconds([rule.replace(**keys)]) for keys in WAYS.values()), sep=" | ")
    grid = [
        Aftermath(
            steps=[step], fysik=fysik, smidighet=smidighet, vilja=vilja, medicine_dice=6, surgery_dice=6
        )
        for fysik, smidighet, vilja in PARTY
        for step in SCENES
    ]
    print(
        "6 × 10 aftermaths",
        *(milliseconds([rule.replace(**keys) for rule in grid]) for keys in ({}, BEST)),
        sep=" | ",
    )
    endless = Fire(size="torch", rounds=120, skydd=1, stress_budget=12, **WAYS["best, played"])
    print("past the limit", milliseconds([endless]), sep=" | ")


if __name__ == "__main__":
    main()
