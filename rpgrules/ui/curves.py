"""A rule's odds across its main parameter. They are cached, so dragging that parameter only moves a mark."""

from functools import lru_cache
from math import ceil

from rpgrules.planning.limits import MAIN_KEY, main_range, turning_points
from rpgrules.results import Odds
from rpgrules.rule import Rule
from rpgrules.text import Language
from rpgrules.text.labels import label_of
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Plot
from rpgrules.ui.plots import Band, stack

_MOST_BANDS = 64


@lru_cache(maxsize=64)
def odds_of(rule: Rule) -> Odds:
    return rule.odds()


def axis_title(rule: Rule, lang: Language) -> str:
    label, unit = label_of(MAIN_KEY[rule.name], rule.name)(lang), main_range(rule).unit
    return f"{label} ({unit})" if unit in ("m", "min") else label


def at_lowest(rule: Rule) -> Rule:
    """Stands for the rule at any value of its main parameter."""
    return rule.replace(**{MAIN_KEY[rule.name]: main_range(rule).low})


def across(rule: Rule, output: str, span: Span, lang: Language) -> Plot:
    return _across(at_lowest(rule), output, span, lang)


@lru_cache(maxsize=8)
def _across(rule: Rule, output: str, span: Span, lang: Language) -> Plot:
    points = [point for point in turning_points(rule) if span.low <= point <= span.high]
    points = points[:: ceil(len(points) / _MOST_BANDS)]
    # A whole number's band is centred on it.
    shift = 0.5 if main_range(rule).whole else 0
    ends = [*points[1:], span.high + 2 * shift]
    sweep = rule.sweep(MAIN_KEY[rule.name], points)
    bands = [
        Band(point, point - shift, end - shift, odds[output])
        for point, end, odds in zip(points, ends, sweep, strict=True)
    ]
    return stack(output, axis_title(rule, lang), bands, lang)
