"""The party: who is in it, importing and typing in characters, and letting time pass."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, cast

from rpgrules.core.errors import within
from rpgrules.core.files import MEGABYTE
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Text, joined, name_of
from rpgrules.core.parameters import Parameter
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.units import amount
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, tag
from rpgrules.display.tables import table
from rpgrules.errors import InputError
from rpgrules.planning.afterwards import Recovery, recovery_from_now
from rpgrules.planning.cast import MOST_CHARACTERS
from rpgrules.riket.character.character import LONGEST_NAME, Character, check_time_can_pass
from rpgrules.riket.character.sheet import SHEET_MEGABYTES, Likely, NotFilledIn, Sheet
from rpgrules.riket.healing.rule import KP_PER_DAY
from rpgrules.riket.healing.words import CARES
from rpgrules.ui.controls import checkbox, control, form, text_field, upload
from rpgrules.ui.panel_base import Event
from rpgrules.ui.plan import party_words as words
from rpgrules.ui.plan.files import content_of
from rpgrules.ui.plan.imports import IMPORTS_KEY, Import, import_of, imports_text, parse_imports
from rpgrules.ui.plan.member import YES, MemberSection, traits_summary
from rpgrules.ui.plan.state import free_name, heading, position_in, without_party
from rpgrules.ui.plan.summaries import character_summary, party_changes
from rpgrules.ui.rules.carrying import no_character_for_other_links
from rpgrules.ui.stored.storage import digest, restored
from rpgrules.ui.words import CHARACTER

_FORM_FIELD = "[data-action=finish_character] input"
_DAYS = Parameter("days", Range(0, 3650), 1, words.DAYS)
_HOURS = Parameter("hours", Range(0, 999), 0, words.HOURS)
_CARE = Parameter("care", Choice(CARES), "rest", words.SPENT)


class PartySection(MemberSection):
    stores: ClassVar[tuple[str, ...]] = (IMPORTS_KEY,)

    def __init__(self, name: str, book: Rulebook) -> None:
        self.imports: list[Import] = []
        self.joined: list[Text] = []
        """What became of each of the files that were chosen together."""
        self.last_import = ""
        """The history's stamp after the latest of them. While it holds, the next joins the same change."""
        self.care = _CARE.default
        """How time was last spent, so that a hospital stay goes on once nobody is in danger."""
        super().__init__(name, book)

    @property
    def waiting(self) -> list[Import]:
        return [one for one in self.imports if not one.member]

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self.imports = restored(self, stored, IMPORTS_KEY, parse_imports) or []

    def set_character(self, key: str, value: str) -> None:
        name = self.edited
        super().set_character(key, value)
        if self.edited != name:
            self._keep_imports(
                one._replace(member=self.edited) if one.member == name else one for one in self.imports
            )

    def set_likely(self, address: str, value: str) -> None:
        """Answers a sheet's question. Its answer is read from the character, so it follows an undo."""
        number, _, name = address.partition(".")
        one, member = next((one for one in self.imports if one.member == name), None), self.plan.member(name)
        if not (one and member):
            raise InputError(words.GONE)
        sheet = one.sheet
        likely = sheet.questions[position_in(sheet.questions, number)]
        others = tuple(modifier for modifier in member.modifiers if modifier not in likely.modifiers)
        if YES.read(value):
            member = member.replace(**likely.changes, modifiers=others + likely.modifiers)
        else:
            member = member.replace(
                **{key: getattr(sheet.certain, key) for key in likely.changes}, modifiers=others
            )
        self.change(self.plan.with_member(name, member))

    def on_show_party(self, event: Event) -> None:
        self.focus("[data-part=party] h2")

    def on_type_in(self, event: Event) -> None:
        self._check_room()
        if all(one.file for one in self.waiting):
            self._keep_imports([*self.imports, Import()])
        self.edited = ""
        self.focus(_FORM_FIELD)

    def on_import(self, event: Event) -> None:
        if not event.follows:
            self.last_import = ""
        with within(event.value):
            one = import_of(event.value, content_of(event, SHEET_MEGABYTES))
            if one.lacking:
                self._check_room(len(self.waiting))
                self._keep_imports([*self.imports, one])
                self.focus(_FORM_FIELD)
            else:
                self._add(one, self.imports)

    def on_finish_character(self, event: Event) -> None:
        if not self.waiting or not (lacking := (one := self.waiting[0]).lacking):
            raise InputError(words.GONE)
        typed = {key: event.fields.get(key, "") for key in ("name", *lacking.missing)}
        self._add(one._replace(given=typed), [other for other in self.imports if other is not one])
        self.edited = self.plan.party[-1].name
        self._focus_next()

    def on_skip_character(self, event: Event) -> None:
        self._keep_imports([one for one in self.imports if one is not next(iter(self.waiting), None)])
        self._focus_next()

    def on_done_with_sheet(self, event: Event) -> None:
        self._keep_imports([one for one in self.imports if one.member != event.value or not one.member])
        self.focus("[data-part=party] h2")

    def on_pass_time(self, event: Event) -> None:
        days, hours = (time.read(event.fields.get(time.key) or 0) for time in (_DAYS, _HOURS))
        if not (days or hours):
            raise InputError(words.NO_TIME, _DAYS.key)
        care = _CARE.read(event.fields.get("care"))
        check_time_can_pass(self.plan.party, care)
        party = [
            member.after_time(days=days, minutes=60 * hours, care=care, book=self.plan.book)
            for member in self.plan.party
        ]
        passed = joined([days and amount(days, "days"), hours and amount(hours, "hours")])
        later = self.plan.replace(party=party)
        unused = words.PART_OF_A_DAY if hours % 24 and any(one.kp or one.wounds for one in party) else None
        news = [
            words.TIME_PASSED.fill(time=passed, care=_CARE.name_of(care)),
            *party_changes(self.plan, later),
            unused,
        ]
        self.care = care
        self.change(later, time=joined(news, "\n"))
        # On Undo, a second Enter would take the day back.
        self.focus("[data-action=pass_time] + [role=status] .rr-news")

    def party(self) -> Html:
        lang, party = self.lang, self.plan.party
        member, names = self.plan.member(self.edited), [member.name for member in party]
        read = [(one.sheet, member) for one in self.imports for member in party if member.name == one.member]
        return fold(
            (heading(words.TITLE(lang)), " ", tag("span", ", ".join(names))),
            tag("div.rr-tiles", map(self._tile, party)),
            self.member_editor(member) if member else None,
            self.told("party"),
            no_character_for_other_links(),
            self._form(self.waiting[0]) if self.waiting else None,
            [
                self._sheet_notes(sheet, member)
                for sheet, member in sorted(read, key=lambda pair: not pair[0].questions)
            ],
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
            self._time_form(),
            opened=bool(member or self.waiting or any(sheet.questions for sheet, _ in read)),
        )

    def _add(self, one: Import, others: Sequence[Import]) -> None:
        self._check_room()
        sheet, imported = one.sheet, bool(one.file)
        character, plan = sheet.certain, without_party(self.plan) if self.shows_example_party else self.plan
        names = [member.name for member in plan.party]
        name = free_name(character.name, names)
        told = words.ADDED if name == character.name else words.RENAMED
        together = imported and self.last_import == self.history.stamp
        self.joined = [*(self.joined if together else ()), told.fill(name=character.name, new_name=name)]
        news = joined([*self.joined, words.NOT_ON_SHEETS if imported else None])
        plan = plan.replace(party=[*plan.party, character.replace(name=name)])
        self.go_to(self.history.amended(plan) if together else self.history.then(plan), party=news)
        self.last_import = self.history.stamp if imported else ""
        still_here = [other for other in others if other.member in ("", *names)]
        self._keep_imports(still_here + [one._replace(member=name)] * bool(sheet.questions or sheet.unused))

    def _keep_imports(self, imports: Iterable[Import]) -> None:
        if (kept := list(imports)) != self.imports:
            self.imports = kept
            self.store(IMPORTS_KEY, imports_text(kept))

    def _focus_next(self) -> None:
        self.focus(_FORM_FIELD if self.waiting else "[data-action=type_in]")

    def _check_room(self, waiting: int = 0) -> None:
        if (0 if self.shows_example_party else len(self.plan.party)) + waiting >= MOST_CHARACTERS:
            raise InputError(words.FULL.fill(most=MOST_CHARACTERS))

    def _tile(self, member: Character) -> Html:
        label = (tag("b", member.name), " ", tag("small", character_summary(member, self.lang)))
        more = tag("small", traits) if (traits := traits_summary(member, self.lang)) else None
        return button(
            (label, " ", more),
            "edit_character",
            member.name,
            aria_expanded=str(member.name == self.edited).lower(),
        )

    def _sheet_notes(self, sheet: Sheet, member: Character) -> Html:
        lang = self.lang
        questions = [
            checkbox(f"likely.{number}.{member.name}", likely.question(lang), _holds(likely, member))
            for number, likely in enumerate(sheet.questions)
        ]
        unused = tag("ul", [tag("li", line(lang)) for line in sheet.unused])
        return tag(
            "div.rr-inset.rr-sheet-notes",
            tag(
                "div.rr-buttons",
                tag("b", words.FROM_THE_SHEET(lang, name=member.name)),
                button(words.CLOSE_NOTES(lang), "done_with_sheet", member.name),
            ),
            (tag("p.rr-warning", words.TICK_WHAT_HOLDS(lang)), questions) if questions else None,
            fold(
                words.NOT_USED(lang, count=len(sheet.unused)),
                tag("p.rr-note", words.ADD_BY_HAND(lang)),
                unused,
            )
            if sheet.unused
            else None,
        )

    def _form(self, one: Import) -> Content:
        lang, lacking = self.lang, cast(NotFilledIn, one.lacking)
        name = lacking.known["name"]
        fields = (self.field(key, None, key) for key in lacking.missing)
        return tag(
            "div.rr-inset.rr-asking",
            one.file and tag("p", words.MISSING(lang, file=one.file, name=name)),
            form(
                "finish_character",
                tag(
                    "div.rr-fields",
                    text_field("name", words.NAME(lang), name, maxlength=LONGEST_NAME),
                    fields,
                ),
                submit=words.ADD(lang),
            ),
            button((words.SKIP if one.file else words.CANCEL)(lang), "skip_character"),
            # A new element for each form, or it would keep what was typed in the last.
            data_turn=digest(imports_text([one])),
        )

    def _time_form(self) -> Html:
        lang = self.lang
        care = "hospital" if any(member.in_danger for member in self.plan.party) else self.care
        opening = ((_DAYS, _DAYS.default), (_HOURS, _HOURS.default), (_CARE, care))
        fields = [control(asked, value, lang, compact=True) for asked, value in opening]
        return fold(
            words.PASS_TIME(lang),
            self.patiently(self._fit_again) if any(m.kp or m.wounds for m in self.plan.party) else None,
            tag("p.rr-note", words.WHAT_TIME_DOES(lang, **KP_PER_DAY), " ", words.PART_OF_A_DAY(lang)),
            form("pass_time", tag("div.rr-fields", fields), submit=words.PASS_TIME(lang)),
            # Below the button, which so stays under a finger that taps for another day.
            self.told("time"),
        )

    def _fit_again(self) -> Html:
        lang, cares = self.lang, CARES[1:]
        rows = (
            [member.name, *(_days(recovery_from_now(self.plan, member, care)) for care in cares)]
            for member in self.plan.party
        )
        return tag(
            "div.rr-fit-again",
            tag("h3", words.FIT_AGAIN(lang)),
            table([CHARACTER(lang), *(name_of(care)(lang) for care in cares)], rows, numeric=True),
            tag("p.rr-note", words.FIT_AGAIN_KEY(lang)),
        )


def _days(fit: Recovery | None) -> str:
    return "–".join(map(str, sorted({fit.median_days, fit.days_at_most}))) if fit else "–"


def _holds(likely: Likely, member: Character) -> bool:
    same = all(getattr(member, key) == value for key, value in likely.changes.items())
    return same and set(likely.modifiers) <= set(member.modifiers)
