from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.riket.pieces import (
    Count,
    Hazard,
    Outputs,
    Procedure,
    Range,
    State,
    Worlds,
    harm,
    lose_kp,
    roll_successes,
    successes_needed,
    wounded,
)
from rpgrules.riket.pieces.rolls import HARD, NORMAL, VERY_HARD
from rpgrules.riket.pieces.words import CONDITION, FALTMASSIG
from rpgrules.riket.privation import words


@dataclass(frozen=True, kw_only=True)
class Privation(Hazard):
    """Cold, heat, hunger, thirst or lack of sleep: Fysik + Vilja each interval, and perhaps KP."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    lingering = words.lingering
    rulings = ()
    clocks = (words.INTERVAL,)
    columns = (State("failures", of_the_dead=True),)

    intervals: Annotated[int, Range(1, 100), words.INTERVALS, words.MAIN]
    harsh: Annotated[bool, words.HARSH] = False
    kp_per_interval: Annotated[int, Range(0, 5), words.KP_PER_INTERVAL] = 0
    faltmassig: Annotated[bool, FALTMASSIG] = False

    @property
    def needed(self) -> int:
        """Successes, before Påverkad and Sårad."""
        return HARD if self.harsh else NORMAL

    def exposure(self) -> Sequence[Procedure]:
        return (self._endure,)

    def _endure(self, w: Worlds) -> None:
        w.failures = 0
        w.note(words.faltmassig, when=self.faltmassig)
        self.each(w, words.INTERVAL, 0 if self.faltmassig else self.intervals, self._interval)

    def _interval(self, w: Worlds) -> None:
        successes = roll_successes(w, words.privation, self.toughness, enough=VERY_HARD)
        affected, hurt = w.failures > 0, wounded(w, self)
        needed = successes_needed(self.needed + affected * 1 + hurt)
        failed = successes < needed
        w.failures = w.failures + failed
        w.note(
            words.privation,
            successes=successes,
            needed=needed,
            affected=affected,
            wounded=hurt,
            stress=failed * 1,
        )
        lose_kp(w, self, self.kp_per_interval)

    def outputs(self, w: Worlds) -> Outputs:
        return {CONDITION: harm.condition(w, self), words.FAILURES: Count(w.failures)}
