"""What the panels of I Rikets Tjänst's hazards add: a character, the party, and the reverse question."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar
from urllib.parse import urlencode

from rpgrules.parameters import Choice, Flag, Parameter
from rpgrules.planning.character import LONGEST_NAME, Character
from rpgrules.planning.limits import MAIN_KEY
from rpgrules.planning.plan import Plan
from rpgrules.results import Odds, Roll
from rpgrules.riket.core import RiketRule
from rpgrules.text import panel as words
from rpgrules.text import reverse, verdict
from rpgrules.text.choices import name_of
from rpgrules.text.labels import OUTPUTS
from rpgrules.text.numbers import chance_phrase, percent
from rpgrules.ui.controls import button, fold, menu, number
from rpgrules.ui.figure import Figure, Mark
from rpgrules.ui.html import Content, fragment, tag
from rpgrules.ui.panel_base import Event, Parts
from rpgrules.ui.reverse import RISK, Risk, reverse_answer
from rpgrules.ui.roller import Roller
from rpgrules.ui.rule_panel import VIEW, RulePanel
from rpgrules.ui.stored_plan import PLAN_KEY, restored_plan, store_plan

R = TypeVar("R", bound=RiketRule)
ASK = Parameter("ask", Flag(), False)
CONDITION_RISKS = {level: Risk("condition", level, label) for level, label in verdict.OR_WORSE.items()}
INJURIES = ("kp", "state", "bleeding")


class HazardPanel(RulePanel[R]):
    stores = (PLAN_KEY,)
    character_keys: ClassVar[tuple[str, ...]] = ("fysik", "vilja", *INJURIES)
    risks: ClassVar[Mapping[str, Risk]] = CONDITION_RISKS
    """What the reverse question can be about, by the link's `risk_of`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        risk_of = Parameter("risk_of", Choice(tuple({**CONDITION_RISKS, **cls.risks})), "unconscious")
        cls.options = (VIEW, ASK, RISK, risk_of)

    def __init__(self) -> None:
        self.plan = Plan()
        self.picked = ""
        self.before_applying: tuple[Character, Roller] | None = None
        super().__init__()

    @property
    def character(self) -> Character | None:
        """The picked member of the party, for as long as the controls still describe them."""
        member = self.plan.member(self.picked)
        return member if member and member.state != "dead" and self._with(member) == self.rule else None

    def open_link(self, link: Mapping[str, str]) -> None:
        self.picked = link.get("character", "")
        self.picked_by_link = bool(self.picked)
        super().open_link({key: value for key, value in link.items() if key != "character"})

    def link(self) -> dict[str, str]:
        return super().link() | ({"character": self.picked} if self.character else {})

    def restore(self, stored: Mapping[str, str | None]) -> None:
        before, self.plan = self.plan, restored_plan(self, stored) or Plan()
        applied_to = self.before_applying[0].name if self.before_applying else ""
        if before.member(applied_to) != self.plan.member(applied_to):
            # Undoing would overwrite what another tab has done to the character since.
            self.before_applying, self.roller = None, Roller(self.rule)
        member = self.plan.member(self.picked)
        # A link to a roll keeps the values that it was rolled with.
        if member and member.state != "dead" and not self.character and not self.roller.link():
            self.use(self._with(member))
        if self.picked_by_link and not self.character:
            self.problems.append(words.LINKED_CHARACTER_NOT_USED.fill(name=self.picked[:LONGEST_NAME]))
        self.picked_by_link = False

    def on_set(self, event: Event) -> None:
        if event.name != "character":
            return super().on_set(event)
        if member := self.plan.member(event.value):
            self.use(self._with(member))
        self.picked = event.value
        return None

    def on_apply(self, event: Event) -> None:
        character, roller = self.character, self.roller
        if (
            character
            and roller.rule == self.rule
            and isinstance(roll := roller.result, Roll)
            and not self._applied
        ):
            self._save(character.after(roll))
            self.roller, self.before_applying = roller, (character, roller)

    def on_undo_throw(self, event: Event) -> None:
        """A result that is corrected must first come off the character."""
        if self._applied:
            self.on_undo_apply(event)
        super().on_undo_throw(event)

    def on_undo_apply(self, event: Event) -> None:
        if self.before_applying:
            character, roller = self.before_applying
            self.picked = character.name
            self._save(character)
            self.roller = roller if roller.rule == self.rule else self.roller
            self.before_applying = None

    def more_controls(self) -> Content:
        lang, character = self.lang, self.character
        living = {member.name: member.name for member in self.plan.party if member.state != "dead"}
        picker = menu(
            "character",
            words.FROM_PARTY(lang),
            {"": words.NOBODY(lang)} | living,
            character.name if character else "",
        )
        if not self.character_keys:
            return picker if living else None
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
            link = tag("a", words.SEE_AFTERMATH(lang), href=f"plan.ipynb?{urlencode(self.rule.to_dict())}")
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
        lang, roll = self.lang, self.roller.result
        undo = None
        if self.before_applying:
            name = self.before_applying[0].name
            undo = tag(
                "p.rr-applied", words.APPLIED(lang, name=name), " ", button(words.UNDO(lang), "undo_apply")
            )
        can_apply = self.character and isinstance(roll, Roll) and "sheet" in roll and not self._applied
        apply = button(words.APPLY(lang, name=self.picked), "apply") if can_apply else None
        return (
            (self.roller.html(lang, undo), None) if self._applied else (self.roller.html(lang, apply), undo)
        )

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
    def _applied(self) -> bool:
        return self.before_applying is not None and self.before_applying[1] is self.roller

    def _with(self, character: Character) -> R:
        return self.rule.replace(**character.settings(type(self.rule)))

    def _save(self, character: Character) -> None:
        self.plan = self.plan.with_member(character.name, character)
        store_plan(self, self.plan)
        if character.state != "dead":
            self.use(self._with(character))
