"""What a question is made of."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from rpgrules.core import problems as words
from rpgrules.core.errors import InputError, quoted
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Text
from rpgrules.core.rule import Rule
from rpgrules.core.units import UNIT_TERMS
from rpgrules.engine.trace import Step

T = TypeVar("T")
R = TypeVar("R", bound=Rule, covariant=True)
SEEDS = 10**6
TYPED_ANSWER = Range(-999, 999)
_TIMES = Choice(
    UNIT_TERMS[unit] for unit in ("seconds", "rounds", "minutes", "hours", "days", "weeks", "months", "years")
)
# The pages write numbers as "5 KP", "rad 7", "10+", "4T12" and "− 2".
_AS_WRITTEN = re.compile(r"(?:[^\W\d]+ )?([-+−–]?) ?([0-9]+) ?(?:\+|[TD]12|[^\W\d]+)?\.?", re.IGNORECASE)


class Dealer:
    """Draws only on `random()`, which Python keeps stable, so that a link to a question stays good."""

    def __init__(self, seed: int) -> None:
        self._draw = Random(seed).random

    def number(self, low: int, high: int) -> int:
        return low + int(self._draw() * (high - low + 1))

    def pick(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[self.number(0, len(listed) - 1)]

    def one_in(self, times: int) -> bool:
        return self.number(1, times) == 1


class Deal(Generic[R]):
    """A rule, its situation in words, and one roll of it. `keys` are the settings that the player is told."""

    def __init__(self, dealer: Dealer, rule: R, situation: Text, *keys: str) -> None:
        self.rule, self.situation, self.keys = rule, situation, keys
        self.roll = rule.roll(dealer.number(1, SEEDS))

    def steps(self, *labels: str) -> list[Step]:
        return [step for step in self.roll.trace if step.label in labels]

    def first(self, label: str) -> Step:
        for step in self.steps(label):
            return step
        raise NotInThisRoll

    def before(self, step: Step) -> Sequence[Step]:
        return self.roll.trace[: self.roll.trace.index(step)]


class NotInThisRoll(Exception):
    """The dice never led to the step that was to be asked about."""


@dataclass(frozen=True)
class Question:
    situation: Text
    ask: Text
    answer: int | str
    why: Text
    case: Hashable
    """Questions of one kind are dealt so that each case is about as common as any other."""
    options: Mapping[str, Text] = field(default_factory=dict)
    """Empty when the answer is a number."""
    given: Sequence[Text] = ()
    told: Sequence[Step] = ()
    """What has happened so far, shown in full."""
    thrown: Sequence[Step] = ()
    """Shown as bare dice."""
    solution: Sequence[Step] = ()
    link: Mapping[str, object] = field(default_factory=dict)
    """The scenario and seed, for the rule's own page."""
    is_deduction: bool = False
    """The pages write it with a minus, which a phone's number pad lacks, so its sign does not count."""

    def read(self, typed: str) -> int | str:
        """What is no answer at all raises `InputError`, so that it is not taken for a miss."""
        if self.options:
            if typed not in self.options:
                raise InputError(words.NOT_AN_OPTION)
            return typed
        if not typed.strip():
            raise InputError(words.NO_ANSWER)
        asked_in, typed_in = _times_in(self.ask.en), _times_in(typed)
        if asked_in and typed_in and typed_in[0] not in asked_in:
            raise InputError(words.OTHER_UNIT.fill(unit=UNIT_TERMS[asked_in[-1]].name))
        written = _AS_WRITTEN.fullmatch(" ".join(typed.split()))
        if (number := TYPED_ANSWER.read("answer", "".join(written.groups()) if written else typed)) is None:
            raise InputError(words.NOT_A_NUMBER.fill(value=quoted(typed), most=TYPED_ANSWER.high))
        return abs(int(number)) if self.is_deduction else int(number)

    def name(self, answer: int | str) -> Text:
        written = str(-int(answer) if self.is_deduction else answer).replace("-", "−")
        return self.options.get(str(answer), Text(written, written))


def _times_in(text: str) -> list[str]:
    return [unit for word in re.findall(r"[^\W\d]+", text) if (unit := _TIMES.read("unit", word))]


Asker = Callable[[Dealer], Question]
