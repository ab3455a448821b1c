"""Dice that exist. A draw among five things is a T6 that is thrown again on 6."""

from rpgrules.core.language import Text

_SIDES = (4, 6, 8, 10, 12, 20, 100)
_PLAIN = Text("{count}T{real}", "{count}T{real}")
_REROLLED = Text("{count}T{real} (slå om över {sides})", "{count}T{real} (reroll above {sides})")


def real_sides(sides: int) -> int:
    return next((real for real in _SIDES if real >= sides), sides)


def notation(count: int, sides: int) -> Text:
    real = real_sides(sides)
    return (_PLAIN if real == sides else _REROLLED).fill(count=count, real=real, sides=sides)
