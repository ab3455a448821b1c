"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Span
from rpgrules.core.language import Term, Text
from rpgrules.omen.complication.page import VALUES
from rpgrules.omen.points.practice import PRACTICE
from rpgrules.omen.points.rule import Inflation

CHAPTER = Chapter(
    Inflation(value=5),
    controls=("rolls", "value", "banked", "spent", "meetings", "points", "die"),
    spans={"value": VALUES, "spent": Span(0, 15), "meetings": Span(0, 25), "points": Span(0, 20)},
    main_output="points",
    page=Term("points", "Komplikationspoäng", "Complication points"),
    blurb=Text("Spelledarens bank av sparade missöden.", "The game master's bank of saved mishaps."),
    practice=PRACTICE,
    glossary=__package__,
)
