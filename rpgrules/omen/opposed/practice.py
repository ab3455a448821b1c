"""Its practice questions."""

from dataclasses import replace

from rpgrules.core.asking import Prompt, about_steps, askers, named
from rpgrules.core.language import Text, joined
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.omen.complication.words import LEVELS
from rpgrules.omen.opposed.rule import Opposed

PENALTY = Prompt(
    Text("Hur stort avdrag får du på ditt slag?", "How large is the penalty on your roll?"),
    Text(
        "Försvararen slår och väljer först. Varje nivå som försvararen behåller ger avdrag, med Delvis "
        "lyckat som den första. Avdragets storlek är en husregel.",
        "The defender rolls and chooses first. Each level that the defender keeps adds to the penalty, "
        "with Delvis lyckat as the first. The size of the penalty is a house rule.",
    ),
)
ATTACK_OUTCOME = Prompt(
    Text("Vad blir ditt utfall?", "What is your outcome?"),
    Text(
        "Utfallet är tärningen plus ditt Värde, minus avdraget.",
        "The outcome is the die plus your Värde, less the penalty.",
    ),
)
ATTACK_LEVEL = Prompt(
    Text(
        "Vilken nivå når du, om du inte sänker utfallet?",
        "Which level do you reach, if you do not lower the outcome?",
    ),
    Text(
        "Ta tärningen plus ditt Värde, minus avdraget, och läs av tabellen.",
        "Take the die plus your Värde, less the penalty, and read the table.",
    ),
)
CONTESTS = (
    Text("Du anfaller en annan rollperson i en duell.", "You attack another player character in a duel."),
    Text(
        "Du är anfallare och försöker brotta ner din rival.",
        "As the attacker, you try to wrestle your rival down.",
    ),
)
DEFENDERS = {
    "take": Text(
        "Försvararen tar hellre en Komplikation än sänker utfallet.",
        "The defender would rather take a Komplikation than lower.",
    ),
    "lower": Text(
        "Försvararen sänker hellre än tar en Komplikation.",
        "The defender would rather lower than take a Komplikation.",
    ),
}


def contest(dealer: Dealer) -> Deal[Opposed]:
    rule = Opposed(
        value=dealer.number(7, 14),
        defender_value=dealer.number(2, 8),
        defender_policy=dealer.pick(("take", "lower")),
    )
    situation = joined([dealer.pick(CONTESTS), DEFENDERS[rule.defender_policy]])
    return Deal(dealer, rule, situation, "value", "defender_value", "penalty")


def penalty(deal: Deal[Opposed]) -> Question:
    step = deal.first("penalty")
    question = about_steps(deal, PENALTY, step.facts["penalty"], [*deal.before(step), step])
    return replace(question, is_deduction=True)


def attack_outcome(deal: Deal[Opposed]) -> Question:
    step = deal.first("attack")
    case = deal.roll["defender_level"]
    return about_steps(deal, ATTACK_OUTCOME, step.facts["outcome"], [step], case=case)


def attack_level(deal: Deal[Opposed]) -> Question:
    step = deal.first("attack")
    return about_steps(deal, ATTACK_LEVEL, step.details["reads"].level, [step], options=named(LEVELS))


PRACTICE = askers(contest, penalty=penalty, outcome=attack_outcome, level=attack_level)
