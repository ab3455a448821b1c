"""Odds and rolls as terminal text."""

from textwrap import fill
from typing import Any

from rpgrules.cli.layout import table
from rpgrules.core.distribution import Distribution
from rpgrules.core.language import Language, Text, name_of
from rpgrules.core.numbers import NO_BREAK, chance_phrase, percent
from rpgrules.core.real_dice import notation
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Rule
from rpgrules.core.telling import AFTERWARDS, SOURCES, moment, tell
from rpgrules.display.words import VIEWS
from rpgrules.riket.pieces.hazard import bleeding_warning

_ONLY_IN_JSON = Text(
    "Utfall under 0,01 % visas bara med --json.", "Outcomes under 0.01% are shown only with --json."
)
_WIDTH = 96
_LONG_TABLE = 20
_LISTED_FROM = 1e-4


def odds_report(rule: Rule, odds: Odds, lang: Language) -> str:
    summary = [f"{label(lang)}: {chance_phrase(chance, lang)}." for label, chance in rule.headlines(odds)]
    paragraphs = [_heading(rule, lang), fill(" ".join(summary), _WIDTH)]
    paragraphs.append(fill(bleeding_warning(odds, lang), _WIDTH))
    singles = [
        [name_of(name)(lang), chance_phrase(value, lang) if isinstance(value, float) else str(value)]
        for name, value in odds.items()
        if not isinstance(value, Distribution)
    ]
    paragraphs.append(table(singles))
    paragraphs += [
        _distribution(name, value, lang) for name, value in odds.items() if isinstance(value, Distribution)
    ]
    paragraphs.append(fill(" ".join(caveat(lang) for caveat in rule.caveats()), _WIDTH))
    return "\n\n".join(filter(None, paragraphs)).replace(NO_BREAK, " ")


def roll_report(rule: Rule, roll: Roll, lang: Language) -> str:
    lines = [_heading(rule, lang), ""]
    time = None
    for step in roll.steps:
        if step.time != time:
            time = step.time
            lines.append((moment(time) if time else AFTERWARDS)(lang).upper())
        thrown = notation(len(step.faces), step.sides)(lang)
        dice = f", {thrown}: {' '.join(map(str, step.faces))}" if step.faces else ""
        lines.append(fill(name_of(step.label)(lang) + dice, _WIDTH, subsequent_indent="    "))
        lines.append(fill(tell(step)(lang), _WIDTH, initial_indent="  ", subsequent_indent="  "))
    seed = "" if roll.seed is None else f"  (--seed {roll.seed})"
    return "\n".join([*lines, "", f"=> {rule.ending(roll)(lang)}{seed}"]).replace(NO_BREAK, " ")


def _heading(rule: Rule, lang: Language) -> str:
    heading = fill(f"{name_of(rule.name)(lang)}. {rule.explain()(lang)}", _WIDTH)
    own = {table[key].name(lang): None for table, key in rule.rows_in_use() if table[key].homebrew}
    return f"{heading}\n{SOURCES['homebrew'](lang)}: {', '.join(own)}." if own else heading


def _distribution(output: str, chances: Distribution[Any], lang: Language) -> str:
    header = [name_of(output)(lang), VIEWS["exactly"](lang), VIEWS["at_least"](lang)]
    rows = [
        [
            "  " + name_of(outcome)(lang),
            percent(chance, lang),
            percent(at_least, lang),
        ]
        for (outcome, chance), at_least in zip(
            chances.items(), chances.view("at_least").values(), strict=True
        )
        if isinstance(outcome, str) or chance >= _LISTED_FROM or len(chances) <= _LONG_TABLE
    ]
    left_out = f"\n  {_ONLY_IN_JSON(lang)}" if len(rows) < len(chances) else ""
    return table([header, *rows]) + left_out
