"""A scene as one character meets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

import numpy as np

from rpgrules.core.parameters import variant
from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.planning.cast import Cast, hazards_in, with_own
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.chain.rule import Chain, HazardList
from rpgrules.riket.character.character import Character, is_up, starting_values
from rpgrules.riket.fire.rule import Fire
from rpgrules.riket.pieces import harm
from rpgrules.riket.pieces.actions import AGILITY
from rpgrules.riket.pieces.body import Person
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.traits import INSPIRE
from rpgrules.riket.privation.rule import Privation
from rpgrules.riket.trial.rule import Trial

_MOST_DICE = 40


class Payers(NamedTuple):
    """Who pays 1 Fokus as a scene begins, if anyone: for Fältmässig to cover the group, and for Inspirera."""

    faltmassig: str
    inspire: str


@dataclass(frozen=True, kw_only=True)
class Ordeal(Aftermath):
    """An aftermath whose medic may pass out, and in which Fokus is spent only to stay alive."""

    stress_outlasts_steps = False

    steps: Annotated[Sequence[Hazard], HazardList(may_be_empty=True)] = ()
    tended: bool | None = None
    """Whether anyone may come to treat. If not, the odds need not follow what treatment it would take."""
    medic_down_at: int | None = None

    def start(self, w: Worlds) -> None:
        super().start(w)
        if not self.tended:
            w.forget(*harm.CARE)

    def hazards(self) -> Sequence[Procedure]:
        return (*super().hazards(), self.leave_the_scene)

    def leave_the_scene(self, w: Worlds) -> None:
        """No Sammanbrott is rolled in the aftermath."""
        w.forget("stress", "new_stress", *harm.OF_ACTIONS)
        w.merge()

    def take_stock(self, w: Worlds) -> None:
        for name in harm.CARE:
            setattr(w, name, vars(w).get(name, 0))
        super().take_stock(w)

    def medic_works(self, minute: int) -> bool:
        return self.has_medic and (self.medic_down_at is None or minute < self.medic_down_at)

    def report(self, w: Worlds) -> Outputs:
        return self.outputs(w)

    def loss(self, w: Worlds) -> Column:
        return np.asarray(~harm.alive(w), np.intp)


def ordeal_of(
    plan: Plan, scene: Scene, character: Character, spend: str = "never", kind: type[Ordeal] = Ordeal
) -> Ordeal:
    """With nobody treating yet."""
    homebrew = plan.book.rules[Aftermath.name].tables
    return (variant(kind, tables=homebrew) if homebrew else kind)(
        **settings(plan, scene, character) | (_with_fokus(plan, scene, character) if spend == "best" else {}),
        hospital=scene.hospital,
        pressure=scene.pressure,
        tended=scene.medic not in ("", character.name),
    )


def is_always_played(person: Person) -> bool:
    """A wound from a table acts on rolls only where Stress is played."""
    return any(wound.table for wound in person.wounds)


def is_played(scene: Scene, character: Character) -> bool:
    return scene.strain_played or is_always_played(character)


def settings(plan: Plan, scene: Scene, character: Character) -> dict[str, Any]:
    """A chain's keys, for plain play."""
    return (
        starting_values(character, Chain)
        | vars(plan.rulings)
        | {
            "steps": tuple(steps_for(plan, scene, character).values()),
            "skydd": min(character.skydd + scene.extra_skydd, 20),
            "fokus": None,
            "strain": "played" if is_played(scene, character) else "ignored",
        }
    )


def steps_for(plan: Plan, scene: Scene, character: Character) -> dict[int, Hazard]:
    """By their position in the scene."""
    if scene.medic_safe and character.name == scene.medic:
        return {}
    return {
        position: _as_cast(plan, step, cast, character.name)
        for position, (step, cast) in enumerate(zip(scene.steps, scene.casts, strict=True))
        if cast.meets(character.name)
    }


def inspirers(plan: Plan, name: str = "") -> list[Character]:
    """Those who could Inspirera this character."""
    return [ally for ally in on_their_feet(plan) if INSPIRE in ally.abilities and ally.name != name]


def _as_cast(plan: Plan, step: Hazard, cast: Cast, name: str) -> Hazard:
    if name in (own := dict(cast.each)):
        step = with_own(step, own[name])
    friends = (
        [friend for friend in on_their_feet(plan) if friend.name in cast.helpers] if cast.helpers else []
    )
    friends = [friend for friend in friends if friend.name != name]
    if friends and isinstance(step, Trial):
        dice = step.helper_dice + sum(friend.helping_dice(*step.pool) for friend in friends)
        return step.replace(helper_dice=min(dice, _MOST_DICE))
    if friends and isinstance(step, Fire):
        dice = max(step.smother_dice, *(friend.helping_dice(*AGILITY) for friend in friends))
        return step.replace(smother_dice=min(dice, _MOST_DICE))
    return step


def on_their_feet(plan: Plan) -> list[Character]:
    return [*filter(is_up, plan.party)]


def payers(plan: Plan, scene: Scene) -> Payers:
    """Each is the first who has the ability, and Fokus left for it."""
    exposed = [member.name for member in plan.party if not member.faltmassig]
    deprived = any(
        isinstance(hazard, Privation)
        for step, cast in zip(scene.steps, scene.casts, strict=True)
        if any(map(cast.meets, exposed))
        for hazard in hazards_in([step])
    )
    covers = next((member.name for member in on_their_feet(plan) if deprived and member.faltmassig), "")
    allies = inspirers(plan, scene.inspired) if scene.inspired else []
    return Payers(
        covers, next((ally.name for ally in allies if ally.name != covers or scene.momentum > 1), "")
    )


def _with_fokus(plan: Plan, scene: Scene, character: Character) -> dict[str, Any]:
    paying = payers(plan, scene)
    return {
        "spend": "best",
        "momentum": scene.momentum,
        "stress_budget": scene.stress_budget,
        "fokus": scene.momentum - paying.count(character.name),
        "faltmassig": bool(paying.faltmassig) or character.faltmassig,
        "inspired": bool(paying.inspire) and scene.inspired == character.name,
    }
