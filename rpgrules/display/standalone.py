"""A page's chart made to stand alone: with its data, real colours, titles and a legend."""

import json
import re
from collections.abc import Sequence
from textwrap import wrap
from typing import Any, cast

from rpgrules.display import words
from rpgrules.display.charts import HEIGHT, Chart, shape
from rpgrules.display.figure import Plot
from rpgrules.display.palette import LIGHT
from rpgrules.display.quick_altair import alt

_WIDTH, _BAR_HEIGHT, _SUBTITLE_LETTERS = 320, 36, 56
_IN_JUPYTERLAB = "application/vnd.vegalite.v5+json"


class _Offline:
    """Altair's default renderer fetches its scripts. This hands the chart to JupyterLab's own instead."""

    def _repr_mimebundle_(self: Any, *args: Any, **options: Any) -> Any:
        if alt.renderers.active != "default":
            return alt.TopLevelMixin._repr_mimebundle_(self, *args, **options)
        spec = self.to_dict() | {"$schema": "https://vega.github.io/schema/vega-lite/v5.json"}
        # The colours are for white paper, so JupyterLab's dark theme is turned down.
        return {
            _IN_JUPYTERLAB: {"usermeta": {"embedOptions": {"theme": ""}}} | spec,
            "text/plain": "<Altair chart>",
        }

    def __add__(self: Any, other: Any) -> Any:
        return _offline(alt.layer(self, other))

    def __or__(self, other: Any) -> Any:
        return _apart(cast(Any, super()).__or__(other))

    def __and__(self, other: Any) -> Any:
        return _apart(cast(Any, super()).__and__(other))


class Single(_Offline, alt.Chart): ...


class Layered(_Offline, alt.LayerChart): ...


class SideBySide(_Offline, alt.HConcatChart): ...


class Stacked(_Offline, alt.VConcatChart): ...


_OFFLINE = {kind.__bases__[1]: kind for kind in (Single, Layered, SideBySide, Stacked)}


def _offline(chart: Any) -> Any:
    # Altair takes any attribute that is set the usual way for a part of the chart.
    object.__setattr__(chart, "__class__", _OFFLINE.get(type(chart), type(chart)))
    return chart


def _apart(charts: Any) -> Any:
    """Charts would otherwise share one colour scale, and be painted in the first one's colours."""
    return _offline(charts.resolve_scale(color="independent", shape="independent"))


def standalone(plot: Plot, title: str, subtitle: str = "", ticks: Sequence[str] = ()) -> Chart:
    """It has no `config`, or Altair would refuse to combine it. `ticks` name 0, 1, 2… on the x axis."""
    spec = _in_real_colours(
        shape(plot.kind, alt.Chart(alt.NamedData("rows")), str(_WIDTH)).to_dict(validate=False)
    )
    rows = _in_real_colours([_row(row, plot) for row in plot.rows])
    if plot.kind != "bars":
        _explain(spec, plot, ticks)
    del spec["data"], spec["$schema"]
    spec.pop("config", None)
    chart = (alt.LayerChart if "layer" in spec else alt.Chart).from_dict(spec, validate=False)
    heading = alt.Title(title, subtitle=wrap(subtitle, _SUBTITLE_LETTERS) or alt.Undefined, anchor="start")
    height = _BAR_HEIGHT * len(rows) if plot.kind == "bars" else HEIGHT
    frame = {"view": alt.ViewBackground(stroke=None), "width": _WIDTH, "height": height}
    return cast(Chart, _offline(chart.properties(data=alt.InlineData(values=rows), title=heading, **frame)))


def _row(row: dict[str, Any], plot: Plot) -> dict[str, Any]:
    """Its last digits differ between processors, and would change a saved notebook for nothing."""
    tidy = {key: float(f"{value:.9g}") if isinstance(value, float) else value for key, value in row.items()}
    if len(plot.keys) > 1:
        del tidy["colour"]
        tidy["label"] = plot.keys[row["order"]].label
    return tidy | ({"tip": row["tip"].replace("\n", " · ")} if "tip" in tidy else {})


def _explain(spec: dict[str, Any], plot: Plot, ticks: Sequence[str]) -> None:
    """What a page says in HTML around the chart."""
    encoding = spec["encoding"]
    # With no precision given, Vega takes it from the step between ticks, and writes 20 as 2e+1.
    fractions = {"format": ".8~f", "tickMinStep": 0, "labelExpr": words.AXIS_LABEL(plot.lang)}
    encoding["y"]["axis"] |= fractions
    if not ticks and any(isinstance(record.label, float) for record in plot.records):
        encoding["x"]["axis"] |= fractions
    encoding["x"]["axis"]["title"] = plot.header[0]
    if ticks:
        names = f"{json.dumps(list(ticks), ensure_ascii=False)}[datum.value]"
        encoding["x"]["axis"] |= {
            "values": list(range(len(ticks))),
            "labelExpr": names,
            "labelOverlap": False,
        }
        if max(map(len, ticks)) * len(ticks) > _SUBTITLE_LETTERS:
            encoding["x"]["axis"] |= {"labelAngle": -35}
    encoding["y"]["axis"]["title"] = f"{words.CHANCE(plot.lang)} (%)" if plot.chances else None
    if len(plot.keys) > 1:
        labels = [key.label for key in plot.keys]
        colours = _in_real_colours([key.colour for key in plot.keys])
        by_label = {"field": "label", "type": "nominal", "title": None, "legend": {"symbolOpacity": 1}}
        encoding["color"] = by_label | {"scale": {"domain": labels, "range": colours}}
        if plot.kind == "lines":
            shapes = {row["order"]: row["shape"] for row in plot.rows}
            scale = {"domain": [labels[order] for order in shapes], "range": list(shapes.values())}
            spec["layer"][-1]["encoding"]["shape"] = by_label | {"scale": scale}


def _in_real_colours(value: Any) -> Any:
    """Also makes a copy."""
    return json.loads(re.sub(r'(?<=")var\(--rr-([\w-]+)\)(?=")', _light, json.dumps(value)))


def _light(found: re.Match[str]) -> str:
    return LIGHT.get(found[1], found[0])
