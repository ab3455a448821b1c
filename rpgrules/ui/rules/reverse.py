"""The answer to a reverse question."""

from functools import partial
from math import isclose

from rpgrules.core.chapter import Risk
from rpgrules.core.kinds import Range
from rpgrules.core.language import Language, Text, name_of
from rpgrules.core.limits import Already, Limit, best_value, safe_limit
from rpgrules.core.numbers import chance_phrase, decimal, percent
from rpgrules.core.parameters import Main, Parameter
from rpgrules.core.rule import Rule, main_key, main_of, main_range
from rpgrules.core.units import amount, duration
from rpgrules.display.elements import button
from rpgrules.display.html import Html, fragment, tag
from rpgrules.riket.pieces.body import Body
from rpgrules.riket.pieces.hazard import starts_as
from rpgrules.riket.pieces.rolls import SECONDS_PER_ROUND
from rpgrules.ui.rules import reverse_words as words

RISK = Parameter("risk", Range(0, 100, "%", whole=False), 10)


def question_of(rule: Rule, risk: Risk | None = None) -> Text:
    return risk.question if risk and risk.question and risk.aim else main_of(rule).question


def reverse_answer(rule: Rule, risk: Risk, most_risk: float, lowest: float, lang: Language) -> Html:
    if risk.aim:
        return best_answer(rule, risk, most_risk, lang)
    limit = safe_limit(rule, risk.output, risk.outcome, most_risk, lowest)
    ends_early = risk.output == "condition"
    if ends_early and isinstance(rule, Body) and starts_as(rule, str(risk.outcome)):
        return limit_answer(rule, limit._replace(already=Already(str(risk.outcome))), most_risk, lang)
    caveat = tag("p.rr-note", words.ENDS_WITH_HAZARD(lang, risk=risk.label)) if ends_early else None
    return fragment(limit_answer(rule, limit, most_risk, lang), caveat)


def limit_answer(rule: Rule, limit: Limit, most_risk: float, lang: Language, control_name: str = "") -> Html:
    """With a button that sets the rule's main control, which is named by its key unless given."""
    key, allowed = main_key(rule), main_range(rule)
    main, phrased = main_of(rule), partial(_beside, most_risk, lang)
    if limit.already and not limit.stretches:
        condition, names = limit.already
        who = ", ".join(names) or words.THE_CHARACTER
        phrase = words.ARE_ALREADY if len(names) > 1 else words.IS_ALREADY
        return _answer(phrase(lang, who=who, condition=words.ALREADY[condition]), words.NO_VALUE_HELPS(lang))
    if not (stretches := limit.stretches):
        least = words.LEAST_RISK(lang, risk=phrased(limit.least_risk), value=_measure(main, limit.safest))
        if main.higher_is_safer and isclose(limit.least_risk, max(limit.risks.values())):
            least = words.SAME_RISK(lang, risk=phrased(limit.least_risk))
        return _answer(words.NOTHING_WORKS(lang), least)
    if main.higher_is_safer:
        value, risk = stretches[0].low, stretches[0].risk_at_low
    else:
        value, risk = stretches[-1].high, stretches[-1].risk_at_high
    lowest = min(limit.risks)
    if (stretches[0].low, stretches[0].high) == (lowest, allowed.high):
        there = words.RISK_THERE(lang, risk=phrased(risk))
        return _answer(words.ANYTHING_WORKS(lang, most=_measure(main, value)), there)
    uneven = len(stretches) > 1 or (
        stretches[0].high < allowed.high if main.higher_is_safer else stretches[0].low > lowest
    )
    ranges = ", ".join(f"{decimal(stretch.low, lang)}–{decimal(stretch.high, lang)}" for stretch in stretches)
    return fragment(
        _answer(
            main.answer(lang, value=_measure(main, value)),
            words.RISK_THERE(lang, risk=phrased(risk)),
        ),
        _just_past(main, limit, value, risk, most_risk, lang),
        tag("p.rr-note", words.UNEVEN(lang, ranges=ranges)) if uneven else None,
        button(words.USE_IT(lang), "set", value, data_name=control_name or key),
    )


def best_answer(rule: Rule, risk: Risk, most_risk: float, lang: Language, control_name: str = "") -> Html:
    """The value that most often gives what is aimed at."""
    if not (best := best_value(rule, risk.output, str(risk.aim), risk.outcome, most_risk)):
        return _answer(words.NOTHING_WORKS(lang), risk.otherwise(lang) if risk.otherwise else "")
    aim = f"{name_of(risk.aim)(lang)}: {percent(best.chance, lang)}."
    chances = f"{aim} {risk.label(lang)}: {_beside(most_risk, lang, best.risk)}."
    return fragment(
        _answer(words.BEST(lang, value=_measure(main_of(rule), best.value)), chances),
        button(words.USE_IT(lang), "set", best.value, data_name=control_name or main_key(rule)),
    )


def _beside(most_risk: float, lang: Language, risk: float) -> str:
    """With more digits where rounding would hide on which side of the highest risk it is."""
    return chance_phrase(risk, lang, exact=percent(risk, lang) == percent(most_risk, lang))


def _just_past(
    main: Main, limit: Limit, value: float, risk_there: float, most_risk: float, lang: Language
) -> Html | None:
    """How sharp the edge is, unless rounding hides it."""
    if (point := limit.just_past(value, downwards=main.higher_is_safer)) is None:
        return None
    if (risk := _beside(most_risk, lang, limit.risks[point])) == _beside(most_risk, lang, risk_there):
        return None
    return tag("p.rr-just-past", words.JUST_PAST(lang, value=_measure(main, point), risk=risk))


def _answer(headline: str, detail: str = "") -> Html:
    return tag("p.rr-limit", tag("b", headline), " ", detail, role="status")


def _measure(main: Main, value: float) -> Text:
    measure = amount(value, main.unit)
    if main.unit != "rounds":
        return measure
    return words.WITH_TIME.fill(rounds=measure, time=duration(int(value) * SECONDS_PER_ROUND))
