"""What would help most, and how far the rulings move the answer."""

from collections.abc import Iterable

from rpgrules.core.kinds import check_key
from rpgrules.core.language import name_of
from rpgrules.core.numbers import decimal, percent
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.settings import setting
from rpgrules.display.tables import table
from rpgrules.planning import advice
from rpgrules.planning.advice import Measure, Toll
from rpgrules.planning.party_odds import deaths
from rpgrules.riket.pieces.rulings import Rulings
from rpgrules.ui.controls import control, note_on
from rpgrules.ui.plan import answer_words as words
from rpgrules.ui.plan.aftermath import DOCTOR_NOTE
from rpgrules.ui.plan.outlook import expected
from rpgrules.ui.plan.state import PlanState

# Sums taken in another order differ in their last digits.
_ROUNDING = 1e-12


class AdviceSection(PlanState):
    def set_ruling(self, key: str, value: str) -> None:
        check_key(key, Rulings.parameters)
        self.change(self.plan.replace(rulings=self.plan.rulings.replace(**{key: value})))

    def advice(self) -> Content:
        lang = self.lang
        return (
            tag("h3", words.WITHOUT_FOKUS(lang)),
            tag("div.rr-plain-advice", self._measures(advice.measures(self.plan, self.scene))),
            tag("p.rr-note", words.ADVICE_KEY(lang), " ", DOCTOR_NOTE(lang)),
        )

    def fokus_advice(self) -> Content:
        lang, (measures, refused) = self.lang, advice.fokus_measures(self.plan, self.scene)
        left_out = words.TOO_MUCH_TO_TRY(lang, measures=", ".join(map(self._name, refused)))
        return (
            tag("h3", words.WITH_FOKUS(lang)),
            tag("div.rr-fokus-advice", self._measures(measures), tag("p", left_out) if refused else None),
            tag("p.rr-note", words.FOKUS_ADVICE_KEY(lang)),
        )

    def _measures(self, measures: list[Measure]) -> Content:
        lang = self.lang
        matter = [measure for measure in measures if max(map(abs, measure.saves)) > _ROUNDING]
        idle = ", ".join(self._name(measure) for measure in measures if measure not in matter)
        tables = (
            self._changes(title(lang), rows)
            for title, in_use in ((words.TO_TRY, False), (words.IN_USE, True))
            if (rows := [(self._name(m), m.without, m.with_it) for m in matter if m.in_use == in_use])
        )
        return (
            list(tables),
            None if matter or deaths(self.plan, self.scene).anyone else tag("p", words.NOBODY_DIES(lang)),
            idle and tag("p", words.NO_EFFECT(lang, measures=idle)),
        )

    def ruling_effects(self) -> Content:
        lang, rulings = self.lang, self.plan.rulings
        rows = [
            (
                setting(rulings.replace(**{key: value}), key, lang),
                Toll.of(deaths(self.plan, self.scene)),
                toll,
            )
            for key, value, toll in advice.switched_rulings(self.plan, self.scene)
        ]
        rows.sort(key=lambda row: -abs(row[2].anyone - row[1].anyone))
        return self._changes(words.OTHER_READING(lang), rows) if rows else tag("p", words.NO_RULINGS(lang))

    def ruling_switches(self) -> Content:
        lang = self.lang
        switches = (
            tag(
                "div",
                control(parameter, getattr(self.plan.rulings, key), lang, name=f"ruling.{key}"),
                note_on(parameter, lang),
            )
            for key, parameter in Rulings.parameters.items()
        )
        return tag("h3", words.PLAN_RULINGS(lang)), tag("div.rr-switches", switches)

    def _name(self, measure: Measure) -> str:
        if helps := advice.precautions(self.scene).get(measure.key):
            return (helps.name if measure.in_use else helps.at_best or helps.name)(self.lang)
        name = words.MEASURES.get(measure.key) or name_of(measure.key)
        return name(
            self.lang,
            skydd=advice.MORE_SKYDD,
            hospital=advice.NEAR_HOSPITAL,
            help=advice.SOONEST_HELP,
            momentum=self.scene.momentum,
            more=self.scene.momentum + 1,
            stress=self.scene.stress_budget or advice.STRESS_FOR_FOKUS,
        )

    def _changes(self, title: str, rows: Iterable[tuple[str, Toll, Toll]]) -> Html:
        lang = self.lang
        cells = (
            [
                name,
                (
                    tag("b", self._points(100 * (after.anyone - before.anyone))),
                    tag("small", f"{percent(before.anyone, lang)} → {percent(after.anyone, lang)}"),
                ),
                (
                    tag("b", self._signed(after.expected - before.expected, 2)),
                    tag("small", f"{expected(before.expected, lang)} → {expected(after.expected, lang)}"),
                ),
            ]
            for name, before, after in rows
        )
        header = [title, words.HEADLINES["dead_in_the_end"](lang), words.EXPECTED(lang)]
        return tag("div.rr-changes", table(header, cells, numeric=True))

    def _points(self, change: float) -> str:
        phrase = words.POINT if round(abs(change), 1) == 1 else words.POINTS
        return phrase(self.lang, change=self._signed(change, 1))

    def _signed(self, change: float, places: int) -> str:
        size = round(abs(change), places)
        if not size:
            return "≈ 0" if abs(change) > _ROUNDING else "0"
        return ("+" if change > 0 else "−") + decimal(size, self.lang)
