"""Hazards in a row, with the character's state carried exactly from one to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import Count, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.errors import InputError
from rpgrules.files import as_list, wrong_kind
from rpgrules.planning.character import CARRIED
from rpgrules.results import Odds
from rpgrules.riket import harm
from rpgrules.riket.core import PermanentDose, Rulings
from rpgrules.riket.hazard import Hazard
from rpgrules.rule import follow
from rpgrules.scenarios import RULES
from rpgrules.text import file_problems as words

MOST_STEPS = 8
HAZARDS = {name: rule for name, rule in RULES.items() if issubclass(rule, Hazard)}
_SET_BY_THE_CHAIN = (*CARRIED, *Rulings.parameters)


def checked_steps(steps: object) -> tuple[Hazard, ...]:
    hazards = as_list("steps", steps, MOST_STEPS)
    if not hazards:
        raise InputError(words.NO_STEPS, "steps")
    for step in hazards:
        if type(step) not in HAZARDS.values():
            kind = words.HAZARDS.fill(names=", ".join(HAZARDS))
            raise wrong_kind("steps", kind, getattr(step, "name", step))
        if key := next((key for key in step._settings() if key in _SET_BY_THE_CHAIN), None):
            raise InputError(words.NOT_FOR_A_STEP.fill(key=key), key)
    return tuple(hazards)


@dataclass(frozen=True, kw_only=True)
class Chain(Hazard):
    """Hazards with no time between them. The character and the rulings are the chain's, not its steps'."""

    name = "chain"
    steps: Sequence[Hazard]
    permanent_dose: PermanentDose = 0
    faltmassig: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "steps", checked_steps(self.steps))

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"steps": [step.to_dict() for step in self.steps]}

    def _step(self, index: int) -> Hazard:
        """A step as it meets this character."""
        step = self.steps[index]
        return step.replace(
            **{key: getattr(self, key) for key in _SET_BY_THE_CHAIN if key in step.parameters}
        )

    def _sweep_step(self, index: int, key: str, values: Sequence[Any]) -> Iterable[Odds]:
        """The odds for each value of one step's parameter. The steps before it run once."""
        phases = self._phases()
        w, later = follow(AllWorlds(), phases[: index + 1]), phases[index + 2 :]
        step = self._step(index)
        if key in step._clocks:
            longest = step.replace(**{key: max(values)})
            return self._odds_at_ticks(w, key, values, longest._exposure(), [_carry_over, *later])
        changed = (step.replace(**{key: value}) for value in values)
        return (self._odds_after(w.copy(), [partial(_meet, step), *later]) for step in changed)

    def _exposure(self) -> Sequence[Procedure]:
        return [partial(_meet, self._step(index)) for index in range(len(self.steps))]

    def _outputs(self, w: Worlds) -> Outputs:
        return {
            "condition": harm.condition(w, self),
            "kp": Count(w.kp, where=harm.alive(w)),
            "bleeding": harm.bleeding(w),
            "permanent_dose": Count(w.permanent_dose, where=harm.alive(w)),
        }


def _meet(hazard: Hazard, w: Worlds) -> None:
    if harm.alive(w).any():
        w.note("hazard", rule=hazard.name)
        for phase in (hazard if w.tracing else hazard._no_worse_than_lethal())._exposure():
            phase(w)
        _carry_over(w)


def _carry_over(w: Worlds) -> None:
    harm.lay_to_rest(w)
    w.keep(*harm.LASTING)
    w.merge()
    w.restart_clocks()
