"""What the panels of I Rikets Tjänst's hazards add: a character, the party, and the reverse question."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar
from urllib.parse import urlencode

from rpgrules.core.chapter import Remark, Risk
from rpgrules.core.distribution import VIEW
from rpgrules.core.kinds import Choice, Flag
from rpgrules.core.language import joined, name_of
from rpgrules.core.numbers import chance_phrase
from rpgrules.core.parameters import Parameter
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import main_key
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.display.tables import source_mark
from rpgrules.errors import InputError
from rpgrules.planning.plan import Plan
from rpgrules.planning.ready_made import EXAMPLE_PARTY
from rpgrules.riket.character.character import LONGEST_NAME, Character
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.harm import DEAD, DYING
from rpgrules.riket.pieces.hazard import INJURIES, Hazard, bleeding_warning
from rpgrules.riket.pieces.play_words import BREAKDOWN, BREAKDOWN_ROWS, KOMPLIKATION
from rpgrules.riket.pieces.words import CONDITION_RISKS, LADDER
from rpgrules.ui import words
from rpgrules.ui.controls import menu, number
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.rules import play_words, traits
from rpgrules.ui.rules import reverse_words as reverse
from rpgrules.ui.rules.carrying import for_other_links, link_to
from rpgrules.ui.rules.editing import edited
from rpgrules.ui.rules.links import as_link, link_in
from rpgrules.ui.rules.play_panel import PlayPanel
from rpgrules.ui.rules.reverse import RISK, question_of, reverse_answer
from rpgrules.ui.rules.roller import Roller
from rpgrules.ui.sheet_changes import sheet_changes
from rpgrules.ui.stored.homebrew import KeepsHomebrew
from rpgrules.ui.stored.plan import KeepsPlan

R = TypeVar("R", bound=RiketRule)
ASK = Parameter("ask", Flag(), False)
_TRAITS = ("abilities", "gear", "modifiers", "wounds")
_SHOWN_APART = (KOMPLIKATION, BREAKDOWN, *BREAKDOWN_ROWS)


class HazardPanel(PlayPanel[R], KeepsPlan):
    def __init__(self, name: str, book: Rulebook) -> None:
        self.picked = ""
        self.applied_earlier = 0
        """Real dice can fall as they did in a roll that was applied before, and are still a new roll."""
        super().__init__(name, book)

    @property
    def character_keys(self) -> Sequence[str]:
        rule, keys = self.rule, self.chapter.character
        if keys is None:
            keys = ("fysik", "vilja", *["skydd"] * (isinstance(rule, Hazard) and rule.armoured), *INJURIES)
        strained = ["stress", "stabilitet"] * (rule.counts_stress or self.chapter.stress == "always")
        impaired = ["impaired"] * bool(rule.rolls_with)
        more = (*rule.rolls_with, *["talighet"] * ("kp" in keys), *strained, *impaired) if keys else ()
        others = rule.parameters.keys() - self.controls
        return [key for key in dict.fromkeys((*keys, *more)) if key in others]

    @property
    def risks(self) -> Mapping[str, Risk]:
        """What the reverse question can be about, by the link's `risk_of`."""
        return self.chapter.risks or CONDITION_RISKS

    @property
    def plan(self) -> Plan:
        """The example party is not the visitor's own, so it is not on offer."""
        plan = self.history.plan
        return plan if plan and plan.party != EXAMPLE_PARTY else Plan()

    @property
    def character(self) -> Character | None:
        """The picked member of the party, for as long as the controls still describe them."""
        member = self._living_pick
        return member if member and self._in_this_scene(member) == self.rule else None

    def open_link(self, link: Mapping[str, str]) -> None:
        self.picked, self.applied_earlier = link.get("character", ""), 0
        self.picked_by_link = bool(self.picked)
        risk_of = Parameter("risk_of", Choice({**CONDITION_RISKS, **self.risks}), "unconscious")
        self.options = (VIEW, ASK, RISK, risk_of)
        super().open_link({key: value for key, value in link.items() if key != "character"})

    def link(self) -> dict[str, str]:
        return super().link() | ({"character": self.picked} if self.character else {})

    def shown_stores(self) -> Sequence[str]:
        return self.stores if self.picked else KeepsHomebrew.stores

    def restore(self, stored: Mapping[str, str | None]) -> None:
        follows = self.picked_by_link or self.character
        super().restore(stored)
        # A roll that is still to be applied keeps the values that it was rolled with.
        waiting = self.roller.link() and self.roller.rule == self.rule and self._application is None
        if follows and not waiting:
            self._follow_member(same_scene=True)
        if self.picked_by_link and not self.character and self._application is None:
            self.problems.append(words.LINKED_CHARACTER_NOT_USED.fill(name=self.picked[:LONGEST_NAME]))
        self.picked_by_link = False

    def on_set(self, event: Event) -> None:
        if event.name == "character":
            if member := self.plan.member(event.value):
                self.give_up_dice()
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
        if event.name == "without_traits":
            return self.rule.replace(**dict.fromkeys(self._traits, ()))
        if event.name in ("wound", "healed"):
            return traits.with_wounds_edited(self.rule, event.name, event.value)
        # KP that a page neither shows nor uses must not hold Tålighet up.
        if "kp" not in self.character_keys and event.name in ("fysik", "vilja"):
            unhurt = edited(self.rule.replace(kp=0), event.name, event.value)
            return unhurt.replace(kp=min(self.rule.kp, unhurt.most_kp))
        return super().rule_after(event)

    def use_roller(self, roller: Roller) -> None:
        super().use_roller(roller)
        self._count_as_new()

    def give_up_dice(self) -> None:
        if self._application is None:
            super().give_up_dice()

    def on_apply(self, event: Event) -> None:
        if (character := self.character) and (roll := self._roll_to_apply):
            plan = self.plan.with_member(character.name, self._after(character, roll))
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

    def character_controls(self) -> Content:
        lang, character = self.lang, self.character
        living = {member.name: member.name for member in self.plan.party if member.state != "dead"}
        picker = menu(
            "character",
            words.FROM_PARTY(lang),
            {"": words.NOBODY(lang)} | living,
            character.name if character else "",
        )
        notes = self._notes_on(character) if character else None, self._traits_shown()
        carry = for_other_links(self.rule, character.name if character else "")
        if not self.character_keys:
            return picker if living else None, notes, carry
        given = self.rule.to_dict()
        toughness = words.OWN_TOUGHNESS if self.rule.talighet else words.TOUGHNESS
        summary = [
            f"{words.SHORT_LABELS.get(key) or self.rule.parameters[key].label.sv.split()[0]}\u00a0{value}"
            for key in self.character_keys
            if type(value := getattr(self.rule, key)) is int
            and value
            and (key != "stabilitet" or key in given)
        ]
        summary += [
            self.rule.parameters[key].name_of(value)(lang)
            for key, value in given.items()
            if key in ("state", "bleeding")
        ]
        summary += [self.rule.parameters["impaired"].label(lang)] * self.rule.impaired
        return (
            picker if living else None,
            notes,
            carry,
            fold(
                fragment(tag("b", words.CHARACTER(lang)), " ", tag("span", " · ".join(summary))),
                tag("div.rr-fields", (self.control(key, compact=True) for key in self.character_keys)),
                tag(
                    "p.rr-note",
                    (toughness(lang, value=self.rule.toughness), " ")
                    if "fysik" in self.character_keys
                    else None,
                    tag("a", words.EDIT_PARTY(lang), href="plan.ipynb"),
                ),
            ),
        )

    def remarks(self, odds: Odds) -> Content:
        lang = self.lang
        said = [*dict(self.rule.headlines(odds)), *map(name_of, _SHOWN_APART)]
        events = (
            key for key, chance in odds.items() if isinstance(chance, float) and name_of(key) not in said
        )
        also = " ".join(f"{name_of(key)(lang)}: {chance_phrase(odds[key], lang)}." for key in events)
        link = tag("a", words.SEE_AFTERMATH(lang), href=self._address_in_plan())
        return (
            map(self._remark, self.chapter.remarks(self.rule, odds)),
            tag("p.rr-also", also) if also else None,
            tag("p.rr-warning", bleeds, " ", link) if (bleeds := bleeding_warning(odds, lang)) else None,
            super().remarks(odds),
        )

    def roll(self) -> Content:
        lang, undoable = self.lang, self._undoable
        undo = None if undoable is None else (" ", self.undo_button(words.UNDO_APPLY(lang), "undo_apply"))
        if (position := self._application) is not None:
            changes, undo = (self._changes(position), undo) if undoable == position else ("", None)
            applied = tag("p.rr-applied", words.APPLIED(lang, name=self.picked, changes=changes), undo)
            return self.roll_with((applied, self._on_to_rescue()))
        apply = button(words.APPLY(lang, name=self.picked), "apply") if self._roll_to_apply else None
        last = None if undoable is None else tag("p.rr-applied", self._last_applied(undoable), undo)
        return self.roll_with(apply or self._on_to_rescue()), last

    def more_parts(self) -> Parts:
        return self.part_reverse() if self.chapter.risks != {} else iter(())

    def part_reverse(self) -> Parts:
        lang, asked, answer = self.lang, self.chosen["ask"], None
        labels = {key: risk.label(lang) for key, risk in self.risks.items()}
        key = self.chosen["risk_of"] if len(labels) > 1 else next(iter(labels))
        fields = tag(
            "div.rr-fields",
            menu("risk_of", reverse.RISK_OF(lang), labels, key) if len(labels) > 1 else tag("p", labels[key]),
            number("risk", reverse.AT_MOST(lang), self.chosen["risk"], lang, unit="%"),
        )
        if asked:
            span = self.chapter.spans.get(main_key(self.rule))
            lowest = span.low if span else 0
            asking = partial(
                reverse_answer, self.rule, self.risks[key], self.chosen["risk"] / 100, lowest, lang
            )
            answer = tag("div", self.eventually("reverse", asking))
        yield (
            "reverse",
            fold(question_of(self.rule, self.risks[key])(lang), fields, answer, name="ask", opened=asked),
        )

    def control(self, key: str, *, compact: bool = False) -> Html | None:
        return (
            traits.wound_editor(self.rule, self.lang)
            if key == "wounds"
            else super().control(key, compact=compact)
        )

    @property
    def _traits(self) -> list[str]:
        """Those that the character has, unless they are the page's own controls or somebody else's."""
        ticked = all(f"abilities.{ability}" in self.controls for ability in self.rule.abilities)
        others = (*self.controls, *["abilities"] * bool(self.chapter.rolled_by or ticked))
        return [key for key in _TRAITS if getattr(self.rule, key) and key not in others]

    def _traits_shown(self) -> Html | None:
        rule, lang = self.rule, self.lang
        if not (keys := self._traits):
            return None
        return tag(
            "div.rr-traits",
            tag("b", play_words.TRAITS(lang)),
            tag("ul", (tag("li", line(lang)) for line in traits.trait_lines(rule, keys))),
            tag("div", self.eventually("traits", lambda: tag("p", traits.what_they_add(rule, keys)(lang)))),
            button(play_words.WITHOUT_THEM(lang), "set", data_name="without_traits"),
        )

    def _remark(self, remark: Remark) -> Html:
        text = remark.text(self.lang)
        if remark.page:
            return tag("p", self._link(text, remark.page, self.rule))
        if remark.sets:
            name, value = remark.sets
            return tag("p", button(text, "set", value, data_name=name))
        return tag("p.rr-contrast", remark.source and (source_mark(remark.source, self.lang), " "), text)

    def _link(self, text: str, page: str, rule: R) -> Html:
        link = link_to(page, rule, self.picked if self.character else "")
        return tag("a", text, href=f"{page}.ipynb?{urlencode(link)}".removesuffix("?"))

    def _on_to_rescue(self) -> Html | None:
        """For a roll that leaves the character dying."""
        roll = self.roller.result
        state = roll.get("sheet", {}).get("state") if isinstance(roll, Roll) else None
        if state not in LADDER[DYING:DEAD] or "state" not in self.rule.parameters:
            return None
        return tag("p", self._link(words.ON_TO_RESCUE(self.lang), "rescue", self.rule.replace(state=state)))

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
        return "grade" in self.rule.parameters and member.state == "stable"

    def _with(self, member: Character) -> R:
        others = ("fokus", "abilities", "stress", "stabilitet") if self.chapter.rolled_by else ()
        own = {key: value for key, value in member.settings(type(self.rule)).items() if key not in others}
        return self.rule.replace(**own, **vars(self.plan.rulings))

    def _in_this_scene(self, member: Character) -> R:
        """A Momentum that was picked has replaced the Fokus on the sheet."""
        rule = self._with(member)
        return rule.replace(fokus=None) if self.rule.spend == "best" and self.rule.fokus is None else rule

    def _after(self, member: Character, roll: Roll) -> Character:
        changed = member.after(roll)
        if not self.chapter.rolled_by:
            return changed
        return changed.replace(fokus=member.fokus, stress=member.stress, stabilitet=member.stabilitet)

    def _follow_member(self, *, same_scene: bool = False) -> None:
        """Shows the picked member as they are now. A roll that is theirs stays on show."""
        if member := self._living_pick:
            roller, applied = self.roller, self._application is not None
            self.use(self._in_this_scene(member) if same_scene and not applied else self._with(member))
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
            if (roller := Roller(self.rule).from_link(link_in(roll))).query() == roll:
                self.use_roller(roller)

    def _changes(self, position: int) -> str:
        before, after = self.history.member_around(position)
        told = (
            sheet_changes(before, after) if before and after and before != after else [words.NOTHING_CHANGED]
        )
        return f": {joined(told, ' · ')(self.lang)}" if told else ""

    def _last_applied(self, position: int) -> str:
        _, name, roll = self.history.changes[position]
        rule = link_in(roll).get("rule", "")
        chapter = self.book.chapter(rule) if rule in self.book.rules else None
        hazard = name_of(chapter.page or chapter.name) if chapter else rule
        return words.LAST_APPLIED(self.lang, hazard=hazard, name=name)

    def _notes_on(self, member: Character) -> list[Html]:
        lang, rulings, notes = self.lang, self.plan.rulings, []
        if self._only_supposed(member):
            notes.append(
                tag(
                    "p.rr-warning",
                    words.NOT_DYING(
                        lang, name=member.name, grade=name_of(Choice(LADDER).term(vars(self.rule)["grade"]))
                    ),
                )
            )
        if "grade" in self.rule.parameters and member.bleeding != "none":
            link = tag("a", words.SEE_AFTERMATH(lang), href="plan.ipynb")
            notes.append(tag("p.rr-warning", words.BLEEDING_LEFT_OUT(lang, name=member.name), " ", link))
        if changed_here := [key for key in rulings.to_dict() if key in (*self.rulings, *self.controls)]:
            listed = ", ".join(rulings.parameters[key].label(lang) for key in changed_here)
            notes.append(tag("p.rr-note", words.PLANS_RULINGS(lang, rulings=listed)))
        return notes

    def _address_in_plan(self) -> str:
        link = as_link(self.rule.to_dict()) | self.homebrew_link(self.rule)
        link |= {"character": self.picked} if self.character else {}
        return f"plan.ipynb?{urlencode(link)}"
