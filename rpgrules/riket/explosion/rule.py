from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

from rpgrules.core.rule import RESOLUTION
from rpgrules.core.tables import Row, Table
from rpgrules.riket.explosion import words
from rpgrules.riket.pieces import Fixed, Hazard, Outputs, Procedure, Range, Worlds
from rpgrules.riket.pieces.words import DAMAGE_VALUE

FARTHEST = 10_000
_EDGES = {
    first: [first << doublings for doublings in range((FARTHEST // first).bit_length())] for first in (2, 5)
}


@dataclass(frozen=True, kw_only=True)
class Charge(Row):
    value: Annotated[int, Range(1, 50)]
    shrapnel: bool = False
    """A page ticks `shrapnel` when this charge is picked."""


CHARGES = Table("charge", Charge).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Explosion(Hazard):
    """A blast, weakened by distance and cover and doubled in a confined space."""

    name = words.NAME
    explain = words.explain
    rulings = ("blast_edge", "halving", "same_blow")
    either = ("charge", "value")
    criticals = ("explosion",)
    armoured = True
    enough_damage = 1
    levelled = "distance"

    charge: Annotated[str, CHARGES, words.CHARGE] | None = None
    value: Annotated[int, Range(1, 50), DAMAGE_VALUE.name] | None = None
    distance: Annotated[float, Range(0, FARTHEST, "m", whole=False), words.DISTANCE, words.MAIN]
    shrapnel: Annotated[bool, words.SHRAPNEL] = False
    confined: Annotated[bool, words.CONFINED, words.CONFINED_HELPS] = False
    cover: Annotated[bool, words.COVER, words.COVER_HELPS] = False

    @property
    def base_value(self) -> int:
        return self.value or CHARGES.of(self)[self.charge].value

    @property
    def shrapnel_weapon(self) -> bool:
        return self.charge is not None and CHARGES.of(self)[self.charge].shrapnel

    @property
    def edges(self) -> list[int]:
        """The distances at which the value drops by one: the first, then each doubling."""
        return _EDGES[5 if self.shrapnel else 2]

    @property
    def value_at_distance(self) -> int:
        return self._weakened(self.distance)

    @property
    def damage_value(self) -> int:
        return self.level_at(self.distance)

    def _weakened(self, distance: float) -> int:
        passed = (bisect_left if self.blast_edge == "beyond" else bisect_right)(self.edges, distance)
        return max(self.base_value - passed, 0)

    def level_at(self, value: float) -> int:
        damage_value = self._weakened(value) * (2 if self.confined else 1)
        return self.half(damage_value) if self.cover else damage_value

    def exposure(self) -> Sequence[Procedure]:
        return (self._blast,)

    def _blast(self, w: Worlds) -> None:
        self.hit(w, w.swept(self.damage_value))

    def outputs(self, w: Worlds) -> Outputs:
        return {DAMAGE_VALUE: Fixed(w.swept(self.damage_value)), **super().outputs(w)}

    def edited(self, key: str, typed: str) -> Self:
        rule = super().edited(key, typed)
        return rule.replace(shrapnel=rule.shrapnel_weapon) if key == "charge" and rule.charge else rule

    def turning_points(self) -> Sequence[float]:
        beyond = RESOLUTION if self.blast_edge == "beyond" else 0
        return [0, *(edge + beyond for edge in self.edges[: self.base_value] if edge + beyond <= FARTHEST)]
