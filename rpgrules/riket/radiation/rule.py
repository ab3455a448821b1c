from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.core.tables import Row, Table
from rpgrules.engine.columns import Column
from rpgrules.riket.pieces import Count, Hazard, Outputs, Procedure, Range, Worlds, alive, harm
from rpgrules.riket.pieces.body import PermanentDose
from rpgrules.riket.pieces.defiance import outlast_efforts
from rpgrules.riket.pieces.words import BLEEDING, CONDITION, SURVIVORS_DOSE
from rpgrules.riket.radiation import words

# A dose above this and above what the character can take needs no dice by the thousand.
_BEYOND_DICE = 100


@dataclass(frozen=True, kw_only=True)
class Intensity(Row):
    hourly: Annotated[int, Range(0, 20)]
    flash: Annotated[int, Range(0, 20)] = 0


INTENSITIES = Table("radiation", Intensity).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Radiation(Hazard):
    """Hours of exposure build Stråldos, which is rolled as damage and then reset to Permanent stråldos."""

    INJURING_DOSE = 5

    name = words.NAME
    explain = words.explain
    rulings = ("radiation_timing", "same_blow")
    clocks = (words.HOUR,)
    criticals = ("stralning",)
    enough_damage = 1

    intensity: Annotated[str, INTENSITIES, words.INTENSITY]
    hours: Annotated[int, Range(0, 720, "h"), words.HOURS, words.MAIN]
    gas_mask: Annotated[bool, words.GAS_MASK, words.GAS_MASK_HELPS] = False
    suit: Annotated[int, Range(0, 4), words.SUIT, words.SUIT_HELPS] = 0
    permanent_dose: PermanentDose = 0

    @property
    def source(self) -> Intensity:
        return INTENSITIES.of(self)[self.intensity]

    @property
    def hourly_dose(self) -> int:
        """After gear. Mask and suit do not add up."""
        return max(self.source.hourly - max(self.gas_mask, self.suit), 0)

    def exposure(self) -> Sequence[Procedure]:
        return (self._stay, self._day_passes)

    def _stay(self, w: Worlds) -> None:
        # Stråldos is the permanent dose plus this, so the reset is to 0.
        w.new_dose = 0
        if self.source.flash:
            self._absorb(w, words.flash, self.source.flash)
        # A dose that grows at all reaches 5 within five hours, so the day's trigger only follows the stay.
        hourly = self.hourly_dose
        if self.hours:
            outlast_efforts(w, self)
        for _ in w.ticks(words.HOUR, self.hours if hourly else 0, alive):
            outlast_efforts(w, self)
            self._absorb(w, words.dose, hourly)

    def _absorb(self, w: Worlds, label: str, dose: int) -> None:
        w.new_dose = (w.new_dose + dose) * alive(w)
        w.note(label, added=dose, dose=_dose)
        if self.radiation_timing == "hourly":
            w.when(_dose(w) >= self.INJURING_DOSE, lambda w: self._injury(w, "dose"))

    def _day_passes(self, w: Worlds) -> None:
        trigger = "day" if self.radiation_timing == "hourly" else "end"
        w.when(_dose(w) > max(_BEYOND_DICE, self.most_kp), _overwhelm)
        w.when(w.new_dose > 0, lambda w: self._injury(w, trigger))

    def _injury(self, w: Worlds, trigger: str) -> None:
        w.note(words.radiation_injury, trigger=trigger, dose=_dose, limit=self.INJURING_DOSE)
        self.scoped(self._roll_the_dose)(w)
        w.note(words.dose_reset, when=alive, dose=w.permanent_dose)

    def _roll_the_dose(self, w: Worlds) -> None:
        dose, w.new_dose = _dose(w), 0
        self.hit(w, dose)

    def outputs(self, w: Worlds) -> Outputs:
        return {
            CONDITION: harm.condition(w, self),
            SURVIVORS_DOSE: Count(w.permanent_dose, where=alive(w)),
            BLEEDING: harm.bleeding(w),
        }


def _dose(w: Worlds) -> Column:
    return w.permanent_dose + w.new_dose


def _overwhelm(w: Worlds) -> None:
    w.note(words.overwhelming_dose, dose=_dose(w))
    w.kp = w.kp + _dose(w)
    w.ladder = harm.DEAD
    w.new_dose = 0
    harm.lay_to_rest(w)
