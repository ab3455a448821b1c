"""One minute of the aftermath: bleeding, then the survival roll, then treatment."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.riket.aftermath import words
from rpgrules.riket.pieces import Worlds, alive, harm, lose_kp
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.critical import FIELD_CARE, OUT_OF_REACH
from rpgrules.riket.pieces.rolls import SECONDS_PER_ROUND
from rpgrules.riket.pieces.survival import MINUTES_PER_HOUR, Treated, on_ladder, survival_rolls, treat

ROUNDS_PER_MINUTE = 60 // SECONDS_PER_ROUND
_IS_SURGERY, _NEEDED = np.array(FIELD_CARE).T
# Values of the column `attempts`, for treatment of the dying ladder.
_UNTRIED, _TRIED_ON_ARRIVAL, _TRIED_LATER, _TRIED_TWICE = range(4)

Visit = Literal["arrives", "stays", "hour_later", "minute_after_that"]


def visit_at(since_help: int) -> Visit | None:
    visits: dict[int, Visit] = {
        0: "arrives",
        MINUTES_PER_HOUR: "hour_later",
        MINUTES_PER_HOUR + 1: "minute_after_that",
    }
    return None if since_help < 0 else visits.get(since_help, "stays")


class Medic(NamedTuple):
    medicine_dice: int
    surgery_dice: int
    steps_harder: int

    def tends(self, visit: Visit, w: Worlds) -> None:
        """A minute is one treatment, and bleeding comes first."""
        w.on_bleeding = (
            (w.bleeding > 0) & (w.bleeding_care < OUT_OF_REACH) & (visit in ("arrives", "hour_later"))
        )
        w.when(w.on_bleeding > w.one_wound, lambda w: self._treat(w, "bleeding", w.bleeding_care))
        w.when(w.on_bleeding & w.one_wound, lambda w: self._treat_dying(visit, "both", w))
        due = w.attempts == _UNTRIED
        if visit == "hour_later":
            due |= w.attempts == _TRIED_ON_ARRIVAL
        elif visit == "minute_after_that":
            due |= w.attempts < _TRIED_TWICE
        w.when(
            due & on_ladder(w) & (w.ladder_care < OUT_OF_REACH) & (w.on_bleeding == 0),
            partial(self._treat_dying, visit, "ladder"),
        )
        w.forget("on_bleeding")

    def _treat_dying(self, visit: Visit, of: Treated, w: Worlds) -> None:
        first = _TRIED_ON_ARRIVAL if visit == "arrives" else _TRIED_LATER
        w.attempts = np.where(w.attempts == _UNTRIED, first, _TRIED_TWICE)
        self._treat(w, of, w.ladder_care)

    def _treat(self, w: Worlds, of: Treated, care: Column) -> None:
        dice = np.where(_IS_SURGERY[care], self.surgery_dice, self.medicine_dice)
        treat(w, dice, _NEEDED[care] + self.steps_harder, of)


@dataclass(frozen=True)
class Minute:
    patient: RiketRule
    bleeding_costs: tuple[int, int, int]
    on_the_hour: bool
    help: tuple[Medic, Visit] | None

    def __call__(self, w: Worlds) -> None:
        self._bleed(w)
        survival_rolls(w, self.patient, self.on_the_hour)
        _tidy(w)
        if self.help:
            w.when(in_danger(w), partial(Medic.tends, *self.help))
            _tidy(w)

    def _bleed(self, w: Worlds) -> None:
        cost = np.array(self.bleeding_costs)[w.bleeding]
        pressed = (w.bleeding == harm.HEAVY) & (cost < ROUNDS_PER_MINUTE)
        w.note(words.pressure, when=pressed & (cost > 0), damage=cost)
        w.note(words.bleeds, when=~pressed & (cost > 0), damage=cost)
        lose_kp(w, self.patient, cost, stressful=False)


def assess(w: Worlds, antidote: bool) -> None:
    """Decides what treatment it will take, and forgets what has no part in that."""
    w.attempts = _UNTRIED
    if not antidote:
        w.ladder_care = np.where(w.needs_antidote, OUT_OF_REACH, w.ladder_care)
    # Dying that has a graver cause than the bleeding wound needs a treatment of its own.
    w.one_wound = w.one_wound & (w.bleeding_care >= w.ladder_care)
    w.collapse(w.ladder >= harm.STABLE, "knocked_out", "permanent_dose", "needs_antidote")
    _tidy(w)
    w.merge()


def in_danger(w: Worlds) -> Column:
    return alive(w) & ((w.ladder > harm.STABLE) | (w.bleeding > 0))


def _tidy(w: Worlds) -> None:
    """One who is stable again starts afresh if shock comes later. KP matter only while they can rise."""
    w.ladder_care = w.ladder_care * on_ladder(w)
    w.attempts = w.attempts * on_ladder(w)
    w.one_wound = w.one_wound * on_ladder(w)
    harm.lay_to_rest(w)
    w.collapse(w.bleeding == 0, "kp", "bleeding_care", "one_wound")
