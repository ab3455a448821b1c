"""The roll on a page: made from a seed, or from real dice that are typed in. It stops at each choice."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from secrets import randbelow
from textwrap import shorten
from typing import Any, NamedTuple, cast
from urllib.parse import urlencode

from rpgrules.core.choices import split_choices
from rpgrules.core.language import Language, Text
from rpgrules.core.numbers import decimal, one_in, percent
from rpgrules.core.patience import remembered
from rpgrules.core.real_dice import notation
from rpgrules.core.results import Odds, Roll
from rpgrules.core.rule import SEED, Rule, explanation, new_seed, roll_with
from rpgrules.core.telling import moment, title_of
from rpgrules.core.thrown import split_throws
from rpgrules.display import options
from rpgrules.display.dice import story
from rpgrules.display.elements import button
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.engine.trace import Step
from rpgrules.errors import ChoiceNeeded, DiceNeeded, InputError
from rpgrules.riket.pieces.play import dead_left_out
from rpgrules.riket.pieces.play_words import ANOTHER_BREAKDOWN, BREAKDOWN, STRESS_GAINED
from rpgrules.ui import words
from rpgrules.ui.controls import form, text_field
from rpgrules.ui.rules.play_words import MEAN_STRESS, SURVIVES_ANOTHER, SURVIVES_BREAKDOWN, SURVIVORS_STRESS
from rpgrules.ui.stored.storage import digest

Throws = tuple[tuple[int, ...], ...]
Stop = Roll | DiceNeeded | ChoiceNeeded
LINK_KEYS = ("seed", "faces", "choices")
NEXT_INPUT = "input[name=faces], .rr-choice, .rr-outcome:not(:empty)"
"""Where the focus goes when a roll has moved on. Moving it also makes a double tap count once."""
_MOST_KEYS = 20
_BRIEF = 20
_LEAST_PERCENT, _MOST_AS_ONE_IN = 1e-4, 0.1


class Whose(NamedTuple):
    """One of several characters' rolls. A phone shows little more than the question, so that tells of it."""

    subject: str
    """Stands in for the roller's own, which another character's turn can have too."""
    name: str = ""
    medic: str = ""
    just_ended: Content = None


@dataclass(frozen=True)
class Roller:
    """Immutable: each change gives a new one, or raises and leaves the old one as it was."""

    rule: Rule
    seed: int | None = None
    throws: Throws | None = None
    choices: tuple[int, ...] = ()
    set_aside: tuple[Step, ...] = field(default=(), compare=False)
    """Real dice and choices that a change of settings cut off. The player may have picked them up since."""

    @property
    def result(self) -> Stop | None:
        return None if self.seed is None and self.throws is None else _result(self)

    @property
    def steps(self) -> Sequence[Step]:
        return () if (result := self.result) is None else result.trace

    @property
    def next_moment(self) -> tuple[str, int] | None:
        """The round, hour or the like that the next real dice would begin."""
        time = needed.asked.time if isinstance(needed := self.result, DiceNeeded) else None
        return None if any(step.time == time for step in self._inputs) else time

    def rolled(self) -> "Roller":
        return Roller(self.rule, new_seed())._checked()

    def by_hand(self) -> "Roller":
        return Roller(self.rule, throws=())._checked()

    def with_throw(self, typed: str) -> "Roller":
        """One more throw. Empty text is refused like any other wrong number of dice."""
        throw = _numbers(face for part in split_throws(typed) for face in part)
        if not throw:
            raise InputError(words.NO_FACES)
        return replace(self, seed=None, throws=(*(self.throws or ()), throw))._checked()._going_on()

    def with_random_throw(self) -> "Roller":
        if not isinstance(needed := self.result, DiceNeeded):
            return self
        return self.with_throw(" ".join(str(randbelow(needed.sides) + 1) for _ in range(needed.count)))

    def with_choice(self, option: str) -> "Roller":
        if not isinstance(self.result, ChoiceNeeded):
            return self
        return replace(self, choices=self.choices + _numbers([option]))._checked()._going_on()

    def undone(self) -> "Roller":
        """Without the last throw that was typed in, or the last choice, and any that were set aside."""
        return replace(self._given(self._inputs[:-1]), set_aside=())

    def for_rule(self, rule: Rule) -> "Roller":
        """Real dice and choices stay on the table for as long as the changed rule asks for the same."""
        if self.throws is None:
            return Roller(rule)
        thrown = [step for step in self._inputs if step.faces]

        def same_throws(asked: Step, count: int, before: Sequence[Step]) -> Sequence[int]:
            old = next(iter(thrown[sum(bool(step.faces) for step in before) :]), None)
            if not old or not _answers(old, asked, count):
                raise DiceNeeded(asked, count, before)
            return old.faces

        for made in range(len(self.choices), -1, -1):
            with suppress(InputError):
                stop = _until_stop(partial(roll_with, rule, same_throws, None, self.choices[:made], True))
                pairs = zip(filter(self._is_input, stop.trace), self._inputs, strict=False)
                same = [step for step, _ in takewhile(lambda pair: pair[0].label == pair[1].label, pairs)]
                changed = replace(self, rule=rule, set_aside=(*self._from(len(same)), *self.set_aside))
                return changed._given(same)._going_on()
        return Roller(rule)

    def from_link(self, link: Mapping[str, str]) -> "Roller":
        choices = _numbers(split_choices(link.get("choices", "")))
        if "faces" in link:
            throws = tuple(map(_numbers, split_throws(link["faces"])))
            return Roller(self.rule, None, throws, choices)._checked()
        if "seed" in link:
            return Roller(self.rule, SEED.read(link["seed"]), None, choices)._checked()
        return Roller(self.rule)

    def link(self) -> dict[str, str]:
        choices = {"choices": ".".join(map(str, self.choices))} if self.choices else {}
        if self.throws is not None:
            return {"faces": "_".join(".".join(map(str, throw)) for throw in self.throws)} | choices
        return {} if self.seed is None else {"seed": str(self.seed)} | choices

    def query(self) -> str:
        """Tells this roll from every other."""
        return urlencode(self.rule.to_dict() | self.link())

    @property
    def subject(self) -> str:
        """For `Panel.subjects`, so that an answer counts only for the question that was on show."""
        return subject_of({"rule": self.rule.name} | self.link())

    def buttons(self, lang: Language, more: Content = None) -> Html:
        result = self.result
        is_under_way = isinstance(result, DiceNeeded | ChoiceNeeded)
        return tag(
            "div.rr-buttons",
            button(
                (words.ROLL_AGAIN if isinstance(result, Roll) or self.seed is not None else words.ROLL)(lang),
                "roll",
                primary=not is_under_way,
            ),
            button(words.OWN_DICE(lang), "own_dice"),
            copy_link_button(words.COPY_ROLL(lang), lang) if isinstance(result, Roll) else None,
            more,
        )

    def said(self, ending: Text, lang: Language) -> Html:
        """A new element for each roll, or a screen reader would pass over one that ends like the last."""
        return tag("span", ending(lang), data_turn=self.seed)

    def html(
        self,
        lang: Language,
        *after_outcome: Content,
        whose: Whose | None = None,
        more_buttons: Content = None,
        beside_undo: Content = None,
    ) -> Html:
        result, buttons = self.result, self.buttons(lang, more_buttons)
        if result is None:
            return fragment(buttons, tag("p.rr-outcome", role="status"))
        told = fragment(tag("p.rr-note", explanation(self.rule)(lang)), story(result.trace, lang))
        if aside := [step.faces for step in self.set_aside if step.faces]:
            told = fragment(told, tag("p.rr-note", words.DICE_SET_ASIDE(lang, dice=dice_in_brief(aside))))
        if not isinstance(result, Roll):
            if isinstance(result, DiceNeeded):
                asking = self.ask(result, lang, whose, beside_undo)
            else:
                asking = self._offer(result, lang, whose)
            return fragment(buttons, tag("p.rr-outcome", role="status"), told, asking)
        ending = tag("p.rr-outcome", self.said(self.rule.ending(result), lang), role="status", tabindex=-1)
        if self.throws is None and not self.choices:
            return fragment(buttons, ending, after_outcome, told)
        last = tag("div.rr-buttons", self._undo_button(lang), beside_undo)
        return fragment(buttons, told, ending, after_outcome, last)

    def ask(
        self, needed: DiceNeeded, lang: Language, whose: Whose | None = None, more: Content = None
    ) -> Html:
        title = title_of(needed.asked)(lang)
        prompt = _who_and_when(needed, lang, whose) + words.THROW(
            lang, title=title, dice=notation(needed.count, needed.sides)
        )
        keys = (
            tag("button.rr-button", face, type="button", data_append=face)
            for face in range(1, needed.sides + 1)
        )
        erase = tag("button.rr-button", words.ERASE(lang), type="button", data_erase=True)
        return tag(
            "div.rr-ask",
            self._since_last_input(whose),
            form(
                "throw",
                text_field(
                    "faces",
                    prompt,
                    inputmode="decimal",
                    placeholder=words.FACES_EXAMPLE(lang) if needed.count > 1 else None,
                    data_turn=len(self.throws or ()),
                ),
                tag("div.rr-keypad", keys, erase) if needed.sides <= _MOST_KEYS else None,
                submit=words.NEXT(lang),
                label=title,
                about=(whose or self).subject,
            ),
            tag(
                "div.rr-buttons",
                button(words.THROW_FOR_ME(lang), "random_throw"),
                self._undo_button(lang),
                more,
            ),
        )

    def _offer(self, stop: ChoiceNeeded, lang: Language, whose: Whose | None) -> Html:
        made, prompt = len(self.choices), _who_and_when(stop, lang, whose) + options.question(stop)(lang)
        offered = (
            button(
                [
                    tag("b", option.title(lang), " ", tag("em", options.BEST(lang)) if option.best else None),
                    [tag("span", f" {label(lang)}: ", tag("b", figure)) for label, figure in figures],
                    tag("small", " ", option.price(lang)),
                ],
                "decide",
                option.number,
                data_best=option.best,
            )
            for option, figures in _weighed(self.rule, stop, lang)
        )
        return tag(
            "div.rr-ask.rr-choice",
            self._since_last_input(whose),
            tag("b", prompt),
            tag("div.rr-offers", offered, data_about=(whose or self).subject),
            tag("p.rr-note", options.advice(stop)(lang)),
            tag("div.rr-buttons", undo) if (undo := self._undo_button(lang)) else None,
            role="group",
            aria_label=prompt,
            tabindex=-1,
            data_turn=f"choice-{made}",
        )

    def _since_last_input(self, whose: Whose | None) -> Content:
        return whose.just_ended if whose and not self._inputs else None

    def _undo_button(self, lang: Language) -> Html | None:
        if not (inputs := self._inputs):
            return None
        return button((words.UNDO_THROW if inputs[-1].faces else words.UNDO_CHOICE)(lang), "undo_throw")

    def _is_input(self, step: Step) -> bool:
        return step.choice is not None or (self.throws is not None and bool(step.faces))

    @property
    def _inputs(self) -> list[Step]:
        """The steps that the visitor has supplied, in order."""
        return list(filter(self._is_input, self.steps))

    def _given(self, inputs: Sequence[Step]) -> "Roller":
        throws = None if self.throws is None else tuple(step.faces for step in inputs if step.faces)
        choices = tuple(step.choice for step in inputs if step.choice is not None)
        return replace(self, throws=throws, choices=choices)

    def _from(self, first: int) -> list[Step]:
        """The later inputs. A choice notes what came before it, since it holds only after the same."""
        inputs = self._inputs
        return [
            step if step.faces else replace(step, details={"after": self._given(inputs[:n]).link()})
            for n, step in enumerate(inputs[first:], first)
        ]

    def _going_on(self) -> "Roller":
        """With what was set aside, for as long as some of it is what is asked for."""
        roller = self
        while old := next(filter(roller._asks_for, roller.set_aside), None):
            left = tuple(step for step in roller.set_aside if step is not old)
            roller = replace(roller._given([*roller._inputs, old]), set_aside=left)
        return roller

    def _asks_for(self, old: Step) -> bool:
        stop = self.result
        if isinstance(stop, DiceNeeded):
            return _answers(old, stop.asked, stop.count) and old.time == stop.asked.time
        return (
            isinstance(stop, ChoiceNeeded)
            and old.choice in range(len(stop.options))
            and (old.label, old.details["after"]) == (stop.asked.label, self.link())
        )

    def _checked(self) -> "Roller":
        """With typed text as the numbers that it means, and nothing beyond where the roll stops."""
        return self._given(self._inputs)


def _answers(thrown: Step, asked: Step, count: int) -> bool:
    return (thrown.label, thrown.sides, len(thrown.faces)) == (asked.label, asked.sides, count)


def _weighed(
    rule: Rule, stop: ChoiceNeeded, lang: Language
) -> Iterator[tuple[options.Worded, list[tuple[Text, str]]]]:
    """Each option with its figures. Where Stress is counted, that can be all that tells them apart."""
    strains = strains_of([cast(Odds, option.odds or {}) for option in stop.options], lang)
    differing = [label for label in strains[0] if len({each.get(label) for each in strains}) > 1]
    worded = options.worded(rule, stop)
    # Percentages would show all the smallest risks as the same.
    tiny = {risk for option in worded for risk, chance in option.risks if 0 < chance < _LEAST_PERCENT}
    for option, strained in zip(worded, strains, strict=True):
        figures = {
            risk: (one_in if risk in tiny and 0 < chance < _MOST_AS_ONE_IN else percent)(chance, lang)
            for risk, chance in option.risks
        }
        yield option, [*(figures | {label: strained[label] for label in differing}).items()]


def strains_of(compared: Sequence[Odds], lang: Language) -> list[dict[Text, str]]:
    """The same labels for each. Nothing unless Stress is counted."""
    if STRESS_GAINED not in compared[0]:
        return [{} for _ in compared]
    some_die = any(map(dead_left_out, compared))
    is_again = ANOTHER_BREAKDOWN in compared[0]
    output, surviving = (ANOTHER_BREAKDOWN, SURVIVES_ANOTHER) if is_again else (BREAKDOWN, SURVIVES_BREAKDOWN)
    cracks, gains = (surviving, SURVIVORS_STRESS) if some_die else (output.name, MEAN_STRESS)
    return [
        {
            cracks: percent(odds[output], lang),
            gains: decimal(round(odds["stress"].mean(), 1), lang) if odds["stress"] else "–",
        }
        for odds in compared
    ]


@remembered(32)
def _result(roller: Roller) -> Stop:
    """Cached, since weighing a choice can be slow."""
    return _until_stop(
        partial(roller.rule.roll, roller.seed, faces=roller.throws, choices=roller.choices, ask=True)
    )


def _numbers(typed: Iterable[object]) -> tuple[Any, ...]:
    """Equal to what the roll will read, so that it is made once. What is wrong is left for it to name."""
    return tuple(int(word) if re.fullmatch("[0-9]{1,3}", str(word)) else word for word in map(str, typed))


def _until_stop(roll: Callable[[], Roll]) -> Stop:
    try:
        return roll()
    except (DiceNeeded, ChoiceNeeded) as stop:
        # A traceback would keep the odds' whole table alive.
        return stop.with_traceback(None)


def _who_and_when(stop: DiceNeeded | ChoiceNeeded, lang: Language, whose: Whose | None) -> str:
    who, asked = whose and whose.name, stop.asked
    if whose and asked.details.get("by_medic"):
        who = words.TREATS(lang, medic=whose.medic, patient=whose.name, skill=asked.details["skill"])
    elif whose and asked.details.get("by_doser"):
        who = words.DOSES(lang, victim=whose.name)
    return "".join(f"{part}. " for part in (who, asked.time and moment(asked.time)(lang)) if part)


def subject_of(link: Mapping[str, str]) -> str:
    return f"roll {digest(urlencode(link))}"


def resume_button(link: Mapping[str, str], lang: Language, which: Text | None = None) -> Html:
    """It holds the roll, since the page may have another kernel by the time that it is pressed."""
    label = words.RESUME(lang) + (f" ({which(lang)})" if which else "")
    return button(label, "resume_roll", urlencode(link))


def dice_in_brief(throws: Iterable[Iterable[object]]) -> Text:
    """Enough to know a roll by."""
    faces = ", ".join(" ".join(map(str, throw)) for throw in throws)
    return words.ROLLED.fill(faces=shorten(faces, _BRIEF, placeholder=" …"))


def copy_link_button(label: str, lang: Language) -> Html:
    return tag("button.rr-button", label, type="button", data_copy_link=words.COPIED(lang))


def same_button(action: str, otherwise: str = NEXT_INPUT) -> str:
    """Where the focus goes after a button that is often pressed again, and that the story pushes along."""
    return f"[data-action={action}], .rr-roll:not(:has([data-action={action}])) :is({otherwise})"
