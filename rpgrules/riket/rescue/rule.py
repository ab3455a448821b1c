from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.engine.rolled import OneWorld
from rpgrules.riket.pieces import Choice, Outputs, Procedure, Range, Text, Worlds, harm, successes_needed
from rpgrules.riket.pieces.body import HelperDice, RiketRule
from rpgrules.riket.pieces.critical import FIELD_CARE, OUT_OF_REACH, Wound
from rpgrules.riket.pieces.fokus import new_scene
from rpgrules.riket.pieces.play_words import NO_OWN_ROLL
from rpgrules.riket.pieces.rolls import NORMAL
from rpgrules.riket.pieces.sheet import of_play, treatments
from rpgrules.riket.pieces.survival import (
    MINUTES_PER_HOUR,
    Carer,
    MedicAbilities,
    MedicFokus,
    on_ladder,
    survival_rolls,
)
from rpgrules.riket.pieces.words import BLEEDINGS, DIFFICULTIES, LADDER
from rpgrules.riket.rescue import words

LONGEST_PLANNED_WAIT = 120
_SHOCK = Wound(name=Text("KP-chock", "Shock"), grade="acute", care="medicine")


def what_to_treat(patient: RiketRule) -> Wound | None:
    """The hardest of the wounds that make the patient dying, or with none of those, any KP-chock."""
    shock = _SHOCK if patient.kp > patient.shock_limit else None
    return max(patient.causes_of_dying(), key=lambda wound: wound.field_care, default=shock)


def care_by_wounds(patient: RiketRule) -> dict[str, Any]:
    """The setting of a rescue that stands for the hardest care that the wounds take in the field."""
    if not (wound := what_to_treat(patient)):
        return {}
    care = wound.field_care
    return (
        {"medic_dice": 0} if care == OUT_OF_REACH else {"difficulty": DIFFICULTIES[FIELD_CARE[care].needed]}
    )


@dataclass(frozen=True, kw_only=True)
class Rescue(RiketRule):
    """Survival rolls at minutes 0 to `wait`, then one treatment roll such as HLR."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    clocks = (words.WAITING,)

    grade: Annotated[str, Choice(LADDER[harm.DYING : harm.DEAD]), words.GRADE] = "acute"
    wait: Annotated[int, Range(0, 1440, "min"), words.WAIT, words.MAIN] = 0
    medic_dice: Annotated[int, Range(0, 40), words.MEDIC_DICE] = 0
    expertise: Annotated[bool, words.MEDICAL_EXPERTISE] = False
    difficulty: Annotated[str, Choice(DIFFICULTIES[NORMAL:]), words.CARE_DIFFICULTY] = "hard"
    medic_fokus: MedicFokus | None = None
    medic_abilities: MedicAbilities = ()
    helper_dice: HelperDice = 0

    @property
    def needed(self) -> int:
        return int(successes_needed(DIFFICULTIES.index(self.difficulty) + (not self.expertise)))

    def others_fokus(self) -> Text | None:
        fokus = self.fokus_or_momentum(self.medic_fokus)
        return words.MEDICS_OWN_FOKUS.fill(n=fokus) if self.medic_dice else None

    def phases(self) -> Sequence[Procedure]:
        return (self._hold_on, self._get_treatment)

    def _hold_on(self, w: Worlds) -> None:
        w.ladder = LADDER.index(self.grade)
        w.start_clock(words.WAITING, -1)
        if "fokus" in w and self.medic_dice:
            w.medic_fokus = self.fokus_or_momentum(self.medic_fokus)
        for hour in range(0, self.wait + 1, MINUTES_PER_HOUR):
            for _ in w.ticks(words.WAITING, 1, on_ladder):
                if hour:
                    new_scene(w, self)
                self._minute(w, on_the_hour=True)
            minutes = min(self.wait - hour, MINUTES_PER_HOUR - 1)
            w.repeat(words.WAITING, minutes, self._minute, lambda w: w.ladder == harm.ACUTE, {})

    def _minute(self, w: Worlds, on_the_hour: bool = False) -> None:
        survival_rolls(w, self, on_the_hour)
        if "fokus" in w:
            # The dying roll next in a new scene.
            w.collapse(w.ladder != harm.ACUTE, "fokus")

    def _get_treatment(self, w: Worlds) -> None:
        if self.medic_dice:
            carer = Carer(self.medic_abilities, self.helper_dice)
            w.when(on_ladder(w), lambda w: carer.treat(w, self, self.medic_dice, self.needed))

    def loss(self, w: Worlds) -> Column:
        return harm.ladder_loss(w)

    def why_no_fokus(self) -> Text | None:
        return None if self.survival_fokus or self.medic_dice else NO_OWN_ROLL

    def farthest(self) -> int:
        return LONGEST_PLANNED_WAIT if self.spend == "best" else super().farthest()

    def outputs(self, w: Worlds) -> Outputs:
        return {words.STATE_AFTERWARDS: Named(w.ladder, LADDER)}

    def extras(self, w: OneWorld) -> dict[str, Any]:
        healed = sum(step.facts.get("healed", 0) for step in w.steps)
        played = of_play(w) if self.needs_planner or self.medic_abilities else {}
        sheet = {"state": LADDER[w.ladder[0]], **played, **({"kp": self.kp - healed} if healed else {})}
        if True in treatments(w.steps) and self._dies_of_what_bleeds:
            sheet["bleeding"] = BLEEDINGS[0]
        return {"sheet": sheet}

    @property
    def _dies_of_what_bleeds(self) -> bool:
        """The worst bleeding counts. If it has another cause, it takes a treatment of its own."""
        causes = self.causes_of_dying()
        wounds = ((BLEEDINGS.index(w.bleeding), w.field_care, w in causes) for w in self.open_wounds())
        bleeding, _, is_a_cause = max(wounds, default=(0, 0, False))
        return bool(bleeding and is_a_cause)
