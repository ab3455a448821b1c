"""CSV that a spreadsheet in the reader's language opens by double-click."""

import csv
import io
from collections.abc import Iterable

from rpgrules.core.language import Language
from rpgrules.core.numbers import NO_BREAK, decimal

Cell = str | float
_BYTE_ORDER_MARK = "\ufeff"
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def csv_text(rows: Iterable[Iterable[Cell]], lang: Language) -> str:
    """Swedish has decimal commas, and so semicolons. Without the mark, Excel misreads å, ä and ö."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "sv" else ",")
    writer.writerows([_cell(value, lang) for value in row] for row in rows)
    return _BYTE_ORDER_MARK + text.getvalue()


def looks_like_formula(text: str) -> bool:
    return text.lstrip().startswith(_STARTS_A_FORMULA)


def _cell(value: Cell, lang: Language) -> str:
    if not isinstance(value, str):
        # A sum of chances has rounding noise in its fifteenth digit.
        return decimal(value, lang, 14).upper()
    text = value.replace(NO_BREAK, " ")
    return f"'{text}" if looks_like_formula(text) else text
