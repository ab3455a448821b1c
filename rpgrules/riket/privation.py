"""Umbäranden."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.dice import Hits
from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.core import HARD, LOWEST_SUCCESS, NORMAL, SIDES, VERY_HARD, successes_needed
from rpgrules.riket.hazard import Hazard

_ENDURANCE = Hits(SIDES, LOWEST_SUCCESS, enough=VERY_HARD)


@dataclass(frozen=True, kw_only=True)
class Privation(Hazard):
    """Cold, heat, hunger, thirst or lack of sleep: Fysik + Vilja each interval, and perhaps KP."""

    name = "privation"
    _clocks = ("intervals",)
    intervals: Annotated[int, Range(1, 100)]
    harsh: bool = False
    kp_per_interval: Annotated[int, Range(0, 5)] = 0
    faltmassig: bool = False

    @property
    def needed(self) -> int:
        """Successes, before Påverkad and Sårad."""
        return HARD if self.harsh else NORMAL

    def _exposure(self) -> Sequence[Procedure]:
        return (self._endure,)

    def _endure(self, w: Worlds) -> None:
        w.failures = 0
        if self.faltmassig:
            w.note("faltmassig")
            return
        for _ in w.ticks("intervals", self.intervals, harm.alive):
            w.when(harm.alive(w), self._interval)

    def _interval(self, w: Worlds) -> None:
        successes = w.roll("privation", _ENDURANCE, self.toughness)
        affected, wounded = w.failures > 0, harm.wounded(w, self)
        needed = successes_needed(self.needed + affected * 1 + wounded)
        failed = successes < needed
        w.failures = w.failures + failed
        w.note(
            "privation",
            successes=successes,
            needed=needed,
            affected=affected,
            wounded=wounded,
            stress=failed * 1,
        )
        harm.lose_kp(w, self, self.kp_per_interval)
        harm.lay_to_rest(w)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"condition": harm.condition(w, self), "failures": Count(w.failures)}
