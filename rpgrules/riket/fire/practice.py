"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_steps, askers
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.riket.fire.rule import Fire
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.actions import AGILITY
from rpgrules.riket.pieces.practice import any_body, ask_damage

FIRES = {
    "hearth": Text(
        "I slagsmålet trycks du in i eldstaden i en runda.",
        "In the brawl you are forced into the hearth for a round.",
    ),
    "room": Text(
        "Du rusar genom ett brinnande rum för att hämta en mapp. Det tar en runda.",
        "You dash through a burning room for the file. It takes one round.",
    ),
    "inferno": Text(
        "Bränsledepån är ett eldinferno, och vägen ut tar en runda.",
        "The fuel depot is an inferno, and the way out takes one round.",
    ),
}
IGNITES = Prompt(
    Text("Blir du Brinnande?", "Do you catch fire?"),
    Text(
        "Du fattar eld av minst 3 KP på en runda. Enligt vår tolkning räknas de efter Skydd.",
        "At least 3 KP of fire damage in one round sets you alight. By our ruling they count after Skydd.",
    ),
)
FLAMES = Prompt(
    Text(
        "Du rullar runt på marken. Vilket skadevärde har lågorna sedan (0 om de är släckta)?",
        "You roll on the ground. What is the flames' damage value then (0 if they are out)?",
    ),
    Text(
        "Varje framgång sänker lågorna ett steg. Den som är Sårad förlorar en framgång, enligt vår tolkning.",
        "Each success lowers the flames a step. One who is Sårad loses a success, by our ruling.",
    ),
)
_WITHOUT_WOUNDS = Text(
    "Bortse från att den kritiska träffen gör slaget svårare.",
    "Leave out that the critical hit makes the roll harder.",
)


def fire(dealer: Dealer) -> Deal[Fire]:
    values: Settings = {"size": dealer.pick(FIRES), "skydd": dealer.number(0, 2), "rounds_after": 1}
    rule = Fire(**any_body(dealer) | values)
    return Deal(dealer, rule, FIRES[str(rule.size)], "size", "skydd")


def ignites(deal: Deal[Fire]) -> Question:
    hit = deal.first("damage")
    if deal.steps("critical"):
        raise NotInThisRoll
    case = min(max(hit.facts["damage"] - Fire.IGNITING_KP, -2), 1)
    return about_steps(deal, IGNITES, deal.roll["caught_fire"], [hit], case=case)


def flames(deal: Deal[Fire]) -> Question:
    step = deal.first("extinguish")
    told = [earlier for earlier in deal.before(step) if earlier.label in ("critical", "harm", "ignited")]
    wounds = (earlier.details["wound"] for earlier in told if earlier.label == "critical")
    is_hindered = any(wound.harder or wound.floor(*AGILITY) for wound in wounds)
    prompt = FLAMES._replace(ask=joined([FLAMES.ask, _WITHOUT_WOUNDS if is_hindered else None]))
    return about_steps(deal, prompt, step.facts["flames"], [step], told=told)


PRACTICE = askers(fire, damage=ask_damage, ignites=ignites, flames=flames)
