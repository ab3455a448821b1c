"""The shapes of the Altair charts. A page builds each once over named data, and then sends only rows.

Colours, tooltips and all words come with the rows. `rows` are the chances, in per cent, and `marks`
are labelled vertical lines.
"""

import json
from typing import Any, TypeAlias

from rpgrules.display.quick_altair import alt
from rpgrules.display.specs import Kind

Chart: TypeAlias = alt.Chart | alt.LayerChart
_INK, _MUTED, _LINE = "var(--rr-ink)", "var(--rr-muted)", "var(--rr-line)"
HEIGHT = 190
# A short axis gets ticks between the whole numbers, and their labels would be rounded.
_WHOLE = "datum.value % 1 ? '' : datum.label"
_LETTER = 7.8
"""Pixels, in a wide typeface."""


def shape(kind: Kind, rows: alt.Chart, width: str = "width") -> Chart:
    """`width` is a Vega expression."""
    if kind == "bars":
        return _bars(rows, width)
    return {"columns": _columns, "stack": _stack, "lines": _lines}[kind](rows)


def page_spec(kind: Kind) -> str:
    chart = shape(kind, alt.Chart(alt.NamedData("rows")))
    chart = _between_whole_numbers(chart) if kind == "lines" else chart
    chart = chart if kind == "bars" else _with_marks(chart)
    styled = (
        chart.properties(
            width=300, height=HEIGHT, padding=2, autosize=alt.AutoSizeParams(type="fit-x", contains="padding")
        )
        .configure(background="transparent", aria=False)
        .configure_view(stroke=None)
        .configure_axis(
            labelColor=_MUTED, domainColor=_MUTED, tickColor=_MUTED, gridColor=_LINE, labelFontSize=12
        )
    )
    # Validation costs more than all else here, and the tests do it.
    return json.dumps(styled.to_dict(validate=False))


def _bars(rows: alt.Chart, width: str) -> Chart:
    """Named outcomes, labelled above each bar so that long names fit a phone. The page sets the height."""
    outcomes = rows.encode(y=alt.Y("order:O", axis=None), tooltip="tip:N")
    x = alt.X("chance:Q", axis=None, scale=alt.Scale(domain=[0, 100]))
    track = outcomes.mark_bar(size=12, yOffset=8, color=_LINE, opacity=0.45).encode(
        x=alt.XDatum(100, axis=None)
    )
    bars = outcomes.mark_bar(size=12, yOffset=8).encode(x=x, color=_colour())
    # Where room is short the "1 in 50" goes first, and then the end of the name.
    fits = f"{_LETTER} * (length(datum.label) + length(datum.shown)) < {width}"
    room = f"{width} - {_LETTER} * (length(datum.brief) + 2)"
    style: dict[str, Any] = {"dy": -8, "fontSize": 13, "color": _INK}
    names = outcomes.mark_text(align="left", limit=alt.ExprRef(room), **style).encode(
        x=alt.XDatum(0, axis=None), text="label:N"
    )
    chances = outcomes.mark_text(
        align="right", fontWeight=600, text=alt.ExprRef(f"{fits} ? datum.shown : datum.brief"), **style
    ).encode(x=alt.XDatum(100, axis=None))
    return alt.LayerChart(layer=[track, bars, names, chances])


def _columns(rows: alt.Chart) -> Chart:
    """A number's distribution."""
    chart: Chart = rows.mark_rect().encode(
        x=_x("start:Q"), x2="end:Q", y=_y("chance:Q"), y2=alt.datum(0), color=_colour(), tooltip="tip:N"
    )
    return chart


def _stack(rows: alt.Chart) -> Chart:
    """All outcomes across a parameter, the worst at the bottom: each edge then reads as "this or worse"."""
    chart: Chart = rows.mark_rect().encode(
        x=_x("start:Q"), x2="end:Q", y=_y("top:Q", 100), y2="bottom:Q", color=_colour(), tooltip="tip:N"
    )
    return chart


def _lines(rows: alt.Chart) -> Chart:
    lines = rows.mark_line().encode(
        detail="order:O",
        strokeDash=alt.StrokeDash("dash:N", scale=None),
        strokeWidth=alt.StrokeWidth("width:Q", scale=None),
    )
    points = rows.mark_point(filled=True, size=70, stroke="var(--rr-surface)", strokeWidth=1).encode(
        shape=alt.Shape("shape:N", scale=None), opacity=alt.Opacity("opacity:Q", scale=None), tooltip="tip:N"
    )
    # What both layers encode stands above them, where a reader's `.encode()` can change it.
    return alt.LayerChart(layer=[lines, points]).encode(x=_x("x:Q"), y=_y("y:Q", zero=False), color=_colour())


def _between_whole_numbers(chart: Chart) -> alt.LayerChart:
    """A page's axis labels no others, so it must reach one at either end, however flat the lines are."""
    reach = (
        alt.Chart(alt.NamedData("rows"))
        .transform_calculate(below="datum.y == 100 ? 99 : floor(datum.y)", above="max(ceil(datum.y), 1)")
        .mark_rule(opacity=0)
        .encode(y=_y("below:Q", zero=False), y2="above:Q")
    )
    return alt.LayerChart(layer=[reach, chart])


def _with_marks(chart: Chart) -> alt.LayerChart:
    marks = alt.Chart(alt.NamedData("marks")).encode(x=_x("x:Q"))
    halo = marks.mark_rule(color="var(--rr-surface)", strokeWidth=3.5)
    rules = marks.mark_rule(color=_INK, strokeWidth=1.5)
    labels = marks.mark_text(color=_INK, fontSize=12, fontWeight=600, dy=-12).encode(
        y=alt.value(0), text="label:N"
    )
    return alt.LayerChart(layer=[chart, halo, rules, labels])


def _x(field: str) -> alt.X:
    axis = alt.Axis(title=None, grid=False, tickMinStep=1, format="d", labelExpr=_WHOLE, labelFlush=False)
    return alt.X(field, axis=axis, scale=alt.Scale(nice=False, zero=False))


def _y(field: str, top: int | None = None, zero: bool = True) -> alt.Y:
    axis = alt.Axis(
        title=None,
        tickCount=4,
        tickMinStep=1,
        format="d",
        labelExpr=_WHOLE,
        domain=False,
        ticks=False,
        # A marker on the axis reaches this far.
        labelPadding=6,
        minExtent=30,
    )
    return alt.Y(field, axis=axis, scale=alt.Scale(domain=[0, top]) if top else alt.Scale(zero=zero))


def _colour() -> alt.Color:
    return alt.Color("colour:N", scale=None)
