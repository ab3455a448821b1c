"""Komplikationspoäng: the game master's bank, with a log of how it came to be."""

from dataclasses import dataclass
from secrets import randbelow
from typing import Any, Literal, NamedTuple

import numpy as np

from rpgrules.core.errors import InputError
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.parameters import Parameter
from rpgrules.omen.complication.rule import T6
from rpgrules.omen.points import words

MOST_POINTS = 999
LONGEST_LOG = 200
REMOVED_EACH_MEETING = GAINED_EACH_MEETING = 2
REROLL_COST = MORKVITNER_COST = 1

Who = Literal["player", "npc", "ally"]
WHO = Parameter("who", Choice(words.ROLLERS), label=words.WHO)
POINTS = Parameter("points", Range(0, MOST_POINTS))
COST = Parameter("cost", Range(1, MOST_POINTS))
DAMAGE = Parameter("damage", Range(1, T6.sides))


def at_meeting_start(points: Any) -> Any:
    """For a number of points, or a column of them."""
    return np.maximum(points - REMOVED_EACH_MEETING, 0) + GAINED_EACH_MEETING


def gives_points(who: str) -> bool:
    return who == "player"


class Entry(NamedTuple):
    action: Literal["complication", "meeting", "reroll", "ability", "morkvitner", "set"]
    before: int
    after: int
    damage: int = 0
    """What the NPC took for Morkvitner that the bank could not pay for."""


@dataclass(frozen=True)
class Bank:
    """The game master's points. Each action gives a new bank, or raises `InputError`."""

    points: int = 0
    log: tuple[Entry, ...] = ()
    """The latest 200 actions, oldest first."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", POINTS.read(self.points))

    def save_complication(self, who: Who = "player") -> "Bank":
        if not gives_points(WHO.read(who)):
            raise InputError(words.NPCS_GIVE_NONE, "who")
        if self.points == MOST_POINTS:
            raise InputError(words.BANK_FULL.fill(most=MOST_POINTS), "points")
        return self._after(Entry("complication", self.points, self.points + 1))

    def start_meeting(self) -> "Bank":
        return self._after(Entry("meeting", self.points, int(at_meeting_start(self.points))))

    def reroll(self) -> "Bank":
        """Pays for a hostile NPC's reroll."""
        return self._after(Entry("reroll", self.points, self._less(REROLL_COST)))

    def racial_ability(self, cost: int) -> "Bank":
        return self._after(Entry("ability", self.points, self._less(COST.read(cost))))

    def morkvitner(self, damage: int | None = None) -> "Bank":
        """Costs a point. With none left the NPC takes 1T6: a real die's `damage`, or else a random one."""
        face = randbelow(T6.sides) + 1 if damage is None else DAMAGE.read(damage)
        if self.points >= MORKVITNER_COST:
            return self._after(Entry("morkvitner", self.points, self._less(MORKVITNER_COST)))
        return self._after(Entry("morkvitner", self.points, self.points, face))

    def set_points(self, points: int) -> "Bank":
        """A correction, which is logged like any action."""
        return self._after(Entry("set", self.points, POINTS.read(points)))

    def undo(self) -> "Bank":
        if not self.log:
            raise InputError(words.NOTHING_TO_UNDO)
        return Bank(self.log[-1].before, self.log[:-1])

    def _less(self, cost: int) -> int:
        if cost > self.points:
            raise InputError(words.TOO_FEW_POINTS.fill(cost=cost, points=self.points), "points")
        return self.points - cost

    def _after(self, entry: Entry) -> "Bank":
        return Bank(entry.after, (*self.log, entry)[-LONGEST_LOG:])
