from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Any

import numpy as np

from rpgrules.core.language import joined
from rpgrules.core.results import Odds
from rpgrules.core.runs import follow
from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.riket.aftermath import words
from rpgrules.riket.aftermath.minute import (
    ROUNDS_PER_MINUTE,
    Medic,
    Minute,
    Outlook,
    Visit,
    assess,
    in_danger,
    visit_at,
)
from rpgrules.riket.chain.rule import Chain, OptionalSteps
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces import Choice, Outputs, Procedure, Range, Text, Worlds, alive, harm
from rpgrules.riket.pieces.body import HelperDice, RiketRule
from rpgrules.riket.pieces.critical import FIELD_SURGERY, SHOCK_CARE, CriticalTable
from rpgrules.riket.pieces.rolls import NORMAL
from rpgrules.riket.pieces.survival import MINUTES_PER_HOUR, Carer, MedicAbilities, MedicFokus
from rpgrules.riket.pieces.traits import STABILISING
from rpgrules.riket.pieces.words import DIFFICULTIES, EXPERTISE, FLAMES_LEFT_OUT

ROUNDS_UNTIL_PRESSURE_HOLDS = 1
_OF_A_PATIENT = ("fysik", "vilja", "talighet", "modifiers", "same_blow")
_OF_PLAY = ("stress", "stabilitet", "strain", "momentum", "twelve_now", "survival_fokus")
_ABOVE_NORMAL = Choice(DIFFICULTIES[NORMAL + 1 :])

Minutes = Annotated[int, Range(0, 1440, "min")]
HelpAfter = Annotated[Minutes, words.HELP_AFTER]
Hospital = Annotated[Minutes, words.HOSPITAL]
Pressure = Annotated[str, Choice(words.PRESSURES), words.PRESSURE]
Antidote = Annotated[bool, words.ANTIDOTE]


@dataclass(frozen=True, kw_only=True)
class Aftermath(Chain):
    """A chain, played on until the character is dead, out of danger or in hospital.

    `help_after` is the minute of the first treatment roll. With no dice, nobody treats.
    """

    name = words.NAME
    headlines = words.headlines
    ending = words.ending
    dose_outlasts_steps = False

    steps: OptionalSteps = ()
    help_after: HelpAfter = 1
    hospital: Hospital = 60
    medicine_dice: Annotated[int, Range(0, 40), words.MEDICINE_DICE] = 0
    surgery_dice: Annotated[int, Range(0, 40), words.SURGERY_DICE] = 0
    expertise: Annotated[bool, EXPERTISE] = False
    medic_wounded: Annotated[bool, words.MEDIC_WOUNDED] = False
    pressure: Pressure = "medic"
    antidote: Antidote = False
    medicine_harder: Annotated[int, Range(-3, 3), words.MEDICINE_HARDER] = 0
    surgery_harder: Annotated[int, Range(-3, 3), words.SURGERY_HARDER] = 0
    medicine_at_least: Annotated[str, _ABOVE_NORMAL, words.MEDICINE_AT_LEAST] | None = None
    surgery_at_least: Annotated[str, _ABOVE_NORMAL, words.SURGERY_AT_LEAST] | None = None
    medic_fokus: MedicFokus | None = None
    medic_abilities: MedicAbilities = ()
    helper_dice: HelperDice = 0

    @property
    def has_medic(self) -> bool:
        return bool(self.medicine_dice or self.surgery_dice)

    @property
    def may_bleed_heavily(self) -> bool:
        return self.bleeding == "heavy" or self._may_cause(harm.HEAVY)

    @property
    def may_hide_light_bleeding(self) -> bool:
        """Only the worst wound counts, and pressure stops that one."""
        return self.bleeding == "heavy" and self.pressed_from is not None and self._may_cause(harm.LIGHT)

    def _may_cause(self, bleeding: int) -> bool:
        rows = (table[key] for table, key in self.rows_in_use())
        return any(isinstance(row, CriticalTable) and bleeding in row.effects.bleeding for row in rows)

    @property
    def pressed_from(self) -> int | None:
        """The minute in which someone starts to press on heavy bleeding."""
        if self.pressure == "anyone":
            return 1
        return max(self.help_after, 1) if self.pressure == "medic" and self.has_medic else None

    def start(self, w: Worlds) -> None:
        super().start(w)
        causes = self.causes_of_dying()
        w.ladder_care = max((wound.field_care for wound in causes), default=SHOCK_CARE)
        w.bleeding_care, w.one_wound = max(
            ((wound.field_care, wound in causes) for wound in self.causes_of_bleeding()),
            default=(FIELD_SURGERY * (self.bleeding != "none"), False),
        )
        w.needs_antidote = any(wound.antidote for wound in causes)

    def phases(self) -> Sequence[Procedure]:
        return (*self.hazards(), self.play_on)

    def play_on(self, w: Worlds) -> None:
        """From the end of the last hazard until the hospital."""
        self.take_stock(w)
        w.start_clock(words.MINUTE, -1)
        for minute, times in self.minutes():
            w.repeat(words.MINUTE, times, minute, in_danger, {"kp": self.most_kp + 1})

    def take_stock(self, w: Worlds) -> None:
        """What comes before minute 0."""
        if not self.has_medic:
            w.collapse(alive(w), *harm.CARE)
        assess(w, self.patient, self.antidote)
        if "fokus" in w and self.has_medic:
            w.medic_fokus = self.fokus_or_momentum(self.medic_fokus)

    @property
    def patient(self) -> Damage:
        """Only what a minute depends on, so that equal minutes compare equal whoever helps and whenever."""
        keys = (*_OF_A_PATIENT, *_OF_PLAY * self.needs_planner)
        return Damage(value=0, **{key: getattr(self, key) for key in keys})

    @property
    def medic(self) -> Medic:
        harder = (not self.expertise) + self.medic_wounded
        return Medic(
            self.medicine_dice,
            self.surgery_dice,
            harder + self.medicine_harder,
            harder + self.surgery_harder,
            (_floor(self.medicine_at_least), _floor(self.surgery_at_least)),
            Carer(self.medic_abilities, self.helper_dice),
            self.patient,
        )

    def minutes(self) -> Iterator[tuple[Minute, int]]:
        """Until the hospital: each minute, and how many times in a row it comes."""
        medic = self.medic
        patient, heals = medic.patient, STABILISING in self.medic_abilities
        for (costs, on_the_hour, visit, outlook), alike in groupby(range(self.hospital), self._kind_of):
            minute = Minute(patient, costs, on_the_hour, (medic, visit) if visit else None, outlook, heals)
            yield minute, len(list(alike))

    def bleeding_costs(self, minute: int) -> tuple[int, int, int]:
        """The KP that this minute takes with no, light and heavy bleeding."""
        if not minute:
            return 0, 0, 0
        pressed_from = self.pressed_from if self.pressure == "anyone" or self.medic_works(minute) else None
        if pressed_from is None or minute < pressed_from:
            return 0, 1, ROUNDS_PER_MINUTE
        return 0, 1, ROUNDS_UNTIL_PRESSURE_HOLDS if minute == pressed_from else 0

    def medic_works(self, minute: int) -> bool:
        return self.has_medic

    def _kind_of(self, minute: int) -> tuple[tuple[int, int, int], bool, Visit | None, Outlook]:
        visit = visit_at(minute - self.help_after) if self.medic_works(minute) else None
        return self.bleeding_costs(minute), minute % MINUTES_PER_HOUR == 0, visit, self._outlook(minute)

    def _outlook(self, minute: int) -> Outlook:
        if self.spend == "never":
            return Outlook()
        visits = [self.help_after + since for since in (0, MINUTES_PER_HOUR, MINUTES_PER_HOUR + 1)]
        later = [visit for visit in visits if minute < visit < self.hospital and self.has_medic]
        heavy = fatal = self.most_kp + 1
        if (
            self.pressed_from
            and not self.bleeding_costs(max(self.hospital, self.pressed_from + 1))[harm.HEAVY]
        ):
            until_pressed = range(minute + 1, self.pressed_from + 1)[:fatal]
            heavy = min(sum(self.bleeding_costs(m)[harm.HEAVY] for m in until_pressed), fatal)
        return Outlook(
            new_scene=minute > 0 and minute % MINUTES_PER_HOUR == 0,
            still_to_bleed=(0, fatal, heavy),
            medic_returns=any(visit // MINUTES_PER_HOUR == minute // MINUTES_PER_HOUR for visit in later),
            last_visit_made=not later,
        )

    def outputs(self, w: Worlds) -> Outputs:
        return {words.FATE: Named(np.where(alive(w), in_danger(w), words.FATES.index("dead")), words.FATES)}

    def odds_across(self, key: str, settings: Sequence[Any]) -> list[Odds]:
        if key not in ("help_after", "hospital"):
            return super().odds_across(key, settings)
        hurt = follow(self.worlds(), self.hazards())
        variants = (self.replace(**{key: value}) for value in settings)
        return [variant.finish(hurt.copy(), [variant.play_on]) for variant in variants]

    def explain(self) -> Text:
        return joined([super().explain(), words.explain_care(self)])

    def caveats(self) -> Sequence[Text]:
        return (*[FLAMES_LEFT_OUT] * self.ignores_flames, *RiketRule.caveats(self))

    @property
    def fokus_outlasts_steps(self) -> bool:
        return self.survival_fokus

    def why_no_fokus(self) -> Text | None:
        return None if self.survival_fokus or self.has_medic else super().why_no_fokus()

    def loss(self, w: Worlds) -> Column:
        return harm.ladder_loss(w)


def _floor(at_least: str | None) -> int:
    return DIFFICULTIES.index(at_least) - NORMAL if at_least else 0
