"""Steps that take hours or days. Bleeding and survival rolls wait for the aftermath even so."""

from collections.abc import Iterator, Sequence

from rpgrules.core.errors import InputError
from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import main_key, main_of
from rpgrules.core.runs import follow
from rpgrules.planning.ordeal import Ordeal
from rpgrules.planning.party_odds import bare_ordeals
from rpgrules.planning.plan import Plan, Scene
from rpgrules.riket.aftermath.minute import in_danger
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.trial.rule import Trial

_LONG_UNITS = ("hours", "intervals")
_WORTH_TELLING = 0.01


def may_wait_in_danger(plan: Plan, scene: Scene) -> bool:
    """Whether someone may be bleeding or dying as such a step begins, in plain play."""
    return any(
        _ends_in_danger(ordeal.replace(steps=steps))
        for ordeal in bare_ordeals(plan, scene)
        for steps in _before_each_long(ordeal.steps)
    )


def _before_each_long(steps: Sequence[Hazard]) -> Iterator[Sequence[Hazard]]:
    for position, step in enumerate(steps):
        if _takes_long(step):
            yield steps[:position]
        elif isinstance(step, Trial):
            for earlier in _before_each_long(step.otherwise):
                yield (*steps[:position], step.replace(otherwise=earlier))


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
