"""What the two interpreters give back."""

from collections.abc import Iterator, Mapping
from typing import Any

from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import NotInResult
from rpgrules.engine.trace import Step, plain


class _Result(Mapping[str, Any]):
    def __init__(self, outputs: Mapping[str, Any]) -> None:
        self._outputs = dict(outputs)

    def __getitem__(self, output: str) -> Any:
        try:
            return self._outputs[output]
        except (KeyError, TypeError):
            raise NotInResult(output, self._outputs) from None

    def __contains__(self, output: object) -> bool:
        return output in self._outputs

    def __iter__(self) -> Iterator[str]:
        return iter(self._outputs)

    def __len__(self) -> int:
        return len(self._outputs)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._outputs})"


class Odds(_Result):
    """Output → a `Distribution`, a probability or a fixed number."""

    def to_dict(self) -> dict[str, Any]:
        return {
            str(name): {str(outcome): p for outcome, p in value.items()}
            if isinstance(value, Distribution)
            else value
            for name, value in self._outputs.items()
        }


class Roll(_Result):
    """Output → its one outcome, with the steps that led there."""

    def __init__(self, outputs: Mapping[str, Any], steps: tuple[Step, ...], seed: int | None) -> None:
        super().__init__(outputs)
        self.steps = steps
        self.seed = seed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roll) and (self._outputs, self.steps) == (other._outputs, other.steps)

    @property
    def faces(self) -> list[list[int]]:
        """Every throw in order. `roll(faces=…)` replays them."""
        return [list(step.faces) for step in self.steps if step.faces]

    def to_dict(self) -> dict[str, Any]:
        """`steps` are the throws. `notes` are what happened without dice, each `after` so many throws."""
        throws: list[dict[str, Any]] = []
        notes = []
        for step in self.steps:
            if step.faces:
                throws.append(step.to_dict())
            else:
                notes.append(step.to_dict() | {"after": len(throws)})
        outputs: dict[str, Any] = plain(self._outputs)
        return outputs | {"seed": self.seed, "steps": throws, "notes": notes}
