"""What a scene does to a whole party. Characters roll independently, but share their medic's luck."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import expm1, log1p
from typing import Any, NamedTuple

from rpgrules.engine.distribution import Distribution, without_overshoot
from rpgrules.planning.aftermath import Aftermath
from rpgrules.planning.chain import Chain
from rpgrules.planning.character import Character
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.survival import KIT_DICE

Progress = Callable[[float], None]
"""Is told the share of the work that is done."""


def unwatched(share: float) -> None:
    pass


class Risk(NamedTuple):
    down: float
    """Unconscious or worse."""
    dead: float
    bleeding: float


class SceneRisk(NamedTuple):
    """When the hazards end. `each` is by name, and leaves out those who are not in the scene."""

    each: dict[str, Risk]
    anyone: Risk


class Deaths(NamedTuple):
    """When the aftermath ends."""

    each: dict[str, float]
    anyone: float


def exposed(plan: Plan, scene: Scene) -> list[Character]:
    """Everyone but the dead and a medic who stays safe."""
    safe = scene.medic if scene.medic_safe else None
    return [member for member in plan.party if member.state != "dead" and member.name != safe]


def chain_for(plan: Plan, scene: Scene, character: Character) -> Chain:
    return Chain(**_settings(plan, scene, character))


def at_least_one(chances: Iterable[float]) -> float:
    """Through logarithms, so that tiny chances are not lost beside 1."""
    chances = list(chances)
    return 1.0 if any(chance >= 1 for chance in chances) else 0.0 - expm1(sum(log1p(-p) for p in chances))


def scene_risk(plan: Plan, scene: Scene) -> SceneRisk:
    each = {}
    for character in exposed(plan, scene):
        condition, bleeding = _at_the_end(chain_for(plan, scene, character))
        each[character.name] = Risk(condition.at_least("unconscious"), condition["dead"], bleeding)
    anyone = Risk(
        *(at_least_one(risk[field] for risk in each.values()) for field in range(len(Risk._fields)))
    )
    return SceneRisk(each, anyone)


def deaths(plan: Plan, scene: Scene) -> Deaths:
    return deaths_by_help(plan, scene, [scene.help_after])[0]


def deaths_by_help(
    plan: Plan, scene: Scene, minutes: Sequence[int], progress: Progress = unwatched
) -> list[Deaths]:
    """Who dies in the end, for each time until help."""
    medics = _medic_cases(plan, scene)
    patients = [character for character in exposed(plan, scene) if character.name != scene.medic]
    helps = tuple(medic.help for medic in medics)
    dying = {}
    for done, patient in enumerate(patients):
        progress(done / len(patients))
        aftermath = Aftermath(**_settings(plan, scene, patient), hospital=scene.hospital)
        dying[patient.name] = _death_chances(aftermath, helps, tuple(minutes))
    results = []
    for time in range(len(minutes)):
        each = {
            name: without_overshoot(
                sum(medic.chance * cases[case][time] for case, medic in enumerate(medics))
            )
            for name, cases in dying.items()
        }
        each[scene.medic] = without_overshoot(sum(medic.chance * medic.dies for medic in medics))
        anyone = sum(
            medic.chance * at_least_one([medic.dies, *(cases[case][time] for cases in dying.values())])
            for case, medic in enumerate(medics)
        )
        in_order = {character.name: each[character.name] for character in exposed(plan, scene)}
        results.append(Deaths(in_order, without_overshoot(anyone)))
    return results


class _Help(NamedTuple):
    medicine_dice: int = 0
    surgery_dice: int = 0
    expertise: bool = False
    medic_wounded: bool = False


class _MedicCase(NamedTuple):
    chance: float
    help: _Help
    dies: float
    """The medic's own chance of dying in this case."""


def _medic_cases(plan: Plan, scene: Scene) -> list[_MedicCase]:
    """The medic comes out of the scene fit, Sårad or down, and nobody treats the medic."""
    medic = plan.member(scene.medic)
    if not medic or medic.state == "dead":
        return [_MedicCase(1, _Help(), 0)]
    dice = (medic.analys or 0) + KIT_DICE[scene.kit]
    fit = _Help(dice + (medic.sinnen or 0), dice + medic.smidighet, medic.medical_expertise)
    helps = {"fit": fit, "wounded": fit._replace(medic_wounded=True), "down": _Help()}
    if scene.medic_safe:
        return [_MedicCase(1, helps.get(medic.condition, helps["down"]), 0)]
    untreated = Aftermath(**_settings(plan, scene, medic), hospital=scene.hospital)
    return [_MedicCase(chance, helps[shape], dies) for shape, chance, dies in _fate_by_shape(untreated)]


@lru_cache(maxsize=128)
def _fate_by_shape(aftermath: Aftermath) -> list[tuple[str, float, float]]:
    return list(aftermath._deaths_by_shape())


@lru_cache(maxsize=1024)
def _at_the_end(chain: Chain) -> tuple[Distribution[str], float]:
    odds = chain.odds()
    return odds["condition"], odds["bleeding"].at_least("light")


@lru_cache(maxsize=1024)
def _death_chances(
    aftermath: Aftermath, helps: tuple[_Help, ...], minutes: tuple[int, ...]
) -> list[list[float]]:
    """Indexed by help, then by time."""
    variants = [
        [aftermath.replace(**help._asdict(), help_after=minute if any(help) else 0) for minute in minutes]
        for help in helps
    ]
    distinct = list(dict.fromkeys(variant for row in variants for variant in row))
    odds = dict(zip(distinct, aftermath._with_each_help(distinct), strict=True))
    return [[odds[variant]["fate"]["dead"] for variant in row] for row in variants]


def _settings(plan: Plan, scene: Scene, character: Character) -> dict[str, Any]:
    skydd = min(character.skydd + scene.extra_skydd, 20)
    return character.settings(Chain) | vars(plan.rulings) | {"steps": scene.steps, "skydd": skydd}
