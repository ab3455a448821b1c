"""A dying character waits for help, and is then treated once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rpgrules.engine.outputs import Named, Outputs
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.riket.core import DIFFICULTIES, RiketRule, successes_needed
from rpgrules.riket.harm import LADDER
from rpgrules.riket.survival import MINUTES_PER_HOUR, on_ladder, survival_rolls, treat


@dataclass(frozen=True, kw_only=True)
class Rescue(RiketRule):
    """Survival rolls at minutes 0 to `wait`, then one treatment roll such as HLR."""

    name = "rescue"
    _clocks = ("wait",)
    grade: Literal["dying", "acute"] = "acute"
    wait: Annotated[int, Range(0, 1440, "min")] = 0
    medic_dice: Annotated[int, Range(0, 40)] = 0
    expertise: bool = False
    difficulty: Literal["normal", "hard", "very_hard"] = "hard"

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) + (not self.expertise)))

    def _phases(self) -> Sequence[Procedure]:
        return (self._hold_on, self._get_treatment)

    def _hold_on(self, w: Worlds) -> None:
        w.ladder = LADDER.index(self.grade)
        w.start_clock("wait", -1)
        for minute in w.ticks("wait", self.wait + 1, on_ladder):
            survival_rolls(w, self, on_the_hour=minute % MINUTES_PER_HOUR == 0)

    def _get_treatment(self, w: Worlds) -> None:
        if self.medic_dice:
            w.when(on_ladder(w), lambda w: treat(w, self.medic_dice, self.needed))

    def _roll_extras(self, w: OneWorld) -> dict[str, Any]:
        return {"sheet": {"state": LADDER[w.ladder[0]]}}

    def _outputs(self, w: Worlds) -> Outputs:
        return {"state": Named(w.ladder, LADDER)}
