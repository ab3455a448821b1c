"""Survival rolls and treatment: the ways down the dying ladder."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.engine.worlds import Worlds
from rpgrules.riket.pieces import play_words, steps
from rpgrules.riket.pieces.actions import ENDURANCE
from rpgrules.riket.pieces.body import Fokus, RiketRule
from rpgrules.riket.pieces.fokus import MEDIC, NOBODY, OWN, Boost, attribute_roll
from rpgrules.riket.pieces.harm import ACUTE, DEAD, DYING, STABLE
from rpgrules.riket.pieces.rolls import NORMAL, VERY_HARD, successes_needed
from rpgrules.riket.pieces.stress import face_stress
from rpgrules.riket.pieces.traits import CALMING, FALTKIRURG, STABILISING, Abilities
from rpgrules.riket.pieces.words import BLEEDINGS, LADDER

Treated = Literal["bleeding", "ladder", "both"]
MedicFokus = Annotated[Fokus, play_words.MEDIC_FOKUS]
MedicAbilities = Annotated[Abilities, play_words.MEDIC_ABILITIES]
MINUTES_PER_HOUR = 60
# Five successes are two steps down: more changes nothing.
ENOUGH_TO_SURVIVE = 5


def on_ladder(w: Worlds) -> Column:
    return (w.ladder > STABLE) & (w.ladder < DEAD)


def survival_rolls(w: Worlds, rule: RiketRule, on_the_hour: bool) -> None:
    """The acute roll each minute, and the dying each hour."""
    due = (w.ladder == ACUTE) | ((w.ladder == DYING) & on_the_hour)
    w.when(due, lambda w: _survival_roll(w, rule))


def steps_down(successes: Column) -> Column:
    """Each two full Effekt is a step down the ladder, and no success is a step up."""
    return np.where(successes >= NORMAL, (successes - NORMAL) // 2, -1)


def _survival_roll(w: Worlds, rule: RiketRule) -> None:
    successes = attribute_roll(
        w,
        rule,
        steps.survival,
        rule.dice_for(steps.survival, ENDURANCE),
        lambda w: NORMAL + 2 * w.ladder,
        needed=NORMAL,
        enough=ENOUGH_TO_SURVIVE,
        purse=OWN if rule.survival_fokus else NOBODY,
    )
    down = steps_down(successes)
    w.ladder = np.maximum(w.ladder - down, STABLE)
    w.note(steps.survival, successes=successes, steps=down, state=Named(w.ladder, LADDER))
    face_stress(w, rule)


@dataclass(frozen=True)
class Carer:
    """Who treats, apart from the dice."""

    abilities: tuple[str, ...] = ()
    helper_dice: int = 0

    def treat(
        self, w: Worlds, rule: RiketRule, dice: Column | int, difficulty: Column | int, of: Treated = "ladder"
    ) -> None:
        """One attempt. If it succeeds the bleeding stops, and the ladder falls a step per success."""
        w.needed = successes_needed(difficulty)
        heals = STABILISING in self.abilities and of != "bleeding"

        def useful(w: Worlds) -> Column:
            most = w.needed if of == "bleeding" else np.maximum(w.needed, w.ladder)
            return np.maximum(most, w.needed + vars(w).get("kp", rule.kp)) if heals else most

        concern = steps.OF_BLEEDING if of == "bleeding" else None
        w.cite(by_medic=True, concerns={steps.treatment: concern, play_words.field_surgeon: concern})
        successes = attribute_roll(
            w,
            rule,
            steps.treatment,
            dice,
            useful,
            needed=lambda w: w.needed,
            enough=None if heals else VERY_HARD,
            purse=MEDIC,
            helper_dice=self.helper_dice,
            boost=Boost(play_words.field_surgeon, 3) if FALTKIRURG in self.abilities else None,
        )
        w.cite(by_medic=False)
        helped = successes >= w.needed
        if of != "ladder":
            w.bleeding = w.bleeding * ~helped
        if of != "bleeding":
            w.ladder = np.maximum(w.ladder - successes * helped, STABLE)
        state = Named(w.bleeding, BLEEDINGS) if of == "bleeding" else Named(w.ladder, LADDER)
        w.note(steps.treatment, successes=successes, needed=w.needed, success=helped, of=of, state=state)
        if heals:
            healed = np.minimum(
                (successes - w.needed) * helped * (w.ladder == STABLE), vars(w).get("kp", rule.kp)
            )
            w.note(steps.stabilising, when=healed, healed=healed)
            if "kp" in w:
                w.kp = w.kp - healed
        if CALMING in self.abilities:
            w.note(play_words.stressed, when=helped, stress=-1, cause=lambda w: CALMING.name)
            if "stress" in w:
                w.stress = np.maximum(w.stress - helped, 0)
        w.forget("needed")
