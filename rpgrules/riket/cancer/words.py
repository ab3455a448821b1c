from typing import TYPE_CHECKING

from rpgrules.core.language import Output, name_of
from rpgrules.core.parameters import longest
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Headline
from rpgrules.core.units import amount
from rpgrules.riket.pieces import Term, Text, say, told
from rpgrules.riket.pieces.rolls import as_twelve

if TYPE_CHECKING:
    from rpgrules.riket.cancer.rule import Cancer

NAME = Term("cancer", "Cancer")
YEARS = Text("År", "Years")
MAIN = longest(
    "years", Text("Efter hur många år blir risken för stor?", "How many years until the risk is too great?")
)
YEAR = Term("years", "År {tick}", "Year {tick}")
PROGNOSES = (
    Term("0", "Ingen cancer", "No cancer", tone="fit"),
    Term(
        "1",
        "Dödlig inom 3–5 år utan vård",
        "Fatal in 3–5 years untreated",
        tone="wounded",
    ),
    Term("2", "Dödlig inom 12–24 månader", "Fatal in 12–24 months", tone="dying"),
    Term("3", "Ännu snabbare förlopp", "Faster still", tone="acute"),
)
TWELVES = Output(
    "twelves", "Tolvor sammanlagt (3: tre eller fler)", "Twelves in all (3: three or more)", *PROGNOSES
)
GETS_CANCER = Text("Får cancer", "Gets cancer")


def explain(rule: "Cancer") -> Text:
    return Text(
        "{dice} om året i {years}. Varje tolva räknas, och de läggs ihop över åren. "
        "Räkningen börjar på noll, så lägg själv till tolvor från tidigare år.",
        "{dice} a year for {years}. Every twelve counts, and they add up over the years. "
        "The count starts from none, so add any twelves from earlier years yourself.",
    ).fill(dice=amount(rule.permanent_dose, "dice"), years=amount(rule.years, "years"))


def headlines(rule: "Cancer", odds: Odds) -> list[Headline]:
    fast = Text("Får cancer som dödar inom två år", "Gets one that kills within two years")
    return [(GETS_CANCER, odds["twelves"].at_least(1)), (fast, odds["twelves"].at_least(2))]


def ending(rule: "Cancer", roll: Roll) -> Text:
    return name_of(PROGNOSES[roll["twelves"]])


@told("cancer", "Årets tärningar", "The year's dice", meaning=as_twelve)
def cancer(twelves: int, total: int) -> Text:
    if not twelves:
        return Text("Ingen tolva.", "No twelve.")
    count = amount(twelves, "twelves")
    if total > twelves:
        least = Text("minst ", "at least ") if total == len(PROGNOSES) - 1 else ""
        count = say(
            "{n}, {least}{all} sammanlagt", "{n}, {least}{all} in all", n=count, least=least, all=total
        )
    return say("{n}. {prognosis}.", "{n}. {prognosis}.", n=count, prognosis=PROGNOSES[total].name)
