"""The chance of dying in the aftermath from each state, worked out backwards. Fokus is spent at its best."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from math import prod

import numpy as np

from rpgrules.core.errors import TooMuchPlay
from rpgrules.core.runs import follow
from rpgrules.engine.columns import Column, Columns, Weights, take_rows
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.planner import Stage
from rpgrules.engine.room import cached_within_room
from rpgrules.engine.worlds import MARKS, Procedure, Worlds
from rpgrules.planning.ordeal import Ordeal
from rpgrules.riket.aftermath.minute import Minute, in_danger
from rpgrules.riket.aftermath.words import MINUTE
from rpgrules.riket.pieces import harm
from rpgrules.riket.pieces.critical import OUT_OF_REACH
from rpgrules.riket.pieces.rolls import MOST_FOKUS

_MOST_BYTES = 150_000_000
"""Of all the stages for one character, which a process must hold at once."""
Stretch = tuple[Minute, int]
"""A minute, and how many times in a row it comes."""


class Prospects:
    """For the states that the steps may leave one character in. Different kinds of help share their work."""

    def __init__(self, untreated: Ordeal, states: Columns) -> None:
        self._states = {name: column for name, column in states.items() if name not in ("via", MARKS)}
        self._stages: dict[Hashable, Stage] = {}
        self._unaided = tuple(untreated.minutes())
        purses = {"fokus": MOST_FOKUS + 1, "budget": untreated.stress_budget + 1, "inspired": 2}
        self._sizes = {"ladder": harm.DEAD + 1} | {name: n for name, n in purses.items() if name in states}

    def death(self, patient: Ordeal) -> Weights:
        """Few states need more than the first minutes. By then they are safe, lost, or beyond all help."""
        stage = self._stage((patient.antidote, patient.has_medic), self._states, patient.take_stock)
        stretches, now, path = list(_first_minutes_apart(patient)), 0, []
        while True:
            dies, still_open = self._decided(table_of(stage.ends), patient, now, stretches)
            path.append((stage, dies, still_open))
            if not still_open.any():
                break
            stretch = stretches.pop(0)
            key = stage, stretch, still_open.tobytes()
            stage = self._stage(key, take_rows(stage.ends, still_open), partial(_pass, *stretch))
            now += stretch[1]
        later: Weights = np.zeros(0)
        for stage, dies, still_open in reversed(path):
            dies[still_open] = later
            later = stage.expected(dies)
        return later

    def _stage(self, key: Hashable, states: Columns, procedure: Procedure) -> Stage:
        if key not in self._stages:
            if sum(stage.bytes for stage in self._stages.values()) > _MOST_BYTES:
                raise TooMuchPlay
            self._stages[key] = stage_of(states, [procedure])
        return self._stages[key]

    def _decided(
        self, w: Worlds, patient: Ordeal, now: int, rest: Sequence[Stretch]
    ) -> tuple[Weights, Column]:
        """The chance of dying where it is known without playing on, and where it is not."""
        dies, still_open = 1.0 * ~harm.alive(w), in_danger(w) & bool(rest)
        if not still_open.any():
            return dies, still_open
        visit = next((n for n, (m, _) in enumerate(rest) if m.help and m.help[1] != "stays"), None)
        unstopped = rest if visit is None else rest[: visit + 1]
        to_bleed = (np.array([n for _, n in unstopped]) @ [m.bleeding_costs for m, _ in unstopped])[
            w.bleeding
        ]
        next_minute = rest[0][0]
        if not (next_minute.kp_can_heal and next_minute.help):
            lost = still_open & (w.kp + to_bleed > patient.most_kp)
            dies[lost], still_open = 1, still_open & ~lost
        if visit is None:
            awaited = (w.attempts == 0) & (w.ladder_care < OUT_OF_REACH) & (w.ladder > harm.STABLE)
            alone = still_open & (to_bleed == 0) & ~(awaited & bool(next_minute.help))
            if alone.any():
                others = frozenset(vars(w).keys() - self._sizes.keys() - {"medic_fokus"})
                by_minute = _left_alone(self._unaided, tuple(self._sizes.items()), others)
                dies[alone] = by_minute[now][tuple(getattr(w, name)[alone] for name in self._sizes)]
            still_open = still_open & ~alone
        return dies, still_open


def table_of(states: Columns) -> AllWorlds:
    return AllWorlds().filled(dict(states), np.ones(len(states["ladder"])))


def stage_of(states: Columns, phases: Sequence[Procedure]) -> Stage:
    return Stage(states, lambda w: follow(w, phases))


def _first_minutes_apart(patient: Ordeal) -> Iterator[Stretch]:
    for minute, times in patient.minutes():
        yield minute, 1
        if times > 1:
            yield minute, times - 1


def _pass(minute: Minute, times: int, w: Worlds) -> None:
    if times == 1:
        w.when(in_danger(w), minute)
    else:
        w.repeat(MINUTE, times, minute, in_danger, {})


@cached_within_room(lambda found: len(found) * found[0].nbytes)
def _left_alone(
    stretches: tuple[Stretch, ...], sizes: tuple[tuple[str, int], ...], others: frozenset[str]
) -> list[Weights]:
    """From each minute on, for one who loses no more blood and gets no more help. `sizes` are its axes."""
    names, shape = zip(*sizes, strict=True)
    grid = dict(zip(names, (axis.ravel() for axis in np.indices(shape, np.intp)), strict=True))
    states = grid | dict.fromkeys(others, np.zeros(prod(shape), np.intp))
    stages = {minute: stage_of(states, [partial(_pass, minute, 1)]) for minute in dict(stretches)}
    found = [1.0 * (grid["ladder"] == harm.DEAD).reshape(shape)]
    for minute, times in reversed(stretches):
        stage = stages[minute]
        ends = tuple(stage.ends[name] for name in names)
        for _ in range(times):
            found.append(stage.expected(found[-1][ends]).reshape(shape))
    return found[::-1]
