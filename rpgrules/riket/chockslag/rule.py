from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from rpgrules.core.tables import Row, Table
from rpgrules.engine.columns import Column
from rpgrules.riket.chockslag import words
from rpgrules.riket.pieces import (
    Choice,
    Fixed,
    Hazard,
    Outputs,
    Procedure,
    Range,
    Text,
    Worlds,
    counted_successes,
)
from rpgrules.riket.pieces.actions import Pool, act
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.stress import add_stress
from rpgrules.riket.pieces.traits import COMBAT_TRAINING
from rpgrules.riket.pieces.words import EVERY_ATTRIBUTE


@dataclass(frozen=True, kw_only=True)
class Fright(Row):
    factor: Annotated[int, Range(1, 10)]
    attribute: Annotated[str, Choice(EVERY_ATTRIBUTE)] = "vilja"


EVENTS = Table("chockslag", Fright).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Chockslag(Hazard):
    """Chockslag: Vilja + a fitting attribute. The Chockfaktor less the successes is Stress."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    risk = words.RISK
    rulings = ()
    either = ("event", "factor")
    rolls_when_down = False

    event: Annotated[str, EVENTS, words.EVENT] | None = None
    factor: Annotated[int, Range(1, 10), words.FACTOR.name, words.MAIN] | None = None
    attribute: Annotated[str, Choice(EVERY_ATTRIBUTE), words.ATTRIBUTE] | None = None
    trauma: Annotated[bool, words.TRAUMA] = False

    def at(self, key: str, value: object) -> Self:
        """A factor that takes an event's place keeps its attribute, until another event names one."""
        rule = super().at(key, value)
        if self.event and not rule.event and rule.rolls_with != self.rolls_with:
            return rule.replace(attribute=self.rolls_with[1])
        return rule.replace(attribute=None) if rule.event and not self.event else rule

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return "vilja", self.attribute or (EVENTS.of(self)[self.event].attribute if self.event else "vilja")

    @property
    def plain_pools(self) -> tuple[Pool, ...]:
        return (self.rolls_with,)

    @property
    def trained(self) -> bool:
        """A roll with Strid is one in combat."""
        return COMBAT_TRAINING in self.abilities and "strid" in self.rolls_with

    @property
    def total_factor(self) -> int:
        return int(self.value_of("factor")) + self.trauma - self.trained

    @property
    def counts_stress(self) -> bool:
        return True

    def exposure(self) -> Sequence[Procedure]:
        return (self._witness,)

    def _witness(self, w: Worlds) -> None:
        if self.total_factor:
            act(w, self, self._steel_oneself, words.unaware)

    def _steel_oneself(self, w: Worlds) -> None:
        rolled, counted = counted_successes(w, self, words.chockslag, self.rolls_with, self.total_factor)
        stress = np.maximum(self.total_factor - counted, 0)
        add_stress(w, stress)
        w.note(words.chockslag, successes=rolled, counted=counted, factor=self.total_factor, stress=stress)

    def outputs(self, w: Worlds) -> Outputs:
        return {words.FACTOR: Fixed(self.total_factor)}

    def caveats(self) -> Sequence[Text]:
        """It does no damage, so there is no bleeding to leave out."""
        return (*RiketRule.caveats(self), *[words.LEAST_STRESS] * self.has_choices)

    def loss(self, w: Worlds) -> Column:
        return w.stress
