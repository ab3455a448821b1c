"""Exact odds and explained rolls for Särskilda situationer (I Rikets Tjänst) and Komplikationer.

The names below are the public API, with `ui.panel` and `riket.pieces`. All else is internal.
"""

from pathlib import Path

from rpgrules import omen, riket
from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import within
from rpgrules.core.files import FilePath, read_bytes
from rpgrules.core.results import Odds, Roll, Sweep
from rpgrules.core.rule import Rule
from rpgrules.core.rulebook import Rulebook, chapters_of
from rpgrules.core.shown import set_language
from rpgrules.engine.trace import Step
from rpgrules.errors import ChoiceNeeded, DiceNeeded, InputError
from rpgrules.homebrew.brewing import with_file
from rpgrules.homebrew.file import decoded
from rpgrules.omen.complication.rule import Complication
from rpgrules.omen.mishap.rule import Mishap
from rpgrules.omen.opposed.rule import Opposed
from rpgrules.omen.points.bank import Bank
from rpgrules.omen.points.rule import Inflation
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.cancer.rule import Cancer
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.character.character import Character
from rpgrules.riket.character.sheet import read_character, read_sheet
from rpgrules.riket.check.rule import Check
from rpgrules.riket.chockslag.rule import Chockslag
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.drowning.rule import Drowning
from rpgrules.riket.explosion.rule import Explosion
from rpgrules.riket.fall.rule import Fall
from rpgrules.riket.fire.rule import Fire
from rpgrules.riket.healing.rule import Healing
from rpgrules.riket.pieces.traits import Injury, Modifier
from rpgrules.riket.poison.rule import Poison
from rpgrules.riket.privation.rule import Privation
from rpgrules.riket.radiation.rule import Radiation
from rpgrules.riket.rescue.rule import Rescue
from rpgrules.riket.sedative.rule import Sedative
from rpgrules.riket.trial.rule import Trial

RULEBOOK = Rulebook(chapters_of(riket) + chapters_of(omen))
"""The rules as the texts have them."""
scenario = RULEBOOK.scenario


def read_rulebook(path: FilePath, base: Rulebook = RULEBOOK) -> Rulebook:
    """The rulebook with a homebrew file added."""
    with within(Path(path).name):
        return with_file(base, decoded(read_bytes(path, 1)))


__all__ = [
    "RULEBOOK",
    "Aftermath",
    "Bank",
    "Cancer",
    "Chain",
    "Character",
    "Check",
    "Chockslag",
    "ChoiceNeeded",
    "Complication",
    "Damage",
    "DiceNeeded",
    "Distribution",
    "Drowning",
    "Explosion",
    "Fall",
    "Fire",
    "Healing",
    "Inflation",
    "Injury",
    "InputError",
    "Mishap",
    "Modifier",
    "Odds",
    "Opposed",
    "Poison",
    "Privation",
    "Radiation",
    "Rescue",
    "Roll",
    "Rule",
    "Rulebook",
    "Sedative",
    "Step",
    "Sweep",
    "Trial",
    "read_character",
    "read_rulebook",
    "read_sheet",
    "scenario",
    "set_language",
]
