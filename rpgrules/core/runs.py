"""Following a rule's phases through every outcome."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

import numpy as np

from rpgrules.core import problems as words
from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import InputError
from rpgrules.core.results import Odds
from rpgrules.engine.columns import stack_rows
from rpgrules.engine.exact import AllWorlds, Watch
from rpgrules.engine.outputs import Outputs, Points
from rpgrules.engine.planner import Planner
from rpgrules.engine.room import MOST_OUTCOMES, TooManyWorldsError
from rpgrules.engine.worlds import POINT, Procedure, Worlds

T = TypeVar("T")
Report = Callable[[Worlds], Outputs]
# Higher levels each have outcomes enough to fill a table.
_HIGHEST_TOGETHER = 128
_ONE_POINT = Points()


def follow(w: AllWorlds, phases: Iterable[Procedure]) -> AllWorlds:
    try:
        for phase in phases:
            phase(w)
    except TooManyWorldsError:
        if isinstance(w, Planner):
            raise InputError(words.TOO_MUCH_PLAY) from None
        raise InputError(words.TOO_MANY_WORLDS.fill(millions=MOST_OUTCOMES // 10**6)) from None
    return w


def odds_after(w: AllWorlds, phases: Iterable[Procedure], report: Report) -> Odds:
    return _reported(follow(w, phases), report, _ONE_POINT)[0]


def odds_of_each(tables: Sequence[AllWorlds], report: Report) -> list[Odds]:
    """Of plain tables that are finished. Those with the same columns are reported as one."""
    found: dict[AllWorlds, Odds] = {}
    for _, group in groupby(dict.fromkeys(tables), lambda w: vars(w).keys()):
        alike = list(group)
        weights = [w.weights for w in alike]
        whole = alike[0].filled(stack_rows([vars(w) for w in alike]), np.concatenate(weights))
        points = Points(np.arange(len(alike)).repeat([*map(len, weights)]), len(alike))
        found.update(zip(alike, _reported(whole, report, points), strict=True))
    return [found[w] for w in tables]


def odds_at_levels(levels: Sequence[int], phases: Sequence[Procedure], report: Report) -> list[Odds]:
    """Plain odds for each rising level that `Worlds.swept` gives, as many at once as there is room for."""
    if len(levels) == 1 or levels[-1] <= _HIGHEST_TOGETHER:
        w = AllWorlds().filled({POINT: np.array(levels, np.intp)}, np.ones(len(levels)))
        try:
            follow(w, phases)
            return _reported(w, report, Points(np.searchsorted(levels, vars(w)[POINT]), len(levels)))
        except InputError:
            if len(levels) == 1:
                raise
    halves = levels[: len(levels) // 2], levels[len(levels) // 2 :]
    return [odds for half in halves for odds in odds_at_levels(half, phases, report)]


def _reported(w: AllWorlds, report: Report, points: Points) -> list[Odds]:
    found: list[dict[str, object]] = [{} for _ in range(points.number)]
    for name, output in report(w).items():
        for outputs, odds in zip(found, output.odds(w.weights, points), strict=True):
            outputs[name] = Distribution(odds, None, name) if isinstance(odds, dict) else odds
    return list(map(Odds, found))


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
