"""What it adds to the handbook."""

from rpgrules.core.chapter import Cell, Chapter, Curve, Listing, Span, listing
from rpgrules.core.language import joined, name_of
from rpgrules.core.units import UNIT_TERMS
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.words import DAMAGE_VALUE
from rpgrules.riket.poison.practice import PRACTICE
from rpgrules.riket.poison.rule import Poison, Toxin


def _table(rule: Poison) -> Listing:
    def cells(toxin: Toxin) -> list[Cell | None]:
        other = Text("kritiska träffar på {table}", "critical hits on {table}").fill(
            table=name_of(CRITICAL.of(rule).term(toxin.critical))
        )
        notes = joined([toxin.about, other if toxin.critical != "gift" else None], ", ")
        return [toxin.value, UNIT_TERMS[toxin.onset].name if toxin.onset else None, notes]

    return listing(
        rule,
        "poison",
        [DAMAGE_VALUE.name, Text("Anslag", "Onset"), Text("Noter", "Route and notes")],
        cells,
    )


CHAPTER = Chapter(
    Poison(poison="ricin"),
    spans={"doses": Span(1, 16), "value": Span(1, 20)},
    table=_table,
    looked_up=True,
    curve=Curve(Text("Oddsen vid olika antal doser", "The same odds, by number of doses")),
    step=Poison(poison="arsenic"),
    scenes={Term("banquet", "Ambassadens middag", "Dinner at the embassy"): [Poison(poison="arsenic")]},
    page=Term("poison", "Gift", "Poison"),
    blurb=Text("Fem gifter och vad en större dos gör.", "Five poisons and what a larger dose does."),
    practice=PRACTICE,
    glossary=__package__,
)
