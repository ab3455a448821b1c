"""What a character does: whether they can act, with how many dice, and what makes it harder."""

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING, cast

import numpy as np

from rpgrules.core.errors import warn
from rpgrules.core.language import Text
from rpgrules.engine.columns import Column
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.worlds import Procedure, Test, Worlds
from rpgrules.riket.pieces import play_words as words
from rpgrules.riket.pieces.critical import Wound
from rpgrules.riket.pieces.defiance import can_act, defy_wounds, feels_wounds, hold_on
from rpgrules.riket.pieces.fokus import NOBODY, OWN, attribute_roll
from rpgrules.riket.pieces.harm import alive, floor_of
from rpgrules.riket.pieces.rolls import NORMAL, VERY_HARD, held_up, successes_needed
from rpgrules.riket.pieces.steps import critical
from rpgrules.riket.pieces.stress import PANICKED, face_stress, take_stress
from rpgrules.riket.pieces.words import DIFFICULTIES

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

Pool = tuple[str, ...]
"""The attributes of a roll."""
AGILITY, ENDURANCE, WILL = ("fysik", "smidighet"), ("fysik", "vilja"), ("vilja", "vilja")
_A_STEP_HARDER = {"impaired": words.IMPAIRED, "agitated": words.AGITATED}


def counted_successes(
    w: Worlds,
    rule: "RiketRule",
    label: str,
    pool: Pool | int,
    enough: int | None = None,
    useful: Test | None = None,
) -> tuple[Column, Column]:
    """The successes rolled, and those that count, since each step harder costs one.

    No more than `enough` that count ever matter, and no more than `useful` do in a given world.
    """
    attributes = () if isinstance(pool, int) else pool
    dice = pool if isinstance(pool, int) else rule.dice_for(label, pool)

    def lost(w: Worlds) -> Column:
        harder = steps_harder(w, rule, label, attributes)
        return np.maximum(harder, _floor(w, attributes)) if rule.can_be_hindered else harder

    _begin(w, rule, label, attributes)
    most_lost = int(lost(w).max()) if rule.can_be_hindered else 1
    rolled = attribute_roll(
        w,
        rule,
        label,
        dice,
        lambda w: lost(w) + (useful(w) if useful else enough or dice),
        enough=enough and enough + most_lost,
        exact=not (useful or enough),
    )
    return rolled, np.maximum(rolled - lost(w), 0)


def roll_against(
    w: Worlds,
    rule: "RiketRule",
    label: str,
    pool: Pool,
    difficulty: int,
    *,
    impaired: Test | None = None,
    helper_dice: int = 0,
) -> tuple[Column, Column]:
    """The successes rolled, and those needed. `impaired` is where the rule itself makes one Påverkad."""

    def needed(w: Worlds) -> Column:
        steps = difficulty + steps_harder(w, rule, label, pool)
        if impaired:
            steps = steps + (impaired(w) > vars(w).get("impaired", 0))
        floor = _floor(w, pool) if rule.can_be_hindered else 0
        return successes_needed(held_up(steps, floor))

    _begin(w, rule, label, pool)
    dice = rule.dice_for(label, pool)

    def throw(purse: str, w: Worlds) -> None:
        w.thrown = attribute_roll(
            w,
            rule,
            label,
            dice,
            needed,
            needed=needed,
            enough=VERY_HARD,
            purse=purse,
            helper_dice=helper_dice,
        )

    if OWN in w and not needed(w).all():
        # A Lätt roll gives no Fokus.
        w.when(needed(w) > 0, partial(throw, OWN))
        w.when(needed(w) == 0, partial(throw, NOBODY))
    else:
        throw(OWN, w)
    return vars(w).pop("thrown"), needed(w)


def steps_harder(w: Worlds, rule: "RiketRule", kind: str, pool: Pool) -> Column:
    steps = feels_wounds(w, rule) * 1
    if rule.can_be_hindered:
        steps += sum(getattr(w, name) for name in (*_A_STEP_HARDER, "hindered") if name in w)
        steps += sum(modifier.harder for modifier in rule.modifiers_of(kind, pool))
    return steps


def act(w: Worlds, rule: "RiketRule", action: Procedure, cannot: str | None = None) -> None:
    """Those who are conscious act. `cannot` is the step for the others."""
    hold_on(w, rule)
    if cannot:
        w.note(cannot, when=lambda w: alive(w) & ~can_act(w, rule))
    w.when(can_act(w, rule), action)


def unless_frozen(w: Worlds, rule: "RiketRule", action: Procedure | None = None) -> None:
    """A round's action, which Skakad takes away, and which Panikångest and Raseri take for recovering."""
    if "frozen" not in w:
        if action:
            action(w)
        return
    w.was_frozen, w.frozen = w.frozen, w.frozen & PANICKED
    w.note(words.shaken, when=w.was_frozen > w.frozen)
    w.when(w.was_frozen == PANICKED, lambda w: _recover(w, rule))
    free = vars(w).pop("was_frozen") == 0
    if action:
        w.when(free, action)


def drop_idle_floors(w: Worlds, rule: "RiketRule", *pools: Pool) -> None:
    """Where only these plain rolls are left: a floor that they are all above already is as none."""
    if "hindered" not in w or "ignores_wounds" in w or any(own.harder < 0 for own in rule.in_force):
        return
    harder = steps_harder(w, rule, "", ())
    for attribute in sorted({attribute for pool in pools for attribute in pool}, reverse=True):
        if (name := floor_of(attribute)) in w:
            partners = (_floor(w, tuple({*pool} - {attribute})) for pool in pools if attribute in pool)
            w.collapse(getattr(w, name) <= np.maximum(harder, reduce(np.minimum, partners)), name)


def _recover(w: Worlds, rule: "RiketRule") -> None:
    rolled, needed = roll_against(w, rule, words.recover, WILL, NORMAL)
    w.frozen = (rolled < needed) * PANICKED
    w.note(words.recover, successes=rolled, needed=needed, success=rolled >= needed)
    face_stress(w, rule)


def _floor(w: Worlds, pool: Pool) -> Column:
    """How far above Normal the wounds hold this roll."""
    floors = (getattr(w, floor_of(attribute)) for attribute in pool if floor_of(attribute) in w)
    return reduce(np.maximum, floors, np.zeros(len(w), np.intp))


def _begin(w: Worlds, rule: "RiketRule", kind: str, pool: Pool) -> None:
    if not rule.rolls_with and (rule.needs_planner or rule.impaired):
        warn(f"{type(rule).__name__} has no `rolls_with`, so Påverkad and wounds do not hinder its rolls")
    defy_wounds(w, rule)
    if "aching" in w and set(pool) & set(AGILITY):
        take_stress(w, w.aching, lambda w: _worst(w, rule, lambda row: row.aches))
    if rule.can_be_hindered:
        w.aside(lambda w: _tell_causes(w, rule, kind, pool))


def _tell_causes(w: Worlds, rule: "RiketRule", kind: str, pool: Pool) -> None:
    causes: list[Text] = [modifier.explain() for modifier in rule.modifiers_of(kind, pool)]
    causes += [words.step_harder(cause) for name, cause in _A_STEP_HARDER.items() if vars(w).get(name)]
    if vars(w).get("hindered"):
        causes.append(words.step_harder(_worst(w, rule, lambda row: row.harder)))
    if floor := int(_floor(w, pool)[0]):
        wound = _worst(w, rule, lambda row: row.floor(*pool))
        causes.append(words.at_least(wound, DIFFICULTIES[NORMAL + floor], floor))
    w.cite(hindered=bool(causes))
    wounds = [words.step_harder(words.WOUNDED)] * int(feels_wounds(w, rule)[0])
    both_kinds = [words.WORSE_KIND] * bool(floor and steps_harder(w, rule, kind, pool)[0] > 0)
    w.note(words.modified, when=bool(causes), causes=(*causes, *wounds, *both_kinds))


def _worst(w: Worlds, rule: "RiketRule", by: Callable[[Wound], int]) -> Text:
    """The name of a roll's worst wound, old or new."""
    new = (step.details["wound"] for step in cast(OneWorld, w).steps if step.label == critical)
    return cast(Wound, rule.worst_wound(by, new)).name
