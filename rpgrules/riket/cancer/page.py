"""What it adds to the handbook."""

from rpgrules.core.chapter import Chances, Chapter, Curve, Listing, Risk, Span
from rpgrules.riket.cancer import words
from rpgrules.riket.cancer.practice import PRACTICE
from rpgrules.riket.cancer.rule import WORST_PROGNOSIS, Cancer
from rpgrules.riket.pieces import Term, Text

_PROGNOSIS = Text("Prognos", "Prognosis")


def _table(rule: Cancer) -> Listing:
    rows = [
        (f"{n}+" if n == WORST_PROGNOSIS else n, prognosis.name)
        for n, prognosis in enumerate(words.PROGNOSES)
    ]
    return Listing([Text("Tolvor", "Twelves"), _PROGNOSIS], rows)


CHAPTER = Chapter(
    Cancer(permanent_dose=1, years=10),
    controls=("years", "permanent_dose"),
    spans={"years": Span(0, 50), "permanent_dose": Span(0, 10)},
    character=(),
    stress="never",
    table=_table,
    looked_up=True,
    charts=lambda rule, odds: [
        Chances("twelves", _PROGNOSIS),
        Curve(Text("Risken år för år", "The risk year by year")),
    ],
    main_output="twelves",
    risks={"cancer": Risk("twelves", 1, words.GETS_CANCER)},
    page=Term("cancer", "Cancer"),
    blurb=Text("Vad strålningen kostar många år senare.", "What radiation costs many years later."),
    practice=PRACTICE,
    glossary=__package__,
)
