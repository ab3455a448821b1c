"""One plain damage value, for learning the damage dice and the critical tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.critical_tables import TABLES, TableName
from rpgrules.riket.damage import hit_outputs, take_hit
from rpgrules.riket.hazard import Hazard


@dataclass(frozen=True, kw_only=True)
class Damage(Hazard):
    """One damage value against Skydd, with critical hits on any table."""

    name = "damage"
    value: Annotated[int, Range(0, 50)]
    table: TableName = "kross"

    def _exposure(self) -> Sequence[Procedure]:
        return (self._strike,)

    def _strike(self, w: Worlds) -> None:
        take_hit(w, self, self.value, TABLES[self.table], skydd=self.skydd, every_row=True)

    def _outputs(self, w: Worlds) -> Outputs:
        return hit_outputs(w, self) | {"row": Count(w.row)}
