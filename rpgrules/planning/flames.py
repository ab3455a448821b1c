"""Flames that outlast a fire step's rounds, which a scene's odds count as put out."""

from functools import partial

from rpgrules.core.errors import InputError
from rpgrules.core.patience import piece_of_work
from rpgrules.core.runs import follow
from rpgrules.engine.worlds import Worlds
from rpgrules.planning.cast import hazards_in
from rpgrules.planning.ordeal import Ordeal
from rpgrules.planning.party_odds import bare_ordeals
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.fire.rule import Fire, burning
from rpgrules.riket.pieces.hazard import Hazard

_WORTH_TELLING = 0.05
"""Most fires leave a few in a hundred burning after the rule's own twelve rounds."""


def may_burn_on(plan: Plan, scene: Scene) -> bool:
    """In plain play, after the earlier steps. A fire that follows a failed trial is taken to happen."""
    return any(
        _burns_on(ordeal.replace(steps=(*ordeal.steps[:position], hazard)))
        for ordeal in bare_ordeals(plan, scene)
        for position, step in enumerate(ordeal.steps)
        for hazard in hazards_in([step])
        if isinstance(hazard, Fire)
    )


@piece_of_work(kept=2048)
def _burns_on(ordeal: Ordeal) -> bool:
    """After its last step, which is a fire."""
    last = len(ordeal.steps) - 1
    burn = partial(_burn, ordeal.step(last))
    try:
        w = follow(ordeal.worlds(), [*ordeal.hazards()[: last + 1], lambda w: w.in_parts(burn)])
    except InputError:
        # A warning must not cost a scene its figures.
        return True
    return float(w.weights @ w.alight) >= _WORTH_TELLING


def _burn(fire: Hazard, w: Worlds) -> None:
    for phase in fire.exposure():
        phase(w)
    w.alight = burning(w)
    w.keep("alight")
    w.merge()
