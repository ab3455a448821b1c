from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypeVar

from rpgrules.core.errors import InputError, wrong_kind
from rpgrules.core.kinds import Scenarios, as_list
from rpgrules.core.runs import at_ticks, follow
from rpgrules.core.tables import Table
from rpgrules.engine.exact import AllWorlds
from rpgrules.riket.chain import words
from rpgrules.riket.pieces import Count, Hazard, Outputs, Procedure, Text, Worlds, alive, harm
from rpgrules.riket.pieces.body import PermanentDose
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP
from rpgrules.riket.pieces.words import BLEEDING, CONDITION, FALTMASSIG, SURVIVORS_DOSE

T = TypeVar("T")
MOST_STEPS = 8


class _Steps(Scenarios):
    @property
    def allowed(self) -> Text:
        return words.HAZARDS.fill(most=MOST_STEPS)

    def read(self, key: str, value: object) -> tuple[Hazard, ...]:
        hazards = as_list(key, value, MOST_STEPS)
        if not hazards:
            raise InputError(words.NO_STEPS, key)
        for step in hazards:
            if not is_step(type(step)):
                raise wrong_kind(key, self.allowed, getattr(step, "name", step))
            if own := next((own for own in step.to_dict() if own in NOT_FOR_A_STEP), None):
                raise InputError(words.OF_THE_CHAIN.fill(key=own), own)
        return tuple(hazards)


Steps = Annotated[Sequence[Hazard], _Steps(), words.STEPS]


def is_step(kind: type) -> bool:
    return issubclass(kind, Hazard) and not issubclass(kind, Chain)


@dataclass(frozen=True, kw_only=True)
class Chain(Hazard):
    """Hazards with no time between them. The character and the rulings are the chain's, not its steps'."""

    name = words.NAME
    explain = words.explain

    steps: Steps
    permanent_dose: PermanentDose = 0
    faltmassig: Annotated[bool, FALTMASSIG] = False

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"steps": [step.to_dict() for step in self.steps]}

    def step(self, index: int) -> Hazard:
        """A step as it meets this character."""
        step = self.steps[index]
        return step.replace(**{key: getattr(self, key) for key in NOT_FOR_A_STEP if key in step.parameters})

    def exposure(self) -> Sequence[Procedure]:
        return [partial(_meet, self.step(index)) for index in range(len(self.steps))]

    def hazards(self) -> Sequence[Procedure]:
        """The character as they begin, and then one phase for each step."""
        return super().phases()

    def across(
        self, index: int, key: str, values: Sequence[Any], finish: Callable[[AllWorlds], T]
    ) -> list[T]:
        """Finishes the hazards for each value of one step's parameter. The steps before it run once."""
        phases, step = self.hazards(), self.step(index)
        w, later = follow(AllWorlds(), phases[: index + 1]), phases[index + 2 :]
        if key in step.clocks:
            exposure = step.at(key, max(values)).exposure()
            return at_ticks(w, key, values, exposure, lambda w: finish(follow(w, [_carry_over, *later])))
        return [finish(follow(w.copy(), [partial(_meet, step.at(key, value)), *later])) for value in values]

    def outputs(self, w: Worlds) -> Outputs:
        return {
            CONDITION: harm.condition(w, self),
            words.SURVIVORS_KP: Count(w.kp, where=alive(w)),
            BLEEDING: harm.bleeding(w),
            SURVIVORS_DOSE: Count(w.permanent_dose, where=alive(w)),
        }

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        return (row for step in self.steps for row in step.rows_in_use())


def _meet(hazard: Hazard, w: Worlds) -> None:
    if alive(w).any():
        w.cite(homebrew=hazard.homebrew)
        w.note(words.hazard, rule=hazard.name)
        for phase in (hazard if w.tracing else hazard.no_worse_than_lethal()).exposure():
            phase(w)
        _carry_over(w)


def _carry_over(w: Worlds) -> None:
    harm.lay_to_rest(w)
    w.keep(*(state.name for state in harm.LASTING))
    w.merge()
    w.restart_clocks()
