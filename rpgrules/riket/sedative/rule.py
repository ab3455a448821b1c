from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from rpgrules.core.parameters import Parameter
from rpgrules.core.tables import Row, Table
from rpgrules.engine.columns import Column
from rpgrules.engine.outputs import Named
from rpgrules.riket.pieces import T12, Choice, Hazard, Outputs, Procedure, Range, Text, Worlds, alive, harm
from rpgrules.riket.pieces.body import HelperDice
from rpgrules.riket.pieces.critical import HLR
from rpgrules.riket.pieces.fokus import NOBODY, OWN, Boost, attribute_roll
from rpgrules.riket.pieces.play_words import precise_dose
from rpgrules.riket.pieces.rolls import SIDES
from rpgrules.riket.pieces.traits import PRECISE_DOSE
from rpgrules.riket.sedative import words

AFFECTED, ASLEEP, STOPS_BREATHING = range(3)
_SLEEP_DICE = 2


@dataclass(frozen=True, kw_only=True)
class Drug(Row):
    sleep: Annotated[int, Range(1, 30)]
    dying: Annotated[int, Range(1, 30)]
    onset_seconds: Annotated[int, Range(1, 7200)] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        Parameter("dying", Range(self.sleep, 30)).read(self.dying)


DRUGS = Table("sedative", Drug).from_book(__package__)


@dataclass(frozen=True, kw_only=True)
class Sedative(Hazard):
    """One T12 against a threshold for sleep and one for respiratory arrest."""

    name = words.NAME
    explain = words.explain
    headlines = words.headlines
    ending = words.ending
    risk = words.RISK
    rulings = ("expert_success",)
    _of_another = ("fokus", "abilities", "stress", "stabilitet")

    drug: Annotated[str, DRUGS, words.DRUG]
    doses: Annotated[int, Range(1, 20), words.DOSES, words.MAIN] = 1
    dosing: Annotated[str, Choice(words.DOSINGS), words.DOSING] = "none"
    doser_dice: Annotated[int, Range(1, 40), words.DOSER_DICE] = 6
    respirator: Annotated[bool, words.RESPIRATOR, words.RESPIRATOR_HELPS] = False
    helper_dice: HelperDice = 0

    @property
    def asleep_threshold(self) -> int:
        return DRUGS.of(self)[self.drug].sleep - (self.doses - 1)

    @property
    def dying_threshold(self) -> int:
        """Before any rolled successes."""
        return DRUGS.of(self)[self.drug].dying - (self.doses - 1) + self.automatic_success

    @property
    def automatic_success(self) -> bool:
        return self.dosing in ("expert", "expert_rolls") and self.expert_success == "counts"

    @property
    def doser_rolls(self) -> bool:
        return self.dosing in ("layman", "expert_rolls")

    @property
    def _useful_successes(self) -> int:
        """With so many, the breathing cannot stop."""
        return 0 if self.respirator else max(SIDES + 1 - self.dying_threshold, 0)

    def exposure(self) -> Sequence[Procedure]:
        return (self._measure_dose, self._take_effect)

    def _measure_dose(self, w: Worlds) -> None:
        w.margin = 0
        if self.doser_rolls:
            is_precise = PRECISE_DOSE in self.abilities and self._useful_successes
            w.cite(by_doser=True)
            w.margin = attribute_roll(
                w,
                self,
                words.dosing,
                self.doser_dice,
                self._useful_successes,
                # In a chain the Fokus is the victim's, and the doser is someone else.
                purse=NOBODY if self.later else OWN,
                helper_dice=self.helper_dice,
                boost=Boost(precise_dose, 2, rerolls_ones=True) if is_precise else None,
            )
            w.cite(by_doser=False)
            w.merge()
        w.note(words.dosing, when=self.doser_rolls, successes=w.margin, dying=self.dying_threshold + w.margin)

    def _take_effect(self, w: Worlds) -> None:
        onset = DRUGS.of(self)[self.drug].onset_seconds
        w.note(words.sedative_onset, when=bool(onset), seconds=onset)
        face = w.roll(words.sedative, T12)
        dying = self.dying_threshold + w.margin
        overdose = ASLEEP if self.respirator else STOPS_BREATHING
        w.effect = np.where(face >= dying, overdose, face >= self.asleep_threshold)
        w.note(
            words.sedative,
            asleep=self.asleep_threshold,
            dying=dying,
            effect=Named(w.effect, words.EFFECTS),
            respirator=(face >= dying) & self.respirator,
        )
        w.knocked_out = w.knocked_out | (w.effect > AFFECTED)
        if "agitated" in w:
            w.impaired = 1
        harm.climb(w, _overdosed(w) * harm.ACUTE)
        harm.need_care(w, _overdosed(w) * HLR)
        w.aside(lambda w: w.when(w.effect == ASLEEP, _sleep))
        # Not thrown, since stored links and programs give no dice for it.
        w.note(words.overdose_sleep, when=lambda w: _overdosed(w) & alive(w), minutes=_SLEEP_DICE * SIDES)
        w.note(words.overdose_kills, when=lambda w: _overdosed(w) & ~alive(w))

    def outputs(self, w: Worlds) -> Outputs:
        effects = words.EFFECTS_ON_THE_ACUTE if self.state == "acute" else words.EFFECTS
        return {words.EFFECT: Named(w.effect, effects)}

    def uses(self, key: str) -> bool:
        return key not in ("doser_dice", "helper_dice") or self.doser_rolls

    def loss(self, w: Worlds) -> Column:
        return _overdosed(w).astype(np.intp)

    def why_no_fokus(self) -> Text | None:
        if not self.doser_rolls or self.later:
            return words.NOBODY_DOSES
        return None if self._useful_successes else words.NO_OVERDOSE


def _overdosed(w: Worlds) -> Column:
    return np.asarray(w.effect == STOPS_BREATHING)


def _sleep(w: Worlds) -> None:
    w.note(words.sleep, minutes=w.roll(words.sleep, T12, _SLEEP_DICE))
