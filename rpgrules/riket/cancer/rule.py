from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.engine.dice import Hits
from rpgrules.riket.cancer import words
from rpgrules.riket.pieces import Count, Outputs, Procedure, Range, Worlds
from rpgrules.riket.pieces.body import PermanentDose, RiketRule
from rpgrules.riket.pieces.rolls import SIDES

WORST_PROGNOSIS = 3
_TWELVES = Hits(SIDES, SIDES, enough=WORST_PROGNOSIS)


@dataclass(frozen=True, kw_only=True)
class Cancer(RiketRule):
    """One T12 a year for each point of Permanent stråldos. The twelves add up."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    clocks = (words.YEAR,)
    permanent_dose: PermanentDose
    years: Annotated[int, Range(0, 100), words.YEARS, words.MAIN]

    def phases(self) -> Sequence[Procedure]:
        return (self._live_on,)

    def _live_on(self, w: Worlds) -> None:
        w.twelves = 0
        years = self.years if self.permanent_dose else 0
        for _ in w.ticks(words.YEAR, years, lambda w: w.twelves < WORST_PROGNOSIS):
            twelves = w.roll(words.cancer, _TWELVES, self.permanent_dose)
            w.twelves = np.minimum(w.twelves + twelves, WORST_PROGNOSIS)
            w.note(words.cancer, twelves=twelves, total=w.twelves)

    def outputs(self, w: Worlds) -> Outputs:
        return {words.TWELVES: Count(w.twelves)}
