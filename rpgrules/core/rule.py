"""The base of every rule: checked parameters, the two ways to run it, and how it is put in words."""

import inspect
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, ClassVar, Self, cast

import numpy as np

from rpgrules.core import problems as words
from rpgrules.core.choices import Choices, Player
from rpgrules.core.errors import InputError, quoted, wrong_kind
from rpgrules.core.kinds import Range, Scenarios, as_mapping, folded
from rpgrules.core.language import LANGUAGES, Term, Text, joined, name_of, verbatim
from rpgrules.core.parameters import Main, Parameter, Parameterised
from rpgrules.core.results import Odds, Roll, Sweep
from rpgrules.core.runs import at_ticks, follow, odds_after, odds_at_levels, odds_at_ticks
from rpgrules.core.tables import CUSTOM, Table, rests_on_homebrew
from rpgrules.core.thrown import ThrownFaces, Throws
from rpgrules.engine.columns import Column
from rpgrules.engine.exact import AllWorlds
from rpgrules.engine.outputs import Outputs
from rpgrules.engine.planner import Planner
from rpgrules.engine.rolled import FaceSource, OneWorld, seeded_faces
from rpgrules.engine.worlds import Procedure, Worlds

SEED = Parameter("seed", Range(0, 2**53 - 1))
RESOLUTION = 0.1
"""The step between the values that a question tries, where a parameter is not a whole number."""
_SHORT_SEEDS = 10**9
_FEW_VALUES = 12

Headline = tuple[Text, float]


@dataclass(frozen=True, kw_only=True)
class Rule(Parameterised, ABC):
    name: ClassVar[str]
    name_term: ClassVar[str]
    """The name as it was declared, which may be a `Term`."""
    game: ClassVar[str] = ""
    clocks: ClassVar[tuple[str, ...]] = ()
    """Parameters that count ticks on a clock of the same name, and that nothing else depends on."""
    levelled: ClassVar[str] = ""
    """A parameter that acts only through `level_at`, which the phases read with `Worlds.swept`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        name = getattr(cls, "name", "")
        if isinstance(name, Term) or name != getattr(cls, "name_term", ""):
            cls.name, cls.name_term = str(name), name

    @abstractmethod
    def phases(self) -> Sequence[Procedure]:
        """The rule itself, in order."""

    @abstractmethod
    def outputs(self, w: Worlds) -> Outputs: ...

    def odds(self) -> Odds:
        """The exact chance of every outcome."""
        return self.finish(self.worlds(), self.phases()).of(self)

    def roll(
        self,
        seed: int | None = None,
        *,
        faces: Throws | None = None,
        choices: Choices = (),
        ask: bool = False,
    ) -> Roll:
        """One outcome: from a seed, from the faces of real dice, or at random.

        `choices` are made in order. Later ones follow the advice, or with `ask` raise `ChoiceNeeded`.
        """
        if faces is None:
            seed = new_seed() if seed is None else _read_seed(seed)
            return roll_with(self, seeded_faces(seed), seed, choices, ask)
        if seed is not None:
            raise InputError(words.SEED_OR_FACES, "faces")
        thrown = ThrownFaces(faces)
        roll = roll_with(self, thrown, None, choices, ask)
        thrown.check_all_used()
        return roll

    def worlds(self) -> AllWorlds:
        """The table that the odds start from."""
        w = Planner() if self.needs_planner or self.keeps_tallies else AllWorlds()
        self.begin(w)
        return w

    def finish(self, w: AllWorlds, phases: Iterable[Procedure] = ()) -> Odds:
        """The odds of a table from `worlds`, after these last phases."""
        return odds_after(w, (*phases, self.conclude, lambda _: w.settle(self.loss)), self.report)

    def sweep(self, key: str, values: Iterable[Any], **second: Iterable[Any]) -> Sweep:
        """The odds for each value of a parameter. With a second one, all of that for each of its values."""
        if len(second) > 1 or key in second:
            raise InputError(words.TWO_KEYS, key)
        settings = self._read_all(key, values)
        runs: list[tuple[Rule, dict[str, Any]]] = [] if second else [(self, {})]
        for other, given in second.items():
            runs += [(self.at(other, value), {other: value}) for value in self._read_all(other, given)]
        return Sweep(
            [
                odds.of(rule, {key: value, **fixed})
                for rule, fixed in runs
                for value, odds in zip(settings, rule.odds_across(key, settings), strict=True)
            ]
        )

    def _read_all(self, key: str, values: Iterable[Any]) -> list[Any]:
        self.check_key(key)
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise wrong_kind(key, words.SEVERAL_VALUES, values)
        return [*map(self.parameters[key].read, values)]

    def odds_across(self, key: str, settings: Sequence[Any]) -> list[Odds]:
        """The work of a sweep. Over time or over levels it is a single run."""
        if not settings:
            return []
        if key in self.clocks:
            # The longest time may have rolls, and so need columns, that this rule's own has not.
            longest = self.at(key, max(settings))
            w, phases = longest.worlds(), longest.phases()
            if self.needs_planner:
                if len(settings) > _FEW_VALUES:
                    # A sweep that is too large is refused at once, and not after all its smaller values.
                    follow(longest.worlds(), phases)
                return at_ticks(w, key, settings, phases, self.finish)
            return odds_at_ticks(w, key, settings, phases, self.conclude, self.report)
        levelled = key == self.levelled
        kinds = [*map(self.level_at, settings)] if levelled else settings
        examples = dict(zip(kinds, settings, strict=True))
        if levelled and not self.needs_planner:
            rule = self.at(key, examples[max(kinds)])
            phases = (rule.begin, *rule.phases(), rule.conclude)
            odds = dict(
                zip(levels := sorted(examples), odds_at_levels(levels, phases, rule.report), strict=True)
            )
        else:
            odds = {kind: self.at(key, value).odds() for kind, value in examples.items()}
        return [odds[kind] for kind in kinds]

    def __repr__(self) -> str:
        """A rulebook with homebrew has classes of its own, which go by no name."""
        return f"rulebook.scenario({self.to_dict()})" if self._recipe else super().__repr__()

    def to_dict(self) -> dict[str, Any]:
        """The scenario that gives this rule, without the defaults."""
        return {"rule": self.name} | super().to_dict()

    @classmethod
    def from_dict(cls, given: object) -> Self:
        values = as_mapping(cls.name, given)
        return cls.from_values(
            {key: value for key, value in values.items() if (key, value) != ("rule", cls.name)}
        )

    @classmethod
    def check_key(cls, key: str) -> None:
        if key not in cls.parameters:
            unknown = words.UNKNOWN_KEY.fill(key=quoted(key), rule=cls.name, keys=", ".join(cls.parameters))
            labels = {folded(p.label(lang)): p.key for p in cls.parameters.values() for lang in LANGUAGES}
            known = labels | {own: own for own in cls.parameters}
            typed = folded(str(key)[:80])
            compounds = [label for label in labels if len(typed) > 3 and label.endswith(typed)]
            meant = get_close_matches(typed, known, 1, 0.8) or compounds
            hint = words.PERHAPS.fill(key=known[meant[0]]) if meant else None
            raise InputError(joined([unknown, hint], ". "), key)

    def at(self, key: str, value: object) -> Self:
        """A copy with one value set. Setting one of an `either` clears the other."""
        cleared = dict.fromkeys(self.either) if key in self.either and value is not None else {}
        return self.replace(**cleared | {key: value})

    # The rest has defaults. A rule overrides what it knows better.

    risk: ClassVar[Text] = Text("Risk", "Risk")
    """What a loss of 1 or more means."""

    @property
    def needs_planner(self) -> bool:
        """Whether it makes choices or leaves marks."""
        return False

    @property
    def keeps_tallies(self) -> bool:
        return False

    @property
    def has_choices(self) -> bool:
        return False

    def begin(self, w: Worlds) -> None:
        """Adds the columns that a whole game shares, before the first phase."""

    def conclude(self, w: Worlds) -> None:
        """What a whole game does after the last phase."""

    def report(self, w: Worlds) -> Outputs:
        """The rule's own outputs, and those that its whole game shares."""
        return self.outputs(w)

    def loss(self, w: Worlds) -> Column:
        """What best play keeps as low as it can, at the end."""
        return np.zeros(len(w))

    def enough_for(self, output: str) -> Self:
        """A rule with the same odds of this output, and perhaps less work."""
        return self

    def never_worse(self, output: str) -> Self | None:
        """A quicker rule, whose risks of this output are no higher at any value of the main parameter."""
        return None

    def farthest(self) -> int:
        """The highest value of the main parameter that a reverse question covers."""
        return main_range(self).high

    def explain(self) -> Text:
        """How these settings become dice."""
        return verbatim(inspect.cleandoc(self.__doc__ or ""))

    def headlines(self, odds: Odds) -> list[Headline]:
        """The two or three chances that answer "how will it go?"."""
        return [
            (name_of(output), chance) for output, chance in odds.named.items() if isinstance(chance, float)
        ]

    def ending(self, roll: Roll) -> Text:
        """How a roll ended, in one line."""
        return name_of(next(iter(roll.named.values())))

    def caveats(self) -> Sequence[Text]:
        """What the odds leave out."""
        return ()

    def extras(self, w: OneWorld) -> dict[str, Any]:
        """Results that a roll gives but that the odds leave out."""
        return {}

    def uses(self, key: str) -> bool:
        """Whether a parameter matters, as the others stand."""
        return key not in self.either[1:] or getattr(self, key) is not None

    def edited(self, key: str, typed: str) -> Self:
        """What changing one control does."""
        self.check_key(key)
        if typed == CUSTOM and key in self.either[:1]:
            return self.at(self.either[1], self.value_of(self.either[1]))
        return self.at(key, typed)

    def value_of(self, key: str) -> Any:
        """A parameter's value. The number of an `either` is the chosen row's."""
        if key in self.either[1:] and getattr(self, key) is None:
            return getattr(
                cast(Table[Any], self.parameters[self.either[0]].kind)[getattr(self, self.either[0])], key
            )
        return getattr(self, key)

    def level_at(self, value: Any) -> int:
        """All that a value of the `levelled` parameter contributes to the odds."""
        return int(value)

    def turning_points(self) -> Sequence[float]:
        """The main parameter's values at which the outcome can change. Each holds until the next."""
        return range(main_range(self).low, self.farthest() + 1)

    def rows_in_use(self) -> Iterator[tuple[Table[Any], str]]:
        """Each row that the odds rest on, as its table and its key."""
        for key, parameter in self.parameters.items():
            if isinstance(parameter.kind, Table) and getattr(self, key):
                yield parameter.kind, getattr(self, key)

    @property
    def homebrew(self) -> bool:
        return rests_on_homebrew(self.rows_in_use())


def main_parameter(rule: Rule | type[Rule]) -> Parameter:
    """The one that is marked, or else the first number."""
    numbers = [parameter for parameter in rule.parameters.values() if isinstance(parameter.kind, Range)]
    return next((parameter for parameter in numbers if parameter.main), numbers[0])


def main_key(rule: Rule | type[Rule]) -> str:
    return main_parameter(rule).key


def main_of(rule: Rule) -> Main:
    return main_parameter(rule).main or Main()


def main_range(rule: Rule) -> Range:
    return cast(Range, main_parameter(rule).kind)


def nested_in(rule: Rule) -> Iterator[Rule]:
    """Its steps, and theirs."""
    for key, parameter in rule.parameters.items():
        for step in getattr(rule, key) if isinstance(parameter.kind, Scenarios) else ():
            yield step
            yield from nested_in(step)


def has_outside_code(rule: Rule) -> bool:
    """Whether an author wrote its class, or that of a step."""
    written = (own._recipe[0] if own._recipe else type(own) for own in (rule, *nested_in(rule)))
    return not all(kind.__module__.startswith("rpgrules.") for kind in written)


def explanation(rule: Rule) -> Text:
    """An author's own rule may give a plain string, as it may for its name."""
    told = rule.explain()
    return told if isinstance(told, Text) else verbatim(told)


def roll_with(
    rule: Rule, faces: FaceSource, seed: int | None = None, choices: Choices = (), ask: bool = False
) -> Roll:
    player = Player(rule, choices, ask, seed)
    w = OneWorld(faces, player)
    w.cite(homebrew=rule.homebrew)
    for phase in (rule.begin, *rule.phases(), rule.conclude):
        phase(w)
    player.check_all_used()
    outcomes = {name: output.outcome() for name, output in rule.report(w).items()}
    return Roll(outcomes | rule.extras(w), w.steps, seed, rule)


def new_seed() -> int:
    return secrets.randbelow(_SHORT_SEEDS)


def _read_seed(seed: object) -> int:
    return seed if type(seed) is int else int(SEED.read(seed))
