"""What it adds to the handbook."""

from rpgrules.core.chapter import Chances, Chapter
from rpgrules.riket.healing.rule import Healing
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.traits import Injury

CHAPTER = Chapter(
    Healing(kp=10, wounds=(Injury(name=CRITICAL["kross"].rows[9].name, table="kross", row=9),)),
    controls=("care", "hospital_dice"),
    charts=lambda rule, odds: [Chances("days")],
    main_output="days",
    risks={},
)
