"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Curve, Listing, Span, listing
from rpgrules.core.units import amount
from rpgrules.riket.fall.practice import PRACTICE
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.hazard import INJURIES


def _table(rule: Fall) -> Listing:
    header = [
        Text("Till exempel", "For example"),
        Text("Fallängd", "Fall length"),
        Text("Avdrag per framgång", "Off per success"),
    ]
    return listing(
        rule,
        "surface",
        header,
        lambda row: [
            row.about,
            amount(row.metres_per_length, "metres"),
            amount(row.lengths_per_success, "lengths"),
        ],
    )


CHAPTER = Chapter(
    Fall(height=10),
    spans={"height": Span(0, 40, 0.5)},
    character=("fysik", "smidighet", "vilja", "skydd", *INJURIES),
    table=_table,
    looked_up=True,
    curve=Curve(Text("Oddsen vid olika fallhöjder", "The same odds, by height")),
    step=Fall(height=6),
    scenes={Term("roof", "Språnget från taket", "The leap from the roof"): [Fall(height=6, surface="hard")]},
    page=Term("fall", "Fall", "Falls"),
    blurb=Text(
        "Höjden, underlaget och konsten att landa.", "The height, the surface and the art of landing."
    ),
    practice=PRACTICE,
    glossary=__package__,
)
