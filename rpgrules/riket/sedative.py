"""Sömnmedel."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import numpy as np

from rpgrules.engine.outputs import Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.core import SUCCESSES, T12
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.survival import HLR

EFFECTS = ("affected", "asleep", "acute")
AFFECTED, ASLEEP, STOPS_BREATHING = range(3)


class Drug(NamedTuple):
    asleep: int
    dying: int
    onset_seconds: int


DRUGS = {
    "chloroform": Drug(6, 11, 60),
    "barbiturates": Drug(5, 12, 600),
    "thiopental": Drug(4, 12, 30),
    "morphine": Drug(8, 11, 600),
}


@dataclass(frozen=True, kw_only=True)
class Sedative(Hazard):
    """One T12 against a threshold for sleep and one for respiratory arrest."""

    name = "sedative"
    drug: Literal["chloroform", "barbiturates", "thiopental", "morphine"]
    doses: Annotated[int, Range(1, 20)] = 1
    dosing: Literal["none", "layman", "expert", "expert_rolls"] = "none"
    doser_dice: Annotated[int, Range(1, 40)] = 6
    respirator: bool = False

    @property
    def asleep_threshold(self) -> int:
        return DRUGS[self.drug].asleep - (self.doses - 1)

    @property
    def dying_threshold(self) -> int:
        """Before any rolled successes."""
        return DRUGS[self.drug].dying - (self.doses - 1) + self.automatic_success

    @property
    def automatic_success(self) -> bool:
        return self.dosing in ("expert", "expert_rolls") and self.expert_success == "counts"

    @property
    def doser_rolls(self) -> bool:
        return self.dosing in ("layman", "expert_rolls")

    def _exposure(self) -> Sequence[Procedure]:
        return (self._measure_dose, self._take_effect)

    def _measure_dose(self, w: Worlds) -> None:
        w.margin = w.roll("dosing", SUCCESSES, self.doser_dice if self.doser_rolls else 0)
        if self.doser_rolls:
            w.note("dosing", successes=w.margin, dying=self.dying_threshold + w.margin)

    def _take_effect(self, w: Worlds) -> None:
        w.note("sedative_onset", seconds=DRUGS[self.drug].onset_seconds)
        face = w.roll("sedative", T12)
        dying = self.dying_threshold + w.margin
        overdose = ASLEEP if self.respirator else STOPS_BREATHING
        w.effect = np.where(face >= dying, overdose, face >= self.asleep_threshold)
        w.knocked_out = w.knocked_out | (w.effect > AFFECTED)
        harm.climb(w, (w.effect == STOPS_BREATHING) * harm.ACUTE)
        if "ladder_care" in w:
            w.ladder_care = np.maximum(w.ladder_care, (w.effect == STOPS_BREATHING) * HLR.rank)
        if w.tracing:
            effect = Named(w.effect, EFFECTS).outcome()
            saved = (face >= dying) & self.respirator
            w.note("sedative", asleep=self.asleep_threshold, dying=dying, effect=effect, respirator=saved)
            w.when(w.effect == ASLEEP, lambda w: w.note("sleep", minutes=w.roll("sleep", T12, 2)))

    def _outputs(self, w: Worlds) -> Outputs:
        return {"effect": Named(w.effect, EFFECTS)}
