"""Its practice questions, which are about Fokus."""

from dataclasses import replace

from rpgrules.core.asking import Prompt, about_steps, askers
from rpgrules.core.errors import ChoiceNeeded
from rpgrules.core.language import joined, say
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.words import DIFFICULTIES
from rpgrules.riket.trial.rule import Trial

SITUATIONS = (
    Text("Du ska över ett enda staket.", "You have a single fence to get over."),
    Text(
        "Du ska över två staket i samma scen, med ett slag för vart och ett.",
        "You have two fences to get over in one scene, with a roll for each.",
    ),
)
HOW_MANY = Prompt(
    Text(
        "Du vill misslyckas så få gånger som möjligt, men inte betala med Stress. "
        "Hur många tärningar köper du?",
        "You want as few failures as possible, but will not pay with Stress. How many dice would you buy?",
    ),
    Text(
        "Allt köps på en gång, och den Fokus du sparar finns kvar till nästa slag.",
        "All are bought at once, and the Fokus that you save is there for the next roll.",
    ),
)
LEFT = Prompt(
    Text(
        "Hur mycket Fokus har du efter köpet och de här tärningarna?",
        "How much Fokus do you have after buying and throwing these dice?",
    ),
    Text(
        "Varje köpt tärning kostar 1 Fokus, och varje tolva ger 1, också på en köpt tärning.",
        "Each bought die costs 1 Fokus, and each twelve gives 1, on a bought die too.",
    ),
)
KOMPLIKATION = Prompt(
    Text("Blir det en komplikation?", "Is there a komplikation?"),
    Text(
        "Bara en etta på en köpt tärning ger en komplikation.", "Only a 1 on a bought die is a komplikation."
    ),
)
_CLEAR_LEAD = 0.01
"""In expected failures. A closer call would be no fair question."""


def fences(dealer: Dealer) -> Deal[Trial]:
    rule = Trial(
        difficulty=dealer.pick(DIFFICULTIES[1:]),
        rounds=dealer.pick((1, 2, 2)),
        fysik=dealer.number(2, 3),
        spend="best",
        momentum=dealer.number(1, 4),
    )
    return Deal(dealer, rule, SITUATIONS[rule.rounds - 1], "difficulty", "momentum")


def how_many(deal: Deal[Trial]) -> Question:
    step = deal.first("buy")
    try:
        deal.rule.roll(deal.roll.seed, ask=True)
    except ChoiceNeeded as stop:
        losses = [option.loss for option in stop.options if option.loss is not None]
    best, second, *_ = sorted(losses)
    if second - best < _CLEAR_LEAD:
        raise NotInThisRoll
    each = (
        say("{loss} med {n}", "{loss} with {n}", n=amount(dice, "dice"), loss=round(loss, 2))
        for dice, loss in enumerate(losses)
    )
    figures = say(
        "Misslyckanden i snitt efter köpet: {each}.",
        "Failures on average after buying: {each}.",
        each=joined(each, " · "),
    )
    bought = step.facts["choice"]
    question = about_steps(deal, HOW_MANY, bought, [step], case=(bought > 0, bought == len(losses) - 1))
    return replace(question, why=joined([question.why, figures]))


def left(deal: Deal[Trial]) -> Question:
    step = deal.first("bought")
    return about_steps(deal, LEFT, step.facts["fokus"], [step], case=step.facts["twelves"] > 0)


def komplikation(deal: Deal[Trial]) -> Question:
    step = deal.first("bought")
    after = deal.roll.trace[len(deal.before(step)) + 1]
    happened = after.label == "komplikation"
    return about_steps(deal, KOMPLIKATION, happened, [step, after][: 1 + happened])


PRACTICE = askers(fences, buy=how_many, left=left, komplikation=komplikation)
