"""Framgångsslag: the success table, and the choice between a Komplikation and a lower level."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Total
from rpgrules.engine.outputs import Count, Event, Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.rule import Rule

LEVELS = ("failure", "partial", "success", "great", "plus", "plus_plus")
T6 = Total(6)
NPC_KEEPS_FROM = 5
DICE = {"1T10": (1, Total(10)), "2T10": (2, Total(10)), "2T8": (2, Total(8))}

Value = Annotated[int, Range(-20, 40)]
Policy = Literal["take", "lower", "npc"]
Die = Literal["1T10", "2T10", "2T8"]


class Band(NamedTuple):
    lowest: int | None
    level: str
    complication: bool = False


BANDS = (
    Band(None, "failure"),
    Band(6, "partial", complication=True),
    Band(8, "partial"),
    Band(10, "success", complication=True),
    Band(12, "success"),
    Band(14, "great", complication=True),
    Band(16, "great"),
    Band(18, "plus"),
    Band(20, "plus_plus"),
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
    w.note(label, value=value, penalty=penalty, outcome=outcome, band=w.band)
    w.when(w.complication, lambda w: _choose(w, policy))


def _choose(w: Worlds, policy: Policy) -> None:
    label = "npc_choice" if policy == "npc" else "choice"
    keeps = w.roll(label, T6) >= NPC_KEEPS_FROM if policy == "npc" else np.full(len(w), policy == "take")
    w.level = w.level - ~keeps
    # An NPC that keeps its level takes a Komplikation that has no effect.
    w.complication = policy == "take"
    if w.tracing:
        w.note(label, keeps=keeps, level=Named(w.level, LEVELS).outcome())


@dataclass(frozen=True, kw_only=True)
class Complication(Rule):
    """A Framgångsslag. `policy` is what to do on a band with a Komplikation."""

    name = "complication"
    value: Value
    policy: Policy = "take"
    die: Die = "1T10"

    def _phases(self) -> Sequence[Procedure]:
        return (self._attempt,)

    def _attempt(self, w: Worlds) -> None:
        settle(w, "outcome", roll_outcome(w, "outcome", self.die), self.value, self.policy)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"level": Named(w.level, LEVELS), "complication": Event(w.complication), "band": Count(w.band)}
