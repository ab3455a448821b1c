"""What it adds to the handbook."""

import numpy as np

from rpgrules.core.chapter import Chapter, Curve, Listing, Risk, Span
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.survival import ENOUGH_TO_SURVIVE, steps_down
from rpgrules.riket.pieces.words import OR_WORSE
from rpgrules.riket.rescue.practice import PRACTICE
from rpgrules.riket.rescue.rule import Rescue

_STEPS = {
    -1: Text("ett steg sämre", "a step worse"),
    0: Text("oförändrat", "no change"),
    1: Text("ett steg bättre", "a step better"),
    2: Text("två steg bättre", "two steps better"),
}


def _table(rule: Rescue) -> Listing:
    steps, rows = steps_down(np.arange(ENOUGH_TO_SURVIVE + 1)).tolist(), []
    for step in dict.fromkeys(steps):
        least, most = steps.index(step), steps.index(step) + steps.count(step) - 1
        successes = f"{least}+" if most == ENOUGH_TO_SURVIVE else f"{least}–{most}" if most > least else least
        rows.append((successes, _STEPS[step]))
    return Listing(
        [Text("Framgångar på överlevnadsslaget", "Successes on the survival roll"), Text("Följd", "Result")],
        rows,
    )


CHAPTER = Chapter(
    Rescue(wait=1, medic_dice=6, expertise=True),
    controls=("wait", "grade", "medic_dice", "expertise", "difficulty", "helper_dice"),
    with_fokus=("medic_fokus", "medic_abilities.faltkirurg", "survival_fokus"),
    stress="never",
    spans={"wait": Span(1, 30), "medic_dice": Span(0, 14), "helper_dice": Span(0, 12)},
    character=("fysik", "vilja"),
    table=_table,
    curve=Curve(Text("Oddsen ju längre vården dröjer", "The same odds, by time until the treatment")),
    main_output="state",
    risks={"dead": Risk("state", "dead", OR_WORSE["dead"])},
    page=Term("rescue", "Räddning", "Rescue"),
    blurb=Text("Överlevnadsslag, vård och HLR.", "Survival rolls, treatment and HLR (CPR)."),
    practice=PRACTICE,
    glossary=__package__,
)
