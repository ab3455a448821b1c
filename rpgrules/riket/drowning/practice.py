"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_rule, about_steps, askers
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.core.units import amount
from rpgrules.riket.drowning.rule import Drowning
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import any_body

WATERS = {
    False: (
        Text(
            "Du ligger stilla under bryggan medan patrullen passerar: {rounds} utan luft.",
            "You lie still under the jetty while the patrol passes: {rounds} without air.",
        ),
    ),
    True: (
        Text(
            "Du slåss med en attackdykare: {rounds} utan luft.", "You fight a frogman: {rounds} without air."
        ),
        Text(
            "Du simmar mot strömmen under isen: {rounds} utan luft.",
            "You swim against the current under the ice: {rounds} without air.",
        ),
    ),
}
BREATH = Prompt(
    Text("I hur många rundor kan du hålla andan?", "For how many rounds can you hold your breath?"),
    Text(
        "Luften räcker lika många rundor som Tålighet (Fysik + Vilja), hälften vid ansträngning.",
        "Breath lasts as many rounds as Tålighet (Fysik + Vilja), or half of that under exertion.",
    ),
)
FIRST_DAMAGE = Prompt(
    Text("I vilken runda tar du skada första gången?", "In which round do you first take damage?"),
    Text(
        "Luften räcker lika många rundor som Fysik + Vilja, hälften vid ansträngning. Skadan börjar rundan "
        "därpå.",
        "Breath lasts as many rounds as Fysik + Vilja, or half of that under exertion. Damage starts the "
        "round after.",
    ),
)
CHOKING = Prompt(
    Text(
        "Hur många KP har du tagit sammanlagt när du får luft?",
        "How many KP have you taken in all when you get air?",
    ),
    Text(
        "Varje runda efter att luften tagit slut ger 1 KP, och 1 KP till om tärningen visar 10–12.",
        "Each round after the breath is gone is 1 KP, and 1 KP more if the die shows 10–12.",
    ),
)


def drowning(dealer: Dealer) -> Deal[Drowning]:
    exertion = dealer.one_in(2)
    rule = Drowning(**any_body(dealer), rounds=0, exertion=exertion)
    rule = rule.replace(rounds=rule.breath + dealer.number(2, 4))
    situation = dealer.pick(WATERS[exertion]).fill(rounds=amount(rule.rounds, "rounds"))
    return Deal(dealer, rule, situation, "fysik", "vilja", "exertion", *["halving"] * exertion)


def breath(deal: Deal[Drowning]) -> Question:
    return about_rule(deal, BREATH, deal.rule.breath, case=deal.rule.exertion)


def first_damage(deal: Deal[Drowning]) -> Question:
    held, hit = deal.first("held_breath"), deal.first("damage")
    _, tick = hit.time or ("", 0)
    return about_rule(deal, FIRST_DAMAGE, tick, case=deal.rule.exertion, solution=[held, hit])


def choking(deal: Deal[Drowning]) -> Question:
    if deal.steps("critical"):
        raise NotInThisRoll
    hits = deal.steps("damage")
    case = any(hit.facts["successes"] for hit in hits)
    return about_steps(deal, CHOKING, deal.roll["sheet"]["kp"], hits, case=case)


PRACTICE = askers(drowning, breath=breath, round=first_damage, damage=choking)
