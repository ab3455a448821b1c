"""Errors that users cause, worded for them in both languages."""

from collections.abc import Sequence

from rpgrules.engine.trace import Step
from rpgrules.text import Text
from rpgrules.text import problems as words


class InputError(ValueError):
    """A value, key or file that cannot be used. `str()` gives the English message."""

    def __init__(self, message: Text, key: str | None = None) -> None:
        super().__init__(message.en)
        self.message = message
        self.key = key

    def __reduce__(self) -> tuple[object, ...]:
        return InputError, (self.message, self.key)


class DiceNeeded(InputError):
    """The typed-in dice ran out. Says what to throw next, and what has happened so far."""

    def __init__(self, step: Step, count: int, steps: Sequence[Step]) -> None:
        super().__init__(words.DICE_NEEDED.fill(count=count, sides=step.sides, label=step.label), "faces")
        self.label, self.sides, self.count, self.time = step.label, step.sides, count, step.time
        self.steps = tuple(steps)


def quoted(value: object) -> str:
    """A user's value for a one-line message."""
    shown = "a huge number" if isinstance(value, int) and value.bit_length() > 200 else repr(value)
    return shown if len(shown) <= 40 else shown[:39] + "…"
