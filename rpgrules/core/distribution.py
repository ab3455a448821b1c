"""The chance of each outcome."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from math import fsum
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast, get_args

from rpgrules.core import problems
from rpgrules.core.errors import InputError, NotInResult, wrong_kind
from rpgrules.core.kinds import Choice, Range
from rpgrules.core.language import Language
from rpgrules.core.numbers import brief
from rpgrules.core.parameters import Parameter
from rpgrules.core.shown import Shown, language
from rpgrules.engine.outputs import without_overshoot
from rpgrules.engine.trace import plain

if TYPE_CHECKING:
    from rpgrules.display.charts import Chart

View = Literal["exactly", "at_least", "at_most"]
Outcome = TypeVar("Outcome", int, str)
VIEW = Parameter("view", Choice(get_args(View)), "exactly")
_ANY_NUMBER = Range(-(10**18), 10**18, whole=False)
_SHARE = Parameter("share", Range(0, 1, whole=False))
_ROUNDING = 1e-12
_MOST_LISTED = 12


class Distribution(Shown, Mapping[Outcome, float], Generic[Outcome]):
    """Outcome → chance, from lowest to highest. Named outcomes are all there; numbers only if possible."""

    def __init__(
        self, chances: Mapping[Outcome, float], order: Sequence[Outcome] | None = None, output: str = ""
    ) -> None:
        self.output = output
        self.named: dict[Outcome, float] = dict(chances)
        """With the outcomes as the rule declared them. All else gives plain strings."""
        has_names = isinstance(next(iter(chances), 0), str)
        self._order: Sequence[Outcome] | None = order or (tuple(chances) if has_names else None)
        self._as_text: dict[str, float] = {}

    @cached_property
    def _chances(self) -> dict[Outcome, float]:
        return cast(dict[Outcome, float], plain(self.named)) if self._order else self.named

    def __getitem__(self, outcome: Outcome) -> float:
        try:
            return self.named[self._declared(outcome)]
        except (KeyError, TypeError):
            raise NotInResult(outcome, self.named) from None

    def __contains__(self, outcome: object) -> bool:
        return self._declared(outcome) in self.named

    def _declared(self, outcome: Any) -> Any:
        """A named outcome can be asked for as people write it, such as "Sårad"."""
        if not self._order or outcome in self.named:
            return outcome
        return Choice(cast(Sequence[Any], self._order)).read("outcome", outcome) or outcome

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self.named)

    def __repr__(self) -> str:
        pairs: list[str] = [f"{outcome!r}: {brief(chance)}" for outcome, chance in self.items()]
        listed = pairs if len(pairs) <= _MOST_LISTED else [*pairs[:3], "…", pairs[-1]]
        return f"Distribution({{{', '.join(listed)}}})"

    def items(self) -> ItemsView[Outcome, float]:
        return self._chances.items()

    def to_dict(self) -> dict[str, float]:
        """With the outcomes as text, as in JSON."""
        # Many points of a sweep can share one distribution.
        self._as_text = self._as_text or dict(zip(map(str, self.named), self.named.values(), strict=True))
        return self._as_text.copy()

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

    def mean(self) -> float:
        """Where the chances sum to less than 1, as the survivors' do, it is the mean among those."""
        if self._order:
            raise InputError(problems.NO_MEAN)
        return fsum(number * chance for number, chance in self._ranked()) / self._total()

    def quantile(self, share: float) -> Outcome:
        """The lowest possible outcome that is not exceeded this share of the time."""
        wanted = _SHARE.read(share) * self._total()
        possible = [(outcome, so_far) for outcome, so_far in self.view("at_most").items() if self[outcome]]
        # A tail can be thinner than the rounding, and the whole still reaches its end.
        reached = (outcome for outcome, so_far in possible if so_far >= wanted * (1 - _ROUNDING))
        return possible[-1][0] if _SHARE.read(share) == 1 else next(reached, possible[-1][0])

    def median(self) -> Outcome:
        return self.quantile(0.5)

    def records(self) -> list[dict[str, Any]]:
        """One row for each outcome."""
        return [{"outcome": outcome, "probability": chance} for outcome, chance in self.items()]

    def chart(self, view: View = "exactly", *, lang: Language | None = None) -> "Chart":
        """An Altair chart of the chance of exactly, at least or at most each outcome."""
        from rpgrules.display.result_charts import of_distribution

        return of_distribution(self, VIEW.read(view), language(lang))

    def _total(self) -> float:
        if not (total := fsum(self.values())):
            raise InputError(problems.NO_OUTCOMES)
        return total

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
