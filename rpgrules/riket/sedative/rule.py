from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.core.parameters import Parameter
from rpgrules.core.tables import Row, Table
from rpgrules.engine.outputs import Named
from rpgrules.riket.pieces import T12, Choice, Hazard, Outputs, Procedure, Range, Worlds, harm, roll_successes
from rpgrules.riket.pieces.critical import HLR
from rpgrules.riket.sedative import words

AFFECTED, ASLEEP, STOPS_BREATHING = range(3)


@dataclass(frozen=True, kw_only=True)
class Drug(Row):
    sleep: Annotated[int, Range(1, 30)]
    dying: Annotated[int, Range(1, 30)]
    onset_seconds: Annotated[int, Range(1, 7200)] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        Parameter("dying", Range(self.sleep, 30)).read(self.dying)


DRUGS = Table("sedative", Drug).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Sedative(Hazard):
    """One T12 against a threshold for sleep and one for respiratory arrest."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    rulings = ("expert_success",)

    drug: Annotated[str, DRUGS, words.DRUG]
    doses: Annotated[int, Range(1, 20), words.DOSES, words.MAIN] = 1
    dosing: Annotated[str, Choice(words.DOSINGS), words.DOSING] = "none"
    doser_dice: Annotated[int, Range(1, 40), words.DOSER_DICE] = 6
    respirator: Annotated[bool, words.RESPIRATOR, words.RESPIRATOR_HELPS] = False

    @property
    def asleep_threshold(self) -> int:
        return DRUGS.of(self)[self.drug].sleep - (self.doses - 1)

    @property
    def dying_threshold(self) -> int:
        """Before any rolled successes."""
        return DRUGS.of(self)[self.drug].dying - (self.doses - 1) + self.automatic_success

    @property
    def automatic_success(self) -> bool:
        return self.dosing in ("expert", "expert_rolls") and self.expert_success == "counts"

    @property
    def doser_rolls(self) -> bool:
        return self.dosing in ("layman", "expert_rolls")

    def exposure(self) -> Sequence[Procedure]:
        return (self._measure_dose, self._take_effect)

    def _measure_dose(self, w: Worlds) -> None:
        w.margin = roll_successes(w, words.dosing, self.doser_dice if self.doser_rolls else 0)
        w.note(words.dosing, when=self.doser_rolls, successes=w.margin, dying=self.dying_threshold + w.margin)

    def _take_effect(self, w: Worlds) -> None:
        onset = DRUGS.of(self)[self.drug].onset_seconds
        w.note(words.sedative_onset, when=bool(onset), seconds=onset)
        face = w.roll(words.sedative, T12)
        dying = self.dying_threshold + w.margin
        overdose = ASLEEP if self.respirator else STOPS_BREATHING
        w.effect = np.where(face >= dying, overdose, face >= self.asleep_threshold)
        w.note(
            words.sedative,
            asleep=self.asleep_threshold,
            dying=dying,
            effect=Named(w.effect, words.EFFECTS),
            respirator=(face >= dying) & self.respirator,
        )
        w.knocked_out = w.knocked_out | (w.effect > AFFECTED)
        harm.climb(w, (w.effect == STOPS_BREATHING) * harm.ACUTE)
        harm.need_care(w, (w.effect == STOPS_BREATHING) * HLR)
        w.aside(lambda w: w.when(w.effect == ASLEEP, _sleep))

    def outputs(self, w: Worlds) -> Outputs:
        return {words.EFFECT: Named(w.effect, words.EFFECTS)}

    def uses(self, key: str) -> bool:
        return key != "doser_dice" or self.doser_rolls


def _sleep(w: Worlds) -> None:
    w.note(words.sleep, minutes=w.roll(words.sleep, T12, 2))
