"""The chance of each outcome."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from math import fsum
from typing import Any, Generic, Literal, TypeVar, cast, get_args

from rpgrules.core import problems
from rpgrules.core.errors import NotInResult, wrong_kind
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.parameters import Parameter
from rpgrules.engine.outputs import without_overshoot

View = Literal["exactly", "at_least", "at_most"]
Outcome = TypeVar("Outcome", int, str)
VIEW = Parameter("view", Choice(get_args(View)), "exactly")
_ANY_NUMBER = Range(-(10**18), 10**18, whole=False)


class Distribution(Mapping[Outcome, float], Generic[Outcome]):
    """Outcome → chance, from lowest to highest. Named outcomes are all there; numbers only if possible."""

    def __init__(self, chances: Mapping[Outcome, float], order: Sequence[Outcome] | None = None) -> None:
        self._chances: dict[Outcome, float] = dict(chances)
        named = isinstance(next(iter(self._chances), 0), str)
        self._order: Sequence[Outcome] | None = order or (tuple(self._chances) if named else None)

    def __getitem__(self, outcome: Outcome) -> float:
        try:
            return self._chances[outcome]
        except (KeyError, TypeError):
            raise NotInResult(outcome, self._chances) from None

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return f"Distribution({self._chances})"

    def items(self) -> ItemsView[Outcome, float]:
        return self._chances.items()

    def at_least(self, outcome: str | float) -> float:
        rank = self._asked_rank(outcome)
        return without_overshoot(fsum(chance for other, chance in self._ranked() if other >= rank))

    def at_most(self, outcome: str | float) -> float:
        rank = self._asked_rank(outcome)
        return without_overshoot(fsum(chance for other, chance in self._ranked() if other <= rank))

    def view(self, view: View) -> dict[Outcome, float]:
        """The chance of exactly, at least or at most each outcome."""
        view = VIEW.read(view)
        if view == "exactly":
            return dict(self._chances)
        direction = -1 if view == "at_least" else 1
        sums = list(accumulate(list(self._chances.values())[::direction]))[::direction]
        return dict(zip(self._chances, map(without_overshoot, sums), strict=True))

    def _ranked(self) -> Iterable[tuple[Any, float]]:
        order = self._order
        return ((order.index(name), chance) for name, chance in self.items()) if order else self.items()

    def _asked_rank(self, outcome: Any) -> float:
        if self._order:
            known = outcome in self._order
            names = cast(Sequence[Any], self._order)
            return names.index(outcome if known else Parameter("outcome", Choice(names)).read(outcome))
        if (number := _ANY_NUMBER.read("outcome", outcome)) is None:
            raise wrong_kind("outcome", problems.A_NUMBER, outcome)
        return number
