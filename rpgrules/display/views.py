"""A cell's value as HTML that needs no script, no network and no page around it."""

from collections.abc import Container, Iterator
from math import ceil, fsum
from typing import Any, cast

from rpgrules.core.distribution import Distribution
from rpgrules.core.language import Language, name_of
from rpgrules.core.numbers import chance_phrase, complement, decimal, percent
from rpgrules.core.parameters import Parameterised
from rpgrules.core.results import Odds, Roll, Sweep
from rpgrules.core.rule import Rule, explanation
from rpgrules.display import words
from rpgrules.display.dice import story
from rpgrules.display.elements import fold
from rpgrules.display.headlines import headline_boxes, headlines
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.plots import is_named, main_output, outcomes_of
from rpgrules.display.settings import changed, label_of, settings, summary, title_of, value_of, written
from rpgrules.display.style import view_style
from rpgrules.display.tables import source_mark, table
from rpgrules.riket.character.character import Character
from rpgrules.riket.pieces.hazard import starting_condition

_LISTED_FROM = 1e-4
_MOST_ROWS = 30
_ATTRIBUTES = ("analys", "fysik", "list", "samspel", "sinnen", "smidighet", "strid", "vilja")


class View(Html):
    """Markup that shows itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return "<HTML view>"


def view(thing: object, lang: Language) -> View:
    # The first two classes keep MathJax from reading a name with dollar signs as a formula.
    markup = tag("div.tex2jax_ignore.mathjax_ignore.rr-result", _content(thing, lang), lang=lang)
    return View(f"<style>{view_style(markup)}</style>{markup}")


def _content(thing: object, lang: Language) -> Content:
    match thing:
        case Distribution():
            return _distribution(thing, lang)
        case Odds():
            return _odds(thing, lang)
        case Roll():
            return _roll(thing, lang)
        case Sweep():
            return _sweep(thing, lang)
        case Rule():
            return _rule(thing, lang)
        case Character():
            return _character(thing, lang)
    row = cast(Parameterised, thing)
    return tag("p.rr-title", title_of(row, lang)), _pairs(settings(row, changed(row), lang))


def _rule(rule: Rule, lang: Language) -> Iterator[Content]:
    yield _heading(rule, lang)
    yield tag("p", explanation(rule)(lang))


def _character(character: Character, lang: Language) -> Iterator[Content]:
    yield tag("p.rr-title", character.name)
    yield headline_boxes(
        [("Tålighet", str(character.toughness), ""), ("KP", f"{character.kp} / {character.most_kp}", "")]
    )
    yield tag("p.rr-outcome", name_of(starting_condition(character))(lang))
    known = [key for key in _ATTRIBUTES if getattr(character, key)]
    rest = [key for key in changed(character) if key not in (*known, "kp")]
    yield _pairs(settings(character, [*known, *rest], lang))


def _distribution(chances: Distribution[Any], lang: Language) -> Iterator[Content]:
    if not any(chances.values()):
        yield tag("p", words.NO_OUTCOMES(lang))
        return
    named, tallest, at_least = is_named(chances), max(chances.values()), chances.view("at_least")
    outcomes = outcomes_of(chances.output, chances.named, lang)
    listed = [key for key, chance in chances.items() if named or chance >= min(_LISTED_FROM, tallest)]
    rows = (
        [
            outcomes[key].label,
            tag("div.rr-bar", style=f"width:{chances[key] / tallest:.0%};background:{outcomes[key].colour}"),
            percent(chances[key], lang),
            percent(at_least[key], lang),
        ]
        for key in listed
    )
    name = name_of(chances.output or words.OUTCOME(lang))(lang)
    header = [name, words.CHANCE(lang), words.VIEWS["exactly"](lang), words.VIEWS["at_least"](lang)]
    yield tag("div.rr-wide", table(header, rows, numeric=True), tabindex=0)
    total = fsum(chances.values())
    yield _note(
        "" if named else f"{_spread(chances, lang).capitalize()}.",
        words.IN_ALL(lang, total=percent(total, lang)) if complement(total) > 1e-9 else "",
        words.THIN_TAILS(lang) if len(listed) < len(chances) else "",
    )


def _odds(odds: Odds, lang: Language) -> Iterator[Content]:
    main = main_output(odds)
    if rule := odds.rule:
        yield _heading(rule, lang)
        yield headlines(chances, lang) if (chances := rule.headlines(odds)) else None
    singles = []
    for output, value in sorted(odds.named.items(), key=lambda item: item[0] != main):
        name = name_of(output)(lang)
        if not isinstance(value, Distribution):
            singles.append((name, chance_phrase(value, lang) if isinstance(value, float) else str(value)))
        elif output == main:
            yield _distribution(value, lang)
        else:
            about = f"{name}: {_spread(value, lang)}" if value and not is_named(value) else name
            yield fold(about, _distribution(value, lang))
    yield _pairs(singles)
    yield _note(*(caveat(lang) for caveat in (rule.caveats() if rule else ())))


def _roll(roll: Roll, lang: Language) -> Iterator[Content]:
    if rule := roll.rule:
        yield _heading(rule, lang)
        yield tag("p.rr-outcome", rule.ending(roll)(lang))
    yield story(roll.trace, lang)
    yield _note("" if roll.seed is None else words.SEED(lang, seed=roll.seed))


def _sweep(sweep: Sweep, lang: Language) -> Iterator[Content]:
    if not sweep or not (first := sweep[0].rule):
        yield tag("p", words.NO_OUTCOMES(lang))
        return
    yield _heading(first, lang, without=sweep[0].swept)
    keys = [first.parameters[key] for key in reversed([*sweep[0].swept])]
    shown = [*sweep[: -1 : ceil(len(sweep) / _MOST_ROWS)], sweep[-1]]
    figures = [_figures(odds, lang) for odds in shown]
    # A rule's headlines can differ from one value to the next.
    columns = list(dict.fromkeys(label for each in figures for label in each))
    rows = (
        [*(value_of(p, odds.swept[p.key], lang) for p in keys), *(each.get(c, "–") for c in columns)]
        for odds, each in zip(shown, figures, strict=True)
    )
    yield tag(
        "div.rr-wide", table([*(label_of(p, lang) for p in keys), *columns], rows, numeric=True), tabindex=0
    )
    yield _note(words.SOME_ROWS(lang, shown=len(shown), all=len(sweep)) if len(shown) < len(sweep) else "")


def _figures(odds: Odds, lang: Language) -> dict[str, str]:
    """A sweep's row: the rule's headlines, and the mean of each number."""
    chances = rule.headlines(odds) if (rule := odds.rule) else []
    return {label(lang): percent(chance, lang) for label, chance in chances} | {
        f"{name_of(output)(lang)}, {words.MEAN(lang)}": decimal(round(value.mean(), 2), lang)
        for output, value in odds.named.items()
        if isinstance(value, Distribution) and value and not is_named(value)
    }


def _heading(rule: Rule, lang: Language, without: Container[str] = ()) -> Content:
    mark = [" ", source_mark("homebrew", lang)] if rule.homebrew else None
    return tag("p.rr-title", title_of(rule, lang), mark), _note(summary(rule, lang, without))


def _spread(chances: Distribution[int], lang: Language) -> str:
    return words.SPREAD(lang, mean=round(chances.mean(), 2), median=written(chances.median(), lang))


def _pairs(pairs: list[tuple[str, str]]) -> Content:
    items = ([" · " if n else "", f"{label}: ", tag("b", value)] for n, (label, value) in enumerate(pairs))
    return tag("p", items) if pairs else None


def _note(*sentences: str) -> Content:
    return tag("p.rr-note", " ".join(filter(None, sentences))) if any(sentences) else None
