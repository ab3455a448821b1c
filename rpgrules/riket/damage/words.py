from typing import TYPE_CHECKING

from rpgrules.riket.pieces import Main, Term, Text
from rpgrules.riket.pieces.words import explain_hit

if TYPE_CHECKING:
    from rpgrules.riket.damage.rule import Damage

NAME = Term("damage", "Skada", "Damage")
TABLE = Text("Kritisk tabell", "Critical table")
MAIN = Main(
    "dice",
    Text("Hur högt skadevärde tål man?", "How high a damage value can you take?"),
)
ROW = Term("row", "Kritisk rad (0: ingen)", "Critical row (0: none)")


def explain(rule: "Damage") -> Text:
    return explain_hit(rule.value, rule.armour)
