"""Dice that were thrown on a real table."""

import re
from collections.abc import Iterable, Sequence

from rpgrules.core import problems as words
from rpgrules.core.errors import DiceNeeded, InputError, quoted
from rpgrules.core.kinds import Range
from rpgrules.core.real_dice import real_sides
from rpgrules.core.units import UNITS
from rpgrules.engine.trace import Step

Throws = str | Iterable[str | Iterable[int | str]]


def split_throws(throws: Throws) -> list[list[int | str]]:
    """Throws from lists or from text: "3 12 7 / 5", or "3.12.7_5" in a link."""
    try:
        parts = re.split(r"[/;_\n]", throws) if isinstance(throws, str) else list(throws)
        split = [re.findall(r"[^\s,.+]+", part) if isinstance(part, str) else list(part) for part in parts]
    except TypeError:
        raise InputError(words.NOT_THROWS.fill(value=quoted(throws)), "faces") from None
    return [list(throw) for throw in split if throw]


class ThrownFaces:
    """Hands the throws to a rule one by one, and checks that each is what the rule asks for."""

    def __init__(self, throws: Throws) -> None:
        self._throws = split_throws(throws)
        self._used = 0

    def __call__(self, step: Step, count: int, before: Sequence[Step]) -> list[int]:
        if self._used == len(self._throws):
            raise DiceNeeded(step, count, before)
        throw = _without_rerolled(self._throws[self._used], count, step.sides)
        self._used += 1
        faces = [_face(value, step.sides) for value in throw]
        if len(throw) != count:
            problem = words.WRONG_DICE_COUNT.fill(
                number=self._used, count=count, dice=UNITS["dice"][count != 1], given=len(throw)
            )
            raise InputError(problem, "faces")
        return faces

    def check_all_used(self) -> None:
        if self._used < len(self._throws):
            raise InputError(words.DICE_LEFT_OVER.fill(given=len(self._throws), used=self._used), "faces")


def _without_rerolled(throw: list[int | str], count: int, sides: int) -> list[int | str]:
    """A face that had to be thrown again can stand beside the one that replaced it."""
    real = real_sides(sides)
    kept = [value for value in throw if (_read(value, real) or 0) <= sides]
    return kept if len(kept) == count else throw


def _read(value: int | str, sides: int) -> float | None:
    # A ten-sided die prints its 10 as 0.
    return 10 if sides == 10 and value in (0, "0") else Range(1, sides).read("faces", value)


def _face(value: int | str, sides: int) -> int:
    if (face := _read(value, sides)) is None:
        raise InputError(
            (words.WRONG_FACE if real_sides(sides) == sides else words.THROW_AGAIN).fill(
                sides=sides, value=quoted(value)
            ),
            "faces",
        )
    return int(face)
