from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Helps, longest
from rpgrules.core.results import Roll
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.actions import AGILITY
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import NO_ROLL, ruled_if_wounded, successes_of
from rpgrules.riket.pieces.words import explain_skydd

if TYPE_CHECKING:
    from rpgrules.riket.fire.rule import Fire

NAME = Term("fire", "Eld", "Fire", "eldskada")
SIZE = Text("Eldens storlek", "Size of the fire")
ROUNDS_AFTER = Text("Rundor efteråt", "Rounds afterwards")
EXTINGUISH = Text("Försöker släcka", "Tries to put it out")
SMOTHER_DICE = Text(
    "Tärningar för en vän som släcker (0: ingen)", "Dice of a friend who smothers (0: nobody)"
)
ROUNDS_IN = Text("Rundor i elden", "Rounds in the fire")
MAIN = longest("rounds", Text("Hur länge kan man stanna?", "How long can you stay?"))
EXTINGUISH_HELPS = Helps(Text("Släcka lågorna", "Putting out the flames"))
CAUGHT_FIRE = Term("caught_fire", "Fattar eld", "Catches fire")
STILL_BURNING = Term("still_burning", "Brinner fortfarande", "Still burning")
AFTER_THE_FIRE = Term("rounds_after", "Runda {tick} utanför elden", "Round {tick} out of the fire")


def explain(rule: "Fire") -> Text:
    burning = say(
        "{rounds} i elden med skadevärde {value}, sedan {after} utanför. Av {igniting} KP på en runda "
        "fattar du eld, och tar sedan skadevärde {burning} varje runda.",
        "{rounds} in the fire at damage value {value}, then {after} out of it. {igniting} KP in one round "
        "set you alight, and burning is damage value {burning} each round.",
        rounds=amount(rule.rounds, "rounds"),
        value=rule.base_value,
        after=amount(rule.rounds_after, "rounds"),
        igniting=rule.IGNITING_KP,
        burning=rule.BURNING_VALUE,
    )
    smothering = say(
        "Utanför sänker varje framgång på {dice} lågorna ett steg, så länge du är vid medvetande.",
        "Out of it, each success on {dice} lowers the flames a step, for as long as you are conscious.",
        dice=rule.explain_pool(extinguish, AGILITY, counts=True),
    )
    unchecked = Text("Ingen släcker lågorna.", "Nobody puts the flames out.")
    after = (
        (smothering if rule.extinguish and rule.starts_awake else unchecked) if rule.rounds_after else None
    )
    friend = Text(
        "En vän kväver lågorna med {n}T12 varje runda utanför elden, också på den som är medvetslös.",
        "A friend smothers the flames with {n}T12 each round out of the fire, even on the unconscious.",
    ).fill(n=rule.smother_dice)
    if rule.smother_dice and rule.rounds_after:
        after = friend if after is unchecked else joined([after, friend])
    return joined([burning, explain_skydd(rule.armour, rule.armoured), after])


def lingering(rule: "Fire", roll: Roll) -> Text | None:
    return STILL_BURNING.name if roll["still_burning"] else None


@told("ignited", "Brinnande", "Brinnande (burning)")
def ignited(by_row: bool, flames: int) -> Text:
    cause = Text("Den kritiska träffen sätter eld på kläderna.", "The critical row sets you alight.")
    enough = Text("Rundans skada sätter eld på kläderna.", "The round's damage is enough to set you alight.")
    burns = say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined([cause if by_row else enough, burns])


@told("extinguish", "Släcka elden", "Put out the flames", ruled_if_wounded, meaning=as_success)
def extinguish(successes: int, counted: int, flames: int, hindered: bool = False) -> Text:
    burns = say("Lågorna har skadevärde {n}.", "The flames have damage value {n}.", n=flames)
    return joined(
        [
            successes_of(successes, counted, hindered),
            burns if flames else Text("Släckt.", "The flames are out."),
        ]
    )


@told("smother", "En vän kväver lågorna", "A friend smothers the flames", "ruling", meaning=as_success)
def smother(successes: int, flames: int) -> Text:
    return extinguish.teller(successes, successes, flames)


@told("cannot_extinguish", "Släcka elden", "Put out the flames", "ruling")
def cannot_extinguish() -> Text:
    return NO_ROLL
