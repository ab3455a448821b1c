"""A rule's odds across its main parameter. They are cached, so dragging that parameter only moves a mark."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, cast

from rpgrules.core.cached_odds import sweep_of
from rpgrules.core.chapter import Span
from rpgrules.core.kinds import Range
from rpgrules.core.language import Language, Text
from rpgrules.core.patience import remembered
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule, main_key
from rpgrules.display.figure import Plot
from rpgrules.display.plots import Band, stack
from rpgrules.display.settings import label_of

_MOST_BANDS = 64


def axis_title(rule: Rule, lang: Language, key: str = "") -> str:
    """Of a parameter, by default the main one."""
    parameter = rule.parameters[key or main_key(rule)]
    label, unit = label_of(parameter, lang), getattr(parameter.kind, "unit", "")
    return f"{label} ({unit})" if unit in ("m", "min") else label


def across(rule: Rule, output: str, span: Span, lang: Language, key: str = "") -> Plot:
    key = key or main_key(rule)
    return _across(rule.at(key, span.low), key, output, span, lang)


# Room for every page's opening curve in both languages, which a server's kernels are born with.
@remembered(48)
def _across(rule: Rule, key: str, output: str, span: Span, lang: Language) -> Plot:
    tried = rule.turning_points() if key == main_key(rule) else range(span.low, span.high + 1)
    points = [point for point in tried if span.low <= point <= span.high]
    points = points[:: ceil(len(points) / _MOST_BANDS)]
    # A whole number's band is centred on it.
    shift = 0.5 if cast(Range, rule.parameters[key].kind).whole else 0
    ends = [*points[1:], span.high + 2 * shift]
    sweep = sweep_of(rule.enough_for(output), key, points)
    bands = [
        Band(point, point - shift, end - shift, odds[output])
        for point, end, odds in zip(points, ends, sweep, strict=True)
    ]
    return stack(key_in(sweep[0], output), axis_title(rule, lang, key), bands, lang)


@remembered(16)
def over_time(
    rule: Rule, odds: Callable[[Any], Sequence[Odds]], output: str, axis: Text, lang: Language
) -> Plot:
    ticks = odds(rule)
    bands = [Band(n, n - 0.5, n + 0.5, each[output]) for n, each in enumerate(ticks, 1)]
    return stack(key_in(ticks[0], output), axis(lang), bands, lang)


def key_in(odds: Odds, output: str) -> str:
    """The output's key as its rule declared it, with its name."""
    return next(key for key in odds.named if key == output)
