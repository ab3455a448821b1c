"""Fallskada."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np

from rpgrules.engine.outputs import Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.critical_tables import KROSS, STICK
from rpgrules.riket.damage import hit_outputs, take_hit
from rpgrules.riket.hazard import Hazard


class Surface(NamedTuple):
    metres_per_length: int
    lengths_per_success: int


SURFACES = {"soft": Surface(3, 1), "water": Surface(3, 2), "normal": Surface(2, 1), "hard": Surface(1, 1)}


@dataclass(frozen=True, kw_only=True)
class Fall(Hazard):
    """A fall: each full length is one step of damage value, and tumbling takes lengths off."""

    name = "fall"
    height: Annotated[float, Range(0, 1000, "m", whole=False)]
    surface: Literal["soft", "water", "normal", "hard"] = "normal"
    tumble: bool = True
    sharp: bool = False

    @property
    def lengths(self) -> int:
        return int(self.height // SURFACES[self.surface].metres_per_length)

    @property
    def lethal_height(self) -> int:
        """From here up, KP alone kill even after a perfect tumble."""
        surface = SURFACES[self.surface]
        best_tumble = (self.fysik + self.smidighet) * surface.lengths_per_success
        return (self.most_kp + 1 + self.skydd + best_tumble) * surface.metres_per_length

    def _no_worse_than_lethal(self) -> Self:
        return self.replace(height=min(self.height, self.lethal_height))

    def _what_decides(self, key: str) -> object:
        return self.lengths if key == "height" else super()._what_decides(key)

    def _exposure(self) -> Sequence[Procedure]:
        return (self._fall,)

    def _fall(self, w: Worlds) -> None:
        # The lengths are kept as `damage`, the column that the hit then turns into KP.
        w.damage = self.lengths
        if self.tumble and self.lengths:
            if w.tracing and not harm.awake(w, self):
                w.note("cannot_tumble")
            w.when(harm.awake(w, self), self._tumble)
        tables = (KROSS, STICK) if self.sharp else (KROSS,)
        take_hit(w, self, w.damage, *tables, skydd=self.skydd if self.fall_armour else 0)

    def _tumble(self, w: Worlds) -> None:
        rolled, counted = harm.agility_successes(w, self, "tumble")
        w.damage = np.maximum(self.lengths - counted * SURFACES[self.surface].lengths_per_success, 0)
        w.note("tumble", successes=rolled, counted=counted, before=self.lengths, lengths=w.damage)

    def _outputs(self, w: Worlds) -> Outputs:
        return hit_outputs(w, self)
