"""The pages' charts as Vega-Lite, so that Python which is handed them has no need of Altair."""

from typing import Literal, get_args

Kind = Literal["bars", "columns", "stack", "lines"]
SPECS: dict[Kind, str] = {}
"""Those built so far. An export builds them all, and fills this in the browser."""


def spec_json(kind: Kind) -> str:
    if kind not in SPECS:
        from rpgrules.display.charts import page_spec

        SPECS[kind] = page_spec(kind)
    return SPECS[kind]


def all_specs() -> dict[Kind, str]:
    return {kind: spec_json(kind) for kind in get_args(Kind)}
