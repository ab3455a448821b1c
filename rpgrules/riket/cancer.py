"""Cancer from Permanent stråldos."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.engine.dice import Hits
from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.core import SIDES, PermanentDose, RiketRule

WORST_PROGNOSIS = 3
_TWELVES = Hits(SIDES, SIDES, enough=WORST_PROGNOSIS)


@dataclass(frozen=True, kw_only=True)
class Cancer(RiketRule):
    """One T12 a year for each point of Permanent stråldos. The twelves add up."""

    name = "cancer"
    _clocks = ("years",)
    permanent_dose: PermanentDose
    years: Annotated[int, Range(0, 100)]

    def _phases(self) -> Sequence[Procedure]:
        return (self._live_on,)

    def _live_on(self, w: Worlds) -> None:
        w.twelves = 0
        years = self.years if self.permanent_dose else 0
        for _ in w.ticks("years", years, lambda w: w.twelves < WORST_PROGNOSIS):
            twelves = w.roll("cancer", _TWELVES, self.permanent_dose)
            w.twelves = np.minimum(w.twelves + twelves, WORST_PROGNOSIS)
            w.note("cancer", twelves=twelves, total=w.twelves)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"twelves": Count(w.twelves)}
