"""Gift."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from rpgrules.engine.outputs import Fixed, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.critical_row import CriticalTable
from rpgrules.riket.critical_tables import GIFT, STRALNING
from rpgrules.riket.damage import hit_outputs, take_hit
from rpgrules.riket.hazard import Hazard


class Toxin(NamedTuple):
    value: int
    onset: str | None = None
    routes: tuple[str, ...] = ()
    table: CriticalTable = GIFT


POISONS = {
    "arsenic": Toxin(4, "days", ("swallowed",)),
    "ricin": Toxin(6, "days", ("injected", "inhaled")),
    "polonium": Toxin(6, "weeks", table=STRALNING),
    "cyanide": Toxin(8, "minutes", ("inhaled", "swallowed")),
    "nerve_gas": Toxin(8, "seconds", ("inhaled", "touched")),
}


@dataclass(frozen=True, kw_only=True)
class Poison(Hazard):
    """A poison: one hit at its onset, +1 for each full doubling of the dose."""

    name = "poison"
    poison: Literal["arsenic", "ricin", "polonium", "cyanide", "nerve_gas"] | None = None
    value: Annotated[int, Range(1, 50)] | None = None
    doses: Annotated[int, Range(1, 1024)] = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self._require_either("poison", "value")

    @property
    def _toxin(self) -> Toxin:
        return Toxin(self.value) if self.value else POISONS[str(self.poison)]

    @property
    def base_value(self) -> int:
        return self._toxin.value

    @property
    def doublings(self) -> int:
        return self.doses.bit_length() - 1

    @property
    def damage_value(self) -> int:
        return self.base_value + self.doublings

    def _exposure(self) -> Sequence[Procedure]:
        return (self._take_effect,)

    def _take_effect(self, w: Worlds) -> None:
        if self._toxin.onset:
            w.note("poison_onset", unit=self._toxin.onset)
        take_hit(w, self, self.damage_value, self._toxin.table)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"value": Fixed(self.damage_value), **hit_outputs(w, self)}
