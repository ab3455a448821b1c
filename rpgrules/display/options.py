"""The options of a choice in words, for a page and for the command line."""

from typing import NamedTuple, cast

from rpgrules.core.errors import ChoiceNeeded, Option
from rpgrules.core.language import Text, as_percent, joined, name_of, say
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule
from rpgrules.core.units import amount
from rpgrules.riket.pieces.play_words import buy

BEST = Text("★ Bäst", "★ Best")
ADVICE = Text(
    "Riskerna gäller bästa spel härefter. Det bästa valet ser framåt, och sparar Fokus när det lönar sig.",
    "The risks assume best play from here on. The best choice looks ahead, and saves Fokus when that pays.",
)
_HOW_MANY = Text("Hur många tärningar köper du?", "How many dice do you buy?")
_USEFUL = Text("upp till {n} gör nytta", "up to {n} help")


class Worded(NamedTuple):
    number: int
    best: bool
    title: Text
    risks: list[tuple[Text, float]]
    price: Text


def question(stop: ChoiceNeeded) -> Text:
    asked = _HOW_MANY if stop.label == buy else say("Använda {it}?", "Use {it}?", it=name_of(stop.label))
    return joined([_goal(stop.options[0]), asked])


def _goal(option: Option) -> Text | None:
    if option.useful is None:
        return None
    counts = (
        (option.successes, Text("{n} hittills", "{n} so far")),
        (option.needed, Text("{n} krävs", "{n} needed")),
        (None if option.useful == option.needed else option.useful, _USEFUL),
    )
    told = joined((words.fill(n=n) for n, words in counts if n is not None), ", ")
    return say("Framgångar: {told}.", "Successes: {told}.", told=told)


def worded(rule: Rule, stop: ChoiceNeeded) -> list[Worded]:
    """Where the rule's risk is the same for every option, the mildest and gravest that differ are added."""
    risks = [[(rule.risk, option.risk)] for option in stop.options]
    if not _differ([option.risk for option in stop.options]):
        headlines = zip(*(rule.headlines(cast(Odds, option.odds)) for option in stop.options), strict=False)
        differing = [each for each in headlines if _differ([chance for _, chance in each])]
        for telling in dict.fromkeys(differing[:1] + differing[-1:]):
            risks = [[*own, other] for own, other in zip(risks, telling, strict=True)]
    return [
        Worded(option.number, option.best, _title(stop, option), own, _price(option))
        for option, own in zip(stop.options, risks, strict=True)
    ]


def _differ(chances: list[float]) -> bool:
    return len(set(map(as_percent, chances))) > 1


def _title(stop: ChoiceNeeded, option: Option) -> Text:
    if stop.label != buy:
        return Text("Ja", "Yes") if option.number else Text("Nej", "No")
    if not option.number:
        return Text("Köp inga", "Buy none")
    return say("Köp {dice}", "Buy {dice}", dice=amount(option.number, "dice"))


def _price(option: Option) -> Text:
    paid = {"Fokus": option.fokus_cost, "Stress": option.stress_cost}
    cost = " + ".join(f"{n}\u00a0{what}" for what, n in paid.items() if n)
    return joined(
        [
            say("Kostar {n}", "Costs {n}", n=cost) if cost else Text("Kostar inget", "Costs nothing"),
            say("komplikation {p}", "komplikation {p}", p=as_percent(option.komplikation))
            if option.komplikation
            else None,
        ],
        " · ",
    )
