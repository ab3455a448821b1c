"""Who lives in the end: bleeding, survival rolls and treatment, minute by minute after the hazards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import Named, Outputs
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.parameters import Range
from rpgrules.planning.chain import Chain
from rpgrules.results import Odds
from rpgrules.riket import harm
from rpgrules.riket.core import SECONDS_PER_ROUND
from rpgrules.riket.critical_row import OUT_OF_REACH, Care
from rpgrules.riket.survival import MINUTES_PER_HOUR, SHOCK_CARE, Treated, on_ladder, survival_rolls, treat
from rpgrules.rule import follow

FATES = ("stable", "hospital", "dead")
_ROUNDS_PER_MINUTE = 60 // SECONDS_PER_ROUND
_ROUNDS_UNTIL_PRESSURE_HOLDS = 1
_OLD_BLEEDING_CARE = Care("surgery")
# Values of the column `attempts`, for treatment of the dying ladder.
_UNTRIED, _TRIED_ON_ARRIVAL, _TRIED_LATER, _TRIED_TWICE = range(4)

Minutes = Annotated[int, Range(0, 1440, "min")]
Pressure = Literal["medic", "anyone", "nobody"]


@dataclass(frozen=True, kw_only=True)
class Aftermath(Chain):
    """A chain, played on until the character is dead, out of danger or in hospital.

    `help_after` is the minute of the first treatment roll. With no dice, nobody treats.
    """

    name = "aftermath"
    help_after: Minutes = 1
    hospital: Minutes = 60
    medicine_dice: Annotated[int, Range(0, 40)] = 0
    surgery_dice: Annotated[int, Range(0, 40)] = 0
    expertise: bool = False
    medic_wounded: bool = False
    pressure: Pressure = "medic"
    antidote: bool = False

    def sweep(self, key: str, values: Iterable[Any]) -> list[Odds]:
        if key not in ("help_after", "hospital"):
            return super().sweep(key, values)
        return self._with_each_help([self.replace(**{key: value}) for value in values])

    def _with_each_help(self, variants: Iterable["Aftermath"]) -> list[Odds]:
        """The odds of aftermaths that differ from this one only in their help. The hazards run once."""
        hurt = follow(AllWorlds(), self._phases()[:-1])
        return [variant._odds_after(hurt.copy(), [variant._play_on]) for variant in variants]

    def _deaths_by_shape(self) -> Iterator[tuple[str, float, float]]:
        """Fit, wounded or down when the hazards end: the chance of each, and of dying from there."""
        hurt = follow(AllWorlds(), self._phases()[:-1])
        shapes = np.minimum(harm.condition(hurt, self).column, harm.UNCONSCIOUS)
        for shape, name in enumerate(("fit", "wounded", "down")):
            part = hurt.copy(shapes == shape)
            if chance := float(part.weights.sum()):
                yield name, chance, self._odds_after(part, [self._play_on])["fate"]["dead"] / chance

    def _start(self, w: Worlds) -> None:
        super()._start(w)
        w.ladder_care = w.one_wound = w.needs_antidote = 0
        w.bleeding_care = (w.bleeding > 0) * _OLD_BLEEDING_CARE.rank

    def _phases(self) -> Sequence[Procedure]:
        return (*super()._phases(), self._play_on)

    def _play_on(self, w: Worlds) -> None:
        w.attempts = _UNTRIED
        if not self.antidote:
            w.ladder_care = np.where(w.needs_antidote, OUT_OF_REACH, w.ladder_care)
        # Dying that has a graver cause than the bleeding wound needs a treatment of its own.
        w.one_wound = w.one_wound & (w.bleeding_care >= w.ladder_care)
        w.collapse(w.ladder >= harm.STABLE, "knocked_out", "permanent_dose", "needs_antidote")
        _tidy(w)
        w.merge()
        # Equal minutes compare equal whenever help comes, so their odds are worked out once.
        patient = self.replace(help_after=0, hospital=0, pressure="medic")
        w.start_clock("minutes", -1)
        for minute, times in self._stretches():
            kind = _Minute(
                patient,
                self._bleeding_costs(minute),
                minute % MINUTES_PER_HOUR == 0,
                self._medics_turn(minute),
            )
            w.repeat("minutes", times, kind, _in_danger, {"kp": self.most_kp + 1})

    def _stretches(self) -> list[tuple[int, int]]:
        """The first minute and length of each run of minutes that are alike."""
        special = {*range(0, self.hospital, MINUTES_PER_HOUR)}
        if self._has_medic:
            special |= {self.help_after + later for later in (0, MINUTES_PER_HOUR, MINUTES_PER_HOUR + 1)}
        if self._pressed_from:
            special.add(self._pressed_from)
        starts = sorted(m for m in special | {minute + 1 for minute in special} if m < self.hospital)
        return [
            (start, end - start) for start, end in zip(starts, [*starts[1:], self.hospital], strict=False)
        ]

    @property
    def _has_medic(self) -> bool:
        return bool(self.medicine_dice or self.surgery_dice)

    @property
    def _pressed_from(self) -> int | None:
        """The minute in which someone starts to press on heavy bleeding."""
        if self.pressure == "anyone":
            return 1
        return max(self.help_after, 1) if self.pressure == "medic" and self._has_medic else None

    def _bleeding_costs(self, minute: int) -> tuple[int, int, int]:
        """The KP that this minute takes with no, light and heavy bleeding."""
        if not minute:
            return 0, 0, 0
        if self._pressed_from is None or minute < self._pressed_from:
            return 0, 1, _ROUNDS_PER_MINUTE
        return 0, 1, _ROUNDS_UNTIL_PRESSURE_HOLDS * (minute == self._pressed_from)

    def _medics_turn(self, minute: int) -> int | None:
        """Minutes since the medic came, with all the uneventful ones as 1."""
        since = minute - self.help_after
        if not self._has_medic or since < 0:
            return None
        return since if since in (0, MINUTES_PER_HOUR, MINUTES_PER_HOUR + 1) else 1

    def _treat(self, w: Worlds, of: Treated, care: Column) -> None:
        dice = np.where(care % 2, self.surgery_dice, self.medicine_dice)
        treat(w, dice, care // 2 + (not self.expertise) + self.medic_wounded, of)

    def _outputs(self, w: Worlds) -> Outputs:
        return {"fate": Named(np.where(harm.alive(w), _in_danger(w), FATES.index("dead")), FATES)}


@dataclass(frozen=True)
class _Minute:
    patient: Aftermath
    bleeding_costs: tuple[int, int, int]
    on_the_hour: bool
    medics_turn: int | None

    def __call__(self, w: Worlds) -> None:
        if any(self.bleeding_costs):
            cost = np.array(self.bleeding_costs)[w.bleeding]
            if w.tracing and cost:
                pressed = (w.bleeding == harm.HEAVY) & (cost < _ROUNDS_PER_MINUTE)
                w.note("pressure" if pressed else "bleeds", damage=cost)
            harm.lose_kp(w, self.patient, cost, stressful=False)
        survival_rolls(w, self.patient, self.on_the_hour)
        _tidy(w)
        if self.medics_turn is not None:
            w.when(_in_danger(w), self._tend)
            _tidy(w)

    def _tend(self, w: Worlds) -> None:
        """A minute is one treatment, and bleeding comes first."""
        turn = self.medics_turn
        w.busy = (w.bleeding > 0) & (w.bleeding_care < OUT_OF_REACH) & (turn in (0, MINUTES_PER_HOUR))
        w.when(w.busy > w.one_wound, lambda w: self.patient._treat(w, "bleeding", w.bleeding_care))
        w.when(w.busy & w.one_wound, lambda w: self._treat_ladder(w, "both"))
        due = w.attempts == _UNTRIED
        if turn == MINUTES_PER_HOUR:
            due |= w.attempts == _TRIED_ON_ARRIVAL
        elif turn == MINUTES_PER_HOUR + 1:
            due |= w.attempts < _TRIED_TWICE
        w.when(due & on_ladder(w) & (w.ladder_care < OUT_OF_REACH) & (w.busy == 0), self._treat_ladder)
        w.forget("busy")

    def _treat_ladder(self, w: Worlds, of: Treated = "ladder") -> None:
        first = _TRIED_ON_ARRIVAL if self.medics_turn == 0 else _TRIED_LATER
        w.attempts = np.where(w.attempts == _UNTRIED, first, _TRIED_TWICE)
        self.patient._treat(w, of, np.maximum(w.ladder_care, SHOCK_CARE.rank))


def _in_danger(w: Worlds) -> Column:
    return harm.alive(w) & ((w.ladder > harm.STABLE) | (w.bleeding > 0))


def _tidy(w: Worlds) -> None:
    """One who is stable again starts afresh if shock comes later. KP matter only while they can rise."""
    w.ladder_care = w.ladder_care * on_ladder(w)
    w.attempts = w.attempts * on_ladder(w)
    w.one_wound = w.one_wound * on_ladder(w)
    harm.lay_to_rest(w)
    w.collapse(w.bleeding == 0, "kp", "bleeding_care", "one_wound")
