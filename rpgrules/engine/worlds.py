"""What a rule sees of either interpreter."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column, Weights
from rpgrules.engine.dice import Dice

Procedure = Callable[["Worlds"], None]
Test = Callable[["Worlds"], Column]
Loss = Callable[["Worlds"], Column]
Costs = Callable[["Worlds", int], Mapping[str, Any]]
"""What an option costs, for the player who is asked."""
MARKS, POINT, VIA = "marks", "point", "via"
"""The engine's own columns."""
_WHOLE = np.dtype(np.intp)


class Sum(NamedTuple):
    """Says that the column `amount` is about to be added to `total`, and that little else matters of them.

    Only their sum does, which of the `limits` the total is past before, and any amount below `enough`.
    """

    total: str
    amount: str
    limits: tuple[int, ...] = ()
    enough: int = 0


@dataclass(frozen=True)
class Steps:
    """A tick that is these procedures in order, each where `while_` still holds. None adds a column."""

    procedures: tuple[Procedure, ...]
    while_: Test

    def __call__(self, w: "Worlds") -> None:
        first, *later = self.procedures
        first(w)
        for procedure in later:
            w.when(self.while_(w), procedure)


class Worlds(ABC):
    """A table with one row for each way that things can have gone.

    Attributes are its columns of integers from 0 up: `w.kp = w.kp + 1` updates every world. A throw changes
    the rows, so a value that must outlive one belongs in a column. An array from before `when` or `repeat`
    either still fits its rows or has the wrong length, which raises.
    """

    __slots__ = ("__dict__", "_elapsed", "_weights")
    _weights: Weights
    _elapsed: dict[str, int]
    tracing: ClassVar[bool] = False

    def __setattr__(self, name: str, value: Any) -> None:
        if name[0] == "_":
            object.__setattr__(self, name, value)
        elif isinstance(value, np.ndarray):
            if len(value) != len(self._weights):
                raise ValueError(f"the values for {name} are from before the table's rows changed")
            self.__dict__[name] = value if value.dtype is _WHOLE else value.astype(np.intp)
        else:
            self.__dict__[name] = column = np.empty(len(self._weights), np.intp)
            column.fill(value)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Column: ...

    def __contains__(self, name: str) -> bool:
        return name in self.__dict__

    def __len__(self) -> int:
        return len(self._weights)

    @abstractmethod
    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        """Throws dice in every world, and gives each number of the reading."""

    def roll(self, label: str, dice: Dice, size: Column | int = 1) -> Column:
        """`throw`, for dice that read as one number."""
        return self.throw(label, dice, size)[0]

    @abstractmethod
    def when(self, condition: Column, procedure: Procedure) -> None:
        """Runs the procedure in the worlds where the condition holds. Its new columns are 0 elsewhere."""

    def apart(self, procedure: Procedure, given: str, into: Sum | None = None) -> None:
        """Runs a hashable procedure that reads no column but `given`, so its odds serve all worlds alike."""
        procedure(self)

    def in_parts(self, procedure: Procedure) -> None:
        """Runs a procedure that forgets what it throws, so a large table can go through it part by part."""
        procedure(self)

    def swept(self, level: int) -> Column | int:
        """What the main parameter amounts to. A sweep follows all its levels in one table."""
        return self.point if POINT in self else level

    def among(self, procedure: Procedure, values: Mapping[str, int]) -> None:
        """Runs a hashable procedure that reads only these columns, each below its number of values."""
        procedure(self)

    def only(self, procedure: Procedure, *names: str) -> None:
        """Runs a procedure that uses no columns but these and its own, so the others need not be carried."""
        procedure(self)

    def choose(self, label: str, most: Column, costs: Costs) -> Column:
        """The player's option, from 0 to `most`. Among equally good ones the lowest is the best."""
        raise TypeError("a choice needs a table that looks ahead")

    def mark(self, mark: int | Column, where: Column) -> None:
        """Remembers that something happened. No rule can depend on a mark, so it sets no worlds apart."""
        self.marks = self.__dict__.get(MARKS, 0) | (where > 0) * 1 << mark

    def marked(self, mark: int) -> Column:
        """For an output: the chance, in each world, that this has happened."""
        return self.marks >> mark & 1 if MARKS in self else np.zeros(len(self), np.intp)

    def marked_again(self, mark: int) -> Column | None:
        """If this happened before the choice that is being weighed: the chance that it happens after it."""
        return None

    def tally(self, kind: Column) -> None:
        """Counts one of this kind, unless it is 0. Like a mark, a tally sets no worlds apart."""
        raise TypeError("a tally needs a table that remembers its past")

    def tallies(self) -> list[int]:
        """In rising order: a roll's tallies, or each kind that some world has."""
        return []

    def lump(self, column: Column, enough: int | None) -> Column:
        """Says that the odds need not tell apart `enough` or more."""
        return column

    def note(self, label: str, *, when: Column | Test | bool = True, **facts: object) -> None:  # noqa: B027
        """Tells the trace what followed from the last throw with this label, or from no throw.

        `when` and any fact can be a function of the table, which the odds then never call.
        """

    def aside(self, procedure: Procedure) -> None:  # noqa: B027
        """Runs a procedure that changes no odds, such as dice that only colour the story, in a roll alone."""

    def cite(self, **details: object) -> None:  # noqa: B027
        """Details that every later step of the trace carries."""

    def collapse(self, condition: Column, *names: str) -> None:  # noqa: B027
        """Says that these columns no longer matter where the condition holds."""

    def forget(self, *names: str) -> None:
        """Drops columns that have done their job, so that worlds which differed only there can merge."""
        for name in names:
            self.__dict__.pop(name, None)

    def merge(self) -> None:  # noqa: B027
        """Joins equal worlds now, rather than when the table has grown large."""

    def keep(self, *names: str) -> None:
        """Drops all other columns, and leaves the merging to what follows."""
        for name in self.__dict__.keys() - {*names, MARKS, POINT, VIA}:
            del self.__dict__[name]

    def ticks(self, clock: str, times: int, while_: Test | None = None) -> Iterator[int]:
        """Counts off time on a named clock. Ends early once `while_` holds in no world."""
        start = self._elapsed.get(clock, 0)
        self._tick_done(clock, start)
        for tick in range(start + 1, start + times + 1):
            if while_ and not np.count_nonzero(while_(self)):
                break
            self._tick_begun(clock, tick)
            yield tick
            self._tick_done(clock, tick)
        self._elapsed[clock] = start + times

    def wait(self, clock: str, times: int) -> None:
        for _ in self.ticks(clock, times):
            pass

    def repeat(
        self, clock: str, times: int, procedure: Procedure, while_: Test, expect: Mapping[str, int]
    ) -> None:
        """Runs the same procedure on every tick, in the worlds where `while_` holds. It adds no column.

        `expect` gives the columns that it will change and how many values each takes. That is a hint for
        speed, and never changes a result.
        """
        for _ in self.ticks(clock, times, while_):
            self.when(while_(self), procedure)

    def start_clock(self, clock: str, elapsed: int) -> None:
        self._elapsed[clock] = elapsed

    def restart_clocks(self) -> None:
        self._elapsed = {}

    def _tick_begun(self, clock: str, tick: int) -> None:  # noqa: B027
        pass

    def _tick_done(self, clock: str, tick: int) -> None:  # noqa: B027
        pass
