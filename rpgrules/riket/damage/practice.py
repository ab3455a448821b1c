"""Its practice questions."""

from typing import Any

from rpgrules.core.asking import Settings, askers
from rpgrules.core.question import Deal, Dealer
from rpgrules.riket.damage.rule import Damage
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body, ask_critical, ask_ladder, ask_row

BLOWS = {
    "kross": Text("En vakt svingar ett järnrör mot dig.", "A guard swings an iron pipe at you."),
    "stick": Text("En kniv blänker till i gränden.", "A knife flashes in the alley."),
}


def blow(dealer: Dealer, **settings: Any) -> Deal[Damage]:
    table = dealer.pick(BLOWS)
    values: Settings = {"value": dealer.number(3, 8), "skydd": dealer.number(0, 3), "table": table}
    rule = Damage(**any_body(dealer, hurt=dealer.one_in(2)) | values | settings)
    return Deal(dealer, rule, BLOWS[table], "value", "skydd")


def blow_on_armour(dealer: Dealer) -> Deal[Damage]:
    return blow(dealer, value=dealer.number(2, 4), skydd=dealer.number(3, 5))


def blow_on_the_ladder(dealer: Dealer) -> Deal[Damage]:
    return blow(dealer, value=dealer.number(7, 10), state=dealer.pick(("stable", "dying")))


PRACTICE = askers(blow_on_armour, hit=ask_critical) | askers(
    blow_on_the_ladder, row=ask_row, ladder=ask_ladder
)
