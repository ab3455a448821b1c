"""Its practice questions."""

from rpgrules.core.asking import Prompt, Settings, about_rule, askers, named
from rpgrules.core.question import Deal, Dealer, Question
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.practice import any_body, ask_damage
from rpgrules.riket.poison.rule import Poison

POISONS = {
    "arsenic": Text(
        "Någon har rört ner {doses} arsenik i din soppa.",
        "Someone has stirred {doses} of arsenic into your soup.",
    ),
    "ricin": Text(
        "Du får ett stick i vaden av ett paraply: {doses} ricin.",
        "An umbrella jabs your calf: {doses} of ricin.",
    ),
    "polonium": Text(
        "Teet på hotellet innehöll {doses} polonium.", "The tea at the hotel held {doses} of polonium."
    ),
    "cyanide": Text(
        "Drinken luktar bittermandel: {doses} cyanid.",
        "The drink smells of bitter almonds: {doses} of cyanide.",
    ),
    "nerve_gas": Text(
        "Behållaren spricker och du andas in {doses} nervgas.",
        "The canister cracks and you breathe in {doses} of nerve gas.",
    ),
}
POISON_VALUE = Prompt(
    Text("Vilket skadevärde har giftet i den dosen?", "What is the poison's damage value at that dose?"),
    Text(
        "Varje hel dubblering av dosen ger +1: vid 2, 4, 8 … doser.",
        "Each full doubling of the dose gives +1: at 2, 4, 8 … doses.",
    ),
)
POISON_TABLE = Prompt(
    Text(
        "Skadetärningarna ger en kritisk träff. Vilken tabell slår du på?",
        "The damage dice give a critical hit. Which table do you roll on?",
    ),
    Text(
        "Gifter slås på Gift, utom polonium, som slås på Strålning.",
        "Poisons use the Gift table, but for polonium, which uses Strålning.",
    ),
)


def poison(dealer: Dealer) -> Deal[Poison]:
    name, doses = dealer.pick(POISONS), dealer.number(1, 9)
    rule = Poison(**any_body(dealer) | Settings(poison=name, doses=doses, skydd=dealer.pick((0, 2))))
    return Deal(dealer, rule, POISONS[name].fill(doses=amount(doses, "doses")), "skydd")


def poison_value(deal: Deal[Poison]) -> Question:
    return about_rule(deal, POISON_VALUE, deal.rule.damage_value, case=deal.rule.doses)


def poison_table(deal: Deal[Poison]) -> Question:
    step = deal.first("critical")
    return about_rule(
        deal, POISON_TABLE, step.facts["table"], options=named(CRITICAL.options), solution=[step]
    )


PRACTICE = askers(poison, value=poison_value, damage=ask_damage, table=poison_table)
