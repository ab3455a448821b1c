"""The attribute roll: helpers, the throw, Fokus from twelves, and buying dice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import HitsTopsAndOnes
from rpgrules.engine.worlds import Test, Worlds
from rpgrules.riket.pieces import play_words as words
from rpgrules.riket.pieces.rolls import LOWEST_SUCCESS, MOST_FOKUS, SIDES, roll_successes
from rpgrules.riket.pieces.stress import KOMPLIKATION, add_stress, take_stress

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

OWN, MEDIC, NOBODY = "fokus", "medic_fokus", ""
"""Whose Fokus pays, as the name of its column. There is no such column unless Fokus is spent."""
INSPIRED_DICE = 2
Goal = Callable[[Worlds], dict[str, int]]
"""The successes that a choice tells the player to aim for. Only a roll asks, so the odds carry none of it."""


class Boost(NamedTuple):
    """An ability that costs 1 Fokus before a roll."""

    label: str
    dice: int
    rerolls_ones: bool = False


def attribute_roll(
    w: Worlds,
    rule: "RiketRule",
    label: str,
    dice: Column | int,
    useful: Test | int,
    *,
    needed: Test | int | None = None,
    enough: int | None = None,
    exact: bool = False,
    purse: str = OWN,
    helper_dice: int = 0,
    boost: Boost | None = None,
) -> Column:
    """Every roll of a character's own. It gives the successes, with those of any bought dice.

    More than `useful` successes change nothing, so no dice are offered then. The odds lump together `enough`
    or more, and with Fokus all beyond the useful, unless they must be `exact`. `needed` is told at each
    choice, for a roll that can fail.
    """
    if helper_dice:
        w.pool = dice
        helped = roll_successes(w, words.helping, helper_dice * (w.pool > 0))
        w.note(words.helping, successes=helped)
        dice = vars(w).pop("pool") + helped
    if purse not in w:
        return roll_successes(w, label, dice, enough)

    def goal(w: Worlds) -> dict[str, int]:
        counts = {"needed": needed, "useful": useful}
        return {key: int(n(w)[0]) if callable(n) else n for key, n in counts.items() if n is not None}

    w.pool = dice
    w.useful = (useful if isinstance(useful, int) else useful(w)) * (w.pool > 0)
    used = ("pool", "useful", purse, "budget", "new_stress", "inspired")
    w.only(lambda w: _roll_with_fokus(w, rule, label, exact, purse, boost, goal), *used)
    rolled: Column = vars(w).pop("rolled")
    return rolled


def offer(w: Worlds, label: str, possible: Column, purse: str = OWN, goal: Goal = lambda w: {}) -> Column:
    """Whether the player pays for an ability: 1 Fokus, or with none left, 1 Stress."""
    can_pay = getattr(w, purse) + (w.budget if _pays_stress(w, purse) else 0) > 0
    taken = w.choose(label, ((possible > 0) & can_pay) * 1, lambda w, yes: _costs(w, yes, purse) | goal(w))
    _pay(w, purse, taken, getattr(w, purse))
    return taken


def new_scene(w: Worlds, rule: "RiketRule") -> None:
    """Everyone's Fokus is set to the Momentum, and Uppjagad is over."""
    for purse in vars(w).keys() & {OWN, MEDIC}:
        setattr(w, purse, rule.momentum)
    if "agitated" in w:
        w.agitated = 0
    w.note(words.new_scene, when=OWN in w, fokus=rule.momentum)


def _pays_stress(w: Worlds, purse: str) -> bool:
    return purse == OWN and "budget" in w


def _costs(w: Worlds, price: int, spendable: str) -> dict[str, int]:
    """How a roll would pay, given the column of the Fokus that it can spend."""
    fokus = min(price, int(getattr(w, spendable)[0]))
    return {"fokus_cost": fokus, "stress_cost": price - fokus}


def _pay(w: Worlds, purse: str, price: Column, spendable: Column) -> None:
    """Fokus pays first, and then Stress."""
    paid = np.minimum(price, spendable)
    setattr(w, purse, getattr(w, purse) - paid)
    if _pays_stress(w, purse):
        w.budget = w.budget - (price - paid)
        take_stress(w, price - paid, lambda w: words.PAYING)


def _roll_with_fokus(
    w: Worlds, rule: "RiketRule", label: str, exact: bool, purse: str, boost: Boost | None, goal: Goal
) -> None:
    _prepare(w, purse, boost, goal)
    if not rule.twelve_now:
        w.held = getattr(w, purse)
    # Twelves that cannot be spent yet must not be lost to the limit before the dice are paid for.
    throw = _Throw(label, purse, None if exact else int(w.useful.max()), MOST_FOKUS * (2 - rule.twelve_now))
    # Where fewer are useful the count starts higher, so that all worlds have enough at the same number.
    w.head_start = w.rolled = throw.enough - w.useful if throw.enough else 0
    w.useful = w.useful + w.head_start
    if boost and boost.rerolls_ones:
        w.when(w.boosted, replace(throw, rerolls_ones=True).first)
        w.when(w.boosted == 0, throw.first)
    else:
        throw.first(w)
    vars(w).pop("boosted", None)
    _buy(w, rule, replace(throw, label=words.bought, bought=True), goal)
    w.rolled = w.rolled - vars(w).pop("head_start")


def _prepare(w: Worlds, purse: str, boost: Boost | None, goal: Goal) -> None:
    if boost:
        w.boosted = offer(w, boost.label, w.pool, purse, goal)
        w.pool = w.pool + w.boosted * boost.dice
    if purse == OWN and "inspired" in w:
        taken = w.choose(words.inspire, w.inspired * (w.useful > 0), lambda w, yes: goal(w))
        w.inspired, w.pool = w.inspired - taken, w.pool + taken * INSPIRED_DICE


def _buy(w: Worlds, rule: "RiketRule", throw: "_Throw", goal: Goal) -> None:
    """Any number of dice in one purchase."""
    purse = throw.purse
    spendable = purse if rule.twelve_now else "held"

    def costs(w: Worlds, dice: int) -> dict[str, Any]:
        cost = _costs(w, dice, spendable) | {"komplikation": 1 - (1 - 1 / SIDES) ** dice}
        return cost | {"successes": int((w.rolled - w.head_start)[0])} | goal(w)

    most, worth_it = getattr(w, spendable), w.rolled < vars(w).pop("useful")
    if _pays_stress(w, purse):
        # Stress that no later roll could take all of can still be turned into twelves.
        most, worth_it = most + np.minimum(w.budget, rule.stabilitet), worth_it | (w.budget > rule.stabilitet)
    w.pool = w.choose(words.buy, most * worth_it, costs)
    _pay(w, purse, w.pool, getattr(w, spendable))
    vars(w).pop("held", None)
    throw.among(w)
    ones = vars(w).pop("ones")
    w.mark(KOMPLIKATION, ones)
    add_stress(w, ones * (purse == OWN))
    w.note(words.komplikation, when=ones, stress=int(purse == OWN))


@dataclass(frozen=True)
class _Throw:
    """Throws the dice in `pool`, and adds to `rolled` and to the purse. Bought dice also leave `ones`."""

    label: str
    purse: str
    enough: int | None
    room: int
    bought: bool = False
    rerolls_ones: bool = False

    def first(self, w: Worlds) -> None:
        self.among(w)
        w.pool = 0

    def among(self, w: Worlds) -> None:
        # Rounded up, so that the same matrix serves roll after roll.
        pools = -(-int(w.pool.max()) // MOST_FOKUS) * MOST_FOKUS if self.bought else int(w.pool.max())
        rolled = self.enough or int(w.rolled.max())
        w.among(self, {"pool": pools + 1, "rolled": rolled + 1, self.purse: self.room + 1})

    def __call__(self, w: Worlds) -> None:
        dice = HitsTopsAndOnes(
            SIDES, LOWEST_SUCCESS, (self.enough, MOST_FOKUS, None if self.rerolls_ones else int(self.bought))
        )
        hits, twelves, ones = w.throw(self.label, dice, w.pool)
        w.rolled = w.lump(w.rolled + hits, self.enough)
        fokus = np.minimum(getattr(w, self.purse) + twelves, MOST_FOKUS if self.bought else self.room)
        setattr(w, self.purse, fokus)
        told_as = {} if self.label in (words.bought, words.rerolled) else {"told_as": words.first_throw}
        w.note(self.label, when=w.pool, successes=hits, twelves=twelves, fokus=fokus, **told_as)
        del w.pool
        if self.bought:
            w.ones = np.minimum(ones, 1)
        if self.rerolls_ones:
            w.pool = ones
            replace(self, label=words.rerolled, rerolls_ones=False)(w)
