from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rpgrules.engine.outputs import Named
from rpgrules.engine.rolled import OneWorld
from rpgrules.riket.pieces import Choice, Outputs, Procedure, Range, Worlds, harm, successes_needed
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.rolls import NORMAL
from rpgrules.riket.pieces.survival import MINUTES_PER_HOUR, on_ladder, survival_rolls, treat
from rpgrules.riket.pieces.words import DIFFICULTIES, LADDER
from rpgrules.riket.rescue import words


@dataclass(frozen=True, kw_only=True)
class Rescue(RiketRule):
    """Survival rolls at minutes 0 to `wait`, then one treatment roll such as HLR."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    clocks = (words.WAITING,)

    grade: Annotated[str, Choice(LADDER[harm.DYING : harm.DEAD]), words.GRADE] = "acute"
    wait: Annotated[int, Range(0, 1440, "min"), words.WAIT, words.MAIN] = 0
    medic_dice: Annotated[int, Range(0, 40), words.MEDIC_DICE] = 0
    expertise: Annotated[bool, words.MEDICAL_EXPERTISE] = False
    difficulty: Annotated[str, Choice(DIFFICULTIES[NORMAL:]), words.CARE_DIFFICULTY] = "hard"

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) + (not self.expertise)))

    def phases(self) -> Sequence[Procedure]:
        return (self._hold_on, self._get_treatment)

    def _hold_on(self, w: Worlds) -> None:
        w.ladder = LADDER.index(self.grade)
        w.start_clock(words.WAITING, -1)
        for minute in w.ticks(words.WAITING, self.wait + 1, on_ladder):
            survival_rolls(w, self, on_the_hour=minute % MINUTES_PER_HOUR == 0)

    def _get_treatment(self, w: Worlds) -> None:
        if self.medic_dice:
            w.when(on_ladder(w), lambda w: treat(w, self.medic_dice, self.needed))

    def outputs(self, w: Worlds) -> Outputs:
        return {words.STATE_AFTERWARDS: Named(w.ladder, LADDER)}

    def extras(self, w: OneWorld) -> dict[str, Any]:
        return {"sheet": {"state": LADDER[w.ladder[0]]}}
