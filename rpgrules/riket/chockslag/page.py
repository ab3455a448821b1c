"""What it adds to the handbook."""

from rpgrules.core.chapter import Chances, Chapter, Listing, Span, listing
from rpgrules.riket.chockslag import words
from rpgrules.riket.chockslag.rule import Chockslag
from rpgrules.riket.pieces import Text


def _table(rule: Chockslag) -> Listing:
    header = [words.FACTOR.name, Text("Slag", "Roll")]
    return listing(rule, "event", header, lambda row: [row.factor, f"Vilja + {row.attribute.title()}"])


CHAPTER = Chapter(
    Chockslag(event="death"),
    spans={"factor": Span(1, 5)},
    character=("vilja", "strid", "stress", "stabilitet"),
    table=_table,
    charts=lambda rule, odds: [Chances("stress")],
    main_output="stress",
    risks={},
)
