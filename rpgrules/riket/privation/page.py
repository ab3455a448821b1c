"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chances, Chapter, Chart, Curve, Listing, Risk, Span
from rpgrules.core.results import Odds
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.words import CONDITION_RISKS, DIFFICULTIES, DIFFICULTY, IMPAIRED
from rpgrules.riket.privation.practice import PRACTICE
from rpgrules.riket.privation.rule import Privation


def _table(rule: Privation) -> Listing:
    kinds = {False: Text("Hårda", "Harsh"), True: Text("Riktigt hårda", "Truly harsh")}
    rows = [(name, DIFFICULTIES[rule.replace(harsh=harsh).needed].name) for harsh, name in kinds.items()]
    return Listing([Text("Förhållanden", "Conditions"), DIFFICULTY], rows, rule.harsh)


def _charts(rule: Privation, odds: Odds) -> Iterator[Chart]:
    yield Chances(
        "failures", note=Text("Varje misslyckat slag ger 1 Stress.", "Each failed roll gives 1 Stress.")
    )
    yield Chances("condition")
    yield Curve(Text("Tillståndet intervall för intervall", "The condition interval by interval"))


CHAPTER = Chapter(
    Privation(intervals=4, kp_per_interval=1),
    controls=("intervals", "kp_per_interval", "harsh", "faltmassig"),
    spans={"intervals": Span(1, 30)},
    stress="always",
    table=_table,
    charts=_charts,
    risks={
        "affected": Risk(
            "failures",
            1,
            IMPAIRED.name,
            Text("Hur länge dröjer det innan någon blir Påverkad?", "How long until someone is Påverkad?"),
            Text(
                "Risken är att minst en misslyckas med ett slag i det här steget.",
                "The risk is that at least one fails a roll in this step.",
            ),
        )
    }
    | CONDITION_RISKS,
    step=Privation(intervals=4),
    scenes={
        Term("blizzard", "Snöstorm på fjället", "Blizzard on the mountain"): [
            Privation(intervals=6, harsh=True, kp_per_interval=2)
        ]
    },
    page=Term("privation", "Umbäranden", "Privation"),
    blurb=Text(
        "Köld, hetta, hunger, törst och vakna nätter.", "Cold, heat, hunger, thirst and sleepless nights."
    ),
    practice=PRACTICE,
    glossary=__package__,
)
