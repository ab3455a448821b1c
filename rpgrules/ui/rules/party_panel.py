"""The saved party on a hazard's page: picking a member, applying a roll to them, and taking it back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlencode

from rpgrules.core.kinds import Choice
from rpgrules.core.language import Text, joined, name_of
from rpgrules.core.results import Roll
from rpgrules.core.rulebook import Rulebook
from rpgrules.core.units import amount
from rpgrules.display.elements import button
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.errors import InputError
from rpgrules.planning.following import tables_unlike
from rpgrules.planning.plan import Plan
from rpgrules.planning.ready_made import EXAMPLE_PARTY
from rpgrules.riket.character.character import LONGEST_NAME, Character, someone_elses, starting_values
from rpgrules.riket.pieces.body import RiketRule
from rpgrules.riket.pieces.harm import DEAD, DYING
from rpgrules.riket.pieces.hazard import CARRIED, Hazard
from rpgrules.riket.pieces.stress import limits_left_out
from rpgrules.riket.pieces.words import LADDER
from rpgrules.ui import words
from rpgrules.ui.panel_base import Event
from rpgrules.ui.rules.carrying import link_to, with_care_for
from rpgrules.ui.rules.given_up import DICE_KEY
from rpgrules.ui.rules.links import link_in
from rpgrules.ui.rules.play_panel import PlayPanel
from rpgrules.ui.rules.roller import Roller
from rpgrules.ui.sheet_changes import awaiting_care, sheet_changes
from rpgrules.ui.stored.homebrew import KeepsHomebrew
from rpgrules.ui.stored.plan import KeepsPlan

R = TypeVar("R", bound=RiketRule)
_NOT_IN_OLD_LINKS = ("analys", "list", "samspel", "sinnen", "strid", "stress")
"""A member had these before a link could hold them."""


class _TakenBack(NamedTuple):
    before: Character
    after: Character
    roll: str


class PartyPanel(PlayPanel[R], KeepsPlan):
    stores = (*KeepsPlan.stores, DICE_KEY)

    def __init__(self, name: str, book: Rulebook) -> None:
        self.picked = ""
        self._thrower = ""
        """The member whose real dice are still on the table, when nobody is picked."""
        self._last_picked = ""
        self._minutes_away = 0
        """The time to the hospital before it was set to 0."""
        self.overruled: dict[str, Any] = {}
        """The rulings in which a link differs from the plan."""
        self.applied_earlier = 0
        """Real dice can fall as they did in a roll that was applied before, and are still a new roll."""
        self._taken_back: list[_TakenBack] = []
        """Rolls whose dice this page could not put back on the table."""
        super().__init__(name, book)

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
        self.picked, self.applied_earlier, self._thrower = link.get("character", ""), 0, ""
        self.picked_by_link, self.linked_keys = bool(self.picked), set(link)
        super().open_link({key: value for key, value in link.items() if key != "character"})

    def link(self) -> dict[str, str]:
        return super().link() | ({"character": self.picked} if self.character else {})

    def shown_stores(self) -> Sequence[str]:
        return self.stores if self.picked else KeepsHomebrew.stores

    def restore(self, stored: Mapping[str, str | None]) -> None:
        was = self.character
        follows = self.picked_by_link or was
        super().restore(stored)
        if self.picked_by_link:
            self._fit_link_to_plan()
        waiting = self.roller.link() and self.roller.rule == self.rule and self._application is None
        if follows and not waiting:
            self._follow_member(same_scene=True)
        elif was and not self.picked_by_link and (member := self._living_pick):
            self._follow_with_roll(was, member)
        # One who is sent a link and has no party expects nothing but the link's values.
        if self.picked_by_link and self.plan.party and not self.character and self._application is None:
            self.problems.append(self._why_not_used())
        self.picked_by_link = False

    def _fit_link_to_plan(self) -> None:
        """A link keeps the rulings that it names, and with a roll all of them."""
        values, roller = vars(self.rule), self.roller
        self.overruled = {
            key: values[key]
            for key, ruled in vars(self.plan.rulings).items()
            if values[key] != ruled and (key in self.linked_keys or roller.link())
        }
        if (member := self._living_pick) and roller.link() and self._application is None:
            lacking = {key: getattr(member, key) for key in _NOT_IN_OLD_LINKS if key not in self.linked_keys}
            if (rule := self.rule.replace(**lacking)) == self._in_this_scene(member):
                self._carry_roll_to(rule)

    def _follow_with_roll(self, was: Character, member: Character) -> None:
        """A roll that is still to be applied keeps its values, unless the new ones give the same steps."""
        if member.fokus != was.fokus and self.rule.spend == "best" and not self.chapter.rolled_by:
            # The scene has gone on elsewhere, so a picked Momentum no longer replaces the sheet's Fokus.
            self._carry_roll_to(self.rule.replace(fokus=self.rule.fokus_at_start))
        if not self._are_dice_spent:
            self._carry_roll_to(self._in_this_scene(member))

    def _carry_roll_to(self, rule: R) -> None:
        """Only if each step so far is the same with it."""
        with suppress(InputError):
            if (roller := replace(self.roller, rule=rule)).steps == self.roller.steps:
                self.use(rule)
                self.roller = roller

    def _why_not_used(self) -> Text:
        why = words.CHANGED_NOW if self._living_pick else words.DEAD_NOW
        why = why if self.plan.member(self.picked) else words.NOT_IN_YOUR_PARTY
        return words.LINKED_CHARACTER_NOT_USED.fill(name=self.picked[:LONGEST_NAME], why=why)

    def rule_after(self, event: Event) -> R:
        """With Momentum off again there is no new scene, so a member has the Fokus on their sheet."""
        rule, member = super().rule_after(event), self.character
        is_switched_off = self.rule.spend == "best" != rule.spend
        return rule.replace(fokus=self._with(member).fokus) if member and is_switched_off else rule

    def on_set(self, event: Event) -> None:
        if event.name == "character":
            self._pick(event.value)
            return
        rule, applied = self.rule, self._application is not None
        super().on_set(event)
        self._minutes_away = vars(rule).get("hospital") or self._minutes_away
        if self.rule != rule:
            # Dice that were applied are spent, and do not stay on the table.
            self.roller = Roller(self.rule) if applied else self.roller
            self._count_as_new()

    def _pick(self, name: str) -> None:
        """Real dice that nobody else threw stay for as long as they fit, and so does their Momentum."""
        thrower = self.picked or self._thrower
        dice = self.roller if thrower in ("", name) and self._has_free_dice else None
        self._thrower = thrower if self._has_free_dice and not name else ""
        self._last_picked = self.picked or self._last_picked
        if member := self.plan.member(name):
            self.give_up_dice()
            self.overruled = {}
            rule = self._in_this_scene(member) if dice else self._with(member)
            # That one member has arrived says nothing of the next.
            if self._last_picked not in ("", name) and vars(rule).get("hospital") == 0:
                rule = rule.replace(hospital=self._way_to_hospital)
            self.use(with_care_for(member, rule, self.rule))
        self.picked = name
        if member and dice:
            self.use_roller(dice.for_rule(self.rule))

    def use_roller(self, roller: Roller) -> None:
        super().use_roller(roller)
        self._count_as_new()

    def give_up_dice(self) -> None:
        if self._application is None:
            super().give_up_dice()

    def on_own_dice(self, event: Event) -> None:
        self._thrower = ""
        super().on_own_dice(event)

    def on_apply(self, event: Event) -> None:
        if (character := self.character) and (roll := self._roll_to_apply):
            plan = self.plan.with_member(character.name, character.after(roll))
            self.keep(self.history.then(plan, character.name, self.roller.query()))
            self.roller = replace(self.roller, set_aside=())
            self._follow_member()
            self.focus(".rr-applied")

    def on_undo_throw(self, event: Event) -> None:
        """A result that is corrected must first come off the character."""
        if (position := self._application) is not None:
            self._take_back(position)
        super().on_undo_throw(event)

    def on_undo_apply(self, event: Event) -> None:
        self.check_undo(event)
        if (position := self._undoable) is not None:
            (before, after), roll = self.history.member_around(position), self.history.changes[position].roll
            self._take_back(position)
            if before and after and self.roller.query() != roll:
                self._taken_back.append(_TakenBack(before, after, roll))
                self.focus(".rr-applied")
            else:
                self.focus("[data-action=apply]" if self._roll_to_apply else "[data-action=roll]")

    def on_apply_again(self, event: Event) -> None:
        if (taken := self._to_apply_again) and event.name == self.history.stamp:
            name, follows = taken.before.name, self.character == taken.before
            self._taken_back.remove(taken)
            self.keep(self.history.then(self.plan.with_member(name, taken.after), name, taken.roll))
            if follows:
                self.give_up_dice()
                self._follow_member()
            self.focus(".rr-applied")

    def roll(self) -> Content:
        lang, undoable = self.lang, self._undoable
        undo = None if undoable is None else tag("p", self.undo_button(words.UNDO_APPLY(lang), "undo_apply"))
        if (position := self._application) is not None:
            changes, undo = (self._changes(position), undo) if undoable == position else ("", None)
            applied = tag("p.rr-applied", words.APPLIED(lang, name=self.picked, changes=changes), tabindex=-1)
            notes = self._not_on_the_sheet(), self._awaiting_care(position)
            return self.roll_with((applied, notes, undo, *self._ways_on()))
        apply = button(words.APPLY(lang, name=self.picked), "apply") if self._roll_to_apply else None
        shown = self.roll_with(
            [self._owed_breakdown(), apply or [self._no_longer_theirs(), *self._ways_on()]]
        )
        return shown, self._offer_to_apply_again(), self._applied_earlier(undoable), undo

    def notes_on(self, member: Character) -> list[Html]:
        lang, rulings, notes = self.lang, self.plan.rulings, []
        to_plan = tag("a", words.TO_THE_PLAN(lang), href="plan.ipynb")
        if self._only_supposed(member) and self._application is None:
            notes.append(
                tag(
                    "p.rr-warning",
                    words.NOT_DYING(
                        lang, name=member.name, grade=name_of(Choice(LADDER).term(vars(self.rule)["grade"]))
                    ),
                )
            )
        if "grade" in self.rule.parameters and member.in_danger:
            link = self._link_to_aftermath(member)
            if member.bleeding != "none":
                notes.append(tag("p.rr-warning", words.BLEEDING_LEFT_OUT(lang, name=member.name), " ", link))
            else:
                notes.append(tag("p.rr-note", words.MEDIC_NOT_FROM_PARTY(lang), " ", link))
        elif "hospital" in self.rule.parameters and (member.in_danger or self._counts_on_arrival):
            notes.append(self._on_the_way_to_hospital(member))
        elif "care" in self.rule.parameters:
            notes.append(tag("p.rr-note", words.HEALS_IN_THE_PLAN(lang, name=member.name), " ", to_plan))
        if "care" in self.rule.parameters and vars(self.rule)["steps"]:
            no_hit = button(words.NO_NEW_HIT(lang), "set", 0, data_name="steps.value")
            notes.append(tag("p.rr-warning", words.WITH_A_NEW_HIT(lang, name=member.name), " ", no_hit))
        if (tables := joined(tables_unlike(self.plan, self.book), ", ")).en:
            notes.append(tag("p.rr-warning", words.PLANS_OWN_TABLES(lang, tables=tables), " ", to_plan))
        if self.rule.rolls_with and member.impaired and member.impaired_for:
            left = amount(member.impaired_for, "minutes")
            notes.append(tag("p.rr-note", words.STAYS_IMPAIRED(lang, name=member.name, time=left)))
        if self.rule.rolls_with and member.fokus is not None and self.rule.spend == "never":
            notes.append(tag("p.rr-note", words.NO_FOKUS_FROM_TWELVES(lang, name=member.name)))
        followed = (key for key in rulings.to_dict() if key not in self.overruled)
        if changed_here := [key for key in followed if key in (*self.rulings, *self.controls)]:
            listed = ", ".join(rulings.parameters[key].label(lang) for key in changed_here)
            notes.append(tag("p.rr-note", words.PLANS_RULINGS(lang, rulings=listed)))
        return notes

    def _on_the_way_to_hospital(self, member: Character) -> Html:
        """The sheet does not say whether they have arrived."""
        lang, name, settings = self.lang, member.name, vars(self.rule)
        if settings["hospital"]:
            warning = words.NOT_YET_SAFE(lang, name=name, time=amount(settings["hospital"], "minutes"))
            note = tag("p.rr-warning", warning, " ", self._link_to_aftermath(member))
            label, minutes = words.IN_HOSPITAL, 0
        else:
            rests = words.RESTS if settings.get("care") == "rest" else None
            note = tag("p.rr-note", joined([words.HAS_ARRIVED.fill(name=name), rests])(lang))
            label, minutes = words.NOT_THERE_YET, self._way_to_hospital
        change = button(label(lang), "set", minutes, data_name="hospital")
        return tag("div", note, tag("div.rr-buttons", change))

    @property
    def _counts_on_arrival(self) -> bool:
        return self.rule.uses("hospital") and not vars(self.rule)["hospital"]

    @property
    def _way_to_hospital(self) -> int:
        return self._minutes_away or int(self.rule.parameters["hospital"].default)

    def _owed_breakdown(self) -> Html | None:
        """Only for real dice, which outlast the change."""
        roll = self.roller.result
        if not (self.roller.throws and isinstance(roll, Roll) and self.chapter.stress != "never"):
            return None
        sheet = roll.get("sheet", {})
        if sheet.get("state") == "dead" or not limits_left_out(sheet.get("stress", 0), self.rule):
            return None
        return tag("p", button(words.ROLL_THE_BREAKDOWN(self.lang), "set", "counted", data_name="strain"))

    def _link_to_aftermath(self, member: Character) -> Html:
        return tag("a", words.ON_TO_AFTERMATH(self.lang, name=member.name), href="plan.ipynb")

    def _no_longer_theirs(self) -> Html | None:
        """The picker that shows it can be far from the roll."""
        if not (member := self._living_pick) or self.character or not isinstance(self.roller.result, Roll):
            return None
        lang, name, theirs = self.lang, self.picked, self._in_this_scene(member)
        shown = self.rule.replace(**vars(self.plan.rulings) | self.overruled)
        differing = [
            p.label for key, p in shown.parameters.items() if getattr(shown, key) != getattr(theirs, key)
        ]
        if not differing:
            return tag("p.rr-note", words.NOT_THEIR_RULINGS(lang, name=name))
        told = words.NOT_THEIR_VALUES(lang, name=name, values=joined(differing, ", "))
        pick_again = button(words.PICK_AGAIN(lang, name=name), "set", name, data_name="character")
        return fragment(
            tag("p.rr-note", told),
            tag("p", (pick_again, " ") if self._has_free_dice else None, self._link_to_editor()),
        )

    def _not_on_the_sheet(self) -> Html | None:
        rule, roll = self.roller.rule, self.roller.result
        left = isinstance(rule, Hazard) and isinstance(roll, Roll) and rule.lingering(roll)
        return tag("p.rr-warning", words.NOT_ON_THE_SHEET(self.lang, what=left)) if left else None

    def _awaiting_care(self, position: int) -> Content:
        before, after = self.history.member_around(position)
        told = awaiting_care(before, after, self.book) if before and after else []
        return [tag("p.rr-note", line(self.lang), " ", self._link_to_editor()) for line in told]

    def _link_to_editor(self) -> Html:
        address = f"plan.ipynb?{urlencode({'edit': self.picked})}"
        return tag("a", words.EDIT_MEMBER(self.lang, name=self.picked), href=address)

    def _ways_on(self) -> Iterator[Html]:
        """After a roll that leaves the character dying, bleeding or with a higher dose."""
        lang, roll, member = self.lang, self.roller.result, self.character
        if member and member.in_danger and self._application is not None:
            yield tag("p", self._link_to_aftermath(member))
        if not isinstance(roll, Roll):
            return
        sheet = roll.get("sheet", {})
        if sheet.get("permanent_dose_gained") and sheet["state"] != "dead":
            exposed = self.rule if member else self._as_left_by(roll)
            dose = (member or self._after(roll)).permanent_dose
            link = link_to(words.ON_TO_CANCER(lang), "cancer", exposed, member, permanent_dose=dose)
            knows_earlier = member or "permanent_dose" in self.rule.parameters
            yield tag("p", link, None if knows_earlier else (" ", words.ADD_EARLIER_DOSE(lang)))
        if sheet.get("state") not in LADDER[DYING:DEAD] or "state" not in self.rule.parameters:
            return
        bleeds = sheet["bleeding"] != "none"
        # A roll that has gone on to the hospital is past any rescue.
        if not (member and bleeds) and "hospital" not in self.rule.parameters:
            patient = self.rule.replace(state=sheet["state"]) if member else self._as_left_by(roll)
            link = link_to(words.ON_TO_RESCUE(lang), "rescue", patient, member)
            yield tag("p", link, (" ", words.RESCUE_LEAVES_BLEEDING(lang)) if bleeds else None)

    def _as_left_by(self, roll: Roll) -> R:
        return self.rule.replace(**starting_values(self._after(roll), type(self.roller.rule)))

    def _after(self, roll: Roll) -> Character:
        """For one who is in no party: the sheet that applying the roll would have given."""
        rule = self.roller.rule
        values = {key: getattr(rule, key) for key in CARRIED if key in rule.parameters}
        return Character(name=rule.name, **values).after(roll)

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
    def _are_dice_spent(self) -> bool:
        """Whether the same dice were applied in this rule, to anyone and with any values."""
        dice = self.roller.link() | {"rule": self.rule.name}
        return any(dice.items() <= link_in(change.roll).items() for change in self.history.changes)

    @property
    def _has_free_dice(self) -> bool:
        has_dice = bool(self.roller.throws or self.roller.set_aside)
        return has_dice and self.roller.rule == self.rule and not self._are_dice_spent

    @property
    def _undoable(self) -> int | None:
        """The roll on show, or else the latest that was applied on any page and can still be taken back."""
        shown = self._application
        positions = range(len(self.history.changes))[::-1] if shown is None else [shown]
        return next(filter(self.history.can_take_back, positions), None)

    @property
    def _to_apply_again(self) -> _TakenBack | None:
        """The latest whose member is still as it left them."""
        return next((taken for taken in self._taken_back[::-1] if taken.before in self.plan.party), None)

    def _count_as_new(self) -> None:
        self.applied_earlier = len(self.history.applications(self.picked, self.roller.query()))

    def _only_supposed(self, member: Character) -> bool:
        return "grade" in self.rule.parameters and member.state == "stable"

    def _with(self, member: Character) -> R:
        values, others = starting_values(member, type(self.rule)), someone_elses(self.rule)
        own = {key: value for key, value in values.items() if key not in others}
        return self.rule.replace(**own, **vars(self.plan.rulings) | self.overruled)

    def _in_this_scene(self, member: Character) -> R:
        """A Momentum that was picked has replaced the Fokus on the sheet."""
        rule = self._with(member)
        return rule.replace(fokus=None) if self.rule.spend == "best" and self.rule.fokus is None else rule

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
        # The dice come back if they were thrown for what the page now shows, or for it in a new scene.
        dice = link_in(roll)
        rule = self.rule if "fokus" in dice else self.rule.replace(fokus=None)
        with suppress(InputError):
            if (roller := Roller(rule).from_link(dice)).query() == roll:
                self.use(rule)
                self.use_roller(roller)

    def _changes(self, position: int) -> str:
        before, after = self.history.member_around(position)
        told = (
            sheet_changes(before, after) if before and after and before != after else [words.NOTHING_CHANGED]
        )
        return f": {joined(told, ' · ')(self.lang)}" if told else ""

    def _applied_earlier(self, position: int | None) -> Html | None:
        if position is None:
            return None
        _, name, roll = self.history.changes[position]
        return self._told_of(words.APPLIED_EARLIER, name, roll)

    def _offer_to_apply_again(self) -> Content:
        if not (taken := self._to_apply_again):
            return None
        again = button(words.APPLY_AGAIN(self.lang), "apply_again", data_name=self.history.stamp)
        return self._told_of(words.TAKEN_BACK, taken.before.name, taken.roll), tag("p", again)

    def _told_of(self, wording: Text, name: str, roll: str) -> Html:
        rule = link_in(roll).get("rule", "")
        chapter = self.book.chapter(rule) if rule in self.book.rules else None
        hazard = name_of(chapter.page or chapter.name) if chapter else rule
        return tag("p.rr-applied", wording(self.lang, hazard=hazard, name=name), tabindex=-1)
