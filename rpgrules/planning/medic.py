"""The help that a scene's medic can give, which depends on how the medic fares."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rpgrules.engine.exact import AllWorlds
from rpgrules.planning.hurt_states import ByState, conditions_by_minute, death_chance
from rpgrules.planning.plan import Scene
from rpgrules.planning.words import KITS
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import harm


class Help(NamedTuple):
    """Settings for a patient's aftermath. The defaults are no medic at all."""

    help_after: int = 0
    medicine_dice: int = 0
    surgery_dice: int = 0
    expertise: bool = False
    medic_wounded: bool = False
    antidote: bool = False
    medic_down_at: int | None = None

    def given_to(self, patient: Aftermath) -> Aftermath:
        return _Attended(**vars(patient) | self._asdict())


class MedicCase(NamedTuple):
    chance: float
    dies: float
    """The medic's own chance of dying in this case."""


MedicCases = dict[Help, MedicCase]
NO_HELP = Help()
NO_MEDIC = {NO_HELP: MedicCase(1, 0)}


def antidote_can_matter(scene: Scene) -> bool:
    return any(table.effects.most["antidote"] for step in scene.steps for _, table in step.critical_tables)


def who_presses(scene: Scene) -> str:
    return "nobody" if scene.pressure == "medic" and not scene.medic else scene.pressure


def full_help(medic: Character, scene: Scene) -> Help:
    dice = (medic.analys or 0) + KITS.index(scene.kit)
    return Help(
        help_after=scene.help_after,
        medicine_dice=dice + (medic.sinnen or 0),
        surgery_dice=dice + medic.smidighet,
        expertise=medic.medical_expertise,
        antidote=scene.antidote,
    )


def medic_cases(medic: Character, scene: Scene, own: Aftermath, hurt: Sequence[ByState]) -> list[MedicCases]:
    """For each way that the hazards may leave the medic, whose aftermath is `own`."""
    full, courses = full_help(medic, scene), conditions_by_minute(own, set().union(*hurt))
    helps = {course: _help_left(full, course) for course in set(courses.values())}
    parts: dict[tuple[int, Help], ByState] = defaultdict(dict)
    for position, chances in enumerate(hurt):
        for state, chance in chances.items():
            parts[position, helps[courses[state]]][state] = chance
    cases: list[MedicCases] = [{} for _ in hurt]
    shared = AllWorlds()
    for (position, help), part in parts.items():
        chance = sum(part.values())
        cases[position][help] = MedicCase(chance, death_chance(own, part, shared) / chance)
    return cases


def _help_left(full: Help, conditions: Sequence[int]) -> Help:
    """The medic rolls as they are when help is due, and goes on until they are down."""
    when_due = conditions[min(full.help_after, len(conditions) - 1)]
    if when_due >= harm.UNCONSCIOUS:
        return NO_HELP
    down_at = next((minute for minute, now in enumerate(conditions) if now >= harm.UNCONSCIOUS), None)
    return full._replace(medic_wounded=when_due == harm.WOUNDED, medic_down_at=down_at)


@dataclass(frozen=True, kw_only=True)
class _Attended(Aftermath):
    """An aftermath whose medic may pass out, and then neither treats nor presses."""

    medic_down_at: int | None = None

    def medic_works(self, minute: int) -> bool:
        return self.has_medic and (self.medic_down_at is None or minute < self.medic_down_at)
