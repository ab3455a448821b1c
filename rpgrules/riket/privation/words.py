from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import longest
from rpgrules.core.results import Odds
from rpgrules.core.rule import Headline
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Term, Text, play_words, told
from rpgrules.riket.pieces.actions import ENDURANCE
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import against
from rpgrules.riket.pieces.words import OR_WORSE, needs

if TYPE_CHECKING:
    from rpgrules.riket.privation.rule import Privation

NAME = Term("privation", "Umbäranden", "Privation")
INTERVALS = Text("Intervall", "Intervals")
HARSH = Text("Riktigt hårda förhållanden", "Truly harsh conditions")
KP_PER_INTERVAL = Text("KP per intervall", "KP per interval")
MAIN = longest("intervals", Text("Hur länge håller man ut?", "How long can you hold out?"))
FAILURES = Term("failures", "Misslyckade slag", "Failed rolls")
INTERVAL = Term("intervals", "Intervall {tick}", "Interval {tick}")
BECOMES_IMPAIRED = Text("Blir Påverkad", "Becomes Påverkad")
FAILS_A_ROLL = Text("Misslyckas med ett slag", "Fails a roll")


def explain(rule: "Privation") -> Text:
    if rule.faltmassig:
        return Text(
            "Den som är Fältmässig slipper både slagen och skadan.", "Fältmässig waives the rolls and the KP."
        )
    rolls = Text(
        "{intervals} med ett slag på {dice} i varje. {needs}. Påverkad och Sårad gör slaget ett steg "
        "svårare var, upp till Mycket Svår.",
        "{intervals}, each with a roll of {dice}. {needs}. Påverkad and Sårad each make it a step "
        "harder, up to Mycket Svår.",
    ).fill(
        intervals=amount(rule.intervals, "intervals"),
        dice=rule.explain_pool(privation, ENDURANCE),
        needs=needs(rule.needed),
    )
    kp = Text("Varje intervall kostar {kp} KP.", "Each interval costs {kp} KP.").fill(kp=rule.kp_per_interval)
    return joined([rolls, kp if rule.kp_per_interval else None])


def headlines(rule: "Privation", odds: Odds) -> list[Headline]:
    worse = [(OR_WORSE[level], odds["condition"].at_least(level)) for level in ("unconscious", "dead")]
    return [(rule.risk, odds["failures"].at_least(1)), *worse]


@told(
    "privation",
    "Härda ut",
    "Endure",
    lambda affected, wounded: "ruling" if affected or wounded else "text",
    meaning=as_success,
)
def privation(
    successes: int, needed: int, affected: bool, wounded: bool, stress: int, hindered: bool = False
) -> Text:
    failed = Text(
        "Misslyckat: +1 Stress, och Påverkad tills behovet är tillgodosett.",
        "Failure: +1 Stress, and Påverkad until the need is met.",
    )
    return joined(
        [
            play_words.step_harder(play_words.IMPAIRED) if affected and not hindered else None,
            play_words.step_harder(play_words.WOUNDED) if wounded and not hindered else None,
            against(successes, needed),
            failed if stress else Text("Härdar ut.", "Endures."),
        ]
    )


@told("faltmassig", "Fältmässig", "Fältmässig")
def faltmassig() -> Text:
    return Text("Inga slag och ingen skada.", "No rolls and no damage.")
