"""Explosioner."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from rpgrules.engine.outputs import Fixed, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.critical_tables import EXPLOSION
from rpgrules.riket.damage import hit_outputs, take_hit
from rpgrules.riket.hazard import Hazard

CHARGES = {"grenade": 6, "dynamite": 6, "c4": 8, "car_bomb": 10}
SHRAPNEL_WEAPONS = ("grenade",)
FARTHEST = 10_000
_EDGES = {
    first: [first << doublings for doublings in range((FARTHEST // first).bit_length())] for first in (2, 5)
}


@dataclass(frozen=True, kw_only=True)
class Explosion(Hazard):
    """A blast, weakened by distance and cover and doubled in a confined space."""

    name = "explosion"
    charge: Literal["grenade", "dynamite", "c4", "car_bomb"] | None = None
    value: Annotated[int, Range(1, 50)] | None = None
    distance: Annotated[float, Range(0, FARTHEST, "m", whole=False)]
    shrapnel: bool = False
    confined: bool = False
    cover: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._require_either("charge", "value")

    @property
    def base_value(self) -> int:
        return self.value or CHARGES[str(self.charge)]

    @property
    def edges(self) -> list[int]:
        """The distances at which the value drops by one: the first, then each doubling."""
        return _EDGES[5 if self.shrapnel else 2]

    @property
    def value_at_distance(self) -> int:
        passed = (bisect_left if self.blast_edge == "beyond" else bisect_right)(self.edges, self.distance)
        return max(self.base_value - passed, 0)

    @property
    def damage_value(self) -> int:
        value = self.value_at_distance * (2 if self.confined else 1)
        return self._half(value) if self.cover else value

    def _what_decides(self, key: str) -> object:
        return self.damage_value if key == "distance" else super()._what_decides(key)

    def _exposure(self) -> Sequence[Procedure]:
        return (self._blast,)

    def _blast(self, w: Worlds) -> None:
        take_hit(w, self, self.damage_value, EXPLOSION, skydd=self.skydd)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"value": Fixed(self.damage_value), **hit_outputs(w, self)}
