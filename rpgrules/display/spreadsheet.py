"""CSV that a Swedish spreadsheet opens by double-click."""

import csv
import io
from collections.abc import Iterable

from rpgrules.core.numbers import NO_BREAK, decimal

Cell = str | float
_BYTE_ORDER_MARK = "\ufeff"
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_text(rows: Iterable[Iterable[Cell]]) -> str:
    """Semicolons, decimal commas, and the mark without which Excel misreads å, ä and ö."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_cell, row) for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()


def looks_like_formula(text: str) -> bool:
    return text.lstrip().startswith(_STARTS_A_FORMULA)


def _cell(value: Cell) -> str:
    if not isinstance(value, str):
        return decimal(value, "sv", 15).upper()
    text = value.replace(NO_BREAK, " ")
    return f"'{text}" if looks_like_formula(text) else text
