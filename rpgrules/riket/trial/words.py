from typing import TYPE_CHECKING

from rpgrules.core.language import joined, name_of
from rpgrules.core.parameters import longest
from rpgrules.core.results import Odds
from rpgrules.core.rule import Headline
from rpgrules.riket.pieces import Term, Text, say, successes_needed, told
from rpgrules.riket.pieces.play_words import EACH_HARDER, WOUNDED, explain_helpers, step_harder
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import against
from rpgrules.riket.pieces.words import OR_WORSE, needs

if TYPE_CHECKING:
    from rpgrules.riket.trial.rule import Trial

NAME = Term("trial", "Prövning", "Trial")
FIRST = Text("Första egenskapen", "First attribute")
SECOND = Text("Andra egenskapen", "Second attribute")
ROLLS = Text("Antal slag, ett per runda", "Rolls, one each round")
FAILURE_STRESS = Text("Stress för varje misslyckande", "Stress for each failure")
OTHERWISE = Text("Den som misslyckas drabbas av", "Whoever fails meets")
MAIN = longest("rounds", Text("Hur länge klarar man det?", "How long can you keep it up?"))
FAILED = Term("failed", "Misslyckas", "Fails")
FAILURES = Term("failures", "Misslyckade slag", "Failed rolls")
ATTEMPT = Term("attempts", "Försök {tick}", "Attempt {tick}")
FAILING = Text("Misslyckandet", "The failure")


def explain(rule: "Trial") -> Text:
    roll = say(
        "{times} slag på {dice}. {needs}. {harder}",
        "{times} × {dice}. {needs}. {harder}",
        harder=EACH_HARDER,
        times=rule.rounds,
        dice=rule.explain_pool(trial, rule.pool),
        needs=needs(int(successes_needed(rule.base_difficulty))),
    )
    stress = Text("Varje misslyckande ger {n} Stress.", "Each failure gives {n} Stress.")
    met = Text("Ett misslyckande leder till {name}. {how}", "A failure leads to {name}. {how}")
    return joined(
        [
            Text("Expertis gör slaget ett steg lättare.", "Expertis makes it a step easier.")
            if rule.expertise
            else None,
            roll,
            explain_helpers(rule.helper_dice),
            stress.fill(n=rule.failure_stress) if rule.failure_stress else None,
            *(met.fill(name=name_of(step.name_term), how=step.explain()) for step in rule.consequences),
        ]
    )


def headlines(rule: "Trial", odds: Odds) -> list[Headline]:
    worse = [(OR_WORSE[level], odds["condition"].at_least(level)) for level in ("wounded", "dead")]
    return [(FAILED.name, odds["failed"]), *worse * bool(rule.otherwise)]


@told("trial", "Prövning", "Trial", "core", meaning=as_success)
def trial(successes: int, needed: int, wounded: bool, hindered: bool = False) -> Text:
    result = Text("Lyckat.", "Success.") if successes >= needed else Text("Misslyckat.", "Failure.")
    return joined(
        [step_harder(WOUNDED) if wounded and not hindered else None, against(successes, needed), result]
    )


@told("cannot_attempt", "Prövning", "Trial", "ruling")
def cannot_attempt() -> Text:
    return Text("Den som är medvetslös misslyckas utan slag.", "One who is unconscious fails without a roll.")
