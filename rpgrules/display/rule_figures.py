"""The charts that a chapter asks for, as figures."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, cast

from rpgrules.core import chapter as asked
from rpgrules.core.cached_odds import odds_of
from rpgrules.core.chapter import Bars, Chances, Chapter, Chart, Curve, Lines, Span, Timeline
from rpgrules.core.distribution import Distribution, View
from rpgrules.core.kinds import check_key
from rpgrules.core.language import Language, Term, Text, name_of
from rpgrules.core.numbers import decimal
from rpgrules.core.results import Odds
from rpgrules.core.rule import Rule, main_key, main_parameter
from rpgrules.display import curves, plots, words
from rpgrules.display.figure import Figure, Mark
from rpgrules.riket.pieces.hazard import Hazard


class RuleFigures(NamedTuple):
    rule: Rule
    chapter: Chapter[Any]
    span: Span
    """Of the main parameter."""
    view: View
    lang: Language

    def named(self, key: str) -> Figure:
        """One of the chapter's charts, or that of any output with a distribution or a chance."""
        odds = odds_of(self.rule)
        plain: dict[str, Chart] = {
            output: Bars(output, name_of(output), {cast(Term, output): value})
            if isinstance(value, float)
            else Chances(output)
            for output, value in odds.named.items()
            if isinstance(value, Distribution | float)
        }
        check_key(key, charts := plain | {"curve": self.chapter.curve} | self.charts())
        return self.figure(charts[key])

    def across(self, key: str, span: Span) -> Figure:
        """The curve for another parameter than the main one."""
        title = Curve().title(self.lang, main=self.rule.parameters[key].label)
        plot = curves.across(self.rule, self.chapter.main_output, span, self.lang, key)
        return Figure(f"curve-{key}", title, plot, [self.mark(key)])

    def charts(self) -> dict[str, Chart]:
        charts = (self.chapter.charts or self._by_default)(self.rule, odds_of(self.rule))
        return {
            chart.output
            if isinstance(chart, Chances)
            else chart.key
            if isinstance(chart, Bars)
            else "timeline"
            if isinstance(chart, Timeline)
            else "curve": chart
            for chart in charts
        }

    def figure(self, chart: Chart) -> Figure:
        rule, lang, output = self.rule, self.lang, self.chapter.main_output
        match chart:
            case Chances():
                return self._chances(chart)
            case Bars(key, title, chances, note):
                plot = plots.bars(key, Distribution[Any](chances), "exactly", lang)
                return Figure(key, title(lang), plot, [], note(lang) if note else "")
            case Curve(title):
                title = title.fill(main=main_parameter(rule).label)
                return Figure(
                    "curve", title(lang), curves.across(rule, output, self.span, lang), [self.mark()]
                )
            case Timeline(title, axis, odds, marks, note):
                plot = curves.over_time(rule, odds, output, axis, lang)
                return Figure("timeline", title(lang), plot, self._marks(marks), note(lang) if note else "")
            case Lines(title, axis, series):
                values = range(self.span.low, self.span.high + 1)
                named = {name(lang): chances for name, chances in series(values).items()}
                return Figure(
                    "curve", title(lang), plots.lines(axis(lang), values, named, lang), [self.mark()]
                )

    def mark(self, key: str = "") -> Mark:
        """At a parameter's value, by default the main one's."""
        value = self.rule.value_of(key or main_key(self.rule))
        return Mark(value, decimal(value, self.lang))

    def _by_default(self, rule: Rule, odds: Odds) -> Iterator[Chart]:
        yield Chances(self.chapter.main_output)
        if isinstance(rule, Hazard) and "damage" in odds:
            limits = zip(rule.kp_limits, ("T", "2T", "3T", "4T"), strict=True)
            marks = [asked.Mark(limit - rule.kp + 0.5, name) for limit, name in limits]
            yield Chances("damage", marks=marks, note=words.THRESHOLDS.fill(toughness=rule.toughness))
        yield self.chapter.curve

    def _chances(self, chart: Chances) -> Figure:
        lang, odds = self.lang, odds_of(self.rule)
        output, chances = curves.key_in(odds, chart.output), odds[chart.output]
        title = (chart.title or name_of(output))(lang) + plots.viewed_as(self.view, lang)
        if plots.is_named(chances):
            return Figure(output, title, plots.bars(output, chances, self.view, lang))
        plot = plots.columns(name_of(output)(lang), chances, self.view, lang, chart.faint_below)
        # Marks are left out where they would stretch the axis.
        numbers = [row["start"] for row in plot.rows] or [0]
        near = self._marks(mark for mark in chart.marks if min(numbers) - 1 <= mark.x <= max(numbers) + 2)
        return Figure(
            output, title, plot, near, chart.note(lang) if chart.note and (near or not chart.marks) else ""
        )

    def _marks(self, marks: Iterable[asked.Mark]) -> list[Mark]:
        return [Mark(x, label(self.lang) if isinstance(label, Text) else label) for x, label in marks]
