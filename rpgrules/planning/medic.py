"""The help that a scene's medic can give, which depends on how the medic fares."""

from collections.abc import Iterator
from typing import NamedTuple, cast

import numpy as np

from rpgrules.core.rulebook import Rulebook
from rpgrules.engine.columns import Column, Columns, Weights, group_rows, sum_weights
from rpgrules.planning.cast import hazards_in
from rpgrules.planning.ordeal import Ordeal
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.prospects import table_of
from rpgrules.planning.words import KITS
from rpgrules.riket.character.character import Character, starting_values
from rpgrules.riket.healing.rule import Healing
from rpgrules.riket.pieces import harm
from rpgrules.riket.pieces.critical import Wound


class Help(NamedTuple):
    """Settings for a patient's aftermath. The defaults are no medic at all."""

    help_after: int = 0
    medicine_dice: int = 0
    surgery_dice: int = 0
    medicine_harder: int = 0
    surgery_harder: int = 0
    medicine_at_least: str | None = None
    surgery_at_least: str | None = None
    expertise: bool = False
    medic_wounded: bool = False
    medic_abilities: tuple[str, ...] = ()
    antidote: bool = False
    medic_down_at: int | None = None

    def given_to(self, patient: Ordeal) -> Ordeal:
        return patient.replace(**self._asdict())


class MedicCase(NamedTuple):
    chance: float
    dies: float
    """The medic's own chance of dying in this case."""


MedicCases = dict[Help, MedicCase]
NO_HELP = Help()
NO_MEDIC = {NO_HELP: MedicCase(1, 0)}


def chance_of_no_help(cases: MedicCases) -> float:
    return cases[NO_HELP].chance if NO_HELP in cases else 0


def in_danger_from(plan: Plan) -> Iterator[tuple[Character, Wound]]:
    """Those who are dying or bleeding already, with each wound that may be why."""
    healing = plan.book.rules[Healing.name]
    for member in plan.party:
        if member.in_danger:
            patient = cast(Healing, healing.from_dict(starting_values(member, healing)))
            causes = patient.causes_of_dying() + patient.causes_of_bleeding()
            yield from ((member, wound) for wound in dict.fromkeys(causes))


def antidote_can_matter(plan: Plan, scene: Scene) -> bool:
    return any(wound.antidote for _, wound in in_danger_from(plan)) or any(
        table.effects.most["antidote"]
        for step in hazards_in(scene.steps)
        for _, table in step.critical_tables
    )


def who_presses(scene: Scene) -> str:
    return "nobody" if scene.pressure == "medic" and not scene.medic else scene.pressure


def full_help(medic: Character, scene: Scene, book: Rulebook) -> Help:
    """From the medic as they are when the scene begins."""
    keys = medic.as_medic(KITS.index(scene.kit), book=book)
    keys["medic_abilities"] = medic.abilities
    del keys["medic_fokus"]
    return Help(**keys, help_after=scene.help_after, antidote=scene.antidote)


def helps_left(full: Help, medic: Ordeal, states: Columns) -> tuple[list[Help], Column]:
    """The kinds of help that the medic can give from these states, and which of them each state gives.

    The medic rolls as they are when help is due, and goes on until their own bleeding takes them down.
    """
    w = table_of(states)
    when_due = now = harm.condition(w, medic).column
    down_at = np.zeros(len(w), np.intp)
    for minute in range(1, medic.hospital):
        lost = np.array(medic.bleeding_costs(minute))[w.bleeding] * (now < harm.UNCONSCIOUS)
        if not lost.any():
            break
        w.kp = w.kp + lost
        now = harm.condition(w, medic).column
        when_due = now if minute <= full.help_after else when_due
        down_at[(lost > 0) & (now >= harm.UNCONSCIOUS)] = minute
    able = when_due < harm.UNCONSCIOUS
    wounded, down_at = (when_due == harm.WOUNDED) & (not medic.ignores_wounded), down_at * able
    kinds, first = group_rows([able * 1, wounded * 1, down_at])
    return [
        full._replace(medic_wounded=bool(wounded[row]), medic_down_at=int(down_at[row]) or None)
        if able[row]
        else NO_HELP
        for row in first
    ], kinds


def cases_of(helps: list[Help], kinds: Column, chances: Weights, dies: Weights) -> MedicCases:
    """From the kind of help, the chance and the medic's own risk in each state."""
    totals, dead = (sum_weights(kinds, own, len(helps)).tolist() for own in (chances, chances * dies))
    return {help: MedicCase(p, own / p) for help, p, own in zip(helps, totals, dead, strict=True) if p}
