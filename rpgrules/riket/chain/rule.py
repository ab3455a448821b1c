from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, ClassVar, TypeVar, cast

from rpgrules.core.errors import InputError, warn, wrong_kind
from rpgrules.core.kinds import Scenarios, as_list
from rpgrules.core.runs import at_ticks, follow
from rpgrules.core.tables import Table
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.room import TooManyWorldsError
from rpgrules.riket.chain import words
from rpgrules.riket.pieces import Count, Hazard, Outputs, Procedure, Text, Worlds, alive, harm
from rpgrules.riket.pieces.body import Body, PermanentDose, Person
from rpgrules.riket.pieces.hazard import NOT_FOR_A_STEP, Later, plain_pools_of
from rpgrules.riket.pieces.own_tables import with_tables
from rpgrules.riket.pieces.stress import face_stress
from rpgrules.riket.pieces.words import BLEEDING, CONDITION, FALTMASSIG, SURVIVORS_DOSE

T = TypeVar("T")
MOST_STEPS = 8


@dataclass(frozen=True)
class HazardList(Scenarios):
    may_be_empty: bool = False
    left_out: frozenset[str] = frozenset()
    """The character's keys that a step loses, with a warning. The others are refused."""

    @property
    def allowed(self) -> Text:
        return words.HAZARDS.fill(most=MOST_STEPS)

    def read(self, key: str, value: object) -> tuple[Hazard, ...]:
        hazards = [value] if isinstance(value, str) else as_list(key, value, MOST_STEPS)
        if not hazards and not self.may_be_empty:
            raise InputError(words.NO_STEPS, key)
        return tuple(self._step(key, step) for step in hazards)

    def _step(self, key: str, step: Any) -> Hazard:
        if isinstance(step, str | Mapping):
            raise InputError(words.NOT_READ_YET.fill(key=key), key)
        if not is_step(type(step)):
            raise wrong_kind(key, self.allowed, getattr(step, "name", step))
        misplaced = [own for own in step.to_dict() if own in NOT_FOR_A_STEP]
        if own := next((own for own in misplaced if own not in self.left_out), None):
            raise InputError(words.OF_THE_CHAIN.fill(key=own), own)
        if misplaced:
            warn(words.LEFT_OUT("en", keys=", ".join(misplaced)))
            step = step.replace(**{own: step.parameters[own].default for own in misplaced})
        return cast(Hazard, step if step.tables else with_tables(step, self.tables))


# Released programs may give a step a character's `settings`, which then had none of these.
_BEYOND_THE_BODY = frozenset(Person.parameters.keys() - Body.parameters.keys())
Steps = Annotated[Sequence[Hazard], HazardList(left_out=_BEYOND_THE_BODY), words.STEPS]
OptionalSteps = Annotated[
    Sequence[Hazard], HazardList(may_be_empty=True, left_out=_BEYOND_THE_BODY), words.STEPS
]
SceneSteps = Annotated[Sequence[Hazard], HazardList(may_be_empty=True), words.STEPS]


def is_step(kind: type) -> bool:
    return issubclass(kind, Hazard) and not issubclass(kind, Chain)


@dataclass(frozen=True, kw_only=True)
class Chain(Hazard):
    """Hazards with no time between them. The character and the rulings are the chain's, not its steps'."""

    name = words.NAME
    explain = words.explain
    dose_outlasts_steps: ClassVar[bool] = True
    stress_outlasts_steps: ClassVar[bool] = True

    steps: Steps
    permanent_dose: PermanentDose = 0
    faltmassig: Annotated[bool, FALTMASSIG] = False

    def step(self, index: int) -> Hazard:
        """A step as it meets this character."""
        return as_met_by(self, self.steps[index], self._later(index))

    def _later(self, index: int) -> Later:
        dose = self.dose_outlasts_steps or any(step.reads_dose for step in self.steps[index + 1 :])
        if not self.needs_planner:
            return Later(dose=dose)
        rest = [as_met_by(self, step, Later()) for step in self.steps[index + 1 :]]
        return Later(
            fokus=self.fokus_outlasts_steps or any(not step.why_no_fokus() for step in rest),
            actions=any(step.rolls_with for step in rest),
            rolls_when_down=any(step.rolls_when_down for step in rest),
            plain_pools=plain_pools_of(rest),
            dose=dose,
            stress=self.stress_outlasts_steps,
        )

    @property
    def fokus_outlasts_steps(self) -> bool:
        return False

    @property
    def rolls_with(self) -> tuple[str, ...]:
        steps = (as_met_by(self, step, Later()) for step in self.steps)
        return tuple(attribute for step in steps for attribute in step.rolls_with)

    @property
    def ignores_flames(self) -> bool:
        return any(step.ignores_flames for step in self.steps)

    def uses(self, key: str) -> bool:
        return key != "permanent_dose" or any(step.reads_dose for step in self.steps)

    def why_no_fokus(self) -> Text | None:
        reasons = [self.step(index).why_no_fokus() for index in range(len(self.steps))]
        return reasons[0] if reasons and all(reasons) else None

    def exposure(self) -> Sequence[Procedure]:
        return [partial(_meet_step, index, self.step(index)) for index in range(len(self.steps))]

    def hazards(self) -> Sequence[Procedure]:
        """The character as they begin, and then one phase for each step."""
        return super().phases()

    def across(
        self, index: int, key: str, values: Sequence[Any], finish: Callable[[AllWorlds], T]
    ) -> tuple[Iterable[T], Sequence[Procedure]]:
        """Finishes the table for each value of a step's main key. Earlier steps run once.

        It also gives what is left of the step, which is the same for every value.
        """
        w, step = follow(self.worlds(), self.hazards()[: index + 1]), self.step(index)
        if key not in step.clocks:
            return (finish(follow(w.copy(), [partial(meet, step.at(key, value))])) for value in values), ()
        end: Procedure = partial(_carry_over, step, tuple(vars(w)))
        phases = [*step.at(key, max(values)).exposure(), end]
        # The step's end follows its closing phases, if it has any.
        own = -step._closing_phases - 1 if step._closing_phases else len(phases)
        return at_ticks(w, key, values, phases[:own], finish), phases[own:]

    def outputs(self, w: Worlds) -> Outputs:
        return {
            CONDITION: harm.condition(w, self),
            words.SURVIVORS_KP: Count(w.kp, where=alive(w)),
            BLEEDING: harm.bleeding(w),
            SURVIVORS_DOSE: Count(w.permanent_dose, where=alive(w)),
        }

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        return (row for step in self.steps for row in step.rows_in_use())


def meet(hazard: Hazard, w: Worlds) -> None:
    w.in_parts(partial(_meet, hazard))


def _meet_step(index: int, hazard: Hazard, w: Worlds) -> None:
    try:
        meet(hazard, w)
    except TooManyWorldsError as error:
        error.step = index
        raise


def _meet(hazard: Hazard, w: Worlds) -> None:
    if alive(w).any():
        w.cite(homebrew=hazard.homebrew)
        w.note(words.hazard, rule=hazard.name_term)
        before = tuple(vars(w))
        for phase in (hazard if w.tracing else hazard.no_worse_than_lethal()).exposure():
            phase(w)
        _carry_over(hazard, before, w)


def as_met_by(owner: Hazard, step: Hazard, later: Later) -> Hazard:
    """A step with the character, the play and the rulings of the rule that it is part of."""
    carried = {
        key: getattr(owner, key)
        for key in NOT_FOR_A_STEP
        if key in step.parameters and key in owner.parameters
    }
    return step.replace(**carried, later=later)


def _carry_over(hazard: Hazard, columns: Sequence[str], w: Worlds) -> None:
    harm.lay_to_rest(w)
    w.keep(*columns)
    if hazard.needs_planner:
        face_stress(w, hazard)
        hazard.let_go_of_the_fallen(w)
    w.collapse(alive(w), *hazard.unused_afterwards)
    w.merge()
    w.restart_clocks()
