from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.play_words import explain_helpers
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import against
from rpgrules.riket.pieces.words import needs

if TYPE_CHECKING:
    from rpgrules.riket.check.rule import Check

NAME = Term("check", "Slag", "Roll")
DICE = Text("Tärningar (egenskap + egenskap)", "Dice (attribute + attribute)")
HARDER = Text("Steg svårare (Sårad, Påverkad)", "Steps harder (wounded, impaired)")
CANNOT_FAIL = Text(
    "Fokus behövs inte: ett Lätt slag lyckas alltid.", "No Fokus is needed: a Lätt roll always succeeds."
)
SUCCESSES = Term("successes", "Antal framgångar", "Number of successes")
SUCCESS = Term("success", "Lyckas", "Succeeds")


def explain(rule: "Check") -> Text:
    changes = [
        Text("Expertis gör slaget ett steg lättare.", "Expertis makes it a step easier.")
        if rule.expertise
        else None,
        Text("Det blir {n} steg svårare.", "Steps harder: {n}.").fill(n=rule.harder) if rule.harder else None,
    ]
    pool = Text("{dice}T12, där 10–12 är en framgång.", "{dice}T12, where 10–12 is a success.")
    return joined(
        [
            pool.fill(dice=rule.dice),
            *changes,
            explain_helpers(rule.helper_dice),
            Text("{needs}.", "{needs}.").fill(needs=needs(rule.needed)),
        ]
    )


@told("check", "Slaget", "The roll", "core", meaning=as_success)
def check(successes: int, needed: int, success: bool, effect: int) -> Text:
    succeeded = say("Lyckat, med {n} Effekt.", "Success, with {n} Effekt (to spare).", n=effect)
    return joined([against(successes, needed), succeeded if success else Text("Misslyckat.", "Failure.")])


def headlines(rule: "Check", odds: Odds) -> list[Headline]:
    return [(SUCCESS.name, odds["success"])]


def ending(rule: "Check", roll: Roll) -> Text:
    return Text("Lyckat", "Success") if roll["success"] else Text("Misslyckat", "Failure")
