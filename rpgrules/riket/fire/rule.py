from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.core.tables import Row, Table
from rpgrules.engine.columns import Column
from rpgrules.riket.fire import words
from rpgrules.riket.pieces import (
    ROUNDS,
    Event,
    Hazard,
    Outputs,
    Procedure,
    Range,
    State,
    Worlds,
    alive,
    awake,
    counted_successes,
    harm,
)
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.words import BLEEDING, CONDITION, DAMAGE_VALUE


@dataclass(frozen=True, kw_only=True)
class Size(Row):
    value: Annotated[int, Range(1, 20)]


SIZES = Table("fire", Size).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Fire(Hazard):
    """Rounds in a fire, then rounds out of it in which one who caught fire burns on."""

    IGNITING_KP = 3
    BURNING_VALUE = 3

    name = words.NAME
    explain = words.explain
    lingering = words.lingering
    rulings = ("burn_order", "same_blow")
    either = ("size", "value")
    clocks = (ROUNDS, words.AFTER_THE_FIRE)
    columns = (State("caught_fire", 2, of_the_dead=True, clock=ROUNDS), State("flames", BURNING_VALUE + 1))
    criticals = ("eld",)
    armoured = True

    size: Annotated[str, SIZES, words.SIZE] | None = None
    value: Annotated[int, Range(1, 20), DAMAGE_VALUE.name] | None = None
    rounds: Annotated[int, Range(1, 120), words.ROUNDS_IN, words.MAIN] = 1
    rounds_after: Annotated[int, Range(0, 120), words.ROUNDS_AFTER] = 12
    extinguish: Annotated[bool, words.EXTINGUISH, words.EXTINGUISH_HELPS] = True

    @property
    def base_value(self) -> int:
        return self.value or SIZES.of(self)[self.size].value

    def exposure(self) -> Sequence[Procedure]:
        return (self._in_the_fire, self._out_of_the_fire)

    def _in_the_fire(self, w: Worlds) -> None:
        w.caught_fire = 0
        self.each(w, ROUNDS, self.rounds, self._round_in_fire)

    def _round_in_fire(self, w: Worlds) -> None:
        self.hit(w, np.maximum(self.base_value, w.caught_fire * self.BURNING_VALUE))
        by_damage = w.damage >= self.IGNITING_KP
        ignited = by_damage | CRITICAL.of(self)["eld"].effects.ignites[w.row]
        w.note(words.ignited, when=ignited > w.caught_fire, by_row=~by_damage, flames=self.BURNING_VALUE)
        w.caught_fire = w.caught_fire | ignited

    def _out_of_the_fire(self, w: Worlds) -> None:
        w.flames = w.caught_fire * self.BURNING_VALUE
        self.each(w, words.AFTER_THE_FIRE, self.rounds_after, self._round_burning, while_=_burning)

    def _round_burning(self, w: Worlds) -> None:
        if self.burn_order == "action_first":
            self._try_to_put_out(w)
            w.when(w.flames > 0, self._burn)
        else:
            self._burn(w)
            self._try_to_put_out(w)

    def _burn(self, w: Worlds) -> None:
        with self.scope(w):
            self.hit(w, w.flames)

    def _try_to_put_out(self, w: Worlds) -> None:
        if self.extinguish:
            w.note(words.cannot_extinguish, when=lambda w: alive(w) & ~awake(w, self))
            w.when(alive(w) & awake(w, self), self._roll_on_the_ground)

    def _roll_on_the_ground(self, w: Worlds) -> None:
        dice = self.fysik + self.smidighet
        rolled, counted = counted_successes(w, self, words.extinguish, dice, enough=self.BURNING_VALUE)
        w.flames = np.maximum(w.flames - counted, 0)
        w.note(words.extinguish, successes=rolled, counted=counted, flames=w.flames)
        w.forget()

    def outputs(self, w: Worlds) -> Outputs:
        return {
            CONDITION: harm.condition(w, self),
            words.CAUGHT_FIRE: Event(w.caught_fire),
            words.STILL_BURNING: Event(_burning(w)),
            BLEEDING: harm.bleeding(w),
        }


def _burning(w: Worlds) -> Column:
    return (w.flames > 0) & alive(w)
