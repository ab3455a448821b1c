"""The core roll, and the character and rulings that every rule of the game accepts."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Hits, Total
from rpgrules.errors import InputError, quoted
from rpgrules.parameters import Parameterised, Range
from rpgrules.rule import Rule
from rpgrules.text import problems as words

SECONDS_PER_ROUND = 5
SIDES = 12
LOWEST_SUCCESS = 10
T12 = Total(SIDES)
SUCCESSES = Hits(SIDES, LOWEST_SUCCESS)

Difficulty = Literal["easy", "normal", "hard", "very_hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""A difficulty's position is the successes that it needs."""
EASY, NORMAL, HARD, VERY_HARD = range(4)

Attribute = Annotated[int, Range(1, 12)]
PermanentDose = Annotated[int, Range(0, 20)]


def successes_needed(steps: Column | int) -> Column:
    """All steps of difficulty are summed first, then held between Lätt and Mycket Svår."""
    needed: Column = np.minimum(np.maximum(steps, EASY), VERY_HARD)
    return needed


@dataclass(frozen=True, kw_only=True)
class Body(Parameterised):
    """What the hazards need to know of a character."""

    fysik: Attribute = 3
    smidighet: Attribute = 3
    vilja: Attribute = 3
    skydd: Annotated[int, Range(0, 20)] = 0
    kp: Annotated[int, Range(0, 96, high_in_words="4T (4 × Tålighet)")] = 0

    def __post_init__(self) -> None:
        # The limit of KP is known only once Fysik and Vilja are.
        typed, vars(self)["kp"] = self.kp, 0
        super().__post_init__()
        if (kp := Range(0, self.most_kp).read("kp", typed)) is None:
            problem = words.KP_OVER_LIMIT.fill(
                most=self.most_kp, toughness=self.toughness, value=quoted(typed)
            )
            raise InputError(problem, "kp")
        vars(self)["kp"] = kp

    @property
    def toughness(self) -> int:
        """Tålighet."""
        return self.fysik + self.vilja

    @property
    def kp_limits(self) -> list[int]:
        """Past these, KP mean Sårad, Medvetslös, shock and death."""
        return [times * self.toughness for times in (1, 2, 3, 4)]

    @property
    def most_kp(self) -> int:
        """One more kills."""
        return 4 * self.toughness


@dataclass(frozen=True, kw_only=True)
class Rulings(Parameterised):
    """Switches for the places where the text can be read in two ways."""

    same_blow: Literal["stack", "worst"] = "stack"
    fall_armour: bool = False
    halving: Literal["down", "up"] = "down"
    blast_edge: Literal["beyond", "at"] = "beyond"
    burn_order: Literal["action_first", "damage_first"] = "action_first"
    expert_success: Literal["counts", "literal"] = "counts"
    radiation_timing: Literal["hourly", "after"] = "hourly"

    def _half(self, number: int) -> int:
        return (number + (self.halving == "up")) // 2


@dataclass(frozen=True, kw_only=True)
class RiketRule(Body, Rulings, Rule):
    pass
