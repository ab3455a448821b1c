"""The names and effects of the critical rows. Index 0 of a table is its row 1.

A row's grade, bleeding, Stress, care, side and rolled duration are printed from the tables' data.
"""

from rpgrules.text.critical_rows.internal import GIFT, OVRIGA, STRALNING
from rpgrules.text.critical_rows.phrases import RowWords
from rpgrules.text.critical_rows.wounds import ELD, EXPLOSION, KROSS, STICK

ROW_WORDS: dict[str, tuple[RowWords, ...]] = {
    "kross": KROSS,
    "stick": STICK,
    "eld": ELD,
    "explosion": EXPLOSION,
    "gift": GIFT,
    "stralning": STRALNING,
    "ovriga": OVRIGA,
}

__all__ = ["ROW_WORDS", "RowWords"]
