"""Reverse questions about a party that the condition after the last step does not answer."""

from collections.abc import Sequence
from functools import cache, partial

from rpgrules.core.chapter import Risk
from rpgrules.core.errors import within
from rpgrules.core.limits import Limit, limit_of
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
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.rule import Aftermath


def final_limit(plan: Plan, scene: Scene, step: int, most_risk: float) -> Limit:
    """The values of one step at which the chance that anyone dies in the end is at most `most_risk`."""
    points = party_turning_points(plan, scene, step)
    risks = final_risks(plan, scene, step, points, progress)
    return limit_of(points, risks, most_risk, main_range(scene.steps[step]))


def final_risks(plan: Plan, scene: Scene, step: int, points: Sequence[float]) -> list[float]:
    """The chance that anyone dies in the end, for each value. A sweep over time is a single run."""
    key, medics = main_key(scene.steps[step]), [NO_MEDIC] * len(points)
    if medic := living_medic(plan, scene):
        with within(medic.name):
            own = untreated(plan, scene, medic)
            hurt = (
                [states_after(own)] * len(points)
                if scene.medic_safe
                else states_by_value(own, step, key, points)
            )
            medics = medic_cases(medic, scene, own, hurt)
    party, columns = patients(plan, scene), []
    for patient in party:
        with within(patient.name):
            own = untreated(plan, scene, patient)
            columns.append(_deaths(own, states_by_value(own, step, key, points), medics))
    return [anyone_dies(cases, dying) for cases, *dying in zip(medics, *columns, strict=True)]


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
