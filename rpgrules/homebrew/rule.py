"""The hazard that a recipe describes."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Any, ClassVar

import numpy as np

from rpgrules.core.chapter import Chapter, Listing, Span, listing
from rpgrules.core.language import Text, joined
from rpgrules.core.parameters import Parameter, variant
from rpgrules.core.results import Roll
from rpgrules.core.tables import Table
from rpgrules.engine.columns import Column
from rpgrules.homebrew import words
from rpgrules.homebrew.recipe import HIGHEST_VALUE, Attempt, Recipe
from rpgrules.riket.pieces import (
    ROUNDS,
    Choice,
    Event,
    Hazard,
    Outputs,
    Procedure,
    Range,
    State,
    Term,
    Worlds,
    alive,
    counted_successes,
    lose_kp,
)
from rpgrules.riket.pieces.actions import act, roll_against
from rpgrules.riket.pieces.body import Body
from rpgrules.riket.pieces.defiance import feels_wounds
from rpgrules.riket.pieces.hazard import INJURIES
from rpgrules.riket.pieces.words import DAMAGE_VALUE, DIFFICULTIES


@dataclass(frozen=True, kw_only=True)
class Brewed(Hazard):
    """A homebrew hazard."""

    recipe: ClassVar[Recipe]
    explain = words.explain
    columns = (State("ended", 2),)
    enough_damage = 1

    level: Annotated[str, Choice(())] | None = None
    value: Annotated[int, Range(0, HIGHEST_VALUE), DAMAGE_VALUE.name] | None = None
    rounds: Annotated[int, Range(1, 120), words.ROUNDS_IN, words.STAY] = 1
    tries: Annotated[bool, words.TRIES, words.TRIES_HELPS] = True

    def __init_subclass__(cls) -> None:
        """Keeps the parameters that the recipe has a use for."""
        super().__init_subclass__()
        recipe, own = cls.recipe, cls.parameters
        own["value"] = dataclasses.replace(
            own["value"],
            kind=Range(0, recipe.highest_value),
            default=recipe.value,
            label=own["value"].label if recipe.dice else words.PLAIN_KP,
            main=None if recipe.each_round else words.strength(recipe.dice),
        )
        if recipe.levels:
            own["level"] = Parameter("level", recipe.levels, None, recipe.level_name)
            cls.either = ("level", "value")
        for key, used in (("level", recipe.levels), ("rounds", recipe.each_round), ("tries", recipe.roll)):
            if not used:
                del own[key]
        cls.clocks = (ROUNDS,) if recipe.each_round else ()

    def __post_init__(self) -> None:
        if self.value is None and self.level is None:
            levels = self.recipe.levels
            vars(self).update({"level": levels.options[0]} if levels else {"value": self.recipe.value})
        super().__post_init__()

    @property
    def base_value(self) -> int:
        return int(self.value_of("value"))

    @property
    def criticals(self) -> Sequence[str]:
        return (self.recipe.critical,) if self.recipe.dice else ()

    @property
    def armoured(self) -> bool:
        return self.recipe.skydd

    @property
    def attempt(self) -> Attempt | None:
        return self.recipe.roll if self.tries else None

    @property
    def can_end(self) -> bool:
        return self.recipe.roll is not None and self.recipe.roll.effect == "ends"

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return self.attempt.attributes if self.attempt else ()

    def exposure(self) -> Sequence[Procedure]:
        return (self._expose,)

    def _expose(self, w: Worlds) -> None:
        w.ended = 0
        if self.recipe.each_round:
            a_round = (self._suffer, self._try_to_end) if self.can_end else (self._suffer,)
            self.each(w, ROUNDS, self.rounds, a_round, while_=_held)
        else:
            self._suffer(w)

    def _suffer(self, w: Worlds) -> None:
        if self.recipe.each_round and (not self.attempt or self.attempt.when_unconscious):
            self.idle(w)
        w.damage, w.critical = self.base_value, 0
        self._try(w, "lessens", self._lessen)
        self._try(w, "resists", self._resist)
        w.when(w.damage > 0, self._hurt)

    def _try_to_end(self, w: Worlds) -> None:
        self._try(w, "ends", self._end)

    def _try(self, w: Worlds, effect: str, roll: Callable[[Worlds, Attempt], None]) -> None:
        if (attempt := self.attempt) and attempt.effect == effect:
            if attempt.when_unconscious:
                w.when(alive(w), lambda w: roll(w, attempt))
            else:
                act(w, self, lambda w: roll(w, attempt), words.cannot_try)

    def _lessen(self, w: Worlds, attempt: Attempt) -> None:
        enough = ceil(self.base_value / attempt.per_success) or 1
        rolled, counted = counted_successes(w, self, words.lessen, attempt.attributes, enough)
        w.damage = np.maximum(self.base_value - counted * attempt.per_success, 0)
        w.note(words.lessen, successes=rolled, counted=counted, before=self.base_value, value=w.damage)
        w.merge()

    def _resist(self, w: Worlds, attempt: Attempt) -> None:
        resists = self._succeeds(w, words.resist, attempt)
        w.damage = w.damage * ~resists
        w.merge()

    def _end(self, w: Worlds, attempt: Attempt) -> None:
        w.ended = self._succeeds(w, words.get_free, attempt)

    def _succeeds(self, w: Worlds, label: str, attempt: Attempt) -> Column:
        successes, needed = roll_against(
            w, self, label, attempt.attributes, DIFFICULTIES.index(attempt.difficulty)
        )
        w.note(label, successes=successes, needed=needed, wounded=lambda w: feels_wounds(w, self))
        return np.asarray(successes >= needed)

    def _hurt(self, w: Worlds) -> None:
        if self.recipe.dice:
            self.hit(w, w.damage)
        else:
            self.against_skydd(w, self._hurt_without_dice)

    def _hurt_without_dice(self, w: Worlds, skydd: int) -> None:
        value, w.damage = w.damage, np.maximum(w.damage - skydd, 0)
        w.note(words.plain_damage, value=value, skydd=skydd, damage=w.damage)
        lose_kp(w, self, w.damage)

    def outputs(self, w: Worlds) -> Outputs:
        outputs = super().outputs(w)
        if not self.recipe.dice:
            outputs.pop("critical", None)
        return outputs | {words.STILL_HELD: Event(_held(w))} if self.can_end else outputs

    def lingering(self, roll: Roll) -> Text | None:
        left = [super().lingering(roll), words.STILL_HELD.name if roll.get("still_held") else None]
        return joined(left, " · ") if any(left) else None

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        yield Table("hazard", Recipe, {self.name_term: self.recipe}), self.name_term
        yield from super().rows_in_use()


def _held(w: Worlds) -> Column:
    return np.asarray(alive(w) & (w.ended == 0))


def chapter_for(name: Term, recipe: Recipe, tables: tuple[Table[Any], ...]) -> Chapter[Brewed]:
    rule = variant(Brewed, name=name, recipe=recipe, tables=tables)
    attributes = {"fysik", "vilja", *(recipe.roll.attributes if recipe.roll else ())}
    return Chapter(
        rule(rounds=3) if recipe.each_round else rule(),
        spans={"rounds": Span(1, 12), "value": Span(0, 10)},
        character=[
            *(key for key in Body.parameters if key in attributes),
            *["skydd"] * recipe.skydd,
            *INJURIES,
        ],
        table=_levels,
    )


def _levels(rule: Brewed) -> Listing | None:
    value = rule.parameters["value"].label
    return listing(rule, "level", [value], lambda level: [level.value]) if rule.recipe.levels else None
