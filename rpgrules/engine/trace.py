"""What a roll leaves behind. It is data: wording and pictures are made from it elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class Step:
    """A throw of dice with what followed from it, or something that happened without dice."""

    label: str
    sides: int = 0
    faces: tuple[int, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    time: tuple[str, int] | None = None
    """The clock and its tick, such as ("rounds", 3)."""

    details: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """What only the telling needs, and is no plain data."""

    @property
    def choice(self) -> int | None:
        """The option that the player took, if this step is a choice."""
        return self.facts.get("choice")

    def to_dict(self) -> dict[str, Any]:
        dice = {"sides": self.sides, "faces": list(self.faces)} if self.faces else {}
        time = {"clock": self.time[0], "tick": self.time[1]} if self.time else {}
        return {
            key: plain(value) for key, value in {"label": self.label, **dice, **time, **self.facts}.items()
        }


class Traced:
    trace: tuple[Step, ...]
    """The steps as the rule left them, with all that tells them in words."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The same as plain data."""
        return tuple(
            Step(str(step.label), step.sides, step.faces, plain(step.facts), plain(step.time))
            for step in self.trace
        )


def plain(value: Any) -> Any:
    """The same data, with every kind of string as an ordinary one. Many serialisers take no other."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if type(value) is tuple:
        return tuple(map(plain, value))
    return str(value) if isinstance(value, str) else value
