"""What the two interpreters give back."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from rpgrules.core.distribution import VIEW, Distribution, View
from rpgrules.core.errors import NotInResult
from rpgrules.core.language import Language
from rpgrules.core.numbers import brief, complement
from rpgrules.core.shown import Shown, language
from rpgrules.engine.trace import Step, Traced, plain

if TYPE_CHECKING:
    from rpgrules.core.rule import Rule
    from rpgrules.display.charts import Chart


class _Result(Shown, Mapping[str, Any]):
    def __init__(self, outputs: Mapping[str, Any], rule: "Rule | None" = None) -> None:
        self.named, self._rule = dict(outputs), rule
        """With outputs and outcomes as the rule declared them. All else gives plain strings."""
        self.swept: Mapping[str, Any] = {}
        """The values that a sweep set."""

    @property
    def rule(self) -> "Rule | None":
        """What it is the result of. It is made only when asked for, since a sweep would make hundreds."""
        rule = self._rule
        for key, value in self.swept.items():
            rule = rule and rule.at(key, value)
        return rule

    @cached_property
    def _outputs(self) -> dict[str, Any]:
        return cast(dict[str, Any], plain(self.named))

    def __getitem__(self, output: str) -> Any:
        try:
            return self._outputs[output]
        except (KeyError, TypeError):
            raise NotInResult(output, self._outputs) from None

    def __contains__(self, output: object) -> bool:
        return output in self.named

    def __iter__(self) -> Iterator[str]:
        return iter(self._outputs)

    def __len__(self) -> int:
        return len(self.named)


class Odds(_Result):
    """Output → a `Distribution`, a probability or a fixed number."""

    def __repr__(self) -> str:
        shown = (f"{name!r}: {brief(v) if isinstance(v, float) else repr(v)}" for name, v in self.items())
        return f"Odds({{{', '.join(shown)}}})"

    def of(self, rule: "Rule", swept: Mapping[str, Any] | None = None) -> "Odds":
        """A copy that knows where it came from, and so how to show itself."""
        odds = object.__new__(Odds)
        odds.named, odds._rule, odds.swept = self.named, rule, swept or {}
        return odds

    def records(self, output: str | None = None) -> list[dict[str, Any]]:
        """One row for each outcome. Those of all outputs share a column, and so are text, as in JSON."""
        if output is None:
            rows = (row for name in self for row in self.records(name))
            return [row | {"outcome": _as_text(row["outcome"])} for row in rows]
        value = self[output]
        if not isinstance(value, Distribution):
            value = Distribution(
                {False: complement(value), True: value} if isinstance(value, float) else {value: 1.0}
            )
        return [{"output": str(output)} | row for row in value.records()]

    def chart(
        self, output: str | None = None, view: View = "exactly", *, lang: Language | None = None
    ) -> "Chart":
        """An Altair chart of one output, by default the main one."""
        from rpgrules.display.result_charts import of_odds

        return of_odds(self, output, VIEW.read(view), language(lang))

    def to_dict(self) -> dict[str, Any]:
        return {
            str(name): value.to_dict() if type(value) is Distribution else value
            for name, value in self.named.items()
        }


def _as_text(outcome: object) -> str:
    return str(outcome).lower() if isinstance(outcome, bool) else str(outcome)


class Sweep(Shown, list[Odds]):
    """The odds for each value of one parameter, or for each pair of values of two."""

    def __repr__(self) -> str:
        across = " by ".join(self[0].swept) if self else "nothing"
        return f"<Sweep of {len(self)} odds across {across}>"

    def records(self, output: str | None = None) -> list[dict[str, Any]]:
        """The records of all its odds, with the swept keys as columns of their own."""
        # polars takes a column's type from its first rows, and would cut a later 6.5 to 6.
        fractional = {key for odds in self for key, value in odds.swept.items() if isinstance(value, float)}
        return [
            {key: float(value) if key in fractional else plain(value) for key, value in odds.swept.items()}
            | row
            for odds in self
            for row in odds.records(output)
        ]

    def chart(
        self, output: str | None = None, at_least: str | float | None = None, *, lang: Language | None = None
    ) -> "Chart":
        """An Altair chart of one output across the first key, or of the chance of `at_least` one outcome."""
        from rpgrules.display.result_charts import of_sweep

        return of_sweep(self, output, at_least, language(lang))


class Roll(_Result, Traced):
    """Output → its one outcome, with the steps that led there."""

    def __init__(
        self,
        outputs: Mapping[str, Any],
        steps: tuple[Step, ...],
        seed: int | None,
        rule: "Rule | None" = None,
    ) -> None:
        super().__init__(outputs, rule)
        self.trace = steps
        self.seed = seed

    def __repr__(self) -> str:
        outcomes = {name: outcome for name, outcome in self.items() if not isinstance(outcome, dict)}
        return f"Roll({outcomes})" if self.seed is None else f"Roll({outcomes}, seed={self.seed})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roll) and (self._outputs, self.steps) == (other._outputs, other.steps)

    @property
    def faces(self) -> list[list[int]]:
        """Every throw in order. `roll(faces=…)` replays them."""
        return [list(step.faces) for step in self.trace if step.faces]

    @property
    def choices(self) -> str:
        """Every choice in order, such as "1.0.2". `roll(choices=…)` replays them."""
        return ".".join(str(step.choice) for step in self.trace if step.choice is not None)

    def to_dict(self) -> dict[str, Any]:
        """`steps` are the throws. `notes` are what happened without dice, each `after` so many throws."""
        throws: list[dict[str, Any]] = []
        notes = []
        for step in self.steps:
            if step.faces:
                throws.append(step.to_dict())
            else:
                notes.append(step.to_dict() | {"after": len(throws)})
        outputs = self._outputs | ({"choices": self.choices} if self.choices else {})
        return outputs | {"seed": self.seed, "steps": throws, "notes": notes}
