"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_steps, askers
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.riket.chockslag.rule import EVENTS, Chockslag
from rpgrules.riket.pieces import Text

SITUATION = Text(
    "Uppdraget går snett, och SL ber om ett Chockslag.",
    "The mission goes wrong, and the GM asks for a Chockslag.",
)
GAINED = Prompt(
    Text("Hur mycket Stress får du?", "How much Stress do you gain?"),
    Text(
        "Chockfaktorn minus framgångarna, men aldrig under 0. Rör händelsen vid traumat ökar faktorn med 1.",
        "The Chockfaktor less the successes, but never below 0. An event that touches the trauma adds 1.",
    ),
)
CRACKS = Prompt(
    Text(
        "Du hade {n} Stress före slaget. Måste du slå för Sammanbrott?",
        "You had {n} Stress before the roll. Must you roll for a Sammanbrott?",
    ),
    Text(
        "Du slår när din Stress går över Stabilitet, eller över en ny multipel av den. "
        "Att nå gränsen räcker inte.",
        "You roll when your Stress goes above Stabilitet, or above a new multiple of it. "
        "Reaching it is not enough.",
    ),
)
_SUM = Text(
    "Din Stress går från {before} till {after}, och Stabilitet är {limit}.",
    "Your Stress goes from {before} to {after}, and Stabilitet is {limit}.",
)


def fright(dealer: Dealer) -> Deal[Chockslag]:
    rule = Chockslag(
        event=dealer.pick(EVENTS.options),
        trauma=dealer.one_in(3),
        stress=dealer.number(0, 8),
        vilja=dealer.number(2, 4),
        strid=dealer.number(2, 4),
    )
    return Deal(dealer, rule, SITUATION, "event", "trauma")


def gained(deal: Deal[Chockslag]) -> Question:
    step = deal.first("chockslag")
    return about_steps(deal, GAINED, step.facts["stress"], [step])


def cracks(deal: Deal[Chockslag]) -> Question:
    rule, gain = deal.rule, deal.roll["stress"]
    case = (deal.roll["breakdown"], bool(gain), (rule.stress + gain) % rule.stabilitet == 0)
    told = deal.steps("chockslag")
    worked = _SUM.fill(before=rule.stress, after=rule.stress + gain, limit=rule.stabilitet)
    prompt = Prompt(CRACKS.ask.fill(n=rule.stress), joined([CRACKS.rule, worked if gain else None]))
    return about_steps(deal, prompt, deal.roll["breakdown"], (), case=case, told=told, keys=["stabilitet"])


PRACTICE = askers(fright, gained=gained, cracks=cracks)
