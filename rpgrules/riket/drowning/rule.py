from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.riket.drowning import words
from rpgrules.riket.pieces import ROUNDS, Fixed, Hazard, Outputs, Procedure, Range, Worlds, harm
from rpgrules.riket.pieces.critical import HLR
from rpgrules.riket.pieces.words import CONDITION


@dataclass(frozen=True, kw_only=True)
class Drowning(Hazard):
    """Rounds without air: held breath, then damage value 1 each round."""

    name = words.NAME
    explain = words.explain
    rulings = ("halving", "same_blow")
    clocks = (ROUNDS,)
    criticals = ("ovriga",)
    enough_damage = 1

    rounds: Annotated[int, Range(0, 720), words.WITHOUT_AIR, words.MAIN]
    exertion: Annotated[bool, words.EXERTION, words.EXERTION_HELPS] = False

    @property
    def breath(self) -> int:
        """Rounds of held breath."""
        return self.half(self.toughness) if self.exertion else self.toughness

    def exposure(self) -> Sequence[Procedure]:
        return (self._without_air,)

    def _without_air(self, w: Worlds) -> None:
        held = min(self.rounds, self.breath)
        w.note(words.held_breath, rounds=held, breath=self.breath)
        self.idle(w, held)
        w.wait(ROUNDS, held)
        self.each(w, ROUNDS, self.rounds - held, self._round)

    def _round(self, w: Worlds) -> None:
        self.idle(w)
        self.hit(w, 1, care=HLR)

    def outputs(self, w: Worlds) -> Outputs:
        return {words.BREATH: Fixed(self.breath), CONDITION: harm.condition(w, self)}

    def turning_points(self) -> Sequence[float]:
        return range(self.breath + self.most_kp + 2)
