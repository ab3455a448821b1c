"""Drunkning och kvävning."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.outputs import Fixed, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.critical_tables import OVRIGA
from rpgrules.riket.damage import end_hit, take_hit
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.survival import HLR


@dataclass(frozen=True, kw_only=True)
class Drowning(Hazard):
    """Rounds without air: held breath, then damage value 1 each round."""

    name = "drowning"
    _clocks = ("rounds",)
    rounds: Annotated[int, Range(0, 720)]
    exertion: bool = False

    @property
    def breath(self) -> int:
        """Rounds of held breath."""
        return self._half(self.toughness) if self.exertion else self.toughness

    def _exposure(self) -> Sequence[Procedure]:
        return (self._without_air,)

    def _without_air(self, w: Worlds) -> None:
        held = min(self.rounds, self.breath)
        w.note("held_breath", rounds=held, breath=self.breath)
        w.wait("rounds", held)
        expect = harm.expected_states(self) | {"knocked_out": 2}
        w.repeat("rounds", self.rounds - held, self._choke, harm.alive, expect)

    def _choke(self, w: Worlds) -> None:
        take_hit(w, self, 1, OVRIGA, care=HLR)
        end_hit(w)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"breath": Fixed(self.breath), "condition": harm.condition(w, self)}
