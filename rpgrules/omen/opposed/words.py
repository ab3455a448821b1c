from typing import TYPE_CHECKING

from rpgrules.core.language import Term, Text, say
from rpgrules.core.telling import told
from rpgrules.core.units import amount
from rpgrules.omen.complication.rule import Band
from rpgrules.omen.complication.words import tell_outcome

if TYPE_CHECKING:
    from rpgrules.omen.opposed.rule import Opposed

NAME = Term("opposed", "Motståndsslag", "Opposed roll")
ATTACKER_VALUE = Text("Anfallarens Värde", "Attacker's Värde (value)")
ATTACKER_POLICY = Text("Anfallaren vid Komplikation", "Attacker on a Komplikation")
DEFENDER_VALUE = Text("Försvararens Värde", "Defender's Värde (value)")
DEFENDER_POLICY = Text("Försvararen vid Komplikation", "Defender on a Komplikation")
PENALTY = Text("Avdrag per nivå (husregel)", "Penalty per level (house rule)")
DEFENDER_LEVEL = Term("defender_level", "Försvararens nivå", "Defender's level")
DEFENDER_COMPLICATION = Term("defender_complication", "Försvararens Komplikation", "Defender's Komplikation")


def explain(rule: "Opposed") -> Text:
    return Text(
        "Försvararen slår {die} + Värde {defence} och väljer först. Anfallaren slår {die} + Värde {attack}, "
        "minus {penalty} för varje nivå som försvararen behöll.",
        "The defender rolls {die} + Värde {defence} and chooses first. The attacker rolls {die} + Värde "
        "{attack}, less {penalty} for each level that the defender kept.",
    ).fill(die=rule.die, defence=rule.defender_value, attack=rule.value, penalty=rule.penalty)


@told("defence", "Försvararens slag", "The defender's roll", "core")
def defence(value: int, outcome: int, penalty: int, reads: Band) -> Text:
    return tell_outcome(value, outcome, penalty, reads)


@told("attack", "Anfallarens slag", "The attacker's roll", "core")
def attack(value: int, outcome: int, penalty: int, reads: Band) -> Text:
    return tell_outcome(value, outcome, penalty, reads)


@told("penalty", "Avdrag", "Penalty", "house")
def penalty(levels: int, penalty: int) -> Text:
    if not levels:
        return Text(
            "Försvararen misslyckas, så anfallaren får inget avdrag.",
            "The defender fails, so the attacker has no penalty.",
        )
    return say(
        "Försvararen behåller {levels}: anfallaren får {n} i avdrag.",
        "The defender succeeds by {levels}: the attacker's penalty is {n}.",
        levels=amount(levels, "levels"),
        n=penalty,
    )
