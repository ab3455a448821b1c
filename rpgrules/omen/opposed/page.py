"""What it adds to the handbook."""

from rpgrules.core.chapter import Chapter, Curve
from rpgrules.core.language import Term, Text
from rpgrules.omen.complication.page import VALUES, bands
from rpgrules.omen.opposed.practice import PRACTICE
from rpgrules.omen.opposed.rule import Opposed

CHAPTER = Chapter(
    Opposed(value=7, defender_value=4),
    controls=("defender_value", "defender_policy", "value", "policy", "penalty", "die"),
    spans={"value": VALUES, "defender_value": VALUES},
    table=bands,
    looked_up=True,
    curve=Curve(Text("Anfallarens nivå vid olika Värden", "The attacker's level by Värde")),
    main_output="level",
    page=Term("opposed", "Motståndsslag", "Opposed rolls"),
    blurb=Text("När någon försöker hindra dig.", "When someone tries to stop you."),
    practice=PRACTICE,
    glossary=__package__,
)
