from typing import TYPE_CHECKING

from rpgrules.core.language import joined
from rpgrules.core.parameters import Helps
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Main, Term, Text, say, told
from rpgrules.riket.pieces.actions import AGILITY
from rpgrules.riket.pieces.rolls import as_success
from rpgrules.riket.pieces.steps import NO_ROLL, ruled_if_wounded, successes_of
from rpgrules.riket.pieces.words import explain_skydd

if TYPE_CHECKING:
    from rpgrules.riket.fall.rule import Fall

NAME = Term("fall", "Fall", "Fall", "fallskada")
HEIGHT = Text("Fallhöjd", "Height")
SURFACE = Text("Underlag", "Surface")
TUMBLE = Text("Rullar med fallet", "Tumbles")
SHARP = Text("Landar på något vasst", "Lands on something sharp")
MAIN = Main(
    "metres",
    Text("Hur högt fall klarar man?", "How far do you dare to fall?"),
    Text("Som högst {value}.", "{value} at the highest."),
)
TUMBLE_HELPS = Helps(Text("Rulla med fallet", "Tumbling"))


def explain(rule: "Fall") -> Text:
    ground = rule.ground
    lengths = say(
        "{height} {onto} är {lengths} om {each}.",
        "{height} {onto} is {lengths} of {each}.",
        height=amount(rule.height, "metres"),
        onto=ground.onto
        or say("på {name}", "onto {name}", name=rule.parameters["surface"].name_of(rule.surface)),
        lengths=amount(rule.lengths, "lengths"),
        each=amount(ground.metres_per_length, "metres"),
    )
    if not rule.lengths:
        return joined([lengths, Text("Fallet ger ingen skada.", "That does no damage.")])
    tumbling = say(
        "Varje framgång på {dice} drar av {off}.",
        "Each success on {dice} takes off {off}.",
        dice=rule.explain_pool(tumble, AGILITY, counts=True),
        off=amount(ground.lengths_per_success, "lengths"),
    )
    too_hurt = Text(
        "Den som är medvetslös kan inte rulla med fallet.", "One who is unconscious cannot tumble."
    )
    damage = Text("Varje fallängd ger 1 KP och en skadetärning.", "Each length is 1 KP and a damage die.")
    sharp = Text(
        "En kritisk träff slås på både Kross och Stick.", "A critical hit is rolled on both Kross and Stick."
    )
    return joined(
        [
            lengths,
            (tumbling if rule.starts_awake else too_hurt) if rule.tumble else None,
            damage,
            explain_skydd(rule.armour, rule.armoured),
            sharp if rule.sharp else None,
        ]
    )


@told("tumble", "Rulla med fallet", "Tumble", ruled_if_wounded, meaning=as_success)
def tumble(successes: int, counted: int, before: int, lengths: int, hindered: bool = False) -> Text:
    left = say(
        "Av {all} återstår {n}.", "That leaves {n} of {all}.", all=amount(before, "lengths"), n=lengths
    )
    return joined([successes_of(successes, counted, hindered), left])


@told("cannot_tumble", "Rulla med fallet", "Tumble", "ruling")
def cannot_tumble() -> Text:
    return NO_ROLL
