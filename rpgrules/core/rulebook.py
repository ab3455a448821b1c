"""The rules that are in play. Whatever lists rules, or reads a scenario, asks a rulebook."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import MappingProxyType, ModuleType
from typing import Any

from rpgrules.core import problems as words
from rpgrules.core.chapter import Chapter
from rpgrules.core.errors import InputError, quoted, within, wrong_kind
from rpgrules.core.files import parse_json
from rpgrules.core.kinds import Choice, Scenarios, tidy_keys
from rpgrules.core.parameters import Parameter
from rpgrules.core.rule import Rule
from rpgrules.core.tables import check_free

# A longer list is left unread, for its rule to refuse.
_MOST_READ = 100


@dataclass(frozen=True, eq=False, repr=False)
class Rulebook:
    """Immutable, since cached odds rest on it."""

    chapters: tuple[Chapter[Any], ...]
    homebrew: str = "{}"
    """The entries that were added to `original`, as JSON."""
    original: "Rulebook | None" = None

    def __repr__(self) -> str:
        return f"Rulebook({', '.join(self.rules)})"

    @cached_property
    def rules(self) -> Mapping[str, type[Rule]]:
        """Each rule's class by its name."""
        return MappingProxyType({chapter.name: type(chapter.example) for chapter in self.chapters})

    def scenario(self, settings: Mapping[str, Any]) -> Rule:
        """The rule that a scenario describes. Raises `InputError`, a `ValueError`, if it is wrong."""
        return self._read(settings, nested=0)

    def with_rule(self, example: Rule) -> "Rulebook":
        """A rulebook that also has the example's rule."""
        if not isinstance(example, Rule):
            raise wrong_kind("example", words.A_RULE, example)
        check_free(example.name, self.rules)
        original = self.original and self.original.with_rule(example)
        return Rulebook((*self.chapters, Chapter(example)), self.homebrew, original)

    def chapter(self, name: object) -> Chapter[Any]:
        return self.chapters[list(self.rules).index(self._rule.read(name))]

    def steps(self, key: str, given: object, nested: int = 1) -> object:
        """Scenarios as rules. They can come as JSON, or as "fall height=6; fire size=room"."""
        if isinstance(given, str):
            given = parse_json(given, 1) if given.lstrip().startswith("[") else list(_typed_steps(given))
        if not isinstance(given, list | tuple) or len(given) > _MOST_READ:
            return given
        steps = []
        for number, step in enumerate(given, 1):
            with within(words.STEP_NUMBER.fill(number=number)):
                steps.append(step if isinstance(step, Rule) else self._read(step, nested))
        return steps

    @cached_property
    def _rule(self) -> Parameter:
        return Parameter("rule", Choice(self.rules))

    def _read(self, settings: object, nested: int) -> Rule:
        if not isinstance(settings, Mapping):
            raise InputError(words.NOT_A_MAPPING.fill(value=quoted(settings)))
        values = tidy_keys(settings.items())
        if "rule" not in values:
            raise self._rule.missing()
        rule = self.rules[self._rule.read(values.pop("rule"))]
        for key in values.keys() & rule.parameters.keys():
            if isinstance(rule.parameters[key].kind, Scenarios):
                if nested and (key == "steps" or nested > 1):
                    raise InputError(words.NESTED.fill(rule=rule.name), key)
                values[key] = self.steps(key, values[key], nested + 1)
        return rule.from_values(values)


def typed_scenario(rule: str, settings: Iterable[str]) -> dict[str, Any]:
    """From words such as height=6. A word with no key belongs to the value before it."""
    pairs: list[tuple[str, list[str]]] = []
    for key, equals, value in (setting.partition("=") for setting in settings):
        if equals:
            pairs.append((key, [value]))
        elif pairs:
            pairs[-1][1].append(key)
        else:
            raise InputError(words.NOT_A_SETTING.fill(value=quoted(key)))
    return tidy_keys([("rule", rule), *((key, " ".join(value).strip("\"'")) for key, value in pairs)])


def _typed_steps(text: str) -> Iterator[dict[str, Any]]:
    for rule, *settings in filter(None, map(str.split, text.split(";"))):
        # A step within a step has colons for spaces: "trial otherwise=fall:height=8".
        rule, *more = rule.split(":")
        yield typed_scenario(rule, [*more, *settings])


def chapters_of(game: ModuleType) -> tuple[Chapter[Any], ...]:
    """The `CHAPTER` in the `page.py` of each of a game's `FOLDERS`."""
    return tuple(import_module(f"{game.__name__}.{folder}.page").CHAPTER for folder in game.FOLDERS.split())
