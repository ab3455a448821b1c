"""The choices that a player makes in a roll: given beforehand, asked for, or left to the advice."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from rpgrules.core import problems as words
from rpgrules.core.errors import ChoiceNeeded, InputError, Option, quoted
from rpgrules.core.kinds import Range
from rpgrules.core.runs import follow, odds_after
from rpgrules.engine.planner import Planner
from rpgrules.engine.rolled import Decision

if TYPE_CHECKING:
    from rpgrules.core.rule import Rule

Choices = str | int | Iterable[int | str]


def split_choices(choices: Choices) -> list[Any]:
    """From a list or from text: "1 0 2", or "1.0.2" in a link."""
    if isinstance(choices, str):
        return re.findall(r"[^\s,._/;]+", choices)
    return list(choices) if isinstance(choices, Iterable) else [choices]


class Player:
    """Makes the given choices in order. After those it follows the advice, or stops to ask."""

    def __init__(
        self, rule: "Rule", choices: Choices = (), ask: bool = False, seed: int | None = None
    ) -> None:
        self._rule, self._given, self._ask, self._seed = rule, split_choices(choices), ask, seed
        self._used = 0

    def __call__(self, decision: Decision) -> int:
        if self._used < len(self._given):
            return self._next_given(len(decision.costs) - 1)
        w = Planner(decision.past)
        try:
            follow(w, [self._rule.begin, *self._rule.phases(), self._rule.conclude]).settle(self._rule.loss)
        except InputError:
            if not self._ask:
                raise
            # The dice are thrown, so the player must get to choose even where no advice can be worked out.
            unweighed = [Option(number, **cost) for number, cost in enumerate(decision.costs)]
            raise ChoiceNeeded(decision.step, unweighed, decision.before, self._seed) from None
        losses, best = w.first_choice()
        if not self._ask:
            return best
        options = []
        for number, (loss, cost) in enumerate(zip(losses, decision.costs, strict=True)):
            w.take(number)
            risk = min(float(w.weights @ (self._rule.loss(w) >= 1)), 1.0)
            odds = odds_after(w, (), self._rule.report).of(self._rule)
            options.append(Option(number, number == best, risk, loss, odds, **cost))
        raise ChoiceNeeded(decision.step, options, decision.before, self._seed)

    def check_all_used(self) -> None:
        if self._used < len(self._given):
            raise InputError(words.CHOICES_LEFT_OVER.fill(given=len(self._given), used=self._used), "choices")

    def _next_given(self, most: int) -> int:
        given = self._given[self._used]
        self._used += 1
        if (choice := Range(0, most).read("choices", given)) is None:
            problem = words.WRONG_CHOICE.fill(number=self._used, most=most, value=quoted(given))
            raise InputError(problem, "choices")
        return int(choice)
