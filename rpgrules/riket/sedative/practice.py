"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, about_steps, askers, named
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Text
from rpgrules.riket.sedative.rule import Sedative
from rpgrules.riket.sedative.words import EFFECTS

DRUGS = {
    "chloroform": Text(
        "Du trycker en trasa med {doses} kloroform mot vaktens ansikte.",
        "You press a rag with {doses} of chloroform to the guard's face.",
    ),
    "barbiturates": Text(
        "Du blandar {doses} barbiturater i attachéns konjak.",
        "You slip {doses} of barbiturates into the attaché's brandy.",
    ),
    "thiopental": Text(
        "Du ger avhopparen en spruta med {doses} tiopental.",
        "You inject the defector with {doses} of thiopental.",
    ),
    "morphine": Text(
        "Du ger fången {doses} morfin inför resan.",
        "You give the prisoner {doses} of morphine for the journey.",
    ),
}
DOSERS = {
    "none": Text("Ingen har beräknat dosen.", "Nobody has worked out the dose."),
    "layman": Text(
        "Du beräknar dosen först, utan Expertis.", "You work out the dose first, without Expertis."
    ),
}
DYING_THRESHOLD = Prompt(
    Text(
        "Vilket är det lägsta resultatet på 1T12 som stoppar andningen?",
        "What is the lowest roll of 1T12 that stops the breathing?",
    ),
    Text(
        "Varje dos efter den första sänker båda trösklarna med 1.",
        "Each dose after the first lowers both thresholds by 1.",
    ),
)
DOSING = Prompt(
    Text("Vad blir Döende-tröskeln?", "What is the dying threshold now?"),
    Text(
        "Varje dos efter den första sänker tabellens tröskel med 1, och varje framgång höjer den med 1, "
        "även över 12.",
        "Each dose after the first lowers the table's threshold by 1, and each success raises it by 1, "
        "even past 12.",
    ),
)
DRUG_EFFECT = Prompt(
    Text("Vad händer med offret?", "What happens to the victim?"),
    Text(
        "Varje dos efter den första sänker båda trösklarna med 1. Det räcker att nå en tröskel.",
        "Each dose after the first lowers both thresholds by 1. Reaching a threshold is enough.",
    ),
)


def sedative(dealer: Dealer, dosing: str = "none") -> Deal[Sedative]:
    drug, doses = dealer.pick(DRUGS), dealer.number(1, 3)
    values: Settings = {"drug": drug, "doses": doses, "dosing": dosing}
    rule = Sedative(**values, doser_dice=dealer.number(4, 8))
    situation = joined([DRUGS[drug].fill(doses=amount(doses, "doses")), DOSERS[dosing]])
    return Deal(dealer, rule, situation)


def measured_sedative(dealer: Dealer) -> Deal[Sedative]:
    return sedative(dealer, "layman")


def dying_threshold(deal: Deal[Sedative]) -> Question:
    return about_rule(deal, DYING_THRESHOLD, deal.rule.dying_threshold, case=deal.rule.doses)


def dosing(deal: Deal[Sedative]) -> Question:
    step = deal.first("dosing")
    return about_steps(deal, DOSING, step.facts["dying"], [step], case=step.facts["successes"])


def drug_effect(deal: Deal[Sedative]) -> Question:
    step = deal.first("sedative")
    facts = step.facts
    case = (facts["effect"], step.faces[0] in (facts["asleep"], facts["dying"]))
    options = named(EFFECTS)
    return about_steps(deal, DRUG_EFFECT, facts["effect"], [step], case=case, options=options)


PRACTICE = askers(sedative, threshold=dying_threshold, effect=drug_effect) | askers(
    measured_sedative, dosing=dosing
)
