"""The options of a choice in words, for a page and for the command line."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import ChoiceNeeded, Option
from rpgrules.core.language import Text, as_percent, joined, name_of, say
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule
from rpgrules.core.telling import title_of
from rpgrules.core.units import amount
from rpgrules.riket.pieces.play_words import buy

BEST = Text("★ Bäst", "★ Best")
_ADVICE = Text(
    "Riskerna gäller bästa spel härefter. Det bästa valet ser framåt, och sparar Fokus när det lönar sig. "
    "Det väger ihop alla utfall, så ett annat val kan ha något lägre risk för ett av dem.",
    "The risks assume best play from here on. The best choice looks ahead, and saves Fokus when that pays. "
    "It weighs all outcomes together, so another choice can have a slightly lower risk of one of them.",
)
_NO_ADVICE = Text(
    "Resten av slaget har för många lägen för att riskerna ska gå att räkna ut, så du får välja utan råd.",
    "The rest of the roll has too many states for its risks to be worked out, so this choice has no advice.",
)
_HOW_MANY = Text("Hur många tärningar köper du?", "How many dice do you buy?")
_USEFUL = Text("{n} ger full verkan", "{n} for full effect")
_Figure = tuple[tuple[Text, float], ...]
"""A label and a chance, for each option."""


class Worded(NamedTuple):
    number: int
    best: bool
    title: Text
    risks: list[tuple[Text, float]]
    price: Text


def question(stop: ChoiceNeeded) -> Text:
    asked = _HOW_MANY if stop.label == buy else say("Använda {it}?", "Use {it}?", it=title_of(stop.asked))
    return joined([_goal(stop.options[0]), asked])


def advice(stop: ChoiceNeeded) -> Text:
    return _NO_ADVICE if stop.best is None else _ADVICE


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
    risks = tuple((rule.risk, option.risk) for option in stop.options if option.risk is not None)
    figures = [risks, *_reasons(rule, stop.options)] if risks else []
    return [
        Worded(option.number, option.best, _title(stop, option), own, _price(option))
        for option, *own in zip(stop.options, *figures, strict=True)
    ]


def _reasons(rule: Rule, options: Sequence[Option]) -> list[_Figure]:
    """What tells the best option from those that seem as risky.

    That is the mildest and the gravest headline that differ, or else the outcome that differs most.
    """
    best = next(option for option in options if option.best)
    shown = [as_percent(cast(float, option.risk)) for option in options]
    tied = [number for number, risk in enumerate(shown) if risk == shown[best.number]]

    def telling(figures: Iterable[_Figure]) -> list[_Figure]:
        return [figure for figure in figures if len({as_percent(figure[n][1]) for n in tied}) > 1]

    odds = [cast(Odds, option.odds) for option in options]
    if headlines := telling(zip(*map(rule.headlines, odds), strict=False)):
        return [*dict.fromkeys([headlines[0], headlines[-1]])]
    for output in odds[0].named:
        if isinstance(odds[0][output], Distribution) and (tails := telling(_tails(output, odds))):
            return [max(tails, key=lambda tail: max(tail[n][1] for n in tied) - tail[best.number][1])]
    return []


def _tails(output: str, odds: Sequence[Odds]) -> Iterator[_Figure]:
    for outcome in dict.fromkeys(outcome for each in odds for outcome in each[output].named):
        if isinstance(outcome, str):
            label = say("{it} eller värre", "{it} or worse", it=name_of(outcome))
        else:
            label = say("{it}, {n} eller fler", "{it}, {n} or more", it=name_of(output), n=outcome)
        yield tuple((label, each[output].at_least(outcome)) for each in odds)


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
