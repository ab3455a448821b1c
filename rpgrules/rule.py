"""The base of every rule: checked parameters, and the two ways to run it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rpgrules.engine.exact import AllWorlds, Watch
from rpgrules.engine.outcomes import MOST_WORLDS, TooManyWorldsError
from rpgrules.engine.outputs import Outputs
from rpgrules.engine.rolled import OneWorld, seeded_faces
from rpgrules.engine.worlds import Procedure, Worlds
from rpgrules.errors import InputError, quoted
from rpgrules.parameters import Parameter, Parameterised, Range
from rpgrules.results import Odds, Roll
from rpgrules.text import problems as words
from rpgrules.thrown import ThrownFaces, Throws

SEED = Parameter("seed", Range(0, 2**53 - 1))
_SHORT_SEEDS = 10**9


@dataclass(frozen=True, kw_only=True)
class Rule(Parameterised, ABC):
    name: ClassVar[str]
    _clocks: ClassVar[tuple[str, ...]] = ()
    """Parameters that count ticks on a clock of the same name, and that nothing else depends on."""

    @abstractmethod
    def _phases(self) -> Sequence[Procedure]:
        """The rule itself, in order."""

    @abstractmethod
    def _outputs(self, w: Worlds) -> Outputs: ...

    def odds(self) -> Odds:
        """The exact chance of every outcome."""
        return self._odds_after(AllWorlds(), self._phases())

    def roll(self, seed: int | None = None, *, faces: Throws | None = None) -> Roll:
        """One outcome: from a seed, from the faces of real dice, or at random."""
        if faces is None:
            seed = secrets.randbelow(_SHORT_SEEDS) if seed is None else _read_seed(seed)
            return self._roll_in(OneWorld(seeded_faces(seed)), seed)
        if seed is not None:
            raise InputError(words.SEED_OR_FACES, "faces")
        thrown = ThrownFaces(faces)
        roll = self._roll_in(OneWorld(thrown), None)
        thrown.check_all_used()
        return roll

    def sweep(self, key: str, values: Iterable[Any]) -> list[Odds]:
        """The odds for each value of one parameter. A sweep over time is a single run."""
        self._check_key(key)
        settings = [self.parameters[key].read(value) for value in values]
        if key in self._clocks and settings:
            longest = self.replace(**{key: max(settings)})
            return longest._odds_at_ticks(AllWorlds(), key, settings, longest._phases())
        rules = [self.replace(**{key: value}) for value in settings]
        kinds = [rule._what_decides(key) for rule in rules]
        odds = {kind: rule.odds() for kind, rule in dict(zip(kinds, rules, strict=True)).items()}
        return [odds[kind] for kind in kinds]

    def to_dict(self) -> dict[str, Any]:
        """The scenario that gives this rule, without the defaults."""
        return {"rule": self.name} | self._settings()

    @classmethod
    def _check_key(cls, key: str) -> None:
        if key not in cls.parameters:
            keys = ", ".join(cls.parameters)
            raise InputError(words.UNKNOWN_KEY.fill(key=quoted(key), rule=cls.name, keys=keys), key)

    def _what_decides(self, key: str) -> object:
        """All that one parameter contributes to the odds, so that a sweep does no work twice."""
        return getattr(self, key)

    def _odds_after(self, w: AllWorlds, phases: Iterable[Procedure]) -> Odds:
        follow(w, phases)
        return Odds({name: output.odds(w.weights) for name, output in self._outputs(w).items()})

    def _odds_at_ticks(
        self,
        w: AllWorlds,
        clock: str,
        ticks: Sequence[int],
        watched: Sequence[Procedure],
        afterwards: Sequence[Procedure] = (),
    ) -> list[Odds]:
        """Runs the watched phases once, and finishes a copy of the table at each of the ticks."""
        found: dict[int, Odds] = {}
        remaining, wanted = list(watched), set(ticks)

        def finish(tick: int, copy: AllWorlds) -> None:
            found[tick] = self._odds_after(copy, [*remaining, *afterwards])

        w.watch(Watch(clock, wanted, finish))
        while remaining and len(found) < len(wanted):
            follow(w, [remaining.pop(0)])
        if len(found) < len(wanted):
            # The clock stopped early because nothing more could happen.
            w.watch(None)
            found = dict.fromkeys(wanted, self._odds_after(w, afterwards)) | found
        return [found[tick] for tick in ticks]

    def _roll_in(self, w: OneWorld, seed: int | None) -> Roll:
        for phase in self._phases():
            phase(w)
        outcomes = {name: output.outcome() for name, output in self._outputs(w).items()}
        return Roll(outcomes | self._roll_extras(w), w.steps, seed)

    def _roll_extras(self, w: OneWorld) -> dict[str, Any]:
        """Results that a roll gives but that the odds leave out."""
        return {}


def follow(w: AllWorlds, phases: Iterable[Procedure]) -> AllWorlds:
    try:
        for phase in phases:
            phase(w)
    except TooManyWorldsError:
        raise InputError(words.TOO_MANY_WORLDS.fill(millions=MOST_WORLDS // 10**6)) from None
    return w


def _read_seed(seed: object) -> int:
    return seed if type(seed) is int else int(SEED.read(seed))
