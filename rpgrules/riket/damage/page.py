"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.chapter import Chapter, Curve, Listing, Remark, Span
from rpgrules.core.results import Odds
from rpgrules.riket.damage.practice import PRACTICE
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.hazard import INJURIES
from rpgrules.riket.pieces.words import CONDITIONS


def _table(rule: Damage) -> Listing:
    limits = rule.kp_limits
    ranges = [f"{low + 1}–{high}" for low, high in zip([-1, *limits], limits, strict=False)]
    conditions = [condition.name for condition in CONDITIONS if condition != "dying"]
    rows = list(zip([*ranges, f"{limits[-1] + 1}+"], conditions, strict=True))
    return Listing([Text("KP totalt", "KP in all"), Text("Tillstånd", "Condition")], rows)


def _remarks(rule: Damage, odds: Odds) -> Iterator[Remark]:
    if rule.armour:
        yield Remark(
            Text(
                "Här räknas Skydd oavsett tabell. Mot gift, drunkning och strålning hjälper det inte, "
                "så använd deras egna sidor.",
                "Skydd counts here, whatever the table. It does not help against poison, drowning or "
                "radiation, so use their own pages.",
            )
        )


CHAPTER = Chapter(
    Damage(value=5),
    spans={"value": Span(0, 20)},
    character=("fysik", "vilja", "skydd", *INJURIES),
    table=_table,
    remarks=_remarks,
    curve=Curve(Text("Oddsen vid olika skadevärden", "The same odds, by damage value")),
    step=Damage(value=3),
    page=Term("critical", "Kritiska träffar", "Critical hits"),
    blurb=Text(
        "De sju tabellerna och chansen för varje rad.", "The seven tables and the chance of each row."
    ),
    practice=PRACTICE,
    glossary=__package__,
)
