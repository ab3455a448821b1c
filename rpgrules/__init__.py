"""Exact odds and explained rolls for Särskilda situationer (I Rikets Tjänst) and Komplikationer.

The names below are the public API. Everything in the submodules is internal.
"""

from rpgrules.engine.distribution import Distribution
from rpgrules.engine.trace import Step
from rpgrules.errors import DiceNeeded, InputError
from rpgrules.omen.bank import Bank
from rpgrules.omen.inflation import Inflation
from rpgrules.omen.mishap import Mishap
from rpgrules.omen.opposed import Opposed
from rpgrules.omen.success import Complication
from rpgrules.planning.aftermath import Aftermath
from rpgrules.planning.chain import Chain
from rpgrules.planning.character import Character
from rpgrules.planning.sheet import read_character
from rpgrules.results import Odds, Roll
from rpgrules.riket.cancer import Cancer
from rpgrules.riket.check import Check
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import Explosion
from rpgrules.riket.fall import Fall
from rpgrules.riket.fire import Fire
from rpgrules.riket.hit import Damage
from rpgrules.riket.poison import Poison
from rpgrules.riket.privation import Privation
from rpgrules.riket.radiation import Radiation
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.sedative import Sedative
from rpgrules.rule import Rule
from rpgrules.scenarios import scenario

__all__ = [
    "Aftermath",
    "Bank",
    "Cancer",
    "Chain",
    "Character",
    "Check",
    "Complication",
    "Damage",
    "DiceNeeded",
    "Distribution",
    "Drowning",
    "Explosion",
    "Fall",
    "Fire",
    "Inflation",
    "InputError",
    "Mishap",
    "Odds",
    "Opposed",
    "Poison",
    "Privation",
    "Radiation",
    "Rescue",
    "Roll",
    "Rule",
    "Sedative",
    "Step",
    "read_character",
    "scenario",
]
