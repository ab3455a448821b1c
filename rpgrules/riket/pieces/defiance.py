"""Järnvilja and Sista ansträngning: paying to act in spite of damage."""

from typing import TYPE_CHECKING

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.worlds import Test, Worlds
from rpgrules.riket.pieces import play_words as words
from rpgrules.riket.pieces.fokus import offer
from rpgrules.riket.pieces.harm import STABLE, alive, awake, wounded

if TYPE_CHECKING:
    from rpgrules.riket.pieces.body import RiketRule

# Järnvilja against each condition, in `ignores_wounds` and `stays_up`.
_OPEN, _TAKEN, _MISSED = range(3)
# Sista ansträngning counts its rounds in `efforts`, until it is spent.
MOST_EFFORTS = 3
_SPENT = MOST_EFFORTS + 1


def can_be_kept_up(w: Worlds) -> bool:
    return "stays_up" in w or "efforts" in w


def can_act(w: Worlds, rule: "RiketRule") -> Column:
    """Alive, and awake or kept up."""
    up = awake(w, rule)
    if can_be_kept_up(w):
        efforts = vars(w).get("efforts", 0)
        up = up | (w.knocked_out == 0) & (_defies(w, "stays_up") | (efforts > 0) & (efforts < _SPENT))
    return np.asarray(alive(w) & up)


def feels_wounds(w: Worlds, rule: "RiketRule") -> Column:
    """Whether Sårad makes a roll harder."""
    if rule.ignores_wounded:
        return np.zeros(len(w), bool)
    if "ignores_wounds" in w:
        return np.asarray(wounded(w, rule) & ~_defies(w, "ignores_wounds"))
    return wounded(w, rule)


def defy_wounds(w: Worlds, rule: "RiketRule") -> None:
    """A roll is due, and one who is Sårad may pay to ignore it."""
    if "ignores_wounds" in w:
        _offer_iron_will(w, words.ignore_wounds, "ignores_wounds", lambda w: feels_wounds(w, rule))


def hold_on(w: Worlds, rule: "RiketRule") -> None:
    """A round begins, and one who is felled may pay to stay conscious. One who does not stays down."""
    if "stays_up" in w:
        _offer_iron_will(w, words.stay_up, "stays_up", lambda w: _felled(w, rule))
    if "efforts" in w:
        taken = offer(w, words.last_effort, _felled(w, rule) & (w.efforts < MOST_EFFORTS))
        w.efforts = np.where(_felled(w, rule) & (taken == 0), _SPENT, w.efforts + taken)


def end_defiance(w: Worlds, rule: "RiketRule") -> None:
    """When a scene ends, the conditions that it brought take their full effect."""
    if "stays_up" in w:
        w.note(words.iron_will_ends, when=_defies(w, "ignores_wounds") | _defies(w, "stays_up"))
        w.ignores_wounds, w.stays_up = wounded(w, rule) * _MISSED, ~awake(w, rule) * _MISSED


def outlast_efforts(w: Worlds, rule: "RiketRule") -> None:
    """More rounds pass than one who is felled could pay for."""
    if "efforts" in w:
        w.efforts = np.where(_felled(w, rule), _SPENT, w.efforts)


def _offer_iron_will(w: Worlds, label: str, column: str, suffers: Test) -> None:
    """There is one chance for each condition."""

    def is_due(w: Worlds) -> Column:
        return np.asarray(suffers(w) & (getattr(w, column) == _OPEN))

    taken = offer(w, label, is_due(w) & (w.ladder == STABLE))
    setattr(w, column, np.where(is_due(w), np.where(taken, _TAKEN, _MISSED), getattr(w, column)))


def _defies(w: Worlds, column: str) -> Column:
    """Järnvilja holds until one is dying."""
    return np.asarray((vars(w).get(column, _OPEN) == _TAKEN) & (w.ladder == STABLE))


def _felled(w: Worlds, rule: "RiketRule") -> Column:
    """Unconscious from KP alone, and not kept up by Järnvilja."""
    return np.asarray(alive(w) & ~awake(w, rule) & (w.knocked_out == 0) & ~_defies(w, "stays_up"))
