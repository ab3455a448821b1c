"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Curve, Listing, Span
from rpgrules.core.language import Term, Text
from rpgrules.omen.complication import words
from rpgrules.omen.complication.practice import PRACTICE
from rpgrules.omen.complication.rule import BANDS, Complication

VALUES = Span(-2, 16)


def outcomes_in(position: int) -> str:
    """The outcomes that a band of the table covers."""
    lowest, above = ([*(band.lowest for band in BANDS), None])[position : position + 2]
    return (
        f"≥\u00a0{lowest}"
        if above is None
        else f"≤\u00a0{above - 1}"
        if lowest is None
        else f"{lowest}–{above - 1}"
    )


def bands(rule: Complication) -> Listing:
    rows = [
        (outcomes_in(n), words.level_reached(band.level, band.complication)) for n, band in enumerate(BANDS)
    ]
    return Listing([Text("Utfall", "Outcome"), Text("Resultat", "Result")], rows)


CHAPTER = Chapter(
    Complication(value=5),
    controls=("value", "who", "policy", "die"),
    spans={"value": VALUES},
    table=bands,
    looked_up=True,
    curve=Curve(Text("Nivå vid olika Värden", "Level by Värde")),
    main_output="level",
    page=Term("complication", "Framgångsslag", "Success rolls"),
    blurb=Text("Ta missödet eller nöj dig med mindre.", "Take the mishap or settle for less."),
    practice=PRACTICE,
    glossary=__package__,
)
