from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from rpgrules.core.errors import InputError
from rpgrules.core.problems import NESTED
from rpgrules.core.tables import Table
from rpgrules.engine.columns import Column
from rpgrules.riket.chain.rule import HazardList, as_met_by, meet
from rpgrules.riket.pieces import (
    Choice,
    Count,
    Event,
    Hazard,
    Outputs,
    Procedure,
    Range,
    State,
    Term,
    Text,
    Worlds,
    harm,
    roll_against,
)
from rpgrules.riket.pieces.actions import Pool, act
from rpgrules.riket.pieces.body import Difficulty, HelperDice, PermanentDose
from rpgrules.riket.pieces.critical import CriticalTable
from rpgrules.riket.pieces.defiance import feels_wounds
from rpgrules.riket.pieces.hazard import Later, plain_pools_of
from rpgrules.riket.pieces.play_words import RISK_OF_DEATH, RISK_OF_FAILURE
from rpgrules.riket.pieces.rolls import NORMAL
from rpgrules.riket.pieces.stress import face_stress, take_stress
from rpgrules.riket.pieces.words import (
    BLEEDING,
    CONDITION,
    DIFFICULTIES,
    EVERY_ATTRIBUTE,
    EXPERTISE,
    FALTMASSIG,
)
from rpgrules.riket.trial import words


@dataclass(frozen=True, kw_only=True)
class Trial(Hazard):
    """A roll each round. Each failure costs Stress, or brings the hazards in `otherwise`."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    columns = (State("failed_trials", of_the_dead=True),)

    first: Annotated[str, Choice(EVERY_ATTRIBUTE), words.FIRST] = "fysik"
    second: Annotated[str, Choice(EVERY_ATTRIBUTE), words.SECOND] = "smidighet"
    difficulty: Difficulty = "normal"
    expertise: Annotated[bool, EXPERTISE] = False
    rounds: Annotated[int, Range(1, 20), words.ROLLS, words.MAIN] = 1
    failure_stress: Annotated[int, Range(0, 5), words.FAILURE_STRESS] = 0
    otherwise: Annotated[Sequence[Hazard], HazardList(may_be_empty=True), words.OTHERWISE] = ()
    helper_dice: HelperDice = 0
    faltmassig: Annotated[bool, FALTMASSIG] = False
    permanent_dose: PermanentDose = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if any(isinstance(step, Trial) for step in self.otherwise):
            raise InputError(NESTED.fill(rule=self.name), "otherwise")

    @property
    def pool(self) -> tuple[str, ...]:
        return self.first, self.second

    @property
    def base_difficulty(self) -> int:
        return DIFFICULTIES.index(self.difficulty) - self.expertise

    @property
    def consequences(self) -> Sequence[Hazard]:
        """As they meet this character."""
        return [as_met_by(self, step, Later()) for step in self.otherwise]

    @property
    def rolls_with(self) -> tuple[str, ...]:
        return (*self.pool, *(attribute for step in self.consequences for attribute in step.rolls_with))

    @property
    def criticals(self) -> Sequence[str]:
        return [table for step in self.otherwise for table in step.criticals]

    @property
    def critical_tables(self) -> tuple[tuple[Term, CriticalTable], ...]:
        """A step can have tables that the trial has not."""
        return tuple(table for step in self.otherwise for table in step.critical_tables)

    @property
    def ignores_flames(self) -> bool:
        return any(step.ignores_flames for step in self.otherwise)

    @property
    def rolls_when_down(self) -> bool:
        return any(step.rolls_when_down for step in self.consequences)

    @property
    def plain_pools(self) -> tuple[Pool, ...] | None:
        return plain_pools_of(self.consequences, self.pool) if self.base_difficulty >= NORMAL else None

    @property
    def reads_dose(self) -> bool:
        return any(step.reads_dose for step in self.otherwise)

    @property
    def risk(self) -> Text:  # type: ignore[override]
        return RISK_OF_DEATH if self.otherwise else RISK_OF_FAILURE

    def exposure(self) -> Sequence[Procedure]:
        return (self._undergo,)

    def _undergo(self, w: Worlds) -> None:
        w.failed_trials = 0
        self.each(w, words.ATTEMPT, self.rounds, self._round)

    def _round(self, w: Worlds) -> None:
        w.failed = True
        act(w, self, self._attempt, words.cannot_attempt)
        w.failed_trials = w.failed_trials + w.failed
        take_stress(w, w.failed * self.failure_stress, lambda w: words.FAILING)
        face_stress(w, self)
        w.when(w.failed, self._suffer)

    def _attempt(self, w: Worlds) -> None:
        successes, needed = roll_against(
            w, self, words.trial, self.pool, self.base_difficulty, helper_dice=self.helper_dice
        )
        w.failed = successes < needed
        w.note(words.trial, successes=successes, needed=needed, wounded=lambda w: feels_wounds(w, self))

    def _suffer(self, w: Worlds) -> None:
        w.merge()
        for step in self.consequences:
            w.when(harm.alive(w), partial(meet, step))

    def outputs(self, w: Worlds) -> Outputs:
        return {
            CONDITION: harm.condition(w, self),
            words.FAILED: Event(w.failed_trials),
            words.FAILURES: Count(w.failed_trials),
            BLEEDING: harm.bleeding(w),
        }

    def loss(self, w: Worlds) -> Column:
        return super().loss(w) if self.otherwise else w.failed_trials

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        return (row for step in self.otherwise for row in step.rows_in_use())
