"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_rule, about_steps, askers, named
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.cancer.rule import Cancer
from rpgrules.riket.cancer.words import PROGNOSES
from rpgrules.riket.pieces import Text

AFTER_SERVICE = Text(
    "Det går {years} efter uppdraget i reaktorn, utan ny strålning.",
    "After the reactor mission, {years} pass with no new radiation.",
)
YEARLY_DICE = Prompt(
    Text(
        "Hur många T12 slår du för cancer det sista av de åren?",
        "How many T12 do you roll for cancer in the last of those years?",
    ),
    Text(
        "Du slår lika många tärningar som din Permanenta stråldos. Det är tolvorna som samlas, inte "
        "tärningarna.",
        "You roll as many dice as your permanent dose. It is the twelves that pile up, not the dice.",
    ),
)
PROGNOSIS = Prompt(
    Text("Vad säger läkaren?", "What does the doctor say?"),
    Text(
        "Bara tolvor räknas, och de läggs ihop över åren.",
        "Only twelves count, and they add up over the years.",
    ),
)


def cancer(dealer: Dealer) -> Deal[Cancer]:
    rule = Cancer(permanent_dose=dealer.number(2, 5), years=dealer.number(2, 4))
    return Deal(dealer, rule, AFTER_SERVICE.fill(years=amount(rule.years, "years")), "permanent_dose")


def yearly_dice(deal: Deal[Cancer]) -> Question:
    return about_rule(deal, YEARLY_DICE, len(deal.first("cancer").faces))


def prognosis(deal: Deal[Cancer]) -> Question:
    options = named(PROGNOSES)
    answer = str(deal.roll["twelves"])
    return about_steps(deal, PROGNOSIS, answer, deal.steps("cancer"), options=options)


PRACTICE = askers(cancer, dice=yearly_dice, prognosis=prognosis)
