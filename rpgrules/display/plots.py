"""Odds as the rows of a chart."""

from collections.abc import Mapping, Sequence
from math import ceil, isnan
from typing import Any, NamedTuple

from rpgrules import RULEBOOK
from rpgrules.core.distribution import Distribution, View
from rpgrules.core.language import Language, Output, name_of
from rpgrules.core.numbers import chance_phrase, decimal, exact_percent, one_in, percent
from rpgrules.core.results import Odds
from rpgrules.display import words
from rpgrules.display.figure import Key, Plot, Record
from rpgrules.display.palette import COLOURS
from rpgrules.display.spreadsheet import Cell, looks_like_formula

_DRAWN_FROM = 1e-6
_LINE_STYLES = (
    ("circle", [1, 0], "●"),
    ("square", [7, 3], "■"),
    ("triangle-up", [2, 3], "▲"),
    ("diamond", [10, 3, 2, 3], "◆"),
    ("cross", [4, 4], "✚"),
    ("triangle-down", [12, 5], "▼"),
)
_LINE_COLOURS = 7
_MOST_POINTS = 18
_COLUMN_WIDTH = 0.88
_THINNEST_COLUMN = 0.012
"""Of a chart's width: 4 pixels on a phone. In a long chart, neighbours then overlap."""
_TOO_NEAR = 0.02
"""Of a chart's height. Lines that are this close cover each other."""


class Outcome(NamedTuple):
    label: str
    colour: str


class Band(NamedTuple):
    """A stretch of a parameter's values, and the odds there."""

    label: str | float
    start: float
    end: float
    chances: Distribution  # type: ignore[type-arg]


def outcomes_of(output: str, chances: Mapping[Any, float], lang: Language) -> dict[Any, Outcome]:
    """The names and colours of an output's outcomes, from the mildest to the gravest."""
    terms = dict(enumerate(output.outcomes)) if isinstance(output, Output) else {key: key for key in chances}
    return {
        key: Outcome(name_of(term)(lang), _colour(getattr(term, "tone", ""))) for key, term in terms.items()
    }


def _colour(tone: str) -> str:
    return f"var(--rr-{tone if tone in COLOURS else 'bar'})"


def is_named(chances: Distribution[Any]) -> bool:
    return isinstance(chances.output, Output) or isinstance(next(iter(chances), 0), str)


def main_output(odds: Odds) -> str:
    """The one that the rule's page leads with, or else the first distribution."""
    name = getattr(odds.rule, "name", "")
    wanted = RULEBOOK.chapter(name).main_output if name in RULEBOOK.rules else ""
    return min(odds.named, key=lambda output: (output != wanted, not isinstance(odds[output], Distribution)))


def viewed_as(view: View, lang: Language) -> str:
    """What a chart's title ends with."""
    return "" if view == "exactly" else f", {words.VIEWS[view](lang).lower()}"


def bars(output: str, chances: Distribution, view: View, lang: Language) -> Plot:  # type: ignore[type-arg]
    outcomes = outcomes_of(output, chances.named, lang)
    viewed = Distribution({key: chances.get(key, 0.0) for key in outcomes}).view(view)
    rows = [
        {
            "order": order,
            "label": outcomes[key].label,
            "chance": chance * 100,
            "shown": " · ".join(filter(None, [one_in(chance, lang), percent(chance, lang)])),
            "brief": percent(chance, lang),
            "colour": outcomes[key].colour,
            "tip": f"{words.VIEWS[view](lang)} {outcomes[key].label}: "
            + chance_phrase(chance, lang, exact=True),
        }
        for order, (key, chance) in enumerate(viewed.items())
    ]
    records = [Record(outcomes[key].label, [chance]) for key, chance in viewed.items()]
    header = [words.OUTCOME(lang), words.VIEWS[view](lang)]
    return Plot("bars", rows, header, records, lang, spelled_out=_spelled_out(output, outcomes, lang))


def columns(axis: str, chances: Distribution[int], view: View, lang: Language, faint_below: int = 0) -> Plot:
    viewed = chances.view(view)
    drawn = [number for number, chance in chances.items() if chance >= _DRAWN_FROM] or list(chances)
    shown = range(drawn[0], drawn[-1] + 1) if drawn else range(0)
    # A lone column would fill the chart.
    margins: list[float] = [drawn[0] - 2, drawn[-1] + 2] if 0 < len(drawn) < 4 else []
    width = max(_COLUMN_WIDTH, _THINNEST_COLUMN * len(shown))
    if width > 1:
        # At the edge, a thin column would pass for the axis.
        margins.append(drawn[0] - 4 * width)
    rows = [
        {
            "start": number - width / 2,
            "end": number + width / 2,
            "chance": chance * 100,
            "colour": "var(--rr-muted-bar)" if number < faint_below else "var(--rr-bar)",
            "tip": f"{words.VIEWS[view](lang)} {number}: {chance_phrase(chance, lang, exact=True)}",
        }
        for number, chance in viewed.items()
        if number in shown
    ]
    rows += [
        {"start": x, "end": x, "chance": 0, "colour": "transparent"} for x in (max(x, -0.6) for x in margins)
    ]
    records = [Record(number, [chance]) for number, chance in viewed.items()]
    return Plot(
        "columns",
        rows,
        [axis, words.VIEWS[view](lang)],
        [record for record in records if record.label in shown],
        lang,
        undrawn=[record for record in records if record.label not in shown],
    )


def stack(output: str, axis: str, bands: Sequence[Band], lang: Language) -> Plot:
    outcomes = outcomes_of(output, {key: 0 for band in bands for key in band.chances.named}, lang)
    or_worse = words.THIS_OR_WORSE(lang)
    rows = []
    for label, start, end, chances in bands:
        place = f"{axis}: {label if isinstance(label, str) else decimal(label, lang)}"
        for key, at_least in chances.view("at_least").items():
            if (chance := chances[key]) >= _DRAWN_FROM:
                tip = f"{place}\n{outcomes[key].label}: {exact_percent(chance, lang)}"
                rows.append(
                    {
                        "order": list(outcomes).index(key),
                        "start": start,
                        "end": end,
                        "top": round(at_least * 100, 2),
                        "bottom": round((at_least - chance) * 100, 2),
                        "colour": outcomes[key].colour,
                        "tip": f"{tip}\n{or_worse}: {exact_percent(at_least, lang)}",
                    }
                )
    records = [Record(band.label, [band.chances.get(key, 0.0) for key in outcomes]) for band in bands]
    header = [axis, *(outcome.label for outcome in outcomes.values())]
    keys = [Key(*outcome) for outcome in outcomes.values()]
    return Plot("stack", rows, header, records, lang, keys, spelled_out=_spelled_out(output, outcomes, lang))


def lines(
    axis: str,
    xs: Sequence[float],
    series: Mapping[str, Sequence[float]],
    lang: Language,
    chances: bool = True,
) -> Plot:
    """One line for each series, told apart by colour, dashes and point shape.

    Where lines run together they take turns to show a point, and the ones underneath are wider.
    A value that is `nan` has no point.
    """
    labels, columns = list(series), list(zip(*series.values(), strict=True))
    heights = [y for ys in columns for y in ys if not isnan(y)] or [0]
    near = _TOO_NEAR * (max(heights) - min(heights))
    stride = ceil(len(xs) / _MOST_POINTS)
    rows, keys = [], []
    for order, (label, values) in enumerate(series.items()):
        shape, dash, symbol = _LINE_STYLES[order % len(_LINE_STYLES)]
        colour = f"var(--rr-series-{order % _LINE_COLOURS + 1})"
        keys.append(Key(label, colour, symbol))
        company = [[n for n, y in enumerate(ys) if abs(y - ys[order]) <= near] for ys in columns]
        covering = sum(sum(n in c for c in company) > len(xs) / 2 for n in range(order + 1, len(labels)))
        style = {
            "order": order,
            "colour": colour,
            "shape": shape,
            "dash": dash,
            "width": 2 + 2 * min(covering, 2),
        }
        for step, (x, value, together) in enumerate(zip(xs, values, company, strict=True)):
            if isnan(value):
                continue
            turn, between = divmod(step, stride)
            tip = [f"{axis}: {decimal(x, lang)}"]
            tip += [f"{labels[n]}: {_written(columns[step][n], chances, lang)}" for n in together]
            shown = not between and together[turn % len(together)] == order
            point = {"x": x, "y": value * 100 if chances else value, "opacity": int(shown)}
            rows.append(point | style | {"tip": "\n".join(tip)})
    records = [Record(x, values) for x, *values in zip(xs, *series.values(), strict=True)]
    return Plot("lines", rows, [axis, *series], records, lang, keys, chances)


def _written(value: float, is_chance: bool, lang: Language) -> str:
    return chance_phrase(value, lang, exact=True) if is_chance else decimal(value, lang, 4)


def _spelled_out(output: str, outcomes: Mapping[Any, Outcome], lang: Language) -> dict[Cell, str]:
    labels = [outcome.label for outcome in outcomes.values()]
    return {label: f"{name_of(output)(lang)} {label}" for label in labels if looks_like_formula(label)}
