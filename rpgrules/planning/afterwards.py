"""What a scene leaves behind besides deaths: who cracks, and when each is fit again. Both in plain play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

from rpgrules.core.patience import piece_of_work
from rpgrules.core.rule import Rule
from rpgrules.planning.medic import NO_HELP, Help, chance_of_no_help, full_help
from rpgrules.planning.ordeal import Ordeal, ordeal_of, settings
from rpgrules.planning.party_odds import PartyChance, at_least_one, at_risk, deaths, living_medic, medic_fares
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.refusals import concerning
from rpgrules.riket.chain.rule import Chain
from rpgrules.riket.character.character import Character, is_up, starting_values
from rpgrules.riket.healing.rule import Healing

MOST_OF_THE_TIME = 0.9
_WORTH_A_WARNING = 0.1


class Recovery(NamedTuple):
    """Of one who survives."""

    median_days: int
    days_at_most: int
    """`MOST_OF_THE_TIME`."""
    permanent_loss: float


@dataclass(frozen=True, kw_only=True)
class _UntilFit(Ordeal, Healing):
    """The scene as the grid has it, followed on through the days of healing."""

    days_exact_up_to = MOST_OF_THE_TIME


def breakdowns(plan: Plan, scene: Scene) -> PartyChance:
    """The chance of living through the steps with a Sammanbrott."""
    each = {}
    for character in at_risk(plan, scene):
        keys = settings(plan, scene, character)
        keys["strain"] = "played" if keys["strain"] == "played" else "counted"
        each[character.name] = 0.0
        if keys["steps"]:
            with concerning(character.name, chain := cast(Chain, plan.book.rules[Chain.name](**keys))):
                each[character.name] = _breakdown(chain)
    return PartyChance(each, at_least_one(each.values()))


LATER: dict[str, Callable[[Plan, Scene], PartyChance]] = {
    "dead_with_fokus": partial(deaths, spend="best"),
    "breakdown": breakdowns,
}
"""The grid's figures that take longer than the plain ones, and can be refused by themselves."""


def expected_help(plan: Plan, scene: Scene, character: Character) -> Help:
    """What the medic can give as the scene begins."""
    medic = living_medic(plan, scene)
    able = medic and medic != character and is_up(medic)
    return full_help(medic, scene, plan.book) if medic and able else NO_HELP


def doubt_of_help(plan: Plan, scene: Scene) -> float | None:
    """The chance that the medic is down, if that is large and someone's `expected_help` counts on them."""
    is_counted_on = scene.help_after < scene.hospital and any(
        expected_help(plan, scene, character) != NO_HELP for character in at_risk(plan, scene)
    )
    down = chance_of_no_help(medic_fares(plan, scene)) if is_counted_on else 0
    return down if down >= _WORTH_A_WARNING else None


def recovery_after(plan: Plan, scene: Scene, character: Character) -> Recovery | None:
    """With the `expected_help`. None for one who cannot survive."""
    patient = ordeal_of(plan, scene, character, kind=_UntilFit).replace(care=scene.care)
    with concerning(character.name, patient):
        fit = _recovery(expected_help(plan, scene, character).given_to(patient))
    # A loss that waits on the sheet comes to every survivor.
    return fit._replace(permanent_loss=1.0) if fit and character.losing else fit


def recovery_from_now(plan: Plan, character: Character, care: str) -> Recovery | None:
    """Of the harm that is on the sheet. None where time cannot pass that way, and for the dead."""
    if character.state == "dead" or (character.in_danger and care != "hospital"):
        return None
    healing, safe = plan.book.rules[Healing.name], character.after_time(minutes=1, care=care)
    return _recovery(healing(**starting_values(safe, healing) | {"care": care}))


@piece_of_work(kept=1024)
def _breakdown(chain: Rule) -> float:
    return float(chain.odds()["breakdown"])


@piece_of_work(kept=1024)
def _recovery(healing: Rule) -> Recovery | None:
    odds = healing.odds()
    if not (lives := sum((days := odds["days"]).values())):
        return None
    return Recovery(days.median(), days.quantile(MOST_OF_THE_TIME), min(odds["permanent_loss"] / lives, 1))
