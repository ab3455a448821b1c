from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from rpgrules.core.kinds import Words
from rpgrules.core.rule import main_range
from rpgrules.core.tables import Row, Table
from rpgrules.riket.fall import words
from rpgrules.riket.pieces import Hazard, Procedure, Range, Text, Worlds, counted_successes
from rpgrules.riket.pieces.actions import AGILITY, act


@dataclass(frozen=True, kw_only=True)
class Surface(Row):
    metres_per_length: Annotated[float, Range(1, 100, "m", whole=False)]
    lengths_per_success: Annotated[int, Range(0, 10)] = 1
    onto: Annotated[Text, Words(60)] | None = None
    """How a sentence says it, such as "into water"."""


SURFACES = Table("surface", Surface).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Fall(Hazard):
    """A fall: each full length is one step of damage value, and tumbling takes lengths off."""

    name = words.NAME
    explain = words.explain
    rulings = ("fall_armour", "same_blow")
    levelled = "height"
    enough_damage = 1
    rolls_when_down = False
    plain_pools = (AGILITY,)

    height: Annotated[float, Range(0, 1000, "m", whole=False), words.HEIGHT, words.MAIN]
    surface: Annotated[str, SURFACES, words.SURFACE] = "normal"
    tumble: Annotated[bool, words.TUMBLE, words.TUMBLE_HELPS] = True
    sharp: Annotated[bool, words.SHARP] = False

    @property
    def ground(self) -> Surface:
        return SURFACES.of(self)[self.surface]

    @property
    def lengths(self) -> int:
        return self.level_at(self.height)

    def level_at(self, value: float) -> int:
        # Rounded, or 3.3 m would be just short of three lengths of 1.1 m.
        return int(round(value / self.ground.metres_per_length, 9))

    @property
    def criticals(self) -> Sequence[str]:
        return ("kross", "stick") if self.sharp else ("kross",)

    @property
    def armoured(self) -> bool:
        return self.fall_armour

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return AGILITY if self.tumble and self.lengths else ()

    def exposure(self) -> Sequence[Procedure]:
        return (self._fall,)

    def _fall(self, w: Worlds) -> None:
        # The lengths are kept as `damage`, the column that the hit then turns into KP.
        w.damage = w.swept(self.lengths)
        if self.tumble and self.lengths:
            act(w, self, self._tumble, words.cannot_tumble)
            if self.needs_planner:
                w.collapse(w.damage >= 0, *self.unused_afterwards)
                w.merge()
        self.hit(w, w.damage)

    def _tumble(self, w: Worlds) -> None:
        off = self.ground.lengths_per_success
        rolled, counted = counted_successes(
            w, self, words.tumble, AGILITY, useful=lambda w: -(-w.damage // (off or 1))
        )
        w.damage = np.maximum(w.damage - counted * off, 0)
        w.note(words.tumble, successes=rolled, counted=counted, before=self.lengths, lengths=w.damage)

    @property
    def lethal_height(self) -> float:
        """From here up, KP alone kill even after a perfect tumble."""
        dice = self.dice_for(words.tumble, AGILITY) + (self.spend == "best") * self.most_extra_dice
        best_tumble = dice * self.ground.lengths_per_success
        return (self.most_kp + 1 + self.armour + best_tumble) * self.ground.metres_per_length

    def no_worse_than_lethal(self) -> Self:
        return self.replace(height=min(self.height, self.lethal_height))

    def turning_points(self) -> Sequence[float]:
        highest = self.replace(height=min(self.lethal_height, main_range(self).high)).lengths
        return [round(lengths * self.ground.metres_per_length, 9) for lengths in range(highest + 1)]
