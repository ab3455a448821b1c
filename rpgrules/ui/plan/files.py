"""Saving and loading the plan, the grid's CSV and the printable sheet."""

from collections.abc import Mapping
from contextlib import suppress
from math import ceil
from typing import ClassVar

from rpgrules.core import problems as file_problems
from rpgrules.core.errors import within
from rpgrules.core.files import MEGABYTE
from rpgrules.core.language import Language, Text, joined, listed, verbatim
from rpgrules.display import words as figures
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Html, tag
from rpgrules.display.settings import setting
from rpgrules.display.spreadsheet import csv_text
from rpgrules.errors import InputError
from rpgrules.planning.backup_file import BACKUP, PLAN_KEY
from rpgrules.planning.cast import MOST_CHARACTERS
from rpgrules.planning.plan import MOST_SCENES, Plan
from rpgrules.planning.plan_file import PLAN_MEGABYTES, plan_text
from rpgrules.riket.chain.rule import MOST_STEPS
from rpgrules.riket.character.character import Character
from rpgrules.ui.controls import upload
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.backup import (
    BACKED_UP,
    SAVED_KEY,
    backup_text,
    differences,
    parse_backup,
    parse_saved,
    saved_text,
    stores_in,
)
from rpgrules.ui.plan.grid import grid, grid_rows
from rpgrules.ui.plan.member import traits_summary
from rpgrules.ui.plan.outlook import Outlook, whole_outlook
from rpgrules.ui.plan.replaced import MOST_COPIES, REPLACED_KEY, Copy, copies_after, copies_text, parse_copies
from rpgrules.ui.plan.scene_words import DASH, GRID_CSV
from rpgrules.ui.plan.state import PlanState, heading
from rpgrules.ui.plan.summaries import character_summary, medic_summary, names_that_differ, party_changes
from rpgrules.ui.sheet_changes import sheet_differences
from rpgrules.ui.stored.plan_history import plan_from
from rpgrules.ui.stored.storage import digest, restored

_PRINTED_COLUMNS = 6


class FileSection(PlanState):
    stores: ClassVar[tuple[str, ...]] = (*BACKED_UP, SAVED_KEY, REPLACED_KEY)
    stored: Mapping[str, str | None] = {}

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self.stored = stored

    def store(self, key: str, text: str) -> None:
        super().store(key, text)
        self.stored = {**self.stored, key: text}

    def on_save(self, event: Event) -> None:
        self._save("rpgrules-plan.json", plan_text(self.plan))

    def on_back_up(self, event: Event) -> None:
        self._save("rpgrules-backup.json", backup_text(self.stored))

    def on_load(self, event: Event) -> None:
        with within(event.value):
            content = content_of(event, BACKUP.megabytes)
            if (stores := parse_backup(content, self.published)) is None:
                self.change(plan_from(content, self.book), files=words.LOADED.fill(file=event.value))
                self.focus("[data-part=files] [data-action=undo]")
            else:
                self._swap_in(stores)
                self.tell("files", words.BACKUP_LOADED.fill(file=event.value))
                self.focus("[data-part=files] h2")
        self.store(
            SAVED_KEY, saved_text(plan_text(self.plan), backup_text(stores) if stores else "", opened=True)
        )

    def on_undo_backup(self, event: Event) -> None:
        copy = next((copy for copy in self._copies if copy.key == event.value), None)
        if copy and (stores := parse_backup(copy.backup, self.published)):
            self._swap_in(stores | {SAVED_KEY: copy.saved})
            self.tell("files", words.SWAPPED_BACK.fill(date=copy.date, names=copy.names))
            self.focus("[data-part=files] h2")

    @property
    def _copies(self) -> list[Copy]:
        return restored(self, self.stored, REPLACED_KEY, parse_copies) or []

    def _swap_in(self, stores: Mapping[str, str]) -> None:
        """What the browser held is kept, so that this too can be taken back."""
        copies = copies_after(self._copies, self.stored, self.plan, stores)
        for key, text in {REPLACED_KEY: copies_text(copies), **stores}.items():
            self.store(key, text)
        self.restore_anew(self.stored)

    def _offer_back(self, copy: Copy) -> Html:
        told = [
            words.REPLACED_IS_KEPT.fill(date=copy.date, names=copy.names),
            words.IN_A_FILE if copy.is_in_a_file else words.ONLY_COPY,
        ]
        with suppress(InputError):
            kept = stores_in(copy.backup)
            if parts := differences(kept, self.stored):
                told.append(words.SWAP_CHANGES.fill(parts=listed(parts)))
            if kept[PLAN_KEY]:
                told += _unlike(self.plan, plan_from(kept[PLAN_KEY], self.published))
        swap = button(words.SWAP_BACK(self.lang), "undo_backup", copy.key)
        return tag("p.rr-news", tag("span", joined(told)(self.lang)), swap)

    def _save(self, filename: str, text: str) -> None:
        self.download(filename, "application/json", text)
        self.store(SAVED_KEY, saved_text(plan_text(self.plan), text))

    def _last_saved(self) -> Html:
        lang, saved = self.lang, restored(self, self.stored, SAVED_KEY, parse_saved)
        if not saved:
            return tag("b", words.NEVER_SAVED(lang))
        if saved.digest == digest(plan_text(self.plan)):
            phrase = words.OPENED if saved.opened else words.SAVED
        else:
            phrase = words.CHANGED_SINCE_OPENED if saved.opened else words.CHANGED_SINCE_SAVED
        return tag("b", phrase(lang, date=saved.date))

    def on_grid_csv(self, event: Event) -> None:
        self.download("plan-grid.csv", "text/csv", csv_text(grid_rows(self.plan, self.lang), self.lang))

    def on_print(self, event: Event) -> None:
        for scene in self.plan.scenes:
            whole_outlook(self.plan, scene)
        self.print_sheet()

    def files(self) -> Html:
        lang = self.lang
        limits = words.FILE_LIMITS(
            lang,
            characters=MOST_CHARACTERS,
            scenes=MOST_SCENES,
            steps=MOST_STEPS,
            megabytes=PLAN_MEGABYTES,
            backup=BACKUP.megabytes,
            copies=MOST_COPIES,
        )
        return fold(
            (heading(words.FILE_TITLE(lang)), " ", tag("span", self._last_saved())),
            tag("p", words.WHERE_IT_LIVES(lang)),
            tag(
                "div.rr-buttons",
                button(words.PRINT(lang), "print", primary=True),
                button(words.SAVE(lang), "save"),
                button(words.BACK_UP(lang), "back_up"),
                upload(words.LOAD(lang), "load", BACKUP.megabytes * MEGABYTE),
                button(GRID_CSV(lang), "grid_csv"),
                self.undo_button(words.UNDO_LAST(lang), "undo"),
            ),
            self.told("files"),
            [*map(self._offer_back, self._copies)],
            tag("p.rr-note", limits),
        )

    def sheet(self) -> Html:
        plan, lang, outlooks = self.plan, self.lang, [*map(self.filled_in, self.plan.scenes)]
        rulings = "; ".join(setting(plan.rulings, key, lang) for key in plan.rulings.to_dict())
        notes = [
            figures.GRID_KEY(lang),
            DASH(lang) if any(isinstance(one, Outlook) and one.left_out for one in outlooks) else None,
            rulings and words.CHANGED_RULINGS(lang, rulings=rulings),
            words.CREDIT(lang),
        ]
        return tag(
            "div.rr-sheet",
            tag("h2", words.SHEET_TITLE(lang)),
            tag("ul", (_on_paper(plan, member, lang) for member in plan.party)),
            [grid(plan, party, outlooks, lang) for party in _in_columns(plan)],
            tag("p", " ".join(filter(None, notes))),
        )


def _unlike(now: Plan, kept: Plan) -> list[Text]:
    """With the most changed sheet, since versions from one evening often differ in the same members."""
    unlike = [verbatim(names)] if (names := names_that_differ(kept, now)) else []
    unlike += [words.THE_RULINGS] * (now.rulings != kept.rulings)
    longest = sorted(party_changes(now, kept, sheet_differences), key=lambda change: len(change.sv))[-1:]
    examples = [words.FOR_EXAMPLE.fill(change=change) for change in longest]
    return [words.PLANS_DIFFER_IN.fill(names=joined(unlike, " · ")), *examples] if unlike else []


def _on_paper(plan: Plan, member: Character, lang: Language) -> Html:
    values = " · ".join([character_summary(member, lang), *medic_summary(plan, member)])
    traits = traits_summary(member, lang)
    return tag("li", tag("b", member.name), " ", values, (" · ", tag("i", traits)) if traits else None)


def _in_columns(plan: Plan) -> list[list[str]]:
    """A large party is printed as two tables, since its columns would not fit the paper."""
    names = [member.name for member in plan.party]
    size = ceil(len(names) / ceil(len(names) / _PRINTED_COLUMNS))
    return [names[start : start + size] for start in range(0, len(names), size)]


def content_of(upload: Event, megabytes: int) -> bytes:
    """The browser sends only the size of a file that is too large."""
    if upload.size > megabytes * MEGABYTE:
        raise InputError(file_problems.TOO_LARGE.fill(megabytes=megabytes))
    return upload.content
