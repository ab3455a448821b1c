from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.columns import Column
from rpgrules.riket.pieces import (
    Count,
    Hazard,
    Outputs,
    Procedure,
    Range,
    State,
    Text,
    Worlds,
    alive,
    harm,
    lose_kp,
    roll_against,
)
from rpgrules.riket.pieces.actions import ENDURANCE
from rpgrules.riket.pieces.defiance import end_defiance, feels_wounds, outlast_efforts
from rpgrules.riket.pieces.fokus import new_scene
from rpgrules.riket.pieces.rolls import HARD, NORMAL
from rpgrules.riket.pieces.stress import add_stress, face_stress
from rpgrules.riket.pieces.words import CONDITION, FALTMASSIG
from rpgrules.riket.privation import words


@dataclass(frozen=True, kw_only=True)
class Privation(Hazard):
    """Cold, heat, hunger, thirst or lack of sleep: Fysik + Vilja each interval, and perhaps KP."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    rulings = ()
    clocks = (words.INTERVAL,)
    columns = (State("failures", of_the_dead=True),)

    intervals: Annotated[int, Range(1, 100), words.INTERVALS, words.MAIN]
    harsh: Annotated[bool, words.HARSH] = False
    kp_per_interval: Annotated[int, Range(0, 5), words.KP_PER_INTERVAL] = 0
    faltmassig: Annotated[bool, FALTMASSIG] = False

    @property
    def risk(self) -> Text:  # type: ignore[override]
        return words.FAILS_A_ROLL if self.impaired else words.BECOMES_IMPAIRED

    @property
    def needed(self) -> int:
        """Successes, before Påverkad and Sårad."""
        return HARD if self.harsh else NORMAL

    def exposure(self) -> Sequence[Procedure]:
        return (self._endure,)

    def _endure(self, w: Worlds) -> None:
        w.failures = 0
        w.note(words.faltmassig, when=self.faltmassig)
        intervals = 0 if self.faltmassig else self.intervals
        outlast_efforts(w, self)
        self.each(w, words.INTERVAL, min(intervals, 1), self._interval)
        self.each(w, words.INTERVAL, max(intervals - 1, 0), self._next_interval)

    def _next_interval(self, w: Worlds) -> None:
        new_scene(w, self)
        end_defiance(w, self)
        outlast_efforts(w, self)
        self._interval(w)

    def _interval(self, w: Worlds) -> None:
        successes, needed = roll_against(w, self, words.privation, ENDURANCE, self.needed, impaired=_deprived)
        failed = successes < needed
        w.note(
            words.privation,
            successes=successes,
            needed=needed,
            affected=_deprived,
            wounded=lambda w: feels_wounds(w, self),
            stress=failed * 1,
        )
        w.failures = w.failures + failed
        add_stress(w, failed)
        if "agitated" in w:
            w.impaired = w.impaired | failed
        face_stress(w, self)
        lose_kp(w, self, self.kp_per_interval)

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return () if self.faltmassig else ENDURANCE

    def let_go(self, w: Worlds) -> None:
        w.collapse(alive(w), *{"fokus", "agitated"}.intersection(self.unused_afterwards))

    def loss(self, w: Worlds) -> Column:
        return w.failures

    def outputs(self, w: Worlds) -> Outputs:
        return {CONDITION: harm.condition(w, self), words.FAILURES: Count(w.failures)}


def _deprived(w: Worlds) -> Column:
    return w.failures > 0
