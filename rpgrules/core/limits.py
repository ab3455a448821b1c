"""Reverse questions: how far can one parameter go before the risk is too great?

Every value that can change the odds is tried or ruled out, so nothing assumes that the risk only rises.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import inf
from typing import Any, NamedTuple

from rpgrules.core.cached_odds import sweep_of
from rpgrules.core.distribution import Distribution
from rpgrules.core.kinds import Range
from rpgrules.core.patience import remembered
from rpgrules.core.rule import RESOLUTION, Rule, main_key, main_range

_ROUNDING = 1e-12


class Stretch(NamedTuple):
    """Values that all keep the risk low enough, with the risk at either end."""

    low: float
    high: float
    risk_at_low: float
    risk_at_high: float


class Already(NamedTuple):
    """The condition that was asked about holds before the hazard begins."""

    condition: str
    names: tuple[str, ...] = ()
    """Empty for a rule's own, nameless character."""


class Limit(NamedTuple):
    stretches: list[Stretch]
    """Empty when no value works."""
    safest: float
    risks: dict[float, float]
    """At each value that was tried, and just under the next."""
    already: Already | None = None

    @property
    def least_risk(self) -> float:
        return min(self.risks.values())

    def just_past(self, value: float, downwards: bool) -> float | None:
        """The nearest value beyond this one whose risk is known."""
        beyond = (point for point in self.risks if (point < value if downwards else point > value))
        return min(beyond, key=lambda point: abs(point - value), default=None)


class Best(NamedTuple):
    value: float
    chance: float
    risk: float


def safe_limit(rule: Rule, output: str, outcome: str | int, most_risk: float, lowest: float = 0) -> Limit:
    """Where the chance of `outcome` or worse is at most `most_risk`, from the turning point `lowest` up."""

    def risks(rule: Rule, up_to: float = inf) -> dict[float, float]:
        found = _across(at_lowest(rule), output, up_to)
        return {point: chances.at_least(outcome) for point, chances in found.items() if point >= lowest}

    if quick := rule.never_worse(output):
        floors = risks(quick)
        found = risks(rule, _hopeless_from(floors, most_risk))
        # Where no value works, the safest one must be among those that are tried.
        found = risks(rule, _hopeless_from(floors, max(most_risk, min(found.values()))))
    else:
        found = risks(rule)
    covered = replace(main_range(rule), high=rule.farthest())
    return limit_of([*found], [*found.values()], most_risk, covered)


def _hopeless_from(floors: dict[float, float], most_risk: float) -> float:
    """The first value from which even the floor under the risk is too high."""
    hopeless = takewhile(lambda point: not _within(floors[point], most_risk), reversed(floors))
    return min(hopeless, default=inf)


def best_value(rule: Rule, output: str, aim: str, outcome: str | int, most_risk: float) -> Best | None:
    """The lowest value with the best chance of `aim`, among those whose risk of `outcome` is low enough."""
    found = _across(at_lowest(rule), output, inf)
    values = (Best(point, chances[aim], chances.at_least(outcome)) for point, chances in found.items())
    safe = [value for value in values if _within(value.risk, most_risk)]
    return max(safe, key=lambda value: round(value.chance, 12), default=None)


def at_lowest(rule: Rule) -> Rule:
    """Stands for the rule at any value of its main parameter."""
    return rule.at(main_key(rule), main_range(rule).low)


@remembered(16)
def _across(rule: Rule, output: str, up_to: float) -> dict[float, Distribution[Any]]:
    rule = rule.enough_for(output)
    points = [point for point in rule.turning_points() if point <= up_to]
    return {
        point: odds[output]
        for point, odds in zip(points, sweep_of(rule, main_key(rule), points), strict=True)
    }


def _within(risk: float, most_risk: float) -> bool:
    return risk <= most_risk * (1 + _ROUNDING)


def limit_of(points: Sequence[float], risks: Sequence[float], most_risk: float, allowed: Range) -> Limit:
    just_under = 1 if allowed.whole else RESOLUTION
    ends = [*(round(point - just_under, 9) for point in points[1:]), allowed.high]
    stretches: list[Stretch] = []
    open_ended = False
    for point, end, risk in zip(points, ends, risks, strict=False):
        if not _within(risk, most_risk):
            open_ended = False
        elif open_ended:
            stretches[-1] = stretches[-1]._replace(high=end, risk_at_high=risk)
        else:
            stretches.append(Stretch(point, end, risk, risk))
            open_ended = True
    least_risk = min(risks, default=0)
    # Risks that differ only in their rounding are equal, and then the first value stands for them all.
    safest = (point for point, risk in zip(points, risks, strict=False) if _within(risk, least_risk))
    known = dict(zip(points, risks, strict=False)) | dict(zip(ends[:-1], risks, strict=False))
    return Limit(stretches, next(safest, allowed.low), known)
