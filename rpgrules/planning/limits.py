"""Reverse questions about a party: how far can one step go before the risk to anyone is too great?

Nobody spends Fokus, and Stress is played as in the grid. Those who have a value of their own keep it.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Self

from rpgrules.core.chapter import Risk
from rpgrules.core.errors import InputError, TooMuchPlay
from rpgrules.core.limits import Already, Limit, limit_of
from rpgrules.core.patience import piece_of_work, resumable
from rpgrules.core.rule import main_key, main_of, main_range
from rpgrules.core.runs import at_ticks, follow, odds_after
from rpgrules.core.units import amount
from rpgrules.engine.columns import Column, Columns, Weights, group_rows, stack_rows, take_rows
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import without_overshoot
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.planning import words
from rpgrules.planning.cast import MOST_CHARACTERS, leading, with_own
from rpgrules.planning.medic import NO_MEDIC, Help, MedicCase, MedicCases, full_help, helps_left
from rpgrules.planning.ordeal import Ordeal, is_played, ordeal_of, steps_for
from rpgrules.planning.party_odds import anyone_dies, at_least_one, exposed, living_medic, patients
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.prospects import Prospects, stage_of, table_of
from rpgrules.planning.refusals import concerning, known_until
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces import harm, stress
from rpgrules.riket.pieces.hazard import Hazard, starts_as
from rpgrules.riket.pieces.words import CONDITIONS
from rpgrules.riket.trial.rule import Trial

Points = tuple[float, ...]
Taken = tuple[Column, Weights]
"""The numbers of the states that one value leads to, and their chances."""
_MOST_ROWS = 3_000_000
# With Stress played, a row takes far more work to reach, and a state far more room to go on from.
_MOST_PLAYED_ROWS, _MOST_PLAYED_STATES = 600_000, 80_000
_SHORT_TIMES = (6, 9, 14, 24)
_TRIES = len(_SHORT_TIMES) + 1


class _WithoutChoices(Ordeal):
    def worlds(self) -> AllWorlds:
        """Played Stress would get a planner, which must go over its whole past again for each value."""
        self.begin(w := AllWorlds(keeps_marks=False))
        return w


class _Cracking(_WithoutChoices):
    stress_outlasts_steps = True

    def leave_the_scene(self, w: Worlds) -> None:
        w.cracked = stress.passes_a_limit(w.stress, self) | ~harm.alive(w)
        w.keep("cracked")
        w.merge()


class Varied(NamedTuple):
    ordeal: Ordeal
    step: int | None
    """Which of its steps the question changes, if any."""

    def at(self, value: float) -> "Varied":
        if self.step is None:
            return self
        steps = [*self.ordeal.steps]
        own = steps[self.step]
        steps[self.step] = own.at(main_key(own), value) if asked_about(own) is own else with_own(own, value)
        return Varied(self.ordeal.replace(steps=steps), self.step)


class Spread:
    """Where each value leads. The later steps are worked out once for each state, whatever led to it."""

    def __init__(self, varied: Varied) -> None:
        self._varied = varied
        self._states: Columns = {}
        self._rows = 0
        self._by_value: list[Taken] = []

    def work_out(self, points: Points) -> Generator[None, None, Self]:
        """A tough character may need a hundred values, and a third of a second for each."""
        each_value, rest_of_the_step = self._each_value(points)
        for taken in each_value:
            self._by_value.append(taken)
            yield
        ordeal, step = self._varied
        self._later = stage_of(
            self._states, () if step is None else (*rest_of_the_step, *ordeal.hazards()[step + 2 :])
        )
        self.ends = self._later.ends
        return self

    def _each_value(self, points: Points) -> tuple[Iterable[Taken], Sequence[Procedure]]:
        ordeal, step = self._varied
        if step is None:
            return [self._take(follow(ordeal.worlds(), ordeal.hazards()))] * len(points), ()
        if asked_about(ordeal.steps[step]) is not ordeal.steps[step]:
            return self._each_consequence(ordeal, step, points), ()
        return ordeal.across(step, main_key(ordeal.steps[step]), points, self._take)

    def _each_consequence(self, ordeal: Ordeal, step: int, points: Points) -> Iterator[Taken]:
        before = follow(ordeal.worlds(), ordeal.hazards()[: step + 1])
        for value in points:
            yield self._take(follow(before.copy(), [self._varied.at(value).ordeal.hazards()[step + 1]]))

    def chances(self, in_each_end: Weights) -> list[float]:
        """For each value."""
        found = self._later.expected(in_each_end)
        return [without_overshoot(float(weights @ found[rows])) for rows, weights in self._by_value]

    def _take(self, w: AllWorlds) -> Taken:
        self._rows += len(w)
        played = self._varied.ordeal.counts_stress
        if self._rows > (_MOST_PLAYED_ROWS if played else _MOST_ROWS):
            raise TooMuchPlay
        columns = stack_rows([self._states, vars(w)]) if self._states else vars(w)
        numbers, first = group_rows(columns.values())
        if played and len(first) > _MOST_PLAYED_STATES:
            raise TooMuchPlay
        self._states = take_rows(columns, first)
        return numbers[-len(w) :].copy(), w.weights


@resumable
def _spread(varied: Varied, points: Points) -> Generator[None, None, Spread]:
    # The greatest value may have rolls, and so need columns, that the step's own has not.
    return Spread(varied.at(max(points))).work_out(points)


def asked_about(step: Hazard) -> Hazard:
    """Whose main value a question varies: the step's, or for "climb or fall" the height of the fall."""
    if not isinstance(step, Trial) or step.rounds > 1 or not step.otherwise:
        return step
    first = step.consequences[0]
    return step if main_key(first) in first.clocks else first


def party_limit(plan: Plan, scene: Scene, step: int, outcome: str, most_risk: float) -> Limit:
    """The values of one step at which the chance that anyone ends as `outcome` or worse is low enough."""
    limit = _limit(plan, scene, step, most_risk, partial(_party_risks, plan, scene, step, outcome))
    names = tuple(member.name for member in exposed(plan, scene) if starts_as(member, outcome))
    return limit._replace(already=Already(outcome, names)) if names else limit


def breakdown_limit(plan: Plan, scene: Scene, step: int, most_risk: float) -> Limit:
    """The same for the chance that anyone has a Sammanbrott, or dies, in the steps."""
    risks_at = partial(breakdown_risks, plan, scene, step)
    return _limit(plan, scene, step, most_risk, risks_at, counts_stress=True)


def final_limit(plan: Plan, scene: Scene, step: int, most_risk: float) -> Limit:
    """The same for the chance that anyone dies in the end."""
    return _limit(plan, scene, step, most_risk, partial(final_risks, plan, scene, step))


def _limit(
    plan: Plan,
    scene: Scene,
    step: int,
    most_risk: float,
    risks_at: Callable[[Points], list[float]],
    counts_stress: bool = False,
) -> Limit:
    """Each round is dear with Stress, so a time is then followed only until the risk is too great."""
    every_point, hazard = _turning_points(plan, scene, step), asked_about(scene.steps[step])
    is_a_time = main_key(hazard) in hazard.clocks
    stops_early = is_a_time and (counts_stress or any(is_played(scene, one) for one in exposed(plan, scene)))
    so_far = None
    for count in (*_SHORT_TIMES * stops_early, None):
        points = every_point[:count]
        try:
            risks = risks_at(points)
        except InputError as refusal:
            raise InputError(so_far or refusal.message, refusal.key) from None
        limit = limit_of(points, risks, most_risk, main_range(hazard))
        so_far = known_until(amount(points[-1], main_of(hazard).unit), risks[-1])
        if all(stretch.high < points[-1] for stretch in limit.stretches):
            break
    return limit


def _party_risks(plan: Plan, scene: Scene, step: int, outcome: str, points: Points) -> list[float]:
    return _for_anyone(plan, scene, step, _WithoutChoices, lambda own: _at_least(own, points)[outcome])


def breakdown_risks(plan: Plan, scene: Scene, step: int, points: Points) -> list[float]:
    """Deaths count too, or the risk would fall again where few survive."""
    return _for_anyone(plan, scene, step, _Cracking, lambda own: _cracks(own, points))


def _for_anyone(
    plan: Plan, scene: Scene, step: int, kind: type[Ordeal], risks_of: Callable[[Varied], list[float]]
) -> list[float]:
    """As the steps end, and so before anyone is treated."""
    columns = []
    for character in exposed(plan, scene):
        ordeal, own = _varied(plan, scene, step, character, kind)
        with concerning(character.name, ordeal):
            columns.append(risks_of(Varied(ordeal.replace(tended=False), own)))
    return [at_least_one(row) for row in zip(*columns, strict=True)]


def final_risks(plan: Plan, scene: Scene, step: int, values: Sequence[float]) -> list[float]:
    """The chance that anyone dies in the end, for each value."""
    points, medics = tuple(values), [NO_MEDIC] * len(values)
    if medic := living_medic(plan, scene):
        varied = _varied(plan, scene, step, medic)
        with concerning(medic.name, varied.ordeal):
            medics = _medic_cases(full_help(medic, scene, plan.book), varied, points)
    offered, columns = frozenset().union(*medics), []
    for patient in patients(plan, scene):
        varied = _varied(plan, scene, step, patient)
        with concerning(patient.name, varied.ordeal):
            columns.append(_deaths(varied, points, offered))
    return [anyone_dies(cases, dying) for cases, *dying in zip(medics, *columns, strict=True)]


def own_limit(plan: Plan, scene: Scene, step: int, risk: Risk, most_risk: float) -> Limit:
    """For an outcome that only this step has, such as being Påverkad. Its main parameter is a clock."""
    hazard, columns = scene.steps[step], []
    key, points = main_key(hazard), hazard.turning_points()
    for name, ordeal, own in _those_varied(plan, scene, step):
        longest = ordeal.step(own).at(key, points[-1])
        with concerning(name, ordeal):
            before = follow(ordeal.worlds(), ordeal.hazards()[: own + 1])
            finish = partial(odds_after, phases=(), report=longest.outputs)
            sweep = at_ticks(before, key, [*map(int, points)], longest.exposure(), finish)
        columns.append([odds[risk.output].at_least(risk.outcome) for odds in sweep])
    risks = [at_least_one(row) for row in zip(*columns, strict=True)]
    return limit_of(points, risks, most_risk, main_range(hazard))


def _varied(
    plan: Plan, scene: Scene, step: int, character: Character, kind: type[Ordeal] = _WithoutChoices
) -> Varied:
    met, hazard = list(steps_for(plan, scene, character)), scene.steps[step]
    keeps_own = character.name in dict(scene.casts[step].each) and (
        leading(hazard).name == asked_about(hazard).name
    )
    ordeal = ordeal_of(plan, scene, character, kind=kind)
    return Varied(ordeal, met.index(step) if step in met and not keeps_own else None)


def _those_varied(plan: Plan, scene: Scene, step: int) -> list[tuple[str, Ordeal, int]]:
    everyone = ((member.name, *_varied(plan, scene, step, member)) for member in exposed(plan, scene))
    if not (found := [(name, ordeal, own) for name, ordeal, own in everyone if own is not None]):
        raise InputError(words.NOTHING_TO_VARY)
    return found


def _turning_points(plan: Plan, scene: Scene, step: int) -> Points:
    met = (asked_about(ordeal.step(own)) for _, ordeal, own in _those_varied(plan, scene, step))
    return tuple(sorted({point for rule in met for point in rule.turning_points()}))


@piece_of_work(kept=_TRIES * MOST_CHARACTERS)
def _at_least(varied: Varied, points: Points) -> dict[str, list[float]]:
    """The chance of each condition or a worse one, for each value."""
    spread = _spread(varied, points)
    ends = harm.condition(table_of(spread.ends), varied.ordeal).column
    return {name: spread.chances((ends >= level).astype(float)) for level, name in enumerate(CONDITIONS)}


@piece_of_work(kept=_TRIES * MOST_CHARACTERS)
def _cracks(varied: Varied, points: Points) -> list[float]:
    ordeal, step = varied
    counted = ordeal if ordeal.counts_stress else ordeal.replace(strain="counted")
    spread = _spread(Varied(counted, step), points)
    return spread.chances(1.0 * spread.ends["cracked"])


@piece_of_work(kept=_TRIES)
def _medic_cases(full: Help, varied: Varied, points: Points) -> list[MedicCases]:
    medic, spread = varied.ordeal, _spread(varied, points)
    dies, (helps, kinds) = Prospects(medic, spread.ends).death(medic), helps_left(full, medic, spread.ends)
    cases: list[MedicCases] = [{} for _ in points]
    for kind, help in enumerate(helps):
        gives = 1.0 * (kinds == kind)
        for own, chance, dead in zip(cases, spread.chances(gives), spread.chances(gives * dies), strict=True):
            if chance:
                own[help] = MedicCase(chance, dead / chance)
    return cases


@piece_of_work(kept=_TRIES * MOST_CHARACTERS)
def _deaths(varied: Varied, points: Points, offered: frozenset[Help]) -> list[dict[Help, float]]:
    patient, spread = varied.ordeal, _spread(varied, points)
    prospects = Prospects(patient, spread.ends)
    found = {help: spread.chances(prospects.death(help.given_to(patient))) for help in offered}
    return [dict(zip(found, risks, strict=True)) for risks in zip(*found.values(), strict=True)]
