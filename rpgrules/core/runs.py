"""Following a rule's phases through every outcome."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

import numpy as np

from rpgrules.core import problems as words
from rpgrules.core.distribution import Distribution
from rpgrules.core.errors import InputError, TooMuchPlay
from rpgrules.core.results import Odds
from rpgrules.engine.columns import stack_rows
from rpgrules.engine.exact import NO_WATCH, TICK, AllWorlds, Watch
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
    except TooManyWorldsError as error:
        if isinstance(w, Planner):
            raise TooMuchPlay(error.step) from None
        raise InputError(words.TOO_MANY_WORLDS.fill(millions=MOST_OUTCOMES // 10**6)) from None
    return w


def odds_after(w: AllWorlds, phases: Iterable[Procedure], report: Report) -> Odds:
    return _reported(follow(w, phases), report, _ONE_POINT)[0]


def odds_at_ticks(
    w: AllWorlds,
    clock: str,
    ticks: Sequence[int],
    phases: Sequence[Procedure],
    conclude: Procedure,
    report: Report,
) -> list[Odds]:
    """Plain odds for each tick of a clock. Tables with the same columns are reported as one."""
    tables = at_ticks(w, clock, ticks, phases, lambda w: follow(w, [conclude]), together=True)
    # Ticks that share a table go by the first of them, unless the table tells them apart.
    firsts: dict[AllWorlds, int] = {}
    goes_by = [
        tick if TICK in vars(table) else firsts.setdefault(table, tick)
        for table, tick in zip(tables, ticks, strict=True)
    ]
    for table, tick in firsts.items():
        setattr(table, TICK, tick)
    table_at = dict(zip(goes_by, tables, strict=True))
    found: dict[int, Odds] = {}
    for _, group in groupby(dict.fromkeys(table_at.values()), lambda table: vars(table).keys()):
        alike = dict.fromkeys(group)
        whole = w.filled(stack_rows([*map(vars, alike)]), np.concatenate([table.weights for table in alike]))
        own = [tick for tick, table in table_at.items() if table in alike]
        found.update(zip(own, _reported(whole, report, Points.of(vars(whole)[TICK], own)), strict=True))
    return [found[tick] for tick in goes_by]


def odds_at_levels(levels: Sequence[int], phases: Sequence[Procedure], report: Report) -> list[Odds]:
    """Plain odds for each rising level that `Worlds.swept` gives, as many at once as there is room for."""
    if len(levels) == 1 or levels[-1] <= _HIGHEST_TOGETHER:
        w = AllWorlds().filled({POINT: np.array(levels, np.intp)}, np.ones(len(levels)))
        try:
            follow(w, phases)
            return _reported(w, report, Points.of(vars(w)[POINT], levels))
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
    together: bool = False,
) -> list[T]:
    """Runs the phases once, and finishes a copy of the table as if the clock had stopped at each tick."""
    found: dict[int, T] = {}
    remaining, wanted = list(phases), set(ticks)

    def stop(ticks: Collection[int], copy: AllWorlds) -> None:
        found.update(dict.fromkeys(ticks, finish(follow(copy, remaining))))
        wanted.difference_update(ticks)

    while remaining and wanted:
        phase = remaining.pop(0)
        w.watch(Watch(clock, wanted, stop, together and not remaining))
        follow(w, [phase])
    if wanted:
        # The clock stopped early because nothing more could happen.
        w.watch(NO_WATCH)
        found |= dict.fromkeys(wanted, finish(w))
    return [found[tick] for tick in ticks]
