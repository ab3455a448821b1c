from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np

from rpgrules.core.kinds import Choice, Range
from rpgrules.core.parameters import Main
from rpgrules.core.rule import Rule
from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Total
from rpgrules.engine.outputs import Count, Event, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.omen.complication import words
from rpgrules.omen.complication.words import GAME, LEVELS

T6 = Total(6)
NPC_KEEPS_FROM = 5
DICE = {"1T10": (1, Total(10)), "2T10": (2, Total(10)), "2T8": (2, Total(8))}

Value = Annotated[int, Range(-20, 40)]
Policy = Annotated[str, Choice(words.POLICIES)]
Die = Annotated[str, Choice(words.DIE_KINDS), words.DIE]


class Band(NamedTuple):
    lowest: int | None
    level: str
    complication: bool = False


FAILURE, PARTIAL, SUCCESS, GREAT, PLUS, PLUS_PLUS = LEVELS
BANDS = (
    Band(None, FAILURE),
    Band(6, PARTIAL, complication=True),
    Band(8, PARTIAL),
    Band(10, SUCCESS, complication=True),
    Band(12, SUCCESS),
    Band(14, GREAT, complication=True),
    Band(16, GREAT),
    Band(18, PLUS),
    Band(20, PLUS_PLUS),
)
_BAND_STARTS = np.array([band.lowest for band in BANDS[1:]])
_BAND_LEVELS = np.array([LEVELS.index(band.level) for band in BANDS])
_BAND_COMPLICATIONS = np.array([band.complication for band in BANDS])


def _band_of(outcome: Column) -> Column:
    return np.searchsorted(_BAND_STARTS, outcome, side="right")


def has_complication(outcome: Column) -> Column:
    complications: Column = _BAND_COMPLICATIONS[_band_of(outcome)]
    return complications


def roll_outcome(w: Worlds, label: str, die: str) -> Column:
    count, dice = DICE[die]
    return w.roll(label, dice, count)


def settle(
    w: Worlds, label: str, rolled: Column, value: int, policy: Policy, penalty: Column | int = 0
) -> None:
    """Reads the table and makes the choice. Leaves `band`, `level` and `complication`."""
    outcome = rolled + value - penalty
    w.band = _band_of(outcome)
    w.level = _BAND_LEVELS[w.band]
    w.complication = _BAND_COMPLICATIONS[w.band]
    w.note(
        label, value=value, penalty=penalty, outcome=outcome, band=w.band, reads=lambda w: BANDS[w.band[0]]
    )
    w.when(w.complication, lambda w: _choose(w, policy))


def _choose(w: Worlds, policy: Policy) -> None:
    label = words.npc_choice if policy == "npc" else words.choice
    keeps = w.roll(label, T6) >= NPC_KEEPS_FROM if policy == "npc" else np.full(len(w), policy == "take")
    w.level = w.level - ~keeps
    # An NPC that keeps its level takes a Komplikation that has no effect.
    w.complication = policy == "take"
    w.note(label, keeps=keeps, level=Named(w.level, LEVELS), first=NPC_KEEPS_FROM)


@dataclass(frozen=True, kw_only=True)
class Complication(Rule):
    """A Framgångsslag. `policy` is what to do on a band with a Komplikation."""

    name = words.NAME
    game = GAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    value: Annotated[Value, words.VALUE, Main()]
    policy: Annotated[Policy, words.POLICY] = "take"
    die: Die = "1T10"

    def phases(self) -> Sequence[Procedure]:
        return (self._attempt,)

    def _attempt(self, w: Worlds) -> None:
        settle(w, words.outcome, roll_outcome(w, words.outcome, self.die), self.value, self.policy)

    def outputs(self, w: Worlds) -> Outputs:
        return {
            words.LEVEL: Named(w.level, LEVELS),
            words.COMPLICATION: Event(w.complication),
            words.BAND: Count(w.band),
        }
