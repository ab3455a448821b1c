"""Its practice questions."""

from dataclasses import replace
from typing import Any

from rpgrules.core.asking import Prompt, about_steps, askers, named
from rpgrules.core.language import Text
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.omen.complication.rule import Complication
from rpgrules.omen.complication.words import LEVELS
from rpgrules.omen.mishap.rule import Mishap

LEVEL = Prompt(
    Text(
        "Vilken nivå når du, om du inte sänker utfallet?",
        "Which level do you reach, if you do not lower the outcome?",
    ),
    Text(
        "Lägg ihop tärningarna och Värdet, och läs av tabellen.",
        "Add the dice and the Värde, and read the table.",
    ),
)
COMPLICATED = Prompt(
    Text("Kommer utfallet med en Komplikation?", "Does the outcome come with a Komplikation?"),
    Text(
        "Utfallen 6–7, 10–11 och 14–15 har en Komplikation.",
        "The outcomes 6–7, 10–11 and 14–15 have a Komplikation.",
    ),
)
LOWERED = Prompt(
    Text(
        "Du sänker utfallet för att slippa Komplikationen. Vilken nivå får du?",
        "You lower the outcome to avoid the Komplikation. Which level do you get?",
    ),
    Text(
        "Den som sänker slipper Komplikationen, och får enligt vår tolkning nivån under.",
        "Lowering avoids the Komplikation, and by our ruling gives the level below.",
    ),
)
NPC_LEVEL = Prompt(
    Text("Vilken nivå får NPC:n till slut?", "Which level does the NPC end up with?"),
    Text(
        "På 1–4 avstår en NPC från Komplikationen, och sänker då enligt vår tolkning till nivån under. "
        "På 5–6 behåller den nivån.",
        "On 1–4 an NPC declines the Komplikation, and by our ruling lowers to the level below. "
        "On 5–6 it keeps its level.",
    ),
)
MISINFORMED = Prompt(
    Text("Är uppgifterna du ger felaktiga?", "Is the information that you give false?"),
    Text(
        "Vid en Kunskapskomplikation är allt fel på 1–2.",
        "On a knowledge Komplikation, 1–2 makes all of it false.",
    ),
)
ATTEMPTS = (
    Text("Du klättrar uppför tornets hala mur.", "You climb the slick wall of the tower."),
    Text("Du tyder runorna över gravens port.", "You read the runes above the door of the tomb."),
    Text("Du simmar över älven med packningen på.", "You swim the river with your pack on."),
)
NPC_ATTEMPTS = (
    Text("En rövare, en fientlig NPC, hoppar över klyftan.", "A bandit, a hostile NPC, leaps the chasm."),
    Text("En spejare, en fientlig NPC, söker ert spår.", "A scout, a hostile NPC, looks for your trail."),
)
RESEARCH = Text(
    "Du är SL. En rollperson drar sig en legend till minnes, och tar en Kunskapskomplikation.",
    "You are the GM. A player character recalls a legend, and takes a knowledge Komplikation.",
)


def attempt(dealer: Dealer, policy: str = "take") -> Deal[Complication]:
    values: dict[str, Any] = {"policy": policy, "die": dealer.pick(("1T10", "1T10", "2T10", "2T8"))}
    rule = Complication(value=dealer.number(2, 11), **values)
    situation = dealer.pick(NPC_ATTEMPTS if policy == "npc" else ATTEMPTS)
    return Deal(dealer, rule, situation, "value")


def careful_attempt(dealer: Dealer) -> Deal[Complication]:
    return attempt(dealer, "lower")


def npc_attempt(dealer: Dealer) -> Deal[Complication]:
    return attempt(dealer, "npc")


def research(dealer: Dealer) -> Deal[Mishap]:
    return Deal(dealer, Mishap(kind="knowledge"), RESEARCH)


def level(deal: Deal[Complication]) -> Question:
    step = deal.first("outcome")
    return about_steps(deal, LEVEL, step.details["reads"].level, [step], options=named(LEVELS))


def complicated(deal: Deal[Complication]) -> Question:
    return about_steps(deal, COMPLICATED, deal.roll["complication"], [deal.first("outcome")])


def lowered(deal: Deal[Complication]) -> Question:
    steps = [deal.first("outcome"), deal.first("choice")]
    return about_steps(deal, LOWERED, deal.roll["level"], steps, options=named(LEVELS))


def npc_level(deal: Deal[Complication]) -> Question:
    step = deal.first("npc_choice")
    return about_steps(
        deal, NPC_LEVEL, step.facts["level"], [step], case=step.facts["keeps"], options=named(LEVELS)
    )


def misinformed(deal: Deal[Mishap]) -> Question:
    step = deal.first("hidden")
    # No link, since the page only reaches a mishap through a success roll.
    return replace(about_steps(deal, MISINFORMED, step.facts["misinformed"], [step]), link={})


PRACTICE = (
    askers(attempt, level=level, complicated=complicated)
    | askers(careful_attempt, lowered=lowered)
    | askers(npc_attempt, npc=npc_level)
    | askers(research, hidden=misinformed)
)
