from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.riket.damage import words
from rpgrules.riket.pieces import Count, Hazard, Outputs, Procedure, Range, Worlds
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.words import DAMAGE_VALUE


@dataclass(frozen=True, kw_only=True)
class Damage(Hazard):
    """One damage value against Skydd, with critical hits on any table."""

    name = words.NAME
    explain = words.explain
    armoured = True
    enough_damage = 1

    value: Annotated[int, Range(0, 50), DAMAGE_VALUE.name, words.MAIN]
    table: Annotated[str, CRITICAL, words.TABLE] = "kross"

    @property
    def criticals(self) -> Sequence[str]:
        return (self.table,)

    def exposure(self) -> Sequence[Procedure]:
        return (self._strike,)

    def _strike(self, w: Worlds) -> None:
        self.hit(w, self.value, every_row=True)

    def outputs(self, w: Worlds) -> Outputs:
        return super().outputs(w) | {words.ROW: Count(w.row)}
