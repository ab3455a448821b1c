"""A success roll that stops at each Komplikation until someone has chosen.

The rule makes its choices by policy, so a choice is the same dice replayed under another policy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from rpgrules.core.kinds import Choice
from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.engine.trace import Step
from rpgrules.errors import DiceNeeded
from rpgrules.ui.rules.roller import Roller, Stop

OPTIONS = ("take", "lower")
CHOICES = {
    "defender_policy": Parameter("defender_choice", Choice(OPTIONS)),
    "policy": Parameter("choice", Choice(OPTIONS)),
}
"""For each policy, the link parameter of the choice that was made at the table."""
_Purpose = tuple[str, str, int, int]


@dataclass(frozen=True)
class Play:
    roller: Roller
    chosen: tuple[str, ...] = ()
    """The policies in the roller's rule that are choices made, and not just assumed for the odds."""

    @cached_property
    def _all_steps(self) -> tuple[Step, ...]:
        return () if (result := self.roller.result) is None else result.trace

    @cached_property
    def _choices(self) -> dict[str, int]:
        """Each policy that came into play, and the position of its step."""
        steps = self._all_steps
        return {
            "defender_policy" if steps[position - 1].label == "defence" else "policy": position
            for position, step in enumerate(steps)
            if step.label == "choice"
        }

    @property
    def waits_for(self) -> str | None:
        return next((policy for policy in self._choices if policy not in self.chosen), None)

    @property
    def steps(self) -> tuple[Step, ...]:
        """What has happened so far. Nothing after an open choice is shown."""
        return self._all_steps[: self._choices[self.waits_for]] if self.waits_for else self._all_steps

    @property
    def result(self) -> Stop | None:
        return None if self.waits_for else self.roller.result

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it has a real die or a Komplikation."""
        npc_chose = any(step.label == "npc_choice" for step in self._all_steps)
        return bool(self.roller.throws or self._choices or npc_chose)

    @property
    def own_dice(self) -> list[tuple[int, ...]]:
        """Each side's throw so far, in the order that they roll."""
        return [step.faces for step in self.steps if step.faces and step.label != "npc_choice"]

    def choose(self, option: str) -> "Play":
        if not (policy := self.waits_for):
            return self
        rule = self.roller.rule.replace(**{policy: CHOICES[policy].read(option)})
        return Play(replace(self.roller, rule=rule), (*self.chosen, policy))

    def unchosen(self) -> "Play | None":
        """At its last choice again. None if there is none, or if a real die has been thrown since."""
        play = replace(self, chosen=self.chosen[:-1])
        return play if play.waits_for != self.waits_for and play.with_roller(self.roller) == play else None

    def preview(self, option: str) -> tuple[Step, ...]:
        """What the open choice would lead to before any more dice are thrown."""
        thrown = Play(Roller(self.roller.rule, throws=self._throws), self.chosen)
        return thrown.choose(option).steps[len(self.steps) :]

    def with_roller(self, roller: Roller) -> "Play":
        """Drops the choices that its dice do not lead to, and any dice thrown ahead of an open choice."""
        reached = Play(roller)._choices
        play = Play(roller, tuple(takewhile(self.chosen.__contains__, reached)))
        return play if roller.throws is None else replace(play, roller=replace(roller, throws=play._throws))

    def for_rule(self, rule: Rule) -> "Play":
        """The same dice and choices under other settings, as far as those still call for them."""
        if self.roller.result is None:
            return Play(Roller(rule))
        made = {p: getattr(self.roller.rule, p) for p in self.chosen if getattr(rule, p) in OPTIONS}
        by_hand = Play(Roller(rule.replace(**made)).by_hand(), tuple(made))
        if self.roller.throws is None:
            seeded = by_hand.with_roller(Roller(by_hand.roller.rule, self.roller.seed))
            old, new = _by_purpose(self.steps), _by_purpose(seeded._all_steps)
            if not (shared := old.keys() & new.keys()):
                return Play(Roller(rule))
            if all(old[purpose] == new[purpose] for purpose in shared):
                return seeded
        return by_hand.with_dice_of(self)

    def with_dice_of(self, earlier: "Play") -> "Play":
        """Goes on with each die that `earlier` has already thrown for the same purpose."""
        dice, roller = _by_purpose(earlier.steps), self.roller
        while isinstance(needed := roller.result, DiceNeeded) and (
            faces := dice.get(_purpose(needed.trace, needed.label, needed.count, needed.sides))
        ):
            roller = replace(roller, throws=(*(roller.throws or ()), faces))
        return self.with_roller(roller)

    def from_link(self, link: Mapping[str, str]) -> "Play":
        rule = self.roller.rule
        choices = {
            policy: choice.read(link[choice.key])
            for policy, choice in CHOICES.items()
            if choice.key in link and getattr(rule, policy, None) in OPTIONS
        }
        roller = Roller(rule.replace(**choices)).from_link(link)
        return Play(roller, tuple(choices)).with_roller(roller)

    def link(self) -> dict[str, str]:
        choices = {CHOICES[policy].key: getattr(self.roller.rule, policy) for policy in self.chosen}
        return self.roller.link() | choices

    @property
    def _throws(self) -> tuple[tuple[int, ...], ...]:
        return tuple(step.faces for step in self.steps if step.faces)


def _purpose(before: Sequence[Step], label: str, count: int, sides: int) -> _Purpose:
    """Either side can be an NPC, so that die is known by the roll before it."""
    return before[-1].label if label == "npc_choice" else "", label, count, sides


def _by_purpose(steps: Sequence[Step]) -> dict[_Purpose, tuple[int, ...]]:
    return {
        _purpose(steps[:position], step.label, len(step.faces), step.sides): step.faces
        for position, step in enumerate(steps)
        if step.faces
    }
