"""Steps that take hours or days. Bleeding and survival rolls wait for the aftermath even so."""

from rpgrules.core.errors import InputError
from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import main_key, main_of
from rpgrules.core.runs import follow
from rpgrules.planning.cast import hazards_in
from rpgrules.planning.ordeal import Ordeal
from rpgrules.planning.party_odds import bare_ordeals
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.minute import in_danger
from rpgrules.riket.pieces.hazard import Hazard

_LONG_UNITS = ("hours", "intervals")
_WORTH_TELLING = 0.01


def may_wait_in_danger(plan: Plan, scene: Scene) -> bool:
    """Whether someone may be bleeding or dying as such a step begins, in plain play."""
    return any(
        _ends_in_danger(ordeal.replace(steps=ordeal.steps[:position]))
        for ordeal in bare_ordeals(plan, scene)
        for position, step in enumerate(ordeal.steps)
        if any(map(_takes_long, hazards_in([step])))
    )


def _takes_long(hazard: Hazard) -> bool:
    return main_of(hazard).unit in _LONG_UNITS and bool(hazard.value_of(main_key(hazard)))


@piece_of_work(kept=2048)
def _ends_in_danger(ordeal: Ordeal) -> bool:
    try:
        w = follow(ordeal.worlds(), ordeal.hazards())
    except InputError:
        # A warning must not cost a scene its figures.
        return True
    return float(w.weights @ in_danger(w)) >= _WORTH_TELLING
