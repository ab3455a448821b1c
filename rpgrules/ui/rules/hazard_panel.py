"""What the panels of I Rikets Tjänst's hazards add: a character, the party, and the reverse question."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar, TypeVar
from urllib.parse import parse_qsl, urlencode

from rpgrules.errors import InputError
from rpgrules.parameters import Choice, Flag, Parameter
from rpgrules.planning.character import LONGEST_NAME, Character
from rpgrules.planning.limits import MAIN_KEY
from rpgrules.planning.plan import Plan
from rpgrules.planning.ready_made import EXAMPLE_PARTY
from rpgrules.results import Odds, Roll
from rpgrules.riket.core import RiketRule
from rpgrules.ui import words
from rpgrules.ui.rules import reverse_words as reverse
from rpgrules.riket.pieces import words as verdict
from rpgrules.text.choices import name_of
from rpgrules.text.labels import OUTPUTS, label_of
from rpgrules.text.numbers import chance_phrase, percent
from rpgrules.text.pages import PAGES
from rpgrules.ui.carrying import for_other_links, link_to
from rpgrules.ui.controls import button, fold, menu, number
from rpgrules.ui.editing import changed
from rpgrules.ui.figure import Figure, Mark
from rpgrules.ui.html import Content, Html, fragment, tag
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.reverse import RISK, Risk, reverse_answer
from rpgrules.ui.roller import Roller
from rpgrules.ui.rule_panel import VIEW, RulePanel, as_link
from rpgrules.ui.stored_plan import KeepsPlan

R = TypeVar("R", bound=RiketRule)
ASK = Parameter("ask", Flag(), False)
CONDITION_RISKS = {level: Risk("condition", level, label) for level, label in verdict.OR_WORSE.items()}
INJURIES = ("kp", "state", "bleeding")


class HazardPanel(RulePanel[R], KeepsPlan):
    character_keys: ClassVar[tuple[str, ...]] = ("fysik", "vilja", *INJURIES)
    risks: ClassVar[Mapping[str, Risk]] = CONDITION_RISKS
    """What the reverse question can be about, by the link's `risk_of`."""
    only_for_the_dying: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        risk_of = Parameter("risk_of", Choice(tuple({**CONDITION_RISKS, **cls.risks})), "unconscious")
        cls.options = (VIEW, ASK, RISK, risk_of)

    def __init__(self) -> None:
        self.picked = ""
        self.applied_earlier = 0
        """Real dice can fall as they did in a roll that was applied before, and are still a new roll."""
        super().__init__()

    @property
    def plan(self) -> Plan:
        """The example party is not the visitor's own, so it is not on offer."""
        plan = self.history.plan
        return plan if plan and plan.party != EXAMPLE_PARTY else Plan()

    @property
    def character(self) -> Character | None:
        """The picked member of the party, for as long as the controls still describe them."""
        member = self._living_pick
        return member if member and self._with(member) == self.rule else None

    def open_link(self, link: Mapping[str, str]) -> None:
        self.picked, self.applied_earlier = link.get("character", ""), 0
        self.picked_by_link = bool(self.picked)
        super().open_link({key: value for key, value in link.items() if key != "character"})

    def link(self) -> dict[str, str]:
        return super().link() | ({"character": self.picked} if self.character else {})

    def shows_stores(self) -> bool:
        return bool(self.picked)

    def restore(self, stored: Mapping[str, str | None]) -> None:
        follows = self.picked_by_link or self.character
        super().restore(stored)
        # A roll that is still to be applied keeps the values that it was rolled with.
        waiting = self.roller.link() and self.roller.rule == self.rule and self._application is None
        if follows and not waiting:
            self._follow_member()
        if self.picked_by_link and not self.character and self._application is None:
            self.problems.append(words.LINKED_CHARACTER_NOT_USED.fill(name=self.picked[:LONGEST_NAME]))
        self.picked_by_link = False

    def on_set(self, event: Event) -> None:
        if event.name == "character":
            if member := self.plan.member(event.value):
                self.use(self._with(member))
            self.picked = event.value
            return
        rule, applied = self.rule, self._application is not None
        super().on_set(event)
        if self.rule != rule:
            # Dice that were applied are spent, and do not stay on the table.
            self.roller = Roller(self.rule) if applied else self.roller
            self._count_as_new()

    def rule_after(self, event: Event) -> R:
        """KP that a page neither shows nor uses must not hold Tålighet up."""
        if "kp" not in self.character_keys and event.name in ("fysik", "vilja"):
            unhurt = changed(self.rule.replace(kp=0), event.name, event.value)
            return unhurt.replace(kp=min(self.rule.kp, unhurt.most_kp))
        return super().rule_after(event)

    def use_roller(self, roller: Roller) -> None:
        super().use_roller(roller)
        self._count_as_new()

    def on_apply(self, event: Event) -> None:
        if (character := self.character) and (roll := self._roll_to_apply):
            plan = self.plan.with_member(character.name, character.after(roll))
            self.keep(self.history.then(plan, character.name, self.roller.query()))
            self._follow_member()

    def on_undo_throw(self, event: Event) -> None:
        """A result that is corrected must first come off the character."""
        if (position := self._application) is not None:
            self._take_back(position)
        super().on_undo_throw(event)

    def on_undo_apply(self, event: Event) -> None:
        self.check_undo(event)
        if (position := self._undoable) is not None:
            self._take_back(position)

    def more_controls(self) -> Content:
        lang, character = self.lang, self.character
        living = {member.name: member.name for member in self.plan.party if member.state != "dead"}
        picker = menu(
            "character",
            words.FROM_PARTY(lang),
            {"": words.NOBODY(lang)} | living,
            character.name if character else "",
        )
        notes = self._notes_on(character) if character else None
        carry = for_other_links(self.name, self.rule, character.name if character else "")
        if not self.character_keys:
            return picker if living else None, notes, carry
        numbers = [key for key in self.character_keys if key not in ("state", "bleeding")]
        summary = [
            f"{words.SHORT_LABELS[key]}\u00a0{getattr(self.rule, key)}"
            for key in numbers
            if getattr(self.rule, key)
        ]
        summary += [
            name_of(key, value)(lang)
            for key, value in self.rule._settings().items()
            if key in ("state", "bleeding")
        ]
        return (
            picker if living else None,
            notes,
            carry,
            fold(
                fragment(tag("b", words.CHARACTER(lang)), " ", tag("span", " · ".join(summary))),
                tag("div.rr-fields", (self.control(key, compact=True) for key in self.character_keys)),
                tag(
                    "p.rr-note",
                    words.TOUGHNESS(lang, value=self.rule.toughness),
                    " ",
                    tag("a", words.EDIT_PARTY(lang), href="plan.ipynb"),
                ),
            ),
        )

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        events = [key for key in ("critical", "caught_fire", "still_burning") if key in odds]
        also = " ".join(f"{OUTPUTS[key](lang)}: {chance_phrase(odds[key], lang)}." for key in events)
        warning = None
        if bleeding := verdict.bleeding_warning(odds):
            phrase, bleeds, heavy = bleeding
            link = tag("a", words.SEE_AFTERMATH(lang), href=self._address_in_plan())
            warning = tag(
                "p.rr-warning", phrase(lang, any=percent(bleeds, lang), heavy=percent(heavy, lang)), " ", link
            )
        caveats = (
            [verdict.ODDS_END, verdict.NO_FOKUS]
            if self.main_output in ("condition", "effect")
            else [verdict.NO_FOKUS]
        )
        return (
            tag("p.rr-also", also) if also else None,
            warning,
            tag("p.rr-note", " ".join(c(lang) for c in caveats)),
        )

    def roll(self) -> Content:
        lang, undoable = self.lang, self._undoable
        undo = None if undoable is None else (" ", self.undo_button(words.UNDO(lang), "undo_apply"))
        if (position := self._application) is not None:
            applied = tag(
                "p.rr-applied", words.APPLIED(lang, name=self.picked), undo if undoable == position else None
            )
            return self.roller.html(lang, applied)
        apply = button(words.APPLY(lang, name=self.picked), "apply") if self._roll_to_apply else None
        last = None if undoable is None else tag("p.rr-applied", self._last_applied(undoable), undo)
        return self.roller.html(lang, apply), last

    def address_of(self, page: str) -> str:
        link = link_to(page, self.rule, self.picked if self.character else "")
        return f"{page}.ipynb?{urlencode(link)}".removesuffix("?")

    def more_parts(self, odds: Odds) -> Parts:
        lang, asked, answer = self.lang, self.chosen["ask"], None
        labels = {key: risk.label(lang) for key, risk in self.risks.items()}
        key = self.chosen["risk_of"] if len(labels) > 1 else next(iter(labels))
        fields = tag(
            "div.rr-fields",
            menu("risk_of", reverse.RISK_OF(lang), labels, key) if len(labels) > 1 else tag("p", labels[key]),
            number("risk", reverse.AT_MOST(lang), self.chosen["risk"], lang, unit="%"),
        )
        if asked:
            self.progress(0.5)
            lowest = self.spans[MAIN_KEY[self.rule.name]].low
            answer = reverse_answer(self.rule, self.risks[key], self.chosen["risk"] / 100, lowest, lang)
        yield (
            "reverse",
            fold(reverse.QUESTIONS[self.rule.name](lang), fields, answer, name="ask", opened=asked),
        )

    def damage_chart(self, odds: Odds) -> Figure:
        """With a line where the damage passes each multiple of Tålighet."""
        rule, lang = self.rule, self.lang
        limits = [limit - rule.kp for limit in rule.kp_limits]
        marks = tuple(
            Mark(limit + 0.5, name) for limit, name in zip(limits, ("T", "2T", "3T", "4T"), strict=True)
        )
        return self.number_chart("damage", odds, marks, words.THRESHOLDS(lang, toughness=rule.toughness))

    @property
    def _living_pick(self) -> Character | None:
        member = self.plan.member(self.picked)
        return member if member and member.state != "dead" else None

    @property
    def _roll_to_apply(self) -> Roll | None:
        character, roll = self.character, self.roller.result
        if not character or self._only_supposed(character) or self._application is not None:
            return None
        return roll if isinstance(roll, Roll) and "sheet" in roll and self.roller.rule == self.rule else None

    @property
    def _application(self) -> int | None:
        """Where in the history the roll on show was applied."""
        positions = self.history.applications(self.picked, self.roller.query())[self.applied_earlier :]
        return positions[-1] if positions else None

    @property
    def _undoable(self) -> int | None:
        """The roll on show, or else the latest that was applied on any page and can still be taken back."""
        shown = self._application
        positions = range(len(self.history.changes))[::-1] if shown is None else [shown]
        return next(filter(self.history.can_take_back, positions), None)

    def _count_as_new(self) -> None:
        self.applied_earlier = len(self.history.applications(self.picked, self.roller.query()))

    def _only_supposed(self, member: Character) -> bool:
        return self.only_for_the_dying and member.state == "stable"

    def _with(self, member: Character) -> R:
        return self.rule.replace(**member.settings(type(self.rule)), **vars(self.plan.rulings))

    def _follow_member(self) -> None:
        """Shows the picked member as they are now. A roll that is theirs stays on show."""
        if member := self._living_pick:
            roller, applied = self.roller, self._application is not None
            self.use(self._with(member))
            if applied or roller.rule == self.rule:
                self.roller = roller

    def _take_back(self, position: int) -> None:
        if not self.history.can_take_back(position):
            raise InputError(words.CHANGED_SINCE)
        _, name, roll = self.history.changes[position]
        on_show = self.picked == name and (self.character or position == self._application)
        self.keep(self.history.without_roll(position))
        if not on_show:
            return
        self._follow_member()
        # The dice come back if they were thrown for what the page now shows.
        with suppress(InputError):
            if (
                roller := Roller(self.rule).from_link(dict(parse_qsl(roll, keep_blank_values=True)))
            ).query() == roll:
                self.use_roller(roller)

    def _last_applied(self, position: int) -> str:
        _, name, roll = self.history.changes[position]
        hazard = PAGES.get(dict(parse_qsl(roll)).get("rule", ""), PAGES["critical"])
        return words.LAST_APPLIED(self.lang, hazard=hazard, name=name)

    def _notes_on(self, member: Character) -> list[Html]:
        lang, rulings, notes = self.lang, self.plan.rulings, []
        if self._only_supposed(member):
            notes.append(
                tag(
                    "p.rr-warning",
                    words.NOT_DYING(lang, name=member.name, grade=name_of("grade", vars(self.rule)["grade"])),
                )
            )
        if changed_here := [key for key in rulings._settings() if key in (*self.rulings, *self.controls)]:
            listed = ", ".join(label_of(key)(lang) for key in changed_here)
            notes.append(tag("p.rr-note", words.PLANS_RULINGS(lang, rulings=listed)))
        return notes

    def _address_in_plan(self) -> str:
        link = as_link(self.rule.to_dict()) | ({"character": self.picked} if self.character else {})
        return f"plan.ipynb?{urlencode(link)}"
