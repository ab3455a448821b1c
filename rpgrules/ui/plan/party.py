"""The party: typing in, importing, editing and removing characters."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, ClassVar

from rpgrules.core.errors import within
from rpgrules.core.files import MEGABYTE
from rpgrules.core.kinds import check_key
from rpgrules.core.language import Text, joined
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, tag
from rpgrules.errors import InputError
from rpgrules.planning.plan import MOST_CHARACTERS
from rpgrules.riket.character.character import LONGEST_EXPERTISE, LONGEST_NAME, MEDICAL_EXPERTISES, Character
from rpgrules.riket.character.sheet import NEEDED_BY_HAZARDS, SHEET_MEGABYTES, NotFilledIn, parse_character
from rpgrules.ui.controls import control, form, text_field, upload
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.files import content_of
from rpgrules.ui.plan.state import PlanState, free_name, heading, without_party
from rpgrules.ui.plan.summaries import character_summary
from rpgrules.ui.plan.unfinished import UNFINISHED_KEY, Unfinished, parse_unfinished, unfinished_text
from rpgrules.ui.rules.editing import edited
from rpgrules.ui.stored.storage import digest, restored
from rpgrules.ui.words import TOUGHNESS

_MAY_BE_EMPTY = ("analys", "sinnen")
_EDITED = (
    *NEEDED_BY_HAZARDS,
    *_MAY_BE_EMPTY,
    "skydd",
    "kp",
    "stress",
    "permanent_dose",
    "state",
    "bleeding",
    "faltmassig",
)


class PartySection(PlanState):
    stores: ClassVar[tuple[str, ...]] = (UNFINISHED_KEY,)

    def __init__(self, name: str, book: Rulebook) -> None:
        self.edited = ""
        self.unfinished: list[Unfinished] = []
        self.joined: list[Text] = []
        """What became of each of the files that were chosen together."""
        self.last_import = ""
        """The history's stamp after the latest of them. While it holds, the next joins the same change."""
        super().__init__(name, book)

    def open_link(self, link: Mapping[str, str]) -> None:
        self.edited = link.get("edit", "")
        super().open_link({key: value for key, value in link.items() if key != "edit"})

    def link(self) -> dict[str, str]:
        return super().link() | ({"edit": self.edited} if self.plan.member(self.edited) else {})

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self.unfinished = restored(self, stored, UNFINISHED_KEY, parse_unfinished) or []

    def on_show_party(self, event: Event) -> None:
        self.focus("[data-part=party] h2")

    def on_type_in(self, event: Event) -> None:
        if all(waiting.file for waiting in self.unfinished):
            self._wait_for([*self.unfinished, Unfinished("", {})])
        self.edited = ""
        self.focus("[data-part=party] form input")

    def on_import(self, event: Event) -> None:
        if not event.follows:
            self.last_import = ""
        with within(event.value):
            try:
                content = content_of(event, SHEET_MEGABYTES)
                self._add(parse_character(content, PurePath(event.value).stem, {}), imported=True)
            except NotFilledIn as sheet:
                waiting = Unfinished(event.value, sheet.known).checked()
                self._check_room(len(self.unfinished))
                self._wait_for([*self.unfinished, waiting])
                self.focus("[data-part=party] form input")

    def on_finish_character(self, event: Event) -> None:
        if not self.unfinished:
            raise InputError(words.GONE)
        waiting = self.unfinished[0]
        typed: dict[str, Any] = {key: event.fields.get(key, "") for key in ("name", *waiting.missing)}
        try:
            character = Character(**waiting.known | typed)
        except InputError as error:
            if error.key == "kp":
                raise InputError(words.TOO_FRAIL.fill(kp=waiting.known["kp"])) from None
            raise
        self._add(character, imported=bool(waiting.file))
        self.on_skip_character(event)
        self.edited = self.plan.party[-1].name

    def on_skip_character(self, event: Event) -> None:
        self._wait_for(self.unfinished[1:])
        self.focus("[data-part=party] :is(form input, [data-action=type_in])")

    def on_edit_character(self, event: Event) -> None:
        closed, self.edited = self.edited, "" if event.value == self.edited else event.value
        self.focus("[name='character.name']" if self.edited or not closed else "[data-part=party] h2")

    def on_remove_character(self, event: Event) -> None:
        name = self._edited_member().name
        self.change(self.plan.with_member(name, None), party=words.REMOVED.fill(name=name))
        self.edited = ""
        self.focus("[data-part=party] [data-action=undo]")

    def set_character(self, key: str, value: str) -> None:
        check_key(key, ("name", "expertise", *_EDITED))
        member = self._edited_member()
        changed = edited(member, key, None if key in _MAY_BE_EMPTY and not value.strip() else value)
        self.change(self.plan.with_member(member.name, changed))
        self.edited = changed.name

    def party(self) -> Html:
        lang, member = self.lang, self.plan.member(self.edited)
        return fold(
            (heading(words.TITLE(lang)), " ", tag("span", ", ".join(one.name for one in self.plan.party))),
            tag("div.rr-tiles", map(self._tile, self.plan.party)),
            self._editor(member) if member else None,
            self.told("party"),
            self._form(self.unfinished[0]) if self.unfinished else None,
            tag(
                "div.rr-buttons",
                upload(words.IMPORT(lang), "import", SHEET_MEGABYTES * MEGABYTE, multiple=True),
                button(words.TYPE_IN(lang), "type_in"),
            ),
            tag(
                "p.rr-note",
                (words.EXAMPLE_GOES if self.shows_example_party else words.KEPT)(lang),
                " ",
                words.IMPORT_LIMITS(lang, megabytes=SHEET_MEGABYTES),
            ),
            opened=bool(member or self.unfinished),
        )

    def _add(self, character: Character, imported: bool) -> None:
        self._check_room()
        plan = without_party(self.plan) if self.shows_example_party else self.plan
        name = free_name(character.name, [member.name for member in plan.party])
        told = words.ADDED if name == character.name else words.RENAMED
        together = imported and self.last_import == self.history.stamp
        self.joined = [*(self.joined if together else ()), told.fill(name=character.name, new_name=name)]
        news = joined([*self.joined, words.NOT_ON_SHEETS if imported else None])
        plan = plan.replace(party=[*plan.party, character.replace(name=name)])
        self.go_to(self.history.amended(plan) if together else self.history.then(plan), party=news)
        self.last_import = self.history.stamp if imported else ""

    def _wait_for(self, unfinished: list[Unfinished]) -> None:
        self.unfinished = unfinished
        self.store(UNFINISHED_KEY, unfinished_text(unfinished))

    def _check_room(self, waiting: int = 0) -> None:
        if (0 if self.shows_example_party else len(self.plan.party)) + waiting >= MOST_CHARACTERS:
            raise InputError(words.FULL.fill(most=MOST_CHARACTERS))

    def _edited_member(self) -> Character:
        if not (member := self.plan.member(self.edited)):
            raise InputError(words.GONE)
        return member

    def _tile(self, member: Character) -> Html:
        label = (tag("b", member.name), " ", tag("small", character_summary(member, self.lang)))
        return button(
            label, "edit_character", member.name, aria_expanded=str(member.name == self.edited).lower()
        )

    def _editor(self, member: Character) -> Html:
        lang = self.lang
        return tag(
            "div.rr-inset",
            tag(
                "div.rr-fields",
                text_field("character.name", words.NAME(lang), member.name, maxlength=LONGEST_NAME),
                text_field(
                    "character.expertise",
                    words.EXPERTISE(lang),
                    member.expertise,
                    maxlength=LONGEST_EXPERTISE,
                ),
                (self._field(key, getattr(member, key), f"character.{key}") for key in _EDITED),
            ),
            tag(
                "p.rr-note",
                TOUGHNESS(lang, value=member.toughness),
                " ",
                words.MEDICAL(lang, jobs=", ".join(MEDICAL_EXPERTISES)),
            ),
            tag(
                "div.rr-buttons",
                button(words.DONE(lang), "edit_character", member.name, primary=True),
                button(words.REMOVE(lang), "remove_character"),
            ),
        )

    def _form(self, unfinished: Unfinished) -> Content:
        lang, (file, known), missing = self.lang, unfinished, unfinished.missing
        name = text_field("name", words.NAME(lang), known.get("name", ""), maxlength=LONGEST_NAME)
        return tag(
            "div.rr-inset.rr-asking",
            file and tag("p", words.MISSING(lang, file=file, name=known.get("name", ""))),
            form(
                "finish_character",
                tag("div.rr-fields", name, (self._field(key, None, key) for key in missing)),
                submit=words.ADD(lang),
            ),
            button((words.SKIP if file else words.CANCEL)(lang), "skip_character"),
            # A new element for each form, or it would keep what was typed in the last.
            data_turn=digest(unfinished_text([unfinished])),
        )

    def _field(self, key: str, value: object, name: str) -> Html:
        return control(Character.parameters[key], value, self.lang, name=name, compact=True)
