"""What a roll leaves behind. It is data: wording and pictures are made from it elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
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


def plain(value: Any) -> Any:
    """The same data, with every kind of string as an ordinary one."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return str(value) if isinstance(value, str) else value
