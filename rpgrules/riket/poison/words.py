from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.units import UNITS, amount
from rpgrules.riket.pieces import Main, Term, Text, say, told
from rpgrules.riket.pieces.words import NO_SKYDD, explain_hit

if TYPE_CHECKING:
    from rpgrules.riket.poison.rule import Poison

NAME = Term("poison", "Gift", "Poison")
POISON = Text("Gift", "Poison")
DOSES = Text("Doser", "Doses")
MAIN = Main(
    "doses",
    Text("Hur många doser tål man?", "How many doses can you take?"),
)


def explain(rule: "Poison") -> Text:
    doses = Text("{doses} är {doublings}: +{bonus}.", "{doses} is {doublings}: +{bonus}.").fill(
        doses=amount(rule.doses, "doses"), doublings=amount(rule.doublings, "doublings"), bonus=rule.doublings
    )
    (table, _), *_ = rule.critical_tables
    other = say("Kritiska träffar slås på {table}.", "Critical hits are rolled on {table}.", table=table.name)
    return joined(
        [
            doses if rule.doublings else None,
            explain_hit(rule.damage_value, 0),
            NO_SKYDD,
            other if table != "gift" else None,
        ]
    )


@told("poison_onset", "Anslag", "Onset")
def poison_onset(unit: str) -> Text:
    return say(
        "Giftet verkar efter några {unit}.", "The poison takes some {unit} to act.", unit=UNITS[unit][1]
    )
