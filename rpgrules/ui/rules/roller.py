"""The roll on a page: made from a seed, or from real dice that are typed in throw by throw."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from secrets import randbelow
from urllib.parse import urlencode

from rpgrules.core.language import Language, name_of
from rpgrules.core.real_dice import notation
from rpgrules.core.results import Roll
from rpgrules.core.rule import SEED, Rule, roll_with
from rpgrules.core.telling import moment
from rpgrules.core.thrown import split_throws
from rpgrules.display.dice import story
from rpgrules.display.elements import button
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.engine.trace import Step
from rpgrules.errors import DiceNeeded, InputError
from rpgrules.ui import words
from rpgrules.ui.controls import form, text_field

Throws = tuple[tuple[int, ...], ...]
LINK_KEYS = ("seed", "faces")
_MOST_KEYS = 20


@dataclass(frozen=True)
class Roller:
    """Immutable: each change gives a new one, or raises and leaves the old one as it was."""

    rule: Rule
    seed: int | None = None
    throws: Throws | None = None

    @property
    def result(self) -> Roll | DiceNeeded | None:
        if self.throws is None:
            return None if self.seed is None else self.rule.roll(self.seed)
        try:
            return self.rule.roll(faces=self.throws)
        except DiceNeeded as needed:
            return needed

    def rolled(self) -> "Roller":
        return Roller(self.rule, self.rule.roll().seed)

    def by_hand(self) -> "Roller":
        return Roller(self.rule, throws=())

    def with_throw(self, typed: str) -> "Roller":
        """One more throw. Empty text is refused like any other wrong number of dice."""
        throw = [face for part in split_throws(typed) for face in part]
        if not throw:
            raise InputError(words.NO_FACES)
        return self._with_throws([*(self.throws or ()), throw])

    def with_random_throw(self) -> "Roller":
        if not isinstance(needed := self.result, DiceNeeded):
            return self
        return self.with_throw(" ".join(str(randbelow(needed.sides) + 1) for _ in range(needed.count)))

    def without_last_throw(self) -> "Roller":
        return Roller(self.rule, throws=(self.throws or ())[:-1])

    def for_rule(self, rule: Rule) -> "Roller":
        """Real dice stay on the table for as long as the changed rule asks for the same throws."""
        if self.throws is None or (result := self.result) is None:
            return Roller(rule)
        thrown = [step for step in result.steps if step.faces]
        kept = 0

        def same_throws(asked: Step, count: int, before: Sequence[Step]) -> Sequence[int]:
            nonlocal kept
            old = thrown[kept] if kept < len(thrown) else None
            if not old or (old.label, old.sides, len(old.faces)) != (asked.label, asked.sides, count):
                raise DiceNeeded(asked, count, before)
            kept += 1
            return old.faces

        with suppress(DiceNeeded):
            roll_with(rule, same_throws)
        return Roller(rule, throws=self.throws[:kept])

    def from_link(self, link: Mapping[str, str]) -> "Roller":
        if "faces" in link:
            return self._with_throws(split_throws(link["faces"]))
        return Roller(self.rule, SEED.read(link["seed"]) if "seed" in link else None)

    def link(self) -> dict[str, str]:
        if self.throws is not None:
            return {"faces": "_".join(".".join(map(str, throw)) for throw in self.throws)}
        return {} if self.seed is None else {"seed": str(self.seed)}

    def query(self) -> str:
        """Tells this roll from every other."""
        return urlencode(self.rule.to_dict() | self.link())

    def buttons(self, lang: Language) -> Html:
        result = self.result
        return tag(
            "div.rr-buttons",
            button((words.ROLL_AGAIN if result else words.ROLL)(lang), "roll", primary=True),
            button(words.OWN_DICE(lang), "own_dice"),
            copy_link_button(words.COPY_ROLL(lang), lang) if isinstance(result, Roll) else None,
        )

    def html(self, lang: Language, *after_outcome: Content) -> Html:
        result, buttons = self.result, self.buttons(lang)
        if result is None:
            return fragment(buttons, tag("p.rr-outcome", role="status"))
        told = fragment(tag("p.rr-note", self.rule.explain()(lang)), story(result.steps, lang))
        if isinstance(result, DiceNeeded):
            return fragment(
                buttons,
                tag("p.rr-outcome", role="status"),
                told,
                self.ask(result, lang),
            )
        ending = tag("p.rr-outcome", self.rule.ending(result)(lang), role="status", tabindex=-1)
        undo = button(words.UNDO_THROW(lang), "undo_throw") if self.throws else None
        if self.throws is None:
            return fragment(buttons, ending, after_outcome, told)
        return fragment(buttons, told, ending, after_outcome, undo)

    def ask(self, needed: DiceNeeded, lang: Language) -> Html:
        title = name_of(needed.label)(lang)
        when = f"{moment(needed.time)(lang)}. " if needed.time else ""
        prompt = when + words.THROW(lang, title=title, dice=notation(needed.count, needed.sides))
        keys = (
            tag("button.rr-button", face, type="button", data_append=face)
            for face in range(1, needed.sides + 1)
        )
        erase = tag("button.rr-button", words.ERASE(lang), type="button", data_erase=True)
        return tag(
            "div.rr-ask",
            form(
                "throw",
                text_field(
                    "faces",
                    prompt,
                    inputmode="decimal",
                    placeholder=words.FACES_EXAMPLE(lang),
                    data_turn=len(self.throws or ()),
                ),
                tag("div.rr-keypad", keys, erase) if needed.sides <= _MOST_KEYS else None,
                submit=words.NEXT(lang),
                label=title,
            ),
            tag(
                "div.rr-buttons",
                button(words.THROW_FOR_ME(lang), "random_throw"),
                button(words.UNDO_THROW(lang), "undo_throw") if self.throws else None,
            ),
        )

    def _with_throws(self, throws: Sequence[Sequence[int | str]]) -> "Roller":
        try:
            steps = self.rule.roll(faces=throws).steps
        except DiceNeeded as needed:
            steps = needed.steps
        return Roller(self.rule, throws=tuple(step.faces for step in steps if step.faces))


def copy_link_button(label: str, lang: Language) -> Html:
    return tag("button.rr-button", label, type="button", data_copy_link=words.COPIED(lang))
