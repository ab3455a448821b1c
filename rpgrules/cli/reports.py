"""Odds and rolls as terminal text."""

from textwrap import fill

from rpgrules.cli.layout import table
from rpgrules.engine.distribution import Distribution
from rpgrules.results import Odds, Roll
from rpgrules.riket.core import RiketRule
from rpgrules.rule import Rule
from rpgrules.text import Language
from rpgrules.riket.pieces import words as verdict
from rpgrules.display import words
from rpgrules.text.choices import name_of
from rpgrules.text.labels import OUTPUTS
from rpgrules.text.narration import tell
from rpgrules.text.numbers import NO_BREAK, chance_phrase, percent
from rpgrules.text.step_titles import AFTERWARDS, TITLES, moment
from rpgrules.text.working import working

_WIDTH = 96
_LONG_TABLE = 20
_LISTED_FROM = 1e-4


def odds_report(rule: Rule, odds: Odds, lang: Language) -> str:
    summary = [f"{label(lang)}: {chance_phrase(chance, lang)}." for label, chance in verdict.headlines(odds)]
    paragraphs = [_heading(rule, lang), fill(" ".join(summary), _WIDTH)]
    if warning := verdict.bleeding_warning(odds):
        phrase, bleeds, heavy = warning
        paragraphs.append(fill(phrase(lang, any=percent(bleeds, lang), heavy=percent(heavy, lang)), _WIDTH))
    singles = [
        [OUTPUTS[name](lang), chance_phrase(value, lang) if isinstance(value, float) else str(value)]
        for name, value in odds.items()
        if not isinstance(value, Distribution)
    ]
    if singles:
        paragraphs.append(table(singles))
    paragraphs += [
        _distribution(name, value, lang) for name, value in odds.items() if isinstance(value, Distribution)
    ]
    if isinstance(rule, RiketRule):
        caveats = [verdict.ODDS_END, verdict.NO_FOKUS] if "condition" in odds else [verdict.NO_FOKUS]
        paragraphs.append(fill(" ".join(caveat(lang) for caveat in caveats), _WIDTH))
    return "\n\n".join(paragraphs).replace(NO_BREAK, " ")


def roll_report(rule: Rule, roll: Roll, lang: Language) -> str:
    lines = [_heading(rule, lang), ""]
    time = None
    for step in roll.steps:
        if step.time != time:
            time = step.time
            lines.append((moment(time) if time else AFTERWARDS)(lang).upper())
        dice = f", {len(step.faces)}T{step.sides}: {' '.join(map(str, step.faces))}" if step.faces else ""
        lines.append(fill(TITLES[step.label][0](lang) + dice, _WIDTH, subsequent_indent="    "))
        lines.append(fill(tell(step)(lang), _WIDTH, initial_indent="  ", subsequent_indent="  "))
    seed = "" if roll.seed is None else f"  (--seed {roll.seed})"
    return "\n".join([*lines, "", f"=> {verdict.outcome(roll)(lang)}{seed}"]).replace(NO_BREAK, " ")


def _heading(rule: Rule, lang: Language) -> str:
    return fill(f"{name_of('rule', rule.name)(lang)}. {working(rule)(lang)}", _WIDTH)


def _distribution(output: str, chances: Distribution, lang: Language) -> str:  # type: ignore[type-arg]
    header = [OUTPUTS[output](lang), words.VIEWS["exactly"](lang), words.VIEWS["at_least"](lang)]
    rows = [
        [
            "  " + (name_of(output, outcome)(lang) if isinstance(outcome, str) else str(outcome)),
            percent(chance, lang),
            percent(at_least, lang),
        ]
        for (outcome, chance), at_least in zip(
            chances.items(), chances.view("at_least").values(), strict=True
        )
        if isinstance(outcome, str) or chance >= _LISTED_FROM or len(chances) <= _LONG_TABLE
    ]
    left_out = f"\n  {words.ONLY_IN_JSON(lang)}" if len(rows) < len(chances) else ""
    return table([header, *rows]) + left_out
