from typing import TYPE_CHECKING

from rpgrules.core.language import Term, Text, joined, say
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.telling import told

if TYPE_CHECKING:
    from rpgrules.omen.points.rule import Inflation

NAME = Term("inflation", "Inflation")
VALUE = Text("Spelarnas Värde", "The players' Värde (value)")
MEETINGS = Text("Spelmöten", "Meetings")
ROLLS = Text("Spelarnas slag per möte", "Players' rolls a meeting")
BANKED = Text("Andel som SL sparar", "Share that the GM banks")
SPENT = Text("Förbrukade poäng per möte", "Points spent a meeting")
POINTS = Text("Poäng från början", "Points at the start")
POINTS_IN_THE_END = Term("points", "Poäng till slut", "Points in the end")
MEETING = Term("meetings", "Spelmöte {tick}", "Meeting {tick}")

NPCS_GIVE_NONE = Text(
    "NPC:er ger aldrig Komplikationspoäng, inte ens allierade.", "NPCs never give points, not even allies."
)
BANK_FULL = Text("Banken rymmer högst {most} poäng.", "The bank holds at most {most} points.")
TOO_FEW_POINTS = Text(
    "För få poäng: det kostar {cost}, och banken har {points}.",
    "Too few points: that costs {cost}, and the bank has {points}.",
)
NOTHING_TO_UNDO = Text("Det finns inget att ångra.", "There is nothing to undo.")
ENTRY_NUMBER = Text("loggrad {number}", "log entry {number}")
WHO = Text("Vem slår?", "Who rolls?")
ROLLERS = (
    Term("player", "Rollperson", "Player"),
    Term("npc", "NPC"),
    Term("ally", "Undantagen allierad", "Exempted ally"),
)


def explain(rule: "Inflation") -> Text:
    return Text(
        "Varje Spelmöte gör spelarna {rolls} slag med {die} + Värde {value} och tar alla Komplikationer. "
        "SL sparar {banked}\u00a0% av dem och använder upp till {spent} poäng.",
        "In each meeting the players make {rolls} rolls of {die} + Värde {value} and take every "
        "Komplikation. The GM banks {banked}% of those, and spends up to {spent} of the points.",
    ).fill(rolls=rule.rolls, die=rule.die, value=rule.value, banked=rule.banked, spent=rule.spent)


def headlines(rule: "Inflation", odds: Odds) -> list[Headline]:
    return [
        (Text("Tom bank", "Empty bank"), odds["points"].at_most(0)),
        (Text("Minst 10 poäng", "10 points or more"), odds["points"].at_least(10)),
    ]


def ending(rule: "Inflation", roll: Roll) -> Text:
    return say("Poäng i banken: {n}", "Points in the bank: {n}", n=roll["points"])


@told("meeting", "Mötet börjar", "The meeting starts")
def meeting(before: int, after: int) -> Text:
    return say("Banken går från {a} till {b}.", "The bank goes from {a} to {b}.", a=before, b=after)


@told("player_rolls", "Spelarnas slag", "The players' rolls", "core")
def player_rolls(rolls: int, taken: int) -> Text:
    return say(
        "Slag med Komplikation: {n} av {all}.", "With a Komplikation: {n} of {all}.", n=taken, all=rolls
    )


@told("saving", "SL sparar", "The GM banks", "ruling")
def saving(saved: int, above: int | None = None) -> Text:
    dice = Text("Varje T100 över {limit} blir en poäng.", "Each T100 above {limit} is a point.")
    return joined([dice if above else None, Text("Nya poäng: {n}.", "New points: {n}.")]).fill(
        limit=above, n=saved
    )


@told("spending", "SL använder poäng", "The GM spends", "ruling")
def spending(spent: int, points: int) -> Text:
    return say("Använda: {n}. Kvar: {left}.", "Spent: {n}. Left: {left}.", n=spent, left=points)
