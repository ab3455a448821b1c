"""The help that a scene's medic can give, which depends on how the medic fares."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rpgrules.engine.exact import AllWorlds
from rpgrules.planning.aftermath import Aftermath, Pressure
from rpgrules.planning.character import Character
from rpgrules.planning.hurt_states import ByState, conditions_by_minute, death_chance
from rpgrules.planning.plan import Scene
from rpgrules.riket import harm
from rpgrules.riket.critical_tables import GIFT
from rpgrules.riket.poison import Poison
from rpgrules.riket.survival import KIT_DICE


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
    """Only rows of the Gift table ask for one."""
    return any(isinstance(step, Poison) or getattr(step, "table", None) == GIFT.name for step in scene.steps)


def who_presses(scene: Scene) -> Pressure:
    return "nobody" if scene.pressure == "medic" and not scene.medic else scene.pressure


def full_help(medic: Character, scene: Scene) -> Help:
    dice = (medic.analys or 0) + KIT_DICE[scene.kit]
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

    # Not compared, so that aftermaths which differ only here share what each kind of minute does.
    medic_down_at: int | None = field(default=None, compare=False)

    def _stretches(self) -> list[tuple[int, int]]:
        starts = {start for start, _ in super()._stretches()} | {self.medic_down_at or 0, self.hospital}
        return [(start, end - start) for start, end in pairwise(sorted(starts))]

    def _bleeding_costs(self, minute: int) -> tuple[int, int, int]:
        if self._medic_is_down(minute):
            return self.replace(medicine_dice=0, surgery_dice=0, medic_down_at=None)._bleeding_costs(minute)
        return super()._bleeding_costs(minute)

    def _medics_turn(self, minute: int) -> int | None:
        return None if self._medic_is_down(minute) else super()._medics_turn(minute)

    def _medic_is_down(self, minute: int) -> bool:
        return self.medic_down_at is not None and minute >= self.medic_down_at
