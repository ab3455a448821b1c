"""Odds and rolls as terminal text."""

from collections.abc import Sequence
from textwrap import fill
from typing import Any, cast

from rpgrules.cli.layout import table
from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import ChoiceNeeded, DiceNeeded
from rpgrules.core.language import Language, Text, name_of
from rpgrules.core.numbers import NO_BREAK, chance_phrase, percent
from rpgrules.core.real_dice import notation
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import Rule
from rpgrules.core.telling import AFTERWARDS, moment, tell, titled
from rpgrules.display import options
from rpgrules.display.homebrew import homebrew_line
from rpgrules.display.words import VIEWS
from rpgrules.engine.trace import Step
from rpgrules.riket.healing.words import DAYS
from rpgrules.riket.pieces.hazard import bleeding_warning
from rpgrules.riket.pieces.play import why_rows_fall_short
from rpgrules.riket.pieces.play_words import BREAKDOWN, BREAKDOWN_ROWS, EACH_BREAKDOWN

_ONLY_IN_JSON = Text(
    "Utfall under 0,01 % visas bara med --json.", "Outcomes under 0.01% are shown only with --json."
)
_GO_ON = Text("Fortsätt med {flags}, där N är ditt val.", "Go on with {flags}, where N is your choice.")
_DAYS_LISTED = (0, 1, 3, 7, 14, 30, 60, 90, 180, 360, 720, 1440)
_WIDTH = 96
_LONG_TABLE = 20
_LISTED_FROM = 1e-4


def odds_report(rule: Rule, odds: Odds, lang: Language) -> str:
    summary = [f"{label(lang)}: {chance_phrase(chance, lang)}." for label, chance in rule.headlines(odds)]
    paragraphs = [_heading(rule, lang), fill(" ".join(summary), _WIDTH)]
    paragraphs.append(fill(bleeding_warning(odds, lang), _WIDTH))
    singles = [
        [name_of(name)(lang), chance_phrase(value, lang) if isinstance(value, float) else str(value)]
        for name, value in odds.named.items()
        if not isinstance(value, Distribution) and name not in BREAKDOWN_ROWS
    ]
    paragraphs += [table(singles), _breakdowns(odds, lang)]
    paragraphs += [
        _distribution(name, value, lang)
        for name, value in odds.named.items()
        if isinstance(value, Distribution)
    ]
    paragraphs.append(fill(" ".join(caveat(lang) for caveat in rule.caveats()), _WIDTH))
    return "\n\n".join(filter(None, paragraphs)).replace(NO_BREAK, " ")


def roll_report(rule: Rule, roll: Roll, lang: Language) -> str:
    replay = " ".join(_replaying(roll.seed, roll.choices))
    ending = f"=> {rule.ending(roll)(lang)}" + (f"  ({replay})" if replay else "")
    return "\n".join([*_story(rule, roll.trace, lang), "", ending]).replace(NO_BREAK, " ")


def stop_report(rule: Rule, stop: ChoiceNeeded, lang: Language) -> str:
    go_on = " ".join([*_replaying(stop.seed, ".".join(map(str, [*stop.choices, "N"]))), "--ask"])
    when = f"{moment(time)(lang)}. " if (time := stop.asked.time) else ""
    asking = [when + options.question(stop)(lang), *_options(rule, stop, lang)]
    advice = [fill(options.advice(stop)(lang), _WIDTH), _GO_ON(lang, flags=go_on)]
    return "\n".join([roll_so_far(rule, stop, lang), "", *asking, "", *advice]).replace(NO_BREAK, " ")


def roll_so_far(rule: Rule, stop: ChoiceNeeded | DiceNeeded, lang: Language) -> str:
    return "\n".join(_story(rule, stop.trace, lang)).replace(NO_BREAK, " ")


def stop_as_data(stop: ChoiceNeeded) -> dict[str, Any]:
    """The roll so far, with `choice` in place of its outcomes."""
    offered = [
        option._asdict() | {"odds": option.odds and cast(Odds, option.odds).to_dict()}
        for option in stop.options
    ]
    return {"choice": {"label": stop.label, "options": offered}} | Roll({}, stop.trace, stop.seed).to_dict()


def _replaying(seed: int | None, choices: str) -> list[str]:
    return [f"--seed {seed}"] * (seed is not None) + [f"--choices {choices}"] * bool(choices)


def _story(rule: Rule, steps: Sequence[Step], lang: Language) -> list[str]:
    lines = [_heading(rule, lang), ""]
    time = None
    for position, (title, step) in enumerate(titled(steps)):
        if step.time != time:
            time = step.time
            lines.append((moment(time) if time else AFTERWARDS)(lang).upper())
        thrown = notation(len(step.faces), step.sides)(lang)
        dice = f", {thrown}: {' '.join(map(str, step.faces))}" if step.faces else ""
        lines.append(fill(title(lang) + dice, _WIDTH, subsequent_indent="    "))
        if step.choice is not None:
            lines += _options_after(rule, Roll({}, tuple(steps[:position]), None), lang)
        lines.append(fill(tell(step)(lang), _WIDTH, initial_indent="  ", subsequent_indent="  "))
    return lines


def _options_after(rule: Rule, before: Roll, lang: Language) -> list[str]:
    """What the player could choose from."""
    try:
        rule.roll(faces=before.faces, choices=before.choices, ask=True)
    except ChoiceNeeded as stop:
        return _options(rule, stop, lang)
    return []


def _options(rule: Rule, stop: ChoiceNeeded, lang: Language) -> list[str]:
    lines = []
    for option in options.worded(rule, stop):
        risks = (f"{risk(lang)} {percent(chance, lang)}" for risk, chance in option.risks)
        told = " · ".join([option.title(lang), *risks, option.price(lang)])
        lines.append(f"    {option.number}: {told}  {options.BEST(lang) * option.best}".rstrip())
    return lines


def _breakdowns(odds: Odds, lang: Language) -> str:
    if not odds.get(BREAKDOWN):
        return ""
    rows = [["  " + row.name(lang), percent(odds[row], lang)] for row in BREAKDOWN_ROWS]
    why = f"\n{fill(reason(lang), _WIDTH)}" if (reason := why_rows_fall_short(odds)) else ""
    return table([[EACH_BREAKDOWN(lang), ""], *rows]) + why


def _heading(rule: Rule, lang: Language) -> str:
    heading = fill(f"{name_of(rule.name_term)(lang)}. {rule.explain()(lang)}", _WIDTH)
    return f"{heading}\n{homebrew_line(rule.rows_in_use(), lang)}".strip()


def _distribution(output: str, chances: Distribution[Any], lang: Language) -> str:
    if output == DAYS and len(chances) > _LONG_TABLE:
        limits = (days for days in _DAYS_LISTED if days // 2 < max(chances))
        within = [[f"  {days}", percent(chances.at_most(days), lang)] for days in limits]
        return table([[name_of(output)(lang), VIEWS["at_most"](lang)], *within])
    header = [name_of(output)(lang), VIEWS["exactly"](lang), VIEWS["at_least"](lang)]
    rows = [
        [
            "  " + name_of(outcome)(lang),
            percent(chance, lang),
            percent(at_least, lang),
        ]
        for (outcome, chance), at_least in zip(
            chances.named.items(), chances.view("at_least").values(), strict=True
        )
        if isinstance(outcome, str) or chance >= _LISTED_FROM or len(chances) <= _LONG_TABLE
    ]
    left_out = f"\n  {_ONLY_IN_JSON(lang)}" if len(rows) < len(chances) else ""
    return table([header, *rows]) + left_out
