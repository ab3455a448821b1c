"""Its practice questions."""

from rpgrules.core.asking import Prompt, about_rule, about_steps, askers, worked
from rpgrules.core.language import joined
from rpgrules.core.question import Deal, Dealer, NotInThisRoll, Question
from rpgrules.riket.check.rule import Check
from rpgrules.riket.damage.practice import blow
from rpgrules.riket.pieces import Text
from rpgrules.riket.pieces.practice import ask_condition, ask_damage
from rpgrules.riket.pieces.words import DIFFICULTIES

TASKS = (
    Text("Du dyrkar upp dörren till ambassadens arkiv.", "You pick the lock of the embassy's archive."),
    Text("Du skuggar en kurir genom Gamla stan.", "You shadow a courier through the old town."),
    Text("Du försöker prata dig förbi en gränsvakt.", "You try to talk your way past a border guard."),
    Text("Du knäcker ett chiffer före gryningen.", "You work on a cipher that must be broken by dawn."),
)
HINDRANCES = (
    None,
    Text("Du är Sårad.", "You are Sårad (wounded)."),
    Text("Du är både Sårad och Påverkad.", "You are both Sårad (wounded) and Påverkad (impaired)."),
)
NEEDED = Prompt(
    Text("Hur många framgångar behöver du?", "How many successes do you need?"),
    Text(
        "Expertis är ett steg lättare, Sårad och Påverkad ett steg svårare var. Kravet stannar mellan 0 "
        "och 3.",
        "Expertis is a step easier, and Sårad and Påverkad a step harder each. The need stays between 0 "
        "and 3.",
    ),
)
SUCCESS = Prompt(
    Text("Lyckas du?", "Do you succeed?"), Text("Det räcker att nå kravet.", "Meeting the need is enough.")
)
EFFECT = Prompt(
    Text("Du lyckas. Hur mycket Effekt får du?", "You succeed. How much Effekt do you get?"),
    Text("Effekt är framgångarna utöver kravet.", "Effekt is the successes beyond the need."),
)


def check(dealer: Dealer) -> Deal[Check]:
    rule = Check(
        dice=dealer.number(4, 9),
        difficulty=dealer.pick(DIFFICULTIES[1:]),
        expertise=dealer.one_in(2),
        harder=dealer.pick((0, 0, 1, 1, 2)),
    )
    situation = joined([dealer.pick(TASKS), HINDRANCES[rule.harder]])
    return Deal(dealer, rule, situation, "difficulty", "expertise")


def needed(deal: Deal[Check]) -> Question:
    return about_rule(deal, NEEDED, deal.rule.needed)


def success(deal: Deal[Check]) -> Question:
    step = deal.first("check")
    margin = step.facts["successes"] - step.facts["needed"]
    return about_steps(
        deal, worked(SUCCESS, deal), step.facts["success"], [step], case=min(max(margin, -1), 1)
    )


def effect(deal: Deal[Check]) -> Question:
    step = deal.first("check")
    if not step.facts["success"]:
        raise NotInThisRoll
    return about_steps(deal, worked(EFFECT, deal), step.facts["effect"], [step])


PRACTICE = askers(check, needed=needed, success=success, effect=effect) | askers(
    blow, damage=ask_damage, condition=ask_condition
)
