"""The interpreter that follows one outcome and keeps a trace."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

import numpy as np

from rpgrules.engine.columns import Column
from rpgrules.engine.dice import Dice
from rpgrules.engine.outputs import Named
from rpgrules.engine.trace import Step
from rpgrules.engine.worlds import Costs, Procedure, Test, Worlds

FaceSource = Callable[[Step, int, Sequence[Step]], Sequence[int]]
"""Gives the faces for a step, from that step, its number of dice and the steps before it."""


class Decision(NamedTuple):
    step: Step
    costs: list[Mapping[str, Any]]
    """One for each option."""
    before: Sequence[Step]
    past: Sequence[tuple[int, ...]]
    """Every reading and choice so far, of those that the odds follow."""


def seeded_faces(seed: int) -> FaceSource:
    # random() is the one stream that Python promises never to change, so a seed in a link stays good.
    draw = Random(seed).random
    return lambda step, count, _: [int(draw() * step.sides) + 1 for _ in range(count)]


class OneWorld(Worlds):
    __slots__ = ("_cited", "_past", "_player", "_source", "_steps", "_tallies", "_time")
    tracing = True

    def __init__(self, source: FaceSource, player: Callable[[Decision], int] = lambda decision: 0) -> None:
        self._source, self._player = source, player
        self._past: list[tuple[int, ...]] = []
        self._steps: list[Step] = []
        self._tallies: list[int] = []
        self._elapsed, self._weights = {}, np.ones(1)
        self._cited: dict[str, object] = {}
        self._time: tuple[str, int] | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self._steps)

    def throw(self, label: str, dice: Dice, size: Column | int = 1) -> tuple[Column, ...]:
        size = int(size[0] if isinstance(size, np.ndarray) else size)
        faces: tuple[int, ...] = ()
        if count := dice.count(size):
            step = Step(label, dice.sides, time=self._time, details=self._cited)
            faces = tuple(self._source(step, count, self._steps))
            self._steps.append(replace(step, faces=faces))
        self._past.append(dice.read(faces, size))
        return tuple(np.array([number], np.intp) for number in self._past[-1])

    def choose(self, label: str, most: Column, costs: Costs) -> Column:
        if not most[0]:
            return most
        options = [costs(self, option) for option in range(most[0] + 1)]
        asked = Step(label, time=self._time, details=self._cited)
        choice = self._player(Decision(asked, options, self._steps, self._past))
        self._past.append((choice,))
        self.note(label, choice=choice, **options[choice])
        return np.array([choice], np.intp)

    def tally(self, kind: Column) -> None:
        self._tallies += kind[kind > 0].tolist()

    def tallies(self) -> list[int]:
        return sorted(self._tallies)

    def when(self, condition: Column, procedure: Procedure) -> None:
        if condition[0]:
            procedure(self)

    def note(self, label: str, *, when: Column | Test | bool = True, **facts: object) -> None:
        if not self._read(when):
            return
        read = {name: self._read(fact) for name, fact in facts.items()}
        data = {name: fact for name, fact in read.items() if isinstance(fact, str | int | float | None)}
        details = self._cited | {name: read[name] for name in read.keys() - data.keys()}
        last = self._steps[-1] if self._steps else None
        if last and last.label == label and last.faces and not last.facts:
            self._steps[-1] = replace(last, facts=data, details=details)
        else:
            self._steps.append(Step(label, facts=data, time=self._time, details=details))

    def aside(self, procedure: Procedure) -> None:
        followed = len(self._past)
        procedure(self)
        del self._past[followed:]

    def cite(self, **details: object) -> None:
        self._cited = self._cited | details

    def _read(self, fact: object) -> object:
        fact = fact(self) if callable(fact) else fact
        return (
            fact.outcome()
            if isinstance(fact, Named)
            else fact.item()
            if isinstance(fact, np.ndarray)
            else fact
        )

    def ticks(self, clock: str, times: int, while_: Test | None = None) -> Iterator[int]:
        yield from super().ticks(clock, times, while_)
        self._time = None

    def _tick_begun(self, clock: str, tick: int) -> None:
        self._time = (clock, tick)
