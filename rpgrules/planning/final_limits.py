"""Reverse questions about a party that the condition after the last step does not answer."""

from collections.abc import Sequence
from functools import cache, partial

from rpgrules.core.chapter import Risk
from rpgrules.core.errors import within
from rpgrules.core.limits import Limit, limit_of
from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import main_key, main_range
from rpgrules.core.runs import at_ticks, follow, odds_after
from rpgrules.engine.exact import AllWorlds
from rpgrules.planning.hurt_states import ByState, State, death_chance, states_after, states_by_value
from rpgrules.planning.limits import party_turning_points
from rpgrules.planning.medic import NO_MEDIC, Help, MedicCases, medic_cases
from rpgrules.planning.party_odds import (
    anyone_dies,
    at_least_one,
    chain_for,
    exposed,
    living_medic,
    patients,
    untreated,
)
from rpgrules.planning.plan import MOST_CHARACTERS, Plan, Scene
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.character.character import Character


def final_limit(plan: Plan, scene: Scene, step: int, most_risk: float) -> Limit:
    """The values of one step at which the chance that anyone dies in the end is at most `most_risk`."""
    points = party_turning_points(plan, scene, step)
    risks = final_risks(plan, scene, step, points)
    return limit_of(points, risks, most_risk, main_range(scene.steps[step]))


def final_risks(plan: Plan, scene: Scene, step: int, points: Sequence[float]) -> list[float]:
    """The chance that anyone dies in the end, for each value. A sweep over time is a single run."""
    asked = plan.replace(scenes=()), scene, step, tuple(points)
    columns = [_deaths_by_value(*asked, patient) for patient in patients(plan, scene)]
    return [
        anyone_dies(cases, dying) for cases, *dying in zip(_medic_by_value(*asked), *columns, strict=True)
    ]


@piece_of_work(kept=4)
def _medic_by_value(plan: Plan, scene: Scene, step: int, points: tuple[float, ...]) -> list[MedicCases]:
    if not (medic := living_medic(plan, scene)):
        return [NO_MEDIC] * len(points)
    with within(medic.name):
        own = untreated(plan, scene, medic)
        if scene.medic_safe:
            return medic_cases(medic, scene, own, [states_after(own)]) * len(points)
        return medic_cases(medic, scene, own, states_by_value(own, step, main_key(scene.steps[step]), points))


@piece_of_work(kept=2 * MOST_CHARACTERS)
def _deaths_by_value(
    plan: Plan, scene: Scene, step: int, points: tuple[float, ...], patient: Character
) -> list[dict[Help, float]]:
    medics = _medic_by_value(plan, scene, step, points)
    with within(patient.name):
        own = untreated(plan, scene, patient)
        return _deaths(own, states_by_value(own, step, main_key(scene.steps[step]), points), medics)


def own_limit(plan: Plan, scene: Scene, step: int, risk: Risk, most_risk: float) -> Limit:
    """For an outcome that only this step has, such as being Påverkad. Its main parameter is a clock."""
    hazard, columns = scene.steps[step], []
    key, points = main_key(hazard), hazard.turning_points()
    for character in exposed(plan, scene):
        chain = chain_for(plan, scene, character)
        longest = chain.step(step).at(key, points[-1])
        before, finish = (
            follow(AllWorlds(), chain.hazards()[: step + 1]),
            partial(odds_after, phases=(), report=longest.outputs),
        )
        sweep = at_ticks(before, key, [*map(int, points)], longest.exposure(), finish)
        columns.append([odds[risk.output].at_least(risk.outcome) for odds in sweep])
    return limit_of(
        points, [at_least_one(row) for row in zip(*columns, strict=True)], most_risk, main_range(hazard)
    )


def _deaths(
    patient: Aftermath, hurt: Sequence[ByState], medics: Sequence[MedicCases]
) -> list[dict[Help, float]]:
    """For each value, with each kind of help that there can be then. Long sweeps end in equal states."""
    shared = AllWorlds()

    @cache
    def dies(help: Help, beginning: tuple[tuple[State, float], ...]) -> float:
        return death_chance(help.given_to(patient), dict(beginning), shared)

    return [
        {help: dies(help, tuple(chances.items())) for help in cases}
        for chances, cases in zip(hurt, medics, strict=True)
    ]
