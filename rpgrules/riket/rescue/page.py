"""What it adds to the handbook."""

from collections.abc import Iterator

import numpy as np

from rpgrules.core.chapter import Chapter, Curve, Listing, Remark, Risk, Span
from rpgrules.core.results import Odds
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.steps import care_of
from rpgrules.riket.pieces.survival import ENOUGH_TO_SURVIVE, steps_down
from rpgrules.riket.pieces.words import OR_WORSE
from rpgrules.riket.rescue.practice import PRACTICE
from rpgrules.riket.rescue.rule import Rescue, care_by_wounds, what_to_treat

_STEPS = {
    -1: Text("ett steg sämre", "a step worse"),
    0: Text("oförändrat", "no change"),
    1: Text("ett steg bättre", "a step better"),
    2: Text("två steg bättre", "two steps better"),
}
_OWN_CARE = Text(
    "{wound} avgör vården, om det är därför patienten är döende. {care} "
    "Ge vårdaren 0 tärningar om den vården inte finns till hands.",
    "{wound} decides the care, if that is why the patient is dying. {care} "
    "Give the medic 0 dice if that care is not at hand.",
)
_ANTIDOTE_TOO = Text(
    "{wound} kräver dessutom motgift. Utan det hjälper ingen vård i fält.",
    "{wound} also takes an antidote. Without it, no care in the field helps.",
)
_PLAIN_CARE = Text("Vård: Medicin, Normal.", "Care: Medicin, Normal.")
_USE_ITS_DIFFICULTY = Text("Använd skadans svårighet: {its}", "Use the injury's difficulty: {its}")
_NO_FIELD_CARE = Text("Räkna med att bara sjukhus hjälper", "Count on only a hospital helping")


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


def care_notes(rule: Rescue) -> Iterator[Text]:
    if wound := what_to_treat(rule):
        yield _OWN_CARE.fill(wound=wound.name, care=care_of(wound) or _PLAIN_CARE)
        if not (wound.antidote or wound.hospital):
            poisons = (cause for cause in rule.causes_of_dying() if cause.antidote)
            yield from (_ANTIDOTE_TOO.fill(wound=poison.name) for poison in poisons)


def _remarks(rule: Rescue, odds: Odds) -> Iterator[Remark]:
    yield from map(Remark, care_notes(rule))
    for key, value in care_by_wounds(rule).items():
        if value != getattr(rule, key):
            label = _USE_ITS_DIFFICULTY.fill(its=value.name.sv) if key == "difficulty" else _NO_FIELD_CARE
            yield Remark(label, sets=(key, str(value)))


CHAPTER = Chapter(
    Rescue(wait=1, medic_dice=6, expertise=True),
    controls=("wait", "grade", "medic_dice", "expertise", "difficulty", "helper_dice"),
    with_fokus=("medic_fokus", "medic_abilities.faltkirurg", "survival_fokus"),
    stress="never",
    spans={"wait": Span(1, 30), "medic_dice": Span(0, 14), "helper_dice": Span(0, 12)},
    character=("fysik", "vilja"),
    table=_table,
    remarks=_remarks,
    curve=Curve(Text("Oddsen ju längre vården dröjer", "The same odds, by time until the treatment")),
    main_output="state",
    risks={"dead": Risk("state", "dead", OR_WORSE["dead"])},
    page=Term("rescue", "Räddning", "Rescue"),
    blurb=Text("Överlevnadsslag, vård och HLR.", "Survival rolls, treatment and HLR (CPR)."),
    practice=PRACTICE,
    glossary=__package__,
)
