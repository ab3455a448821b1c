"""What a scene does to a whole party. Characters roll independently, but share their medic's luck."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import expm1, log1p
from typing import NamedTuple

import numpy as np

from rpgrules.core.patience import piece_of_work
from rpgrules.core.runs import follow
from rpgrules.core.tables import RowsInUse
from rpgrules.engine.columns import Column, Weights
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import without_overshoot
from rpgrules.engine.room import cached_within_room
from rpgrules.planning.medic import NO_MEDIC, Help, MedicCases, cases_of, full_help, helps_left
from rpgrules.planning.ordeal import Ordeal, ordeal_of, steps_for
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.prospects import Prospects
from rpgrules.planning.refusals import concerning
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import harm


class Danger(NamedTuple):
    down: float
    """Unconscious or worse."""
    dead: float
    bleeding: float


class SceneRisk(NamedTuple):
    """When the hazards end. `each` is by name, and has those who are `at_risk`."""

    each: dict[str, Danger]
    anyone: Danger


class PartyChance(NamedTuple):
    """Of one thing, such as being dead when the aftermath ends."""

    each: dict[str, float]
    anyone: float


def exposed(plan: Plan, scene: Scene) -> list[Character]:
    """The living whom some step meets."""
    return [member for member in plan.party if member.state != "dead" and steps_for(plan, scene, member)]


def bare_ordeals(plan: Plan, scene: Scene) -> list[Ordeal]:
    """For the exposed, in plain play. With no help to follow, an edit of that finds answers cached."""
    return [
        ordeal_of(plan, scene, member).replace(strain="ignored", hospital=0, pressure="nobody", tended=False)
        for member in exposed(plan, scene)
    ]


def rows_of(plan: Plan, scene: Scene) -> RowsInUse:
    """What the scene's odds rest on."""
    return plan.rows_in_use([scene], at_risk(plan, scene))


def at_risk(plan: Plan, scene: Scene) -> list[Character]:
    """The exposed, and those who stay out of it but are bleeding or dying already."""
    met = {member.name for member in exposed(plan, scene)}
    return [member for member in plan.party if member.name in met or member.in_danger]


def patients(plan: Plan, scene: Scene) -> list[Character]:
    """Nobody treats the medic."""
    return [member for member in at_risk(plan, scene) if member.name != scene.medic]


def living_medic(plan: Plan, scene: Scene) -> Character | None:
    medic = plan.member(scene.medic)
    return medic if medic and medic.state != "dead" else None


def without_dead_medic(plan: Plan, scene: Scene) -> Scene:
    """It has the same odds, and is what advice and summaries should speak of."""
    return scene.replace(medic="") if scene.medic and not living_medic(plan, scene) else scene


def at_least_one(chances: Iterable[float]) -> float:
    """Through logarithms, so that tiny chances are not lost beside 1."""
    chances = list(chances)
    return 1.0 if any(chance >= 1 for chance in chances) else 0.0 - expm1(sum(log1p(-p) for p in chances))


def scene_risk(plan: Plan, scene: Scene) -> SceneRisk:
    each = {}
    for character in at_risk(plan, scene):
        with concerning(character.name, ordeal := ordeal_of(plan, scene, character)):
            each[character.name] = _danger(ordeal)
    anyone = Danger(
        *(at_least_one(risk[field] for risk in each.values()) for field in range(len(Danger._fields)))
    )
    return SceneRisk(each, anyone)


def deaths(plan: Plan, scene: Scene, spend: str = "never") -> PartyChance:
    return deaths_by_help(plan, scene, [scene.help_after], spend)[0]


def deaths_by_help(
    plan: Plan, scene: Scene, minutes: Sequence[int], spend: str = "never"
) -> list[PartyChance]:
    """Who dies in the end, for each time until help."""
    medics = [medic_fares(plan, scene.replace(help_after=minute), spend) for minute in minutes]
    offered = {help for cases in medics for help in cases}
    party, dying = patients(plan, scene), {}
    for patient in party:
        dying[patient.name] = death_by_help(patient.name, ordeal_of(plan, scene, patient, spend), offered)
    results = []
    for cases in medics:
        each = {
            name: sum(case.chance * dies[help] for help, case in cases.items())
            for name, dies in dying.items()
        }
        each[scene.medic] = sum(case.chance * case.dies for case in cases.values())
        in_order = {member.name: without_overshoot(each[member.name]) for member in at_risk(plan, scene)}
        results.append(PartyChance(in_order, anyone_dies(cases, dying.values())))
    return results


def death_by_help(name: str, patient: Ordeal, offered: Iterable[Help]) -> dict[Help, float]:
    with concerning(name, patient):
        return _death_chances(patient, frozenset(offered))


def anyone_dies(cases: MedicCases, dying: Collection[Mapping[Help, float]]) -> float:
    """`dying` has each patient's chance with each kind of help."""
    return without_overshoot(
        sum(
            case.chance * at_least_one([case.dies, *(dies[help] for dies in dying)])
            for help, case in cases.items()
        )
    )


def medic_fares(plan: Plan, scene: Scene, spend: str = "never") -> MedicCases:
    if not (medic := living_medic(plan, scene)):
        return NO_MEDIC
    with concerning(medic.name, ordeal := ordeal_of(plan, scene, medic, spend)):
        return _medic_cases(full_help(medic, scene, plan.book), ordeal)


@piece_of_work(kept=2048)
def _medic_cases(full: Help, medic: Ordeal) -> MedicCases:
    hurt, dies = _untreated(medic)
    return cases_of(*helps_left(full, medic, vars(hurt)), hurt.weights, dies)


@cached_within_room(lambda found: found[0].bytes() + found[1].nbytes)
def _untreated(ordeal: Ordeal) -> tuple[AllWorlds, Weights]:
    """The states after the steps, and the chance of dying from each."""
    hurt = _after_steps(ordeal)
    dies = Prospects(ordeal, vars(hurt)).death(ordeal)
    return _settled(hurt, dies), dies


@piece_of_work(kept=2048)
def _danger(ordeal: Ordeal) -> Danger:
    w = _after_steps(ordeal)
    condition = harm.condition(w, ordeal).column
    events = condition >= harm.UNCONSCIOUS, ~harm.alive(w), harm.bleeding(w).column > 0
    return Danger(*(_chance(w, happened) for happened in events))


@piece_of_work(kept=2048)
def _death_chances(patient: Ordeal, offered: frozenset[Help]) -> dict[Help, float]:
    hurt = _after_steps(patient)
    prospects = Prospects(patient, vars(hurt))
    risks = {help: prospects.death(help.given_to(patient)) for help in offered}
    distinct = {dies.tobytes(): dies for dies in risks.values()}
    found = {key: _least_chance(hurt, dies) for key, dies in distinct.items()}
    return {help: found[dies.tobytes()] for help, dies in risks.items()}


def _chance(w: AllWorlds, in_each_world: Column) -> float:
    return without_overshoot(float(w.weights @ in_each_world))


def _least_chance(hurt: AllWorlds, dies: Weights) -> float:
    return without_overshoot(hurt.copy().least_loss(lambda _: dies))


def _after_steps(ordeal: Ordeal) -> AllWorlds:
    """With best play its weights are not chances until it is settled."""
    if ordeal.spend == "best":
        return follow(ordeal.worlds(), ordeal.hazards())
    return _after_plain_steps(ordeal.replace(hospital=0, pressure="nobody"))


@cached_within_room(AllWorlds.bytes, most=20_000_000)
def _after_plain_steps(ordeal: Ordeal) -> AllWorlds:
    w = follow(ordeal.worlds(), ordeal.hazards())
    return _settled(w, np.zeros(len(w)))


def _settled(hurt: AllWorlds, dies: Weights) -> AllWorlds:
    """The bare table, with the choices made so that these risks weigh least."""
    w = hurt.copy()
    w.settle(lambda _: dies)
    return AllWorlds().filled(vars(w), w.weights)
