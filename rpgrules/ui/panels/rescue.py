from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from rpgrules.results import Odds
from rpgrules.riket.rescue import Rescue
from rpgrules.riket.survival import ENOUGH_TO_SURVIVE, steps_down
from rpgrules.text import hazard_pages as words
from rpgrules.text import verdict
from rpgrules.ui.controls import Span
from rpgrules.ui.figure import Figure
from rpgrules.ui.hazard_panel import HazardPanel
from rpgrules.ui.html import Content
from rpgrules.ui.reverse import Risk
from rpgrules.ui.tables import table


class RescuePanel(HazardPanel[Rescue]):
    name = "rescue"
    example = Rescue(wait=1, medic_dice=6, expertise=True)
    controls = ("wait", "grade", "medic_dice", "expertise", "difficulty")
    spans: ClassVar = {"wait": Span(1, 30), "medic_dice": Span(0, 14)}
    character_keys = ("fysik", "vilja")
    main_output = "state"
    only_for_the_dying = True
    risks: ClassVar = {"dead": Risk("state", "dead", verdict.OR_WORSE["dead"])}

    def table(self) -> Content:
        lang, rows = self.lang, []
        steps = steps_down(np.arange(ENOUGH_TO_SURVIVE + 1)).tolist()
        for step in dict.fromkeys(steps):
            least, most = steps.index(step), steps.index(step) + steps.count(step) - 1
            successes = (
                f"{least}+" if most == ENOUGH_TO_SURVIVE else f"{least}–{most}" if most > least else least
            )
            rows.append([successes, words.STEPS[step](lang)])
        return table([words.SURVIVAL_SUCCESSES(lang), words.RESULT(lang)], rows)

    def charts(self, odds: Odds) -> Iterator[Figure]:
        yield self.named_chart("state", odds)
        yield self.curve_chart(words.BY_WAIT)


PANEL = RescuePanel
