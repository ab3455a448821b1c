"""Eldskada."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Hits
from rpgrules.engine.outputs import Event, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket import harm
from rpgrules.riket.core import LOWEST_SUCCESS, SIDES
from rpgrules.riket.critical_tables import ELD
from rpgrules.riket.damage import end_hit, take_hit
from rpgrules.riket.hazard import Hazard

SIZES = {"torch": 1, "hearth": 2, "clothes": 3, "room": 4, "inferno": 5}
IGNITING_KP = 3
BURNING_VALUE = 3
# One success more than the flames' value is enough even for the Sårad.
_SMOTHERING = Hits(SIDES, LOWEST_SUCCESS, enough=BURNING_VALUE + 1)


@dataclass(frozen=True, kw_only=True)
class Fire(Hazard):
    """Rounds in a fire, then rounds out of it in which one who caught fire burns on."""

    name = "fire"
    _clocks = ("rounds", "rounds_after")
    size: Literal["torch", "hearth", "clothes", "room", "inferno"] | None = None
    value: Annotated[int, Range(1, 20)] | None = None
    rounds: Annotated[int, Range(1, 120)] = 1
    rounds_after: Annotated[int, Range(0, 120)] = 12
    extinguish: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        self._require_either("size", "value")

    @property
    def base_value(self) -> int:
        return self.value or SIZES[str(self.size)]

    def _exposure(self) -> Sequence[Procedure]:
        return (self._in_the_fire, self._out_of_the_fire)

    def _in_the_fire(self, w: Worlds) -> None:
        w.caught_fire = 0
        expect = harm.expected_states(self) | {"bleeding": 2, "caught_fire": 2}
        w.repeat("rounds", self.rounds, self._round_in_fire, harm.alive, expect)

    def _round_in_fire(self, w: Worlds) -> None:
        take_hit(w, self, np.maximum(self.base_value, w.caught_fire * BURNING_VALUE), ELD, skydd=self.skydd)
        ignited = (w.damage >= IGNITING_KP) | ELD.ignites[w.row]
        if w.tracing and ignited > w.caught_fire:
            w.note("ignited", by_row=w.damage < IGNITING_KP, flames=BURNING_VALUE)
        w.caught_fire = w.caught_fire | ignited
        end_hit(w)

    def _out_of_the_fire(self, w: Worlds) -> None:
        w.flames = w.caught_fire * BURNING_VALUE
        expect = harm.expected_states(self) | {"bleeding": 2, "flames": BURNING_VALUE + 1}
        w.repeat("rounds_after", self.rounds_after, self._round_burning, _burning, expect)

    def _round_burning(self, w: Worlds) -> None:
        if self.burn_order == "action_first":
            self._try_to_put_out(w)
            w.when(w.flames > 0, self._burn)
        else:
            self._burn(w)
            self._try_to_put_out(w)

    def _burn(self, w: Worlds) -> None:
        take_hit(w, self, w.flames, ELD, skydd=self.skydd)
        w.collapse(~harm.alive(w), "flames")
        end_hit(w)

    def _try_to_put_out(self, w: Worlds) -> None:
        if self.extinguish:
            if w.tracing and harm.alive(w) & ~harm.awake(w, self):
                w.note("cannot_extinguish")
            w.when(harm.alive(w) & harm.awake(w, self), self._roll_on_the_ground)

    def _roll_on_the_ground(self, w: Worlds) -> None:
        rolled, counted = harm.agility_successes(w, self, "extinguish", _SMOTHERING)
        w.flames = np.maximum(w.flames - counted, 0)
        w.note("extinguish", successes=rolled, counted=counted, flames=w.flames)
        w.forget()

    def _outputs(self, w: Worlds) -> Outputs:
        return {
            "condition": harm.condition(w, self),
            "caught_fire": Event(w.caught_fire),
            "still_burning": Event(_burning(w)),
            "bleeding": harm.bleeding(w),
        }


def _burning(w: Worlds) -> Column:
    return (w.flames > 0) & harm.alive(w)
