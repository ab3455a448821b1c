"""Reverse questions: how far can one parameter go before the risk is too great?

Every value that can change the odds is tried, so nothing assumes that the risk only rises.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rpgrules.engine.distribution import Distribution
from rpgrules.parameters import Range
from rpgrules.planning.character import starting_condition
from rpgrules.planning.party_odds import Progress, at_least_one, chain_for, exposed, unwatched
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.drowning import Drowning
from rpgrules.riket.explosion import FARTHEST, Explosion
from rpgrules.riket.fall import SURFACES, Fall
from rpgrules.riket.harm import CONDITIONS
from rpgrules.riket.hazard import Hazard
from rpgrules.riket.poison import Poison
from rpgrules.riket.sedative import Sedative
from rpgrules.rule import Rule

MAIN_KEY = {
    "check": "dice",
    "damage": "value",
    "fall": "height",
    "fire": "rounds",
    "explosion": "distance",
    "poison": "doses",
    "sedative": "doses",
    "privation": "intervals",
    "drowning": "rounds",
    "rescue": "wait",
    "radiation": "hours",
    "cancer": "years",
    "complication": "value",
    "opposed": "value",
}
"""The parameter that a rule's curve and reverse question vary."""
_RESOLUTION_METRES = 0.1
_ROUNDING = 1e-12


class Stretch(NamedTuple):
    """Values that all keep the risk low enough, with the risk at either end."""

    low: float
    high: float
    risk_at_low: float
    risk_at_high: float


class Already(NamedTuple):
    """The condition that was asked about holds before the hazard begins."""

    condition: str
    names: tuple[str, ...] = ()
    """Empty for a rule's own, nameless character."""


class Limit(NamedTuple):
    stretches: list[Stretch]
    """Empty when no value works."""
    safest: float
    least_risk: float
    lowest: float
    """The lowest value that was tried."""
    already: Already | None = None


class Dose(NamedTuple):
    doses: int
    asleep: float
    risk: float


def main_range(rule: Rule) -> Range:
    kind = rule.parameters[MAIN_KEY[rule.name]].kind
    assert isinstance(kind, Range)
    return kind


def turning_points(rule: Rule) -> Sequence[float]:
    """The main parameter's values at which the character's fate can change. Each holds until the next."""
    allowed = main_range(rule)
    match rule:
        case Fall():
            return range(
                0, min(rule.lethal_height, allowed.high) + 1, SURFACES[rule.surface].metres_per_length
            )
        case Explosion():
            beyond = _RESOLUTION_METRES if rule.blast_edge == "beyond" else 0
            return [
                0,
                *(edge + beyond for edge in rule.edges[: rule.base_value] if edge + beyond <= FARTHEST),
            ]
        case Poison():
            return [1 << doublings for doublings in range(allowed.high.bit_length())]
        case Drowning():
            return range(rule.breath + rule.most_kp + 2)
    return range(allowed.low, allowed.high + 1)


def party_turning_points(plan: Plan, scene: Scene, step: int) -> list[float]:
    """The turning points of one step, for everyone in the scene."""
    met = (chain_for(plan, scene, character)._step(step) for character in exposed(plan, scene))
    return sorted({point for rule in met for point in turning_points(rule)})


def safe_limit(rule: Rule, output: str, outcome: str | int, most_risk: float, lowest: float = 0) -> Limit:
    """Where the chance of `outcome` or worse is at most `most_risk`, from the turning point `lowest` up."""
    points = turning_points(rule)
    distributions = _distributions(rule.replace(**{MAIN_KEY[rule.name]: points[0]}), output)
    skipped = sum(point < lowest for point in points)
    risks = [distribution.at_least(outcome) for distribution in distributions[skipped:]]
    limit = limit_of(points[skipped:], risks, most_risk, main_range(rule))
    if (
        output == "condition"
        and isinstance(rule, Hazard)
        and _reaches(starting_condition(rule), str(outcome))
    ):
        return limit._replace(already=Already(str(outcome)))
    return limit


def party_limit(
    plan: Plan, scene: Scene, step: int, outcome: str, most_risk: float, progress: Progress = unwatched
) -> Limit:
    """The same for one step of a scene, and the chance that anyone is `outcome` or worse when it ends."""
    chains = [chain_for(plan, scene, character) for character in exposed(plan, scene)]
    hazard = scene.steps[step]
    points = party_turning_points(plan, scene, step)
    columns = []
    for done, chain in enumerate(chains):
        progress(done / len(chains))
        sweep = chain._sweep_step(step, MAIN_KEY[hazard.name], points)
        columns.append([odds["condition"].at_least(outcome) for odds in sweep])
    risks = [at_least_one(row) for row in zip(*columns, strict=True)]
    limit = limit_of(points, risks, most_risk, main_range(hazard))
    names = tuple(member.name for member in exposed(plan, scene) if _reaches(member.condition, outcome))
    return limit._replace(already=Already(outcome, names)) if names else limit


def best_dose(rule: Sedative, most_risk: float) -> Dose | None:
    """The smallest dose with the best chance of sleep, among those whose overdose risk is low enough."""
    effects = _distributions(rule.replace(doses=1), "effect")
    doses = [Dose(count, effect["asleep"], effect["acute"]) for count, effect in enumerate(effects, 1)]
    safe = [dose for dose in doses if _within(dose.risk, most_risk)]
    return max(safe, key=lambda dose: round(dose.asleep, 12), default=None)


@lru_cache(maxsize=16)
def _distributions(rule: Rule, output: str) -> list[Distribution]:  # type: ignore[type-arg]
    return [odds[output] for odds in rule.sweep(MAIN_KEY[rule.name], turning_points(rule))]


def _reaches(condition: str, level: str) -> bool:
    return CONDITIONS.index(condition) >= CONDITIONS.index(level)


def _within(risk: float, most_risk: float) -> bool:
    return risk <= most_risk * (1 + _ROUNDING)


def limit_of(points: Sequence[float], risks: Sequence[float], most_risk: float, allowed: Range) -> Limit:
    just_under = 1 if allowed.whole else _RESOLUTION_METRES
    ends = [*(round(point - just_under, 1) for point in points[1:]), allowed.high]
    stretches: list[Stretch] = []
    open_ended = False
    for point, end, risk in zip(points, ends, risks, strict=False):
        if not _within(risk, most_risk):
            open_ended = False
        elif open_ended:
            stretches[-1] = stretches[-1]._replace(high=end, risk_at_high=risk)
        else:
            stretches.append(Stretch(point, end, risk, risk))
            open_ended = True
    least_risk = min(risks, default=0)
    # Risks that differ only in their rounding are equal, and then the first value stands for them all.
    safest = (point for point, risk in zip(points, risks, strict=False) if _within(risk, least_risk))
    return Limit(stretches, next(safest, allowed.low), least_risk, min(points, default=allowed.low))
