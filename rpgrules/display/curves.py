"""A rule's odds across its main parameter. They are cached, so dragging that parameter only moves a mark."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from rpgrules.core.chapter import Span
from rpgrules.core.language import Language, Text
from rpgrules.core.limits import at_lowest
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule, main_key, main_range
from rpgrules.display.figure import Plot
from rpgrules.display.plots import Band, stack
from rpgrules.display.settings import label_of

_MOST_BANDS = 64


@lru_cache(maxsize=64)
def odds_of(rule: Rule) -> Odds:
    return rule.odds()


def axis_title(rule: Rule, lang: Language, key: str = "") -> str:
    """Of a parameter, by default the main one."""
    parameter = rule.parameters[key or main_key(rule)]
    label, unit = label_of(parameter, lang), getattr(parameter.kind, "unit", "")
    return f"{label} ({unit})" if unit in ("m", "min") else label


def across(rule: Rule, output: str, span: Span, lang: Language) -> Plot:
    return _across(at_lowest(rule), output, span, lang)


@lru_cache(maxsize=8)
def _across(rule: Rule, output: str, span: Span, lang: Language) -> Plot:
    points = [point for point in rule.turning_points() if span.low <= point <= span.high]
    points = points[:: ceil(len(points) / _MOST_BANDS)]
    # A whole number's band is centred on it.
    shift = 0.5 if main_range(rule).whole else 0
    ends = [*points[1:], span.high + 2 * shift]
    sweep = rule.sweep(main_key(rule), points)
    bands = [
        Band(point, point - shift, end - shift, odds[output])
        for point, end, odds in zip(points, ends, sweep, strict=True)
    ]
    return stack(key_in(sweep[0], output), axis_title(rule, lang), bands, lang)


@lru_cache(maxsize=4)
def over_time(
    rule: Rule, odds: Callable[[Any], Sequence[Odds]], output: str, axis: Text, lang: Language
) -> Plot:
    ticks = odds(rule)
    bands = [Band(n, n - 0.5, n + 0.5, each[output]) for n, each in enumerate(ticks, 1)]
    return stack(key_in(ticks[0], output), axis(lang), bands, lang)


def key_in(odds: Odds, output: str) -> str:
    """The output's key as its rule declared it, with its name."""
    return next(key for key in odds if key == output)
