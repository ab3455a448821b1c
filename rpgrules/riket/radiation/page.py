"""What it adds to the handbook."""

from collections.abc import Iterator

from rpgrules.core.chapter import Cell, Chances, Chapter, Chart, Curve, Listing, Span, listing
from rpgrules.core.results import Odds
from rpgrules.riket.pieces import Term, Text
from rpgrules.riket.radiation.practice import PRACTICE
from rpgrules.riket.radiation.rule import Intensity, Radiation


def _table(rule: Radiation) -> Listing:
    def cells(row: Intensity) -> list[Cell | None]:
        both = Text("{flash} direkt, sedan {hourly}", "{flash} at once, then {hourly}")
        return [both.fill(flash=row.flash, hourly=row.hourly) if row.flash else row.hourly, row.about]

    return listing(
        rule,
        "intensity",
        [Text("Dos per timme", "Dose per hour"), Text("Till exempel", "For example")],
        cells,
    )


def _charts(rule: Radiation, odds: Odds) -> Iterator[Chart]:
    yield Chances("condition")
    if odds["permanent_dose"]:
        yield Chances(
            "permanent_dose",
            note=Text(
                "Tillsammans är staplarna chansen att överleva.",
                "The columns add up to the chance of surviving.",
            ),
        )
    yield Curve(Text("Oddsen timme för timme", "The same odds, by hours of exposure"))


CHAPTER = Chapter(
    Radiation(intensity="moderate", hours=4),
    controls=("hours", "intensity", "gas_mask", "suit", "permanent_dose"),
    spans={"hours": Span(0, 24), "permanent_dose": Span(0, 10)},
    table=_table,
    looked_up=True,
    charts=_charts,
    step=Radiation(intensity="moderate", hours=2),
    scenes={
        Term("reactor", "Natt i reaktorhallen", "A night in the reactor hall"): [
            Radiation(intensity="moderate", hours=3)
        ]
    },
    page=Term("radiation", "Strålning", "Radiation"),
    blurb=Text("Dosen timme för timme, med och utan skydd.", "The dose hour by hour, with and without gear."),
    practice=PRACTICE,
    glossary=__package__,
)
