from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Helps
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Main, Term, Text
from rpgrules.riket.pieces.words import explain_hit

if TYPE_CHECKING:
    from rpgrules.riket.explosion.rule import Explosion

NAME = Term("explosion", "Explosion")
CHARGE = Text("Laddning", "Charge")
DISTANCE = Text("Avstånd", "Distance")
SHRAPNEL = Text("Splitter", "Shrapnel")
CONFINED = Text("Trångt utrymme", "Confined space")
COVER = Text("Solitt skydd emellan", "Solid cover")
MAIN = Main(
    "metres",
    Text("Hur nära kan man stå?", "How near can you stand?"),
    Text("Inte närmare än {value}.", "{value} at the nearest."),
    higher_is_safer=True,
)
COVER_HELPS = Helps(COVER)
CONFINED_HELPS = Helps(Text("Öppen plats", "Open space"), without=True, with_it=False)


def explain(rule: "Explosion") -> Text:
    stages = [
        Text("Laddningens skadevärde är {value}", "The charge's value is {value}").fill(
            value=rule.base_value
        ),
        Text("vilket på {distance} blir {value}", "which is {value} at {distance}").fill(
            distance=amount(rule.distance, "metres"), value=rule.value_at_distance
        ),
        Text("trångt utrymme dubblar", "a confined space doubles it") if rule.confined else None,
        Text("skyddet halverar", "cover halves it") if rule.cover else None,
    ]
    worked = joined([joined(stages, ", "), explain_hit(rule.damage_value, rule.armour)], ". ")
    hint = Text(
        "Laddningen är ett splittervapen, men här räknas den utan splitter.",
        "The charge is a shrapnel weapon, but here it is counted without shrapnel.",
    )
    return joined([worked, hint if rule.shrapnel_weapon and not rule.shrapnel else None])
