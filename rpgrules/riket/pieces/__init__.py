"""The pieces that a rule of I Rikets Tjänst is made of. The names below are public."""

from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Term, Text, say
from rpgrules.core.parameters import Main
from rpgrules.core.telling import told
from rpgrules.engine.outputs import Count, Event, Fixed, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.riket.pieces.actions import counted_successes, roll_against
from rpgrules.riket.pieces.harm import State, alive, awake, lose_kp, wounded
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.rolls import T12, roll_successes, successes_needed
from rpgrules.riket.pieces.words import ROUNDS

__all__ = [
    "ROUNDS",
    "T12",
    "Choice",
    "Count",
    "Event",
    "Fixed",
    "Hazard",
    "Main",
    "Outputs",
    "Procedure",
    "Range",
    "State",
    "Term",
    "Text",
    "Worlds",
    "alive",
    "awake",
    "counted_successes",
    "lose_kp",
    "roll_against",
    "roll_successes",
    "say",
    "successes_needed",
    "told",
    "wounded",
]
