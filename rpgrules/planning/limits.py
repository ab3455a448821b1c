"""Reverse questions about a party: how far can one step go before the risk to anyone is too great?

They assume plain play. Those who have a value of their own keep it.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from rpgrules.core.chapter import Risk
from rpgrules.core.errors import InputError, within
from rpgrules.core.limits import Already, Limit, limit_of
from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import main_key, main_range
from rpgrules.core.runs import at_ticks, follow, odds_after
from rpgrules.engine.columns import Column, Columns, Weights, group_rows, take_rows
from rpgrules.engine.outputs import without_overshoot
from rpgrules.planning import words
from rpgrules.planning.cast import MOST_CHARACTERS, leading, with_own
from rpgrules.planning.medic import NO_MEDIC, Help, MedicCases, cases_of, full_help, helps_left
from rpgrules.planning.ordeal import Ordeal, ordeal_of, steps_for
from rpgrules.planning.party_odds import anyone_dies, at_least_one, exposed, living_medic, patients
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.prospects import Prospects, stage_of, table_of
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import harm
from rpgrules.riket.pieces.hazard import Hazard, starts_as
from rpgrules.riket.pieces.words import CONDITIONS
from rpgrules.riket.trial.rule import Trial

Points = tuple[float, ...]


class Varied(NamedTuple):
    ordeal: Ordeal
    step: int | None
    """Which of its steps the question changes, if any."""


class Spread(NamedTuple):
    """The states that any value can lead to, and for each value those that it does, with their chances."""

    states: Columns
    by_value: list[tuple[Column, Weights]]

    def chances(self, in_each_state: Weights) -> list[float]:
        return [without_overshoot(float(weights @ in_each_state[rows])) for rows, weights in self.by_value]


def asked_about(step: Hazard) -> Hazard:
    """Whose main value a question varies: the step's, or for "climb or fall" the height of the fall."""
    if not isinstance(step, Trial) or step.rounds > 1 or not step.otherwise:
        return step
    first = step.consequences[0]
    return step if main_key(first) in first.clocks else first


def party_limit(plan: Plan, scene: Scene, step: int, outcome: str, most_risk: float) -> Limit:
    """The values of one step at which the chance that anyone ends as `outcome` or worse is low enough."""
    points, columns = _turning_points(plan, scene, step), []
    for character in exposed(plan, scene):
        with within(character.name):
            ordeal, own = _varied(plan, scene, step, character)
            spread = _at_the_end(Varied(ordeal.replace(tended=False), own), points)
        conditions = harm.condition(table_of(spread.states), ordeal).column
        columns.append(spread.chances((conditions >= CONDITIONS.index(outcome)).astype(float)))
    risks = [at_least_one(row) for row in zip(*columns, strict=True)]
    limit = limit_of(points, risks, most_risk, main_range(asked_about(scene.steps[step])))
    names = tuple(member.name for member in exposed(plan, scene) if starts_as(member, outcome))
    return limit._replace(already=Already(outcome, names)) if names else limit


def final_limit(plan: Plan, scene: Scene, step: int, most_risk: float) -> Limit:
    """The same for the chance that anyone dies in the end."""
    points = _turning_points(plan, scene, step)
    allowed = main_range(asked_about(scene.steps[step]))
    return limit_of(points, final_risks(plan, scene, step, points), most_risk, allowed)


def final_risks(plan: Plan, scene: Scene, step: int, values: Sequence[float]) -> list[float]:
    """The chance that anyone dies in the end, for each value."""
    points, medics = tuple(values), [NO_MEDIC] * len(values)
    if medic := living_medic(plan, scene):
        with within(medic.name):
            medics = _medic_cases(
                full_help(medic, scene, plan.book), _varied(plan, scene, step, medic), points
            )
    offered, columns = frozenset().union(*medics), []
    for patient in patients(plan, scene):
        with within(patient.name):
            columns.append(_deaths(_varied(plan, scene, step, patient), points, offered))
    return [anyone_dies(cases, dying) for cases, *dying in zip(medics, *columns, strict=True)]


def own_limit(plan: Plan, scene: Scene, step: int, risk: Risk, most_risk: float) -> Limit:
    """For an outcome that only this step has, such as being Påverkad. Its main parameter is a clock."""
    hazard, columns = scene.steps[step], []
    key, points = main_key(hazard), hazard.turning_points()
    for ordeal, own in _those_varied(plan, scene, step):
        longest = ordeal.step(own).at(key, points[-1])
        before = follow(ordeal.worlds(), ordeal.hazards()[: own + 1])
        finish = partial(odds_after, phases=(), report=longest.outputs)
        sweep = at_ticks(before, key, [*map(int, points)], longest.exposure(), finish)
        columns.append([odds[risk.output].at_least(risk.outcome) for odds in sweep])
    risks = [at_least_one(row) for row in zip(*columns, strict=True)]
    return limit_of(points, risks, most_risk, main_range(hazard))


def _varied(plan: Plan, scene: Scene, step: int, character: Character) -> Varied:
    met, hazard = list(steps_for(plan, scene, character)), scene.steps[step]
    keeps_own = character.name in dict(scene.casts[step].each) and (
        leading(hazard).name == asked_about(hazard).name
    )
    ordeal = ordeal_of(plan, scene, character).replace(strain="ignored")
    return Varied(ordeal, met.index(step) if step in met and not keeps_own else None)


def _those_varied(plan: Plan, scene: Scene, step: int) -> list[tuple[Ordeal, int]]:
    everyone = (_varied(plan, scene, step, character) for character in exposed(plan, scene))
    if not (found := [(ordeal, own) for ordeal, own in everyone if own is not None]):
        raise InputError(words.NOTHING_TO_VARY)
    return found


def _turning_points(plan: Plan, scene: Scene, step: int) -> Points:
    met = (asked_about(ordeal.step(own)) for ordeal, own in _those_varied(plan, scene, step))
    return tuple(sorted({point for rule in met for point in rule.turning_points()}))


@piece_of_work(kept=2 * MOST_CHARACTERS)
def _at_the_end(varied: Varied, points: Points) -> Spread:
    return _spread(varied, points)


@piece_of_work(kept=4)
def _medic_cases(full: Help, varied: Varied, points: Points) -> list[MedicCases]:
    medic, (states, by_value) = varied.ordeal, _at_the_end(varied, points)
    dies, (helps, kinds) = Prospects(medic, states).death(medic), helps_left(full, medic, states)
    return [cases_of(helps, kinds[rows], chances, dies[rows]) for rows, chances in by_value]


@piece_of_work(kept=2 * MOST_CHARACTERS)
def _deaths(varied: Varied, points: Points, offered: frozenset[Help]) -> list[dict[Help, float]]:
    """The later steps and the aftermath are worked out once for each state, whatever value led to it."""
    patient, step = varied
    until = len(patient.steps) if step is None else step + 1
    spread = _spread(Varied(patient.replace(steps=patient.steps[:until]), step), points)
    later = stage_of(spread.states, patient.hazards()[until + 1 :])
    prospects = Prospects(patient, later.ends)
    found = {
        help: spread.chances(later.expected(prospects.death(help.given_to(patient)))) for help in offered
    }
    return [dict(zip(found, risks, strict=True)) for risks in zip(*found.values(), strict=True)]


def _spread(varied: Varied, points: Points) -> Spread:
    ordeal, step = varied
    if step is None:
        tables = [follow(ordeal.worlds(), ordeal.hazards())] * len(points)
    elif asked_about(trial := ordeal.steps[step]) is not trial:
        before, steps, tables = follow(ordeal.worlds(), ordeal.hazards()[: step + 1]), [*ordeal.steps], []
        for value in points:
            steps[step] = with_own(trial, value)
            tables.append(follow(before.copy(), ordeal.replace(steps=steps).hazards()[step + 1 :]))
    else:
        tables = ordeal.across(step, main_key(ordeal.steps[step]), points, lambda w: w)
    columns = {name: np.concatenate([getattr(w, name) for w in tables]) for name in vars(tables[0])}
    numbers, first = group_rows(columns.values())
    rows = np.split(numbers, np.cumsum([len(w) for w in tables])[:-1])
    return Spread(take_rows(columns, first), [(own, w.weights) for own, w in zip(rows, tables, strict=True)])
