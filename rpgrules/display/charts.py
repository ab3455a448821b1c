"""The Altair charts. Each is built once over named data, so that a change sends only new rows.

Colours, tooltips and all words come with the rows. `rows` are the chances, in per cent, and `marks`
are labelled vertical lines.
"""

import json
from functools import cache
from typing import Literal

import altair as alt

Kind = Literal["bars", "columns", "stack", "lines"]
_ROWS, _MARKS = alt.NamedData("rows"), alt.NamedData("marks")
_INK, _MUTED, _LINE = "var(--rr-ink)", "var(--rr-muted)", "var(--rr-line)"
_HEIGHT = 190


@cache
def spec_json(kind: Kind) -> str:
    chart = {"bars": _bars, "columns": _columns, "stack": _stack, "lines": _lines}[kind]()
    styled = (
        chart.properties(width=300, padding=2, autosize=alt.AutoSizeParams(type="fit-x", contains="padding"))
        .configure(background="transparent", font="var(--rr-sans)", aria=False)
        .configure_view(stroke=None)
        .configure_axis(
            labelColor=_MUTED, domainColor=_MUTED, tickColor=_MUTED, gridColor=_LINE, labelFontSize=12
        )
    )
    # Validation costs more than all else here, and the tests do it.
    return json.dumps(styled.to_dict(validate=False))


def _bars() -> alt.LayerChart:
    """Named outcomes, labelled above each bar so that long names fit a phone. The page sets the height."""
    outcomes = alt.Chart(_ROWS).encode(y=alt.Y("order:O", axis=None), tooltip="tip:N")
    x = alt.X("chance:Q", axis=None, scale=alt.Scale(domain=[0, 100]))
    track = outcomes.mark_bar(size=12, yOffset=8, color=_LINE, opacity=0.45).encode(
        x=alt.XDatum(100, axis=None)
    )
    bars = outcomes.mark_bar(size=12, yOffset=8).encode(x=x, color=_colour())
    words = outcomes.mark_text(dy=-8, fontSize=13, color=_INK)
    names = words.encode(x=alt.XDatum(0, axis=None), text="label:N").mark_text(
        dy=-8, fontSize=13, color=_INK, align="left"
    )
    chances = words.encode(x=alt.XDatum(100, axis=None), text="shown:N").mark_text(
        dy=-8, fontSize=13, color=_INK, align="right", fontWeight=600
    )
    return alt.LayerChart(layer=[track, bars, names, chances], height=_HEIGHT)


def _columns() -> alt.LayerChart:
    """A number's distribution."""
    columns = (
        alt.Chart(_ROWS)
        .mark_rect()
        .encode(
            x=_x("start:Q"), x2="end:Q", y=_y("chance:Q"), y2=alt.datum(0), color=_colour(), tooltip="tip:N"
        )
    )
    return _with_marks(columns)


def _stack() -> alt.LayerChart:
    """All outcomes across a parameter, the worst at the bottom: each edge then reads as "this or worse"."""
    bands = (
        alt.Chart(_ROWS)
        .mark_rect()
        .encode(
            x=_x("start:Q"), x2="end:Q", y=_y("top:Q", 100), y2="bottom:Q", color=_colour(), tooltip="tip:N"
        )
    )
    return _with_marks(bands)


def _lines() -> alt.LayerChart:
    series = alt.Chart(_ROWS).encode(x=_x("x:Q"), y=_y("y:Q", zero=False), color=_colour())
    lines = series.mark_line(strokeWidth=2).encode(
        detail="order:O", strokeDash=alt.StrokeDash("dash:N", scale=None)
    )
    points = series.mark_point(filled=True, size=45, opacity=1).encode(
        shape=alt.Shape("shape:N", scale=None), tooltip="tip:N"
    )
    return _with_marks(lines, points)


def _with_marks(*layers: alt.Chart) -> alt.LayerChart:
    marks = alt.Chart(_MARKS).encode(x=_x("x:Q"))
    halo = marks.mark_rule(color="var(--rr-surface)", strokeWidth=3.5)
    rules = marks.mark_rule(color=_INK, strokeWidth=1.5)
    labels = marks.mark_text(color=_INK, fontSize=12, fontWeight=600, dy=-8).encode(
        y=alt.value(0), text="label:N"
    )
    return alt.LayerChart(layer=[*layers, halo, rules, labels], height=_HEIGHT)


def _x(field: str) -> alt.X:
    axis = alt.Axis(title=None, grid=False, tickMinStep=1, format="d", labelFlush=False)
    return alt.X(field, axis=axis, scale=alt.Scale(nice=False, zero=False))


def _y(field: str, top: int | None = None, zero: bool = True) -> alt.Y:
    axis = alt.Axis(
        title=None, tickCount=4, tickMinStep=1, format="d", domain=False, ticks=False, minExtent=26
    )
    return alt.Y(field, axis=axis, scale=alt.Scale(domain=[0, top]) if top else alt.Scale(zero=zero))


def _colour() -> alt.Color:
    return alt.Color("colour:N", scale=None)
