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
from rpgrules.riket.pieces.fokus import new_scene
from rpgrules.riket.pieces.rolls import SECONDS_PER_ROUND, held_up
from rpgrules.riket.pieces.steps import skill_for
from rpgrules.riket.pieces.stress import face_stress
from rpgrules.riket.pieces.survival import MINUTES_PER_HOUR, Carer, Treated, on_ladder, survival_rolls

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
    medicine_harder: int
    surgery_harder: int
    floors: tuple[int, int]
    carer: Carer
    patient: RiketRule

    def difficulty(self, care: Column | int) -> Column:
        harder = np.where(_IS_SURGERY[care], self.surgery_harder, self.medicine_harder)
        return held_up(_NEEDED[care] + harder, np.take(self.floors, _IS_SURGERY[care]))

    def tends(self, visit: Visit, w: Worlds) -> None:
        """A minute is one treatment, and bleeding comes first."""
        if visit == "arrives":
            w.aside(_tell_of_no_care)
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
        w.aside(lambda w: w.cite(skill=skill_for(FIELD_CARE[int(care[0])])))
        self.carer.treat(w, self.patient, dice, self.difficulty(care), of)


def _tell_of_no_care(w: Worlds) -> None:
    bleeding = (w.bleeding > 0) & (w.bleeding_care == OUT_OF_REACH)
    dying = on_ladder(w) & (w.ladder_care == OUT_OF_REACH)
    w.note(words.beyond_care, when=bleeding | dying, bleeding=bleeding, dying=dying)


class Outlook(NamedTuple):
    """What a minute means for Fokus."""

    new_scene: bool = False
    still_to_bleed: tuple[int, int, int] = (0, 0, 0)
    """The most KP that later minutes can take, with no, light and heavy bleeding."""
    medic_returns: bool = False
    """Whether a first or second visit is still to come in this scene."""
    last_visit_made: bool = False


@dataclass(frozen=True)
class Minute:
    patient: RiketRule
    bleeding_costs: tuple[int, int, int]
    on_the_hour: bool
    help: tuple[Medic, Visit] | None
    outlook: Outlook
    kp_can_heal: bool

    def __call__(self, w: Worlds) -> None:
        w.in_parts(self._pass)

    def _pass(self, w: Worlds) -> None:
        if self.outlook.new_scene:
            new_scene(w, self.patient)
        self._bleed(w)
        survival_rolls(w, self.patient, self.on_the_hour)
        _tidy(w, self.patient)
        if self.help:
            self._let_go(w, medic_has_been=False)
            w.when(in_danger(w), partial(Medic.tends, *self.help))
            _tidy(w, self.patient)
        self._let_go(w, medic_has_been=True)

    def _let_go(self, w: Worlds, medic_has_been: bool) -> None:
        """Makes worlds alike that differ only in what no later roll depends on."""
        if "fokus" not in w:
            return
        toughness, to_come = self.patient.toughness, np.array(self.outlook.still_to_bleed)[w.bleeding]
        now, at_worst = (np.minimum((kp - 1) // toughness, 4) for kp in (np.maximum(w.kp, 1), w.kp + to_come))
        may_go_into_shock = (now < 3) & (at_worst >= 3)
        if self.kp_can_heal:
            may_go_into_shock = to_come > 0
            w.collapse(~may_go_into_shock & ("lasting_loss" not in w), "kp")
        elif "lasting_loss" not in w and not w.tracing:
            w.kp = np.where(at_worst > now, w.kp, now * toughness + (now > 0))
        w.collapse(~may_go_into_shock & (w.ladder != harm.ACUTE), "fokus")
        untried = on_ladder(w) & (w.attempts == _UNTRIED) & (w.ladder_care < OUT_OF_REACH)
        if medic_has_been and not self.outlook.medic_returns:
            w.collapse(~may_go_into_shock & ~untried, "medic_fokus")
        if medic_has_been and self.outlook.last_visit_made:
            w.ladder_care = np.where(on_ladder(w) & ~untried, OUT_OF_REACH, w.ladder_care)
            w.attempts = w.bleeding_care = w.one_wound = 0

    def _bleed(self, w: Worlds) -> None:
        cost = np.array(self.bleeding_costs)[w.bleeding]
        pressed = (w.bleeding == harm.HEAVY) & (cost < ROUNDS_PER_MINUTE)
        w.note(words.pressure, when=pressed & (cost > 0), damage=cost)
        w.note(words.bleeds, when=~pressed & (cost > 0), damage=cost)
        lose_kp(w, self.patient, cost, stressful=False)
        face_stress(w, self.patient)


def assess(w: Worlds, patient: RiketRule, antidote: bool) -> None:
    """Decides what treatment it will take, and forgets what has no part in that."""
    w.attempts = _UNTRIED
    if not antidote:
        w.ladder_care = np.where(w.needs_antidote, OUT_OF_REACH, w.ladder_care)
    # Dying that has a graver cause than the bleeding wound needs a treatment of its own.
    w.one_wound = w.one_wound & (w.bleeding_care >= w.ladder_care)
    w.collapse(
        w.ladder >= harm.STABLE, "permanent_dose", "needs_antidote", *["knocked_out"] * ("stress" not in w)
    )
    w.forget(*harm.OF_ACTIONS)
    _tidy(w, patient)
    w.merge()


def in_danger(w: Worlds) -> Column:
    return alive(w) & ((w.ladder > harm.STABLE) | (w.bleeding > 0))


def _tidy(w: Worlds, patient: RiketRule) -> None:
    """One who is stable again starts afresh if shock comes later. KP matter only while they can rise."""
    w.ladder_care = w.ladder_care * on_ladder(w)
    w.attempts = w.attempts * on_ladder(w)
    w.one_wound = w.one_wound * on_ladder(w)
    if "stress" in w:
        # Only the conscious roll for a Sammanbrott, and that must outlast the KP.
        w.knocked_out = ~harm.awake(w, patient)
    harm.lay_to_rest(w)
    w.collapse(w.bleeding == 0, "bleeding_care", "one_wound", *["kp"] * ("lasting_loss" not in w))
