"""The entry that describes a whole hazard."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from rpgrules.core import problems
from rpgrules.core.errors import InputError, within
from rpgrules.core.kinds import Kind, ListOf, Words, as_list, as_mapping
from rpgrules.core.parameters import Parameterised
from rpgrules.core.tables import LONGEST_ROW_NAME, Row, Table
from rpgrules.homebrew import words
from rpgrules.riket.pieces import Choice, Range, Text
from rpgrules.riket.pieces.critical import CRITICAL
from rpgrules.riket.pieces.words import ATTRIBUTES, DIFFICULTIES

MOST_LEVELS = 20
HIGHEST_VALUE = 50
HIGHEST_EACH_ROUND = 10
HIGHEST_LESSENED_EACH_ROUND = 6


@dataclass(frozen=True, kw_only=True)
class Level(Row):
    value: Annotated[int, Range(0, HIGHEST_VALUE)]


@dataclass(frozen=True, kw_only=True)
class Attempt(Parameterised):
    """The roll that the victim may make."""

    attributes: Annotated[tuple[str, ...], ListOf(Choice(ATTRIBUTES), 2, 2)]
    effect: Annotated[str, Choice(words.EFFECTS)]
    difficulty: Annotated[str, Choice(DIFFICULTIES)] = "normal"
    per_success: Annotated[int, Range(1, 10)] = 1
    when_unconscious: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        _refuse_idle(
            self, "difficulty" if self.effect == "lessens" else "per_success", f'effect = "{self.effect}"'
        )


def _refuse_idle(entry: Parameterised, key: str, because: str) -> None:
    """A key that would do nothing is a misunderstanding."""
    if key in entry.to_dict():
        raise InputError(words.IDLE.fill(key=key, because=because), key)


class _Section(Kind):
    """Keys under a heading of their own, which `reader` makes something of."""

    def __init__(self, reader: Callable[[object], object]) -> None:
        self._reader = reader

    @property
    def allowed(self) -> Text:
        return problems.A_MAPPING

    def read(self, key: str, value: object) -> object:
        return value if isinstance(value, Table | Attempt) else self._reader(as_mapping(key, value))


def _levels(entries: Any) -> Table[Level]:
    if not as_list("levels", list(entries), MOST_LEVELS):
        raise InputError(words.NO_LEVELS, "levels")
    return Table("levels", Level).with_rows(entries, homebrew=False)


def _attempt(entry: Any) -> Attempt:
    with within("roll"):
        if isinstance(pool := entry.get("attributes"), str):
            entry = entry | {"attributes": [name.strip() for name in re.split("[+,]", pool)]}
        return Attempt.from_dict(entry)


@dataclass(frozen=True, kw_only=True)
class Recipe(Row):
    either = ("levels", "value")

    value: Annotated[int, Range(0, HIGHEST_VALUE)] | None = None
    levels: Annotated[Table[Level], _Section(_levels)] | None = None
    level_name: Annotated[Text, Words(LONGEST_ROW_NAME)] = words.LEVEL
    dice: bool = True
    """If not, the value is plain KP."""
    critical: Annotated[str, CRITICAL] = "ovriga"
    skydd: bool = False
    each_round: bool = False
    roll: Annotated[Attempt, _Section(_attempt)] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.dice:
            _refuse_idle(self, "critical", "dice = false")
        values = [level.value for _, level in self.levels.items()] if self.levels else [self.value or 0]
        if max(values) > self.highest_value:
            raise InputError(words.TOO_HIGH.fill(most=self.highest_value, value=max(values)), "value")
        if self.roll and self.roll.effect == "ends" and not self.each_round:
            raise InputError(words.ENDS_WHAT, "effect")
        if self.each_round and CRITICAL.of(self)[self.critical].effects.most["permanent_dose"]:
            raise InputError(words.DOSE_EACH_ROUND.fill(table=self.critical), "critical")

    @property
    def highest_value(self) -> int:
        if not self.each_round:
            return HIGHEST_VALUE
        lessened = self.roll and self.roll.effect == "lessens"
        return HIGHEST_LESSENED_EACH_ROUND if lessened else HIGHEST_EACH_ROUND
