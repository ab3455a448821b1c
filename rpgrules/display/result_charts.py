"""Which chart a result's `.chart()` gives."""

from collections.abc import Container, Sequence
from itertools import pairwise
from math import nan
from typing import Any

from rpgrules.core import problems
from rpgrules.core.distribution import Distribution, View
from rpgrules.core.errors import InputError, NotInResult
from rpgrules.core.kinds import Range, Scenarios
from rpgrules.core.language import Language, Term, name_of
from rpgrules.core.numbers import complement
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds, Sweep
from rpgrules.display import plots, words
from rpgrules.display.charts import Chart
from rpgrules.display.curves import axis_title, key_in
from rpgrules.display.settings import label_of, summary, title_of, value_of
from rpgrules.display.standalone import standalone

_NO_OR_YES = [Term(text.en, text.sv, text.en) for text in map(words.YES_OR_NO.__getitem__, (False, True))]


def of_distribution(chances: Distribution[Any], view: View, lang: Language, subtitle: str = "") -> Chart:
    name = name_of(chances.output or words.OUTCOME(lang))(lang)
    if plots.is_named(chances):
        plot = plots.bars(chances.output, chances, view, lang)
    else:
        plot = plots.columns(name, chances, view, lang)
    return standalone(plot, name + plots.viewed_as(view, lang), subtitle)


def of_odds(odds: Odds, output: str | None, view: View, lang: Language) -> Chart:
    output = _chosen(odds, output)
    if isinstance(value := odds[output], float):
        value = Distribution(dict(zip(_NO_OR_YES, (complement(value), value), strict=True)), output=output)
    elif not isinstance(value, Distribution):
        value = Distribution({value: 1.0}, output=output)
    return of_distribution(value, view, lang, _about(odds, lang))


def of_sweep(sweep: Sweep, output: str | None, at_least: str | float | None, lang: Language) -> Chart:
    """Named outcomes are stacked. Any other output, and a second key, make lines."""
    if not sweep or not (rule := sweep[0].rule):
        raise InputError(problems.NO_OUTCOMES)
    if not sweep[0].swept:
        raise InputError(problems.NOT_SWEPT)
    if any(odds.swept.keys() != sweep[0].swept.keys() for odds in sweep):
        raise InputError(problems.SEVERAL_SWEEPS)
    output = _chosen(sweep[0], output)
    first, *second = (rule.parameters[key] for key in sweep[0].swept)
    values = list(dict.fromkeys(odds.swept[first.key] for odds in sweep))
    numeric = isinstance(first.kind, Range) and None not in values
    values = sorted(values) if numeric else values
    xs, ticks = (values, []) if numeric else (range(len(values)), _labels(first, values, lang))
    runs: dict[str, dict[Any, Any]] = {}
    for odds in sweep:
        label = "".join(f"{label_of(p, lang)}: {value_of(p, odds.swept[p.key], lang)}" for p in second)
        if runs.setdefault(label, {}).setdefault(odds.swept[first.key], odds[output]) != odds[output]:
            raise InputError(problems.SEVERAL_SWEEPS)
    axis, about, sample = (
        axis_title(rule, lang, first.key),
        _about(sweep[0], lang, sweep[0].swept),
        sweep[0][output],
    )
    if isinstance(sample, Distribution) and plots.is_named(sample) and at_least is None:
        if not second:
            bands = [
                plots.Band(ticks[x] if ticks else x, start, end, runs[""][value])
                for x, value, (start, end) in zip(xs, values, pairwise(_edges(xs)), strict=True)
            ]
            return standalone(plots.stack(output, axis, bands, lang), name_of(output)(lang), about, ticks)
        at_least = list(plots.outcomes_of(output, sample.named, lang))[-1]
    title = _line_title(output, sample, at_least, lang)
    series = {label or title: [_height(run[v], at_least) for v in values] for label, run in runs.items()}
    is_chance = at_least is not None or isinstance(sample, float)
    return standalone(plots.lines(axis, xs, series, lang, is_chance), title, about, ticks)


def _labels(parameter: Parameter, values: Sequence[Any], lang: Language) -> list[str]:
    """Lists of the same steps are told apart by the settings that differ."""
    is_steps = isinstance(parameter.kind, Scenarios)
    if not is_steps or len(values) < 2 or len({tuple(map(type, steps)) for steps in values}) > 1:
        return [value_of(parameter, value, lang) for value in values]
    differing = [
        (position, own)
        for position, step in enumerate(values[0])
        for own in step.parameters.values()
        if len({getattr(steps[position], own.key) for steps in values}) > 1
    ]
    return [
        " · ".join(value_of(own, getattr(steps[position], own.key), lang) for position, own in differing)
        for steps in values
    ]


def _chosen(odds: Odds, output: str | None) -> str:
    if output is None:
        return plots.main_output(odds)
    if output not in odds:
        raise NotInResult(output, odds)
    return key_in(odds, output)


def _about(odds: Odds, lang: Language, without: Container[str] = ()) -> str:
    rule = odds.rule
    return " · ".join(filter(None, [title_of(rule, lang), summary(rule, lang, without)])) if rule else ""


def _edges(xs: Sequence[float]) -> list[float]:
    """Each band reaches halfway to its neighbours."""
    inner = [(low + high) / 2 for low, high in pairwise(xs)] or [xs[0] - 0.5]
    return [2 * xs[0] - inner[0], *inner, 2 * xs[-1] - inner[-1]] if len(xs) > 1 else [*inner, xs[0] + 0.5]


def _height(value: Any, at_least: str | float | None) -> float:
    if not isinstance(value, Distribution):
        return float(value)
    if at_least is not None:
        return value.at_least(at_least)
    return value.mean() if value else nan


def _line_title(output: str, sample: Any, at_least: str | float | None, lang: Language) -> str:
    name = name_of(output)(lang)
    if not isinstance(sample, Distribution):
        if at_least is not None:
            raise InputError(words.ONLY_A_DISTRIBUTION.fill(output=str(output)), "at_least")
        return name
    if at_least is None:
        return f"{name}, {words.MEAN(lang)}"
    outcomes = plots.outcomes_of(output, sample.named, lang)
    outcome = outcomes[at_least].label if at_least in outcomes else at_least
    gravest = plots.is_named(sample) and at_least == list(outcomes)[-1]
    return (words.ONE_OUTCOME if gravest else words.AT_LEAST)(lang, output=name, outcome=outcome)
