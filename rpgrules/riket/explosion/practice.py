"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, askers
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.explosion.rule import Explosion
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body, ask_condition, ask_damage, ask_row

CHARGES = {
    "grenade": Text(
        "En handgranat briserar {distance} från dig.", "A hand grenade goes off {distance} from you."
    ),
    "dynamite": Text(
        "Stubinen är för kort. Dynamiten smäller {distance} från dig.",
        "The fuse is too short. The dynamite blows {distance} from you.",
    ),
    "c4": Text("Ett block C4 detonerar {distance} från dig.", "A block of C4 detonates {distance} from you."),
    "car_bomb": Text(
        "En bilbomb exploderar {distance} från dig.", "A car bomb explodes {distance} from you."
    ),
}
CONFINED = Text("Det sker i en trång bunker.", "It happens in a cramped bunker.")
COVER = Text("Du ligger bakom en betongmur.", "You are lying behind a concrete wall.")
BLAST_VALUE = Prompt(
    Text("Vilket skadevärde når dig?", "What damage value reaches you?"),
    Text(
        "Värdet sjunker med 1 bortom 2, 4, 8 … m, eller 5, 10, 20 … m med splitter. Sedan dubblas det av "
        "trångt utrymme, och sist halveras det av solitt skydd. Ordningen är vår tolkning.",
        "The value drops by 1 beyond 2, 4, 8 … m, or 5, 10, 20 … m with shrapnel. Then a confined space "
        "doubles it, and last solid cover halves it. The order is our ruling.",
    ),
)


_DISTANCES = (1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 15, 18, 25, 30)


def explosion(dealer: Dealer) -> Deal[Explosion]:
    charge, distance = dealer.pick(CHARGES), dealer.pick(_DISTANCES)
    values: Settings = {
        "charge": charge,
        "distance": distance,
        "shrapnel": charge == "grenade",
        "confined": distance < 10 and charge != "car_bomb" and dealer.one_in(3),
        "cover": dealer.one_in(3),
        "skydd": dealer.number(0, 3),
    }
    rule = Explosion(**any_body(dealer) | values)
    situation = joined(
        [
            CHARGES[charge].fill(distance=amount(distance, "metres")),
            CONFINED if rule.confined else None,
            COVER if rule.cover else None,
        ]
    )
    rulings = ["blast_edge"] * (distance in rule.edges) + ["halving"] * rule.cover
    return Deal(dealer, rule, situation, "shrapnel", "confined", "cover", "skydd", *rulings)


def blast_value(deal: Deal[Explosion]) -> Question:
    rule = deal.rule
    return about_rule(deal, BLAST_VALUE, rule.damage_value, case=(rule.shrapnel, rule.confined, rule.cover))


PRACTICE = askers(explosion, value=blast_value, damage=ask_damage, row=ask_row, condition=ask_condition)
