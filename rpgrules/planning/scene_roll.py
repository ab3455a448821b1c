"""Playing a scene: one roll for each character, steps and aftermath, with the medic's first."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from rpgrules.core.language import Text, joined, name_of
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Count, Event, Outputs
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Worlds
from rpgrules.planning import words
from rpgrules.planning.medic import NO_HELP, Help, full_help, helps_left
from rpgrules.planning.ordeal import Ordeal, ordeal_of, payers
from rpgrules.planning.party_odds import at_risk, medic_fares
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.minute import in_danger
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import harm, play_words, stress
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.play import another_breakdown
from rpgrules.riket.pieces.traits import Injury
from rpgrules.riket.pieces.words import LADDER

_AFTER_STEPS = ("kp", "ladder", "bleeding", "knocked_out")
# Values of the column `spared`: one for each Stress less, and this many for each better condition.
_PER_CONDITION = 100
_BEST = 3 * _PER_CONDITION
_TIE_BREAK = 1e-9


@dataclass(frozen=True, kw_only=True)
class Turn(Ordeal):
    """Where the risk of death is the same, its advice goes by the condition and then by the Stress."""

    stress_outlasts_steps = True

    def leave_the_scene(self, w: Worlds) -> None:
        toll = harm.condition(w, self).column * _PER_CONDITION + np.minimum(w.stress, _PER_CONDITION - 1)
        # Those in danger are all alike, so that the aftermath has no more states for this.
        w.spared = (_BEST - toll) * (harm.alive(w) & ~in_danger(w))
        for name in _AFTER_STEPS * w.tracing:
            setattr(w, f"hurt_{name}", getattr(w, name))
        super().leave_the_scene(w)

    def loss(self, w: Worlds) -> Column:
        toll = _BEST - w.spared + in_danger(w) * _PER_CONDITION
        return np.asarray(super().loss(w) + toll * _TIE_BREAK)

    def report(self, w: Worlds) -> Outputs:
        return self.outputs(w) | {
            play_words.BREAKDOWN: Event(w.marked(stress.BREAKDOWN) * harm.alive(w)),
            play_words.STRESS_GAINED: Count((_BEST - w.spared) % _PER_CONDITION, where=w.spared > 0),
            **another_breakdown(w),
            "hurt": Event(w.spared <= _BEST - _PER_CONDITION),
        }

    def headlines(self, odds: Odds) -> list[Headline]:
        return [
            (play_words.BREAKDOWN.name, odds["breakdown"]),
            (words.HURT, odds["hurt"]),
            (words.NEEDS_HOSPITAL, odds["fate"].at_least("hospital")),
        ]

    def extras(self, w: OneWorld) -> dict[str, Any]:
        return super().extras(w) | {"after_steps": {n: int(getattr(w, f"hurt_{n}")[0]) for n in _AFTER_STEPS}}

    def ending(self, roll: Roll) -> Text:
        if roll["fate"] == "dead":
            return Hazard.ending(self, roll)
        hospital = name_of(roll.named["fate"]) if roll["fate"] == "hospital" else None
        wounds = (Injury.from_dict(wound).name for wound in roll["sheet"].get("wounds", ()))
        losses = roll["sheet"].get("losses", {}).items()
        lost = (words.LOST.fill(attribute=name.title(), points=points) for name, points in losses)
        was = roll["after_steps"]["ladder"]
        is_saved = was > harm.STABLE and roll["sheet"]["state"] == LADDER[harm.STABLE]
        saved = words.WAS.fill(state=name_of(LADDER[was])) if is_saved else None
        return joined([Hazard.ending(self, roll), saved, *wounds, *lost, hospital], " · ")


def order_of_play(plan: Plan, scene: Scene) -> list[Character]:
    return sorted(at_risk(plan, scene), key=lambda member: member.name != scene.medic)


def turn_of(plan: Plan, scene: Scene, character: Character, rolls: Mapping[str, Roll]) -> Ordeal:
    """`rolls` are those made so far, by name."""
    turn = ordeal_of(plan, scene, character, "best", Turn)
    help = NO_HELP if character.name == scene.medic else _help(plan, scene, rolls)
    return help.given_to(turn).replace(strain="played" if turn.strain == "played" else "counted")


def after_scene(plan: Plan, scene: Scene, rolls: Mapping[str, Roll]) -> Plan:
    paying = payers(plan, scene)

    def after(member: Character) -> Character:
        if member.name in rolls:
            return member.after(rolls[member.name])
        paid = paying.count(member.name)
        return member.replace(fokus=scene.momentum - paid) if paid else member

    return plan.replace(party=[*map(after, plan.party)])


def _help(plan: Plan, scene: Scene, rolls: Mapping[str, Roll]) -> Help:
    if not (medic := plan.member(scene.medic)) or medic.name not in rolls:
        return next(iter(medic_fares(plan, scene)))
    state = {name: np.array([value], np.intp) for name, value in rolls[medic.name]["after_steps"].items()}
    return helps_left(full_help(medic, scene, plan.book), ordeal_of(plan, scene, medic), state)[0][0]
