"""Saving and loading the plan, the grid's CSV and the printable sheet."""

from rpgrules.core import problems as file_problems
from rpgrules.core.errors import within
from rpgrules.core.files import MEGABYTE
from rpgrules.display import words as figures
from rpgrules.display.elements import button
from rpgrules.display.html import Html, tag
from rpgrules.display.spreadsheet import csv_text
from rpgrules.errors import InputError
from rpgrules.planning.plan import MOST_CHARACTERS, MOST_SCENES
from rpgrules.planning.plan_file import PLAN_MEGABYTES, plan_text
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.pieces import words as verdict
from rpgrules.ui.controls import upload
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.grid import grid, grid_rows
from rpgrules.ui.plan.scene_words import GRID_CSV
from rpgrules.ui.plan.state import PlanState, heading
from rpgrules.ui.plan.summaries import character_summary, setting
from rpgrules.ui.stored.plan_history import plan_from


class FileSection(PlanState):
    def on_save(self, event: Event) -> None:
        self.download("rpgrules-plan.json", "application/json", plan_text(self.plan))

    def on_load(self, event: Event) -> None:
        with within(event.value):
            plan = plan_from(content_of(event, PLAN_MEGABYTES), self.book)
        self.change(plan, files=words.LOADED.fill(file=event.value))
        self.focus("[data-part=files] [data-action=undo]")

    def on_grid_csv(self, event: Event) -> None:
        self.download("plan-grid.csv", "text/csv", csv_text(grid_rows(self.plan, self.lang)))

    def on_print(self, event: Event) -> None:
        self.print_sheet()

    def files(self) -> Html:
        lang = self.lang
        limits = words.FILE_LIMITS(
            lang, characters=MOST_CHARACTERS, scenes=MOST_SCENES, steps=MOST_STEPS, megabytes=PLAN_MEGABYTES
        )
        return tag(
            "section.rr-card",
            heading(words.FILE_TITLE(lang)),
            tag(
                "div.rr-buttons",
                button(words.PRINT(lang), "print", primary=True),
                button(words.SAVE(lang), "save"),
                upload(words.LOAD(lang), "load", PLAN_MEGABYTES * MEGABYTE),
                button(GRID_CSV(lang), "grid_csv"),
                self.undo_button(words.UNDO_LAST(lang), "undo"),
            ),
            self.told("files"),
            tag("p.rr-note", limits),
        )

    def sheet(self) -> Html:
        plan, lang = self.plan, self.lang
        rulings = "; ".join(setting(plan.rulings, key, lang) for key in plan.rulings.to_dict())
        notes = [
            figures.GRID_KEY(lang),
            verdict.NO_FOKUS(lang),
            rulings and words.CHANGED_RULINGS(lang, rulings=rulings),
            words.CREDIT(lang),
        ]
        return tag(
            "div.rr-sheet",
            tag("h2", words.SHEET_TITLE(lang)),
            tag("ul", (tag("li", tag("b", m.name), " ", character_summary(m, lang)) for m in plan.party)),
            grid(plan, lang),
            tag("p", " ".join(filter(None, notes))),
        )


def content_of(upload: Event, megabytes: int) -> bytes:
    """The browser sends only the size of a file that is too large."""
    if upload.size > megabytes * MEGABYTE:
        raise InputError(file_problems.TOO_LARGE.fill(megabytes=megabytes))
    return upload.content
