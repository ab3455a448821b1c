"""Strålning."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.core import PermanentDose
from rpgrules.riket.critical_tables import STRALNING
from rpgrules.riket.damage import end_hit, take_hit
from rpgrules.riket.hazard import Hazard


class Intensity(NamedTuple):
    hourly: int
    flash: int = 0


INTENSITIES = {
    "weak": Intensity(0),
    "moderate": Intensity(2),
    "strong": Intensity(4),
    "extreme": Intensity(8),
    "nuclear": Intensity(6, flash=12),
}
INJURING_DOSE = 5
# No character lives through this many KP, so a higher dose needs no dice by the thousand.
_BEYOND_DICE = 100


@dataclass(frozen=True, kw_only=True)
class Radiation(Hazard):
    """Hours of exposure build Stråldos, which is rolled as damage and then reset to Permanent stråldos."""

    name = "radiation"
    _clocks = ("hours",)
    intensity: Literal["weak", "moderate", "strong", "extreme", "nuclear"]
    hours: Annotated[int, Range(0, 720, "h")]
    gas_mask: bool = False
    suit: Annotated[int, Range(0, 4)] = 0
    permanent_dose: PermanentDose = 0

    @property
    def hourly_dose(self) -> int:
        """After gear. Mask and suit do not add up."""
        return max(INTENSITIES[self.intensity].hourly - max(self.gas_mask, self.suit), 0)

    def _exposure(self) -> Sequence[Procedure]:
        return (self._stay, self._day_passes)

    def _stay(self, w: Worlds) -> None:
        # Stråldos is the permanent dose plus this, so the reset is to 0.
        w.new_dose = 0
        if flash := INTENSITIES[self.intensity].flash:
            self._absorb(w, "flash", flash)
        # A dose that grows at all reaches 5 within five hours, so the day's trigger only follows the stay.
        for _ in w.ticks("hours", self.hours if self.hourly_dose else 0, harm.alive):
            self._absorb(w, "dose", self.hourly_dose)

    def _absorb(self, w: Worlds, label: str, dose: int) -> None:
        w.new_dose = (w.new_dose + dose) * harm.alive(w)
        total = _dose(w)
        w.note(label, added=dose, dose=total)
        if self.radiation_timing == "hourly":
            w.when(total >= INJURING_DOSE, lambda w: self._injury(w, "dose"))

    def _day_passes(self, w: Worlds) -> None:
        trigger = "day" if self.radiation_timing == "hourly" else "end"
        w.when(_dose(w) > _BEYOND_DICE, _overwhelm)
        w.when(w.new_dose > 0, lambda w: self._injury(w, trigger))

    def _injury(self, w: Worlds, trigger: str) -> None:
        dose = _dose(w)
        w.note("radiation_injury", trigger=trigger, dose=dose)
        w.new_dose = 0
        take_hit(w, self, dose, STRALNING)
        if w.tracing and harm.alive(w):
            w.note("dose_reset", dose=w.permanent_dose)
        end_hit(w)

    def _outputs(self, w: Worlds) -> Outputs:
        return {
            "condition": harm.condition(w, self),
            "permanent_dose": Count(w.permanent_dose, where=harm.alive(w)),
            "bleeding": harm.bleeding(w),
        }


def _dose(w: Worlds) -> Column:
    return w.permanent_dose + w.new_dose


def _overwhelm(w: Worlds) -> None:
    w.note("overwhelming_dose", dose=_dose(w))
    w.kp = w.kp + _dose(w)
    w.ladder = harm.DEAD
    w.new_dose = 0
    harm.lay_to_rest(w)
