"""The help that a scene's medic can give, which depends on how the medic fares."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rpgrules.planning.aftermath import Aftermath
from rpgrules.planning.character import Character
from rpgrules.planning.hurt_states import ByState, death_chances, shape_at
from rpgrules.planning.plan import Scene
from rpgrules.riket import harm
from rpgrules.riket.survival import KIT_DICE


class Help(NamedTuple):
    """An aftermath's settings. The defaults are no medic at all."""

    help_after: int = 0
    medicine_dice: int = 0
    surgery_dice: int = 0
    expertise: bool = False
    medic_wounded: bool = False

    def given_to(self, patient: Aftermath) -> Aftermath:
        return patient.replace(**self._asdict())


class MedicCase(NamedTuple):
    chance: float
    dies: float
    """The medic's own chance of dying in this case."""


MedicCases = dict[Help, MedicCase]
NO_MEDIC = {Help(): MedicCase(1, 0)}


def full_help(medic: Character, scene: Scene) -> Help:
    dice = (medic.analys or 0) + KIT_DICE[scene.kit]
    return Help(scene.help_after, dice + (medic.sinnen or 0), dice + medic.smidighet, medic.medical_expertise)


def medic_cases(medic: Character, scene: Scene, own: Aftermath, hurt: Sequence[ByState]) -> list[MedicCases]:
    """For each way that the hazards may leave the medic, whose aftermath is `own`."""
    fit = full_help(medic, scene)
    helps = {harm.FIT: fit, harm.WOUNDED: fit._replace(medic_wounded=True), harm.UNCONSCIOUS: Help()}
    shapes = shape_at(own, {state for chances in hurt for state in chances}, scene.help_after)
    parts: dict[tuple[int, Help], ByState] = defaultdict(dict)
    for position, chances in enumerate(hurt):
        for state, chance in chances.items():
            parts[position, helps[shapes[state]]][state] = chance
    cases: list[MedicCases] = [{} for _ in hurt]
    for ((position, help), part), dead in zip(
        parts.items(), death_chances(own, [*parts.values()]), strict=True
    ):
        chance = sum(part.values())
        cases[position][help] = MedicCase(chance, dead / chance)
    return cases
