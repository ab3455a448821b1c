"""Reverse questions about a party: how far can one step go before the risk to anyone is too great?"""

from functools import partial

from rpgrules.core.distribution import Distribution
from rpgrules.core.limits import Already, Limit, limit_of
from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import main_key, main_range
from rpgrules.core.runs import odds_after
from rpgrules.planning.party_odds import at_least_one, chain_for, exposed
from rpgrules.planning.plan import MOST_CHARACTERS, Plan, Scene
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.pieces.hazard import starts_as


def party_turning_points(plan: Plan, scene: Scene, step: int) -> list[float]:
    """The turning points of one step, for everyone in the scene."""
    met = (chain_for(plan, scene, character).step(step) for character in exposed(plan, scene))
    return sorted({point for rule in met for point in rule.turning_points()})


def party_limit(plan: Plan, scene: Scene, step: int, outcome: str, most_risk: float) -> Limit:
    """The values of one step at which the chance that anyone ends as `outcome` or worse is low enough."""
    chains = [chain_for(plan, scene, character) for character in exposed(plan, scene)]
    hazard = scene.steps[step]
    points = party_turning_points(plan, scene, step)
    columns = [
        [ends.at_least(outcome) for ends in _conditions(chain, step, tuple(points))] for chain in chains
    ]
    risks = [at_least_one(row) for row in zip(*columns, strict=True)]
    limit = limit_of(points, risks, most_risk, main_range(hazard))
    names = tuple(member.name for member in exposed(plan, scene) if starts_as(member, outcome))
    return limit._replace(already=Already(outcome, names)) if names else limit


@piece_of_work(kept=2 * MOST_CHARACTERS)
def _conditions(chain: Chain, step: int, points: tuple[float, ...]) -> list[Distribution[str]]:
    finish = partial(odds_after, phases=(), report=chain.outputs)
    return [odds["condition"] for odds in chain.across(step, main_key(chain.steps[step]), points, finish)]
