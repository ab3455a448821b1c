from typing import TYPE_CHECKING

from rpgrules.core.language import Term, Text, joined, name_of, sentence, verbatim
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.telling import told

if TYPE_CHECKING:
    from rpgrules.omen.complication.rule import Band, Complication

NAME = Term("complication", "Framgångsslag", "Success roll", "komplikation")
VALUE = Text("Värde", "Värde (value)")
POLICY = Text("Vid Komplikation", "On a Komplikation")
DIE = Text("Tärning", "Die")
POLICIES = (
    Term("take", "Ta Komplikationen", "Take the Komplikation", "ta"),
    Term("lower", "Sänk utfallet", "Lower the outcome", "sänk", "sänka"),
    Term("npc", "NPC"),
)
DIE_KINDS = (
    Term("1T10", "1T10", "1T10", "1d10", "t10", "d10"),
    Term("2T10", "2T10", "2T10", "2d10"),
    Term("2T8", "2T8", "2T8", "2d8"),
)
LEVELS = (
    Term("failure", "Misslyckat", "Failure"),
    Term("partial", "Delvis lyckat", "Delvis lyckat (partial)"),
    Term("success", "Lyckat", "Lyckat (success)"),
    Term("great", "Väldigt lyckat", "Väldigt lyckat (great)"),
    Term("plus", "+"),
    Term("plus_plus", "++"),
)
LEVEL = Term("level", "Framgångsnivå", "Level of success")
COMPLICATION = Term("complication", "Komplikation")
BAND = Term("band", "Rad i tabellen (0: misslyckat)", "Band of the table (0: failure)")


def explain(rule: "Complication") -> Text:
    return Text("Utfallet är {die} + Värde {value}.", "The outcome is {die} + Värde {value}.").fill(
        die=rule.die, value=rule.value
    )


def headlines(rule: "Complication", odds: Odds) -> list[Headline]:
    return [
        (Text("Minst Delvis lyckat", "Partial success or better"), odds["level"].at_least("partial")),
        (Text("Minst Lyckat", "Success or better"), odds["level"].at_least("success")),
        (COMPLICATION.name, odds["complication"]),
    ]


def ending(rule: "Complication", roll: Roll) -> Text:
    return level_reached(roll.named["level"], roll["complication"])


def level_reached(level: str, complication: bool) -> Text:
    return joined([name_of(level), Text("med Komplikation", "with a Komplikation") if complication else None])


def tell_outcome(value: int, outcome: int, penalty: int, reads: "Band") -> Text:
    sign, less = "−" if value < 0 else "+", f" − {penalty}" if penalty else ""
    total = f"{outcome - value + penalty} {sign} {abs(value)}{less} = {str(outcome).replace('-', '−')}:"
    return sentence(joined([verbatim(total), level_reached(reads.level, reads.complication)]))


@told("outcome", "Framgångsslag", "Success roll", "core")
def outcome(value: int, outcome: int, penalty: int, reads: "Band") -> Text:
    return tell_outcome(value, outcome, penalty, reads)


@told("choice", "Valet", "The choice", lambda keeps: "text" if keeps else "ruling")
def choice(keeps: bool, level: str) -> Text:
    kept = Text("Behåller {level} och tar Komplikationen.", "Keeps {level} and takes the Komplikation.")
    lowered = Text(
        "Sänker till {level} och slipper Komplikationen.", "Lowers to {level} and avoids the Komplikation."
    )
    return (kept if keeps else lowered).fill(level=name_of(level))


@told("npc_choice", "NPC:ns val", "The NPC's choice", lambda keeps: "text" if keeps else "ruling")
def npc_choice(keeps: bool, level: str, first: int) -> Text:
    kept = Text(
        "{first}–6: behåller {level}, och Komplikationen får ingen effekt.",
        "{first}–6: keeps {level}, and the Komplikation has no effect.",
    )
    lowered = Text("1–{last}: sänker till {level}.", "1–{last}: lowers to {level}.")
    return (kept if keeps else lowered).fill(level=name_of(level), first=first, last=first - 1)


GAME = Term("omen", "Komplikationer")
