from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, ClassVar, cast

import numpy as np

from rpgrules.core.language import joined
from rpgrules.engine.rolled import OneWorld
from rpgrules.engine.tallies import highest
from rpgrules.riket.aftermath.minute import in_danger
from rpgrules.riket.aftermath.rule import Aftermath
from rpgrules.riket.healing import words
from rpgrules.riket.pieces import (
    T12,
    Choice,
    Count,
    Event,
    Outputs,
    Range,
    Text,
    Worlds,
    alive,
    harm,
    roll_successes,
)
from rpgrules.riket.pieces.critical import CRITICAL, DAYS_IN, HEALING, healing_of
from rpgrules.riket.pieces.rolls import NORMAL, VERY_HARD
from rpgrules.riket.pieces.sheet import lasting
from rpgrules.riket.pieces.steps import critical
from rpgrules.riket.pieces.traits import Injury

KP_PER_DAY = {"active": 0, "rest": 1, "hospital": 2}


@dataclass(frozen=True)
class _Time:
    """The days that one wound takes. A wound that has its days already is only tended."""

    unit: str
    needed: int
    hospital_dice: int
    wound: Injury | None
    """None for one of those that the odds tally."""

    def lengthen_recovery(self, w: Worlds) -> None:
        w.time = (self.wound and self.wound.days) or 1
        w.apart(self, "time")
        w.days = np.maximum(w.days, vars(w).pop("time"))
        w.merge()

    def __call__(self, w: Worlds) -> None:
        w.aside(lambda w: w.cite(concerns=words.which_wound(cast(Injury, self.wound), self.unit)))
        if self.unit in DAYS_IN and not (self.wound and self.wound.days):
            w.time = (number := w.roll(words.healing_time, T12)) * DAYS_IN[self.unit]
            w.note(words.healing_time, amount=number, unit=self.unit)
        if self.hospital_dice and self.unit in DAYS_IN:
            successes = roll_successes(w, words.hospital_care, self.hospital_dice, VERY_HARD)
            w.time = np.where(successes >= self.needed, (w.time + 1) // 2, w.time)
            w.note(words.hospital_care, successes=successes, needed=self.needed)
        w.note(words.wound_heals, days=w.time, wound=self.wound)


@dataclass(frozen=True, kw_only=True)
class Healing(Aftermath):
    """The days until KP are down to Tålighet and all wounds have healed, after any hazards and aftermath."""

    name = words.NAME
    headlines = words.headlines
    ending = words.ending
    _output_apart_from_stress = words.DAYS
    days_exact_up_to: ClassVar[float] = 1
    """A quantile."""

    care: Annotated[str, Choice(words.CARES[1:]), words.CARE] = "rest"
    hospital_dice: Annotated[int, Range(1, 40), words.HOSPITAL_DICE] = 6

    @property
    def has_aftermath(self) -> bool:
        return bool(self.steps) or self.state != "stable" or self.bleeding != "none"

    @property
    def keeps_tallies(self) -> bool:
        return bool(self.steps)

    def start(self, w: Worlds) -> None:
        super().start(w)
        # With this column, each hit also tallies its wounds by their way to heal.
        w.lasting_loss = 0

    def play_on(self, w: Worlds) -> None:
        super().play_on(w)
        w.note(words.admitted, when=in_danger)
        w.kp_days = w.days = -(-np.maximum(w.kp - self.toughness, 0) // KP_PER_DAY[self.care]) * alive(w)
        w.note(
            words.kp_heal,
            when=alive,
            kp=w.kp,
            toughness=self.toughness,
            rate=KP_PER_DAY[self.care],
            days=w.days,
        )
        w.collapse(w.days >= 0, "kp", "fokus", "medic_fokus", "budget", "attempts", *harm.CARE)
        # The fate asks only whether there is any danger left.
        w.collapse(w.ladder > harm.STABLE, "bleeding")
        w.bleeding = w.lump(w.bleeding, harm.LIGHT)
        w.merge()
        for wound, way in self._ways(self.wounds):
            w.when(alive(w), partial(self._heal, way, wound))
        w.aside(lambda w: w.when(alive(w), self._heal_new_wounds))

    def _heal_new_wounds(self, w: Worlds) -> None:
        """The odds get these dice from `highest`, without telling worlds apart by their wounds."""
        for kind, wound in zip(w.tallies(), self._new_wounds(cast(OneWorld, w)), strict=True):
            self._heal(kind - 1, wound.replace(days=None), w)

    def _new_wounds(self, w: OneWorld) -> list[Injury]:
        """In the order of the tallies. It goes by the rows rolled, since a step can have its own tables."""
        hits = (step for step in w.steps if step.label == critical)
        ways = [way for hit in hits if (way := healing_of(hit.details["wound"], hit.facts["row"])) >= 0]
        wounds = map(Injury.from_dict, lasting(w.steps, is_dying=False).get("wounds", ()))
        return [wound for wound, _ in sorted(zip(wounds, ways, strict=True), key=lambda pair: pair[1])]

    def _heal(self, way: int, wound: Injury | None, w: Worlds) -> None:
        w.in_parts(self._time(way, wound).lengthen_recovery)

    def _time(self, way: int, wound: Injury | None = None) -> _Time:
        is_tended = self.care == "hospital" and not (wound and wound.tended)
        return _Time(*HEALING[way], self.hospital_dice * is_tended, wound)

    def _ways(self, wounds: Sequence[Injury]) -> Iterator[tuple[Injury, int]]:
        """Those that heal, each with its position in `HEALING`."""
        tables = CRITICAL.of(self)
        for wound in wounds:
            way = healing_of(row, wound.row) if (row := wound.row_in(tables)) else -1
            if way >= 0 or wound.days:
                yield wound, way if way >= 0 else HEALING.index(("days", NORMAL))

    def outputs(self, w: Worlds) -> Outputs:
        return {
            words.DAYS: highest(
                w, w.days, alive(w), lambda kind: self._time(kind - 1), "time", self.days_exact_up_to
            ),
            words.KP_DAYS: Count(w.kp_days, where=alive(w)),
            words.PERMANENT_LOSS: Event(w.lasting_loss * alive(w)),
            **super().outputs(w),
        }

    def extras(self, w: OneWorld) -> dict[str, Any]:
        """`all_wounds` are the old and the new, each with its days. Those of the dead get none."""
        if not alive(w)[0]:
            return super().extras(w)
        # The hospital ends any danger. The outputs, which tell of it, have been read by now.
        w.ladder, w.bleeding = harm.STABLE, 0
        sheet = super().extras(w)["sheet"]
        old = [wound for wound, _ in self._ways(self.wounds)]
        days = [step.facts["days"] for step in w.steps if step.label == words.wound_heals]
        timed = [
            wound.replace(days=time, tended=wound.tended or self.care == "hospital")
            for wound, time in zip(old + self._new_wounds(w), days, strict=False)
        ]
        notes = [wound for wound in self.wounds if wound not in old]
        return {"sheet": sheet | {"all_wounds": [wound.to_dict() for wound in timed + notes]}}

    def explain(self) -> Text:
        return joined(
            [super().explain() if self.has_aftermath else None, words.explain(self, KP_PER_DAY[self.care])]
        )

    def uses(self, key: str) -> bool:
        return {"hospital_dice": self.care == "hospital", "hospital": self.has_aftermath}.get(key, True)

    def why_no_fokus(self) -> Text | None:
        return super().why_no_fokus() if self.has_aftermath else words.NO_FOKUS
