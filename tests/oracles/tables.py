"""The columns of the seven critical-hit tables that change the odds or give Stress."""

from typing import NamedTuple

STABLE, DYING, ACUTE, DEAD = range(4)
LAST_ROW = 15

# One mark for each of rows 1–15. Grades: d dying, a acute, x dead. Bleeding: L light, H heavy.
GRADES = {
    "kross": "..........daaax",
    "stick": "..........daaax",
    "eld": "..........daaax",
    "explosion": "..........daaax",
    "gift": ".........ddaaax",
    "stralning": "..........ddaax",
    "ovriga": "..........daaax",
}
BLEEDING = {
    "kross": "...............",
    "stick": "..LLHLHHHHHH.H.",
    "eld": "......L........",
    "explosion": "..L..H.HHHHHH..",
    "gift": "...............",
    "stralning": "......L........",
    "ovriga": "...............",
}
STRESS = {
    "kross": {1: 1, 5: 1},
    "stick": {1: 1, 5: 1, 10: 2},
    "eld": {1: 1, 5: 2},
    "explosion": {1: 1, 3: 1, 5: 2},
    "gift": {1: 1, 4: 1, 6: 2, 12: 2},
    "stralning": {1: 1, 3: 1, 5: 2},
    "ovriga": {1: 1, 3: 1, 6: 1},
}
KNOCKS_OUT = {("kross", 11), ("ovriga", 9)}
IGNITES = ("eld", 4)
THROWS = ("explosion", 4)
PERMANENT_DOSE = {10: 1, 11: 1, 12: 2, 13: 3, 14: 4}


class Row(NamedTuple):
    grade: int
    bleeding: int
    knocks_out: bool
    ignites: bool
    throws: bool
    dose: int


def row(table, number):
    """`table` is the name of one of the book's, or 15 rows."""
    if isinstance(table, tuple):
        return table[number - 1]
    return Row(
        grade=".dax".index(GRADES[table][number - 1]),
        bleeding=".LH".index(BLEEDING[table][number - 1]),
        knocks_out=(table, number) in KNOCKS_OUT,
        ignites=(table, number) == IGNITES,
        throws=(table, number) == THROWS,
        dose=PERMANENT_DOSE.get(number, 0) if table == "stralning" else 0,
    )
