from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Main
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.play import stress_chances
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.sheet import breakdowns_told
from rpgrules.riket.pieces.steps import NO_ROLL, successes_of
from rpgrules.riket.pieces.traits import COMBAT_TRAINING

if TYPE_CHECKING:
    from rpgrules.riket.chockslag.rule import Chockslag

NAME = Term("chockslag", "Chockslag", "Chockslag (fear)")
EVENT = Text("Händelse", "Event")
FACTOR = Term("factor", "Chockfaktor", "Chockfaktor (shock factor)")
ATTRIBUTE = Text("Egenskap utöver Vilja (annars händelsens)", "Attribute beside Vilja (or else the event's)")
TRAUMA = Text("Händelsen rör vid traumat", "The event touches the trauma")
RISK = Text("Risk att få Stress", "Risk of gaining Stress")
MAIN = Main("levels", Text("Hur hög Chockfaktor tål man?", "How high a Chockfaktor can you take?"))
_TRAINED = Text(
    "Stridsträning, som en Soldat eller Officer alltid räknas ha, ger −1 på ett slag med Strid.",
    "Combat training, which a Soldat or an Officer always counts as having, takes 1 off a roll with Strid.",
)
_NOT_IN_COMBAT = Text(
    "Stridsträning hjälper inte, för bara ett slag med Strid räknas som strid.",
    "Combat training does not help, since only a roll with Strid counts as combat.",
)
LEAST_STRESS = Text(
    "Bästa spel ger minst Stress i snitt, också när ett köp höjer risken för Sammanbrott.",
    "Best play gives the least Stress on average, even where buying raises the risk of a Sammanbrott.",
)


def explain(rule: "Chockslag") -> Text:
    return joined(
        [
            Text("Traumat ger +1.", "The trauma adds 1.") if rule.trauma else None,
            (_TRAINED if rule.trained else _NOT_IN_COMBAT) if COMBAT_TRAINING in rule.abilities else None,
            say(
                "Chockfaktor {n} ger {n} Stress, minus en per framgång på {dice}.",
                "Chockfaktor {n} is {n} Stress, less one for each success on {dice}.",
                n=rule.total_factor,
                dice=rule.explain_pool(chockslag, rule.rolls_with, counts=True),
            ),
            None if rule.starts_awake else unaware.teller(),
        ]
    )


def headlines(rule: "Chockslag", odds: Odds) -> list[Headline]:
    return stress_chances(odds)


def _gain(stress: int) -> Text:
    return say("+{n} Stress", "+{n} Stress", n=stress) if stress else Text("Ingen Stress", "No Stress")


def ending(rule: "Chockslag", roll: Roll) -> Text:
    return joined([_gain(roll["stress"]), breakdowns_told(rule, roll)], " · ")


@told(
    "chockslag",
    "Chockslag",
    "Chockslag (fear)",
    lambda successes, counted: "ruling" if counted < successes else "core",
    meaning=as_success,
)
def chockslag(successes: int, counted: int, factor: int, stress: int, hindered: bool = False) -> Text:
    gained = say(
        "Chockfaktor {factor} − {counted}: {gain}.",
        "Chockfaktor {factor} − {counted}: {gain}.",
        factor=factor,
        counted=counted,
        gain=_gain(stress),
    )
    return joined([successes_of(successes, counted, hindered), gained])


@told("unaware", "Chockslag", "Chockslag (fear)", "ruling")
def unaware() -> Text:
    return NO_ROLL
