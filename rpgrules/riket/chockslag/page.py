"""What it adds to the handbook. Its page is the one that teaches Stress."""

from collections.abc import Iterator

from rpgrules.core.chapter import Bars, Chances, Chapter, Chart, Listing, Span, listing
from rpgrules.core.results import Odds
from rpgrules.riket.chockslag import words
from rpgrules.riket.chockslag.practice import PRACTICE
from rpgrules.riket.chockslag.rule import Chockslag
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.play_words import BREAKDOWN_ROWS, EACH_BREAKDOWN


def _table(rule: Chockslag) -> Listing:
    header = [words.FACTOR.name, Text("Slag", "Roll")]
    return listing(rule, "event", header, lambda row: [row.factor, f"Vilja + {row.attribute.title()}"])


def _charts(rule: Chockslag, odds: Odds) -> Iterator[Chart]:
    yield Chances("stress", Text("Ny Stress", "Stress gained"))
    yield Bars("rows", EACH_BREAKDOWN, {row: odds[row] for row in BREAKDOWN_ROWS})


CHAPTER = Chapter(
    Chockslag(event="death", stress=2),
    controls=("stress", "event", "factor", "attribute", "trauma", "abilities.stridstraning", "stabilitet"),
    spans={"factor": Span(1, 5), "stress": Span(0, 12)},
    character=("vilja", "fysik", "kp"),
    stress="never",
    table=_table,
    looked_up=True,
    charts=_charts,
    main_output="stress",
    risks={},
    step=Chockslag(event="death"),
    page=Term("stress", "Stress"),
    blurb=Text(
        "Chockslag, Sammanbrott och hur nära gränsen du är.",
        "Fear, breakdowns and how near the edge you are.",
    ),
    practice=PRACTICE,
    glossary=__package__,
)
