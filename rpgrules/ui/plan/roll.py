"""Rolling the chosen scene for the whole party. The dice and choices are kept in the link and the browser."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple, cast
from urllib.parse import urlencode

from rpgrules.core.language import SETTING, Language, Text, joined
from rpgrules.core.results import Roll
from rpgrules.core.rulebook import Rulebook
from rpgrules.display.dice import story
from rpgrules.display.elements import button, fold
from rpgrules.display.html import Content, Html, fragment, tag
from rpgrules.planning.ordeal import payers
from rpgrules.planning.plan import Plan, Scene
from rpgrules.planning.plan_file import plan_text
from rpgrules.planning.scene_roll import after_scene, order_of_play, turn_of
from rpgrules.planning.scene_titles import scene_titles
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.pieces.play_words import BREAKDOWN_ROWS
from rpgrules.riket.pieces.sheet import has_outburst
from rpgrules.riket.pieces.stress import ROWS, UTBROTT
from rpgrules.ui.panel_base import IN_TAB, Event
from rpgrules.ui.plan import answer_words as words
from rpgrules.ui.plan.state import PlanState
from rpgrules.ui.plan.summaries import help_summary, party_changes, why_no_help, why_no_medic
from rpgrules.ui.rules.links import link_in
from rpgrules.ui.rules.roller import LINK_KEYS, NEXT_INPUT, Roller, Whose, resume_button, subject_of
from rpgrules.ui.sheet_changes import awaiting_care
from rpgrules.ui.stored.storage import digest
from rpgrules.ui.words import NOT_ON_THE_SHEET

ROLLING_KEY = "rpgrules.rolling"
_GIVEN_UP_KEY = f"{IN_TAB}scene"
_STAMP, _APPLIED = "rolled", "applied"
_OWN_KEY = re.compile(rf"{_STAMP}|({'|'.join(LINK_KEYS)})[0-9]{{1,2}}")
_NEXT = f"[data-part=play] :is({NEXT_INPUT}, [data-action=apply_scene])"


class Progress(NamedTuple):
    """By name, in the order of play."""

    rollers: dict[str, Roller]
    """Those that are done, and the one whose turn it is."""
    rolls: dict[str, Roll]

    @property
    def is_done(self) -> bool:
        return len(self.rolls) == len(self.rollers)

    @property
    def until_last_input(self) -> dict[str, Roller]:
        """The turns that are done, up to the last with a throw or a choice to take back."""
        turns = {name: self.rollers[name] for name in self.rolls}
        while turns and not ((last := turns[next(reversed(turns))]).throws or last.choices):
            turns.popitem()
        return turns

    @property
    def outbursts(self) -> Text | None:
        """The one Sammanbrott that reaches others. Only the table knows who is near."""
        names = ", ".join(name for name, roll in self.rolls.items() if has_outburst(roll.trace))
        return words.OUTBURST.fill(names=names, effect=BREAKDOWN_ROWS[ROWS[UTBROTT]]) if names else None

    @property
    def not_on_the_sheets(self) -> list[Text]:
        rules = ((name, cast(Hazard, self.rollers[name].rule)) for name in self.rolls)
        return [
            NOT_ON_THE_SHEET.fill(what=SETTING.fill(label=name, value=left))
            for name, rule in rules
            if (left := rule.lingering(self.rolls[name]))
        ]

    def outcome(self, name: str) -> Text:
        return self.rollers[name].rule.ending(self.rolls[name])

    def ending(self, name: str, lang: Language) -> Html:
        return fragment(tag("b", name), " ", tag("span", self.outcome(name)(lang)))


class RollSection(PlanState):
    stores: ClassVar[tuple[str, ...]] = (*PlanState.stores, ROLLING_KEY, _GIVEN_UP_KEY)
    rolled: Mapping[str, str] = {}
    """Link parameters: what the roll was for, and each roller's own keys with the number of its turn."""
    _given_up: Mapping[str, str] = {}
    """The same, for the last roll whose dice one press threw away."""

    _under_way: Mapping[str, str] = {}
    """The same with its `scene`, for the last roll that was played in this browser."""

    def restore(self, stored: Mapping[str, str | None]) -> None:
        super().restore(stored)
        self._under_way = link_in(stored.get(ROLLING_KEY) or "")
        self._given_up = link_in(stored.get(_GIVEN_UP_KEY) or "")

    def open_link(self, link: Mapping[str, str]) -> None:
        self._take_up(link)
        super().open_link({key: value for key, value in link.items() if key not in self.rolled})

    def _take_up(self, link: Mapping[str, str]) -> None:
        self.rolled = _own(link)
        if self.rolled:
            # A reloaded page grows as its figures come, so the browser cannot find the place again.
            self.focus(_NEXT)

    def link(self) -> dict[str, str]:
        return super().link() | dict(self.rolled)

    @property
    def roll_subject(self) -> str:
        """A roll that an edit has set aside asks nothing."""
        is_asking = self.rolled and self.plan.scenes and self._is_current(self.rolled)
        return subject_of(self.rolled if is_asking else {})

    def on_roll(self, event: Event) -> None:
        self._replay(Roller.rolled)

    def on_own_dice(self, event: Event) -> None:
        self._replay(Roller.by_hand)

    def on_throw(self, event: Event) -> None:
        self._play(lambda roller: roller.with_throw(event.fields.get("faces", "")))

    def on_random_throw(self, event: Event) -> None:
        self._play(Roller.with_random_throw)

    def on_decide(self, event: Event) -> None:
        self._play(lambda roller: roller.with_choice(event.value))

    def on_undo_throw(self, event: Event) -> None:
        self._play(Roller.undone)

    def on_previous_turn(self, event: Event) -> None:
        progress = self._progress(self.rolled)
        if event.value == str(len(progress.rolls)) and (turns := progress.until_last_input):
            *earlier, last = turns.values()
            self._give_up(self.rolled)
            self.rolled = self._link_of([*earlier, last.undone()])
            self._remember(self.rolled)
            self.focus(_NEXT)

    def on_start_over(self, event: Event) -> None:
        self._give_up(self.rolled or self._given_up)
        self.rolled = {}
        self._remember({})
        self.focus("[data-action=roll]")

    def on_resume_roll(self, event: Event) -> None:
        if (kept := link_in(event.value)) != self.rolled:
            self._put_by(self.rolled)
            self._take_up(kept)
            self._remember(self.rolled)

    def on_go_on_rolling(self, event: Event) -> None:
        if number := self._scene_under_way:
            self.show_scene(number)
            self.chosen["play"] = True
            self._take_up(self._under_way)

    def on_apply_scene(self, event: Event) -> None:
        if (progress := self._progress(self.rolled)).is_done:
            after = after_scene(self.plan, self.scene, progress.rolls)
            admitted = ", ".join(name for name, roll in progress.rolls.items() if roll["fate"] == "hospital")
            pairs = list(zip(self.plan.party, after.party, strict=True))
            dosed = ", ".join(
                new.name
                for old, new in pairs
                if new.permanent_dose > old.permanent_dose and new.state != "dead"
            )
            lines = [
                words.APPLIED.fill(name=self.scene.name),
                *party_changes(self.plan, after),
                *progress.not_on_the_sheets,
                *(
                    SETTING.fill(label=new.name, value=line)
                    for old, new in pairs
                    for line in awaiting_care(old, new, after.book)
                ),
                words.CANCER_ROLLS.fill(names=dosed) if dosed else None,
                progress.outbursts,
                words.IN_HOSPITAL.fill(names=admitted) if admitted else words.NEXT_UP,
            ]
            self.change(after, play=joined(lines, "\n"))
            # Undo makes the roll fit again. One that changed nothing would fit for ever.
            self._remember({} if self._is_current(self.rolled) else {**self.rolled, _APPLIED: "true"})
            self.focus("[data-part=play] [data-action=undo]")

    def roll_under_way(self) -> Content:
        """For one who went to look up a rule, and came back by a link with no dice in it."""
        if not (number := self._scene_under_way):
            return None
        shows_another = number == self.position + 1 and self._is_current(self.rolled)
        phrase = words.LATER_ROLL if shows_another else words.UNDER_WAY
        told = phrase(self.lang, name=scene_titles(self.plan)[number - 1])
        return tag("p.rr-news", tag("span", told), button(words.GO_ON_ROLLING(self.lang), "go_on_rolling"))

    def scene_roll(self) -> Content:
        lang, progress = self.lang, self._progress(self.rolled)
        done = [
            fold(progress.ending(name, lang), story(roll.trace, lang))
            for name, roll in progress.rolls.items()
        ]
        is_applied = _APPLIED in self._under_way and _own(self._under_way) == self.rolled
        last_roll = words.ROLL_WAS_APPLIED if is_applied else words.ROLL_SET_ASIDE
        set_aside = (" ", last_roll(lang)) if self._is_set_aside else None
        no_medic = why_no_medic(self.plan, self.scene)
        # A screen reader says a group's name when the focus comes to Apply.
        results = (f"{name}: {progress.outcome(name)(lang)}" for name in progress.rolls)
        return (
            tag("p.rr-note", words.PLAY_KEY(lang), set_aside),
            None if self.scene.steps else self._help_at_hand(),
            self._unasked_fokus("" if no_medic else self.scene.medic),
            tag("div.rr-turns", done),
            tag("p.rr-warning", outbursts(lang)) if (outbursts := progress.outbursts) else None,
            tag(
                "div.rr-buttons",
                button(words.APPLY(lang), "apply_scene", primary=True) if progress.is_done else None,
                self._back_button(progress),
                role="group" if progress.is_done else None,
                aria_label=". ".join(results) if progress.is_done else None,
            ),
            None if progress.is_done else self._turn(progress),
        )

    def roll_buttons(self) -> Content:
        """Apart from the roll, so that one from a bad link can be given up."""
        offered = []
        if self._is_current(self.rolled):
            offered.append(button(words.START_OVER(self.lang), "start_over"))
        if self._is_current(self._given_up) and self._given_up != self.rolled:
            offered.append(resume_button(self._given_up, self.lang))
        kept = self.roll_under_way() if self._scene_under_way == self.position + 1 else None
        return self.told("play"), kept, tag("div.rr-buttons", offered) if offered else None

    def _help_at_hand(self) -> Content:
        """An aftermath opens at the dice, far from where its help is set."""
        lang, scene = self.lang, self.scene
        told = words.HELP_AT_HAND(lang, help=help_summary(self.plan, scene, lang))
        in_vain = why_no_help(self.plan, scene)
        return tag("p.rr-note", told), tag("p.rr-warning", in_vain(lang)) if in_vain else None

    def _unasked_fokus(self, medic: str) -> Content:
        """What the roll does with Fokus without stopping, which would otherwise show only on the sheets."""
        scene = self.scene
        paying = payers(self.plan, scene)
        told = (
            (words.PAYS_FOR_FALTMASSIG, paying.faltmassig),
            (words.PAYS_TO_INSPIRE, paying.inspire),
            (words.MEDICS_FOKUS, medic),
        )
        rulings = [phrase.fill(name=name, other=scene.inspired) for phrase, name in told if name]
        return tag("p.rr-note", words.BY_OUR_RULINGS(self.lang, rulings=joined(rulings))) if rulings else None

    def _turn(self, progress: Progress) -> Content:
        name, roller = list(progress.rollers.items())[-1]
        number, total = len(progress.rollers), len(order_of_play(self.plan, self.scene))
        title = words.TURN(self.lang, name=name, number=number, total=total)
        ended = list(progress.rolls)[max(len(progress.until_last_input) - 1, 0) :]
        whose = Whose(
            self.roll_subject,
            name,
            self.scene.medic,
            [tag("p.rr-note.rr-ended", progress.ending(each, self.lang)) for each in ended],
        )
        return tag(
            "div.rr-roll", tag("h3", title), roller.html(self.lang, whose=whose), data_turn=f"turn-{number}"
        )

    def _back_button(self, progress: Progress) -> Content:
        for name in list(progress.until_last_input)[-1:]:
            return button(words.BACK_TO(self.lang, name=name), "previous_turn", len(progress.rolls))
        return None

    def _replay(self, anew: Callable[[Roller], Roller]) -> None:
        before, (*_, current) = self.rolled, self._progress(self.rolled).rollers.values()
        self._play(anew)
        if self.rolled != before and (current.throws or current.choices or current.seed is not None):
            self._give_up(before)

    def _play(self, change: Callable[[Roller], Roller]) -> None:
        """When a turn ends, the next begins with the same kind of dice."""
        progress = self._progress(self.rolled)
        if progress.is_done:
            return
        *earlier, current = progress.rollers.values()
        if (roller := change(current)) == current:
            return
        rolled = self._link_of([*earlier, roller])
        begin = Roller.by_hand if roller.seed is None else Roller.rolled
        while not (progress := self._progress(rolled)).is_done:
            *earlier, current = progress.rollers.values()
            if current.result is not None:
                break
            rolled = self._link_of([*earlier, begin(current)])
        if self._scene_under_way == self.position + 1:
            # Back, or another tab, shows older dice than those that are kept.
            self._give_up(_own(self._under_way))
        self.rolled, self.news = rolled, {}
        self._remember(rolled)
        self.focus(_NEXT)

    def _remember(self, rolled: Mapping[str, str]) -> None:
        self._under_way = {**rolled, "scene": str(self.position + 1)} if rolled else {}
        self.store(ROLLING_KEY, urlencode(self._under_way))

    def _give_up(self, rolled: Mapping[str, str]) -> None:
        """Real dice are not pushed out by a roll that only lacks some of them."""
        if not (self._is_current(self._given_up) and _typed(rolled) < _typed(self._given_up)):
            self._put_by(rolled)

    def _put_by(self, rolled: Mapping[str, str]) -> None:
        self._given_up = rolled
        self.store(_GIVEN_UP_KEY, urlencode(rolled))

    @property
    def _scene_under_way(self) -> int | None:
        """The number of the scene that the kept roll fits, unless that roll is on show."""
        if not (self._under_way and self.plan.scenes):
            return None
        if self._is_current(self.rolled) and _own(self._under_way) == self.rolled:
            return None
        stamps = enumerate(_stamps(self.plan, self.plan.book), 1)
        fitting = [str(number) for number, stamp in stamps if stamp == self._under_way.get(_STAMP)]
        was = self._under_way.get("scene", "")
        return int(was if was in fitting else fitting[0]) if fitting else None

    @property
    def _is_set_aside(self) -> bool:
        if self.rolled:
            return not self._is_current(self.rolled) and "play" not in self.news
        was_here = self._under_way.get("scene") == str(self.position + 1)
        return was_here and _APPLIED not in self._under_way and not self._scene_under_way

    def _progress(self, rolled: Mapping[str, str]) -> Progress:
        rolled, progress = rolled if self._is_current(rolled) else {}, Progress({}, {})
        for number, member in enumerate(order_of_play(self.plan, self.scene), 1):
            own = {key: rolled[f"{key}{number}"] for key in LINK_KEYS if f"{key}{number}" in rolled}
            roller = Roller(turn_of(self.plan, self.scene, member, progress.rolls)).from_link(own)
            progress.rollers[member.name] = roller
            if not isinstance(result := roller.result, Roll):
                break
            progress.rolls[member.name] = result
        return progress

    def _link_of(self, rollers: list[Roller]) -> dict[str, str]:
        links = enumerate((roller.link() for roller in rollers), 1)
        dice = {f"{key}{n}": text for n, own in links for key, text in own.items()}
        return {_STAMP: _stamp(self.plan, self.scene)} | dice

    def _is_current(self, rolled: Mapping[str, str]) -> bool:
        return rolled.get(_STAMP) == _stamp(self.plan, self.scene)


def _own(link: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in link.items() if _OWN_KEY.fullmatch(key)}


def _typed(rolled: Mapping[str, str]) -> set[tuple[str, str]]:
    return {(key, faces) for key, faces in rolled.items() if key.startswith("faces") and faces}


def _stamp(plan: Plan, scene: Scene) -> str:
    """Dice that were thrown for one party and scene mean nothing for another. Its name may change."""
    return digest(plan_text(plan.replace(scenes=[scene.replace(name=_STAMP)])))[:8]


@lru_cache(maxsize=2)
def _stamps(plan: Plan, book: Rulebook) -> list[str]:
    return [_stamp(plan, scene) for scene in plan.scenes]
