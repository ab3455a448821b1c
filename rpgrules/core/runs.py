"""Following a rule's phases through every outcome."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rpgrules.core import problems as words
from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import InputError
from rpgrules.core.results import Odds
from rpgrules.engine.exact import AllWorlds, Watch
from rpgrules.engine.outcomes import MOST_WORLDS, TooManyWorldsError
from rpgrules.engine.outputs import Outputs
from rpgrules.engine.planner import Planner
from rpgrules.engine.worlds import Procedure, Worlds

T = TypeVar("T")
Report = Callable[[Worlds], Outputs]


def follow(w: AllWorlds, phases: Iterable[Procedure]) -> AllWorlds:
    try:
        for phase in phases:
            phase(w)
    except TooManyWorldsError:
        if isinstance(w, Planner):
            raise InputError(words.TOO_MUCH_PLAY) from None
        raise InputError(words.TOO_MANY_WORLDS.fill(millions=MOST_WORLDS // 10**6)) from None
    return w


def odds_after(w: AllWorlds, phases: Iterable[Procedure], report: Report) -> Odds:
    found = {name: output.odds(w.weights) for name, output in report(follow(w, phases)).items()}
    return Odds(
        {
            name: Distribution(odds, output=name) if isinstance(odds, dict) else odds
            for name, odds in found.items()
        }
    )


def at_ticks(
    w: AllWorlds,
    clock: str,
    ticks: Sequence[int],
    phases: Sequence[Procedure],
    finish: Callable[[AllWorlds], T],
) -> list[T]:
    """Runs the phases once, and finishes a copy of the table as if the clock had stopped at each tick."""
    found: dict[int, T] = {}
    remaining, wanted = list(phases), set(ticks)

    def stop(tick: int, copy: AllWorlds) -> None:
        found[tick] = finish(follow(copy, remaining))

    w.watch(Watch(clock, wanted, stop))
    while remaining and len(found) < len(wanted):
        follow(w, [remaining.pop(0)])
    if len(found) < len(wanted):
        # The clock stopped early because nothing more could happen.
        w.watch(None)
        found = dict.fromkeys(wanted, finish(w)) | found
    return [found[tick] for tick in ticks]
