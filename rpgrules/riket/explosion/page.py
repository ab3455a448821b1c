"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Curve, Listing, Span, listing
from rpgrules.riket.explosion.practice import PRACTICE
from rpgrules.riket.explosion.rule import Explosion
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.hazard import INJURIES
from rpgrules.riket.pieces.words import DAMAGE_VALUE


def _table(rule: Explosion) -> Listing:
    return listing(
        rule,
        "charge",
        [Text("Gäller även", "Also covers"), DAMAGE_VALUE.name],
        lambda row: [row.about, row.value],
    )


CHAPTER = Chapter(
    Explosion(charge="grenade", distance=4, shrapnel=True),
    spans={"distance": Span(0, 50, 0.5), "value": Span(1, 20)},
    character=("fysik", "vilja", "skydd", *INJURIES),
    table=_table,
    looked_up=True,
    curve=Curve(Text("Oddsen på olika avstånd", "The same odds, by distance")),
    step=Explosion(charge="dynamite", distance=10),
    scenes={
        Term("grenade", "Granaten på bakgården", "Grenade in the yard"): [
            Explosion(charge="grenade", shrapnel=True, distance=12)
        ]
    },
    page=Term("explosion", "Explosioner", "Explosions"),
    blurb=Text(
        "Laddning, avstånd och något att ta skydd bakom.",
        "The charge, the distance and something to hide behind.",
    ),
    practice=PRACTICE,
    glossary=__package__,
)
