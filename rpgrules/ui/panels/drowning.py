from collections.abc import Iterator
from typing import ClassVar

from rpgrules.planning.limits import safe_limit
from rpgrules.results import Odds
from rpgrules.riket.core import SECONDS_PER_ROUND
from rpgrules.riket.drowning import Drowning
from rpgrules.text import hazard_pages as words
from rpgrules.text import verdict
from rpgrules.text.labels import amount, duration
from rpgrules.text.numbers import percent
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content, tag
from rpgrules.ui.tables import table

_MILESTONES = (
    ("wounded", 0.5),
    ("dying", 0.1),
    ("unconscious", 0.5),
    ("dead", 0.1),
    ("dead", 0.5),
    ("dead", 0.99),
)


class DrowningPanel(HazardPanel[Drowning]):
    name = "drowning"
    example = Drowning(rounds=16)
    controls = ("rounds", "exertion")
    spans: ClassVar = {"rounds": Span(0, 36)}
    rulings = ("halving", "same_blow")

    def table(self) -> Content:
        """How long do we have? The first round at which each risk is reached."""
        lang, rule = self.lang, self.rule
        events = [(rule.breath, words.BREATH_ENDS(lang))]
        for level, chance in _MILESTONES:
            below = safe_limit(rule, "condition", level, chance - 1e-9).stretches
            name = words.MILESTONE(lang, condition=verdict.OR_WORSE[level], chance=percent(chance, lang))
            events.append((int(below[0].high) + 1 if below else 0, name))
        events.sort()
        rows = (
            [amount(n, "rounds")(lang), duration(n * SECONDS_PER_ROUND)(lang), name] for n, name in events
        )
        passed = sum(n <= rule.rounds for n, _ in events)
        return table(
            [words.AFTER(lang), words.TIME(lang), words.WHAT_HAPPENS(lang)], rows, current=passed - 1
        )

    def remarks(self, odds: Odds) -> Content:
        rescue = tag("a", words.THEN_RESCUE(self.lang), href=self.address_of("rescue"))
        return tag("p.rr-also", rescue), super().remarks(odds)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("condition", odds)
        yield self.curve_chart(words.ROUND_BY_ROUND)


PANEL = DrowningPanel
