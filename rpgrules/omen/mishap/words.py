from typing import TYPE_CHECKING

from rpgrules.core.language import Term, Text, name_of, say
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.telling import told

if TYPE_CHECKING:
    from rpgrules.omen.mishap.rule import Mishap

NAME = Term("mishap", "Typisk Komplikation", "Typical Komplikation")
KIND = Text("Typ av Komplikation", "Kind of Komplikation")
ITEMS = Text("Antal saker", "Number of items")
KINDS = (
    Term("combat", "Strid", "Combat"),
    Term("knowledge", "Kunskap", "Knowledge"),
    Term("mobility_damage", "Rörlighet: skada", "Mobility: damage"),
    Term("mobility_wear", "Rörlighet: Slitage", "Mobility: wear"),
)
CONSEQUENCES = (
    Term("informed", "Informationen stämmer", "The information is true"),
    Term("misinformed", "All information är fel", "All the information is false"),
    Term("wear", "Slitage", "Slitage (wear)"),
    Term("injury", "Skada", "Damage"),
)
CONSEQUENCE = Term("consequence", "Följd", "Consequence")
INJURY = Term("injury", "Skada", "Damage")
ITEM = Term("item", "Sakens nummer i listan", "The item's number in the list")


def explain(rule: "Mishap") -> Text:
    return {
        "combat": Text("Vapnet får Slitage.", "The weapon suffers Slitage (wear)."),
        "knowledge": Text(
            "SL slår en dold 1T6. På 1–{last} är all information fel.",
            "The GM rolls a hidden 1T6. On 1–{last} all the information is false.",
        ),
        "mobility_damage": Text("Det ger 1T6 i skada.", "It costs 1T6 damage."),
        "mobility_wear": Text(
            "En slumpvald sak av {items} får Slitage.", "One random item of {items} suffers Slitage (wear)."
        ),
    }[rule.kind].fill(last=rule.MISINFORMED_UP_TO, items=rule.items)


def headlines(rule: "Mishap", odds: Odds) -> list[Headline]:
    return [
        (name_of(consequence), chance) for consequence, chance in odds["consequence"].named.items() if chance
    ]


def ending(rule: "Mishap", roll: Roll) -> Text:
    return (
        say("{n} i skada", "{n} damage", n=roll["injury"])
        if "injury" in roll
        else name_of(roll.named["consequence"])
    )


@told("weapon_wear", "Strid", "Combat")
def weapon_wear() -> Text:
    return Text(
        "Vapnet får Slitage, eller någon annan utrustning om SL hellre vill det.",
        "The weapon suffers Slitage (wear), or some other gear if the GM prefers.",
    )


@told("hidden", "Den dolda tärningen", "The hidden die")
def hidden(misinformed: bool, last: int) -> Text:
    false = Text(
        "1–{last}: ingenting av det som sades stämmer.", "1–{last}: all of the information is false."
    )
    true = Text("{first}–6: det som sades stämmer.", "{first}–6: the information is true.")
    return (false if misinformed else true).fill(last=last, first=last + 1)


@told("injury", "Skada", "Damage")
def injury(injury: int) -> Text:
    return say("Den som slog tar {n} i skada.", "The one who rolled takes {n} damage.", n=injury)


@told("item_wear", "Saken som slits", "The item that wears")
def item_wear(item: int, items: int) -> Text:
    return say("Sak {n} av {all} får Slitage.", "Item {n} of {all} suffers Slitage.", n=item, all=items)
