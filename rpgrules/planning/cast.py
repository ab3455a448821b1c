"""Whom a step meets, at what distance or height each, and who helps them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rpgrules.core.errors import InputError, within, wrong_kind
from rpgrules.core.kinds import as_line, as_list
from rpgrules.core.parameters import Parameter
from rpgrules.core.problems import A_MAPPING
from rpgrules.core.rule import main_key, main_parameter
from rpgrules.planning import words
from rpgrules.riket.character.character import LONGEST_NAME
from rpgrules.riket.fire.rule import Fire
from rpgrules.riket.pieces.hazard import Hazard
from rpgrules.riket.trial.rule import Trial

MOST_CHARACTERS = 12


class Cast(NamedTuple):
    """All by name. The defaults are everyone alike, with no help."""

    only: tuple[str, ...] | None = None
    each: tuple[tuple[str, float], ...] = ()
    """Those with a value of their own for the step's `own_parameter`."""
    helpers: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (*(self.only or ()), *dict(self.each), *self.helpers)

    def meets(self, name: str) -> bool:
        return self.only is None or name in self.only

    def renamed(self, old: str, new: str) -> "Cast":
        """With no new name, the old one is left out."""

        def among(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, (new if name == old else name for name in names)))

        each = tuple((kept, value) for name, value in self.each for kept in among((name,)))
        return Cast(self.only and among(self.only), each, among(self.helpers))

    def checked(self, step: Hazard) -> "Cast":
        if self.helpers and not takes_help(step):
            raise InputError(words.NO_HELPERS, "helpers")
        each = []
        for name, value in self.each:
            with within(name):
                each.append((name, own_parameter(step).read(value)))
        return self._replace(each=tuple(each))

    def to_dict(self) -> dict[str, Any]:
        only = {} if self.only is None else {"only": self.only}
        return only | {key: own for key, own in (("each", dict(self.each)), ("helpers", self.helpers)) if own}

    @staticmethod
    def from_dict(step: Mapping[str, Any]) -> "Cast":
        """From a step in a plan file."""
        if not isinstance(each := step.get("each", {}), Mapping):
            raise wrong_kind("each", A_MAPPING, each)
        return Cast(
            _names("only", step["only"]) if "only" in step else None,
            tuple(zip(_names("each", list(each)), each.values(), strict=False)),
            _names("helpers", step.get("helpers", ())),
        )


def takes_help(step: Hazard) -> bool:
    return isinstance(step, Trial | Fire)


def hazards_in(steps: Iterable[Hazard]) -> list[Hazard]:
    """The steps, and what follows a failed trial."""
    return [
        hazard for step in steps for hazard in (step, *(step.otherwise if isinstance(step, Trial) else ()))
    ]


def leading(step: Hazard) -> Hazard:
    """The hazard that characters can meet differently: the step, or what first follows a failed trial."""
    return step.otherwise[0] if isinstance(step, Trial) and step.otherwise else step


def own_parameter(step: Hazard) -> Parameter:
    return replace(main_parameter(leading(step)), default=0)


def with_own(step: Hazard, value: float) -> Hazard:
    if isinstance(step, Trial) and step.otherwise:
        return step.replace(otherwise=[with_own(step.otherwise[0], value), *step.otherwise[1:]])
    return step.at(main_key(step), value)


def _names(key: str, given: object) -> tuple[str, ...]:
    names = as_list(key, [given] if isinstance(given, str) else given, MOST_CHARACTERS)
    return tuple(dict.fromkeys(as_line(key, name, LONGEST_NAME) for name in names))
