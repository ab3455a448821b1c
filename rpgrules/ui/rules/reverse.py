"""The answer to a reverse question."""

from typing import NamedTuple

from rpgrules.parameters import Parameter, Range
from rpgrules.planning.limits import MAIN_KEY, Limit, best_dose, main_range, safe_limit
from rpgrules.riket.core import SECONDS_PER_ROUND
from rpgrules.riket.sedative import Sedative
from rpgrules.rule import Rule
from rpgrules.text import Language
from rpgrules.text import Text
from rpgrules.ui.rules import reverse_words as words
from rpgrules.text.labels import amount, duration
from rpgrules.text.numbers import chance_phrase, decimal, percent
from rpgrules.ui.controls import button
from rpgrules.ui.html import Html, fragment, tag

RISK = Parameter("risk", Range(0, 100, "%", whole=False), 10)


class Risk(NamedTuple):
    """What a reverse question can be about: the chance that an output is this outcome or worse."""

    output: str
    outcome: str | int
    label: Text


def reverse_answer(rule: Rule, risk: Risk, most_risk: float, lowest: float, lang: Language) -> Html:
    if isinstance(rule, Sedative):
        return dose_answer(rule, most_risk, lang)
    limit = safe_limit(rule, risk.output, risk.outcome, most_risk, lowest)
    ends_early = risk.output == "condition" and not limit.already
    caveat = tag("p.rr-note", words.ENDS_WITH_HAZARD(lang, risk=risk.label)) if ends_early else None
    return fragment(limit_answer(rule, limit, lang), caveat)


def limit_answer(rule: Rule, limit: Limit, lang: Language, control_name: str = "") -> Html:
    """With a button that sets the rule's main control, which is named by its key unless given."""
    key, allowed = MAIN_KEY[rule.name], main_range(rule)
    if limit.already and not limit.stretches:
        condition, names = limit.already
        who = ", ".join(names) or words.THE_CHARACTER
        phrase = words.ARE_ALREADY if len(names) > 1 else words.IS_ALREADY
        return _answer(phrase(lang, who=who, condition=words.ALREADY[condition]), words.NO_VALUE_HELPS(lang))
    if not (stretches := limit.stretches):
        least = words.LEAST_RISK(
            lang, risk=chance_phrase(limit.least_risk, lang), value=_measure(key, limit.safest)
        )
        return _answer(words.NOTHING_WORKS(lang), least)
    if key == "distance":
        value, risk = stretches[0].low, stretches[0].risk_at_low
    else:
        value, risk = stretches[-1].high, stretches[-1].risk_at_high
    if (stretches[0].low, stretches[0].high) == (limit.lowest, allowed.high):
        there = words.RISK_THERE(lang, risk=chance_phrase(risk, lang))
        return _answer(words.ANYTHING_WORKS(lang, most=_measure(key, value)), there)
    uneven = len(stretches) > 1 or (
        stretches[0].high < allowed.high if key == "distance" else stretches[0].low > limit.lowest
    )
    ranges = ", ".join(f"{decimal(stretch.low, lang)}–{decimal(stretch.high, lang)}" for stretch in stretches)
    return fragment(
        _answer(
            words.ANSWERS[key](lang, value=_measure(key, value)),
            words.RISK_THERE(lang, risk=chance_phrase(risk, lang)),
        ),
        tag("p.rr-note", words.UNEVEN(lang, ranges=ranges)) if uneven else None,
        button(words.USE_IT(lang), "set", value, data_name=control_name or key),
    )


def dose_answer(rule: Sedative, most_risk: float, lang: Language, control_name: str = "doses") -> Html:
    if not (best := best_dose(rule, most_risk)):
        return _answer(words.NO_DOSE_WORKS(lang))
    chances = words.DOSE_CHANCES(lang, asleep=percent(best.asleep, lang), risk=chance_phrase(best.risk, lang))
    return fragment(
        _answer(words.BEST_DOSE(lang, value=amount(best.doses, "doses")), chances),
        button(words.USE_IT(lang), "set", best.doses, data_name=control_name),
    )


def _answer(headline: str, detail: str = "") -> Html:
    return tag("p.rr-limit", tag("b", headline), " ", detail, role="status")


def _measure(key: str, value: float) -> Text:
    measure = amount(value, words.UNITS[key])
    if key != "rounds":
        return measure
    return words.WITH_TIME.fill(rounds=measure, time=duration(int(value) * SECONDS_PER_ROUND))
