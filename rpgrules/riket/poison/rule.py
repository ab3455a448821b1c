from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgrules.core.rule import main_range
from rpgrules.core.tables import Row, Table
from rpgrules.core.units import UNIT_TERMS
from rpgrules.riket.pieces import Choice, Fixed, Hazard, Outputs, Procedure, Range, Worlds
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.words import DAMAGE_VALUE
from rpgrules.riket.poison import words


@dataclass(frozen=True, kw_only=True)
class Toxin(Row):
    value: Annotated[int, Range(1, 50)]
    onset: (
        Annotated[str, Choice(UNIT_TERMS[unit] for unit in ("seconds", "minutes", "hours", "days", "weeks"))]
        | None
    ) = None
    critical: Annotated[str, CRITICAL] = "gift"


POISONS = Table("poison", Toxin).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Poison(Hazard):
    """A poison: one hit at its onset, +1 for each full doubling of the dose."""

    name = words.NAME
    explain = words.explain
    either = ("poison", "value")
    enough_damage = 1

    poison: Annotated[str, POISONS, words.POISON] | None = None
    value: Annotated[int, Range(1, 50), DAMAGE_VALUE.name] | None = None
    doses: Annotated[int, Range(1, 1024), words.DOSES, words.MAIN] = 1

    @property
    def toxin(self) -> Toxin:
        return Toxin(name=words.POISON, value=self.value) if self.value else POISONS.of(self)[self.poison]

    @property
    def base_value(self) -> int:
        return self.toxin.value

    @property
    def doublings(self) -> int:
        return self.doses.bit_length() - 1

    @property
    def damage_value(self) -> int:
        return self.base_value + self.doublings

    @property
    def criticals(self) -> Sequence[str]:
        return (self.toxin.critical,)

    def exposure(self) -> Sequence[Procedure]:
        return (self._take_effect,)

    def _take_effect(self, w: Worlds) -> None:
        w.note(words.poison_onset, when=bool(self.toxin.onset), unit=self.toxin.onset)
        self.hit(w, self.damage_value)

    def outputs(self, w: Worlds) -> Outputs:
        return {DAMAGE_VALUE: Fixed(self.damage_value), **super().outputs(w)}

    def turning_points(self) -> Sequence[float]:
        return [1 << doublings for doublings in range(main_range(self).high.bit_length())]
