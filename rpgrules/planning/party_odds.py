"""What a scene does to a whole party. Characters roll independently, but share their medic's luck."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import expm1, log1p
from typing import Any, NamedTuple

from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import within
from rpgrules.core.patience import piece_of_work
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import without_overshoot
from rpgrules.planning.hurt_states import death_chance, states_after
from rpgrules.planning.medic import NO_MEDIC, Help, MedicCases, medic_cases
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.character.character import Character
from rpgrules.riket.damage.rule import Damage

_UNHARMED = (Damage(value=0),)


class Danger(NamedTuple):
    down: float
    """Unconscious or worse."""
    dead: float
    bleeding: float


class SceneRisk(NamedTuple):
    """When the hazards end. `each` is by name, and has those who are `at_risk`."""

    each: dict[str, Danger]
    anyone: Danger


class Deaths(NamedTuple):
    """When the aftermath ends."""

    each: dict[str, float]
    anyone: float


def exposed(plan: Plan, scene: Scene) -> list[Character]:
    """Whom the hazards meet: everyone but the dead and a medic who stays out of danger."""
    return [member for member in at_risk(plan, scene) if not _stays_out(scene, member)]


def at_risk(plan: Plan, scene: Scene) -> list[Character]:
    """The exposed, and a medic who stays out of danger but is bleeding or dying already."""
    return [
        member
        for member in plan.party
        if member.state != "dead"
        and not (_stays_out(scene, member) and member.state == "stable" and member.bleeding == "none")
    ]


def patients(plan: Plan, scene: Scene) -> list[Character]:
    """Nobody treats the medic."""
    return [member for member in at_risk(plan, scene) if member.name != scene.medic]


def living_medic(plan: Plan, scene: Scene) -> Character | None:
    medic = plan.member(scene.medic)
    return medic if medic and medic.state != "dead" else None


def chain_for(plan: Plan, scene: Scene, character: Character) -> Chain:
    return Chain(**_settings(plan, scene, character))


def untreated(plan: Plan, scene: Scene, character: Character) -> Aftermath:
    return Aftermath(**_settings(plan, scene, character), hospital=scene.hospital, pressure=scene.pressure)


def at_least_one(chances: Iterable[float]) -> float:
    """Through logarithms, so that tiny chances are not lost beside 1."""
    chances = list(chances)
    return 1.0 if any(chance >= 1 for chance in chances) else 0.0 - expm1(sum(log1p(-p) for p in chances))


def scene_risk(plan: Plan, scene: Scene) -> SceneRisk:
    each = {}
    for character in at_risk(plan, scene):
        with within(character.name):
            condition, bleeding = _at_the_end(chain_for(plan, scene, character))
        each[character.name] = Danger(condition.at_least("unconscious"), condition["dead"], bleeding)
    anyone = Danger(
        *(at_least_one(risk[field] for risk in each.values()) for field in range(len(Danger._fields)))
    )
    return SceneRisk(each, anyone)


def deaths(plan: Plan, scene: Scene) -> Deaths:
    return deaths_by_help(plan, scene, [scene.help_after])[0]


def deaths_by_help(plan: Plan, scene: Scene, minutes: Sequence[int]) -> list[Deaths]:
    """Who dies in the end, for each time until help."""
    medics = [medic_fares(plan, scene.replace(help_after=minute)) for minute in minutes]
    offered = {help for cases in medics for help in cases}
    party, dying = patients(plan, scene), {}
    for patient in party:
        dying[patient.name] = death_by_help(plan, scene, patient, offered)
    results = []
    for cases in medics:
        each = {
            name: sum(case.chance * dies[help] for help, case in cases.items())
            for name, dies in dying.items()
        }
        each[scene.medic] = sum(case.chance * case.dies for case in cases.values())
        in_order = {member.name: without_overshoot(each[member.name]) for member in at_risk(plan, scene)}
        results.append(Deaths(in_order, anyone_dies(cases, dying.values())))
    return results


def death_by_help(plan: Plan, scene: Scene, patient: Character, offered: Iterable[Help]) -> dict[Help, float]:
    with within(patient.name):
        return _death_chances(untreated(plan, scene, patient), frozenset(offered))


def anyone_dies(cases: MedicCases, dying: Collection[Mapping[Help, float]]) -> float:
    """`dying` has each patient's chance with each kind of help."""
    return without_overshoot(
        sum(
            case.chance * at_least_one([case.dies, *(dies[help] for dies in dying)])
            for help, case in cases.items()
        )
    )


def medic_fares(plan: Plan, scene: Scene) -> MedicCases:
    if not (medic := living_medic(plan, scene)):
        return NO_MEDIC
    with within(medic.name):
        own = untreated(plan, scene, medic)
        return _medic_cases(medic, scene, own)


@piece_of_work(kept=2048)
def _medic_cases(medic: Character, scene: Scene, own: Aftermath) -> MedicCases:
    return medic_cases(medic, scene, own, [states_after(own)])[0]


@piece_of_work(kept=2048)
def _at_the_end(chain: Chain) -> tuple[Distribution[str], float]:
    odds = chain.odds()
    return odds["condition"], odds["bleeding"].at_least("light")


@piece_of_work(kept=2048)
def _death_chances(patient: Aftermath, offered: frozenset[Help]) -> dict[Help, float]:
    shared, hurt = AllWorlds(), states_after(patient)
    return {help: without_overshoot(death_chance(help.given_to(patient), hurt, shared)) for help in offered}


def _settings(plan: Plan, scene: Scene, character: Character) -> dict[str, Any]:
    skydd = min(character.skydd + scene.extra_skydd, 20)
    steps = _UNHARMED if _stays_out(scene, character) else scene.steps
    return character.settings(Chain) | vars(plan.rulings) | {"steps": steps, "skydd": skydd}


def _stays_out(scene: Scene, character: Character) -> bool:
    return scene.medic_safe and character.name == scene.medic
