from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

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
    play,
    roll_successes,
)
from rpgrules.riket.pieces.actions import AGILITY, WILL, act, drop_idle_floors, unless_frozen
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.defiance import can_act, can_be_kept_up
from rpgrules.riket.pieces.steps import left_burning
from rpgrules.riket.pieces.traits import LEATHER_SKIN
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
    enough_damage = IGNITING_KP
    ignores_flames = False
    _closing_phases = 1
    rolls_when_down = False
    plain_pools = (AGILITY, WILL)

    size: Annotated[str, SIZES, words.SIZE] | None = None
    value: Annotated[int, Range(1, 20), DAMAGE_VALUE.name] | None = None
    rounds: Annotated[int, Range(1, 120), words.ROUNDS_IN, words.MAIN] = 1
    rounds_after: Annotated[int, Range(0, 120), words.ROUNDS_AFTER] = 12
    extinguish: Annotated[bool, words.EXTINGUISH, words.EXTINGUISH_HELPS] = True
    smother_dice: Annotated[int, Range(0, 40), words.SMOTHER_DICE] = 0

    @property
    def base_value(self) -> int:
        return self.value or SIZES.of(self)[self.size].value

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return (*AGILITY, *WILL) if self.extinguish and self.rounds_after else ()

    @property
    def _marks_bleeding(self) -> bool:
        return self.strain == "played" and self.later is None

    def exposure(self) -> Sequence[Procedure]:
        return (self._in_the_fire, self._out_of_the_fire)

    def _in_the_fire(self, w: Worlds) -> None:
        w.caught_fire = 0
        if "agitated" in w and self.rolls_with:
            w.frozen = 0
        self.each(w, ROUNDS, self.rounds, self._round_in_fire)

    def _round_in_fire(self, w: Worlds) -> None:
        self.idle(w)
        if "frozen" in w:
            w.when(can_act(w, self), lambda w: unless_frozen(w, self))
        self.hit(w, np.maximum(self.base_value, w.caught_fire * self.BURNING_VALUE))
        by_damage = w.damage >= self.IGNITING_KP
        ignited = by_damage | CRITICAL.of(self)["eld"].effects.ignites[w.row]
        w.note(words.ignited, when=ignited > w.caught_fire, by_row=~by_damage, flames=self.BURNING_VALUE)
        w.caught_fire = w.caught_fire | ignited

    def _out_of_the_fire(self, w: Worlds) -> None:
        w.flames = w.caught_fire * self.BURNING_VALUE
        if self.burn_order == "action_first":
            a_round = (self._try_to_put_out, self._burn)
        else:
            a_round = (self._burn, self._try_to_put_out)
        self.each(w, words.AFTER_THE_FIRE, self.rounds_after, a_round, while_=burning)
        # A chain has no output for it.
        w.note(left_burning, when=burning if self.later else False)

    def _burn(self, w: Worlds) -> None:
        self.let_go(w, burns_next=True)
        self.hit(w, w.flames)

    def _try_to_put_out(self, w: Worlds) -> None:
        if self.extinguish:
            act(w, self, lambda w: unless_frozen(w, self, self._roll_on_the_ground), words.cannot_extinguish)
        else:
            self.idle(w)
        if self.smother_dice:
            w.when(burning(w), self._smother)

    def _smother(self, w: Worlds) -> None:
        successes = roll_successes(w, words.smother, self.smother_dice, enough=self.BURNING_VALUE)
        w.flames = np.maximum(w.flames - successes, 0)
        w.note(words.smother, successes=successes, flames=w.flames)

    def _roll_on_the_ground(self, w: Worlds) -> None:
        rolled, counted = counted_successes(
            w, self, words.extinguish, AGILITY, self.BURNING_VALUE, lambda w: w.flames
        )
        w.flames = np.maximum(w.flames - counted, 0)
        w.note(words.extinguish, successes=rolled, counted=counted, flames=w.flames)
        self.let_go(w, burns_next=not self.smother_dice)
        w.forget()

    def let_go(self, w: Worlds, burns_next: bool = False) -> None:
        if self._marks_bleeding:
            play.mark_bleeding(w)
        if "fokus" in w or "frozen" in w:
            least = (
                np.maximum(w.flames - self.armour - (LEATHER_SKIN in self.abilities), 0) if burns_next else 0
            )
            done = ~awake(w, self, after=least) & (not can_be_kept_up(w))
            if "flames" in w:
                done |= w.flames == 0
            w.collapse(done, "frozen", *self.unused_afterwards)
            if (later := self.later.plain_pools if self.later else ()) is not None:
                drop_idle_floors(w, self, *self.plain_pools, *later)

    def turning_points(self) -> Sequence[float]:
        # Each round costs a KP unless Skydd can stop it, so the longest stays are all certain death.
        certain = self.needs_planner and self.base_value > self.armour + 1
        return range(1, min(self.most_kp + 1, 120) + 1) if certain else super().turning_points()

    def never_worse(self, output: str) -> Self | None:
        # In the fire, nothing but Läderhud lets Fokus or Stress change the harm. Burning on only adds to it.
        if output != CONDITION or not self.needs_planner or LEATHER_SKIN in self.abilities:
            return None
        return self.replace(spend="never", strain="ignored", rounds_after=0)

    def outputs(self, w: Worlds) -> Outputs:
        if self._only_output:
            return {CONDITION: harm.condition(w, self)}
        return {
            CONDITION: harm.condition(w, self),
            words.CAUGHT_FIRE: Event(w.caught_fire),
            words.STILL_BURNING: Event(burning(w)),
            BLEEDING: play.marked_bleeding(w) if self._marks_bleeding else harm.bleeding(w),
        }


def burning(w: Worlds) -> Column:
    return (w.flames > 0) & alive(w)
