"""Errors that users cause, worded for them in both languages."""

import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from rpgrules.core import problems as words
from rpgrules.core.language import Text, joined
from rpgrules.core.real_dice import notation
from rpgrules.core.telling import title_of
from rpgrules.engine.trace import Step, Traced, plain


class InputError(ValueError):
    """A value, key or file that cannot be used. `str()` gives the English message."""

    def __init__(self, message: Text, key: str | None = None) -> None:
        super().__init__(message.en)
        self.message = message
        self.key = key

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (type(self), self.args), vars(self)

    def __str__(self) -> str:
        return self.message.en


def _unpickled(kind: type[InputError], args: tuple[object, ...]) -> InputError:
    return kind.__new__(kind, *args)


class TooMuchPlay(InputError):
    """Fokus or Stress make too many states. The message names keys, so a page words its own."""

    def __init__(self, step: int | None = None) -> None:
        super().__init__(words.TOO_MUCH_PLAY)
        self.step = step


class NotInResult(InputError, KeyError):
    """An output or an outcome that a result lacks. Results are mappings, so it is a `KeyError` too."""

    def __init__(self, key: object, known: Iterable[object]) -> None:
        keys = list(map(str, known))
        listed = ", ".join(keys if len(keys) <= 12 else [*keys[:3], "…", keys[-1]])
        super().__init__(words.NOT_IN_RESULT.fill(key=quoted(key), keys=listed))


class _Stopped(InputError, Traced):
    """A roll that cannot go on without an answer to `asked`."""

    def __init__(self, message: Text, key: str, asked: Step, trace: Sequence[Step]) -> None:
        super().__init__(message, key)
        self.asked, self.trace = asked, tuple(trace)
        self.label, self.time = str(asked.label), plain(asked.time)


class DiceNeeded(_Stopped):
    """The typed-in dice ran out. Says what to throw next, and what has happened so far."""

    def __init__(self, step: Step, count: int, steps: Sequence[Step]) -> None:
        problem = words.DICE_NEEDED.fill(dice=notation(count, step.sides), label=title_of(step))
        super().__init__(problem, "faces", step, steps)
        self.sides, self.count = step.sides, count


class Option(NamedTuple):
    """One way to answer a choice. What follows it assumes best play from then on.

    Where that is too much to work out, no option is `best`, and none has a `risk`, a `loss` or `odds`.
    """

    number: int
    """The dice to buy, or 1 for yes."""
    best: bool = False
    risk: float | None = None
    """The chance of what the rule's `risk` names."""
    loss: float | None = None
    odds: Mapping[str, Any] | None = None
    """The rule's `Odds`."""
    fokus_cost: int = 0
    stress_cost: int = 0
    komplikation: float = 0
    """The chance of one on these dice."""
    successes: int | None = None
    """Of the roll that the choice can add to: those so far, or None before its throw."""
    needed: int | None = None
    """None where each success counts by itself, as in a tumble."""
    useful: int | None = None
    """More successes than these change nothing."""


class ChoiceNeeded(_Stopped):
    """The roll stopped where the player has a choice. Roll again with the same dice and one more choice."""

    def __init__(
        self, step: Step, options: Sequence[Option], steps: Sequence[Step], seed: int | None
    ) -> None:
        self.best = next((option.number for option in options if option.best), None)
        problem = words.CHOICE_NEEDED.fill(most=len(options) - 1, label=step.label)
        advice = None if self.best is None else words.IS_BEST.fill(best=self.best)
        super().__init__(joined([problem, advice], ", "), "choices", step, steps)
        self.options, self.seed = tuple(options), seed
        self.choices = [step.choice for step in steps if step.choice is not None]


def quoted(value: object) -> str:
    """A user's value for a one-line message."""
    shown = "a huge number" if isinstance(value, int) and value.bit_length() > 200 else repr(value)
    return shown if len(shown) <= 40 else shown[:39] + "…"


# Tracebacks and pickles name the public module.
InputError.__module__ = DiceNeeded.__module__ = ChoiceNeeded.__module__ = "rpgrules.errors"


@contextmanager
def within(place: Text | str) -> Iterator[None]:
    """Says where in a file an error was found."""
    try:
        yield
    except InputError as error:
        error.message = words.WITHIN.fill(place=place, problem=error.message)
        error.args = (error.message.en,)
        raise


def wrong_kind(key: str, kind: Text, value: object) -> InputError:
    return InputError(words.MUST_BE.fill(key=key, kind=kind, value=quoted(value)), key)


def warn(message: str) -> None:
    """At the user's own line, however deep the call. Python shows a warning once for each line."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("rpgrules."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
